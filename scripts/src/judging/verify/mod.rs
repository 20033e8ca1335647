//! Runs a solution on a problem's cases, and sums up what happened.

mod plan;
mod summary;

pub use summary::{Finding, Row, Verification};

use super::{Failure, Inputs, Pace, Trial, Verdict, Watcher};
use crate::problem::{CaseFiles, Role};
use crate::process::Usage;
use crate::support::random::hash;
use crate::support::suggest::unknown;
use crate::support::{files, parallel, Error, Result};
use plan::{Case, Group, Loaded};
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The time for the extra cases, or for a look at the small cases after a TLE.
const SPARE_TIME: Duration = Duration::from_secs(2);
/// The first cases always get a process of their own: a program that cannot start shows it there.
const FIRST_FRESH: usize = 2;

#[derive(Clone)]
pub enum Selection {
    /// With whether to go on to the extra cases, and past a failure.
    Every {
        has_extra: bool,
        goes_on: bool,
    },
    Case(String),
    Input(String),
}

/// What is kept of one case.
enum Record {
    Ran {
        verdict: Verdict,
        usage: Option<Usage>,
        is_checked: bool,
        has_stderr: bool,
        is_costly: bool,
        input: u64,
    },
    Outside(String),
    Invalid(String),
    Absent,
}

impl Record {
    fn is_failure(&self) -> bool {
        matches!(self, Record::Ran { verdict, .. } if *verdict != Verdict::Accepted)
    }

    fn is_costly(&self) -> bool {
        matches!(self, Record::Ran { is_costly: true, .. })
    }
}

struct Session<'a> {
    trial: &'a Trial<'a>,
    watcher: Watcher<'a>,
    cases: Vec<Case>,
    /// By the index of the case.
    records: BTreeMap<usize, Record>,
    /// The first case that gave each generated input, by the input's hash.
    seen: Mutex<HashMap<u64, usize>>,
    /// The first failure that ran into a limit, and the first that did not.
    firsts: Mutex<[Option<(usize, Failure)>; 2]>,
}

pub fn verify(inputs: &Inputs, selection: &Selection, watcher: Watcher) -> Result<Verification> {
    let (rows, notes, faults, findings, also_failing) = Default::default();
    let mut verification = Verification {
        terms: Trial::terms(inputs)?,
        rows,
        notes,
        faults,
        compile_error: None,
        findings,
        also_failing,
    };
    let cases = select(inputs, selection, &mut verification)?;
    let trial = match Trial::prepare(inputs) {
        Err(Error::Compile(message)) => {
            return Ok(Verification { compile_error: Some(message), ..verification })
        }
        trial => trial?,
    };
    let mut session = Session {
        trial: &trial,
        watcher,
        cases,
        records: BTreeMap::new(),
        seen: Mutex::default(),
        firsts: Mutex::default(),
    };
    let (has_extra, goes_on) = if let Selection::Every { has_extra, goes_on } = *selection {
        (has_extra, goes_on)
    } else {
        (false, false)
    };
    let planned = session.cases.len();
    session.run((0..planned).collect(), None, |record| !goes_on && record.is_failure())?;
    let left = planned - session.records.len();
    if has_extra {
        session.cases.extend(plan::extra_cases(inputs));
    }
    match session.records.values().find(|record| record.is_failure()) {
        None => session.run_extra(planned)?,
        Some(record) if record.is_costly() && !goes_on => session.look_behind_limit()?,
        Some(_) => {}
    }
    if let (Selection::Case(name), None | Some(Record::Outside(_) | Record::Absent)) =
        (selection, session.records.get(&0))
    {
        return Err(Error::Usage(format!("{} has no case like {name}", inputs.listing.name)));
    }
    verification.terms = trial.terms;
    session.sum_up(&mut verification);
    session.explain(&mut verification, !matches!(selection, Selection::Input(_)))?;
    if left > 0 {
        verification.notes.push("stopped at the first failure; --all runs every case".into());
    }
    Ok(verification)
}

/// The cases to run. What is amiss in the problem's folder goes into `verification`.
fn select(
    inputs: &Inputs,
    selection: &Selection,
    verification: &mut Verification,
) -> Result<Vec<Case>> {
    if let Selection::Input(file) = selection {
        return Ok(vec![Case::given(inputs, file)?]);
    }
    let (problem, parts) = (inputs.problem, &inputs.helpers.parts);
    let committed = problem.cases()?;
    let is_interactive = inputs.helpers.one(Role::Interactor)?.is_some();
    let (whole, halves): (Vec<CaseFiles>, _) =
        committed.found.into_iter().partition(|case| case.answer.is_some() || is_interactive);
    let mut cases = plan::cases(inputs, &whole);
    if let Selection::Case(wanted) = selection {
        cases.extend(plan::extra_cases(inputs));
        let by_file = whole
            .iter()
            .find(|case| case.input.path.ends_with(wanted))
            .map(|case| case.name.as_str());
        let wanted = by_file.unwrap_or(wanted.trim_end_matches(".in"));
        let found = cases.iter().find(|case| case.name == wanted).cloned();
        return found
            .map(|case| vec![case])
            .ok_or_else(|| unknown("case", wanted, cases.iter().map(|case| case.name.as_str())));
    }
    let lone = halves.iter().map(|case| judge_problem::CaseFault::NoAnswer {
        input: case.input.name.clone(),
        case: case.name.clone(),
    });
    verification.faults.extend(
        lone.chain(committed.faults)
            .map(|fault| format!("cases/{}", crate::cli::messages::problem::case_fault(&fault))),
    );
    let has_own_inputs = inputs.format.is_some()
        || !parts.inputs.is_empty()
        || [Role::Generator, Role::Singlegen].iter().any(|&role| parts.all(role).first().is_some());
    if whole.is_empty() && verification.faults.is_empty() {
        let list = if has_own_inputs { &mut verification.notes } else { &mut verification.faults };
        list.push(format!(
            "no cases in {0}/cases/; add a sample with `cargo judge case {0}`",
            problem.name
        ));
    }
    let unused: Vec<_> =
        committed.unused.iter().map(|file| format!("cases/{file}")).chain(parts.unused()).collect();
    if !unused.is_empty() {
        verification.notes.push(format!("not used: {}", unused.join(", ")));
    }
    Ok(cases)
}

