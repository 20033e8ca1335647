//! Stands in for `lookahead` and `numbers` in the small build: nothing is decoded ahead, and
//! every token goes to `str::parse`.

use super::{Readable, Result, Scanner};

#[derive(Default)]
pub(super) struct Lookahead {}

impl Lookahead {
    pub(super) fn forget(&mut self) {}
}

impl<R: std::io::Read> Scanner<R> {
    pub(super) fn read_integer<T: Readable>(&mut self) -> Result<T> {
        self.parse_token()
    }

    pub(super) fn read_decimal<T: Readable>(&mut self) -> Result<T> {
        self.parse_token()
    }

    pub(super) fn take_many<T>(&mut self, _: &mut [T]) -> usize {
        0
    }
}
