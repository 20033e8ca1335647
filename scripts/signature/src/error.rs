//! The mistakes that a signature may have.

/// Why a text is not a signature.
#[derive(Clone, PartialEq, Debug)]
pub enum Error {
    /// A bracket, a colon or the arrow is missing.
    Malformed,
    NotAName(String),
    NotAType(String),
    RepeatedParameter(String),
    TooManyParameters,
}
