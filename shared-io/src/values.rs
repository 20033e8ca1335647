//! Reads a token as a value of some type.

use super::{Result, Scanner};
use std::convert::TryInto;
use std::io::Read;

/// A type that [`Scanner::read`] reads: every integer type, `f64`, `char`, `String`, a word as
/// `Vec<u8>` or `Vec<char>`, an [`Index`](super::Index), and tuples and arrays of these. A token is
/// accepted when `str::parse` accepts it, except that an `f64` may not overflow to infinity.
pub trait Readable: Sized {
    /// What an error says was expected.
    const EXPECTED: &'static str;
    #[doc(hidden)]
    const IS_INTEGER: bool = false;
    #[doc(hidden)]
    const IS_DECIMAL: bool = false;

    /// The value of `token`, or `None` if it spells none.
    fn from_token(token: &str) -> Option<Self>;

    /// The value that a batch holds as this `i64`.
    #[doc(hidden)]
    fn from_i64(_: i64) -> Option<Self> {
        None
    }

    #[doc(hidden)]
    #[inline]
    fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        if Self::IS_INTEGER {
            scanner.read_integer()
        } else {
            scanner.parse_token()
        }
    }
}

macro_rules! readable_integers {
    ($($name:ident)*) => {$(
        impl Readable for $name {
            const EXPECTED: &'static str = concat!("an integer (", stringify!($name), ")");
            const IS_INTEGER: bool = true;
            fn from_token(token: &str) -> Option<Self> {
                token.parse().ok()
            }
            #[inline]
            fn from_i64(value: i64) -> Option<Self> {
                value.try_into().ok()
            }
        }
    )*};
}

readable_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Readable for f64 {
    const EXPECTED: &'static str = "a number (f64)";
    const IS_DECIMAL: bool = true;
    fn from_token(token: &str) -> Option<Self> {
        let value: f64 = token.parse().ok()?;
        // The words "inf" and "NaN" are accepted, but digits that come out infinite are not.
        let overflows = !value.is_finite() && token.bytes().any(|byte| byte.is_ascii_digit());
        (!overflows).then(|| value)
    }
    #[inline]
    fn from_i64(bits: i64) -> Option<Self> {
        Some(f64::from_bits(bits as u64))
    }
    #[inline]
    fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        scanner.read_decimal()
    }
}

impl Readable for char {
    const EXPECTED: &'static str = "a single character";
    fn from_token(token: &str) -> Option<Self> {
        token.parse().ok()
    }
}

impl Readable for String {
    const EXPECTED: &'static str = "a word in UTF-8";
    fn from_token(token: &str) -> Option<Self> {
        Some(token.into())
    }
}

impl<R: Read> Scanner<R> {
    /// Reads a `T`: one token, or one for each part of a tuple or an array. Fails if none is left
    /// or it does not fit; a token that fails stays unread.
    ///
    /// ```
    /// let mut scanner = shared_io::Scanner::new(&b"-9223372036854775808 2.5 256"[..]);
    /// assert_eq!(scanner.read::<i64>()?, i64::MIN);
    /// assert_eq!(scanner.read::<f64>()?, 2.5);
    /// assert!(scanner.read::<u8>().is_err());
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T> {
        T::take_from(self)
    }

    /// Reads one token into each element of `values`, as [`read`](Self::read) would, but faster.
    /// After an error, the elements before the bad token are filled.
    ///
    /// ```
    /// let mut values = [0u32; 3];
    /// shared_io::Scanner::new(&b"1 2\n3"[..]).fill(&mut values)?;
    /// assert_eq!(values, [1, 2, 3]);
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn fill<T: Readable>(&mut self, values: &mut [T]) -> Result<()> {
        let mut done = 0;
        while done < values.len() {
            values[done] = self.read()?;
            done += 1;
            done += self.take_many(&mut values[done..]);
        }
        Ok(())
    }

    /// Reads the next token with `from_token`. Every error about a value comes from here.
    #[inline(never)]
    pub(super) fn parse_token<T: Readable>(&mut self) -> Result<T> {
        let length = self.token_length(T::EXPECTED)?;
        let token = std::str::from_utf8(&self.buffered()[..length]).ok();
        let value = token.and_then(T::from_token).ok_or_else(|| self.unexpected(T::EXPECTED))?;
        self.cursor += length;
        Ok(value)
    }
}
