//! The words for every error, verdict, note and hint.
//!
//! The layers below report kinds with their facts. Each has a file here that words them.

pub mod bundler;
pub mod format;
pub mod process;
pub mod signature;
pub mod support;

/// An error, in words.
pub struct Message {
    pub text: String,
    pub blame: Blame,
}

/// What an error is due to. This decides the exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Blame {
    /// The call is wrong, or the problem's folder is, or a tool that it needs is missing.
    Call,
    /// A source file does not compile.
    Source,
    /// Anything else, such as a file that cannot be written.
    Circumstances,
}

impl Message {
    fn wrong_call(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Call }
    }

    fn compile_error(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Source }
    }

    fn failure(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Circumstances }
    }
}
