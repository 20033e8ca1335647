//! Whether an answer is right: by comparison, by a checker, or in a dialogue with an interactor.

use super::compare::trimmed;
use super::helper::Helper;
use super::Inputs;
use crate::problem::{Convention, Role, Settings};
use crate::process::{Dialogue, Ending, Limits, Outcome, Program, Run, Runner};
use crate::support::files::{self, Scratch};
use crate::support::term::readable;
use crate::support::{Error, Result};

/// What a checker or an interactor may take.
const LIMITS: Limits = Limits::new(10, 4096);

pub struct Check<'a> {
    runner: &'a Runner,
    settings: &'a Settings,
    by_tokens: bool,
    leniency: judge_compare::Leniency,
    /// Whether answers are JSON values.
    are_values: bool,
    checker: Option<Helper<'a>>,
    pub interactor: Option<Helper<'a>>,
}

/// Why an answer is wrong, if it is.
pub type Objection = Option<String>;

/// The files that one call of a checker or an interactor is given.
struct Sitting {
    scratch: Scratch,
    program: Program,
}

impl<'a> Check<'a> {
    pub fn new(inputs: &Inputs<'a>) -> Result<Check<'a>> {
        let (helpers, settings) = (&inputs.helpers, &inputs.problem.settings);
        Ok(Check {
            runner: &helpers.context.runner,
            settings,
            by_tokens: helpers.setup.by_tokens
                || settings.compare == judge_problem::Compare::Tokens,
            leniency: helpers.setup.leniency.or(settings.leniency),
            are_values: inputs.listing.signature().is_some(),
            checker: helpers.one(Role::Checker)?,
            interactor: helpers.one(Role::Interactor)?,
        })
    }

    pub fn answer(&self, input: &[u8], found: &[u8], expected: &[u8]) -> Result<Objection> {
        let Some(checker) = &self.checker else { return self.compare(found, expected) };
        // Many of testlib's checkers are strict about the blanks that sites take off before calling them.
        let sitting = match self.settings.convention {
            Convention::Testlib => {
                self.seat(checker, input, &trimmed(found), &trimmed(expected))?
            }
            Convention::Kattis => self.seat(checker, input, b"", expected)?,
        };
        let stdin = if self.settings.convention == Convention::Kattis { found } else { b"" };
        let outcome =
            self.runner.run(&Run { limits: LIMITS, ..Run::new(&sitting.program, stdin) })?;
        self.ruling(checker, &sitting, &outcome, input)
    }

    fn compare(&self, found: &[u8], expected: &[u8]) -> Result<Objection> {
        let leniency = self.leniency;
        let mismatch = if self.are_values {
            let value = judge_support::json::parse(expected).map_err(|why| {
                Error::Usage(format!(
                    "an expected answer is not one JSON value: {}",
                    crate::cli::messages::support::json_error(&why)
                ))
            })?;
            judge_compare::by_values(&value, found, leniency)
        } else if self.by_tokens || leniency.has_tolerance() {
            judge_compare::by_tokens(expected, found, leniency)
        } else {
            judge_compare::by_lines(expected, found, leniency.ignores_case)
        };
        Ok(mismatch.as_ref().map(crate::cli::messages::compare::mismatch))
    }

    /// An interactor's `found` is the file that it may leave for a checker.
    fn seat(
        &self,
        helper: &Helper,
        input: &[u8],
        found: &[u8],
        expected: &[u8],
    ) -> Result<Sitting> {
        let scratch = Scratch::new(&self.runner.cache)?;
        let (input, expected) =
            (scratch.write("input", input)?, scratch.write("expected", expected)?);
        let program = match self.settings.convention {
            Convention::Testlib => {
                helper.program()?.with_arguments([input, scratch.write("output", found)?, expected])
            }
            Convention::Kattis => helper
                .program()?
                .with_arguments([input, expected, scratch.path.join("")])
                .with_arguments(&self.settings.checker_flags),
        };
        Ok(Sitting { scratch, program })
    }

    fn ruling(
        &self,
        helper: &Helper,
        sitting: &Sitting,
        outcome: &Outcome,
        input: &[u8],
    ) -> Result<Objection> {
        let filed = files::read(&sitting.scratch.path.join("judgemessage.txt")).unwrap_or_default();
        let said = [&filed, &outcome.stderr, &outcome.answer]
            .into_iter()
            .map(|text| readable(text.trim_ascii()))
            .find(|text| !text.is_empty());
        let said = said.unwrap_or_else(|| {
            format!("it {}", crate::cli::messages::process::ending(outcome.ending))
        });
        // A runtime ends an uncaught error with status 1, which must not pass for a verdict.
        let has_crashed = [
            "Traceback (most recent",
            "Exception in thread",
            "panicked at",
            "\nNode.js v",
            "goroutine ",
        ]
        .iter()
        .any(|sign| said.contains(sign));
        let is_rejection = match (self.settings.convention, outcome.ending) {
            (Convention::Kattis, ending) => ending == Ending::Exit(43),
            (_, Ending::Exit(code)) => code != 3 && (1..126).contains(&code) && !has_crashed,
            _ => false,
        };
        if outcome.ending == self.settings.convention.accepted() {
            Ok(None)
        } else if is_rejection {
            let last: Vec<_> = said
                .lines()
                .rev()
                .take(3)
                .map(|line| line.chars().take(300).collect::<String>())
                .collect();
            Ok(Some(format!(
                "the {} says: {}",
                helper.name,
                last.into_iter().rev().collect::<Vec<_>>().join("\n    ")
            )))
        } else {
            Err(helper.fault(outcome, input))
        }
    }

    /// Runs the solution against the interactor. The objection counts only if the solution did not
    /// fail first, which `has_failed` tells from its outcome.
    pub fn converse(
        &self,
        interactor: &Helper,
        solution: &Run,
        (input, expected): (&[u8], &[u8]),
        has_failed: impl Fn(&Outcome) -> bool,
    ) -> Result<(Dialogue, Objection)> {
        let sitting = self.seat(interactor, input, b"", expected)?;
        let limits = Limits { time: LIMITS.time.max(2 * solution.limits.time), ..LIMITS };
        let dialogue = self.runner.interact(
            solution,
            &Run { limits, ..Run::new(&sitting.program, b"") },
            self.settings.convention.accepted(),
        )?;
        if dialogue.is_deadlock
            || !dialogue.has_interactor_ended_first && has_failed(&dialogue.solution)
        {
            return Ok((dialogue, None));
        }
        let objection = match self.ruling(interactor, &sitting, &dialogue.interactor, input)? {
            None if self.checker.is_some() && !has_failed(&dialogue.solution) => self.answer(
                input,
                &files::read(&sitting.scratch.path.join("output")).unwrap_or_default(),
                expected,
            )?,
            objection => objection,
        };
        Ok((dialogue, objection))
    }
}
