//! Game map (Programmers 1844; BOJ 2178): the cells on a shortest walk between opposite corners.
//!
//! Breadth-first search spreads from the start in waves. Wave k holds the cells whose shortest
//! walk has k cells, so wave k + 1 is their open neighbours that no earlier wave has reached:
//!
//! ```text
//! 1 # 7 8
//! 2 # 6 #      The first wave to hold the goal is the answer.
//! 3 4 5 6      If the waves die out first, there is no walk.
//! ```
//!
//! A cell is marked as it joins a wave, so it joins only one. The mark is the index of another
//! cell in that wave: each wave is a linked list inside the grid, and the search needs no queue
//! beside it. Time and memory are O(N * M).

use shared_io::{Result, Scanner};
use std::{cell::Cell, io::Read};

const MAX_SIDE: usize = 2000;
/// An open cell that no wave has reached. No link is 0, as the start is alone in its wave.
pub const OPEN: u32 = 0;
pub const WALL: u32 = 1;
/// The link that ends a wave.
const END: u32 = u32::MAX;

/// The cells row by row. A wall follows each row, and a row of walls lies above (`solve` adds one
/// below), so a step needs no test for the edge.
pub struct Map {
    cols: usize,
    cells: Vec<u32>,
}

impl Map {
    pub fn new(cols: usize) -> Map {
        Map { cols, cells: vec![WALL; cols + 1] }
    }

    /// Adds a row of `cols` cells at the bottom.
    pub fn push_row(&mut self, row: &[u32]) {
        self.cells.extend_from_slice(row);
        self.cells.push(WALL);
    }
}

/// Reads a nested list in `[]` or `{}`, or else `N M` and N rows of digits, packed or spaced.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Map> {
    let map = match scanner.peek()? {
        Some(b'[') => parse_list(scanner, b'[', b']')?,
        Some(b'{') => parse_list(scanner, b'{', b'}')?,
        _ => parse_table(scanner)?,
    };
    scanner.finish()?;
    Ok(map)
}

fn parse_table<R: Read>(scanner: &mut Scanner<R>) -> Result<Map> {
    let rows = scanner.read_in("a nested list, or the number of rows N", 1..=MAX_SIDE)?;
    let cols = scanner.read_in("the number of columns M", 1..=MAX_SIDE)?;
    let (mut map, mut row) = (Map::new(cols), vec![WALL; cols]);
    let is_blank = |byte| byte <= b' ' && byte != b'\n' && byte != b'\r';
    for _ in 0..rows {
        scanner.peek()?;
        if !take_tidy(scanner, &mut row, b"1") && !take_tidy(scanner, &mut row, b"1 ") {
            let mut is_spaced = None;
            for (col, cell) in row.iter_mut().enumerate() {
                let has_gap = scanner.skip_while(|_| false)? <= Some(b' ');
                let is_digit = matches!(scanner.skip_while(is_blank)?, Some(b'0' | b'1'));
                if col > 0 && is_digit && *is_spaced.get_or_insert(has_gap) != has_gap {
                    return Err(scanner.unexpected("a row that is all packed or all spaced"));
                }
                *cell = take_cell(scanner, col)?;
            }
        }
        if scanner.skip_while(is_blank)? > Some(b' ') {
            return Err(scanner.unexpected(&format!("the end of the row after cell {cols}")));
        }
        map.push_row(&row);
    }
    Ok(map)
}

fn parse_list<R: Read>(scanner: &mut Scanner<R>, open: u8, close: u8) -> Result<Map> {
    let (mut map, mut row) = (Map::new(0), Vec::new());
    scanner.advance(1);
    for rows in 1..=MAX_SIDE {
        if !scanner.eat(open)? {
            return Err(scanner.unexpected(&format!("'{}' to start a row", open as char)));
        }
        scanner.peek()?;
        if rows == 1
            || !take_tidy(scanner, &mut row, b"1,") && !take_tidy(scanner, &mut row, b"1, ")
        {
            row = vec![take_cell(scanner, 0)?];
        }
        // The first row sets the width.
        let widest = if rows == 1 { MAX_SIDE } else { map.cols };
        while has_more(scanner, close, row.len(), widest)? || row.len() < map.cols {
            row.push(take_cell(scanner, row.len())?);
        }
        scanner.advance(1);
        if rows == 1 {
            map = Map::new(row.len());
        }
        map.push_row(&row);
        if !has_more(scanner, close, rows, MAX_SIDE)? {
            break;
        }
    }
    scanner.advance(1);
    let _ = scanner.eat(b';')? || scanner.eat(b',')?;
    Ok(map)
}

