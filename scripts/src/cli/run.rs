//! `cargo judge run`

use super::args::{Args, Command};
use super::output::{delivered, note};
use super::request::{self, Target};
use super::verify::limits;
use crate::judging::{Inputs, Pace, Trial};
use crate::support::term::{megabytes, milliseconds, printable, readable};
use crate::support::{files, Error, Result};
use std::io::{self, IsTerminal, Write};

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[PROBLEM] [FILE] [OPTIONS]",
    most_operands: 2,
    summary: "Run a solution on FILE or stdin, and show its output, time and memory",
    flags: &[request::SOLUTION, &[request::INTERACTOR], request::RUSTC],
    examples: &["ladder my-case.in", "game-map --for boj --solution mine.cpp --debug < map.txt"],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let (context, setup) = (request::context(args)?, request::setup(args)?);
    let (word, file) = request::problem_and_file(&context.workspace, args)?;
    let target = Target::find(&context.workspace, word, args)?;
    let inputs = Inputs::new(&context, &target.problem, &target.listing, &setup)?;
    let trial = Trial::prepare(&inputs).map_err(|error| error.with_compile_heading("CE"))?;
    trial.notes.iter().for_each(|line| note(line));
    let file = file.map_or("-", String::as_str);
    if file == "-" && io::stdin().is_terminal() {
        note("Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    // The input is the user's to choose, within the bounds or not. Only a driver needs it well formed.
    let bytes = judge_support::encoding::tidy(files::read_named(file)?);
    let input = match inputs.restate(bytes.clone()) {
        Err(why) if trial.built.has_driver => {
            return Err(Error::Usage(format!(
                "{file} does not hold the function's arguments: {why}"
            )))
        }
        Ok(input) if !trial.takes_any_form() => input,
        _ => bytes,
    };

    let judged = trial.run(&input, None, Pace::default())?;
    let (outcome, mut stdout) = (&judged.outcome, io::stdout());
    for log in [&outcome.printed, &outcome.stderr].into_iter().filter(|log| !log.is_empty()) {
        note(readable(log).trim_end());
    }
    let output = judged.transcript.as_ref().unwrap_or(&outcome.answer);
    if stdout.is_terminal() || judged.transcript.is_some() {
        say!("{}", printable(readable(output).trim_end()));
    } else {
        delivered(stdout.write_all(output).and_then(|()| stdout.flush()))?;
    }
    note(&format!(
        "{}, {} (limits on {}: {})",
        milliseconds(outcome.usage.cpu_time),
        megabytes(outcome.usage.memory),
        target.listing.name,
        limits(&trial.terms)
    ));
    if !judged.passed() {
        note(&format!("{}: {}", judged.verdict.code(), judged.reason));
    }
    Ok(judged.passed())
}
