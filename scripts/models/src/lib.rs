//! Compiled-in sources of inputs, answers and explanations. A manifest names one with `model`.

pub mod bomberman;
pub mod game_map;
mod grid;
pub mod ladder;
mod puzzle;
mod svg;

pub use grid::Grid;
pub use puzzle::{Dice, Generator, Puzzle};

use judge_support::paint::Painter;
use puzzle::Modelled;
use std::{fmt, io};

/// `Err` says why an input is not acceptable, as a validator would.
pub type Checked<T> = Result<T, String>;

pub static MODELS: [(&str, &dyn Model); 3] = [
    ("bomberman", &Modelled::<bomberman::Game>::NEW),
    ("game-map", &Modelled::<game_map::Map>::NEW),
    ("ladder", &Modelled::<ladder::Ladder>::NEW),
];

pub fn named(name: &str) -> Option<&'static dyn Model> {
    MODELS.iter().find(|model| model.0 == name).map(|model| model.1)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Each dimension is random, up to this or the judge's bound.
    UpTo(usize),
    /// Each dimension is at the judge's bound.
    Full,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Size::UpTo(side) => write!(f, "{side}"),
            Size::Full => f.write_str("full-"),
        }
    }
}

/// Everything that decides a generated input.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// Which of the generators.
    pub shape: usize,
    pub size: Size,
    /// An odd number asks for the transposed or mirrored twin.
    pub twin: usize,
    pub seed: u64,
}

/// One input of a series that grows past the judge's bounds.
pub struct Growth {
    pub shape: &'static str,
    pub size: String,
    pub cells: usize,
    pub input: String,
}

/// Where an explanation goes, and how.
pub struct Page<'a> {
    pub out: &'a mut dyn io::Write,
    pub painter: Painter,
    /// Whether to show every step and every cell, however many.
    pub shows_all: bool,
}

pub trait Explanation {
    /// Writes the steps, which end in the answer.
    fn tell(&self, page: &mut Page) -> io::Result<()>;
    fn svg(&self) -> String;
}

/// A problem, in terms of the text that a solution reads and writes. `listing` is a listing's name.
pub trait Model: Sync {
    /// The names of the listings whose input form and bounds it knows.
    fn listings(&self) -> &'static [&'static str];
    /// `input`, which may be untidy or meant for another listing, in this one's exact form.
    fn restate(&self, listing: &str, input: &[u8]) -> Checked<String>;
    /// Whether this listing could give exactly this input.
    fn validate(&self, listing: &str, input: &[u8]) -> Checked<()>;
    /// The input as a function's arguments, where a listing takes a program or a function.
    fn arguments(&self, input: &[u8]) -> Checked<String>;
    /// The reference's answer.
    fn answer(&self, input: &[u8]) -> Checked<String>;
    /// The names of the generators.
    fn shapes(&self) -> Vec<&'static str>;
    /// A valid input, or `None` if the shape does not exist at that size for this listing.
    fn generate(&self, listing: &str, recipe: Recipe) -> Option<String>;
    /// Every valid input up to some tiny size.
    fn tiniest(&self, listing: &str) -> Vec<String>;
    /// Valid inputs that are a step simpler than `input`, the boldest first.
    fn smaller<'a>(&self, listing: &'a str, input: &[u8]) -> Box<dyn Iterator<Item = String> + 'a>;
    /// An input that shows the method.
    fn example(&self) -> &'static str;
    /// Fails if the input is too large to explain, or to explain in full if `shows_all`.
    fn explain(&self, input: &[u8], shows_all: bool) -> Checked<Box<dyn Explanation>>;
    /// The most instructions allowed, as a multiple of an empty program's.
    fn target(&self) -> f64;
    fn growth(&self) -> Vec<Growth>;
}
