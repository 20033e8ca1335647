//! `cargo judge bench`

mod meter;
mod solutions;
mod throughput;

use crate::args::{self, Args, Command};
use crate::compile::{Rustc, RUSTC_FLAGS};
use crate::problems;
use crate::term::{counted, Painter};
use crate::workspace::Workspace;
use crate::{Error, Result};
use meter::Meter;
use std::cell::Cell;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "[PROBLEM...] [OPTIONS]",
    most_operands: usize::MAX,
    summary: "Measure the solutions, the tokenizer and the writer against their targets",
    flags: &[
        &[
            ("--only", "PART", "solutions, growth, tokenizer or writer"),
            ("--search", "N", "Full-size inputs of each shape to try for the worst (default: 2)"),
        ],
        RUSTC_FLAGS,
    ],
    examples: &["--only tokenizer", "", "ladder --only solutions --search 20"],
    run,
};

const PARTS: [&str; 4] = ["solutions", "growth", "tokenizer", "writer"];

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
    let (workspace, rustc) = (Workspace::locate()?, Rustc::from_args(args)?);
    let tries = args
        .number("--search", "a whole number from 1 to 1000", |tries| (1..=1000).contains(tries))?
        .unwrap_or(2);
    let mut names: Vec<_> =
        args.operands.iter().map(|name| workspace.problem(Some(name))).collect::<Result<_>>()?;
    if names.is_empty() {
        names.extend(workspace.current_problem()?);
    }
    let parts = match args.value("--only") {
        Some(part) if !PARTS.contains(&part) => return Err(args::unknown("part", part, PARTS)),
        Some(part) => vec![part],
        None => PARTS[..if names.is_empty() { 4 } else { 2 }].into(),
    };
    if names.is_empty() {
        names = workspace
            .problems()?
            .into_iter()
            .filter(|name| problems::built_in(name).is_some())
            .collect();
    }
    let mut subjects = Vec::new();
    for name in names {
        let problem = problems::built_in(&name).ok_or_else(|| {
            Error::Usage(format!("{name} is an added problem, and has no targets"))
        })?;
        subjects.push(solutions::Subject {
            program: workspace.compile_problem(&name, &rustc)?.1,
            problem,
            name,
        });
    }

    say!("{}, with -O and no other flag. Every answer is checked.", rustc.tool()?.version.trim());
    let meter = Meter::new(&workspace, &rustc)?;
    let score = Score { painter: Painter::for_stdout(), missed: Cell::new(0) };
    for part in parts {
        match part {
            "solutions" => solutions::worst_cases(&meter, &subjects, tries, &score)?,
            "growth" => solutions::growth(&meter, &subjects, &score)?,
            "tokenizer" => throughput::tokenizer(&workspace, &rustc, &score)?,
            _ => throughput::writer(&workspace, &rustc, &score)?,
        }
    }
    say!("\n{} missed.", counted(score.missed.get(), "target"));
    Ok(score.missed.get() == 0)
}
