//! All the numbers in a window of the buffer, decoded at once.
//!
//! Reading token by token is slow because each token starts where the last one ended. A batch has
//! no such chain: it checks the window, lists where tokens end, and turns the bytes before each end
//! into a number. It declines a window with anything unusual in it, and without AVX2 every window.
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]

/// The most input that one batch covers.
pub(super) const WINDOW: usize = 4096;
/// The most tokens that fit a window, and room for the writes that run past the last.
pub(super) const SLOTS: usize = WINDOW / 2 + 32;
/// How far before a token's end a load may start.
pub(super) const BACK: usize = 32;

/// The work of one batch, and the room for its results.
pub(super) struct Batch<'a> {
    /// The window is `text[BACK..][..length]`. It starts with a separator, and has 64 spare bytes
    /// after it.
    pub(super) text: &'a [u8],
    pub(super) length: usize,
    /// `ends[0]` is 0, and token `i` stops before byte `ends[i + 1]` of the window.
    pub(super) ends: &'a mut [u16; SLOTS],
    pub(super) values: &'a mut [i64; SLOTS],
}

/// Returns how many tokens it decoded, or `None` if it declines.
pub(super) type Decoder = fn(&mut Batch) -> Option<usize>;

#[cfg(target_arch = "x86_64")]
pub(super) const INTEGERS: Decoder = super::avx2_integers::try_integers;
#[cfg(not(target_arch = "x86_64"))]
pub(super) const INTEGERS: Decoder = |_| None;

/// Its values are the bits of `f64`s.
#[cfg(target_arch = "x86_64")]
pub(super) const DECIMALS: Decoder = super::avx2_decimals::try_decimals;
#[cfg(not(target_arch = "x86_64"))]
pub(super) const DECIMALS: Decoder = |_| None;
