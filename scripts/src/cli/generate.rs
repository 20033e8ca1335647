//! `cargo judge generate`

use super::args::{Args, Command};
use super::output::delivered;
use super::request::{self, Target};
use crate::judging::Inputs;
use crate::models::Size;
use crate::support::random::Random;
use crate::support::{Error, Result};
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "generate",
    operands: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Print one valid input",
    flags: &[&[
        ("--seed", "S", "The same seed gives the same input (default: 1)"),
        ("--size", "N|full", "The most that a count may be, or full for the largest (default: 10)"),
        request::SITE,
        request::GENERATOR,
        request::VALIDATOR,
    ]],
    examples: &["ladder --seed 7", "my-problem --size full > large.in"],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let (context, setup) = (request::context(args)?, request::setup(args)?);
    let Target { problem, listing, .. } =
        Target::find(&context.workspace, args.operands.first(), args)?;
    let size = match args.value("--size") {
        Some("full") => Size::Full,
        _ => Size::UpTo(
            args.number("--size", "full, or a whole number from 1 to 10^9", |size| {
                (1..=1_000_000_000).contains(size)
            })?
            .unwrap_or(10),
        ),
    };
    let inputs = Inputs::new(&context, &problem, &listing, &setup)?;
    if inputs.shapes.is_empty() {
        return Err(Error::Usage(format!(
            "describe the input in {0}/input.format first, or save {0}/judge/generator.*",
            problem.name
        )));
    }
    let input = inputs.sample(&mut Random::new(request::seed(args)?.unwrap_or(1)), size)?;
    delivered(io::stdout().write_all(&input))?;
    Ok(true)
}
