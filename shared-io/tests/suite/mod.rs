//! The scanner's tests. Each of the three code paths runs them all.

mod batches;
mod examples;
mod properties;

use super::{Error, Readable, Scanner};
use std::io::{self, Read};

/// Hands over `first` bytes, then `later` at a time, with an interruption before each read.
struct Pieces<'a> {
    rest: &'a [u8],
    size: usize,
    later: usize,
    was_interrupted: bool,
}

fn pieces(rest: &[u8], first: usize, later: usize) -> Pieces<'_> {
    Pieces { rest, size: first.max(1), later, was_interrupted: false }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = std::mem::replace(&mut self.size, self.later).min(buffer.len());
        self.rest.read(&mut buffer[..size])
    }
}

fn place(error: &Error) -> (usize, usize) {
    match error {
        Error::Input { line, column, .. } => (*line, *column),
        other => panic!("not an input error: {other}"),
    }
}
