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

// The solution ends here. Below is what it uses of shared-io, added by `cargo judge bundle`.
// This file is generated: edit src/main.rs instead.
#[allow(dead_code, unused_imports)]
mod shared_io {
#![warn(unsafe_op_in_unsafe_fn)]

pub use self::error::{Error, Result};
pub use self::program::{print_line, run};
pub use self::scanner::{Scanner, TOKEN_LIMIT};

mod error {
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
	Input { line: usize, column: usize, expected: String, found: String },
	Read(io::Error),
	Write(io::Error),
}

impl fmt::Display for Error {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		match self {
			Error::Input { line, column, expected, found } => {
				write!(f, "line {line}, column {column}: expected {expected}, found {found}")
			}
			Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
			Error::Write(cause) => write!(f, "cannot write the answer: {cause}"),
		}
	}
}

impl std::error::Error for Error {}
}

mod lookahead {
use super::Scanner;

#[derive(Default)]
pub(super) struct Lookahead {
	ends: Vec<u16>,
	values: Vec<i64>,
	base: usize,
	next: usize,
	count: usize,
	plain: usize,
}

impl Lookahead {
	pub(super) fn forget(&mut self) {
		(self.count, self.plain) = (0, 0);
	}
}
}

mod program {
use super::{Error, Result, Scanner};
use std::io::{self, Write};

pub fn run(solution: impl FnOnce(&mut Scanner<io::Stdin>) -> Result<()>) {
	match solution(&mut Scanner::new(io::stdin())) {
		Ok(()) => {}
		Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
		Err(error) => {
			let _ = writeln!(io::stderr(), "error: {error}");
			std::process::exit(1);
		}
	}
}

pub fn print_line(answer: impl std::fmt::Display) -> Result<()> {
	writeln!(io::stdout(), "{answer}").map_err(Error::Write)
}
}

mod scanner {
use super::lookahead::Lookahead;
use super::{Error, Result};
use std::convert::TryInto;
use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive};

pub const TOKEN_LIMIT: usize = 1 << 19;
const CHUNK: usize = 1 << 16;
pub(super) const PAD: usize = 64;
const SHOWN: usize = 24;

pub struct Scanner<R> {
	reader: R,
	pub(super) buffer: Vec<u8>,
	pub(super) cursor: usize,
	pub(super) end: usize,
	pub(super) limit: usize,
	pub(super) ahead: Lookahead,
	origin: (usize, usize),
	begun: bool,
	ended: bool,
}

impl<R: Read> Scanner<R> {
	pub fn new(reader: R) -> Self {
		Self::with_limit(reader, TOKEN_LIMIT)
	}

	pub fn with_limit(reader: R, limit: usize) -> Self {
		let limit = limit.max(PAD);
		Scanner {
			reader,
			buffer: vec![0; limit + 2 * (CHUNK.min(limit) + PAD)],
			cursor: PAD,
			end: PAD,
			limit,
			ahead: Lookahead::default(),
			origin: (1, 1),
			begun: false,
			ended: false,
		}
	}

	#[inline]
	pub fn buffered(&self) -> &[u8] {
		&self.buffer[self.cursor..self.end]
	}

	#[inline]
	pub fn advance(&mut self, count: usize) {
		self.cursor += count.min(self.end - self.cursor);
	}

	#[inline]
	pub fn skip_while(&mut self, skipped: impl Fn(u8) -> bool) -> Result<Option<u8>> {
		while self.cursor < self.end || self.refill()? {
			let byte = self.buffer[self.cursor];
			if !skipped(byte) {
				return Ok(Some(byte));
			}
			self.cursor += 1;
		}
		Ok(None)
	}

	#[inline]
	pub fn peek(&mut self) -> Result<Option<u8>> {
		self.skip_while(|byte| byte <= b' ')
	}

	#[inline]
	pub fn eat(&mut self, byte: u8) -> Result<bool> {
		let found = self.peek()? == Some(byte);
		self.cursor += found as usize;
		Ok(found)
	}

