//! What a verify comes to: its rows, its notes, and its first failures explained.

use super::{Record, Session};
use crate::judging::advice::advice;
use crate::judging::shrink::shrink;
use crate::judging::{Failure, Verdict};
use crate::languages::AppliedLimits;
use crate::process::Usage;
use crate::support::term::{counted, megabytes, milliseconds};
use crate::support::Result;
use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(5);
/// A failing input is shrunk if it is longer than this.
const READABLE: usize = 300;

/// One line of the report.
#[derive(Clone, Copy)]
pub struct Row {
    pub kind: &'static str,
    pub passed: usize,
    pub run: usize,
    pub verdict: Verdict,
    /// The most of any fresh process.
    pub usage: Option<Usage>,
}

pub struct Finding {
    pub case: String,
    pub failure: Failure,
    pub shrunk: Option<Failure>,
    pub advice: Vec<String>,
}

pub struct Verification {
    pub terms: AppliedLimits,
    pub rows: Vec<Row>,
    pub notes: Vec<String>,
    /// Failures that are no case's verdict.
    pub faults: Vec<String>,
    pub compile_error: Option<String>,
    /// The first failure, after a wrong answer that it would have hidden.
    pub findings: Vec<Finding>,
    pub also_failing: Vec<(String, Verdict)>,
}

impl Session<'_> {
    pub(super) fn sum_up(&mut self, verification: &mut Verification) {
        // Two threads may have met one input at once. It counts for the earlier case.
        let mut seen = HashSet::new();
        self.records.retain(|_, record| !matches!(record, Record::Ran { input: input @ 1.., .. } if !seen.insert(*input)));
        let (mut outside, mut unchecked, mut has_any_stderr) = (Vec::new(), 0, false);
        for (&index, record) in &self.records {
            let case = &self.cases[index];
            match record {
                Record::Outside(why) => outside.push(format!("{} ({why})", case.name)),
                Record::Invalid(why) => {
                    verification.faults.push(format!("the case {} is not valid: {why}", case.name))
                }
                Record::Absent => {}
                &Record::Ran { verdict, usage, is_checked, has_stderr, .. } => {
                    add_to_row(&mut verification.rows, case.group.name(), verdict, usage);
                    verification
                        .also_failing
                        .extend(record.is_failure().then(|| (case.name.clone(), verdict)));
                    unchecked += usize::from(!is_checked && !record.is_failure());
                    has_any_stderr |= has_stderr && !record.is_failure();
                }
            }
        }
        let (inputs, notes) = (self.trial.inputs, &mut verification.notes);
        if !outside.is_empty() {
            notes.push(format!(
                "not valid on {}, so left out: {}",
                inputs.listing.name,
                outside.join("; ")
            ));
        }
        if unchecked > 0 {
            let why = if inputs.has_reference() {
                "the reference is too slow for them"
            } else {
                "there is no reference; save one as judge/reference.*"
            };
            notes.push(format!("the answers of {} went unchecked, and only a crash or a limit could fail them: {why}", counted(unchecked, "case")));
        }
        if has_any_stderr {
            notes.push("it writes to stderr. That fails no solution, but it takes time".into());
        }
        notes.extend(self.trial.notes.iter().cloned());
        if verification.also_failing.is_empty() {
            notes.extend(
                verification
                    .rows
                    .iter()
                    .filter_map(|row| row.usage)
                    .reduce(most)
                    .and_then(|usage| near_limit(usage, &self.trial.terms)),
            );
            notes.extend(self.dull_generators());
            if verification.faults.is_empty() && verification.rows.is_empty() {
                verification.faults.push("no case is valid".into());
            } else if self.records.len() > 1
                && !inputs.shapes.is_empty()
                && verification.rows.iter().all(|row| row.kind != "generated")
            {
                verification.faults.push("the validator refused every generated input".into());
            }
        }
    }

    /// Notes on generators that gave the same input whatever their seed.
    fn dull_generators(&self) -> Vec<String> {
        let (inputs, mut counts) = (self.trial.inputs, BTreeMap::<usize, [usize; 2]>::new());
        for (&index, record) in &self.records {
            if let Some(shape) = self.cases[index].generator(inputs) {
                counts.entry(shape).or_default()[usize::from(matches!(record, Record::Absent))] +=
                    1;
            }
        }
        let dull =
            counts.into_iter().filter(|(_, [distinct, repeats])| *distinct <= 1 && *repeats >= 10);
        dull.map(|(shape, [distinct, _])| {
            format!(
                "warning: `{}` has only {}; does its generator use its seed?",
                inputs.shapes[shape].0,
                counted(distinct, "distinct input")
            )
        })
        .collect()
    }

    pub(super) fn explain(self, verification: &mut Verification, may_shrink: bool) -> Result<()> {
        let (trial, has_passed_any) =
            (self.trial, verification.rows.iter().any(|row| row.passed > 0));
        let firsts = self.firsts.into_inner().unwrap().into_iter().flatten();
        for (index, failure) in firsts.filter(|(index, _)| self.records.contains_key(index)) {
            let can_judge = trial.inputs.has_reference()
                || trial.is_interactive()
                || failure.judged.verdict != Verdict::WrongAnswer;
            let is_worth_it =
                may_shrink && failure.input.len() > READABLE && verification.findings.is_empty();
            let deadline = Instant::now() + SHRINK_TIME;
            let shrunk = if is_worth_it && can_judge && trial.inputs.can_shrink() {
                shrink(trial, &failure, Some(deadline), self.watcher)?.0
            } else {
                None
            };
            let (case, advice) = (
                self.cases[index].name.clone(),
                advice(trial, shrunk.as_ref().unwrap_or(&failure), has_passed_any),
            );
            verification.also_failing.retain(|other| other.0 != case);
            verification.findings.push(Finding { case, failure, shrunk, advice });
        }
        Ok(())
    }
}

