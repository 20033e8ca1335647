//! Ladder manipulation (BOJ 15684): the fewest new rungs, up to 3, that lead each line to itself.
//!
//! Follow the given ladder once, and call the route that starts at line `s` strand `s`. The
//! strands arrive in some order, and that order should be sorted. A new rung where strands `x`
//! and `y` run side by side makes their walkers trade routes: it swaps entries `x` and `y` of
//! the order, wherever it is built. So we search over pairs of strands, not over places.
//!
//! A swap splits one cycle of the order in two or joins two into one. Sorting therefore takes at
//! least d = N - cycles swaps, and a number with d's parity. With at most 3 rungs, that leaves:
//!
//! - exactly d rungs, each of which splits a cycle;
//! - for d = 1, where only `a` and `b` are crossed but never meet, a detour through a third
//!   strand: (a c), (b c), (a c). Any other three swaps that do the job include (a b) itself.
//!
//! Rungs that share a strand must go on ever lower rows, or they would touch or act in the wrong
//! order. Rungs that share none do not affect each other. So each rung takes the highest row open
//! to it, which leaves the most room for the rest. Time and memory are O(N * H).

use shared_io::{Result, Scanner};
use std::io::Read;

const MAX_LINES: usize = 32;
const MAX_ROWS: usize = 1000;
const MAX_ADDED: usize = 3;

/// Bit `g` of `rows[r]` is set if a rung joins lines `g` and `g + 1` on row `r`, all from 0.
pub struct Ladder {
    pub lines: usize,
    pub rows: Vec<u32>,
}

/// Reads `N M H`, then M rungs `a b`.
pub fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Ladder> {
    let lines = scanner.read_in("the number of lines N", 2..=MAX_LINES)?;
    let rungs = scanner.read_in("the number of rungs M", 0..=(MAX_LINES - 1) * MAX_ROWS)?;
    let height = scanner.read_in("the number of rows H", 1..=MAX_ROWS)?;
    let mut rows = vec![0u32; height];
    for _ in 0..rungs {
        let row = scanner.read_in("a rung's row", 1..=height)?;
        let rung = 1 << (scanner.read_in("a rung's left line", 1..=lines - 1)? - 1);
        if rows[row - 1] & (rung << 1 | rung >> 1) != 0 {
            return Err(scanner.reject(&format!("a rung that touches no other on row {row}")));
        }
        rows[row - 1] |= rung;
    }
    scanner.finish()?;
    Ok(Ladder { lines, rows })
}

/// For each pair of strands, the set of rows where a new rung could join them.
struct Meetings {
    lines: usize,
    words: usize,
    bits: Vec<u64>,
}

/// For each strand, the first row below all the new rungs on it.
type FreeFrom = [u16; MAX_LINES];

impl Meetings {
    fn index(&self, x: usize, y: usize, row: usize) -> usize {
        (x.min(y) * self.lines + x.max(y)) * self.words + row / 64
    }

    /// Builds a rung between `x` and `y` as high as possible, or returns `None` if none fits.
    fn build(&self, mut free: FreeFrom, x: usize, y: usize) -> Option<FreeFrom> {
        let mut row = free[x].max(free[y]) as usize;
        while row / 64 < self.words {
            let below = self.bits[self.index(x, y, row)] >> (row % 64);
            if below != 0 {
                free[x] = row as u16 + below.trailing_zeros() as u16 + 1;
                free[y] = free[x];
                return Some(free);
            }
            row = (row / 64 + 1) * 64;
        }
        None
    }
}

/// Follows all strands down. Returns the order in which they arrive, and where they meet.
fn follow(ladder: &Ladder) -> (Vec<usize>, Meetings) {
    let (lines, words) = (ladder.lines, ladder.rows.len() / 64 + 1);
    let mut meetings = Meetings { lines, words, bits: vec![0; lines * lines * words] };
    let mut order: Vec<usize> = (0..lines).collect();
    for (row, &rungs) in ladder.rows.iter().enumerate() {
        let blocked = rungs | rungs << 1 | rungs >> 1;
        for gap in 0..lines - 1 {
            if blocked >> gap & 1 == 0 {
                let index = meetings.index(order[gap], order[gap + 1], row);
                meetings.bits[index] |= 1 << (row % 64);
            } else if rungs >> gap & 1 == 1 {
                order.swap(gap, gap + 1);
            }
        }
    }
    (order, meetings)
}

