//! Games that grow beyond the listings' bounds, for the benchmark.

use super::input::{self, MAX_SECONDS};
use super::types::Game;
use crate::grid::Grid;
use crate::model::Growth;
use judge_support::random::Random;

/// Each grid has ten times the cells of the one before.
const SIDES: [usize; 3] = [200, 632, 2000];
const BOMB_PERCENT: usize = 10;
/// The grid is in its state after two blasts, which takes the most work.
const SECONDS: u64 = MAX_SECONDS - 3;

pub fn series() -> Vec<Growth> {
    let mut series = Vec::new();
    for side in SIDES {
        let mut random = Random::new(1);
        let bombs = Grid::from_fn(side, side, |_, _| random.chance(BOMB_PERCENT));
        series.push(Growth {
            shape: "two blasts",
            size: format!("{side} x {side}"),
            cells: side * side,
            input: input::write(&Game { bombs, seconds: SECONDS }),
        });
    }
    series
}
