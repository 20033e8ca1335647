//! Proofs that try every input up to some size.

use super::compare::{compare_in_every_form, for_each_index};
use super::depth::Depth;
use judge::problems::bomberman::Game;
use judge::problems::game_map::Map;
use judge::problems::ladder::Ladder;
use judge::problems::Grid;
use judge::Result;

pub fn every_small_map(depth: Depth) -> Result<String> {
    let (short, long) = match depth {
        Depth::Quick => (3, 4),
        Depth::Full => (4, 5),
    };
    let count = for_each_grid(short, long, |grid| compare_in_every_form("game-map", &Map(grid)))?;
    Ok(format!("{count} maps up to {short} x {long} and {long} x {short}, in both forms"))
}

pub fn every_small_game(depth: Depth) -> Result<String> {
    const LAST_SECOND: u64 = 12;
    let (short, long) = match depth {
        Depth::Quick => (3, 4),
        Depth::Full => (4, 4),
    };
    let count = for_each_grid(short, long, |bombs| {
        for seconds in 0..=LAST_SECOND {
            compare_in_every_form("bomberman", &Game { bombs: bombs.clone(), seconds })?;
        }
        Ok(())
    })?;
    Ok(format!("{count} grids up to {short} x {long}, each for n = 0 to {LAST_SECOND}"))
}

pub fn every_small_ladder(depth: Depth) -> Result<String> {
    const MAX_ROWS: usize = 5;
    let max_lines = match depth {
        Depth::Quick => 5,
        Depth::Full => 6,
    };
    let mut count = 0;
    for lines in 2..=max_lines {
        for rows in 1..=MAX_ROWS {
            let all = ladders(lines, rows);
            for_each_index(all.len(), |index| compare_in_every_form("ladder", &all[index]))?;
            count += all.len();
        }
    }
    Ok(format!("{count} ladders up to N={max_lines}, H={MAX_ROWS}"))
}

/// Calls `job` for every grid up to `short` by `long`, either way round. Returns how many that is.
fn for_each_grid(
    short: usize,
    long: usize,
    job: impl Fn(Grid) -> Result<()> + Sync,
) -> Result<usize> {
    let mut total = 0;
    for rows in 1..=long {
        for cols in 1..=long {
            if rows > short && cols > short {
                continue;
            }
            let count = 1 << (rows * cols);
            for_each_index(count, |bits| {
                job(Grid::from_fn(rows, cols, |row, col| has_bit(bits, row * cols + col)))
            })?;
            total += count;
        }
    }
    Ok(total)
}

/// Every ladder of one size. Each lists its rungs from top to bottom.
pub fn ladders(lines: usize, rows: usize) -> Vec<Ladder> {
    let gaps = lines - 1;
    // A pattern has a bit for each gap of one row. Two bits side by side would be rungs that touch.
    let patterns: Vec<usize> = (0..1 << gaps).filter(|bits| bits & (bits >> 1) == 0).collect();

    let mut ladders = Vec::new();
    for number in 0..patterns.len().pow(rows as u32) {
        // Each digit of the ladder's number chooses the pattern of one row.
        let mut digits = number;
        let mut rungs = Vec::new();
        for row in 0..rows {
            let pattern = patterns[digits % patterns.len()];
            digits /= patterns.len();
            for gap in 0..gaps {
                if has_bit(pattern, gap) {
                    rungs.push((row, gap));
                }
            }
        }
        ladders.push(Ladder { lines, rows, rungs });
    }
    ladders
}

fn has_bit(bits: usize, index: usize) -> bool {
    (bits >> index) & 1 == 1
}
