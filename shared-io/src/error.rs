//! What can go wrong, worded as one line.

use std::{fmt, io};

/// The result of every fallible call in this crate.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a read or a write failed. It displays as one line.
///
/// ```
/// let error = shared_io::Scanner::new(&b"\n 12x"[..]).read::<u8>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: expected an integer (u8), found \"12x\"");
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what was asked for. Lines and columns count from 1, columns in bytes.
    /// `found` is cut short and has its control bytes escaped.
    Input { line: usize, column: usize, expected: String, found: String },
    /// The reader failed.
    Read(io::Error),
    /// The writer failed.
    Write(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input { line, column, expected, found } => {
                write!(f, "line {line}, column {column}: expected {expected}, found {found}")
            }
            Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Error::Write(cause) => write!(f, "cannot write the answer: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

/// Lets `writeln!(out, ...)?` work in a solution.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}
