//! All that reaches the terminal: lines, notes and progress.

use crate::support::term::printable;
use crate::support::{Error, Result};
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

    /// Takes the line off the terminal, before something else is printed.
    pub fn clear(&self) {
        if let width @ 1.. = std::mem::take(&mut self.shown.lock().unwrap().1) {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
