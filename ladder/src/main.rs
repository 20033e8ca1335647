//! Ladder manipulation (BOJ 15684): the fewest new rungs, up to 3, that lead each line to itself.
//!
//! Follow the given ladder once, and call the route that starts at line `s` strand `s`. The
//! strands arrive in some order, and that order should be sorted. A new rung where strands `x`
//! and `y` run side by side makes their walkers trade routes: it swaps entries `x` and `y` of
//! the order, wherever it is built. So we search over pairs of strands, not over places.
//!
//! A swap splits one cycle of the order in two or joins two into one. Sorting therefore takes at
//! least d = N - cycles swaps, and a number with d's parity. With at most 3 rungs, that leaves:
//!
//! - exactly d rungs, each of which splits a cycle;
//! - for d = 1, where only `a` and `b` are crossed but never meet, a detour through a third
//!   strand: (a c), (b c), (a c). Any other three swaps that do the job include (a b) itself.
//!
//! Rungs that share a strand must go on ever lower rows, or they would touch or act in the wrong
//! order. Rungs that share none do not affect each other. So each rung takes the highest row open
//! to it, which leaves the most room for the rest. Time and memory are O(N * H).

use shared_io::{Result, Scanner};
use std::io::Read;

const MAX_LINES: usize = 32;
const MAX_ROWS: usize = 1000;
const MAX_ADDED: usize = 3;

/// Bit `g` of `rows[r]` is set if a rung joins lines `g` and `g + 1` on row `r`, all from 0.
pub struct Ladder {
    pub lines: usize,
    pub rows: Vec<u32>,
}

/// Reads `N M H`, then M rungs `a b`.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Ladder> {
    let lines = scanner.read_in("the number of lines N", 2..=MAX_LINES)?;
    let rungs = scanner.read_in("the number of rungs M", 0..=(MAX_LINES - 1) * MAX_ROWS)?;
    let height = scanner.read_in("the number of rows H", 1..=MAX_ROWS)?;
    let mut rows = vec![0u32; height];
    for _ in 0..rungs {
        let row = scanner.read_in("a rung's row", 1..=height)?;
        let rung = 1 << (scanner.read_in("a rung's left line", 1..=lines - 1)? - 1);
        if rows[row - 1] & (rung << 1 | rung >> 1) != 0 {
            return Err(scanner.reject(&format!("a rung that touches no other on row {row}")));
        }
        rows[row - 1] |= rung;
    }
    scanner.finish()?;
    Ok(Ladder { lines, rows })
}

/// For each pair of strands, the set of rows where a new rung could join them.
struct Meetings {
    lines: usize,
    words: usize,
    bits: Vec<u64>,
}

/// For each strand, the first row below all the new rungs on it.
type FreeFrom = [u16; MAX_LINES];

impl Meetings {
    fn index(&self, x: usize, y: usize, row: usize) -> usize {
        (x.min(y) * self.lines + x.max(y)) * self.words + row / 64
    }

    /// Builds a rung between `x` and `y` as high as possible, or returns `None` if none fits.
    fn build(&self, mut free: FreeFrom, x: usize, y: usize) -> Option<FreeFrom> {
        let mut row = free[x].max(free[y]) as usize;
        while row / 64 < self.words {
            let below = self.bits[self.index(x, y, row)] >> (row % 64);
            if below != 0 {
                free[x] = row as u16 + below.trailing_zeros() as u16 + 1;
                free[y] = free[x];
                return Some(free);
            }
            row = (row / 64 + 1) * 64;
        }
        None
    }
}

/// Follows all strands down. Returns the order in which they arrive, and where they meet.
fn follow(ladder: &Ladder) -> (Vec<usize>, Meetings) {
    let (lines, words) = (ladder.lines, ladder.rows.len() / 64 + 1);
    let mut meetings = Meetings { lines, words, bits: vec![0; lines * lines * words] };
    let mut order: Vec<usize> = (0..lines).collect();
    for (row, &rungs) in ladder.rows.iter().enumerate() {
        let blocked = rungs | rungs << 1 | rungs >> 1;
        for gap in 0..lines - 1 {
            if blocked >> gap & 1 == 0 {
                let index = meetings.index(order[gap], order[gap + 1], row);
                meetings.bits[index] |= 1 << (row % 64);
            } else if rungs >> gap & 1 == 1 {
                order.swap(gap, gap + 1);
            }
        }
    }
    (order, meetings)
}

/// The fewest swaps that sort `order`: N minus its number of cycles.
fn swaps_to_sort(mut order: Vec<usize>) -> usize {
    let mut swaps = 0;
    for x in 0..order.len() {
        while order[x] != x {
            let home = order[x];
            order.swap(x, home);
            swaps += 1;
        }
    }
    swaps
}

/// Whether `swaps` rungs, each of which splits a cycle, can be built to sort `order`.
fn can_split(meetings: &Meetings, order: &mut [usize], free: FreeFrom, swaps: usize) -> bool {
    for x in 0..order.len() {
        // Walk round the cycle of `x`, and try each pair from its smaller end.
        let mut y = order[x];
        while y != x {
            if let Some(free) = meetings.build(free, x, y).filter(|_| x < y) {
                order.swap(x, y);
                let sorted = can_split(meetings, order, free, swaps - 1);
                order.swap(x, y);
                if sorted {
                    return true;
                }
            }
            y = order[y];
        }
    }
    swaps == 0
}

/// Whether a crossed pair can be swapped by way of a third strand.
fn can_detour(meetings: &Meetings, order: &[usize]) -> bool {
    let detour = |a: usize, b: usize, c: usize| {
        let free = meetings.build([0; MAX_LINES], a, c)?;
        meetings.build(meetings.build(free, b, c)?, a, c)
    };
    let mut crossed = (0..order.len()).filter(|&a| order[a] != a);
    crossed.any(|a| (0..order.len()).any(|c| detour(a, order[a], c).is_some()))
}

/// The fewest rungs to add, or `None` if 3 are not enough.
pub fn solve(ladder: &Ladder) -> Option<usize> {
    let (mut order, meetings) = follow(ladder);
    let swaps = swaps_to_sort(order.clone());
    if swaps <= MAX_ADDED && can_split(&meetings, &mut order, [0; MAX_LINES], swaps) {
        Some(swaps)
    } else if swaps == 1 && can_detour(&meetings, &order) {
        Some(3)
    } else {
        None
    }
}

fn main() {
    shared_io::run(|scanner| {
        let added = solve(&parse(scanner)?);
        shared_io::print_line(added.map_or(-1, |count| count as i32))
    });
}
