//! Just enough HTTP to take a POST from a browser extension, and none from a web page.
//!
//! A page can send JSON to another origin only after asking with OPTIONS, which is refused. Its
//! requests also carry its own `Origin`. If its host name has been pointed at this machine, they
//! carry that name as `Host`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// These two are in bytes.
pub const HEAD_LIMIT: u64 = 16 << 10;
pub const BODY_LIMIT: u64 = 16 << 20;
/// A request must arrive whole within this time.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

pub const OK: u16 = 200;
pub const BAD_REQUEST: u16 = 400;
pub const SERVER_ERROR: u16 = 500;

/// Why a request is not read. Each value is its HTTP status.
#[derive(Clone, Copy)]
pub enum Refusal {
    FromWebPage = 403,
    NotPost = 405,
    Unfinished = 408,
    NoLength = 411,
    BodyTooLarge = 413,
    NotJson = 415,
    HeadTooLarge = 431,
}

/// Returns the request's body.
pub fn read_post(stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    let connection = WithDeadline { stream, deadline: Instant::now() + TIME_LIMIT };
    let mut reader = BufReader::new(connection).take(HEAD_LIMIT);
    let head = Head::read(&mut reader).map_err(|_| Refusal::Unfinished)?;
    if reader.limit() == 0 {
        return Err(Refusal::HeadTooLarge);
    }
    let length = head.body_length()?;

    reader.set_limit(length);
    let mut body = Vec::new();
    match reader.read_to_end(&mut body) {
        Ok(count) if count as u64 == length => Ok(body),
        _ => Err(Refusal::Unfinished),
    }
}

pub fn respond(mut stream: &TcpStream, status: u16) {
    let reason = if status == OK { "OK" } else { "Refused" };
    let headers = "Content-Length: 0\r\nConnection: close\r\n";
    // A client that has gone needs no answer.
    let _ = write!(stream, "HTTP/1.1 {status} {reason}\r\n{headers}\r\n");
}

/// The request line, and then the headers.
struct Head {
    lines: Vec<String>,
}

impl Head {
    fn read(reader: &mut dyn BufRead) -> io::Result<Head> {
        let mut lines = Vec::new();
        for line in reader.lines() {
            let line = line?;
            if line.is_empty() {
                break;
            }
            lines.push(line);
        }
        Ok(Head { lines })
    }

    /// A header's value in lower case, or `None` if the request has no such header.
    fn header(&self, wanted: &str) -> Option<String> {
        let mut headers = self.lines.iter().skip(1).filter_map(|line| line.split_once(':'));
        let (_, value) = headers.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.trim().to_lowercase())
    }

    /// The length of the body, if the request is one to take.
    fn body_length(&self) -> Result<u64, Refusal> {
        if !self.lines.first().is_some_and(|line| line.starts_with("POST ")) {
            return Err(Refusal::NotPost);
        }
        if self.is_from_web_page() {
            return Err(Refusal::FromWebPage);
        }
        let content_type = self.header("Content-Type").unwrap_or_default();
        if before(';', &content_type).trim() != "application/json" {
            return Err(Refusal::NotJson);
        }
        match self.header("Content-Length").unwrap_or_default().parse() {
            Ok(length) if length <= BODY_LIMIT => Ok(length),
            Ok(_) => Err(Refusal::BodyTooLarge),
            Err(_) => Err(Refusal::NoLength),
        }
    }

    fn is_from_web_page(&self) -> bool {
        let host = self.header("Host").unwrap_or_default();
        let is_to_this_machine = matches!(before(':', &host), "localhost" | "127.0.0.1");
        let has_page_origin = self.header("Origin").is_some_and(|origin| !is_extension(&origin));
        !is_to_this_machine || has_page_origin
    }
}

/// An extension's origin has a scheme such as `chrome-extension` or `moz-extension`.
fn is_extension(origin: &str) -> bool {
    origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
}

/// The text up to the first `separator`, or all of it if there is none.
fn before(separator: char, text: &str) -> &str {
    text.split(separator).next().unwrap_or_default()
}

/// A connection on which all reads together must end by a deadline.
struct WithDeadline<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for WithDeadline<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(time_left) = self.deadline.checked_duration_since(Instant::now()) else {
            return Err(io::ErrorKind::TimedOut.into());
        };
        self.stream.set_read_timeout(Some(time_left))?;
        self.stream.read(buffer)
    }
}
