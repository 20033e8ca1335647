//! Integers decoded ahead of the cursor, and handed out while they still match it.

use super::batch::{self, NOT_PLAIN, SLOTS, WINDOW};
use super::{Readable, Scanner};

#[derive(Default)]
pub(super) struct Lookahead {
    /// Token `i` has `values[i]`, and moves the cursor from `base + ends[i]` to `base + ends[i + 1]`.
    ends: Vec<u16>,
    values: Vec<i64>,
    base: usize,
    next: usize,
    count: usize,
    /// No token from `next` up to here is `NOT_PLAIN`.
    plain: usize,
}

impl Lookahead {
    /// Forgets the batch, because the bytes it came from have moved.
    pub(super) fn forget(&mut self) {
        (self.count, self.plain) = (0, 0);
    }

    /// Where the next token's separator is. There must be a batch.
    #[inline]
    fn position(&self) -> usize {
        debug_assert!(self.next < self.ends.len());
        // SAFETY: `next` never passes the count of a batch, which has one more end than that.
        self.base + unsafe { *self.ends.get_unchecked(self.next) } as usize
    }

    /// Whether a value is ready for the token at `cursor`. Other reads may have moved past it.
    #[inline]
    fn is_ready<T: Readable>(&self, cursor: usize) -> bool {
        T::IS_INTEGER && self.next < self.plain && self.position() == cursor
    }
}

impl<R> Scanner<R> {
    #[inline]
    pub(super) fn take_one<T: Readable>(&mut self) -> Option<T> {
        if !self.ahead.is_ready::<T>(self.cursor) {
            return None;
        }
        // SAFETY: `next` is below `plain`, which is at most the count of values decoded.
        let value = T::from_i64(unsafe { *self.ahead.values.get_unchecked(self.ahead.next) })?;
        self.ahead.next += 1;
        self.cursor = self.ahead.position();
        Some(value)
    }

    #[inline]
    pub(super) fn take_many<T: Readable>(&mut self, slots: &mut [T]) -> usize {
        let ahead = &mut self.ahead;
        if !ahead.is_ready::<T>(self.cursor) {
            return 0;
        }
        let mut taken = 0;
        for (slot, &value) in slots.iter_mut().zip(&ahead.values[ahead.next..ahead.plain]) {
            match T::from_i64(value) {
                Some(value) => *slot = value,
                None => break,
            }
            taken += 1;
        }
        ahead.next += taken;
        self.cursor = ahead.position();
        taken
    }

    /// Drops the tokens before the cursor, and decodes a new batch if none is left.
    pub(super) fn catch_up(&mut self) {
        let (ahead, cursor) = (&mut self.ahead, self.cursor);
        while ahead.next < ahead.count && ahead.position() < cursor {
            ahead.next += 1;
        }
        // Tokens are decoded backwards from their ends, so a batch must start on a separator.
        if ahead.next >= ahead.count && cursor < self.end && self.buffer[cursor] <= b' ' {
            ahead.ends.resize(SLOTS, 0);
            ahead.values.resize(SLOTS, 0);
            let (text, length) =
                (&self.buffer[cursor - batch::BACK..], WINDOW.min(self.end - cursor));
            (ahead.count, ahead.plain) =
                batch::decode(text, length, &mut ahead.ends[1..], &mut ahead.values);
            (ahead.base, ahead.next) = (cursor, 0);
        }
        let from = ahead.plain.max(ahead.next).min(ahead.count);
        let unchecked = &ahead.values[from..ahead.count];
        ahead.plain = from + unchecked.iter().take_while(|&&value| value != NOT_PLAIN).count();
    }
}
