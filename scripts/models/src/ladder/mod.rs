//! ladder: its listing, its input form and its bounds.

mod explain;
mod generators;
mod picture;
pub mod reference;

use super::puzzle::{number, require, within, words, Generator};
use super::{Checked, Explanation, Grid, Growth, Puzzle};
use judge_support::spans;
use std::collections::HashSet;

const BOJ: &str = "boj";
const MAX_LINES: usize = 10;
const MAX_ROWS: usize = 30;

/// A row and a gap, from 0. The rung joins lines `gap` and `gap + 1`.
pub type Rung = (usize, usize);

#[derive(Clone)]
pub struct Ladder {
    pub lines: usize,
    pub rows: usize,
    /// In the order they are listed.
    pub rungs: Vec<Rung>,
}

impl Ladder {
    fn has_touching_rungs(&self) -> bool {
        let rungs: HashSet<_> = self.rungs.iter().collect();
        self.rungs.iter().any(|&(row, gap)| rungs.contains(&(row, gap + 1)))
    }

    fn with_rungs(&self, rungs: impl IntoIterator<Item = Rung>) -> Ladder {
        Ladder { rungs: rungs.into_iter().collect(), ..*self }
    }

    fn mirrored(&self) -> Ladder {
        self.with_rungs(self.rungs.iter().map(|&(row, gap)| (row, self.lines - 2 - gap)))
    }

    fn upside_down(&self) -> Ladder {
        self.with_rungs(self.rungs.iter().map(|&(row, gap)| (self.rows - 1 - row, gap)))
    }

    /// The ladder without some rows and gaps, and the rungs in them.
    fn without(&self, rows: std::ops::Range<usize>, gaps: std::ops::Range<usize>) -> Ladder {
        let shift = |at: usize, cut: &std::ops::Range<usize>| {
            if at < cut.start {
                Some(at)
            } else {
                at.checked_sub(cut.end).map(|past| cut.start + past)
            }
        };
        let rungs = self
            .rungs
            .iter()
            .filter_map(|&(row, gap)| Some((shift(row, &rows)?, shift(gap, &gaps)?)))
            .collect();
        Ladder { lines: self.lines - gaps.len(), rows: self.rows - rows.len(), rungs }
    }
}

impl Puzzle for Ladder {
    const LISTINGS: &'static [&'static str] = &[BOJ];
    const GENERATORS: &'static [Generator<Ladder>] = generators::ALL;
    const TARGET: f64 = 1.25;
    const EXAMPLE: &'static str = "5 5 6\n1 1\n3 2\n2 3\n5 1\n5 4\n";

    fn read(text: &str) -> Checked<Ladder> {
        let words = &mut words(text);
        let (lines, count, rows) = (
            number(words, "N", 2..=32)?,
            number(words, "M", 0..=31_000)?,
            number(words, "H", 1..=1000)?,
        );
        let (mut rungs, mut seen) = (Vec::new(), HashSet::new());
        for _ in 0..count {
            let rung = (
                number(words, "a", 1..=rows)? as usize - 1,
                number(words, "b", 1..=lines - 1)? as usize - 1,
            );
            rungs.extend(seen.insert(rung).then_some(rung));
        }
        require(words.next().is_none(), "there is more after the last rung")?;
        let ladder = Ladder { lines: lines as usize, rows: rows as usize, rungs };
        require(!ladder.has_touching_rungs(), "two rungs touch")?;
        Ok(ladder)
    }

    fn write(&self, _: &str) -> String {
        let header = format!("{} {} {}\n", self.lines, self.rungs.len(), self.rows);
        self.rungs
            .iter()
            .fold(header, |text, (row, gap)| text + &format!("{} {}\n", row + 1, gap + 1))
    }

    fn check(&self, _: &str) -> Checked<()> {
        within("N", self.lines, 2..=MAX_LINES)?;
        within("H", self.rows, 1..=MAX_ROWS)?;
        require(
            self.rungs.iter().collect::<HashSet<_>>().len() == self.rungs.len(),
            "a rung is listed twice",
        )?;
        require(!self.has_touching_rungs(), "two rungs touch")
    }

    /// Those with up to six places for a rung.
    fn tiniest() -> Vec<Ladder> {
        let ladder = |grid: Grid| Ladder {
            lines: grid.cols + 1,
            rows: grid.rows,
            rungs: grid.places().filter(|&place| grid.get(place)).collect(),
        };
        Grid::all_up_to(6).map(ladder).collect()
    }

    fn answer(&self) -> String {
        format!("{}\n", reference::fewest_rungs(self).map_or(-1, |added| added.len() as i64))
    }

    fn twin(self) -> Ladder {
        self.mirrored()
    }

    fn smaller(self) -> impl Iterator<Item = Ladder> {
        let count = self.rungs.len();
        let keep = |keep: &dyn Fn(usize) -> bool| {
            self.with_rungs((0..count).filter(|&at| keep(at)).map(|at| self.rungs[at]))
        };
        let mut all: Vec<Ladder> = spans(self.rows).map(|rows| self.without(rows, 0..0)).collect();
        all.extend(spans(self.lines - 1).map(|gaps| self.without(0..0, gaps)));
        all.extend(spans(count).map(|span| keep(&|at| !span.contains(&at))));
        for (first, &(row, gap)) in self.rungs.iter().enumerate() {
            // Two rungs in one gap often cancel, where losing either alone changes everything.
            let partners = (first + 1..count).filter(|&second| self.rungs[second].1 == gap);
            all.extend(partners.map(|second| keep(&|at| at != first && at != second)));
            // Moving rungs up or left can empty a row or a line.
            for moved in
                [row.checked_sub(1).map(|row| (row, gap)), gap.checked_sub(1).map(|gap| (row, gap))]
                    .into_iter()
                    .flatten()
            {
                let mut ladder = self.clone();
                ladder.rungs[first] = moved;
                all.push(ladder);
            }
        }
        if !self.rungs.is_sorted() {
            let mut sorted = self.clone();
            sorted.rungs.sort();
            all.push(sorted);
        }
        all.into_iter()
    }

    fn explain(self) -> Checked<Box<dyn Explanation>> {
        explain::Story::boxed(self)
    }

    fn growth() -> Vec<Growth> {
        let series = |(shape, is_packed)| {
            [(10, 30), (10, 300), (32, 1000)].map(|(lines, rows)| {
                let input = generators::far_swap(lines, rows, is_packed).write(BOJ);
                Growth { shape, size: format!("N={lines} H={rows}"), cells: lines * rows, input }
            })
        };
        [("one swap, empty", false), ("one swap, packed", true)]
            .into_iter()
            .flat_map(series)
            .collect()
    }
}
