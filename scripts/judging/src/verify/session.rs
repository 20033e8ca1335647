//! Runs cases on all cores, and keeps a record of each.

use super::cases::{Case, Group, Loaded};
use super::extra_count::ExtraCount;
use crate::error::{Error, Invalid, Result};
use crate::progress::{Progress, Watcher};
use crate::submission::{Failure, RunMode, Submission};
use crate::verdict::{Judgement, Verdict};
use judge_format::HashTable;
use judge_process::Usage;
use judge_support::parallel;
use judge_support::random::hash;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The time for a look at the small cases after a TLE.
const SPARE_TIME: Duration = Duration::from_secs(2);
/// A known number of extra cases gets this much longer, so that they all run on a busy machine.
const GRACE_FOR_KNOWN_COUNT: Duration = Duration::from_secs(18);
/// The first cases always get a fresh process, so that a program that cannot start shows it at
/// once.
const FIRST_FRESH: usize = 2;

/// What is kept of one case. Its input and output are not, since there may be gigabytes of those.
pub enum Record {
    Ran(CaseRun),
    /// The case is a committed one that is not valid.
    Invalid(Invalid),
    /// Its recipe has given no input, or the same one as an earlier recipe.
    NoNewInput,
    /// Its keys collide in a hash table, and that has not failed the solution. Such a case is only
    /// timed, so it is not counted. It has the table if the solution was too slow.
    Timed(Option<HashTable>),
}

pub struct CaseRun {
    pub verdict: Verdict,
    /// This is known only for a fresh process.
    pub usage: Option<Usage>,
    /// Whether anything has checked the answer.
    pub is_checked: bool,
    pub has_stderr: bool,
    pub has_hit_limit: bool,
    /// This is kept only for a generated input.
    pub input_hash: Option<u64>,
}

impl Record {
    /// The run, if it has failed.
    pub fn failure(&self) -> Option<&CaseRun> {
        match self {
            Record::Ran(run) if run.verdict != Verdict::Accepted => Some(run),
            _ => None,
        }
    }

    fn has_hit_limit(&self) -> bool {
        self.failure().is_some_and(|run| run.has_hit_limit)
    }
}

/// The failures that are kept whole, each with the index of its case.
#[derive(Default)]
pub struct FirstFailures {
    pub within_limits: Option<(usize, Failure)>,
    pub at_limit: Option<(usize, Failure)>,
}

impl FirstFailures {
    fn offer(&mut self, index: usize, failure: Failure) {
        let is_at_limit = failure.judgement.has_hit_limit();
        let first = if is_at_limit { &mut self.at_limit } else { &mut self.within_limits };
        if first.as_ref().is_none_or(|(kept_index, _)| index < *kept_index) {
            *first = Some((index, failure));
        }
    }
}

pub struct Session<'a> {
    pub submission: &'a Submission<'a>,
    pub watcher: Watcher<'a>,
    pub cases: Vec<Case>,
    /// There is one for each case, which is `None` until the case has had its turn.
    pub records: Vec<Option<Record>>,
    pub first_failures: Mutex<FirstFailures>,
    /// The index of the first case that has given each generated input, by the input's hash.
    first_with_input: Mutex<HashMap<u64, usize>>,
}

