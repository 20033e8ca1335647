//! The search for an input that a solution fails on.

use super::advice::advice;
use super::inputs::Maker;
use super::shrink::shrink;
use super::{Failure, Inputs, Pace, Trial, Watcher};
use crate::format::Format;
use crate::models::{Recipe, Size};
use crate::support::random::{hash, Random};
use crate::support::{parallel, Error, Result};
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

pub const DEFAULT_RUNS: usize = 2000;
/// Sizes to draw from. A repeated one comes up more often.
pub(super) const SMALL: [usize; 11] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8];
const LARGE: [Size; 5] =
    [Size::UpTo(10), Size::UpTo(14), Size::UpTo(25), Size::UpTo(70), Size::Full];
/// A format's largest inputs run to megabytes, so only one in this many of them is made.
const RARITY: usize = 5;

pub struct Hunt<'a> {
    pub trial: &'a Trial<'a>,
    pub seed: u64,
    pub runs: usize,
    pub watcher: Watcher<'a>,
}

pub enum Outcome {
    /// With how many different inputs were tried, and how many runs the reference was too slow for.
    Survived { distinct: usize, unchecked: usize },
    /// With the index of the run.
    Failed(usize, Box<Failure>),
}

impl Inputs<'_> {
    /// An input that is about as large as `size`, and so of no shape that aims at being small.
    pub fn sample(&self, random: &mut Random, size: Size) -> Result<Vec<u8>> {
        let is_wanted = |shape: usize| !matches!(self.shapes[shape].1, Maker::Format(shape) if Format::is_sparing(shape));
        Ok(self.draw(random, &[size], is_wanted)?.1)
    }

    /// An input of some wanted shape, at one of `sizes`.
    fn draw(
        &self,
        random: &mut Random,
        sizes: &[Size],
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<(Recipe, Vec<u8>)> {
        const MOST_DRAWS: usize = 200;
        // Not every shape exists at every size, but some shape does.
        for _ in 0..MOST_DRAWS {
            let size = random.pick(sizes);
            let mut recipe = Recipe {
                shape: random.below(self.shapes.len()),
                size,
                twin: random.below(2),
                seed: random.bits(),
            };
            if size == Size::Full
                && sizes.len() > 1
                && self.is_hurried(recipe)
                && random.below(RARITY) > 0
            {
                recipe.size = Size::UpTo(300);
            }
            if let Some(input) =
                is_wanted(recipe.shape).then(|| self.generate(recipe)).transpose()?.flatten()
            {
                return Ok((recipe, input));
            }
        }
        Err(Error::Usage(format!("the validator refused {MOST_DRAWS} generated inputs in a row; describe more of the rules in input.format")))
    }
}

impl Hunt<'_> {
    /// The input for one run. Most are small, where failures are quick to find and to shrink, and
    /// the first quarter of the default runs are all small.
    fn input(&self, run: usize) -> Result<(Recipe, Vec<u8>)> {
        let mut random = Random::new(Random::new(self.seed).bits().wrapping_add(run as u64));
        let mut sizes = SMALL.map(Size::UpTo).to_vec();
        if run >= self.runs.min(DEFAULT_RUNS) / 4 {
            sizes.extend(LARGE);
        }
        self.trial.inputs.draw(&mut random, &sizes, |_| true)
    }

    fn attempt(&self, recipe: Recipe, input: Vec<u8>, is_first: bool) -> Result<Failure> {
        let expected = self.trial.expected(&input, self.trial.inputs.is_hurried(recipe))?;
        let pace = Pace { may_be_warm: !is_first && recipe.size != Size::Full, hurry: None };
        Ok(Failure { judged: self.trial.run(&input, expected.as_deref(), pace)?, input, expected })
    }

    pub fn search(&self) -> Result<Outcome> {
        let (seen, unchecked) = (Mutex::new(HashSet::new()), AtomicUsize::new(0));
        let found = parallel::find(self.runs, |run| {
            (self.watcher)(&format!("run {} of {}", run + 1, self.runs));
            let (recipe, input) = self.input(run)?;
            seen.lock().unwrap().insert(hash(&input));
            let attempt = self.attempt(recipe, input, run == 0)?;
            unchecked.fetch_add(
                usize::from(attempt.expected.is_none() && !self.trial.is_interactive()),
                Relaxed,
            );
            Ok::<_, Error>((!attempt.judged.passed()).then_some(attempt))
        })?;
        match (found, unchecked.into_inner()) {
            (Some((run, failure)), _) => Ok(Outcome::Failed(run, failure.into())),
            (None, unchecked) if unchecked == self.runs => {
                Err(Error::Usage("the reference was too slow for every input".into()))
            }
            (None, unchecked) => {
                Ok(Outcome::Survived { distinct: seen.into_inner().unwrap().len(), unchecked })
            }
        }
    }

    /// A smaller failure than that of run `run`, why it is no smaller, and advice on it.
    pub fn reduce(
        &self,
        run: usize,
        first: Failure,
    ) -> Result<(Failure, &'static str, Vec<String>)> {
        let (failure, remark) = if !self.trial.inputs.can_shrink() {
            (self.shortest_failure(run, first)?, "it is the shortest generated failure; write input.format, or give a --validator, to shrink further")
        } else {
            let (smaller, is_minimal) = shrink(self.trial, &first, None, self.watcher)?;
            (
                smaller.unwrap_or(first),
                if is_minimal {
                    "nothing more can go"
                } else {
                    "shrinking stopped at its limit of runs"
                },
            )
        };
        let advice = advice(self.trial, &failure, run > 0);
        Ok((failure, remark, advice))
    }

    /// With no validator, only the generator's inputs are known to be valid. Looks among the next
    /// of them for a shorter failure.
    fn shortest_failure(&self, failed_run: usize, first: Failure) -> Result<Failure> {
        let count = (self.runs - failed_run - 1).min(300);
        let inputs = parallel::map(count, |index| {
            (self.watcher)(&format!("looking for a shorter failure: {} of {count}", index + 1));
            Ok::<_, Error>(
                Some(self.input(failed_run + 1 + index)?)
                    .filter(|input| input.1.len() < first.input.len()),
            )
        })?;
        let mut inputs: Vec<_> = inputs.into_iter().flatten().collect();
        inputs.sort_by_key(|input| input.1.len());
        let found = parallel::find(inputs.len(), |index| {
            Ok::<_, Error>(
                Some(self.attempt(inputs[index].0, inputs[index].1.clone(), false)?)
                    .filter(|attempt| !attempt.judged.passed()),
            )
        })?;
        Ok(found.map_or(first, |(_, failure)| failure))
    }
}
