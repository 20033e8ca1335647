//! The Bomberman Game (HackerRank; BOJ 16918 and 16919): the grid after n seconds.
//!
//! At seconds 2, 4, 6 and so on the grid is full. A second later the older bombs go off, and the
//! bombs that they do not reach are the survivors. Call that step `blast`:
//!
//! ```text
//! second   0, 1    2      3         4      5          6      7
//! grid     start   full   1 blast   full   2 blasts   full   3 blasts = 1 blast
//! ```
//!
//! Why 3 blasts equal 1. Write B(S) for the survivors of the bombs S. There are two facts:
//!
//! 1. More bombs leave fewer survivors.
//! 2. B(B(S)) contains S, because a bomb reaches none of its survivors, and so none reaches it.
//!
//! Fact 2, with B(S) for S, says that blast 3 leaves all that blast 1 left. It leaves no more, by
//! fact 1, because blast 2 has brought back all the bombs of the start.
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
    let words = grid.words;
    // Five views of the same words, so that one index finds a word and its four neighbours.
    let count = grid.bits.len() - 2 * words;
    let above = &grid.bits[..count];
    let before = &grid.bits[words - 1..][..count];
    let here = &grid.bits[words..][..count];
    let after = &grid.bits[words + 1..][..count];
    let below = &grid.bits[2 * words..][..count];
    let survivors = (0..count).map(|i| {
        let from_left = here[i] << 1 | before[i] >> 63;
        let from_right = here[i] >> 1 | after[i] << 63;
        !(here[i] | from_left | from_right | above[i] | below[i])
    });

    // The survivors go between two clear rows.
    let mut bits = Vec::with_capacity(grid.bits.len());
    bits.resize(words, 0);
    bits.extend(survivors);
    bits.resize(grid.bits.len(), 0);

    // The bits beyond the last column are no cells, and must stay clear.
    let cells_of_last_word = (1 << (grid.cols % 64)) - 1;
    for row in bits.chunks_exact_mut(words) {
        row[words - 1] &= cells_of_last_word;
    }
    Grid { bits, ..*grid }
}

/// The grid after `seconds` seconds.
pub fn solve(start: Grid, seconds: u64) -> Grid {
    if seconds <= 1 {
        return start;
    }
    match seconds % 4 {
        3 => blast(&start),
        1 => blast(&blast(&start)),
        _ => {
            // The full grid is what remains when no bomb goes off.
            let empty = Grid { bits: vec![0; start.bits.len()], ..start };
            blast(&empty)
        }
    }
}

/// The text of the eight cells that each byte stands for. The compiler works it out.
static TEXT: [[u8; 8]; 256] = {
    let mut text = [[b'.'; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bit = 0;
        while bit < 8 {
            if byte & (1 << bit) != 0 {
                text[byte][bit] = b'O';
            }
            bit += 1;
        }
        byte += 1;
    }
    text
};

/// The grid as lines of `.` and `O`.
pub fn draw(grid: &Grid) -> Vec<u8> {
    let inner = &grid.bits[grid.words..grid.bits.len() - grid.words];
    let bytes: Vec<[u8; 8]> = inner.iter().map(|word| word.to_le_bytes()).collect();
    let rows = bytes.chunks_exact(grid.words);
    let mut text = Vec::with_capacity(rows.len() * (grid.cols + 1));
    // Whole words are drawn into `line`, which is then cut off after the last column.
    let mut line = vec![0; 64 * grid.words];
    for row in rows {
        for (word, cells) in row.iter().zip(line.chunks_exact_mut(64)) {
            for (&byte, eight_cells) in word.iter().zip(cells.chunks_exact_mut(8)) {
                eight_cells.copy_from_slice(&TEXT[byte as usize]);
            }
        }
        line[grid.cols] = b'\n';
        text.extend_from_slice(&line[..=grid.cols]);
    }
    text
}

/// Writes to the file that HackerRank names in `OUTPUT_PATH`, or else to stdout.
fn write_answer(text: &[u8]) -> io::Result<()> {
    match env::var_os("OUTPUT_PATH") {
        Some(path) if !path.is_empty() => fs::write(&path, text)
            .map_err(|cause| io::Error::new(cause.kind(), format!("{path:?}: {cause}"))),
        _ => io::stdout().write_all(text),
    }
}

fn main() {
    shared_io::run(|scanner| {
        let (start, seconds) = parse(scanner)?;
        let grid = solve(start, seconds);
        write_answer(&draw(&grid)).map_err(Error::Write)
    });
}
