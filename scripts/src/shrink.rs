//! Makes a failing input smaller, step by step, while it stays valid and fails in the same way.

use crate::problems::Problem;
use crate::random::hash;
use crate::solution::Trial;
use crate::term::Progress;
use crate::verdict::{Judged, Verdict};
use crate::{parallel, Result};
use std::collections::HashSet;
use std::ops::Range;

/// Work is bounded in runs and not in seconds, so that a seed always gives the same result.
const MOST_TRIES: usize = 30_000;
/// Near a TLE each try takes about as long as the time limit. They get about this many seconds.
const PATIENCE: f64 = 10.0;
const MOST_SLOW_TRIES: usize = 40;

pub struct Attempt {
    pub input: String,
    pub expected: String,
    pub judged: Judged,
}

/// Judges `input` against the reference.
pub fn try_input(problem: &dyn Problem, trial: &Trial, input: &str) -> Result<Attempt> {
    let expected = problem.answer(input)?;
    Ok(Attempt { judged: trial.run(input, &expected)?, input: input.into(), expected })
}

/// Returns the smallest failure found, and whether nothing more can go from it.
pub fn shrink(problem: &dyn Problem, trial: &Trial, mut best: Attempt) -> Result<(Attempt, bool)> {
    let (verdict, limit) = (best.judged.verdict, trial.judge.limits.time);
    let is_costly = best.judged.is_costly();
    let most_slow = match verdict {
        Verdict::TimeLimit => ((PATIENCE / limit.as_secs_f64()) as usize).clamp(4, MOST_SLOW_TRIES),
        _ => MOST_SLOW_TRIES,
    };
    let attempt = |input: &str| match problem.validate(&trial.judge, input)? {
        Ok(()) => try_input(problem, trial, input).map(Some),
        Err(_) => Ok(None),
    };
    let still_fails =
        |attempt: &Option<Attempt>| attempt.as_ref().is_some_and(|it| it.judged.verdict == verdict);
    let is_slow = |it: &&Attempt| {
        is_costly && (it.judged.is_costly() || it.judged.outcome.usage.processor > limit / 4)
    };

    let (progress, mut tried, mut slow) = (Progress::new(), HashSet::new(), 0);
    // After a step, go on from the same place in the list; end with a pass over all of it.
    let mut resume = 0;
    loop {
        let current = best.input.clone();
        let mut candidates = problem.smaller(&trial.judge, &current).enumerate().skip(resume);
        loop {
            progress.show(&format!("shrinking: {} bytes, {} tried", current.len(), tried.len()));
            let untried = candidates.by_ref().filter(|(_, input)| !tried.contains(&hash(input)));
            let batch: Vec<_> = untried.take(if is_costly { 2 } else { 32 }).collect();
            if batch.is_empty() && resume == 0 {
                return Ok((best, true));
            } else if batch.is_empty() {
                resume = 0;
                break;
            } else if tried.len() >= MOST_TRIES || slow >= most_slow {
                return Ok((best, false));
            }
            let mut attempts =
                parallel::map_until(batch.len(), |index| attempt(&batch[index].1), still_fails)?;
            tried.extend(batch[..attempts.len()].iter().map(|(_, input)| hash(input)));
            slow += attempts.iter().flatten().filter(is_slow).count();
            if let Some(step) = attempts.pop().filter(still_fails).flatten() {
                (resume, best) = (batch[attempts.len()].0, step);
                break;
            }
        }
    }
}

/// Stretches of `0..length` to try cutting: long ones first, then each single place.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = (0..usize::BITS - length.leading_zeros()).rev().map(|power| 1 << power);
    widths.flat_map(move |width: usize| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}
