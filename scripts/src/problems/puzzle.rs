//! A typed model of a problem's input, from which the tool's [`Problem`] follows.

use super::{Checked, Explanation, Growth, Judge, Problem, Recipe, Size};
use crate::random::Random;
use crate::{files, Error, Result};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// A generator's name and function. The function may give up.
pub type Generator<P> = (&'static str, fn(&mut Dice) -> Option<P>);

pub trait Puzzle: Sized + Sync + 'static {
    const JUDGES: &'static [Judge];
    const GENERATORS: &'static [Generator<Self>];
    /// See [`Problem::target`].
    const TARGET: f64;

    /// Reads any judge's form, with any spacing, at any size that the solution takes.
    fn read(text: &str) -> Checked<Self>;
    /// Writes the judge's exact form.
    fn write(&self, judge: &Judge) -> String;
    /// Checks the judge's bounds and promises.
    fn check(&self, judge: &Judge) -> Checked<()>;
    fn answer(&self) -> String;
    /// The transposed or mirrored input.
    fn twin(self) -> Self;
    /// Each must be simpler by some measure that cannot fall for ever.
    fn smaller(self) -> impl Iterator<Item = Self>;
    fn explain(self) -> Checked<Box<dyn Explanation>>;
    fn growth() -> Vec<Growth>;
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

pub struct BuiltIn<P>(PhantomData<P>);

impl<P: Puzzle> BuiltIn<P> {
    pub fn boxed() -> Box<dyn Problem> {
        Box::new(BuiltIn::<P>(PhantomData))
    }

    fn read(input: &str) -> Checked<P> {
        P::read(&files::tidy(input))
    }
}

impl<P: Puzzle> Problem for BuiltIn<P> {
    fn judges(&self) -> &[Judge] {
        P::JUDGES
    }

    fn restate(&self, judge: &Judge, input: &str) -> Checked<String> {
        Ok(Self::read(input)?.write(judge))
    }

    fn validate(&self, judge: &Judge, input: &str) -> Result<Checked<()>> {
        Ok(Self::read(input).and_then(|puzzle| {
            puzzle.check(judge)?;
            require(puzzle.write(judge) == input, "it is not laid out exactly as the judge does it")
        }))
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(Self::read(input).map_err(Error::Failed)?.answer())
    }

    fn shapes(&self) -> Vec<&'static str> {
        P::GENERATORS.iter().map(|generator| generator.0).collect()
    }

    fn generate(&self, judge: &Judge, recipe: Recipe) -> Result<Option<String>> {
        const TRIES: usize = 8;
        let mut dice = Dice { random: Random::new(recipe.seed), size: recipe.size };
        let drawn = (0..TRIES).filter_map(|_| P::GENERATORS[recipe.shape].1(&mut dice));
        let mut turned =
            drawn.map(|puzzle| if recipe.twin % 2 == 1 { puzzle.twin() } else { puzzle });
        Ok(turned.find(|puzzle| puzzle.check(judge).is_ok()).map(|puzzle| puzzle.write(judge)))
    }

    fn smaller<'a>(
        &'a self,
        judge: &'a Judge,
        input: &'a str,
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        let smaller = Self::read(input).into_iter().flat_map(P::smaller);
        Box::new(
            smaller.filter(|puzzle| puzzle.check(judge).is_ok()).map(|puzzle| puzzle.write(judge)),
        )
    }

    fn explain(&self, input: &str) -> Checked<Box<dyn Explanation>> {
        Self::read(input)?.explain()
    }

    fn target(&self) -> Option<f64> {
        Some(P::TARGET)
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
