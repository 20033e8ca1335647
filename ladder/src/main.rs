//! Ladder manipulation (BOJ 15684): the fewest new rungs, up to 3, that lead each line to itself.
//!
//! Call each route through the given ladder a strand, and picture a walker on each. A walker wants
//! to be on the strand that ends at the line where they began. Below, walker 1 begins on strand A,
//! but wants B, which ends at line 1. A new rung makes the walkers on two strands trade places,
//! and that swaps two entries of the list `wanted`. All of them get home once the list is sorted.
//!
//! ```text
//!          the given ladder    the walkers, with    wanted by the walker
//!          and its strands     two new rungs        on strand  A B C
//!
//!             A   B   C           1   2   3                    B C A
//! row 1       |---|   |           |---|   |
//!             B   A   C           2   1   3
//! row 2       |   |   |           |===|   |         swap entries A and B
//!             B   A   C           1   2   3                    C B A
//! row 3       |   |---|           |   |---|
//!             B   C   A           1   3   2
//! row 4       |   |   |           |   |===|         swap entries A and C
//!             B   C   A           1   2   3                    A B C
//! ```
//!
//! Two strands meet where they run side by side with room for a rung, as A and B do on row 2. A
//! rung between them makes the same swap, written (A B), wherever they meet. So we search over
//! pairs of strands and not over places.
//!
//! Which swaps: the list falls into cycles. Above, A wants B, B wants C and C wants A, which is one
//! cycle. A sorted list has N cycles, and a swap either splits one cycle or joins two. So it takes
//! d = N - cycles swaps that all split, and each swap that joins costs two more. Within 3 rungs,
//! that leaves two ways:
//!
//! - There are d rungs, and each splits a cycle.
//! - d is 1, so only two strands a and b want each other, but they never meet. They take a detour
//!   through a third strand c, with the swaps (a c), (b c), (a c). Any other three swaps that work
//!   include (a b).
//!
//! Which rows: a rung must lie below the earlier new rungs on its two strands, or it would touch
//! them or act before them. Rungs that share no strand do not affect each other. So each rung takes
//! the highest row that is open to it, which leaves the most room for the rest. Time and memory are
//! O(N * H + N * N).

use shared_io::{Result, Scanner};
use std::io::Read;

const MAX_LINES: usize = 32;
const MAX_ROWS: usize = 1000;
const MAX_ADDED: usize = 3;
const DETOUR_RUNGS: usize = 3;

/// Lines, rows and strands count from 0 here, and strand `s` starts at line `s`.
pub struct Ladder {
    pub lines: usize,
    /// Bit `g` of a row is set if a rung crosses gap `g`, which is between lines `g` and `g + 1`.
    pub rows: Vec<u32>,
}

/// Reads `N M H`, then M rungs `a b`.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Ladder> {
    let lines = scanner.read_in("the number of lines N", 2..=MAX_LINES)?;
    let rung_count = scanner.read_in("the number of rungs M", 0..=(MAX_LINES - 1) * MAX_ROWS)?;
    let height = scanner.read_in("the number of rows H", 1..=MAX_ROWS)?;
    let mut rows = vec![0u32; height];
    for _ in 0..rung_count {
        let row = scanner.read_in("a rung's row", 1..=height)?;
        let left_line = scanner.read_in("a rung's left line", 1..=lines - 1)?;
        let rung = 1 << (left_line - 1);
        if rows[row - 1] & beside(rung) != 0 {
            return Err(scanner.reject(&format!("a rung that touches no other on row {row}")));
        }
        rows[row - 1] |= rung;
    }
    scanner.finish()?;
    Ok(Ladder { lines, rows })
}

/// The gaps to the left and to the right of `rungs`.
fn beside(rungs: u32) -> u32 {
    rungs << 1 | rungs >> 1
}

/// For each pair of strands, the rows where a new rung could join them, from the top down.
struct Meetings {
    lines: usize,
    rows: Vec<Vec<usize>>,
}

/// For each strand, the first row below all the new rungs on it.
type FreeFrom = [usize; MAX_LINES];

const ALL_FREE: FreeFrom = [0; MAX_LINES];

impl Meetings {
    /// The index of two strands in `rows`, whichever is named first.
    fn pair(&self, x: usize, y: usize) -> usize {
        x.min(y) * self.lines + x.max(y)
    }

