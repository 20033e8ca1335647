//! The three solutions, compiled into this crate, as functions from input text to answer text.

use shared_io::{Result, Scanner};
use std::io::Read;

#[allow(dead_code)]
#[clippy::msrv = "1.59"]
#[path = "../../bomberman/src/main.rs"]
mod bomberman;
#[allow(dead_code)]
#[clippy::msrv = "1.59"]
#[path = "../../game-map/src/main.rs"]
mod game_map;
#[allow(dead_code)]
#[clippy::msrv = "1.59"]
#[path = "../../ladder/src/main.rs"]
mod ladder;

pub const NAMES: [&str; 3] = ["bomberman", "game-map", "ladder"];

/// A small buffer is quick to make, and it is refilled often, which tests the refilling too.
const BUFFER_BYTES: usize = 2048;

/// What the solution to `problem`, which is one of [`NAMES`], prints for `input`.
pub fn answer(problem: &str, input: impl Read) -> Result<String> {
    let scanner = &mut Scanner::with_limit(input, BUFFER_BYTES);
    match problem {
        "bomberman" => {
            let (start, seconds) = bomberman::parse(scanner)?;
            let grid = bomberman::solve(start, seconds);
            Ok(String::from_utf8_lossy(&bomberman::draw(&grid)).into())
        }
        "game-map" => Ok(count_line(game_map::solve(game_map::parse(scanner)?))),
        "ladder" => Ok(count_line(ladder::solve(&ladder::parse(scanner)?))),
        _ => panic!("no solution is called {problem}"),
    }
}

fn count_line(count: Option<usize>) -> String {
    match count {
        Some(count) => format!("{count}\n"),
        None => "-1\n".into(),
    }
}
