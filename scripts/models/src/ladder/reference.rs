//! Textbook backtracking: try every way to add no rung, then one, two and three.

use super::{Ladder, Rung};

/// Who stands on each line, by starting line.
type Walkers = [u8; 32];

/// The line that each line leads to.
pub fn destinations(ladder: &Ladder) -> Vec<usize> {
    Search::new(ladder).leads_to[0][..ladder.lines].iter().map(|&line| line.into()).collect()
}

/// The fewest exchanges of two entries that put `destinations` in order.
pub fn swaps_needed(destinations: &[usize]) -> usize {
    // Every line counts, but for the lowest of each cycle.
    let cycle = |line: usize| {
        std::iter::successors(Some(destinations[line]), move |&at| {
            (at != line).then(|| destinations[at])
        })
    };
    (0..destinations.len()).filter(|&line| cycle(line).any(|other| other < line)).count()
}

/// A smallest set of rungs that leads every line to itself, if three are enough.
pub fn fewest_rungs(ladder: &Ladder) -> Option<Vec<Rung>> {
    let search = Search::new(ladder);
    (0..=3).find_map(|count| search.add(count, (0, 0), start()))
}

fn start() -> Walkers {
    std::array::from_fn(|line| line as u8)
}

struct Search {
    lines: usize,
    /// For each row, the gaps that hold a rung, and those that could take one.
    taken: Vec<Vec<usize>>,
    free: Vec<Vec<usize>>,
    /// Where the given rungs lead from each line, starting just above each row.
    leads_to: Vec<Walkers>,
}

impl Search {
    fn new(ladder: &Ladder) -> Search {
        let mut taken = vec![Vec::new(); ladder.rows];
        for &(row, gap) in &ladder.rungs {
            taken[row].push(gap);
        }
        let mut leads_to = vec![start(); ladder.rows + 1];
        for row in (0..ladder.rows).rev() {
            leads_to[row] = cross(leads_to[row + 1], &taken[row]);
        }
        let free_in = |row: usize| {
            // Three rungs never need more than three of a run of empty rows.
            let is_spare = row >= 3 && taken[row - 3..=row].iter().all(Vec::is_empty);
            (0..ladder.lines - 1)
                .filter(|&gap| !is_spare && taken[row].iter().all(|other| other.abs_diff(gap) > 1))
                .collect()
        };
        Search {
            lines: ladder.lines,
            free: (0..ladder.rows).map(free_in).collect(),
            taken,
            leads_to,
        }
    }

    /// Adds `count` rungs at `first` or after it. The walkers stand just above `first`'s row,
    /// having crossed the rungs added so far.
    fn add(&self, count: usize, first: Rung, mut walkers: Walkers) -> Option<Vec<Rung>> {
        let lost =
            (0..self.lines).filter(|&line| self.leads_to[first.0][line] != walkers[line]).count();
        // A rung changes where two walkers end up.
        if lost > 2 * count {
            return None;
        } else if count == 0 {
            return Some(Vec::new());
        }
        for row in first.0..self.taken.len() {
            for &gap in self.free[row].iter().filter(|&&gap| (row, gap) >= first) {
                if let Some(mut added) = self.add(count - 1, (row, gap + 2), cross(walkers, &[gap]))
                {
                    added.insert(0, (row, gap));
                    return Some(added);
                }
            }
            walkers = cross(walkers, &self.taken[row]);
        }
        None
    }
}

fn cross(mut walkers: Walkers, gaps: &[usize]) -> Walkers {
    for &gap in gaps {
        walkers.swap(gap, gap + 1);
    }
    walkers
}