/// The fewest swaps that sort `order`: N minus its number of cycles.
fn swaps_to_sort(mut order: Vec<usize>) -> usize {
    let mut swaps = 0;
    for x in 0..order.len() {
        while order[x] != x {
            let home = order[x];
            order.swap(x, home);
            swaps += 1;
        }
    }
    swaps
}

/// Whether `swaps` rungs, each of which splits a cycle, can be built to sort `order`.
fn can_split(meetings: &Meetings, order: &mut [usize], free: FreeFrom, swaps: usize) -> bool {
    for x in 0..order.len() {
        // Walk round the cycle of `x`, and try each pair from its smaller end.
        let mut y = order[x];
        while y != x {
            if let Some(free) = meetings.build(free, x, y).filter(|_| x < y) {
                order.swap(x, y);
                let sorted = can_split(meetings, order, free, swaps - 1);
                order.swap(x, y);
                if sorted {
                    return true;
                }
            }
            y = order[y];
        }
    }
    swaps == 0
}

/// Whether a crossed pair can be swapped by way of a third strand.
fn can_detour(meetings: &Meetings, order: &[usize]) -> bool {
    let detour = |a: usize, b: usize, c: usize| {
        let free = meetings.build([0; MAX_LINES], a, c)?;
        meetings.build(meetings.build(free, b, c)?, a, c)
    };
    let mut crossed = (0..order.len()).filter(|&a| order[a] != a);
    crossed.any(|a| (0..order.len()).any(|c| detour(a, order[a], c).is_some()))
}

/// The fewest rungs to add, or `None` if 3 are not enough.
pub fn solve(ladder: &Ladder) -> Option<usize> {
    let (mut order, meetings) = follow(ladder);
    let swaps = swaps_to_sort(order.clone());
    if swaps <= MAX_ADDED && can_split(&meetings, &mut order, [0; MAX_LINES], swaps) {
        Some(swaps)
    } else if swaps == 1 && can_detour(&meetings, &order) {
        Some(3)
    } else {
        None
    }
}

fn main() {
    shared_io::run(|scanner| {
        let added = solve(&parse(scanner)?);
        shared_io::print_line(added.map_or(-1, |count| count as i32))
    });
}

// The solution ends here. Below is what it uses of shared-io, added by `cargo judge bundle`.
#[allow(dead_code, unused_imports)]
mod shared_io {
pub use self::error::{Error, Result};
pub use self::program::{print_line, run};
pub use self::scanner::Scanner;

pub const TOKEN_LIMIT: usize = 1 << 28;

use self::buffer::*;
mod buffer {
pub(super) type Buffer = Vec<u8>;

pub(super) const PAD: usize = 64;
}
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

impl From<io::Error> for Error {
	fn from(cause: io::Error) -> Error {
		Error::Write(cause)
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
	writeln!(io::stdout(), "{answer}")?;
	Ok(())
}
}
mod scanner {
use super::{Buffer, Error, Result, PAD, TOKEN_LIMIT};
use std::convert::TryInto;
use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive};

const CHUNK: usize = 1 << 16;
const SHOWN: usize = 24;

pub struct Scanner<R> {
	reader: R,
	pub(super) buffer: Buffer,
	pub(super) cursor: usize,
	pub(super) end: usize,
	pub(super) limit: usize,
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
			buffer: Buffer::from(vec![0; 2 * (CHUNK.min(limit) + PAD)]),
			cursor: PAD,
			end: PAD,
			limit,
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

	#[cold]
	pub fn reject(&mut self, expected: &str) -> Error {
		while self.buffer[self.cursor - 1] > b' ' {
			self.cursor -= 1;
		}
		self.unexpected(expected)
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
		}
		while !self.ended {
			let size = self.buffer.len().max(self.end + chunk + PAD);
			self.buffer.resize(size, 0);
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
// Generated; edit src/main.rs instead. Checksum 82cb4dc1.
