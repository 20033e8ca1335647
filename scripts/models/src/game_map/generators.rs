//! Maps of many shapes. The twin of each map is its transpose.
//!
//! Several shapes are described by `row + col`. It is the same all along a diagonal, and grows from
//! 0 at the start to `rows + cols - 2` at the goal.

use super::input::MAX_SIDE;
use super::reference::search;
use super::types::{Map, OPEN, START};
use crate::grid::Grid;
use crate::puzzle::Generator;
use crate::recipe::Dice;

pub const ALL: &[Generator<Map>] = &[
    ("open", |dice| Some(with_random_sides(dice, open))),
    ("few-walls", |dice| Some(scattered_walls(dice, 12))),
    // With about 40 % walls, the open regions barely connect, and paths wind the most.
    ("many-walls", |dice| Some(scattered_walls(dice, 38))),
    ("strip", |dice| Some(strip(dice))),
    ("serpentine", |dice| Some(with_random_sides(dice, serpentine))),
    ("staircase", |dice| Some(with_random_sides(dice, staircase))),
    ("maze", |dice| Some(maze(dice))),
    ("maze-with-loops", |dice| Some(maze_with_loops(dice))),
    ("every-direction", every_direction),
    ("sealed-goal", |dice| Some(with_random_sides(dice, sealed_goal))),
    ("sealed-start", |dice| Some(with_random_sides(dice, sealed_start))),
    ("diagonal-wall", |dice| Some(diagonal_wall(dice))),
    ("wall-across", |dice| Some(wall_across(dice))),
];

/// The numbers of rows and columns.
fn sides(dice: &mut Dice) -> (usize, usize) {
    let rows = dice.side(1..=MAX_SIDE);
    let cols = dice.side(1..=MAX_SIDE);
    (rows, cols)
}

fn with_random_sides(dice: &mut Dice, make_map: fn(usize, usize) -> Map) -> Map {
    let (rows, cols) = sides(dice);
    make_map(rows, cols)
}

