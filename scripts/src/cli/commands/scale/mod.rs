//! `cargo judge scale`

mod picture;
mod report;
mod words;

use super::submit;
use crate::cli::args::{Args, Command, Flag};
use crate::cli::error::{Result, WrongCall};
use crate::cli::messages::{failure, notes, verdict};
use crate::cli::output::{note, StatusLine};
use crate::cli::target::Target;
use crate::cli::{flags, options};
use judge_judging::{may_be_invalid, scale, Failure, Progress, ScaleOutcome, Task};
use judge_problem::Problem;
use judge_support::files;
use judge_support::paint::Painter;
use judge_support::text::printable;

pub const COMMAND: Command = Command {
    name: "scale",
    usage: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Show how a solution's time and memory grow, and whether full size would pass",
    flags: &[flags::SOLUTION_GROUP, &[SVG, FORCE], flags::RUSTC_GROUP, flags::INPUT_GROUP],
    examples: &["my-problem", "game-map --solution mine.py --svg growth.svg"],
    run,
};

const SVG: Flag = Flag::with_value("--svg", "OUT", "Also draw the curve and the limit, in OUT");
const FORCE: Flag = Flag::switch("--force", "Let --svg replace a file");

fn run(args: &Args) -> Result<bool> {
    let context = options::context(args)?;
    let options = options::for_judging(args)?;
    let target = Target::find(&context.workspace, args.first_operand(), args.value(flags::SITE))?;
    let problem = target.problem.name.clone();
    let task = Task::load(&context, &target.problem, &target.listing, &options)?;
    if task.lacks_interactor() {
        return Err(WrongCall::NoInteractorToStressWith { problem }.into());
    }
    if !task.inputs.has_series() {
        return Err(WrongCall::NothingToScaleWith { problem }.into());
    }
    let submission = submit::build(&task)?;
    submit::print_notes(&submission);

    let status = StatusLine::new();
    let outcome =
        scale(&submission, &|progress: Progress| status.show(&notes::progress(progress)))?;
    status.clear();
    let print_replay = |label: &str, input: &[u8]| -> Result<()> {
        let file = context.workspace.keep(&problem, "in", input)?;
        let replay = target.replay(&context.workspace, args, flags::INPUT, &file);
        say!("{label}: {}", printable(&replay));
        Ok(())
    };
    let scaling = match outcome {
        ScaleOutcome::Measured(scaling) => scaling,
        ScaleOutcome::Failed(failure) => {
            print_failure(&target.problem, &failure);
            print_replay("  replay", &failure.input)?;
            return Ok(false);
        }
    };

    let title = format!("{problem} on {}", target.listing.name);
    say!("{}", printable(&report::measurements(&title, &scaling)));
    print_replay("slowest input", &scaling.slowest_input)?;
    let passes = !scaling.exceeds_time() && !scaling.exceeds_memory();
    say!("\n{}", Painter::for_stdout().grade(passes, &report::conclusion(&scaling)));
    if let Some(out) = args.value(SVG) {
        files::write_named(out, picture::svg(&title, &scaling).as_bytes(), args.has(FORCE))?;
        note(&format!("wrote {out}"));
    }
    Ok(passes)
}

fn print_failure(problem: &Problem, failure: &Failure) {
    let code = Painter::for_stdout().grade(false, verdict::code(failure.judgement.verdict()));
    say!("The solution fails before its growth can be measured.\n");
    say!("{code}: {}", printable(&verdict::why(&failure.judgement)));
    let hints = Vec::from_iter(may_be_invalid(problem, &failure.input));
    say!("{}", failure::details(failure, &hints).trim_end());
}
