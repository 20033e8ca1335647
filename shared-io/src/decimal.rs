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
    #[inline]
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
    let separators =
        lanes::separators(before(16)) as u32 | (lanes::separators(before(32)) as u32) << 16;
    let length = (separators | 1 << 21).trailing_zeros() as usize;
    let point = (lanes::equal(before(16), b'.', 0) as u32 | 1 << length).trailing_zeros() as usize;
    let is_negative = window[16] == b'-';
    let whole_digits = point - is_negative as usize;
    let decimals = length.saturating_sub(point + 1);
    if window[15] > b' '
        || !(1..=16).contains(&whole_digits)
        || decimals > 16
        || whole_digits + decimals > 18
    {
        return None;
    }
    let power = POWERS_OF_TEN[decimals];
    let mut digits = lanes::digits(before(point), whole_digits)? * power;
    if decimals > 0 {
        digits += lanes::digits(before(length), decimals)?;
    }
    let magnitude = digits as i64 as f64 / power as i64 as f64;
    let value = f64::from_bits(magnitude.to_bits() | (is_negative as u64) << 63);
    (digits <= 1 << 53).then(|| (value, length))
}
