//! An error in words, and the exit status that goes with it.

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
    pub fn wrong_call(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Call }
    }

    pub fn compile_error(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Source }
    }

    pub fn failure(text: impl Into<String>) -> Message {
        Message { text: text.into(), blame: Blame::Circumstances }
    }
}
