//! Makes a failing input smaller, step by step, while it stays valid and gets the same verdict.

use crate::error::Result;
use crate::progress::{Progress, Watcher};
use crate::reference::Wait;
use crate::sources::Candidates;
use crate::submission::{Failure, RunMode, Submission};
use crate::verdict::Verdict;
use judge_support::parallel;
use judge_support::random::hash;
use std::collections::HashSet;
use std::time::Instant;

// The work is bounded in tries and not in seconds, so that a seed always gives the same result.
const MOST_TRIES: usize = 30_000;
/// All the tries together read no more than this.
const MOST_BYTES: usize = 1 << 30;
/// Near a limit, each try is slow, and there are only this many.
const FEWEST_SLOW_TRIES: usize = 4;
const MOST_SLOW_TRIES: usize = 40;
/// Within those bounds, the tries near a time limit get about this many seconds.
const SECONDS_FOR_SLOW_TRIES: f64 = 10.0;
/// An input of more bytes than this takes long to list candidates for, and to try.
const LARGE_INPUT: usize = 10_000;

pub struct Shrunk<T> {
    /// The smallest failure that was found, unless that is still the first one.
    pub smallest: Option<T>,
    /// Whether every candidate for a smaller one was tried.
    pub is_minimal: bool,
}

/// Without a `deadline`, the result does not depend on how fast the machine is.
pub fn shrink(
    submission: &Submission,
    first: &Failure,
    deadline: Option<Instant>,
    watcher: Watcher,
) -> Result<Shrunk<Failure>> {
    let inputs = &submission.task.inputs;
    let verdict = first.judgement.verdict();
    let is_near_limit = first.judgement.has_hit_limit();
    let time_limit = submission.limits.enforced.time;
    let wait = Wait::for_input(inputs.shapes.iter().any(|shape| shape.is_extreme));
    let mode = RunMode { may_be_warm: !is_near_limit, lowered_time_limit: None };

    let attempt = |input: &[u8]| {
        if inputs.validate(input)?.is_err() {
            return Ok(Try { failure: None, is_slow: false });
        }
        let (judgement, expected) = submission.judge_by_reference(input, wait, mode)?;
        let took_long = is_near_limit && judgement.outcome.usage.cpu_time > time_limit / 4;
        let is_slow = judgement.has_hit_limit() || took_long;
        let fails_alike = judgement.verdict() == verdict;
        let failure = fails_alike.then(|| Failure { input: input.into(), expected, judgement });
        Ok(Try { failure, is_slow })
    };
    let slow_tries = if verdict == Verdict::TimeLimit {
        let affordable = (SECONDS_FOR_SLOW_TRIES / time_limit.as_secs_f64()) as usize;
        affordable.clamp(FEWEST_SLOW_TRIES, MOST_SLOW_TRIES)
    } else {
        MOST_SLOW_TRIES
    };
    let search = Search {
        candidates: &|input| inputs.smaller(input),
        attempt: &attempt,
        watcher,
        is_near_limit,
        budget: Budget::new(slow_tries, deadline),
    };
    search.run(first.input.clone())
}

/// What has come of one candidate.
struct Try<T> {
    /// This is set if the candidate still fails in the same way.
    failure: Option<T>,
    is_slow: bool,
}

/// What the search has spent, and what it may.
struct Budget {
    /// The hash of each input that has been tried.
    tried: HashSet<u64>,
    bytes_read: usize,
    slow_tries_left: usize,
    deadline: Option<Instant>,
}

impl Budget {
    fn new(slow_tries: usize, deadline: Option<Instant>) -> Budget {
        Budget { tried: HashSet::new(), bytes_read: 0, slow_tries_left: slow_tries, deadline }
    }

    fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn is_spent(&self) -> bool {
        self.tried.len() >= MOST_TRIES
            || self.bytes_read > MOST_BYTES
            || self.slow_tries_left == 0
            || self.is_past_deadline()
    }
}

/// A greedy search: it takes the first candidate that still fails, again and again.
struct Search<'a, T> {
    candidates: &'a (dyn Fn(&[u8]) -> Candidates<'a> + Sync),
    attempt: &'a (dyn Fn(&[u8]) -> Result<Try<T>> + Sync),
    watcher: Watcher<'a>,
    is_near_limit: bool,
    budget: Budget,
}