/// After `count` items of a list, moves on to the next item (true) or the closing bracket (false).
#[inline(always)]
fn has_more<R: Read>(
    scanner: &mut Scanner<R>,
    close: u8,
    count: usize,
    most: usize,
) -> Result<bool> {
    let has_comma = scanner.eat(b',')?;
    if scanner.peek()? == Some(close) {
        Ok(false)
    } else if count == most {
        Err(scanner.unexpected(&format!("'{}' after at most {most} items", close as char)))
    } else if has_comma {
        Ok(true)
    } else {
        Err(scanner.unexpected(&format!("',' or '{}'", close as char)))
    }
}

fn take_cell<R: Read>(scanner: &mut Scanner<R>, col: usize) -> Result<u32> {
    let cell = match scanner.buffered().first() {
        Some(b'1') => OPEN,
        Some(b'0') => WALL,
        _ => return Err(scanner.unexpected(&format!("0 or 1 as cell {} of the row", col + 1))),
    };
    scanner.advance(1);
    Ok(cell)
}

/// A shortcut: takes a whole row at once if every cell is spelled like `unit`, say "1,". XOR with
/// `unit` leaves `OPEN` or `WALL` for such a cell and more for anything else, so the loop needs
/// no branch, and the compiler vectorises it.
#[inline(always)]
fn take_tidy<R: Read>(scanner: &mut Scanner<R>, row: &mut [u32], unit: &[u8]) -> bool {
    let (step, last) = (unit.len(), row.len() - 1);
    // A look at the second cell rules out most wrong guesses at once.
    let text = match scanner.buffered().get(..=last * step) {
        Some(text) if text.get(step).map_or(false, u8::is_ascii_digit) => text,
        _ => return false,
    };
    let number = |bytes: &[u8]| {
        let mut word = [0; 4];
        word[..step].copy_from_slice(bytes);
        u32::from_le_bytes(word)
    };
    row[last] = (text[last * step] ^ b'1') as u32;
    let mut all = row[last];
    for (cell, spelled) in row.iter_mut().zip(text.chunks_exact(step)) {
        *cell = number(spelled) ^ number(unit);
        all |= *cell;
    }
    scanner.advance(if all <= WALL { last * step + 1 } else { 0 });
    all <= WALL
}

/// The number of cells on a shortest walk, both ends counted, or `None` if there is no walk.
pub fn solve(mut map: Map) -> Option<usize> {
    let stride = map.cols + 1;
    let size = map.cells.len() - stride;
    map.cells.resize(size + 2 * stride, WALL);

    // Shifted views of one grid, so that `up[i]` is the cell above `here[i]`. Their lengths are
    // equal, so one bounds check serves them all.
    let cells = Cell::from_mut(&mut map.cells[..]).as_slice_of_cells();
    let view = |start: usize| &cells[start..][..size];
    let (up, here, down) = (view(0), view(stride), view(2 * stride));
    let (left, right) = (view(stride - 1), view(stride + 1));
    let goal = &here[size - 2];
    if goal.get() == WALL || here[0].replace(END) == WALL {
        return None;
    }

    // `wave` is the cell that joined last. Its link leads to the one before, and so on to `END`.
    let (mut wave, mut length) = (0, 1);
    while goal.get() == OPEN && wave != END {
        let mut cell = std::mem::replace(&mut wave, END) as usize;
        while cell < size {
            let mut visit = |side: &[Cell<u32>], neighbour: usize| {
                if side[cell].get() == OPEN {
                    side[cell].set(wave);
                    wave = neighbour as u32;
                }
            };
            visit(up, cell.wrapping_sub(stride));
            visit(down, cell + stride);
            visit(left, cell.wrapping_sub(1));
            visit(right, cell + 1);
            cell = here[cell].get() as usize;
        }
        length += 1;
    }
    (goal.get() != OPEN).then(|| length)
}

fn main() {
    shared_io::run(|scanner| {
        let length = solve(parse(scanner)?);
        shared_io::print_line(length.map_or(-1, |cells| cells as i64))
    });
}
