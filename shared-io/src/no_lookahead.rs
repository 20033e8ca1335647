//! Stands in for `lookahead` in the small build: nothing is decoded ahead, so every token goes
//! to `str::parse`.

use super::Scanner;

#[derive(Default)]
pub(super) struct Lookahead {}

impl Lookahead {
    pub(super) fn forget(&mut self) {}
}

impl<R> Scanner<R> {
    pub(super) fn take_one<T>(&mut self) -> Option<T> {
        None
    }

    pub(super) fn take_many<T>(&mut self, _: &mut [T]) -> usize {
        0
    }

    pub(super) fn catch_up(&mut self) {}
}
