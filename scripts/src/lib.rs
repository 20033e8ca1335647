//! The local judge behind `cargo judge`. See `scripts/README.md` for how its parts fit together.

#[macro_use]
mod term;

mod args;
pub mod bundle;
mod cases;
mod clipboard;
mod commands;
pub mod compare;
mod compile;
mod error;
mod files;
pub mod parallel;
pub mod problems;
mod program;
pub mod random;
mod run;
mod shell;
mod shrink;
mod solution;
mod svg;
mod verdict;
mod wasm;
pub mod workspace;

pub use error::{Error, Result};
use std::process::ExitCode;

/// Runs the command line. Exits 0 for success, 1 for a failure and 2 for a wrong call.
pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match words.split_first() {
        Some((first, rest)) if first == run::launcher::FLAG => run::launcher::launch(rest),
        _ => commands::dispatch(words),
    };
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            term::note(&format!("error: {error}"));
            ExitCode::from(if matches!(error, Error::Usage(_)) { 2 } else { 1 })
        }
    }
}
