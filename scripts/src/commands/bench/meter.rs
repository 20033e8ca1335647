//! Measures one run of a program: instructions where valgrind is installed, and time elsewhere.

use crate::compare::first_difference;
use crate::compile::Rustc;
use crate::files::{self, Scratch};
use crate::program::Program;
use crate::run::{Ending, Input, Outcome, Run};
use crate::workspace::Workspace;
use crate::{Error, Result};
use std::path::PathBuf;

#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// Instructions, or else microseconds.
    pub cost: u64,
    pub memory: u64,
}

pub struct Meter<'a> {
    workspace: &'a Workspace,
    valgrind: Option<PathBuf>,
    /// The reading for `fn main() {}`.
    pub empty: Reading,
}

impl<'a> Meter<'a> {
    pub fn new(workspace: &'a Workspace, rustc: &Rustc) -> Result<Meter<'a>> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let valgrind = std::env::split_paths(&path)
            .map(|folder| folder.join("valgrind"))
            .find(|file| file.is_file());
        let mut meter = Meter { workspace, valgrind, empty: Reading::default() };
        meter.empty = meter.measure(
            &rustc.compile(workspace, "fn main() {}\n", "the empty program")?,
            "",
            "",
        )?;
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
            checked(self.workspace, Run::new(program, Input::Bytes(input.as_bytes())), expected)
        };
        let mut usages = (0..5).map(|_| Ok(run(program)?.usage)).collect::<Result<Vec<_>>>()?;
        usages.sort_by_key(|usage| usage.memory);
        let memory = usages[usages.len() / 2].memory;
        let Some(valgrind) = &self.valgrind else {
            let time = usages.iter().map(|usage| usage.clock).min().unwrap_or_default();
            return Ok(Reading { cost: time.as_micros() as u64, memory });
        };

        // Start-up cost grows with the environment. An empty one gives the smallest baseline, and
        // so the strictest ratios, and the same on every run.
        let scratch = Scratch::new(&self.workspace.cache)?;
        let profile = scratch.0.join("profile");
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

/// Starts `run`, and fails unless it gives `expected`.
pub fn checked(workspace: &Workspace, run: Run, expected: &str) -> Result<Outcome> {
    let outcome = run.start(workspace)?;
    match first_difference(expected, &outcome.answer) {
        _ if outcome.ending != Ending::Exit(0) => Err(Error::Failed(format!(
            "a measured program {}: {}",
            outcome.ending,
            outcome.stderr.trim()
        ))),
        Some(at) => Err(Error::Failed(format!(
            "a measured program is wrong on line {}: expected {}, got {}",
            at.line, at.expected, at.found
        ))),
        None => Ok(outcome),
    }
}
