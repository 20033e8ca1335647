//! Text for people to read: colour, counts, sizes and excerpts.

use std::time::Duration;

/// `text` with its control characters spelled out, so that it cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() && c != '\n' && c != '\t' || c == '\u{feff}' {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

#[derive(Clone, Copy)]
pub enum Colour {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

/// Colours text, if colour is wanted.
#[derive(Clone, Copy)]
pub struct Painter(pub bool);

impl Painter {
    pub fn paint(self, colour: Colour, text: &str) -> String {
        if self.0 {
            format!("\x1b[{}m{text}\x1b[0m", colour as u8)
        } else {
            text.into()
        }
    }

    /// Green for good and red for bad.
    pub fn grade(self, is_good: bool, text: &str) -> String {
        self.paint(if is_good { Colour::Green } else { Colour::Red }, text)
    }
}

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

/// `bytes` as text. What is not UTF-8 is spelled `\xB0`, so that different bytes look different.
pub fn readable(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// "1 rung", "2 rungs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
