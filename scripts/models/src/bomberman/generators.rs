//! Games for every state that n can fall on, and grids that catch slips at the edges. The twin
//! of each is its transpose.

use super::{Game, MAX_SECONDS, MAX_SIDE};
use crate::puzzle::Generator;
use crate::{Dice, Grid, Size};

pub const ALL: &[Generator<Game>] = &[
    ("second-1", |dice| at(dice, &[1])),
    ("even-second", |dice| at(dice, &[2, 4, 6, 200])),
    ("one-blast", |dice| at(dice, &[3, 3, 7, 199])),
    ("two-blasts", |dice| at(dice, &[5, 5, 9, 197])),
    ("last-second", |dice| at(dice, &[MAX_SECONDS])),
    ("late-one-blast", |dice| at(dice, &[MAX_SECONDS - 1])),
    ("late-two-blasts", |dice| at(dice, &[MAX_SECONDS - 3])),
    ("no-bombs", |dice| patterned(dice, |_, _| false)),
    ("all-bombs", |dice| patterned(dice, |_, _| true)),
    ("checkerboard", |dice| patterned(dice, |row, col| (row + col) % 2 == 0)),
    // These blasts tile the grid with no overlap, so each cell has one bomb to thank.
    ("perfect-cover", |dice| patterned(dice, |row, col| (row + 2 * col) % 5 == 0)),
    ("edge-bombs", edge_bombs),
    ("one-row", one_row),
    ("word-edges", word_edges),
];

fn sides(dice: &mut Dice) -> (usize, usize) {
    (dice.side(1..=MAX_SIDE), dice.side(1..=MAX_SIDE))
}

fn scattered(dice: &mut Dice, (rows, cols): (usize, usize)) -> Grid {
    let percent = dice.random.pick(&[4, 12, 25, 45]);
    Grid::from_fn(rows, cols, |_, _| dice.random.chance(percent))
}

fn at(dice: &mut Dice, seconds: &[u64]) -> Option<Game> {
    let sides = sides(dice);
    Some(Game { bombs: scattered(dice, sides), seconds: dice.random.pick(seconds) })
}

/// At a second when the grid matters.
fn after_a_blast(dice: &mut Dice, bombs: Grid) -> Option<Game> {
    let laps = if dice.size == Size::Full {
        dice.random.below(MAX_SECONDS as usize / 4 - 1)
    } else {
        dice.random.below(3)
    };
    Some(Game { bombs, seconds: dice.random.pick(&[3, 5]) + 4 * laps as u64 })
}

fn patterned(dice: &mut Dice, is_bomb: fn(usize, usize) -> bool) -> Option<Game> {
    let (rows, cols) = sides(dice);
    after_a_blast(dice, Grid::from_fn(rows, cols, is_bomb))
}

/// A blast must stop at the edge, and not come back on the other side.
fn edge_bombs(dice: &mut Dice) -> Option<Game> {
    let (rows, cols) = sides(dice);
    let is_edge = |row, col| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
    let bombs = Grid::from_fn(rows, cols, |row, col| is_edge(row, col) && dice.random.chance(20));
    after_a_blast(dice, bombs)
}

fn one_row(dice: &mut Dice) -> Option<Game> {
    let cols = dice.side(1..=MAX_SIDE);
    let bombs = scattered(dice, (1, cols));
    after_a_blast(dice, bombs)
}

/// Widths at which a row of bits fills a machine word, or just spills over.
fn word_edges(dice: &mut Dice) -> Option<Game> {
    if matches!(dice.size, Size::UpTo(side) if side < 12) {
        return None;
    }
    let sides =
        (dice.side(1..=MAX_SIDE), dice.random.pick(&[32, 64, 128, 192]) + dice.random.below(3) - 1);
    let bombs = scattered(dice, sides);
    after_a_blast(dice, bombs)
}