impl Session<'_> {
    fn run_one(&self, index: usize, hurry: Option<Duration>) -> Result<Record> {
        let case = &self.cases[index];
        (self.watcher)(&format!(
            "{}: {} case {}",
            self.trial.inputs.problem.name,
            case.group.name(),
            index + 1
        ));
        let is_new = |input: &[u8]| {
            let mut seen = self.seen.lock().unwrap();
            let first = seen.entry(hash(input)).or_insert(index);
            *first = index.min(*first);
            *first == index
        };
        let named = |error: Error| {
            if let Error::Usage(why) = error {
                Error::Usage(format!("{}: {why}", case.name))
            } else {
                error
            }
        };
        let (input, expected) = match case.load(self.trial, is_new).map_err(named)? {
            Loaded::Ready { input, expected } => (input, expected),
            Loaded::Outside(why) => return Ok(Record::Outside(why)),
            Loaded::Invalid(why) => return Ok(Record::Invalid(why)),
            Loaded::Absent => return Ok(Record::Absent),
        };
        let pace = Pace { may_be_warm: case.may_be_warm && index >= FIRST_FRESH, hurry };
        let judged = self.trial.run(&input, expected.as_deref(), pace).map_err(named)?;
        let record = Record::Ran {
            verdict: judged.verdict,
            usage: judged.is_fresh.then_some(judged.outcome.usage),
            is_checked: expected.is_some() || self.trial.is_interactive(),
            has_stderr: !judged.outcome.stderr.is_empty(),
            is_costly: judged.is_costly(),
            input: if case.group == Group::Generated { hash(&input) } else { 0 },
        };
        if !(judged.passed() || hurry.is_some() && judged.is_costly()) {
            let first = &mut self.firsts.lock().unwrap()[usize::from(judged.is_costly())];
            if first.as_ref().is_none_or(|first| index < first.0) {
                *first = Some((index, Failure { input, expected, judged }));
            }
        }
        Ok(record)
    }

    /// Runs these cases, up to the first whose record `is_last` accepts. Returns how many ran.
    fn run(
        &mut self,
        indices: Vec<usize>,
        hurry: Option<Duration>,
        is_last: impl Fn(&Record) -> bool + Sync,
    ) -> Result<usize> {
        let records =
            parallel::map_until(indices.len(), |at| self.run_one(indices[at], hurry), is_last)?;
        let count = records.len();
        // Under a lowered limit, running out of time means nothing.
        self.records.extend(
            indices
                .into_iter()
                .zip(records)
                .filter(|(_, record)| hurry.is_none() || !record.is_costly()),
        );
        Ok(count)
    }

    /// As many as fit in the time. That count is kept, so the same program meets the same cases again.
    fn run_extra(&mut self, from: usize) -> Result<()> {
        let inputs = self.trial.inputs;
        let identity = format!(
            "{:?}",
            (
                &self.trial.built.program.words,
                &inputs.problem.folder,
                &inputs.listing.name,
                inputs.shapes.len(),
                inputs.helpers.setup.is_fresh
            )
        );
        let memo =
            inputs.helpers.context.workspace.cache.join(format!("counts/{:016x}", hash(identity)));
        let known: Option<usize> = files::read_text(&memo).ok().and_then(|text| text.parse().ok());
        let deadline = Instant::now() + SPARE_TIME * if known.is_some() { 10 } else { 1 };
        let indices = (from..self.cases.len()).take(known.unwrap_or(usize::MAX)).collect();
        let count =
            self.run(indices, None, |record| record.is_failure() || Instant::now() > deadline)?;
        if count > 0 && known.is_none() && !self.records.values().any(Record::is_failure) {
            // Another verify may just have written it.
            let _ = files::create(&memo, count.to_string());
        }
        Ok(())
    }

    /// After a TLE or an MLE, tries the small cases that are left, in a hurry, for a wrong answer.
    fn look_behind_limit(&mut self) -> Result<()> {
        const MOST_SLOW: usize = 6;
        let times = self.records.values().filter_map(|record| match record {
            Record::Ran { verdict: Verdict::Accepted, usage, .. } => {
                usage.map(|usage| usage.cpu_time)
            }
            _ => None,
        });
        let hurry = (times.min().unwrap_or(Duration::from_millis(100)) * 3
            + Duration::from_millis(150))
        .min(self.trial.terms.enforced.time);
        let indices = (0..self.cases.len())
            .filter(|index| self.cases[*index].is_small && !self.records.contains_key(index))
            .collect();
        let (slow, deadline) = (AtomicUsize::new(0), Instant::now() + SPARE_TIME);
        let is_last = |record: &Record| match record.is_costly() {
            true => slow.fetch_add(1, Relaxed) >= MOST_SLOW,
            false => record.is_failure() || Instant::now() > deadline,
        };
        self.run(indices, Some(hurry), is_last).map(drop)
    }
}