    /// Adds a rung between strands `x` and `y` as high as possible, and returns what stays free.
    /// Returns `None` if no rung fits.
    fn add_rung(&self, mut free: FreeFrom, x: usize, y: usize) -> Option<FreeFrom> {
        let first_free = free[x].max(free[y]);
        let rows = &self.rows[self.pair(x, y)];
        let row = rows.iter().find(|&&row| row >= first_free)?;
        free[x] = row + 1;
        free[y] = row + 1;
        Some(free)
    }
}

/// Follows all strands down. Returns the strand that ends at each line, and where strands meet.
fn follow(ladder: &Ladder) -> (Vec<usize>, Meetings) {
    let lines = ladder.lines;
    let mut meetings = Meetings { lines, rows: vec![Vec::new(); lines * lines] };
    let mut strand_at: Vec<usize> = (0..lines).collect();
    for (row, &rungs) in ladder.rows.iter().enumerate() {
        for gap in 0..lines - 1 {
            let rung = 1 << gap;
            if rungs & rung != 0 {
                strand_at.swap(gap, gap + 1);
            } else if beside(rungs) & rung == 0 {
                let pair = meetings.pair(strand_at[gap], strand_at[gap + 1]);
                meetings.rows[pair].push(row);
            }
        }
    }
    (strand_at, meetings)
}

/// The fewest swaps that sort `wanted`, which is the d of the header: N minus its cycles.
fn swaps_to_sort(mut wanted: Vec<usize>) -> usize {
    let mut swaps = 0;
    for x in 0..wanted.len() {
        while wanted[x] != x {
            let y = wanted[x];
            wanted.swap(x, y);
            swaps += 1;
        }
    }
    swaps
}

/// Whether there is room for `swaps` rungs that each split a cycle, which sorts `wanted`.
fn can_split(meetings: &Meetings, wanted: &mut [usize], free: FreeFrom, swaps: usize) -> bool {
    if swaps == 0 {
        return true;
    }
    for x in 0..wanted.len() {
        // A swap splits a cycle if both strands are in it, so `y` goes round the cycle of `x`. It
        // comes across each pair twice, and once is enough.
        let mut y = wanted[x];
        while y != x {
            if x < y {
                if let Some(still_free) = meetings.add_rung(free, x, y) {
                    wanted.swap(x, y);
                    let can_finish = can_split(meetings, wanted, still_free, swaps - 1);
                    wanted.swap(x, y);
                    if can_finish {
                        return true;
                    }
                }
            }
            y = wanted[y];
        }
    }
    false
}

/// Adds the three rungs that swap `a` and `b` by way of `c`. Returns `None` if they do not fit.
/// That covers a `c` that is `a` or `b`, since no strand meets itself.
fn add_detour(meetings: &Meetings, a: usize, b: usize, c: usize) -> Option<FreeFrom> {
    let free = meetings.add_rung(ALL_FREE, a, c)?;
    let free = meetings.add_rung(free, b, c)?;
    meetings.add_rung(free, a, c)
}

/// Whether the two strands that want each other can be swapped by way of a third. Either of them
/// may be `a`.
fn can_detour(meetings: &Meetings, wanted: &[usize]) -> bool {
    for (a, &b) in wanted.iter().enumerate() {
        if a != b && (0..wanted.len()).any(|c| add_detour(meetings, a, b, c).is_some()) {
            return true;
        }
    }
    false
}

/// The fewest rungs to add, or `None` if 3 are not enough.
pub fn solve(ladder: &Ladder) -> Option<usize> {
    // The walker on strand `s` began at line `s`, and so wants the strand that ends there.
    let (mut wanted, meetings) = follow(ladder);
    let swaps = swaps_to_sort(wanted.clone());
    if swaps <= MAX_ADDED && can_split(&meetings, &mut wanted, ALL_FREE, swaps) {
        Some(swaps)
    } else if swaps == 1 && can_detour(&meetings, &wanted) {
        Some(DETOUR_RUNGS)
    } else {
        None
    }
}

fn main() {
    shared_io::run(|scanner| {
        let ladder = parse(scanner)?;
        let answer = solve(&ladder).map_or(-1, |rungs| rungs as i32);
        shared_io::print_line(answer)
    });
}
