//! Reads one short number at a time, sixteen bytes at once, from input that no batch takes.
//!
//! ```text
//! length = the distance from the token's start to the first separator in the next 32 bytes
//! text = the 32 bytes before that separator
//! magnitude = the number that the last bytes of text spell, if they are all digits
//! ```
//!
//! The steps on sixteen bytes are in `lanes`, which is `sse2` on x86-64 and `portable` elsewhere.
//! Like a batch, this is only a shortcut. What it declines goes to `str::parse`, so every error
//! comes from one place.

use super::{lanes, Readable, Scanner};
use std::convert::TryInto;
use std::io::Read;

/// A token's text comes with what stands in front of it, to make this many bytes.
const WIDTH: usize = 32;
type Text = [u8; WIDTH];

impl<R: Read> Scanner<R> {
    #[inline(always)]
    pub(super) fn single_integer<T: Readable>(&mut self) -> Option<T> {
        self.take_single(integer)
    }

    #[inline(always)]
    pub(super) fn single_decimal<T: Readable>(&mut self) -> Option<T> {
        self.take_single(decimal_bits)
    }

    /// Takes the next token if all of it has arrived, and `value_of` makes a `T` of it. It is
    /// given the token's text, its length without a minus, and whether it has one.
    #[inline(always)]
    fn take_single<T: Readable>(
        &mut self,
        value_of: impl Fn(&Text, usize, bool) -> Option<i64>,
    ) -> Option<T> {
        let start = self.cursor + self.buffered().iter().position(|&byte| byte > b' ')?;
        // The buffer's padding makes room on both sides of the token.
        let ahead: &Text = self.buffer[start..][..WIDTH].try_into().ok()?;
        let first_half = lanes::separators(sixteen(ahead, 16)) as u32;
        let second_half = lanes::separators(sixteen(ahead, 0)) as u32;
        let length = (first_half | second_half << 16).trailing_zeros() as usize;
        let end = start + length;
        let negative = ahead[0] == b'-';
        if end >= self.end {
            return None;
        }
        let text = self.buffer[end - WIDTH..end].try_into().ok()?;
        let decoded = value_of(text, length - negative as usize, negative)?;
        let value = T::from_i64(decoded)?;
        self.cursor = end;
        Some(value)
    }
}

/// The value of up to 19 digits, if it fits.
#[inline(always)]
fn integer(text: &Text, length: usize, negative: bool) -> Option<i64> {
    let head = sixteen(text, 16);
    let tail = sixteen(text, 0);
    let magnitude = match length {
        1..=16 => lanes::digits(tail, length)?,
        17..=19 => lanes::digits(head, length - 16)? * 10u64.pow(16) + lanes::digits(tail, 16)?,
        _ => return None,
    } as i64;
    // This leaves out overflow, and "-0", which an unsigned type refuses.
    if magnitude < negative as i64 {
        return None;
    }
    let sign = 1 - 2 * negative as i64;
    Some(sign * magnitude)
}

/// The bits of an `f64` such as `-1234.567890`.
///
/// Without its point, such a token is an integer. Up to 2^53 that integer is an exact `f64`, and
/// so is the power of ten. One division then rounds once, to the same value as `str::parse` gives.
#[inline(always)]
fn decimal_bits(text: &Text, length: usize, negative: bool) -> Option<i64> {
    static DIVISORS: [f64; 16] =
        [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
    let tail = sixteen(text, 0);
    let decimals = lanes::equal(tail, b'.', 0).leading_zeros() as usize;
    let (digits, divisor) = if decimals < length.min(16) {
        // Without the point, the bytes in front of it move up by one.
        let joined = lanes::joined(sixteen(text, 1), tail, decimals);
        (exact_number(&joined, length - 1)?, DIVISORS[decimals])
    } else {
        (exact_number(tail, length)?, 1.0)
    };
    let magnitude = digits as i64 as f64 / divisor;
    Some(magnitude.to_bits() as i64 | (negative as i64) << 63)
}

/// The number in the last `count` bytes, if an `f64` holds it exactly.
#[inline(always)]
fn exact_number(block: &[u8; 16], count: usize) -> Option<u64> {
    if !(1..=16).contains(&count) {
        return None;
    }
    lanes::digits(block, count).filter(|&value| value <= 1 << 53)
}

/// The 16 bytes of `text` that stop `gap` bytes short of its end.
#[inline(always)]
fn sixteen(text: &Text, gap: usize) -> &[u8; 16] {
    text[16 - gap..][..16].try_into().unwrap()
}
