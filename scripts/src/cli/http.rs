//! Just enough HTTP to take a POST from a browser extension, and none from a web page.
//!
//! A page can send JSON to another origin only after asking with OPTIONS, which is refused. Its
//! requests also carry its own `Origin`, or, if its host name was pointed here, that name as `Host`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const MOST_HEAD: u64 = 16 << 10;
const MOST_BODY: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

/// An HTTP status, and why.
pub type Refusal = (u16, String);

/// A connection on which all reads together must end by a deadline.
struct Hurried<'a>(&'a TcpStream, Instant);

impl Read for Hurried<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_read_timeout(Some(
            self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?,
        ))?;
        self.0.read(buffer)
    }
}

/// The length of the body, if the request is one to take.
fn admit(head: &[String]) -> Result<u64, Refusal> {
    let header = |name: &str| {
        head.iter().skip(1).find_map(|line| {
            Some(line.to_lowercase().strip_prefix(name)?.strip_prefix(':')?.trim().to_string())
        })
    };
    let host = header("host").unwrap_or_default();
    let is_local = ["localhost", "127.0.0.1"].contains(&host.split(':').next().unwrap_or_default());
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|parts| parts.0.ends_with("-extension"))
    };
    if !head.first().is_some_and(|line| line.starts_with("POST ")) {
        Err((405, "it is not a POST".into()))
    } else if !is_local || header("origin").is_some_and(|origin| !is_extension(&origin)) {
        Err((403, "it comes from a web page, not from an extension".into()))
    } else if header("content-type")
        .is_none_or(|kind| kind.split(';').next().unwrap_or_default().trim() != "application/json")
    {
        Err((415, "it is not application/json".into()))
    } else {
        let length = header("content-length")
            .and_then(|length| length.parse().ok())
            .ok_or((411, "it has no Content-Length".to_string()))?;
        (length <= MOST_BODY)
            .then_some(length)
            .ok_or((413, format!("it is over {} MB", MOST_BODY >> 20)))
    }
}

pub fn read_post(stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    let unfinished = || (408, format!("it did not arrive whole within {} s", PATIENCE.as_secs()));
    let mut reader = BufReader::new(Hurried(stream, Instant::now() + PATIENCE)).take(MOST_HEAD);
    let head =
        reader.by_ref().lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head: Vec<String> = head.collect::<io::Result<_>>().map_err(|_| unfinished())?;
    if reader.limit() == 0 {
        return Err((431, format!("its headers are over {} KB", MOST_HEAD >> 10)));
    }
    let (length, mut body) = (admit(&head)?, Vec::new());
    reader.set_limit(length);
    reader
        .read_to_end(&mut body)
        .ok()
        .filter(|&count| count as u64 == length)
        .map(|_| body)
        .ok_or_else(unfinished)
}

pub fn respond(mut stream: &TcpStream, status: u16) {
    let reason = if status == 200 { "OK" } else { "Refused" };
    let _ = write!(
        stream,
        "HTTP/1.1 {status} {reason}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
    );
}
