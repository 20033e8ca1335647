//! How far a proof goes.

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The part that `cargo test` runs.
    Quick,
    /// All of it, as `cargo prove` runs it.
    Full,
}
