//! Textbook backtracking: try every way to add no rung, then one, then two, then three.

use super::input::MAX_READABLE_LINES;
use super::types::{Ladder, Rung};

/// If a ladder needs more new rungs than this, its answer is -1.
pub(super) const MAX_ADDED: usize = 3;

/// A line's number for each line. It is an array, because the search copies it at every step.
type LineMap = [u8; MAX_READABLE_LINES];

/// For each line, the line that it leads to.
pub fn destinations(ladder: &Ladder) -> Vec<usize> {
    let from_the_top = destinations_by_row(&gaps_by_row(ladder))[0];
    let mut destinations = Vec::new();
    for &line in &from_the_top[..ladder.lines] {
        destinations.push(usize::from(line));
    }
    destinations
}

/// The fewest exchanges of two entries that put `destinations` in order.
pub fn swaps_needed(destinations: &[usize]) -> usize {
    // A cycle of k lines takes k - 1 swaps: one for each of its lines except the lowest.
    (0..destinations.len()).filter(|&line| !is_lowest_of_its_cycle(destinations, line)).count()
}

/// Whether following `destinations` from `line` comes back to it without meeting a lower line.
pub(super) fn is_lowest_of_its_cycle(destinations: &[usize], line: usize) -> bool {
    let mut next = destinations[line];
    while next > line {
        next = destinations[next];
    }
    next == line
}

/// A smallest set of new rungs that leads every line to itself, or `None` if three are not enough.
pub fn fewest_rungs(ladder: &Ladder) -> Option<Vec<Rung>> {
    let search = Search::new(ladder);
    for count in 0..=MAX_ADDED {
        if let Some(added) = search.add_rungs(count, (0, 0), identity()) {
            return Some(added);
        }
    }
    None
}

struct Search {
    lines: usize,
    /// For each row, the gaps that hold a given rung.
    taken_gaps: Vec<Vec<usize>>,
    /// For each row, the gaps in which to try a new rung.
    free_gaps: Vec<Vec<usize>>,
    /// For each row, where the given rungs lead from each line, starting just above that row.
    destinations: Vec<LineMap>,
}

impl Search {
    fn new(ladder: &Ladder) -> Search {
        let taken_gaps = gaps_by_row(ladder);
        let mut free_gaps = Vec::new();
        let mut empty_rows_in_a_run = 0;
        for taken in &taken_gaps {
            empty_rows_in_a_run = if taken.is_empty() { empty_rows_in_a_run + 1 } else { 0 };
            // Empty rows in a run are all alike, and three rungs need at most three of them.
            let is_needed = empty_rows_in_a_run <= MAX_ADDED;
            let mut free = Vec::new();
            for gap in 0..ladder.gaps() {
                if is_needed && has_room(taken, gap) {
                    free.push(gap);
                }
            }
            free_gaps.push(free);
        }
        let destinations = destinations_by_row(&taken_gaps);
        Search { lines: ladder.lines, taken_gaps, free_gaps, destinations }
    }

    /// Looks for `count` more rungs that solve the ladder, at the place `first` or after it.
    ///
    /// `walkers` names the walker on each line by the line that it started from. They stand just
    /// above the row of `first`, and have also crossed the rungs that were added in that row.
    fn add_rungs(&self, count: usize, first: Rung, mut walkers: LineMap) -> Option<Vec<Rung>> {
        let (first_row, _) = first;
        // A rung changes where two walkers end up, so it can bring at most two of them home.
        if self.count_lost(first_row, &walkers) > 2 * count {
            return None;
        }
        if count == 0 {
            return Some(Vec::new());
        }
        for row in first_row..self.taken_gaps.len() {
            for &gap in &self.free_gaps[row] {
                if (row, gap) < first {
                    continue;
                }
                // A rung in the very next gap would touch this one.
                let next = (row, gap + 2);
                if let Some(mut added) = self.add_rungs(count - 1, next, cross(walkers, &[gap])) {
                    added.insert(0, (row, gap));
                    return Some(added);
                }
            }
            walkers = cross(walkers, &self.taken_gaps[row]);
        }
        None
    }

    /// How many of the walkers just above `row` will miss their own line if no more is added.
    fn count_lost(&self, row: usize, walkers: &LineMap) -> usize {
        let destinations = &self.destinations[row];
        (0..self.lines).filter(|&line| destinations[line] != walkers[line]).count()
    }
}

/// Whether a rung fits in `gap`, in a row that has rungs in the gaps `taken`.
pub(super) fn has_room(taken: &[usize], gap: usize) -> bool {
    taken.iter().all(|other| other.abs_diff(gap) > 1)
}

fn gaps_by_row(ladder: &Ladder) -> Vec<Vec<usize>> {
    let mut gaps = vec![Vec::new(); ladder.rows];
    for &(row, gap) in &ladder.rungs {
        gaps[row].push(gap);
    }
    gaps
}

/// Where each line leads from just above each row. The last entry is for the foot of the ladder.
fn destinations_by_row(gaps_by_row: &[Vec<usize>]) -> Vec<LineMap> {
    let rows = gaps_by_row.len();
    let mut destinations = vec![identity(); rows + 1];
    for row in (0..rows).rev() {
        destinations[row] = cross(destinations[row + 1], &gaps_by_row[row]);
    }
    destinations
}

/// Maps each line to itself.
fn identity() -> LineMap {
    std::array::from_fn(|line| line as u8)
}

/// Exchanges the entries on either side of each of `gaps`.
fn cross(mut lines: LineMap, gaps: &[usize]) -> LineMap {
    for &gap in gaps {
        lines.swap(gap, gap + 1);
    }
    lines
}
