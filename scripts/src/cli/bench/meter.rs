//! Measures one run of a program: instructions where valgrind is installed, and time elsewhere.

use crate::bundler::Project;
use crate::judging::compare::line_difference;
use crate::judging::Context;
use crate::languages::{BuildRequest, Source, RUST};
use crate::process::{Ending, Outcome, Program, Run};
use crate::support::files::{self, Scratch};
use crate::support::term::readable;
use crate::support::{Error, Result};
use std::path::PathBuf;

#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// Instructions, or else microseconds.
    pub cost: u64,
    pub memory: u64,
}

pub struct Meter<'a> {
    context: &'a Context,
    valgrind: Option<PathBuf>,
    /// The reading for `fn main() {}`.
    pub empty: Reading,
}

impl<'a> Meter<'a> {
    pub fn new(context: &'a Context) -> Result<Meter<'a>> {
        let valgrind = context.toolbox.find("valgrind", None).map(|tool| tool.path);
        let mut meter = Meter { context, valgrind, empty: Reading::default() };
        meter.empty = meter.measure(&compile(context, "fn main() {}\n")?, "", "")?;
        Ok(meter)
    }

    pub fn counts_instructions(&self) -> bool {
        self.valgrind.is_some()
    }

    pub fn unit(&self) -> &'static str {
        if self.counts_instructions() {
            "instructions"
        } else {
            "microseconds"
        }
    }

    pub fn measure(&self, program: &Program, input: &str, expected: &str) -> Result<Reading> {
        let run = |program: &Program| {
            checked(self.context, Run::new(program, input.as_bytes()), expected)
        };
        let mut usages = (0..5).map(|_| Ok(run(program)?.usage)).collect::<Result<Vec<_>>>()?;
        usages.sort_by_key(|usage| usage.memory);
        let memory = usages[usages.len() / 2].memory;
        let Some(valgrind) = &self.valgrind else {
            let time = usages.iter().map(|usage| usage.wall_time).min().unwrap_or_default();
            return Ok(Reading { cost: time.as_micros() as u64, memory });
        };

        // Start-up cost grows with the environment. An empty one gives the smallest baseline, and
        // so the strictest ratios, and the same on every run.
        let scratch = Scratch::new(&self.context.workspace.cache)?;
        let profile = scratch.path.join("profile");
        let mut counted = Program::new([
            "env".as_ref(),
            "-i".as_ref(),
            valgrind.as_os_str(),
            "--tool=callgrind".as_ref(),
        ]);
        counted
            .words
            .push(format!("--callgrind-out-file={}", profile.display()).replace('%', "%%").into());
        counted.words.extend(program.words.iter().cloned());
        run(&counted)?;
        let total = files::read_text(&profile)?
            .lines()
            .find_map(|line| line.strip_prefix("summary: ")?.trim().parse().ok());
        Ok(Reading {
            cost: total.ok_or_else(|| Error::Failed("callgrind gave no total".into()))?,
            memory,
        })
    }
}

/// Bundles and builds a Rust program of the benchmark's own.
pub fn compile(context: &Context, source: &str) -> Result<Program> {
    let source = Source::new("subject.rs", source.into())?;
    let project = Project::loose(&source.path, &context.workspace.shared_io());
    Ok(crate::languages::build(&context.toolbox, BuildRequest::new(&source, &RUST, &project))?
        .program)
}

/// Starts `run`, and fails unless it gives `expected`.
pub fn checked(context: &Context, run: Run, expected: &str) -> Result<Outcome> {
    let outcome = context.runner.run(&run)?;
    match line_difference(expected.as_bytes(), &outcome.answer, false) {
        _ if outcome.ending != Ending::SUCCESS => Err(Error::Failed(format!(
            "a measured program {}: {}",
            crate::cli::messages::process::ending(outcome.ending),
            readable(&outcome.stderr).trim()
        ))),
        Some(at) => Err(Error::Failed(format!(
            "a measured program is wrong on line {}: expected {}, got {}",
            at.line,
            crate::cli::messages::compare::quoted(&at.expected),
            crate::cli::messages::compare::quoted(&at.found)
        ))),
        None => Ok(outcome),
    }
}
