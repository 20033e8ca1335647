//! Game map (Programmers 1844; BOJ 2178): the cells on a shortest walk between opposite corners.
//!
//! Breadth-first search. A cell's cost is the number of cells on a shortest walk to it. Start with
//! the first cell in a queue, at cost 1. Take the oldest cell from the queue, and add its open
//! neighbours that have not been added yet, at one more:
//!
//! ```text
//! 1 # 7 8
//! 2 # 6 #      The goal's cost is the answer.
//! 3 4 5 6      If the queue runs dry first, there is no walk.
//! ```
//!
//! Why it is right: cells leave the queue in order of cost, so the first neighbour to reach a cell
//! is its cheapest one. A cell is closed as it joins the queue, so it joins only once. Time and
//! memory are O(N * M).

use shared_io::{Digits, Result, Scanner};
use std::io::Read;

const MAX_SIDE: usize = 2000;
/// A wall, or a cell that has joined the queue.
const CLOSED: u8 = 0;
const OPEN: u8 = 1;

/// The cells row by row. A wall follows each row, and a row of walls lies above and below, so a
/// step needs no test for the edge.
pub struct Map {
    width: usize,
    cells: Vec<u8>,
}

impl Map {
    fn new(grid: Digits) -> Map {
        let (rows, width) = (grid.cells.len() / grid.cols, grid.cols + 1);
        let mut cells = Vec::with_capacity((rows + 2) * width);
        cells.resize(width, CLOSED);
        for row in grid.cells.chunks_exact(grid.cols) {
            cells.extend_from_slice(row);
            cells.push(CLOSED);
        }
        cells.resize((rows + 2) * width, CLOSED);
        Map { width, cells }
    }
}

/// Reads a nested list in `[]` or `{}`, or else `N M` and N rows of digits, packed or spaced.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Map> {
    let grid = if matches!(scanner.peek()?, Some(b'[' | b'{')) {
        scanner.read_digit_lists(MAX_SIDE, OPEN)?
    } else {
        let rows = scanner.read_in("a nested list, or the number of rows N", 1..=MAX_SIDE)?;
        let cols = scanner.read_in("the number of columns M", 1..=MAX_SIDE)?;
        scanner.read_digit_rows(rows, cols, OPEN)?
    };
    scanner.finish()?;
    Ok(Map::new(grid))
}

/// The number of cells on a shortest walk, both ends counted, or `None` if there is no walk.
pub fn solve(map: Map) -> Option<usize> {
    let Map { width, mut cells } = map;
    let (start, goal) = (width, cells.len() - width - 2);
    if cells[start] == CLOSED || cells[goal] == CLOSED {
        return None;
    }
    let mut queue = Vec::with_capacity(cells.len());
    cells[start] = CLOSED;
    queue.push(start as u32);

    // The first `taken` cells have left the queue. It is in order of cost, so one number serves
    // for all the cells that wait before `dearer`; those from there on cost one more.
    let (mut taken, mut dearer, mut cost) = (0, 0, 0);
    while let Some(&cell) = queue.get(taken) {
        if taken == dearer {
            (dearer, cost) = (queue.len(), cost + 1);
            if cells[goal] == CLOSED {
                return Some(cost);
            }
        }
        taken += 1;
        let mut step_to = |next: usize| {
            if cells[next] != CLOSED {
                cells[next] = CLOSED;
                queue.push(next as u32);
            }
        };
        let cell = cell as usize;
        step_to(cell - width);
        step_to(cell + width);
        step_to(cell - 1);
        step_to(cell + 1);
    }
    None
}

/// What Programmers calls, in the file from `cargo judge bundle game-map --for programmers`.
#[allow(dead_code)]
fn solution(maps: Vec<Vec<u8>>) -> i32 {
    let (cols, cells) = (maps.first().map_or(0, Vec::len), maps.concat());
    let is_rectangle = cols > 0 && maps.iter().all(|row| row.len() == cols);
    assert!(
        is_rectangle && cells.iter().all(|&cell| cell <= OPEN),
        "maps must be a rectangle of 0s and 1s"
    );
    solve(Map::new(Digits { cols, cells })).map_or(-1, |cells| cells as i32)
}

fn main() {
    shared_io::run(|scanner| {
        let length = solve(parse(scanner)?);
        shared_io::print_line(length.map_or(-1, |cells| cells as i64))
    });
}
