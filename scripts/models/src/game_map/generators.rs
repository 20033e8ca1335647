//! Maps of many shapes. The twin of each is its transpose.

use super::{reference, Map, MAX_SIDE};
use crate::puzzle::Generator;
use crate::{Dice, Grid};

pub const ALL: &[Generator<Map>] = &[
    ("open", |dice| Some(sized(dice, open))),
    ("few-walls", |dice| Some(scattered(dice, 12))),
    // Near 40 % walls, open regions barely connect and paths wind the most.
    ("many-walls", |dice| Some(scattered(dice, 38))),
    ("strip", strip),
    ("serpentine", |dice| Some(sized(dice, serpentine))),
    ("staircase", |dice| Some(sized(dice, staircase))),
    ("maze", |dice| Some(maze(dice))),
    ("maze-with-loops", maze_with_loops),
    ("every-direction", every_direction),
    ("sealed-goal", |dice| sealed(dice, true)),
    ("sealed-start", |dice| sealed(dice, false)),
    ("diagonal-wall", diagonal_wall),
    ("wall-across", wall_across),
];

fn sized(dice: &mut Dice, make: impl FnOnce(usize, usize) -> Map) -> Map {
    make(dice.side(1..=MAX_SIDE), dice.side(1..=MAX_SIDE))
}

/// A map whose start and goal are open whatever `is_open` says.
fn map(rows: usize, cols: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Map {
    Map(Grid::from_fn(rows, cols, |row, col| {
        row + col == 0 || row + col == rows + cols - 2 || is_open(row, col)
    }))
}

/// The most cells in the queue, and the most shortest paths.
pub fn open(rows: usize, cols: usize) -> Map {
    map(rows, cols, |_, _| true)
}

fn scattered(dice: &mut Dice, percent: usize) -> Map {
    let (rows, cols) = (dice.side(1..=MAX_SIDE), dice.side(1..=MAX_SIDE));
    // Most large ones are cut off near a corner, so keep both corners clear and sometimes insist.
    let clear = rows.min(cols) / 10;
    let tries = dice.random.pick(&[1, 30]);
    let mut draw = || {
        map(rows, cols, |row, col| {
            row + col < clear || row + col + clear + 2 > rows + cols || !dice.random.chance(percent)
        })
    };
    (1..tries)
        .map(|_| draw())
        .find(|map| reference::search(map).length().is_some())
        .unwrap_or_else(draw)
}

/// One to three rows.
fn strip(dice: &mut Dice) -> Option<Map> {
    let (rows, cols) = (dice.random.pick(&[1, 1, 2, 2, 3]), dice.side(2..=MAX_SIDE));
    let walls = dice.random.pick(&[0, 2, 15]);
    Some(map(rows, cols, |_, _| !dice.random.chance(walls)))
}

/// One corridor that sweeps right and left.
pub fn serpentine(rows: usize, cols: usize) -> Map {
    let gap = |row: usize| if row % 4 == 1 { cols - 1 } else { 0 };
    map(rows, cols, |row, col| row % 2 == 0 || col == gap(row))
}

/// One corridor that zigzags along the diagonals. It covers two thirds of the map.
fn staircase(rows: usize, cols: usize) -> Map {
    map(rows, cols, |row, col| {
        let is_at_end = if (row + col) % 2 == 0 {
            row == 0 || col == cols - 1
        } else {
            col == 0 || row == rows - 1
        };
        (row + col) % 3 != 2 || is_at_end
    })
}

/// Exactly one way between any two cells, dug depth first between the even rows and columns.
fn maze(dice: &mut Dice) -> Map {
    let Map(mut grid) = sized(dice, |rows, cols| map(rows, cols, |_, _| false));
    let mut dug =
        Grid::from_fn(grid.rows.div_ceil(2), grid.cols.div_ceil(2), |row, col| row + col == 0);
    let mut trail = vec![(0, 0)];
    while let Some(&(row, col)) = trail.last() {
        let choices: Vec<_> = dug.neighbours((row, col)).filter(|&next| !dug.get(next)).collect();
        if choices.is_empty() {
            trail.pop();
            continue;
        }
        let next = dice.random.pick(&choices);
        dug.set(next, true);
        grid.set((row + next.0, col + next.1), true);
        grid.set((2 * next.0, 2 * next.1), true);
        trail.push(next);
    }
    // With even sides, the goal lies outside the dug part.
    grid.set((grid.rows - 1, (grid.cols - 1) / 2 * 2), true);
    Map(grid)
}

/// Several ways to the goal, so the first one found need not be the shortest.
fn maze_with_loops(dice: &mut Dice) -> Option<Map> {
    let Map(mut grid) = maze(dice);
    let percent = dice.random.pick(&[3, 15]);
    grid.cells.iter_mut().for_each(|cell| *cell |= dice.random.chance(percent));
    Some(Map(grid))
}

/// The only way to the goal goes both up and left somewhere.
fn every_direction(dice: &mut Dice) -> Option<Map> {
    (0..20).map(|_| maze(dice)).find(|map| {
        let path = reference::search(map).path();
        path.windows(2).any(|step| step[1].0 < step[0].0)
            && path.windows(2).any(|step| step[1].1 < step[0].1)
    })
}

/// Open but for two walls round a corner. At the goal, a search must visit everything to fail.
fn sealed(dice: &mut Dice, at_goal: bool) -> Option<Map> {
    Some(sized(dice, |rows, cols| {
        map(rows, cols, |row, col| row + col + 2 != if at_goal { rows + cols - 1 } else { 3 })
    }))
}

/// Only a diagonal step would get through.
fn diagonal_wall(dice: &mut Dice) -> Option<Map> {
    let (rows, cols) = (dice.side(2..=MAX_SIDE), dice.side(2..=MAX_SIDE));
    let wall = dice.random.within(1..=rows + cols - 3);
    Some(map(rows, cols, |row, col| row + col != wall))
}

/// A wall from edge to edge, at times with one gap. Stepping off an edge would get round it.
fn wall_across(dice: &mut Dice) -> Option<Map> {
    let (rows, cols) = (dice.side(1..=MAX_SIDE), dice.side(3..=MAX_SIDE));
    let (wall, gap) = (dice.random.within(1..=cols - 2), dice.random.below(2 * rows));
    Some(map(rows, cols, |row, col| col != wall || row == gap))
}
