//! Grids of single digits, written as rows or as a nested list.

use super::{Error, Result, Scanner};
use std::io::Read;

/// A rectangle of digits.
pub struct Digits {
    pub cols: usize,
    /// The values, from 0, row by row.
    pub cells: Vec<u8>,
}

impl<R: Read> Scanner<R> {
    /// Reads `rows` lines of `cols` digits from 0 to `highest`. Each line is packed (`101`) or
    /// spaced (`1 0 1`).
    ///
    /// ```
    /// let grid = shared_io::Scanner::new(&b"101\n0 2 0"[..]).read_digit_rows(2, 3, 2)?;
    /// assert_eq!(grid.cells, [1, 0, 1, 0, 2, 0]);
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_digit_rows(&mut self, rows: usize, cols: usize, highest: u8) -> Result<Digits> {
        let mut cells = vec![0; rows * cols];
        for row in cells.chunks_exact_mut(cols.max(1)) {
            self.peek()?;
            let is_tidy = self.tidy_row(row, b"0", highest) || self.tidy_row(row, b"0 ", highest);
            if !is_tidy {
                self.untidy_row(row, highest)?;
            }
            if self.skip_while(is_blank)? > Some(b' ') {
                return Err(self.unexpected(&format!("the end of the row after cell {cols}")));
            }
        }
        Ok(Digits { cols, cells })
    }

    /// Reads a line of digits cell by cell. This takes any spacing, and finds every error.
    fn untidy_row(&mut self, row: &mut [u8], highest: u8) -> Result<()> {
        // The second cell settles whether the row is packed or spaced.
        let mut is_spaced = false;
        for (col, cell) in row.iter_mut().enumerate() {
            let next_byte = self.skip_while(|_| false)?;
            let has_gap = next_byte.map_or(false, is_blank);
            if col == 1 {
                is_spaced = has_gap;
            }
            let is_digit = matches!(self.skip_while(is_blank)?, Some(b'0'..=b'9'));
            if is_digit && has_gap != is_spaced {
                return Err(self.unexpected("a row that is all packed or all spaced"));
            }
            *cell = self.digit(col, highest)?;
        }
        Ok(())
    }

    /// Reads a list of equally long lists of digits from 0 to `highest`, at most `most` a side.
    /// It takes what people copy from source code: `[]` or `{}`, any spacing, trailing commas, and
    /// a final `;` or `,`.
    ///
    /// ```
    /// let grid = shared_io::Scanner::new(&b"{{1, 0}, {0, 1},};"[..]).read_digit_lists(100, 1)?;
    /// assert_eq!((grid.cols, grid.cells), (2, vec![1, 0, 0, 1]));
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_digit_lists(&mut self, most: usize, highest: u8) -> Result<Digits> {
        let (open, close) = if self.peek()? == Some(b'{') { (b'{', b'}') } else { (b'[', b']') };
        self.open(open, "the list")?;
        let mut cells = Vec::new();
        let mut row = Vec::new();
        let mut cols = 0;
        for rows in 1.. {
            // The first row sets the width, so it cannot take the shortcut.
            let is_first = rows == 1;
            self.open(open, "a row")?;
            self.peek()?;
            let is_tidy = !is_first
                && (self.tidy_row(&mut row, b"0,", highest)
                    || self.tidy_row(&mut row, b"0, ", highest));
            if !is_tidy {
                row = vec![self.digit(0, highest)?];
            }
            let widest = if is_first { most } else { cols };
            while self.has_item(close, row.len(), widest)? || row.len() < cols {
                row.push(self.digit(row.len(), highest)?);
            }
            self.advance(1);
            cols = row.len();
            cells.extend_from_slice(&row);
            if !self.has_item(close, rows, most)? {
                break;
            }
        }
        self.advance(1);
        if !self.eat(b';')? {
            self.eat(b',')?;
        }
        Ok(Digits { cols, cells })
    }

    /// Takes the `bracket` that must come next. An error says that it was to start `what`.
    #[inline(always)]
    pub(super) fn open(&mut self, bracket: u8, what: &str) -> Result<()> {
        if self.eat(bracket)? {
            return Ok(());
        }
        Err(self.unexpected(&format!("'{}' to start {what}", bracket as char)))
    }

    /// After `count` items of a list, moves on to the next item and returns true, or to the closing
    /// bracket and returns false.
    #[inline(always)]
    pub(super) fn has_item(&mut self, close: u8, count: usize, most: usize) -> Result<bool> {
        let has_comma = self.eat(b',')?;
        if self.peek()? == Some(close) {
            Ok(false)
        } else if count >= most {
            Err(self.unexpected(&format!("'{}' after at most {most} items", close as char)))
        } else if has_comma {
            Ok(true)
        } else {
            Err(self.unexpected(&format!("',' or '{}'", close as char)))
        }
    }

    /// Takes the digit at the cursor, which is cell `col` of its row.
    #[inline(always)]
    fn digit(&mut self, col: usize, highest: u8) -> Result<u8> {
        let value = self.buffered().first().map_or(u8::MAX, |byte| byte ^ b'0');
        if value > highest.min(9) {
            return Err(self.no_digit(col, highest));
        }
        self.advance(1);
        Ok(value)
    }

    #[cold]
    fn no_digit(&mut self, col: usize, highest: u8) -> Error {
        let link = if highest == 1 { "or" } else { "to" };
        self.unexpected(&format!("0 {link} {highest} as cell {} of the row", col + 1))
    }

    /// Takes a whole row at once if every cell is spelled like `zero`, for example "0,", and
    /// returns whether it did. XOR with `zero` leaves the digit for such a cell, and something
    /// larger for anything else. So the loop needs no branch, and the compiler vectorises it.
    #[inline(always)]
    fn tidy_row(&mut self, row: &mut [u8], zero: &[u8], highest: u8) -> bool {
        let step = zero.len();
        let last = row.len() - 1;
        // A look at the second cell rules out most wrong guesses at once.
        let text = match self.buffered().get(..=last * step) {
            Some(text) if text.get(step).map_or(false, u8::is_ascii_digit) => text,
            _ => return false,
        };
        let number = |bytes: &[u8]| {
            let mut word = [0; 4];
            word[..step].copy_from_slice(bytes);
            u32::from_le_bytes(word)
        };
        // The third byte is folded into the second, so that twice as many cells fit a vector.
        let excess = |difference: u32| {
            let pair = difference as u16 | (difference >> 8) as u16 & 0xFF00;
            pair.saturating_sub(highest.min(9) as u16)
        };
        // The last cell is only a digit, with nothing after it.
        row[last] = text[last * step] ^ b'0';
        let mut any_excess = excess(row[last] as u32);
        for (cell, spelled) in row.iter_mut().zip(text.chunks_exact(step)) {
            let difference = number(spelled) ^ number(zero);
            *cell = difference as u8;
            any_excess |= excess(difference);
        }
        let is_tidy = any_excess == 0;
        self.advance(if is_tidy { last * step + 1 } else { 0 });
        is_tidy
    }
}

/// Whether `byte` is a separator within a line.
fn is_blank(byte: u8) -> bool {
    byte <= b' ' && byte != b'\n' && byte != b'\r'
}
