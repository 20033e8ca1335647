//! The two input forms, and each listing's bounds.
//!
//! Programmers gives a nested list, as in `[[1,1,0],[0,1,1]]`. BOJ gives a table: `N M` on the
//! first line, and then N rows of M digits.

use super::reference::search;
use super::types::{Map, START};
use crate::checked::{require, require_within, Checked};
use crate::grid::Grid;
use crate::words::Words;

const PROGRAMMERS: &str = "programmers";
const BOJ: &str = "boj";
pub const LISTINGS: &[&str] = &[PROGRAMMERS, BOJ];

/// A wall, and an open cell.
const SYMBOLS: [char; 2] = ['0', '1'];

pub const MAX_SIDE: usize = 100;
/// The shipped solution takes more than any listing gives, and the reference must read the same.
const MAX_READABLE_SIDE: usize = 2000;

pub fn read(text: &str) -> Checked<Map> {
    let first_word = Words::new(text).next().unwrap_or_default();
    if first_word.starts_with(['[', '{']) {
        read_list(text)
    } else {
        read_table(text)
    }
}

/// A list may have been copied from code, with braces, trailing commas and a final semicolon.
fn read_list(text: &str) -> Checked<Map> {
    let unspaced: String = Words::new(text).collect();
    let list = unspaced.replace('{', "[").replace('}', "]").replace(",]", "]");
    let list = list.trim_end_matches([';', ',']);
    let Some(inside) = list.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")) else {
        return Err("the list is not in two pairs of brackets".into());
    };

    let mut rows = Vec::new();
    for row in inside.split("],[") {
        let mut digits = String::new();
        for cell in row.split(',') {
            require(cell.len() == 1, "a cell is not 0 or 1")?;
            digits += cell;
        }
        rows.push(digits);
    }
    Ok(Map(Grid::from_rows(&rows, SYMBOLS)?))
}

/// The digits of a row may have spaces between them, so a row takes words until it is full.
fn read_table(text: &str) -> Checked<Map> {
    let mut words = Words::new(text);
    let row_count = words.usize("N", 1..=MAX_READABLE_SIDE)?;
    let col_count = words.usize("M", 1..=MAX_READABLE_SIDE)?;

    let mut rows: Vec<String> = Vec::new();
    for word in words {
        match rows.last_mut() {
            Some(row) if row.len() < col_count => *row += word,
            _ => rows.push(word.into()),
        }
    }
    let grid = Grid::from_rows(&rows, SYMBOLS)?;
    require(grid.rows == row_count && grid.cols == col_count, "the grid is not N by M")?;
    Ok(Map(grid))
}

pub fn write(map: &Map, listing: &str) -> String {
    if listing == BOJ {
        write_table(map)
    } else {
        write_list(map)
    }
}

fn write_table(Map(grid): &Map) -> String {
    format!("{} {}\n{}", grid.rows, grid.cols, grid.to_text(SYMBOLS))
}

pub fn write_list(Map(grid): &Map) -> String {
    let mut rows = Vec::new();
    for cells in grid.cells.chunks(grid.cols) {
        let mut row = String::new();
        for &cell in cells {
            if !row.is_empty() {
                row.push(',');
            }
            row.push(SYMBOLS[usize::from(cell)]);
        }
        rows.push(row);
    }
    format!("[[{}]]\n", rows.join("],["))
}

pub fn check(map: &Map, listing: &str) -> Checked<()> {
    let Map(grid) = map;
    let min_side = if listing == BOJ { 2 } else { 1 };
    require_within("the number of rows", grid.rows, min_side..=MAX_SIDE)?;
    require_within("the number of columns", grid.cols, min_side..=MAX_SIDE)?;
    require(grid.cells.len() > 1, "the map is 1 by 1")?;
    require(map.is_open(START) && map.is_open(map.goal()), "the start or the goal is a wall")?;
    if listing == BOJ {
        require(search(map).length().is_some(), "the goal cannot be reached")?;
    }
    Ok(())
}
