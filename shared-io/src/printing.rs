//! Joined lists, and numbers with a fixed count of decimals.

use super::{Result, Writer};
use std::io::Write;

static POWERS_OF_TEN: [u64; 17] = {
    let mut powers = [1; 17];
    let mut exponent = 1;
    while exponent < 17 {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

/// What [`Writer::join`] writes: every integer type, `char`, `str` and `String`.
pub trait Printable {
    /// Writes the value as `Display` would.
    fn print_to<W: Write>(&self, out: &mut Writer<W>) -> Result<()>;
}

macro_rules! printable {
    ($($name:ident)* => |$value:ident, $out:ident| $body:expr) => {$(
        impl Printable for $name {
            #[inline]
            fn print_to<W: Write>(&self, $out: &mut Writer<W>) -> Result<()> {
                let $value = self;
                $body.map(drop)
            }
        }
    )*};
}

printable!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize => |value, out| out.int(*value));
printable!(str String => |text, out| out.bytes(text.as_bytes()));
printable!(char => |letter, out| out.bytes(letter.encode_utf8(&mut [0; 4]).as_bytes()));

impl<T: Printable + ?Sized> Printable for &T {
    #[inline]
    fn print_to<W: Write>(&self, out: &mut Writer<W>) -> Result<()> {
        T::print_to(self, out)
    }
}

impl<W: Write> Writer<W> {
    /// Writes `items` with `separator` between them.
    ///
    /// ```
    /// let mut text = Vec::new();
    /// let mut writer = shared_io::Writer::new(&mut text);
    /// writer.join(&[1, 2, 3], " ")?.byte(b'\n')?.join(["a", "b"], ", ")?;
    /// drop(writer);
    /// assert_eq!(text, b"1 2 3\na, b");
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn join<T: Printable>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
    ) -> Result<&mut Self> {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                for byte in separator.bytes() {
                    self.byte(byte)?;
                }
            }
            item.print_to(self)?;
        }
        Ok(self)
    }

    /// Writes `value` with exactly `decimals` decimals, as `{:.decimals$}` does, but faster.
    ///
    /// ```
    /// let mut text = Vec::new();
    /// shared_io::Writer::new(&mut text).fixed(2.0 / 3.0, 4)?;
    /// assert_eq!(text, b"0.6667");
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    #[inline]
    pub fn fixed(&mut self, value: f64, decimals: usize) -> Result<&mut Self> {
        let (whole, fraction) = match rounded(value.abs(), decimals) {
            Some(parts) => parts,
            None => {
                write!(self, "{value:.decimals$}")?;
                return Ok(self);
            }
        };
        if value.is_sign_negative() {
            self.byte(b'-')?;
        }
        self.int(whole)?.byte(b'.')?;
        if decimals > 8 {
            self.last_digits(fraction / POWERS_OF_TEN[8], decimals - 8)?;
        }
        self.last_digits(fraction % POWERS_OF_TEN[8], decimals.min(8))
    }
}

/// The whole part of `magnitude`, and its first `decimals` decimals as an integer, rounded. An
/// `f64` is an integer over a power of two, so integer arithmetic is exact. It gives up on the
/// very large and small, and on a tie, which versions of std round in different ways.
#[inline]
fn rounded(magnitude: f64, decimals: usize) -> Option<(u64, u64)> {
    let bits = magnitude.to_bits();
    // The magnitude is `numerator / 2^shift`.
    let numerator = bits & ((1 << 52) - 1) | 1 << 52;
    let shift = 1075 - (bits >> 52) as i64;
    if !(1..=16).contains(&decimals) || !(1..=120).contains(&shift) {
        return None;
    }
    let whole = magnitude as u64;
    let power = POWERS_OF_TEN[decimals];
    let below_one = |value: u128| value & ((1 << shift) - 1);
    let half = 1 << (shift - 1);
    let raised = below_one(numerator as u128) * power as u128 + half;
    let is_tie = below_one(raised) == 0;
    let fraction = (raised >> shift) as u64;
    let parts = if fraction == power { (whole + 1, 0) } else { (whole, fraction) };
    (!is_tie).then(|| parts)
}
