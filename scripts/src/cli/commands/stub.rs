//! `cargo judge stub`

use crate::cli::args::{Args, Command, Flag};
use crate::cli::error::Result;
use crate::cli::output::{self, note};
use crate::cli::target::Target;
use crate::cli::{flags, messages};
use judge_languages::{Language, RUST};
use judge_problem::{Restub, Workspace};
use judge_support::files::short_path;
use judge_support::text::printable;

pub const COMMAND: Command = Command {
    name: "stub",
    usage: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Write the code that reads a problem's input, from its input.format",
    flags: &[&[LANGUAGE]],
    examples: &["two-sum", "ladder --language python"],
    run,
};

const LANGUAGE: Flag =
    Flag { help: "rust, cpp, java, python or pypy (default: its own)", ..flags::LANGUAGE };

fn run(args: &Args) -> Result<bool> {
    let workspace = Workspace::locate()?;
    let Target { problem, listing, .. } = Target::find(&workspace, args.first_operand(), None)?;
    let asked = args.value(LANGUAGE).map(Language::named).transpose()?;
    let language = asked.or(problem.language()).unwrap_or(&RUST);

    match problem.restub(&listing, language)? {
        Restub::Written(solution) => {
            let solution = printable(&short_path(&solution));
            say!("Wrote {solution}, which reads the input and leaves `solve` to you.");
        }
        Restub::NotWritten { code, solution, why } => {
            output::write_stdout(code.as_bytes())?;
            note(&messages::reading::why_kept(&why, &short_path(&solution)));
        }
    }
    Ok(true)
}
