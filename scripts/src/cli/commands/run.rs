//! `cargo judge run`

use super::submit;
use crate::cli::args::{Args, Command};
use crate::cli::error::{Result, WrongCall};
use crate::cli::messages::{units, verdict};
use crate::cli::output::{self, note};
use crate::cli::target::{ProblemAndFile, Target};
use crate::cli::{flags, options};
use judge_judging::{Judgement, RunMode, Submission, Task};
use judge_support::text::{printable, readable};
use judge_support::{encoding, files};
use std::io::{self, IsTerminal};

pub const COMMAND: Command = Command {
    name: "run",
    usage: "[PROBLEM] [FILE] [OPTIONS]",
    most_operands: 2,
    summary: "Run a solution on FILE or stdin, and show its output, time and memory",
    flags: &[flags::SOLUTION_GROUP, &[flags::INTERACTOR], flags::RUSTC_GROUP],
    examples: &["ladder my-case.in", "game-map --for boj --solution mine.cpp --debug < map.txt"],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let context = options::context(args)?;
    let options = options::for_judging(args)?;
    let operands = ProblemAndFile::of(&context.workspace, args)?;
    let target = Target::find(&context.workspace, operands.problem, args.value(flags::SITE))?;
    let task = Task::load(&context, &target.problem, &target.listing, &options)?;
    let submission = submit::build(&task)?;
    submit::print_notes(&submission);

    let input = read_input(&submission, operands.file.unwrap_or("-"))?;
    let judgement = submission.judge(&input, None, RunMode::default())?;
    print_output(&judgement)?;

    let time = units::milliseconds(judgement.outcome.usage.cpu_time);
    let memory = units::megabytes(judgement.outcome.usage.memory);
    let limits = units::limits(&submission.limits);
    note(&format!("{time}, {memory} (limits on {}: {limits})", target.listing.name));
    if !judgement.is_accepted() {
        note(&format!("{}: {}", verdict::code(judgement.verdict()), verdict::why(&judgement)));
    }
    Ok(judgement.is_accepted())
}

/// The input is the user's to choose, within the problem's bounds or not.
fn read_input(submission: &Submission, file: &str) -> Result<Vec<u8>> {
    if file == "-" && io::stdin().is_terminal() {
        note("Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let bytes = encoding::tidy(files::read_named(file)?);
    match submission.unchecked_input(bytes) {
        Ok(input) => Ok(input),
        Err(why) => Err(WrongCall::NotArguments { file: file.into(), why: Box::new(why) }.into()),
    }
}

/// Only the answer goes to stdout, so that it can be piped on.
fn print_output(judgement: &Judgement) -> Result<()> {
    let outcome = &judgement.outcome;
    for log in [&outcome.printed, &outcome.stderr] {
        if !log.is_empty() {
            note(readable(log).trim_end());
        }
    }
    let print_as_text = |bytes: &[u8]| say!("{}", printable(readable(bytes).trim_end()));
    match &judgement.transcript {
        Some(transcript) => print_as_text(transcript),
        None if io::stdout().is_terminal() => print_as_text(&outcome.answer),
        None => output::write_stdout(&outcome.answer)?,
    }
    Ok(())
}