/// How a pass over one input's candidates has ended.
enum Pass<T> {
    /// The candidate at this position still fails.
    Found {
        position: usize,
        input: Vec<u8>,
        failure: T,
    },
    NoneFails,
    OutOfBudget,
}

impl<T: Send> Search<'_, T> {
    fn run(mut self, mut current: Vec<u8>) -> Result<Shrunk<T>> {
        let mut smallest = None;
        let mut start = 0;
        loop {
            match self.pass(&current, start)? {
                Pass::Found { position, input, failure } => {
                    // The candidates before this one are likely to be of no use again. But on a
                    // large input, the bold ones at the start of the list are the ones that pay.
                    start = if input.len() > LARGE_INPUT { 0 } else { position };
                    current = input;
                    smallest = Some(failure);
                }
                // Only a pass over the whole list shows that nothing more can go.
                Pass::NoneFails if start > 0 => start = 0,
                Pass::NoneFails => return Ok(Shrunk { smallest, is_minimal: true }),
                Pass::OutOfBudget => return Ok(Shrunk { smallest, is_minimal: false }),
            }
        }
    }

    /// Tries the candidates for `current` from position `start` on, a batch at a time.
    fn pass(&mut self, current: &[u8], start: usize) -> Result<Pass<T>> {
        let batch_size = if self.is_near_limit || current.len() > LARGE_INPUT { 2 } else { 32 };
        let mut candidates = (self.candidates)(current).enumerate().skip(start);
        loop {
            let tried = &self.budget.tried;
            (self.watcher)(Progress::Shrinking { bytes: current.len(), tried: tried.len() });
            let untried = candidates.by_ref().filter(|(_, input)| !tried.contains(&hash(input)));
            let batch: Vec<(usize, Vec<u8>)> = untried.take(batch_size).collect();
            if batch.is_empty() {
                return Ok(Pass::NoneFails);
            }
            if self.budget.is_spent() {
                return Ok(Pass::OutOfBudget);
            }

            let tries = self.try_batch(&batch)?;
            for ((position, input), tried) in batch.into_iter().zip(tries) {
                let budget = &mut self.budget;
                budget.tried.insert(hash(&input));
                budget.bytes_read += current.len();
                if tried.is_slow {
                    budget.slow_tries_left = budget.slow_tries_left.saturating_sub(1);
                }
                if let Some(failure) = tried.failure {
                    return Ok(Pass::Found { position, input, failure });
                }
            }
        }
    }

    /// Tries a batch on all cores, up to the first candidate that still fails.
    fn try_batch(&self, batch: &[(usize, Vec<u8>)]) -> Result<Vec<Try<T>>> {
        let attempt = |index: usize| {
            let (_, input) = &batch[index];
            (self.attempt)(input)
        };
        let is_last = |tried: &Try<T>| {
            tried.failure.is_some() || (tried.is_slow && self.budget.is_past_deadline())
        };
        parallel::map_until(batch.len(), attempt, is_last)
    }
}

#[cfg(test)]
mod tests {
    use super::{Budget, Candidates, Search, Shrunk, Try};
    use judge_support::spans;

    const SENTENCE: &[u8] = b"the quick brown fox jumps over the lazy dog";

    fn cuts(input: &[u8]) -> Candidates<'static> {
        let input = input.to_vec();
        Box::new(
            spans(input.len()).map(move |cut| [&input[..cut.start], &input[cut.end..]].concat()),
        )
    }

    /// Shrinks the sentence, where any text with both a `q` and a `z` fails.
    fn shrink_sentence(is_slow: bool) -> Shrunk<Vec<u8>> {
        let attempt = |input: &[u8]| {
            let fails = input.contains(&b'q') && input.contains(&b'z');
            Ok(Try { failure: fails.then(|| input.to_vec()), is_slow })
        };
        let search = Search {
            candidates: &|input| cuts(input),
            attempt: &attempt,
            watcher: &|_| (),
            is_near_limit: is_slow,
            budget: Budget::new(3, None),
        };
        search.run(SENTENCE.into()).unwrap()
    }

    #[test]
    fn all_that_is_not_needed_goes() {
        let shrunk = shrink_sentence(false);
        assert_eq!(shrunk.smallest.unwrap(), b"qz");
        assert!(shrunk.is_minimal);
    }

    #[test]
    fn slow_tries_end_the_search_early_and_it_says_so() {
        let shrunk = shrink_sentence(true);
        assert!(shrunk.smallest.unwrap().len() > 2);
        assert!(!shrunk.is_minimal);
    }
}
