//! `cargo judge bundle`

use crate::args::{Args, Command};
use crate::compile::{Rustc, RUSTC_FLAGS};
use crate::problems;
use crate::workspace::Workspace;
use crate::{clipboard, term, wasm, Error, Result};
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Print the file to paste, once it compiles, and refresh PROBLEM/submit.rs",
    flags: &[
        &[
            ("--for", "JUDGE", "For programmers, which takes no Rust, print JavaScript instead"),
            ("--copy", "", "Put the file on the clipboard instead of printing it"),
        ],
        RUSTC_FLAGS,
    ],
    examples: &[
        "bomberman --copy",
        "ladder --edition 2015",
        "game-map --for programmers > solution.js",
    ],
    run,
};

fn run(args: &Args) -> Result<bool> {
    let (workspace, rustc) = (Workspace::locate()?, Rustc::from_args(args)?);
    let name = workspace.problem(args.operands.first())?;
    let function = match (args.value("--for"), problems::built_in(&name)) {
        (None, _) => None,
        (judge, Some(problem)) => problem.judge(&name, judge)?.function,
        (Some(_), None) => {
            return Err(Error::Usage(format!(
                "{name} is an added problem, so --for does not apply"
            )))
        }
    };
    let text = match function {
        Some(function) => wasm::javascript(&workspace, &rustc, &name, function)?,
        None => {
            let (text, _) = workspace.compile_problem(&name, &rustc)?;
            workspace.refresh(&name, &text)?;
            text
        }
    };
    if args.has("--copy") {
        term::note(&format!("copied {} bytes with {}", text.len(), clipboard::copy(&text)?));
    } else {
        term::delivered(io::stdout().write_all(text.as_bytes()))?;
    }
    Ok(true)
}
