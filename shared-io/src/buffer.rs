//! Where the scanner keeps its input.

/// The buffer of a program that decodes no numbers ahead. `lib.rs` chooses between this one and
/// `lookahead`'s.
pub(super) type Buffer = Vec<u8>;

/// The number of spare bytes at each end of the buffer, so that a wide load never leaves it.
pub(super) const PAD: usize = 64;
