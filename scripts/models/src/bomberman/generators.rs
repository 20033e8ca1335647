//! Games in each of the four states, and grids that catch mistakes at the edges. The twin of each
//! game has the transposed grid.

use super::input::{MAX_SECONDS, MAX_SIDE};
use super::state::{State, PERIOD};
use super::types::Game;
use crate::grid::Grid;
use crate::puzzle::Generator;
use crate::recipe::{Dice, Size};

pub const ALL: &[Generator<Game>] = &[
    ("second-1", |dice| Some(at_one_of(dice, &[1]))),
    ("even-second", |dice| Some(at_one_of(dice, &[2, 4, 6, 200]))),
    ("one-blast", |dice| Some(at_one_of(dice, &[3, 3, 7, 199]))),
    ("two-blasts", |dice| Some(at_one_of(dice, &[5, 5, 9, 197]))),
    ("last-second", |dice| Some(at_one_of(dice, &[MAX_SECONDS]))),
    ("late-one-blast", |dice| Some(at_one_of(dice, &[MAX_SECONDS - 1]))),
    ("late-two-blasts", |dice| Some(at_one_of(dice, &[MAX_SECONDS - 3]))),
    ("no-bombs", |dice| Some(patterned(dice, |_, _| false))),
    ("all-bombs", |dice| Some(patterned(dice, |_, _| true))),
    ("checkerboard", |dice| Some(patterned(dice, |row, col| (row + col) % 2 == 0))),
    // These blasts tile the grid with no overlap, so a blast that misses one cell always shows.
    ("perfect-cover", |dice| Some(patterned(dice, |row, col| (row + 2 * col) % 5 == 0))),
    ("edge-bombs", |dice| Some(edge_bombs(dice))),
    ("one-row", |dice| Some(one_row(dice))),
    ("word-edges", word_edges),
];

/// The numbers of rows and columns.
fn sides(dice: &mut Dice) -> (usize, usize) {
    let rows = dice.side(1..=MAX_SIDE);
    let cols = dice.side(1..=MAX_SIDE);
    (rows, cols)
}

fn scattered_bombs(dice: &mut Dice, rows: usize, cols: usize) -> Grid {
    let bomb_percent = dice.random.pick(&[4, 12, 25, 45]);
    Grid::from_fn(rows, cols, |_, _| dice.random.chance(bomb_percent))
}

/// A random grid, with an n that is picked from `choices`.
fn at_one_of(dice: &mut Dice, choices: &[u64]) -> Game {
    let (rows, cols) = sides(dice);
    let bombs = scattered_bombs(dice, rows, cols);
    let seconds = dice.random.pick(choices);
    Game { bombs, seconds }
}

/// Gives `bombs` an n just after a blast, since only then does the answer take any work.
fn after_a_blast(dice: &mut Dice, bombs: Grid) -> Game {
    let most_periods = match dice.size {
        // This leaves room for the seconds that come before the first period.
        Size::Full => MAX_SECONDS / PERIOD - 2,
        Size::UpTo(_) => 2,
    };
    let periods = dice.random.within(0..=most_periods as usize) as u64;
    let state = dice.random.pick(&[State::AfterOneBlast, State::AfterTwoBlasts]);
    Game { bombs, seconds: state.first_second() + periods * PERIOD }
}

fn patterned(dice: &mut Dice, is_bomb: fn(usize, usize) -> bool) -> Game {
    let (rows, cols) = sides(dice);
    after_a_blast(dice, Grid::from_fn(rows, cols, is_bomb))
}

/// Bombs on the edges only. A blast must stop there, and not come back on the other side.
fn edge_bombs(dice: &mut Dice) -> Game {
    const BOMB_PERCENT: usize = 20;
    let (rows, cols) = sides(dice);
    let bombs = Grid::from_fn(rows, cols, |row, col| {
        let is_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
        is_edge && dice.random.chance(BOMB_PERCENT)
    });
    after_a_blast(dice, bombs)
}

fn one_row(dice: &mut Dice) -> Game {
    let cols = dice.side(1..=MAX_SIDE);
    let bombs = scattered_bombs(dice, 1, cols);
    after_a_blast(dice, bombs)
}

/// A width at which a row of bits just fills its machine words, or is one short, or one over.
fn word_edges(dice: &mut Dice) -> Option<Game> {
    // These grids are always wide, so they are left out where a small input is wanted.
    const LEAST_SIZE: usize = 12;
    if matches!(dice.size, Size::UpTo(side) if side < LEAST_SIZE) {
        return None;
    }
    let rows = dice.side(1..=MAX_SIDE);
    let bits = dice.random.pick(&[32, 64, 128, 192]);
    let cols = dice.random.within(bits - 1..=bits + 1);
    let bombs = scattered_bombs(dice, rows, cols);
    Some(after_a_blast(dice, bombs))
}

#[cfg(test)]
mod tests {
    use super::{Game, State};
    use crate::puzzle::samples;

    #[test]
    fn each_shape_falls_on_the_state_that_it_is_meant_for() {
        let either_blast = &[State::AfterOneBlast, State::AfterTwoBlasts][..];
        for (shape, states) in [
            ("second-1", &[State::Start][..]),
            ("even-second", &[State::Full]),
            ("one-blast", &[State::AfterOneBlast]),
            ("late-one-blast", &[State::AfterOneBlast]),
            ("two-blasts", &[State::AfterTwoBlasts]),
            ("late-two-blasts", &[State::AfterTwoBlasts]),
            ("perfect-cover", either_blast),
            ("edge-bombs", either_blast),
            ("one-row", either_blast),
            ("word-edges", either_blast),
        ] {
            for Game { seconds, .. } in samples(shape) {
                assert!(states.contains(&State::after(seconds)), "{shape}: n = {seconds}");
            }
        }
    }
}
