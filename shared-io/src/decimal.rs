//! Numbers such as `-1234.567890`, read exactly.
//!
//! Without its point, such a token is an integer. Up to 2^53 that integer is an exact `f64`, and
//! so is the power of ten. One division then rounds once, to the very value that `str::parse`
//! gives. Any other token is left to `str::parse`.

use super::{lanes, Readable, Result, Scanner};
use std::convert::TryInto;
use std::io::Read;

pub(super) static POWERS_OF_TEN: [u64; 20] = {
    let (mut powers, mut exponent) = ([1; 20], 1);
    while exponent < 20 {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

impl Readable for f64 {
    const EXPECTED: &'static str = "a number (f64)";
    fn from_token(token: &str) -> Option<Self> {
        let has_digits = || token.bytes().any(|byte| byte.is_ascii_digit());
        token.parse().ok().filter(|value: &f64| value.is_finite() || !has_digits())
    }
    #[inline(always)]
    fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        // The buffer's padding makes room for the window on both sides of the cursor.
        let window = scanner.buffer[scanner.cursor - 15..][..64].try_into().unwrap();
        match short_decimal(window) {
            Some((value, length)) if scanner.cursor + 1 + length < scanner.end => {
                scanner.cursor += 1 + length;
                Ok(value)
            }
            _ => scanner.read_slowly(),
        }
    }
}

/// The value and the length of the token at `window[16]`, if a separator stands in front of it.
#[inline(always)]
fn short_decimal(window: &[u8; 64]) -> Option<(f64, usize)> {
    let before = |end: usize| -> &[u8; 16] { window[end..end + 16].try_into().unwrap() };
    let mut length = lanes::separators(before(16)).trailing_zeros() as usize;
    if length == 16 {
        length += (lanes::separators(before(32)) | 4).trailing_zeros() as usize;
    }
    let (tail, sign) = (before(length), (window[16] == b'-') as usize);
    let decimals = lanes::equal(tail, b'.', 0).leading_zeros() as usize;
    let (digits, power) = if window[15] > b' ' || window[16 + length] > b' ' {
        return None;
    } else if decimals < length.min(16) {
        // Without the point, the bytes in front of it move up by one.
        let joined = lanes::joined(before(length - 1), tail, decimals);
        (whole_number(&joined, length - sign - 1)?, POWERS_OF_TEN[decimals])
    } else {
        (whole_number(tail, length - sign)?, 1)
    };
    let magnitude = digits as i64 as f64 / power as i64 as f64;
    Some((f64::from_bits(magnitude.to_bits() | (sign as u64) << 63), length))
}

/// The number in the last `count` bytes, if an `f64` holds it exactly.
#[inline(always)]
fn whole_number(block: &[u8; 16], count: usize) -> Option<u64> {
    (1..=16)
        .contains(&count)
        .then(|| lanes::digits(block, count))?
        .filter(|&value| value <= 1 << 53)
}
