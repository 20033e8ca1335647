//! Talking to the user: lines, colour, progress and excerpts.

use crate::{Error, Result};
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// `println!` that survives a closed stdout, so that the exit code still tells the result.
macro_rules! say {
    ($($part:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($part)*);
    }};
}

/// The outcome of a write to stdout, where a reader that has gone, as after `| head`, is no error.
pub fn delivered(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Failed(format!("cannot write: {cause}")))
        }
        _ => Ok(()),
    }
}

/// A line on stderr.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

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
    pub fn for_stdout() -> Painter {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let term = std::env::var_os("TERM");
        // The old Windows console prints escapes as text; newer terminals set one of these.
        let is_old_console =
            cfg!(windows) && term.is_none() && std::env::var_os("WT_SESSION").is_none();
        let is_plain = is_old_console || term.is_some_and(|name| name == "dumb");
        Painter(io::stdout().is_terminal() && !refused && !is_plain)
    }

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

/// A line on stderr that is rewritten in place on a terminal, and repeated now and then elsewhere.
pub struct Progress {
    is_live: bool,
    /// When a line was last shown, and the width of the widest.
    shown: Mutex<(Instant, usize)>,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { is_live: io::stderr().is_terminal(), shown: Mutex::new((Instant::now(), 0)) }
    }

    pub fn show(&self, line: &str) {
        let (when, width) = &mut *self.shown.lock().unwrap();
        if when.elapsed() < Duration::from_millis(if self.is_live { 50 } else { 2000 }) {
            return;
        }
        *when = Instant::now();
        if self.is_live {
            *width = line.len().max(*width);
            let _ = write!(io::stderr(), "\r{:width$}", printable(line), width = *width);
        } else {
            note(line);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Ok(&mut (_, width @ 1..)) = self.shown.get_mut() {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

/// The start of `text`, indented under `title`.
pub fn excerpt(title: &str, text: &str) -> String {
    const LINES: usize = 30;
    const WIDTH: usize = 120;
    let mut shown =
        format!("  {title}:{}\n", if text.trim().is_empty() { " (nothing)" } else { "" });
    for line in text.trim_end().lines().take(LINES) {
        let start: String = line.chars().take(WIDTH).collect();
        shown += &format!(
            "    {}{}\n",
            printable(&start),
            if start.len() < line.len() { " ..." } else { "" }
        );
    }
    let hidden = text.trim_end().lines().count().saturating_sub(LINES);
    if hidden > 0 {
        shown += &format!("    ... and {}\n", counted(hidden, "more line"));
    }
    shown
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
