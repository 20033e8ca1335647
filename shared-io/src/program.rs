//! The frame of a solution: standard input in, and one line on stderr if that fails.

use super::{Error, Result, Scanner};
use std::io::{self, Write};

/// Calls `solution` with a scanner on standard input. If it fails, prints the error on stderr and
/// exits with status 1. A closed stdout, as after `| head`, ends the program quietly.
///
/// ```no_run
/// shared_io::run(|scanner| shared_io::print_line(scanner.read::<i64>()? * 2));
/// ```
pub fn run(solution: impl FnOnce(&mut Scanner<io::Stdin>) -> Result<()>) {
    match solution(&mut Scanner::new(io::stdin())) {
        Ok(()) => {}
        Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            std::process::exit(1);
        }
    }
}

/// Like `println!`, but a failed write is an [`Error::Write`] and not a panic. It costs a system
/// call; for many lines, use a [`Writer`](super::Writer).
pub fn print_line(answer: impl std::fmt::Display) -> Result<()> {
    writeln!(io::stdout(), "{answer}")?;
    Ok(())
}
