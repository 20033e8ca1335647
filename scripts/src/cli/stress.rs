//! `cargo judge stress`

use super::args::{Args, Command};
use super::output::{note, Progress};
use super::request::{self, Target};
use super::shell;
use crate::judging::{Failure, Hunt, Hunted, Inputs, Trial, DEFAULT_RUNS};
use crate::problem::Workspace;
use crate::support::term::{counted, printable, Painter};
use crate::support::{files, parallel, Error, Result};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Compare a solution with the reference, and shrink the first input it fails on",
    flags: &[
        request::SOLUTION,
        &[
            ("--seed", "S", "The same seed gives the same inputs and result (default: 1)"),
            ("--runs", "N", "How many inputs to try (default: 2000)"),
            ("--out", "FILE", "Write the failing input to FILE"),
            ("--force", "", "Let --out replace a file"),
            ("--save", "", "Add the failing input and its answer to the problem's cases/"),
        ],
        request::ANSWERS,
        request::RUSTC,
        request::HELPERS,
    ],
    examples: &[
        "bomberman --solution mine.py",
        "ladder --command ./a.out --seed 7 --runs 10000 --save",
        "my-problem --generator gen.py --reference slow.rs",
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let (context, setup) = (request::context(args)?, request::setup(args)?);
    let target = Target::find(&context.workspace, args.operands.first(), args)?;
    let (name, seed) = (&target.problem.name, request::seed(args)?.unwrap_or(1));
    let runs = args
        .number("--runs", "a whole number from 1", |&runs: &usize| runs > 0)?
        .unwrap_or(DEFAULT_RUNS);
    let inputs = Inputs::new(&context, &target.problem, &target.listing, &setup)?;
    if inputs.shapes.is_empty() {
        return Err(Error::Usage(format!("stress needs inputs: describe them in {name}/input.format, save {name}/judge/generator.*, or give --generator")));
    }
    let trial = Trial::prepare(&inputs).map_err(|error| error.with_compile_heading("CE"))?;
    if !inputs.has_reference() && !trial.is_interactive() {
        return Err(Error::Usage(format!("stress needs the right answers: save a plain solution as {name}/judge/reference.*, or give --reference")));
    }
    trial.notes.iter().for_each(|line| note(line));
    say!(
        "{name} on {}: {}, seed {seed}, {}",
        target.listing.name,
        counted(runs, "run"),
        counted(parallel::cores(), "core")
    );

    let (painter, progress) = (Painter::for_stdout(), Progress::new());
    let hunt = Hunt { trial: &trial, seed, runs, watcher: &|line| progress.show(line) };
    let hunted = hunt.search()?;
    progress.clear();
    let (run, first) = match hunted {
        Hunted::Failed(run, first) => (run, *first),
        Hunted::Survived { distinct, unchecked } => {
            let finding = if trial.is_interactive() {
                "No failure"
            } else {
                "No difference from the reference"
            };
            say!(
                "{}",
                painter.grade(
                    true,
                    &format!(
                        "{finding} in {}, on {}.",
                        counted(runs, "run"),
                        counted(distinct, "distinct input")
                    )
                )
            );
            if unchecked > 0 {
                say!(
                    "The reference was too slow for {}, whose answers went unchecked.",
                    counted(unchecked, "run")
                );
            }
            if runs > 1 && (distinct == 1 || distinct * 20 < runs) {
                say!("warning: so few distinct inputs prove little; does the generator use its seed?");
            }
            return Ok(true);
        }
    };
    say!("Run {} fails, on {}.", run + 1, counted(first.input.len(), "byte"));
    let (failure, remark, advice) = hunt.reduce(run, first)?;
    progress.clear();
    say!("Down to {}: {remark}.\n", counted(failure.input.len(), "byte"));
    say!(
        "{}: {}",
        painter.grade(false, failure.judged.verdict.code()),
        printable(&failure.judged.reason)
    );
    say!("{}", failure.details().trim_end());
    advice.iter().for_each(|line| say!("  hint: {}", printable(line)));
    store(&context.workspace, &target, args, &failure, trial.is_interactive())?;
    Ok(false)
}

/// Writes the failing input where the flags ask, and prints the commands that use it.
fn store(
    workspace: &Workspace,
    target: &Target,
    args: &Args,
    failure: &Failure,
    is_interactive: bool,
) -> Result<()> {
    let problem = &target.problem;
    let mut file = workspace.keep(&problem.name, "in", &failure.input)?;
    if args.has("--save") && (failure.expected.is_some() || is_interactive) {
        file = files::short_path(&problem.save_case(
            "stress",
            &failure.input,
            failure.expected.as_deref(),
        )?);
        say!("  saved as {file}");
    } else if args.has("--save") {
        say!("  not saved: the reference is too slow to give its answer");
    }
    let written = args
        .value("--out")
        .map(|out| files::write_named(out, &failure.input, args.has("--force")).map(|()| out));
    if let Some(Ok(out)) = written {
        say!("  written to {}", printable(out));
    }
    say!("  replay:  {}", printable(&target.replay(workspace, args, "--input", &file)));
    if problem.settings.model.is_some() {
        say!(
            "  explain: {}",
            shell::judge_command(workspace, "explain", &[problem.name.clone(), file])
        );
    }
    written.transpose()?;
    Ok(())
}
