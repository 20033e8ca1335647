//! Game map (Programmers 1844; BOJ 2178): the cells on a shortest walk between opposite corners.
//!
//! Breadth-first search, one level at a time. A cell's cost is the number of cells on a shortest
//! walk to it, and level k holds the cells that cost k. Level 1 is the start. Each next level is
//! made of the open neighbours of the level before, without those that are already in a level:
//!
//! ```text
//! 1 # 7 8      Each open cell shows its level, and # is a wall.
//! 2 # 6 #      The answer is the number of the level that holds the goal, here 6.
//! 3 4 5 6      If a level comes out empty before that, there is no walk.
//! ```
//!
//! Why it is right: a cell that costs k + 1 is next to one that costs k, and is in no earlier
//! level, so it joins level k + 1. No other cell does, since a cheaper one has joined before. A
//! cell is closed as it joins a level, so it joins only once. Time and memory are O(N * M).

use shared_io::{Digits, Result, Scanner};
use std::io::Read;
use std::mem;

const MAX_SIDE: usize = 2000;
/// A wall, or a cell that has joined a level.
const CLOSED: u8 = 0;
const OPEN: u8 = 1;
/// The input has 0 for a wall and 1 for an open cell, so its digits serve as the cells.
const MAX_DIGIT: u8 = 1;

/// The cells row by row. A wall follows each row, and a row of walls lies above and below, so a
/// step needs no test for the edge.
pub struct Map {
    /// The length of a row, with the wall that follows it.
    width: usize,
    cells: Vec<u8>,
}

impl Map {
    fn new(grid: Digits) -> Map {
        let rows = grid.cells.len() / grid.cols;
        let width = grid.cols + 1;
        let size = (rows + 2) * width;
        let mut cells = Vec::with_capacity(size);
        cells.resize(width, CLOSED);
        for row in grid.cells.chunks_exact(grid.cols) {
            cells.extend_from_slice(row);
            cells.push(CLOSED);
        }
        cells.resize(size, CLOSED);
        Map { width, cells }
    }
}

/// Reads a nested list in `[]` or `{}`, or else `N M` and N rows of digits, packed or spaced.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Map> {
    let grid = if matches!(scanner.peek()?, Some(b'[' | b'{')) {
        scanner.read_digit_lists(MAX_SIDE, MAX_DIGIT)?
    } else {
        let rows = scanner.read_in("a nested list, or the number of rows N", 1..=MAX_SIDE)?;
        let cols = scanner.read_in("the number of columns M", 1..=MAX_SIDE)?;
        scanner.read_digit_rows(rows, cols, MAX_DIGIT)?
    };
    scanner.finish()?;
    Ok(Map::new(grid))
}

/// The number of cells on a shortest walk, both ends counted, or `None` if there is no walk.
pub fn solve(map: Map) -> Option<usize> {
    let Map { width, mut cells } = map;
    let start = width;
    // Only one wall and the bottom row of walls come after the goal.
    let goal = cells.len() - width - 2;
    if cells[start] == CLOSED || cells[goal] == CLOSED {
        return None;
    }

    cells[start] = CLOSED;
    let mut level = vec![start];
    let mut next_level = Vec::new();
    let mut cost = 1;
    while !level.is_empty() {
        // The goal was open until now, so if it is closed, it is in this level.
        if cells[goal] == CLOSED {
            return Some(cost);
        }
        while let Some(cell) = level.pop() {
            for neighbour in [cell - width, cell - 1, cell + 1, cell + width] {
                if cells[neighbour] == OPEN {
                    cells[neighbour] = CLOSED;
                    next_level.push(neighbour);
                }
            }
        }
        // The emptied list is used again, which saves an allocation for each level.
        mem::swap(&mut level, &mut next_level);
        cost += 1;
    }
    None
}

/// Programmers calls this, in the file from `cargo judge bundle game-map --for programmers`.
#[allow(dead_code)]
fn solution(maps: Vec<Vec<u8>>) -> i32 {
    let cols = maps.first().map_or(0, Vec::len);
    let cells = maps.concat();
    let is_rectangle = cols > 0 && maps.iter().all(|row| row.len() == cols);
    let is_binary = cells.iter().all(|&cell| cell <= MAX_DIGIT);
    assert!(is_rectangle && is_binary, "maps must be a rectangle of 0s and 1s");
    let map = Map::new(Digits { cols, cells });
    solve(map).map_or(-1, |cost| cost as i32)
}

fn main() {
    shared_io::run(|scanner| {
        let map = parse(scanner)?;
        let answer = solve(map).map_or(-1, |cost| cost as i64);
        shared_io::print_line(answer)
    });
}
