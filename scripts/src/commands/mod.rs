//! The commands, and the choice between them.

mod bench;
mod bundle;
mod explain;
mod new;
mod stress;
mod verify;

use crate::args::{self, Command};
use crate::{Error, Result};
use std::ffi::OsString;

const COMMANDS: [Command; 6] = [
    verify::COMMAND,
    stress::COMMAND,
    explain::COMMAND,
    bundle::COMMAND,
    bench::COMMAND,
    new::COMMAND,
];

/// Returns whether everything passed.
pub fn dispatch(words: Vec<OsString>) -> Result<bool> {
    let text = |word: OsString| {
        word.into_string().map_err(|word| Error::Usage(format!("{word:?} is not UTF-8")))
    };
    let words: Vec<String> = words.into_iter().map(text).collect::<Result<_>>()?;
    let is_help = |word: &String| word == "--help" || word == "-h";
    match &words[..] {
        [first, name] if first == "help" => find(name)?.print_help(),
        [] => print_usage(),
        [first, ..] if first == "help" || is_help(first) => print_usage(),
        [name, rest @ ..] if rest.iter().any(is_help) => find(name)?.print_help(),
        [name, rest @ ..] => {
            let command = find(name)?;
            return (command.run)(&command.parse(rest)?);
        }
    }
    Ok(true)
}

fn find(name: &str) -> Result<&'static Command> {
    let all: &[Command] = &COMMANDS;
    all.iter()
        .find(|command| command.name == name)
        .ok_or_else(|| args::unknown("command", name, all.iter().map(|command| command.name)))
}

fn print_usage() {
    say!("A local judge for the problems in this workspace.\n\nUsage: cargo judge COMMAND [PROBLEM] [OPTIONS]\n\nCommands:");
    for command in &COMMANDS {
        say!("  {:<9} {}", command.name, command.summary);
    }
    say!("\nExamples:");
    for command in &COMMANDS {
        say!("  cargo judge {} {}", command.name, command.examples[0]);
    }
    say!("\nInside a problem's folder, its name may be left out. `cargo judge COMMAND --help` lists the options.");
    say!("Exit status: 0 for success, 1 for a failure, 2 for a wrong call.");
}
