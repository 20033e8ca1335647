//! A number is read in the first of four ways that takes it, from the fastest to the slowest: a
//! value that was decoded ahead, a new batch, a single short token, and `str::parse`.

use super::batch::{Decoder, DECIMALS, INTEGERS};
use super::lookahead::LookaheadBuffer;
use super::{Readable, Result, Scanner};
use std::io::Read;

impl<R: Read> Scanner<R> {
    #[inline]
    pub(super) fn read_integer<T: Readable>(&mut self) -> Result<T> {
        self.read_number(Self::seek_integer)
    }

    #[inline]
    pub(super) fn read_decimal<T: Readable>(&mut self) -> Result<T> {
        self.read_number(Self::seek_decimal)
    }

    /// Fills the first of `slots` with the values that are ready, and returns how many.
    #[inline]
    pub(super) fn take_many<T: Readable>(&mut self, slots: &mut [T]) -> usize {
        self.buffer.lookahead::<T>().take_run(&mut self.cursor, slots)
    }

    /// Only the first way is inlined into the caller. `seek` tries the next two.
    #[inline]
    fn read_number<T: Readable>(&mut self, seek: impl Fn(&mut Self) -> Option<T>) -> Result<T> {
        if let Some(value) = self.buffer.lookahead::<T>().take_one(&mut self.cursor) {
            return Ok(value);
        }
        let value = match seek(self) {
            Some(value) => value,
            None => self.parse_token()?,
        };
        self.buffer.lookahead::<T>().store_next_again();
        Ok(value)
    }

    #[inline(never)]
    fn seek_integer<T: Readable>(&mut self) -> Option<T> {
        self.seek_in_batch(INTEGERS).or_else(|| self.single_integer())
    }

    #[inline(never)]
    fn seek_decimal<T: Readable>(&mut self) -> Option<T> {
        self.seek_in_batch(DECIMALS).or_else(|| self.single_decimal())
    }

    #[inline(always)]
    fn seek_in_batch<T: Readable>(&mut self, decode: Decoder) -> Option<T> {
        // The type is spelled out because the bundler keeps only what is named.
        let buffer: &mut LookaheadBuffer = &mut self.buffer;
        buffer.decode_ahead::<T>(self.cursor, self.end, decode);
        buffer.lookahead::<T>().take_one(&mut self.cursor)
    }
}
