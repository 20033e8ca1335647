//! The input form, and its bounds.
//!
//! The first line is `N M H`. Each of the M lines after it is `a b`: a rung in row a, between lines
//! b and b + 1.

use super::types::{Ladder, Rung};
use crate::checked::{require, require_within, Checked};
use crate::grid::Grid;
use crate::words::Words;

pub const LISTINGS: &[&str] = &["boj"];

pub const MAX_LINES: usize = 10;
pub const MAX_ROWS: usize = 30;

/// The shipped solution takes more than the listing gives, and the reference must read the same.
pub const MAX_READABLE_LINES: usize = 32;
const MAX_READABLE_ROWS: usize = 1000;
const MAX_READABLE_RUNGS: usize = (MAX_READABLE_LINES - 1) * MAX_READABLE_ROWS;

/// A rung that is listed twice counts once, as it does for the shipped solution.
pub fn read(text: &str) -> Checked<Ladder> {
    let mut words = Words::new(text);
    let lines = words.usize("N", 2..=MAX_READABLE_LINES)?;
    let rung_count = words.usize("M", 0..=MAX_READABLE_RUNGS)?;
    let rows = words.usize("H", 1..=MAX_READABLE_ROWS)?;

    let mut ladder = Ladder::empty(lines, rows);
    let mut is_listed = Grid::filled(rows, ladder.gaps(), false);
    for _ in 0..rung_count {
        let row = words.usize("a", 1..=rows)? - 1;
        let gap = words.usize("b", 1..=ladder.gaps())? - 1;
        if !is_listed.get((row, gap)) {
            is_listed.set((row, gap), true);
            ladder.rungs.push((row, gap));
        }
    }
    require(words.next().is_none(), "there is more after the last rung")?;
    require_none_touch(&ladder.sorted_rungs())?;
    Ok(ladder)
}

pub fn write(ladder: &Ladder) -> String {
    let mut text = format!("{} {} {}\n", ladder.lines, ladder.rungs.len(), ladder.rows);
    for (row, gap) in &ladder.rungs {
        text += &format!("{} {}\n", row + 1, gap + 1);
    }
    text
}

pub fn check(ladder: &Ladder) -> Checked<()> {
    require_within("N", ladder.lines, 2..=MAX_LINES)?;
    require_within("H", ladder.rows, 1..=MAX_ROWS)?;
    let sorted_rungs = ladder.sorted_rungs();
    for pair in sorted_rungs.windows(2) {
        require(pair[0] != pair[1], "a rung is listed twice")?;
    }
    require_none_touch(&sorted_rungs)
}

fn require_none_touch(sorted_rungs: &[Rung]) -> Checked<()> {
    for pair in sorted_rungs.windows(2) {
        let (row, gap) = pair[0];
        require(pair[1] != (row, gap + 1), "two rungs touch")?;
    }
    Ok(())
}