fn most(a: Usage, b: Usage) -> Usage {
    Usage {
        cpu_time: a.cpu_time.max(b.cpu_time),
        wall_time: a.wall_time.max(b.wall_time),
        memory: a.memory.max(b.memory),
    }
}

impl Row {
    /// The two as one, with the first failing verdict.
    pub fn joined(self, other: Row) -> Row {
        Row {
            kind: if self.kind == other.kind { self.kind } else { "cases" },
            passed: self.passed + other.passed,
            run: self.run + other.run,
            verdict: if self.verdict == Verdict::Accepted { other.verdict } else { self.verdict },
            usage: self.usage.into_iter().chain(other.usage).reduce(most),
        }
    }
}

fn add_to_row(rows: &mut Vec<Row>, kind: &'static str, verdict: Verdict, usage: Option<Usage>) {
    let one =
        Row { kind, passed: usize::from(verdict == Verdict::Accepted), run: 1, verdict, usage };
    match rows.iter_mut().find(|row| row.kind == kind) {
        Some(row) => *row = row.joined(one),
        None => rows.push(one),
    }
}

/// A note for a solution that passed, but might not on the site.
fn near_limit(usage: Usage, terms: &AppliedLimits) -> Option<String> {
    let (limits, unsure) = (terms.believed, "that the site is believed to allow; no source confirms that limit, so it fails nothing here");
    let share = usage.cpu_time.as_secs_f64() / limits.time.as_secs_f64();
    if usage.memory > limits.memory {
        Some(format!(
            "it used {}, over the {} MB {unsure}",
            megabytes(usage.memory),
            limits.memory >> 20
        ))
    } else if share > 1.0 {
        Some(format!(
            "it took {}, over the {} s {unsure}",
            milliseconds(usage.cpu_time),
            limits.time.as_secs_f64()
        ))
    } else {
        (share > 0.8).then(|| format!("it took {:.0}% of the time limit; that is near, and this machine is not the site's", share * 100.0))
    }
}
