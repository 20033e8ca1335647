//! Why a command could not do its job.

use crate::cli::messages::{self, Blame, Message};
use std::fmt::{self, Display};
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

/// `Err` holds why an input is not acceptable.
pub type Checked<T> = std::result::Result<T, String>;

#[derive(Debug, Clone)]
pub enum Error {
    /// The call is wrong, or a program that it needs is missing.
    Usage(String),
    Failed(String),
    /// A source file does not compile. Holds the compiler's message.
    Compile(String),
}

impl Error {
    /// Puts a line above a compiler's message. Any other error stays as it is.
    pub fn with_compile_heading(self, heading: &str) -> Error {
        match self {
            Error::Compile(message) => Error::Compile(format!("{heading}\n{message}")),
            other => other,
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Error::Usage(message) | Error::Failed(message) | Error::Compile(message)) = self;
        f.write_str(message)
    }
}

/// Adds the file's name to a system error.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> At<T> for std::io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::Failed(format!("{}: {cause}", path.display())))
    }
}

macro_rules! worded {
    ($($kind:ty: $words:path;)*) => {$(
        impl From<$kind> for Error {
            fn from(error: $kind) -> Error {
                $words(&error).into()
            }
        }
    )*};
}

worded! {
    judge_support::files::Error: messages::support::file_error;
    judge_languages::Error: messages::languages::error;
    judge_problem::Error: messages::problem::error;
    judge_process::Error: messages::process::error;
    judge_bundler::Error: messages::bundler::error;
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        match message.blame {
            Blame::Call => Error::Usage(message.text),
            Blame::Circumstances => Error::Failed(message.text),
            Blame::Source => Error::Compile(message.text),
        }
    }
}
