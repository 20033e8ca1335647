//! Reads of more than a single plain value: tuples, arrays, words, lists and indices.

use super::{Readable, Result, Scanner};
use std::convert::TryInto;
use std::io::Read;

/// A position that the input counts from 1, held as one that counts from 0. A 0 is an error.
///
/// ```
/// use shared_io::{Index, Scanner};
/// let (Index(from), Index(to), cost): (_, _, i64) = Scanner::new(&b"1 3 -5"[..]).read()?;
/// assert_eq!((from, to, cost), (0, 2, -5));
/// # Ok::<(), shared_io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Index(pub usize);

impl Readable for Index {
    const EXPECTED: &'static str = "an index from 1";
    const IS_INTEGER: bool = true;
    fn from_token(token: &str) -> Option<Self> {
        token.parse::<usize>().ok()?.checked_sub(1).map(Index)
    }
    #[inline]
    fn from_i64(value: i64) -> Option<Self> {
        value.checked_sub(1)?.try_into().ok().map(Index)
    }
}

impl Readable for Vec<u8> {
    const EXPECTED: &'static str = "a word";
    fn from_token(token: &str) -> Option<Self> {
        Some(token.into())
    }
    fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        scanner.token().map(Vec::from)
    }
}

impl Readable for Vec<char> {
    const EXPECTED: &'static str = String::EXPECTED;
    fn from_token(token: &str) -> Option<Self> {
        Some(token.chars().collect())
    }
}

macro_rules! readable_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            const EXPECTED: &'static str = "a tuple";
            fn from_token(_: &str) -> Option<Self> {
                None
            }
            #[inline(always)]
            fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
                Ok(($($part::take_from(scanner)?,)*))
            }
        }
    )*};
}

readable_tuples!((A)(A B)(A B C)(A B C D)(A B C D E)(A B C D E F)(A B C D E F G)(A B C D E F G H));

impl<T: Readable, const N: usize> Readable for [T; N] {
    const EXPECTED: &'static str = "an array";
    fn from_token(_: &str) -> Option<Self> {
        None
    }
    #[inline]
    fn take_from<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(T::take_from(scanner)?);
        }
        Ok(values.map(Option::unwrap))
    }
}

impl<R: Read> Scanner<R> {
    /// Reads `count` values.
    ///
    /// ```
    /// let mut scanner = shared_io::Scanner::new(&b"1 a 2 b"[..]);
    /// assert_eq!(scanner.read_vec::<(u8, char)>(2)?, [(1, 'a'), (2, 'b')]);
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
        // A wrong count must end in an error about the input, not in a failed allocation.
        let mut values = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// Reads `rows` rows of `cols` values each.
    ///
    /// ```
    /// let mut scanner = shared_io::Scanner::new(&b"1 2\n3 4"[..]);
    /// assert_eq!(scanner.read_rows::<u8>(2, 2)?, [[1, 2], [3, 4]]);
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_rows<T: Readable>(&mut self, rows: usize, cols: usize) -> Result<Vec<Vec<T>>> {
        (0..rows).map(|_| self.read_vec(cols)).collect()
    }

    /// Reads values until the input ends. It may not end inside a tuple or an array.
    ///
    /// ```
    /// let rest = |text: &str| shared_io::Scanner::new(text.as_bytes()).read_rest::<[u8; 2]>();
    /// assert_eq!(rest("1 2\n3 4\n")?, [[1, 2], [3, 4]]);
    /// assert!(rest("1 2\n3\n").is_err());
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_rest<T: Readable>(&mut self) -> Result<Vec<T>> {
        let mut values = Vec::new();
        while self.has_token()? {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// Whether any token is left.
    #[inline]
    pub fn has_token(&mut self) -> Result<bool> {
        // The cursor stays on a lone separator, because a batch expects it there.
        match self.buffered() {
            [_, next, ..] if *next > b' ' => Ok(true),
            _ => Ok(self.peek()?.is_some()),
        }
    }
}
