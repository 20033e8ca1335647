//! Counts the targets that are missed.

use judge_support::paint::Painter;
use std::cell::Cell;

pub struct Score {
    painter: Painter,
    missed: Cell<usize>,
}

impl Score {
    pub fn new() -> Score {
        Score { painter: Painter::for_stdout(), missed: Cell::new(0) }
    }

    /// Counts one target, and returns the word to print beside it.
    pub fn mark(&self, is_met: bool) -> String {
        if !is_met {
            self.missed.set(self.missed.get() + 1);
        }
        self.painter.grade(is_met, if is_met { "ok" } else { "MISSED" })
    }

    pub fn missed(&self) -> usize {
        self.missed.get()
    }
}
