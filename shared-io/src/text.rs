//! Borrowed tokens and lines.

use super::{lanes, Result, Scanner};
use std::convert::TryInto;
use std::io::Read;

impl<R: Read> Scanner<R> {
    /// The next token, borrowed from the buffer. Fails if none is left or it is over the limit.
    ///
    /// ```
    /// assert_eq!(shared_io::Scanner::new(&b" ab cd"[..]).token()?, b"ab");
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    #[inline]
    pub fn token(&mut self) -> Result<&[u8]> {
        let length = self.token_length("a token")?;
        self.cursor += length;
        Ok(&self.buffer[self.cursor - length..self.cursor])
    }

    /// The rest of the current line, borrowed from the buffer, without its LF or CRLF. After a
    /// token that ends its line, that is empty; [`peek`](Self::peek) first to go on to the next
    /// line with text. Fails at the end of the input, or if the line is over the limit.
    ///
    /// ```
    /// let mut scanner = shared_io::Scanner::new(&b"1\r\n\r\nto be\r\n"[..]);
    /// assert_eq!(scanner.read::<u8>()?, 1);
    /// scanner.peek()?;
    /// assert_eq!(scanner.line()?, b"to be");
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn line(&mut self) -> Result<&[u8]> {
        let length = self.measure(|rest| find(rest, |block| lanes::equal(block, b'\n', 0)))?;
        if self.buffered().is_empty() {
            return Err(self.unexpected("a line"));
        }
        let start = self.cursor;
        self.advance(length + 1);
        let line = &self.buffer[start..start + length];
        Ok(line.strip_suffix(b"\r").unwrap_or(line))
    }

    /// Buffers input until `find_end` finds an end or the input stops, and returns the length up
    /// to there.
    #[inline]
    fn measure(&mut self, find_end: impl Fn(&[u8]) -> Option<usize>) -> Result<usize> {
        let mut length = 0;
        loop {
            let rest = &self.buffer[self.cursor + length..self.end];
            let found = find_end(rest);
            length += found.unwrap_or(rest.len());
            if length > self.limit {
                return Err(self.unexpected(&format!("at most {} bytes in one piece", self.limit)));
            }
            if found.is_some() || !self.refill()? {
                return Ok(length);
            }
        }
    }

    /// Moves to the next token, buffers all of it and returns its length.
    #[inline]
    pub(super) fn token_length(&mut self, expected: &str) -> Result<usize> {
        match self.peek()? {
            Some(_) => self.measure(|rest| find(rest, lanes::separators)),
            None => Err(self.unexpected(expected)),
        }
    }
}

/// The index of the first byte that `mask_of` marks.
#[inline]
fn find(text: &[u8], mask_of: impl Fn(&[u8; 16]) -> u16) -> Option<usize> {
    for (index, part) in text.chunks(16).enumerate() {
        let mask = match part.try_into() {
            Ok(block) => mask_of(block),
            Err(_) => {
                // The last part is short, so it is filled up with a byte that ends nothing.
                let mut padded = [b'x'; 16];
                padded[..part.len()].copy_from_slice(part);
                mask_of(&padded)
            }
        };
        if mask != 0 {
            return Some(16 * index + mask.trailing_zeros() as usize);
        }
    }
    None
}
