//! The input form, and each listing's bounds.
//!
//! Every listing gives `r c n` on the first line, and then r rows of c cells.

use super::types::Game;
use crate::checked::{require, require_within, Checked};
use crate::grid::Grid;
use crate::words::Words;

const HACKERRANK: &str = "hackerrank";
const BOJ: &str = "boj";
/// This listing's games are short enough to play second by second.
const BOJ_SHORT: &str = "boj-16918";
pub const LISTINGS: &[&str] = &[HACKERRANK, BOJ, BOJ_SHORT];

/// An empty cell, and a bomb.
pub const SYMBOLS: [char; 2] = ['.', 'O'];

pub const MAX_SIDE: usize = 200;
pub const MAX_SECONDS: u64 = 1_000_000_000;
const BOJ_SHORT_MAX_SECONDS: u64 = 200;

/// The shipped solution takes more than any listing gives, and the reference must read the same.
const MAX_READABLE_SIDE: usize = 2000;
const MAX_READABLE_SECONDS: i64 = 10i64.pow(18);

pub fn read(text: &str) -> Checked<Game> {
    let mut words = Words::new(text);
    let rows = words.usize("r", 1..=MAX_READABLE_SIDE)?;
    let cols = words.usize("c", 1..=MAX_READABLE_SIDE)?;
    let seconds = words.number("n", 0..=MAX_READABLE_SECONDS)? as u64;
    let lines: Vec<&str> = words.collect();
    let bombs = Grid::from_rows(&lines, SYMBOLS)?;
    require(bombs.rows == rows && bombs.cols == cols, "the grid is not r by c")?;
    Ok(Game { bombs, seconds })
}

pub fn write(game: &Game) -> String {
    let Game { bombs, seconds } = game;
    format!("{} {} {seconds}\n{}", bombs.rows, bombs.cols, bombs.to_text(SYMBOLS))
}

/// The arguments of HackerRank's `bomberMan(n, grid)`: a number, and a list of the rows.
pub fn write_arguments(game: &Game) -> String {
    let rows = game.bombs.to_text(SYMBOLS).trim_end().replace('\n', "\",\"");
    format!("{}\n[\"{rows}\"]\n", game.seconds)
}

pub fn check(game: &Game, listing: &str) -> Checked<()> {
    require_within("r", game.bombs.rows, 1..=MAX_SIDE)?;
    require_within("c", game.bombs.cols, 1..=MAX_SIDE)?;
    require_within("n", game.seconds, 1..=max_seconds(listing))
}

pub fn max_seconds(listing: &str) -> u64 {
    if listing == BOJ_SHORT {
        BOJ_SHORT_MAX_SECONDS
    } else {
        MAX_SECONDS
    }
}
