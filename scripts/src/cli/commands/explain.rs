//! `cargo judge explain`

use crate::cli::args::{Args, Command, Flag};
use crate::cli::error::{Error, Result, WrongCall};
use crate::cli::options;
use crate::cli::output::{self, note};
use crate::cli::target::{ProblemAndFile, Target};
use judge_compare::line_difference;
use judge_judging::Context;
use judge_models::{Explanation, Page};
use judge_problem::OwnSolution;
use judge_process::{Ending, Run};
use judge_support::files;
use judge_support::paint::Painter;
use judge_support::text::readable;
use std::io::{self, BufWriter, Write};

pub const COMMAND: Command = Command {
    name: "explain",
    usage: "[PROBLEM] [FILE] [OPTIONS]",
    most_operands: 2,
    summary: "Show how the answer comes about, for FILE (- for stdin) or an example",
    flags: &[&[ALL, SVG, FORCE]],
    examples: &["game-map", "ladder my-case.in --svg ladder.svg", "bomberman - --all < grid.txt"],
    run,
};

const ALL: Flag = Flag::switch("--all", "Show every step and every cell, however many");
const SVG: Flag = Flag::with_value("--svg", "OUT", "Also write a picture to OUT");
const FORCE: Flag = Flag::switch("--force", "Let --svg replace a file");

fn run(args: &Args) -> Result<bool> {
    let context = options::context(args)?;
    let ProblemAndFile { problem, file } = ProblemAndFile::of(&context.workspace, args)?;
    let target = Target::find(&context.workspace, problem, None)?;
    let problem = target.problem.name.clone();
    let Some(model) = target.problem.settings.model else {
        return Err(WrongCall::NoModelToExplain { problem }.into());
    };
    let input = match file {
        Some(file) => files::read_named(file)?,
        None => model.example().into(),
    };

    // The solution runs first, so that explain refuses the same inputs as it, in the same words.
    let solutions_answer = solve(&context, &target, &input, file)?;
    let explanation = match model.explain(&input, args.has(ALL)) {
        Ok(explanation) => explanation,
        Err(why) => return Err(Error::CannotExplain { file: file.map(String::from), why }),
    };
    if let Some(out) = args.value(SVG) {
        files::write_named(out, explanation.svg().as_bytes(), args.has(FORCE))?;
        note(&format!("wrote {out}"));
    }
    output::check_stdout(print(explanation.as_ref(), args.has(ALL)))?;

    let models_answer = model.answer(&input).map_err(judge_judging::Error::ModelCannotAnswer)?;
    match line_difference(models_answer.as_bytes(), &solutions_answer, false) {
        Some(difference) => {
            Err(Error::SolutionDisagreesWithModel { problem, difference: Box::new(difference) })
        }
        None => Ok(true),
    }
}

/// The answer of the problem's own solution to the input, which is from `file`.
fn solve(context: &Context, target: &Target, input: &[u8], file: Option<&str>) -> Result<Vec<u8>> {
    let solution = OwnSolution::read(&context.workspace, &target.problem)?;
    let built = solution.build(&context.toolbox, solution.request(&target.listing))?;
    let outcome = context.runner.run(&Run::new(&built.program, input))?;
    if outcome.ending == Ending::SUCCESS {
        return Ok(outcome.answer);
    }
    let file = file.map(String::from);
    match readable(outcome.stderr.trim_ascii()).strip_prefix("error: ") {
        Some(why) => Err(Error::CannotExplain { file, why: why.into() }),
        None => Err(Error::CrashedWhileExplaining { file, ending: outcome.ending }),
    }
}

fn print(explanation: &dyn Explanation, shows_all: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    explanation.tell(&mut Page { out: &mut out, painter: Painter::for_stdout(), shows_all })?;
    out.flush()
}
