//! What the tool knows about a problem. Nothing outside this folder knows one by name.

pub mod added;
pub mod bomberman;
pub mod game_map;
mod grid;
pub mod ladder;
mod puzzle;

pub use crate::run::Limits;
pub use crate::term::Painter;
pub use grid::Grid;
pub use puzzle::{Dice, Puzzle};

use crate::{args, Error, Result};
use puzzle::BuiltIn;
use std::{fmt, io};

/// The problems with a model in this crate. Any other is an [`added::Added`].
pub fn built_in(name: &str) -> Option<Box<dyn Problem>> {
    Some(match name {
        "bomberman" => BuiltIn::<bomberman::Game>::boxed(),
        "game-map" => BuiltIn::<game_map::Map>::boxed(),
        "ladder" => BuiltIn::<ladder::Ladder>::boxed(),
        _ => return None,
    })
}

/// `Err` holds why an input is not acceptable.
pub type Checked<T> = std::result::Result<T, String>;

#[derive(Clone, Copy)]
pub struct Judge {
    pub name: &'static str,
    pub limits: Limits,
    /// Whether the answer may go to the file named by `OUTPUT_PATH`.
    pub has_output_path: bool,
    pub forbids_stderr: bool,
    /// Set if the judge takes a function and not a program.
    pub function: Option<&'static Function>,
}

impl Judge {
    pub const fn new(name: &'static str, limits: Limits) -> Judge {
        Judge { name, limits, has_output_path: false, forbids_stderr: false, function: None }
    }

    pub const fn boj(limits: Limits) -> Judge {
        Judge { forbids_stderr: true, ..Judge::new("boj", limits) }
    }

    pub fn needs_function(&self, problem: &str) -> Result<&'static Function> {
        self.function.ok_or_else(|| {
            Error::Usage(format!(
                "{} takes {problem} as a program, so there is no JavaScript file for it",
                self.name
            ))
        })
    }
}

/// The sources that connect a solution to a judge that calls a function.
pub struct Function {
    /// Drivers, which call `solution` on stdin and write the result to `OUTPUT_PATH`.
    pub python: &'static str,
    pub javascript: &'static str,
    pub java: &'static str,
    pub cpp: &'static str,
    /// Rust that follows `main.rs` and exports its solver from WebAssembly.
    pub exports: &'static str,
    /// The JavaScript that calls those exports. The module replaces its line `  // MODULE`.
    pub wrapper: &'static str,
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
    /// An index into [`Problem::shapes`].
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

/// A problem, in terms of the text that a solution reads and writes.
pub trait Problem: Sync {
    /// The first is the home judge.
    fn judges(&self) -> &[Judge];
    /// `input`, which may be untidy or meant for another judge, in this judge's exact form.
    fn restate(&self, judge: &Judge, input: &str) -> Checked<String>;
    /// Whether this judge could give exactly this input.
    fn validate(&self, judge: &Judge, input: &str) -> Result<Checked<()>>;
    /// The reference's answer.
    fn answer(&self, input: &str) -> Result<String>;
    /// The names of the generators.
    fn shapes(&self) -> Vec<&'static str>;
    /// A valid input, or `None` if the shape does not exist at that size for this judge.
    fn generate(&self, judge: &Judge, recipe: Recipe) -> Result<Option<String>>;
    /// Inputs that are a step simpler than `input`, the boldest first. Some may be invalid.
    fn smaller<'a>(
        &'a self,
        judge: &'a Judge,
        input: &'a str,
    ) -> Box<dyn Iterator<Item = String> + 'a>;

    /// Whether [`validate`](Problem::validate) can be trusted with what `smaller` gives.
    fn can_shrink(&self) -> bool {
        true
    }

    /// Fails if the input is too large to explain.
    fn explain(&self, input: &str) -> Checked<Box<dyn Explanation>>;

    /// The most instructions allowed, as a multiple of an empty program's.
    fn target(&self) -> Option<f64> {
        None
    }

    fn growth(&self) -> Vec<Growth> {
        Vec::new()
    }

    /// The judge called `name`, or the home judge.
    fn judge(&self, problem: &str, name: Option<&str>) -> Result<Judge> {
        let judges = self.judges();
        let Some(name) = name else { return Ok(judges[0]) };
        judges.iter().find(|judge| judge.name.eq_ignore_ascii_case(name)).copied().ok_or_else(
            || {
                let names: Vec<_> = judges.iter().map(|judge| judge.name).collect();
                let error = args::unknown("judge", name, names.iter().copied());
                Error::Usage(format!("{error} ({problem} is on {})", names.join(" and ")))
            },
        )
    }
}