/// A map whose start and goal are open. `is_open` is asked about each of the other cells.
fn map_where(rows: usize, cols: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Map {
    let goal = (rows - 1, cols - 1);
    Map(Grid::from_fn(rows, cols, |row, col| {
        (row, col) == START || (row, col) == goal || is_open(row, col)
    }))
}

/// No walls at all. This puts the most cells in the queue, and has the most shortest paths.
pub fn open(rows: usize, cols: usize) -> Map {
    Map(Grid::filled(rows, cols, OPEN))
}

/// Random walls. They would cut most large maps off near the start or the goal, so both corners
/// are kept clear, and half of the maps are drawn again until they have a path.
fn scattered_walls(dice: &mut Dice, wall_percent: usize) -> Map {
    let (rows, cols) = sides(dice);
    let clear_diagonals = rows.min(cols) / 10;
    let mut tries_left = dice.random.pick(&[1, 30]);
    loop {
        let map = map_where(rows, cols, |row, col| {
            let from_start = row + col;
            let from_goal = rows + cols - 2 - from_start;
            let is_kept_clear = from_start < clear_diagonals || from_goal < clear_diagonals;
            is_kept_clear || !dice.random.chance(wall_percent)
        });
        tries_left -= 1;
        if tries_left == 0 || search(&map).length().is_some() {
            return map;
        }
    }
}

/// A map of one to three rows.
fn strip(dice: &mut Dice) -> Map {
    let rows = dice.random.pick(&[1, 1, 2, 2, 3]);
    let cols = dice.side(2..=MAX_SIDE);
    let wall_percent = dice.random.pick(&[0, 2, 15]);
    map_where(rows, cols, |_, _| !dice.random.chance(wall_percent))
}

/// One corridor that sweeps right and left. Each odd row is a wall with a door at one end.
pub fn serpentine(rows: usize, cols: usize) -> Map {
    map_where(rows, cols, |row, col| {
        let door = if row % 4 == 1 { cols - 1 } else { 0 };
        row % 2 == 0 || col == door
    })
}

/// One corridor that zigzags along the diagonals, and covers two thirds of the map. Every third
/// diagonal is a wall with a door at one end.
fn staircase(rows: usize, cols: usize) -> Map {
    map_where(rows, cols, |row, col| {
        let diagonal = row + col;
        let is_at_upper_end = row == 0 || col == cols - 1;
        let is_at_lower_end = col == 0 || row == rows - 1;
        let is_door = if diagonal % 2 == 0 { is_at_upper_end } else { is_at_lower_end };
        diagonal % 3 != 2 || is_door
    })
}

/// A maze with exactly one path between any two cells.
///
/// The cells whose row and column are both even are rooms. A depth-first walk visits each room, and
/// opens the door by which it came in.
fn maze(dice: &mut Dice) -> Map {
    let (rows, cols) = sides(dice);
    let Map(mut grid) = map_where(rows, cols, |_, _| false);
    let mut visited_rooms = Grid::filled(rows.div_ceil(2), cols.div_ceil(2), false);
    visited_rooms.set(START, true);

    let mut trail = vec![START];
    while let Some(&room) = trail.last() {
        let mut choices = Vec::new();
        for neighbour in visited_rooms.neighbours(room) {
            if !visited_rooms.get(neighbour) {
                choices.push(neighbour);
            }
        }
        if choices.is_empty() {
            trail.pop();
            continue;
        }
        let next = dice.random.pick(&choices);
        visited_rooms.set(next, true);
        trail.push(next);
        // A room's cell is at twice its place, so the door between two rooms is at their sum.
        grid.set((2 * next.0, 2 * next.1), OPEN);
        grid.set((room.0 + next.0, room.1 + next.1), OPEN);
    }

    // If both sides are even, the goal touches no room. The cell below the last room joins them.
    let last_room_col = 2 * (visited_rooms.cols - 1);
    grid.set((rows - 1, last_room_col), OPEN);
    Map(grid)
}

/// A maze with several paths to the goal, so that the first one found need not be the shortest.
fn maze_with_loops(dice: &mut Dice) -> Map {
    let Map(mut grid) = maze(dice);
    let opened_percent = dice.random.pick(&[3, 15]);
    for cell in &mut grid.cells {
        if dice.random.chance(opened_percent) {
            *cell = OPEN;
        }
    }
    Map(grid)
}

/// A maze whose only path to the goal has a step up and a step to the left.
fn every_direction(dice: &mut Dice) -> Option<Map> {
    const TRIES: usize = 20;
    for _ in 0..TRIES {
        let map = maze(dice);
        let mut steps_up = false;
        let mut steps_left = false;
        for step in search(&map).path().windows(2) {
            let (from_row, from_col) = step[0];
            let (to_row, to_col) = step[1];
            steps_up |= to_row < from_row;
            steps_left |= to_col < from_col;
        }
        if steps_up && steps_left {
            return Some(map);
        }
    }
    None
}

/// The only walls are those beside the goal, so a search must visit every cell before it fails.
fn sealed_goal(rows: usize, cols: usize) -> Map {
    let goal_diagonal = rows + cols - 2;
    map_where(rows, cols, |row, col| row + col + 1 != goal_diagonal)
}

/// The only walls are those beside the start.
fn sealed_start(rows: usize, cols: usize) -> Map {
    map_where(rows, cols, |row, col| row + col != 1)
}

/// A wall along one diagonal, which only a diagonal step would get through.
fn diagonal_wall(dice: &mut Dice) -> Map {
    let rows = dice.side(2..=MAX_SIDE);
    let cols = dice.side(2..=MAX_SIDE);
    let goal_diagonal = rows + cols - 2;
    let wall_diagonal = dice.random.within(1..=goal_diagonal - 1);
    map_where(rows, cols, |row, col| row + col != wall_diagonal)
}

/// A wall from the top edge to the bottom edge. A step off the map would get round it.
fn wall_across(dice: &mut Dice) -> Map {
    let rows = dice.side(1..=MAX_SIDE);
    let cols = dice.side(3..=MAX_SIDE);
    let wall_col = dice.random.within(1..=cols - 2);
    // Half of the time the door lies below the map, so the wall has none.
    let door_row = dice.random.below(2 * rows);
    map_where(rows, cols, |row, col| col != wall_col || row == door_row)
}

#[cfg(test)]
mod tests {
    use super::{search, Map};
    use crate::puzzle::{samples, Puzzle};

    #[test]
    fn the_sealed_shapes_have_no_path() {
        for shape in ["sealed-goal", "sealed-start", "diagonal-wall"] {
            for map in samples::<Map>(shape) {
                assert_eq!(search(&map).length(), None, "{shape}: {}", map.write("boj"));
            }
        }
    }

    #[test]
    fn the_corridors_and_mazes_have_a_path() {
        for shape in ["serpentine", "staircase", "maze", "maze-with-loops"] {
            for map in samples::<Map>(shape) {
                assert_ne!(search(&map).length(), None, "{shape}: {}", map.write("boj"));
            }
        }
    }

    #[test]
    fn the_path_through_every_direction_steps_up_and_left() {
        for map in samples::<Map>("every-direction") {
            let path = search(&map).path();
            assert!(!path.iter().map(|(row, _)| row).is_sorted(), "{}", map.write("boj"));
            assert!(!path.iter().map(|(_, col)| col).is_sorted(), "{}", map.write("boj"));
        }
    }
}