	#[inline(always)]
	pub fn read_in<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
	where
		i128: TryInto<T>,
		T: PartialOrd + Display,
	{
		let (low, high) = range.into_inner();
		self.peek()?;
		loop {
			let (value, length) = leading_integer(self.buffered());
			match self.buffered().get(length).copied() {
				Some(next) if next > b' ' => break,
				None if self.refill()? => continue,
				_ => {}
			}
			match value.and_then(|value| value.try_into().ok()) {
				Some(value) if low <= value && value <= high => {
					self.cursor += length;
					return Ok(value);
				}
				_ => break,
			}
		}
		Err(self.outside(name, low, high))
	}

	#[cold]
	fn outside<T: Display>(&mut self, name: &str, low: T, high: T) -> Error {
		self.unexpected(&format!("{name} from {low} to {high}"))
	}

	pub fn finish(&mut self) -> Result<()> {
		match self.peek()? {
			Some(_) => Err(self.unexpected("the end of the input")),
			None => Ok(()),
		}
	}

	#[cold]
	pub fn unexpected(&mut self, expected: &str) -> Error {
		let quoted = |rest: &[u8]| rest.iter().take(SHOWN + 1).take_while(|&&b| b > b' ').count();
		while quoted(self.buffered()) == self.end - self.cursor && self.refill().unwrap_or(false) {}
		let (rest, length) = (self.buffered(), quoted(self.buffered()));
		let text = String::from_utf8_lossy(&rest[..length.min(SHOWN)]);
		let found = match rest.first() {
			None => "the end of the input".into(),
			Some(b'\n' | b'\r') => "the end of the line".into(),
			Some(&byte) if byte <= b' ' => format!("{:?}", byte as char),
			_ => format!("{text:?}{}", if length > SHOWN { "..." } else { "" }),
		};
		self.error(expected, found)
	}

	fn error(&self, expected: &str, found: String) -> Error {
		let (line, column) = self.place();
		Error::Input { line, column, expected: expected.into(), found }
	}

	fn place(&self) -> (usize, usize) {
		let ((line, column), passed) = (self.origin, &self.buffer[PAD..self.cursor]);
		// Sums that fit a byte are vectorised.
		let breaks = |part: &[u8]| part.iter().fold(0, |sum, &b| sum + (b == b'\n') as u8) as usize;
		match passed.chunks(192).map(breaks).sum() {
			0 => (line, column + passed.len()),
			count => (line + count, 1 + passed.iter().rev().take_while(|&&b| b != b'\n').count()),
		}
	}

	#[cold]
	pub(super) fn refill(&mut self) -> Result<bool> {
		let chunk = CHUNK.min(self.limit);
		if self.cursor > PAD + chunk / 4 * 3 {
			self.origin = self.place();
			self.buffer.copy_within(self.cursor..self.end, PAD);
			self.end -= self.cursor - PAD;
			self.cursor = PAD;
			self.ahead.forget();
		}
		while !self.ended {
			match Read::read(&mut self.reader, &mut self.buffer[self.end..][..chunk]) {
				Ok(0) => self.ended = true,
				Ok(count) => self.end += count.min(chunk),
				Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
				Err(cause) => return Err(Error::Read(cause)),
			}
			match self.buffered() {
				_ if self.begun => return Ok(!self.ended),
				[0xEF] | [0xEF, 0xBB] | [0xFE] | [0xFF] if !self.ended => {}
				[0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
					(self.end, self.ended) = (PAD, true);
					return Err(self.error("UTF-8 text", "UTF-16 (save it as UTF-8)".into()));
				}
				[0xEF, 0xBB, 0xBF, ..] => {
					self.buffer.copy_within(PAD + 3..self.end, PAD);
					self.end -= 3;
					self.begun = true;
				}
				_ => self.begun = true,
			}
			if self.begun && self.end > PAD {
				return Ok(true);
			}
		}
		Ok(false)
	}
}

#[inline(always)]
fn leading_integer(text: &[u8]) -> (Option<i128>, usize) {
	let sign = matches!(text.first(), Some(b'+' | b'-')) as usize;
	let (mut value, mut length) = (0u64, sign);
	let digits = text[sign..].iter().take(19).map(|byte| byte.wrapping_sub(b'0'));
	for digit in digits.take_while(|&digit| digit < 10) {
		(value, length) = (value * 10 + digit as u64, length + 1);
	}
	let value = if text.first() == Some(&b'-') { -(value as i128) } else { value as i128 };
	((length > sign).then(|| value), length)
}
}
}
