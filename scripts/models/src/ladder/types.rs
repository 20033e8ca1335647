//! A parsed input.

use std::ops::Range;

/// A row and a gap, both counted from 0. The rung joins lines `gap` and `gap + 1`.
pub type Rung = (usize, usize);

/// One input of ladder.
#[derive(Clone)]
pub struct Ladder {
    /// The statement's N: the number of vertical lines.
    pub lines: usize,
    /// The statement's H: the number of heights at which a rung can be.
    pub rows: usize,
    /// The rungs, in the order in which the input lists them.
    pub rungs: Vec<Rung>,
}

impl Ladder {
    pub(super) fn empty(lines: usize, rows: usize) -> Ladder {
        Ladder { lines, rows, rungs: Vec::new() }
    }

    pub(super) fn gaps(&self) -> usize {
        self.lines - 1
    }

    /// The rungs from top to bottom, and from left to right within a row.
    pub(super) fn sorted_rungs(&self) -> Vec<Rung> {
        let mut rungs = self.rungs.clone();
        rungs.sort_unstable();
        rungs
    }

    /// The ladder with left and right exchanged.
    pub(super) fn mirrored(mut self) -> Ladder {
        for (_, gap) in &mut self.rungs {
            *gap = self.lines - 2 - *gap;
        }
        self
    }

    pub(super) fn upside_down(mut self) -> Ladder {
        for (row, _) in &mut self.rungs {
            *row = self.rows - 1 - *row;
        }
        self
    }

    /// Gives each of `rows` a rung in every other gap, from `first_gap` on. Two such rows undo each
    /// other.
    pub(super) fn pack_rows(&mut self, rows: Range<usize>, first_gap: usize) {
        for row in rows {
            for gap in (first_gap..self.gaps()).step_by(2) {
                self.rungs.push((row, gap));
            }
        }
    }
}
