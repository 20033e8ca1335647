//! `cargo prove`: the whole of the in-process proofs. `cargo test` runs their quick part.

use std::process::ExitCode;
use workspace_tests::proofs::{Depth, ALL};

/// The judge uses the same exit code for a mistake on the command line.
const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    if std::env::args().len() > 1 {
        eprintln!("usage: cargo prove (it takes no arguments; see tests/README.md)");
        return ExitCode::from(USAGE_ERROR);
    }
    let mut failed = 0;
    for (name, proof) in ALL {
        match proof(Depth::Full) {
            Ok(summary) => println!("ok      {name}: {summary}"),
            Err(error) => {
                println!("FAILED  {name}: {error}");
                failed += 1;
            }
        }
    }
    println!("{} passed, {failed} failed", ALL.len() - failed);
    if failed == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
