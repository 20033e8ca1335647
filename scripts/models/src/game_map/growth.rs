//! Maps that grow beyond the listings' bounds, for the benchmark.

use super::generators::{open, serpentine};
use super::input::write_list;
use super::types::Map;
use crate::model::Growth;

/// Each map has ten times the cells of the one before, until the last is at the solution's limit.
const SIDES: [usize; 4] = [100, 316, 1000, 2000];

pub fn series() -> Vec<Growth> {
    let mut series = Vec::new();
    for side in SIDES {
        series.push(step("open", &open(side, side)));
    }
    for side in SIDES {
        series.push(step("serpentine", &serpentine(side, side)));
    }
    series
}

fn step(shape: &'static str, map: &Map) -> Growth {
    let (rows, cols) = (map.0.rows, map.0.cols);
    Growth { shape, size: format!("{rows} x {cols}"), cells: rows * cols, input: write_list(map) }
}
