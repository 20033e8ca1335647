//! `cargo judge explain`

use super::args::{Args, Command};
use super::output::{delivered, note};
use super::request::{self, Target};
use crate::judging::compare::line_difference;
use crate::models::Page;
use crate::process::{Ending, Run};
use crate::support::term::{readable, Painter};
use crate::support::{files, Error, Result};
use std::io::{self, BufWriter, Write};

pub const COMMAND: Command = Command {
    name: "explain",
    operands: "[PROBLEM] [FILE] [OPTIONS]",
    most_operands: 2,
    summary: "Show how the answer comes about, for FILE (- for stdin) or an example",
    flags: &[&[
        ("--all", "", "Show every step and every cell, however many"),
        ("--svg", "OUT", "Also write a picture to OUT"),
        ("--force", "", "Let --svg replace a file"),
    ]],
    examples: &["game-map", "ladder my-case.in --svg ladder.svg", "bomberman - --all < grid.txt"],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let context = request::context(args)?;
    let (word, file) = request::problem_and_file(&context.workspace, args)?;
    let Target { problem, listing, .. } = Target::find(&context.workspace, word, args)?;
    let name = &problem.name;
    let model = problem
        .settings
        .model
        .ok_or_else(|| Error::Usage(format!("{name} names no model, so it has no explanation")))?;
    let input = file.map_or(Ok(model.example().into()), |file| files::read_named(file))?;
    let shown = file.map_or("the example", |file| if file == "-" { "stdin" } else { file });
    let refuse = |why: &str| Error::Failed(format!("{shown}: {why}"));

    // The solution itself decides what is valid, so both take the same forms and give the same errors.
    let own = judge_problem::OwnSolution::read(&context.workspace, &problem)?;
    let built = own.build(&context.toolbox, own.request(&listing))?;
    let outcome = context.runner.run(&Run::new(&built.program, &input))?;
    if outcome.ending != Ending::SUCCESS {
        let said = readable(outcome.stderr.trim_ascii());
        return Err(refuse(said.strip_prefix("error: ").unwrap_or(&format!(
            "the solution {}",
            crate::cli::messages::process::ending(outcome.ending)
        ))));
    }
    let explanation = model.explain(&input, args.has("--all")).map_err(|why| refuse(&why))?;
    if let Some(out) = args.value("--svg") {
        files::write_named(out, explanation.svg().as_bytes(), args.has("--force"))?;
        note(&format!("wrote {out}"));
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let mut page =
        Page { out: &mut out, painter: Painter::for_stdout(), shows_all: args.has("--all") };
    delivered(explanation.tell(&mut page).and_then(|()| out.flush()))?;
    match line_difference(
        model.answer(&input).map_err(Error::Failed)?.as_bytes(),
        &outcome.answer,
        false,
    ) {
        Some(at) => Err(Error::Failed(format!(
            "{name}/src/main.rs disagrees: it gives {} on line {}",
            crate::cli::messages::compare::quoted(&at.found),
            at.line
        ))),
        None => Ok(true),
    }
}