impl<'a> Session<'a> {
    pub fn new(submission: &'a Submission, cases: Vec<Case>, watcher: Watcher<'a>) -> Session<'a> {
        let mut session = Session {
            submission,
            watcher,
            cases: Vec::new(),
            records: Vec::new(),
            first_failures: Mutex::default(),
            first_with_input: Mutex::default(),
        };
        session.add_cases(cases);
        session
    }

    pub fn add_cases(&mut self, cases: Vec<Case>) {
        self.cases.extend(cases);
        self.records.resize_with(self.cases.len(), || None);
    }

    /// Each case that has had its turn, with its record.
    pub fn recorded(&self) -> Vec<(&Case, &Record)> {
        let pairs = self.cases.iter().zip(&self.records);
        pairs.filter_map(|(case, record)| Some((case, record.as_ref()?))).collect()
    }

    pub fn first_failure(&self) -> Option<&CaseRun> {
        self.records.iter().flatten().find_map(Record::failure)
    }

    /// Whether no case has had an input that this listing could give.
    pub fn has_found_no_input(&self) -> bool {
        self.records.iter().flatten().all(|record| match record {
            Record::Ran(_) | Record::Timed(_) => false,
            Record::Invalid(why) => why.is_of_this_listing_only(),
            Record::NoNewInput => true,
        })
    }

    /// Runs the cases in order. Returns whether every one has had its turn.
    pub fn run_cases(&mut self, goes_on_after_failure: bool) -> Result<bool> {
        let waiting = self.waiting();
        let is_last = |record: &Record| !goes_on_after_failure && record.failure().is_some();
        Ok(self.run(&waiting, None, &is_last)? == waiting.len())
    }

    /// Runs as many of the waiting cases as fit in the time, or as many as did so before.
    pub fn run_extra_cases(&mut self, mut time: Duration) -> Result<()> {
        let extra_count = ExtraCount::of(self.submission, time);
        let known_count = extra_count.read();
        let mut waiting = self.waiting();
        if let Some(count) = known_count {
            waiting.truncate(count);
            time += GRACE_FOR_KNOWN_COUNT;
        }

        let deadline = Instant::now() + time;
        let is_last = |record: &Record| record.failure().is_some() || Instant::now() > deadline;
        let count = self.run(&waiting, None, &is_last)?;
        if count > 0 && known_count.is_none() && self.first_failure().is_none() {
            extra_count.keep(count);
        }
        Ok(())
    }

    /// A TLE or an MLE must not hide a wrong answer. So this tries the small cases that are left,
    /// under a time limit that is just enough for the solution's quick runs.
    pub fn look_for_hidden_failure(&mut self) -> Result<()> {
        /// After this many more cases have hit a limit, the rest would too.
        const MOST_AT_LIMIT: usize = 6;
        let mut waiting = self.waiting();
        waiting.retain(|&index| self.cases[index].is_small);

        let at_limit = AtomicUsize::new(0);
        let deadline = Instant::now() + SPARE_TIME;
        let is_last = |record: &Record| {
            if record.has_hit_limit() {
                at_limit.fetch_add(1, Relaxed) >= MOST_AT_LIMIT
            } else {
                record.failure().is_some() || Instant::now() > deadline
            }
        };
        self.run(&waiting, Some(self.time_for_quick_run()), &is_last)?;
        Ok(())
    }

    fn time_for_quick_run(&self) -> Duration {
        const IF_NONE_PASSED: Duration = Duration::from_millis(100);
        const MARGIN: Duration = Duration::from_millis(150);
        let accepted_time = |record: &Record| match record {
            Record::Ran(run) if run.verdict == Verdict::Accepted => Some(run.usage?.cpu_time),
            _ => None,
        };
        let quickest = self.records.iter().flatten().filter_map(accepted_time).min();
        let time = 3 * quickest.unwrap_or(IF_NONE_PASSED) + MARGIN;
        time.min(self.submission.limits.enforced.time)
    }

    /// The indices of the cases that have not had their turn.
    fn waiting(&self) -> Vec<usize> {
        (0..self.cases.len()).filter(|&index| self.records[index].is_none()).collect()
    }

    /// Runs these cases, up to the first whose record `is_last` accepts. Returns how many have run.
    fn run(
        &mut self,
        indices: &[usize],
        lowered_time_limit: Option<Duration>,
        is_last: &(dyn Fn(&Record) -> bool + Sync),
    ) -> Result<usize> {
        let run_one = |position: usize| {
            let index = indices[position];
            self.run_case(index, lowered_time_limit).map_err(|error| Error::InCase {
                case: self.cases[index].name.clone(),
                error: Box::new(error),
            })
        };
        let records = parallel::map_until(indices.len(), run_one, is_last)?;
        let count = records.len();
        for (&index, record) in indices.iter().zip(records) {
            // Under a lowered limit, running out of time means nothing.
            let is_meaningless = lowered_time_limit.is_some() && record.has_hit_limit();
            if !is_meaningless {
                self.records[index] = Some(record);
            }
        }
        Ok(count)
    }

    fn run_case(&self, index: usize, lowered_time_limit: Option<Duration>) -> Result<Record> {
        let task = self.submission.task;
        let case = &self.cases[index];
        let group = case.group().name();
        (self.watcher)(Progress::Case { problem: &task.problem.name, group, number: index + 1 });

        let is_new = |input: &[u8]| self.is_first_with_input(index, input);
        let (input, expected) = match case.load(self.submission, &is_new)? {
            Loaded::Ready { input, expected } => (input, expected),
            Loaded::Invalid(why) => return Ok(Record::Invalid(why)),
            Loaded::NoNewInput => return Ok(Record::NoNewInput),
        };
        let may_be_warm = case.may_be_warm && index >= FIRST_FRESH;
        let mode = RunMode { may_be_warm, lowered_time_limit };
        // A case that the user has named gets a verdict, whatever it is.
        let judgement = match case.attacked_table(task).filter(|_| self.cases.len() > 1) {
            Some(table) => match self.time_collisions(&input, table)? {
                ControlFlow::Break(record) => return Ok(record),
                ControlFlow::Continue(judgement) => judgement,
            },
            None => self.submission.judge_case(&input, expected.as_deref(), mode)?,
        };

        let run = CaseRun {
            verdict: judgement.verdict(),
            usage: judgement.is_fresh.then_some(judgement.outcome.usage),
            is_checked: expected.is_some() || task.is_interactive(),
            has_stderr: !judgement.outcome.stderr.is_empty(),
            has_hit_limit: judgement.has_hit_limit(),
            input_hash: (case.group() == Group::Generated).then(|| hash(&input)),
        };
        let is_meaningless = lowered_time_limit.is_some() && run.has_hit_limit;
        if !judgement.is_accepted() && !is_meaningless {
            self.first_failures
                .lock()
                .unwrap()
                .offer(index, Failure { input, expected, judgement });
        }
        Ok(Record::Ran(run))
    }

    /// Runs an input whose keys collide in `table`. It goes on with the judgement if that is a
    /// failure. Being too slow is one only on a site whose tests have such keys.
    fn time_collisions(
        &self,
        input: &[u8],
        table: HashTable,
    ) -> Result<ControlFlow<Record, Judgement>> {
        let is_forgiven = !self.submission.task.listing.site.has_hash_attacks;
        let lowered_time_limit = is_forgiven.then_some(self.submission.limits.believed.time);
        let mode = RunMode { may_be_warm: false, lowered_time_limit };
        let judgement = self.submission.judge(input, None, mode)?;
        Ok(match judgement.verdict() {
            Verdict::Accepted => ControlFlow::Break(Record::Timed(None)),
            Verdict::TimeLimit if is_forgiven => ControlFlow::Break(Record::Timed(Some(table))),
            _ => ControlFlow::Continue(judgement),
        })
    }

    /// Whether no case before the one at `index` is known to have given this input.
    fn is_first_with_input(&self, index: usize, input: &[u8]) -> bool {
        let input_hash = hash(input);
        let mut first_with_input = self.first_with_input.lock().unwrap();
        let first = first_with_input.entry(input_hash).or_insert(index);
        *first = index.min(*first);
        *first == index
    }
}
