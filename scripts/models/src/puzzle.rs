//! A typed model of a problem's input, from which a [`Model`] follows.

use super::{Explanation, Growth, Model, Recipe, Size};
use crate::Checked;
use judge_support::encoding;
use judge_support::random::Random;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// The most that an explanation in full may come to.
const MOST_TOLD: usize = 100 << 20;

/// A generator's name and function. The function may give up.
pub type Generator<P> = (&'static str, fn(&mut Dice) -> Option<P>);

pub trait Puzzle: Sized + Sync + 'static {
    const LISTINGS: &'static [&'static str];
    const GENERATORS: &'static [Generator<Self>];
    /// See [`Model::target`] and [`Model::example`].
    const TARGET: f64;
    const EXAMPLE: &'static str;

    /// Reads any listing's form, with any spacing, at any size that the solution takes.
    fn read(text: &str) -> Checked<Self>;
    /// Writes the listing's exact form.
    fn write(&self, listing: &str) -> String;
    /// Checks the listing's bounds and promises.
    fn check(&self, listing: &str) -> Checked<()>;
    /// Every input up to some tiny size, valid or not.
    fn tiniest() -> Vec<Self>;
    fn answer(&self) -> String;
    /// The transposed or mirrored input.
    fn twin(self) -> Self;
    /// Each must be simpler by some measure that cannot fall for ever.
    fn smaller(self) -> impl Iterator<Item = Self>;
    fn explain(self) -> Checked<Box<dyn Explanation>>;
    fn growth() -> Vec<Growth>;

    /// A generated input, brought within a listing that has smaller bounds than the generators'.
    fn fitted(self, _listing: &str) -> Self {
        self
    }

    fn arguments(&self) -> String {
        self.write(Self::LISTINGS[0])
    }

    /// About how many bytes it takes to show every step, where that can be many.
    fn told_bytes(&self) -> usize {
        0
    }
}

/// What a generator draws on.
pub struct Dice {
    pub random: Random,
    pub size: Size,
}

impl Dice {
    /// A dimension within `bounds` that suits the size.
    pub fn side(&mut self, bounds: RangeInclusive<usize>) -> usize {
        let (least, most) = bounds.into_inner();
        match self.size {
            Size::Full => most,
            Size::UpTo(side) => {
                self.random.within((side / 2).clamp(least, most)..=side.clamp(least, most))
            }
        }
    }
}

pub struct Modelled<P>(PhantomData<P>);

impl<P: Puzzle> Modelled<P> {
    pub const NEW: Self = Modelled(PhantomData);

    fn read(input: &[u8]) -> Checked<P> {
        P::read(&encoding::text(input.into()))
    }

    fn if_valid(puzzle: P, listing: &str) -> Option<String> {
        puzzle.check(listing).is_ok().then(|| puzzle.write(listing))
    }
}

impl<P: Puzzle> Model for Modelled<P> {
    fn listings(&self) -> &'static [&'static str] {
        P::LISTINGS
    }

    fn restate(&self, listing: &str, input: &[u8]) -> Checked<String> {
        Ok(Self::read(input)?.write(listing))
    }

    fn validate(&self, listing: &str, input: &[u8]) -> Checked<()> {
        let puzzle = Self::read(input)?;
        puzzle.check(listing)?;
        require(
            puzzle.write(listing).as_bytes() == input,
            "it is not laid out exactly as the judge does it",
        )
    }

    fn arguments(&self, input: &[u8]) -> Checked<String> {
        Ok(Self::read(input)?.arguments())
    }

    fn answer(&self, input: &[u8]) -> Checked<String> {
        Ok(Self::read(input)?.answer())
    }

    fn shapes(&self) -> Vec<&'static str> {
        P::GENERATORS.iter().map(|generator| generator.0).collect()
    }

    fn generate(&self, listing: &str, recipe: Recipe) -> Option<String> {
        const TRIES: usize = 8;
        let mut dice = Dice { random: Random::new(recipe.seed), size: recipe.size };
        let drawn = (0..TRIES).filter_map(|_| P::GENERATORS[recipe.shape].1(&mut dice));
        let mut turned =
            drawn.map(|puzzle| if recipe.twin % 2 == 1 { puzzle.twin() } else { puzzle });
        turned.find_map(|puzzle| Self::if_valid(puzzle.fitted(listing), listing))
    }

    fn tiniest(&self, listing: &str) -> Vec<String> {
        P::tiniest().into_iter().filter_map(|puzzle| Self::if_valid(puzzle, listing)).collect()
    }

    fn smaller<'a>(&self, listing: &'a str, input: &[u8]) -> Box<dyn Iterator<Item = String> + 'a> {
        let smaller = Self::read(input).into_iter().flat_map(P::smaller);
        Box::new(smaller.filter_map(move |puzzle| Self::if_valid(puzzle, listing)))
    }

    fn example(&self) -> &'static str {
        P::EXAMPLE
    }

    fn explain(&self, input: &[u8], shows_all: bool) -> Checked<Box<dyn Explanation>> {
        let puzzle = Self::read(input)?;
        match if shows_all { puzzle.told_bytes() } else { 0 } {
            0..=MOST_TOLD => puzzle.explain(),
            bytes => Err(format!(
                "--all would print about {} MB, and the limit is {}; leave it out, or use a smaller input",
                bytes >> 20,
                MOST_TOLD >> 20
            )),
        }
    }

    fn target(&self) -> f64 {
        P::TARGET
    }

    fn growth(&self) -> Vec<Growth> {
        P::growth()
    }
}

pub fn require(holds: bool, complaint: &str) -> Checked<()> {
    holds.then_some(()).ok_or_else(|| complaint.into())
}

pub fn within<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: T,
    bounds: RangeInclusive<T>,
) -> Checked<T> {
    if bounds.contains(&value) {
        Ok(value)
    } else {
        Err(format!("{name} is {value}, outside {} to {}", bounds.start(), bounds.end()))
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c <= ' ').filter(|word| !word.is_empty())
}

/// The next word, as a number within `bounds`.
pub fn number<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    name: &str,
    bounds: RangeInclusive<i64>,
) -> Checked<i64> {
    let word = words.next().ok_or_else(|| format!("{name} is missing"))?;
    within(name, word.parse().map_err(|_| format!("{name} is not a number"))?, bounds)
}
