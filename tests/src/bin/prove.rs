//! `cargo prove`: the whole of the in-process proofs. `cargo test` runs their quick part.

use std::process::ExitCode;
use workspace_tests::proofs::{Depth, ALL};

fn main() -> ExitCode {
    if std::env::args().len() > 1 {
        eprintln!("usage: cargo prove (it takes no arguments; see tests/README.md)");
        return ExitCode::from(2);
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
    ExitCode::from(u8::from(failed > 0))
}
