//! Ladders that grow beyond the listing's bounds, for the benchmark.
//!
//! In each of them, the first three rows exchange the walkers of lines 0 and 2. Those two never run
//! side by side at a free place, so no single rung fixes the ladder, and a solver must look for
//! three.

use super::input;
use super::types::{Ladder, Rung};
use crate::model::Growth;

/// The numbers of lines and of rows.
const SIZES: [(usize, usize); 3] = [(10, 30), (10, 300), (32, 1000)];

const EXCHANGE: [Rung; 3] = [(0, 0), (1, 1), (2, 0)];
/// The last rows stay empty, so that the fix has room.
const ROWS_FOR_THE_FIX: usize = 3;
/// Rungs in this gap and beyond never bring the two exchanged walkers together.
const FIRST_PACKED_GAP: usize = 2;

pub fn series() -> Vec<Growth> {
    let mut series = Vec::new();
    for (lines, rows) in SIZES {
        let ladder = Ladder { lines, rows, rungs: EXCHANGE.to_vec() };
        series.push(step("one swap, empty", &ladder));
    }
    for (lines, rows) in SIZES {
        let mut ladder = Ladder { lines, rows, rungs: EXCHANGE.to_vec() };
        ladder.pack_rows(EXCHANGE.len()..rows - ROWS_FOR_THE_FIX, FIRST_PACKED_GAP);
        series.push(step("one swap, packed", &ladder));
    }
    series
}

fn step(shape: &'static str, ladder: &Ladder) -> Growth {
    let Ladder { lines, rows, .. } = ladder;
    let size = format!("N={lines} H={rows}");
    Growth { shape, size, cells: lines * rows, input: input::write(ladder) }
}
