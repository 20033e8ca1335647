//! `cargo judge explain`

use crate::args::{Args, Command};
use crate::compare::first_difference;
use crate::compile::Rustc;
use crate::problems::{self, Page};
use crate::run::{Ending, Input, Run};
use crate::term::{self, Painter};
use crate::workspace::Workspace;
use crate::{files, Error, Result};
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "explain",
    operands: "[PROBLEM] [FILE] [OPTIONS]",
    most_operands: 2,
    summary: "Show how the answer comes about, for FILE (- for stdin) or the first example",
    flags: &[&[
        ("--all", "", "Show every step and every cell, however many"),
        ("--svg", "OUT", "Also write a picture to OUT"),
        ("--force", "", "Let --svg replace a file"),
    ]],
    examples: &["game-map", "ladder my-case.in --svg ladder.svg", "bomberman - --all < grid.txt"],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let workspace = Workspace::locate()?;
    let (name, file) = match (&args.operands[..], workspace.current_problem()?) {
        ([only], Some(here))
            if is_input(only) || only.contains('.') && workspace.problem(Some(only)).is_err() =>
        {
            (here, Some(only))
        }
        (operands, _) => (workspace.problem(operands.first())?, operands.get(1)),
    };
    let problem = problems::built_in(&name).ok_or_else(|| {
        Error::Usage(format!("{name} is an added problem, and has no explanation"))
    })?;
    let example = workspace.root.join(&name).join("cases/example-1.in").display().to_string();
    let file = file.unwrap_or(&example);
    let bytes = files::read_named(file)?;
    let refuse =
        |why: &str| Error::Failed(format!("{}: {why}", if file == "-" { "stdin" } else { file }));

    // The solution itself decides what is valid, so both take the same forms and give the same errors.
    let (_, program) = workspace.compile_problem(&name, &Rustc::from_args(args)?)?;
    let outcome = Run::new(&program, Input::Bytes(&bytes)).start(&workspace)?;
    if outcome.ending != Ending::Exit(0) {
        let said = outcome.stderr.trim().strip_prefix("error: ");
        return Err(refuse(said.unwrap_or(&format!("the solution {}", outcome.ending))));
    }
    let input = files::decode(&bytes);
    let explanation = problem.explain(&input).map_err(|why| refuse(&why))?;
    if let Some(out) = args.value("--svg") {
        files::write_named(out, &explanation.svg(), args.has("--force"))?;
        term::note(&format!("wrote {out}"));
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let mut page =
        Page { out: &mut out, painter: Painter::for_stdout(), shows_all: args.has("--all") };
    term::delivered(explanation.tell(&mut page).and_then(|()| out.flush()))?;
    match first_difference(&problem.answer(&input)?, &outcome.answer) {
        Some(at) => Err(Error::Failed(format!(
            "{name}/src/main.rs disagrees: it gives {} on line {}",
            at.found, at.line
        ))),
        None => Ok(true),
    }
}

fn is_input(word: &str) -> bool {
    word == "-" || Path::new(word).is_file()
}
