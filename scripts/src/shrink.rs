//! Makes a failing input smaller, step by step, while it stays valid and fails in the same way.

use crate::problems::Problem;
use crate::random::hash;
use crate::solution::Trial;
use crate::term::Progress;
use crate::verdict::Judged;
use crate::{parallel, Result};
use std::collections::HashSet;
use std::ops::Range;

/// Bounds on the work, in runs and not in seconds, so that a seed always gives the same result.
const MOST_TRIES: usize = 30_000;
/// Each step that keeps a TLE or MLE takes as long as reaching the limit.
const MOST_COSTLY_STEPS: usize = 12;
const BATCH: usize = 32;

pub struct Failure {
    pub input: String,
    pub expected: String,
    pub judged: Judged,
}

/// Judges `input` against the reference.
pub fn try_input(problem: &dyn Problem, trial: &Trial, input: &str) -> Result<Option<Failure>> {
    let expected = problem.answer(input)?;
    let judged = trial.run(input, &expected)?;
    Ok((!judged.passed()).then(|| Failure { input: input.into(), expected, judged }))
}

/// Returns the smallest failure found, and whether nothing more can go from it.
pub fn shrink(problem: &dyn Problem, trial: &Trial, mut best: Failure) -> Result<(Failure, bool)> {
    let progress = Progress::new();
    let (mut tried, mut costly_steps) = (HashSet::new(), 0);
    // After a step, go on from the same place in the list; end with a pass over all of it.
    let mut resume = 0;
    while tried.len() < MOST_TRIES && costly_steps < MOST_COSTLY_STEPS {
        let current = best.input.clone();
        let mut candidates = problem.smaller(&trial.judge, &current).enumerate().skip(resume);
        let step = loop {
            progress.show(&format!("shrinking: {} bytes, {} tried", current.len(), tried.len()));
            let mut in_batch = HashSet::new();
            let mut is_new =
                |input: &String| !tried.contains(&hash(input)) && in_batch.insert(hash(input));
            let batch: Vec<_> =
                candidates.by_ref().filter(|(_, input)| is_new(input)).take(BATCH).collect();
            let found = parallel::find(batch.len(), |index| {
                let input = &batch[index].1;
                if problem.validate(&trial.judge, input)?.is_err() {
                    return Ok(None);
                }
                Ok(try_input(problem, trial, input)?
                    .filter(|failure| failure.judged.verdict == best.judged.verdict))
            })?;
            let done = found.as_ref().map_or(batch.len(), |(index, _)| index + 1);
            tried.extend(batch[..done].iter().map(|(_, input)| hash(input)));
            if found.is_some() || batch.is_empty() || tried.len() >= MOST_TRIES {
                break found.map(|(index, failure)| (batch[index].0, failure));
            }
        };
        match step {
            Some((place, failure)) => {
                costly_steps += usize::from(failure.judged.is_costly());
                (resume, best) = (place, failure);
            }
            None if resume == 0 => return Ok((best, tried.len() < MOST_TRIES)),
            None => resume = 0,
        }
    }
    Ok((best, false))
}

/// Stretches of `0..length` to try cutting: long ones first, then each single place.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = (0..usize::BITS - length.leading_zeros()).rev().map(|power| 1 << power);
    widths.flat_map(move |width: usize| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}
