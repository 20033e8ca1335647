//! The scanner's tests. Each of the four builds runs them all: `native`, `sse2`, `portable` and
//! `small`.

mod batches;
mod compound;
mod examples;
mod grids;
mod json;
mod properties;
mod random;
mod reference;

use super::{Error, FromJson, Index, Readable, Scanner, ToJson};
use std::fmt::Debug;
use std::io::{self, Read};

/// As the size of a piece, this stands for all that the scanner asks for.
const WHOLE: usize = usize::MAX;

/// A reader that hands its text over in pieces, with an interruption before each.
struct Pieces<'a> {
    rest: &'a [u8],
    next_size: usize,
    later_size: usize,
    was_interrupted: bool,
}

/// Hands over `size` bytes of `text` at a time.
fn pieces(text: &[u8], size: usize) -> Pieces<'_> {
    Pieces { rest: text, next_size: size, later_size: size, was_interrupted: false }
}

/// Hands over the first `cut` bytes of `text`, and then the rest.
fn cut_at(text: &[u8], cut: usize) -> Pieces<'_> {
    Pieces { next_size: cut, ..pieces(text, WHOLE) }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = self.next_size.min(buffer.len());
        self.next_size = self.later_size;
        self.rest.read(&mut buffer[..size])
    }
}

/// What `read` makes of `input`, with an error as its message. That must be the same whether the
/// input arrives at once or a byte at a time.
#[track_caller]
fn outcome<T: PartialEq + Debug>(
    input: impl AsRef<[u8]>,
    read: impl Fn(&mut Scanner<Pieces>) -> Result<T, Error>,
) -> Result<T, String> {
    let read_in_pieces = |size: usize| {
        let mut scanner = Scanner::with_limit(pieces(input.as_ref(), size), 100);
        read(&mut scanner).map_err(|error| error.to_string())
    };
    let whole = read_in_pieces(WHOLE);
    assert_eq!(whole, read_in_pieces(1));
    whole
}

/// The message of the first error from reading one `T` after another.
#[track_caller]
fn first_error<T: Readable>(input: impl AsRef<[u8]>) -> String {
    let result: Result<(), String> = outcome(input, |scanner| loop {
        scanner.read::<T>()?;
    });
    result.unwrap_err()
}

/// The line and column that `error` names.
fn place(error: &Error) -> (usize, usize) {
    match error {
        Error::Input { line, column, .. } => (*line, *column),
        other => panic!("not an input error: {other}"),
    }
}
