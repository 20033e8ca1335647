//! The command line. It is the only layer that talks to the user.
//!
//! `args` parses a call, and `options` and `target` turn its flags into the types of the layers
//! below. Each of the `commands` calls those layers, and prints what they return. `messages` has
//! the words for every error, verdict and note.

#[macro_use]
mod output;

mod args;
mod clipboard;
mod commands;
mod error;
mod flags;
mod help;
mod http;
pub mod messages;
mod options;
mod shell;
mod target;

use error::{Result, WrongCall};
use judge_process::launcher;
use messages::Blame;
use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the command line. Exits 0 for success, 1 for a failure and 2 for a wrong call.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    match dispatch(words) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            let message = messages::error(&error);
            output::note(&format!("error: {}", message.text));
            ExitCode::from(if message.blame == Blame::Call { 2 } else { 1 })
        }
    }
}

/// Returns whether everything has passed.
fn dispatch(words: Vec<OsString>) -> Result<bool> {
    // The judge starts copies of itself, to run and measure other programs.
    if words.first().is_some_and(|first| first == launcher::FLAG) {
        return Ok(launcher::launch(&words[1..])?);
    }

    let words = as_text(words)?;
    let is_help = |word: &String| word == "--help" || word == "-h";
    match &words[..] {
        [] => help::print_overview(commands::ALL),
        [first, name] if first == "help" => help::print_command(commands::named(name)?),
        [first, ..] if first == "help" || is_help(first) => help::print_overview(commands::ALL),
        [name, rest @ ..] if rest.iter().any(is_help) => {
            help::print_command(commands::named(name)?);
        }
        [name, rest @ ..] => {
            let command = commands::named(name)?;
            let args = command.parse(rest)?;
            return (command.run)(&args);
        }
    }
    Ok(true)
}

fn as_text(words: Vec<OsString>) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for word in words {
        texts.push(word.into_string().map_err(WrongCall::NotUtf8)?);
    }
    Ok(texts)
}
