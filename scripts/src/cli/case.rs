//! `cargo judge case`

use super::args::{Args, Command};
use super::output::note;
use super::request::{self, Target};
use crate::judging::{compare::without_hard_spaces, Inputs, Setup};
use crate::problem::Role;
use crate::support::{files, Error, Result};
use std::io::{self, BufRead, IsTerminal};

pub const COMMAND: Command = Command {
    name: "case",
    operands: "[PROBLEM]",
    most_operands: 1,
    summary: "Save a sample that you paste: its input, then its answer",
    flags: &[],
    examples: &["two-sum", "two-sum < input-then-three-dashes-then-answer.txt"],
    run,
};

/// Reads up to the end of stdin, or to a line of three dashes unless they are part of the text.
fn read_part(what: &str, ends_at_dashes: bool) -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        note(&format!(
            "Paste the {what}, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter)."
        ));
    }
    let mut text = Vec::new();
    for line in io::stdin().lock().split(b'\n') {
        let line = line.map_err(|cause| Error::Usage(format!("cannot read stdin: {cause}")))?;
        if ends_at_dashes && line.trim_ascii() == b"---" {
            break;
        }
        text.extend(line.into_iter().chain([b'\n']));
    }
    let text = judge_support::encoding::tidy(text);
    // A statement's page often shows its spaces as non-breaking ones.
    Ok(if std::str::from_utf8(&text).is_ok() { without_hard_spaces(&text) } else { text })
}

fn run(args: &Args) -> Result<bool> {
    let (context, setup) = (request::context(args)?, Setup::default());
    let Target { problem, listing, .. } =
        Target::find(&context.workspace, args.operands.first(), args)?;
    let inputs = Inputs::new(&context, &problem, &listing, &setup)?;
    let is_piped = !io::stdin().is_terminal();
    let input = read_part("input", is_piped)?;
    let is_interactive = inputs.helpers.one(Role::Interactor)?.is_some();
    let answer = if is_interactive { None } else { Some(read_part("answer", false)?) };
    if answer.as_ref().unwrap_or(&input).trim_ascii().is_empty() {
        return Err(Error::Usage("nothing was saved: expected the input and then its answer, with a line of --- between them in a pipe".into()));
    }
    say!("Saved {}.", files::short_path(&problem.save_case("example", &input, answer.as_deref())?));
    if let Err(why) =
        inputs.restate(input).map_or_else(|why| Ok(Err(why)), |input| inputs.validate(&input))?
    {
        note(&format!("warning: it is not valid as the problem stands: {why}"));
    }
    Ok(true)
}
