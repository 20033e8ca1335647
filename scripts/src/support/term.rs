pub use judge_support::paint::*;
pub use judge_support::text::*;
use std::time::Duration;

/// The start of `bytes`, indented under `title`.
pub fn excerpt(title: &str, bytes: &[u8]) -> String {
    const LINES: usize = 30;
    const WIDTH: usize = 120;
    let bytes = bytes.trim_ascii_end();
    if bytes.is_empty() {
        return format!("  {title}: (nothing)\n");
    }
    let (mut shown, mut lines) = (format!("  {title}:\n"), bytes.split(|&byte| byte == b'\n'));
    for line in lines.by_ref().take(LINES) {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let text = readable(&line[..line.len().min(4 * WIDTH + 4)]);
        let start: String = text.chars().take(WIDTH).collect();
        let dots = if start.len() < text.len() { " ..." } else { "" };
        shown += &format!("    {}{dots}\n", printable(&start));
    }
    match lines.count() {
        0 => shown,
        hidden => shown + &format!("    ... and {}\n", counted(hidden, "more line")),
    }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
