//! The command line: flags become typed requests here, and all printing is done here.

#[macro_use]
mod output;

mod args;
mod bench;
mod bundle;
mod case;
mod clipboard;
mod explain;
mod generate;
mod http;
mod listen;
pub mod messages;
mod new;
mod request;
mod run;
mod shell;
mod stress;
mod verify;

use crate::process::launcher;
use crate::support::suggest::unknown;
use crate::support::{Error, Result};
use args::Command;
use std::ffi::OsString;
use std::process::ExitCode;

const COMMANDS: [Command; 10] = [
    verify::COMMAND,
    stress::COMMAND,
    run::COMMAND,
    explain::COMMAND,
    bundle::COMMAND,
    new::COMMAND,
    listen::COMMAND,
    case::COMMAND,
    generate::COMMAND,
    bench::COMMAND,
];

/// Runs the command line. Exits 0 for success, 1 for a failure and 2 for a wrong call.
pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match words.split_first() {
        Some((first, rest)) if first == launcher::FLAG => {
            launcher::launch(rest).map_err(Error::from)
        }
        _ => dispatch(words),
    };
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            output::note(&format!("error: {error}"));
            ExitCode::from(if matches!(error, Error::Usage(_)) { 2 } else { 1 })
        }
    }
}

/// Returns whether everything passed.
fn dispatch(words: Vec<OsString>) -> Result<bool> {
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
        .ok_or_else(|| unknown("command", name, all.iter().map(|command| command.name)))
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
