//! Makes a failing input smaller, step by step, while it stays valid and fails in the same way.

use super::verdict::{Judged, Verdict};
use super::{Pace, Trial, Watcher};
use crate::support::random::hash;
use crate::support::{parallel, Result};
use std::collections::HashSet;
use std::time::Instant;

/// Work is bounded in runs and not in seconds, so that a seed always gives the same result.
const MOST_TRIES: usize = 30_000;
/// Near a TLE each try takes about as long as the time limit. They get about this many seconds.
const PATIENCE: f64 = 10.0;
const MOST_SLOW_TRIES: usize = 40;
/// All tries together read at most this much.
const MOST_BYTES: usize = 1 << 30;

/// An input, and how the solution did on it.
pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub judged: Judged,
}

impl Failure {
    pub fn details(&self) -> String {
        self.judged.details(&self.input, self.expected.as_deref())
    }
}

/// What the search needs to know of one try.
struct Try<T> {
    /// Whether it still fails in the same way.
    kept: Option<T>,
    is_slow: bool,
}

struct Budget {
    slow_tries: usize,
    deadline: Option<Instant>,
}

/// Returns a smaller failure if it finds one, and whether nothing more can go from it.
pub fn shrink(
    trial: &Trial,
    first: &Failure,
    deadline: Option<Instant>,
    watcher: Watcher,
) -> Result<(Option<Failure>, bool)> {
    let (verdict, is_costly, limit) =
        (first.judged.verdict, first.judged.is_costly(), trial.terms.enforced.time);
    let slow_tries = match verdict {
        Verdict::TimeLimit => ((PATIENCE / limit.as_secs_f64()) as usize).clamp(4, MOST_SLOW_TRIES),
        _ => MOST_SLOW_TRIES,
    };
    let attempt = |input: &[u8]| {
        if trial.inputs.validate(input)?.is_err() {
            return Ok(Try { kept: None, is_slow: false });
        }
        let expected = trial.expected(input, trial.inputs.format.is_some())?;
        let judged =
            trial.run(input, expected.as_deref(), Pace { may_be_warm: !is_costly, hurry: None })?;
        let is_slow = judged.is_costly() || is_costly && judged.outcome.usage.cpu_time > limit / 4;
        Ok(Try {
            kept: (judged.verdict == verdict).then(|| Failure {
                input: input.into(),
                expected,
                judged,
            }),
            is_slow,
        })
    };
    let budget = Budget { slow_tries, deadline };
    descend(
        first.input.clone(),
        |input| trial.inputs.smaller_than(input),
        attempt,
        (budget, is_costly),
        watcher,
    )
}

/// Takes the first of the `smaller` inputs that `attempt` keeps, again and again.
fn descend<T: Send, Smaller: Iterator<Item = Vec<u8>>>(
    mut current: Vec<u8>,
    smaller: impl Fn(Vec<u8>) -> Smaller,
    attempt: impl Fn(&[u8]) -> Result<Try<T>> + Sync,
    (budget, is_costly): (Budget, bool),
    watcher: Watcher,
) -> Result<(Option<T>, bool)> {
    let (mut best, mut tried, mut slow, mut bytes) = (None, HashSet::new(), 0, 0);
    // After a step, go on from the same place in the list; end with a pass over all of it.
    let mut resume = 0;
    loop {
        let is_heavy = is_costly || current.len() > 10_000;
        let mut candidates = smaller(current.clone()).enumerate().skip(resume);
        loop {
            watcher(&format!("shrinking: {} bytes, {} tried", current.len(), tried.len()));
            let untried = candidates.by_ref().filter(|(_, input)| !tried.contains(&hash(input)));
            let mut batch: Vec<_> = untried.take(if is_heavy { 2 } else { 32 }).collect();
            let is_late = || budget.deadline.is_some_and(|deadline| Instant::now() > deadline);
            if batch.is_empty() && resume == 0 {
                return Ok((best, true));
            } else if batch.is_empty() {
                resume = 0;
                break;
            } else if tried.len() >= MOST_TRIES
                || slow >= budget.slow_tries
                || bytes > MOST_BYTES
                || is_late()
            {
                return Ok((best, false));
            }
            let mut tries = parallel::map_until(
                batch.len(),
                |index| attempt(&batch[index].1),
                |it| it.kept.is_some() || it.is_slow && is_late(),
            )?;
            tried.extend(batch[..tries.len()].iter().map(|(_, input)| hash(input)));
            slow += tries.iter().filter(|it| it.is_slow).count();
            bytes += tries.len() * current.len();
            if let Some(step) = tries.pop().and_then(|last| last.kept) {
                // Listing a large input's candidates is slow, and the early ones are the ones that pay.
                let (place, input) = batch.swap_remove(tries.len());
                (resume, current, best) =
                    (if input.len() > 10_000 { 0 } else { place }, input, Some(step));
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::spans;

    fn run(is_slow: bool) -> (Option<Vec<u8>>, bool) {
        let cuts = |input: Vec<u8>| {
            spans(input.len()).map(move |span| [&input[..span.start], &input[span.end..]].concat())
        };
        let attempt = |input: &[u8]| {
            Ok(Try {
                kept: (input.contains(&b'q') && input.contains(&b'z')).then(|| input.to_vec()),
                is_slow,
            })
        };
        let budget = Budget { slow_tries: 3, deadline: None };
        descend(
            b"the quick brown fox jumps over the lazy dog".into(),
            cuts,
            attempt,
            (budget, is_slow),
            &|_| (),
        )
        .unwrap()
    }

    #[test]
    fn all_that_is_not_needed_goes() {
        assert_eq!(run(false), (Some(b"qz".into()), true));
    }

    #[test]
    fn slow_tries_end_the_search_and_it_says_so() {
        let (smallest, is_minimal) = run(true);
        assert!(!is_minimal && smallest.unwrap().len() > 2);
    }
}
