//! The Bomberman Game (HackerRank; BOJ 16918 and 16919): the grid after n seconds.
//!
//! At each even second the grid is full. A second later the older bombs go off, and the bombs
//! that remain are the cells they did not reach. Call that step `blast`:
//!
//! ```text
//! second   0, 1    2      3         4      5          6      7
//! grid     start   full   1 blast   full   2 blasts   full   3 blasts = 1 blast
//! ```
//!
//! Why 3 blasts equal 1: more bombs leave fewer survivors. A first bomb reaches no survivor, so
//! no survivor reaches it, and two blasts bring back every first bomb (and perhaps more). So
//! blast 3 leaves at most what blast 1 left; and being two blasts on, at least that too.
//!
//! A row is a string of bits, so a blast is a few shifts for 64 cells. Time is O(r * c).

use shared_io::{Error, Result, Scanner};
use std::io::{self, Read, Write};
use std::{env, fs};

const MAX_SIDE: usize = 2000;
const MAX_SECONDS: u64 = 1_000_000_000_000_000_000;

/// One bit for each cell, set for a bomb, in rows of `words` words. Each row ends in at least one
/// clear bit, and a clear row lies above and below, so a blast needs no test for the edge.
pub struct Grid {
    cols: usize,
    words: usize,
    bits: Vec<u64>,
}

/// Reads `r c n`, then r rows. Returns the grid and n.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<(Grid, u64)> {
    let rows = scanner.read_in("the number of rows r", 1..=MAX_SIDE)?;
    let cols = scanner.read_in("the number of columns c", 1..=MAX_SIDE)?;
    let seconds = scanner.read_in("the number of seconds n", 0..=MAX_SECONDS)?;
    let words = cols / 64 + 1;
    let mut bits = vec![0; (rows + 2) * words];
    for row in bits.chunks_exact_mut(words).skip(1).take(rows) {
        scanner.read_bits(row, cols, b'.', b'O')?;
    }
    scanner.finish()?;
    Ok((Grid { cols, words, bits }, seconds))
}

/// The bombs that remain of a full grid when those in `grid` go off.
fn blast(grid: &Grid) -> Grid {
    let (old, words) = (&grid.bits, grid.words);
    // A word's neighbours are the same words, read from a shifted start.
    let from = |start: usize| old[start..].iter();
    let beside = from(words - 1).zip(from(words + 1));
    let above_and_below = from(0).zip(from(2 * words));
    let survivors =
        from(words).zip(beside).zip(above_and_below).map(|((here, (left, right)), (up, down))| {
            !(here | here << 1 | left >> 63 | here >> 1 | right << 63 | up | down)
        });

    let mut bits = Vec::with_capacity(old.len());
    bits.resize(words, 0);
    bits.extend(survivors);
    bits.resize(old.len(), 0);
    for row in bits.chunks_exact_mut(words) {
        row[words - 1] &= (1 << (grid.cols % 64)) - 1;
    }
    Grid { bits, ..*grid }
}

/// The grid after `seconds` seconds.
pub fn solve(start: Grid, seconds: u64) -> Grid {
    match seconds % 4 {
        _ if seconds <= 1 => start,
        3 => blast(&start),
        1 => blast(&blast(&start)),
        // With no bombs to go off, a full grid stays full.
        _ => blast(&Grid { bits: vec![0; start.bits.len()], ..start }),
    }
}

/// The text of every run of eight cells, worked out by the compiler.
static TEXT: [[u8; 8]; 256] = {
    let (mut text, mut i) = ([[0; 8]; 256], 0);
    while i < 256 * 8 {
        text[i / 8][i % 8] = b".O"[(i / 8) >> (i % 8) & 1];
        i += 1;
    }
    text
};

/// The grid as lines of `.` and `O`.
pub fn draw(grid: &Grid) -> Vec<u8> {
    let inner = &grid.bits[grid.words..grid.bits.len() - grid.words];
    let words: Vec<[u8; 8]> = inner.iter().map(|word| word.to_le_bytes()).collect();
    let rows = words.chunks_exact(grid.words);
    let mut text = Vec::with_capacity(rows.len() * (grid.cols + 1));
    let mut line = vec![0; 64 * grid.words];
    for row in rows {
        for (word, cells) in row.iter().zip(line.chunks_exact_mut(64)) {
            for (&byte, eight) in word.iter().zip(cells.chunks_exact_mut(8)) {
                eight.copy_from_slice(&TEXT[byte as usize]);
            }
        }
        line[grid.cols] = b'\n';
        text.extend_from_slice(&line[..=grid.cols]);
    }
    text
}

fn main() {
    shared_io::run(|scanner| {
        let (start, seconds) = parse(scanner)?;
        let text = draw(&solve(start, seconds));
        // HackerRank names a file for the answer.
        match env::var_os("OUTPUT_PATH").filter(|path| !path.is_empty()) {
            Some(path) => fs::write(&path, text)
                .map_err(|cause| io::Error::new(cause.kind(), format!("{path:?}: {cause}"))),
            None => io::stdout().write_all(&text),
        }
        .map_err(Error::Write)
    });
}
