//! `cargo judge bench`

mod judge;
mod meter;
mod solutions;
mod throughput;

use super::args::{Args, Command};
use super::request::{self, Target};
use crate::languages::RUST;
use crate::problem::Problem;
use crate::support::suggest::unknown;
use crate::support::term::{counted, Painter};
use crate::support::{Error, Result};
use meter::Meter;
use std::cell::Cell;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "[PROBLEM...] [OPTIONS]",
    most_operands: usize::MAX,
    summary: "Measure the solutions, shared-io and the judge against their targets",
    flags: &[
        &[
            ("--only", "PART", "solutions, growth, tokenizer, writer or judge"),
            ("--search", "N", "Full-size inputs of each shape to try for the worst (default: 2)"),
        ],
        request::RUSTC,
    ],
    examples: &["--only tokenizer", "", "ladder --only solutions --search 20"],
    run,
};

const PARTS: [&str; 5] = ["solutions", "growth", "tokenizer", "writer", "judge"];

/// Counts the targets that are missed.
struct Score {
    painter: Painter,
    missed: Cell<usize>,
}

impl Score {
    fn mark(&self, is_met: bool) -> String {
        self.missed.set(self.missed.get() + usize::from(!is_met));
        self.painter.grade(is_met, if is_met { "ok" } else { "MISSED" })
    }
}

fn run(args: &Args) -> Result<bool> {
    let context = request::context(args)?;
    let workspace = &context.workspace;
    let tries = args
        .number("--search", "a whole number from 1 to 1000", |tries| (1..=1000).contains(tries))?
        .unwrap_or(2);
    let mut names: Vec<_> = args
        .operands
        .iter()
        .map(|name| judge_problem::find_problem(workspace, Some(name)))
        .collect::<std::result::Result<_, _>>()?;
    if names.is_empty() {
        names.extend(workspace.current_problem()?);
    }
    let parts = match args.value("--only") {
        Some(part) if !PARTS.contains(&part) => return Err(unknown("part", part, PARTS)),
        Some(part) => vec![part],
        None => PARTS[..if names.is_empty() { PARTS.len() } else { 2 }].into(),
    };
    if names.is_empty() {
        names = workspace
            .problems()?
            .into_iter()
            .filter(|name| {
                Problem::open(workspace, name).is_ok_and(|problem| problem.settings.model.is_some())
            })
            .collect();
    }
    let mut subjects = Vec::new();
    for name in names {
        let Target { problem, listing, .. } = Target::find(workspace, Some(&name), args)?;
        let model = problem
            .settings
            .model
            .ok_or_else(|| Error::Usage(format!("{name} names no model, so it has no targets")))?;
        let own = judge_problem::OwnSolution::read(workspace, &problem)?;
        subjects.push(solutions::Subject {
            program: own.build(&context.toolbox, own.request(&listing))?.program,
            problem: model,
            name,
        });
    }

    say!(
        "{}, with -O and no other flag. Every answer is checked.",
        context.toolbox.tool(&RUST)?.version.trim()
    );
    let meter = Meter::new(&context)?;
    let score = Score { painter: Painter::for_stdout(), missed: Cell::new(0) };
    for part in parts {
        match part {
            "solutions" => solutions::worst_cases(&meter, &subjects, tries, &score)?,
            "growth" => solutions::growth(&meter, &subjects, &score)?,
            "tokenizer" => throughput::tokenizer(&context, &score)?,
            "writer" => throughput::writer(&context, &score)?,
            _ => judge::overheads(&context, &score)?,
        }
    }
    say!("\n{} missed.", counted(score.missed.get(), "target"));
    Ok(score.missed.get() == 0)
}
