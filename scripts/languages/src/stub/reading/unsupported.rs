//! Why there is no reading code.

#[derive(Clone, Debug, PartialEq)]
pub enum NoReadingCode {
    /// A function gets its arguments, and reads nothing.
    Function,
    Language(&'static str),
    /// The layout has only literals.
    NoValues,
    /// Plain arithmetic might not give the count that the format does. It uses these names.
    Count(Vec<String>),
    /// This literal has a control character, which some readers take for a blank.
    Literal(String),
}
