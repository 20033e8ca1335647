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

pub fn answer(problem: &str, input: impl Read) -> Result<String> {
    // A small buffer is quick to make, and gets refilled often.
    let scanner = &mut Scanner::with_limit(input, 2048);
    let line = |count: Option<usize>| format!("{}\n", count.map_or(-1, |count| count as i64));
    Ok(match problem {
        "game-map" => line(game_map::solve(game_map::parse(scanner)?)),
        "ladder" => line(ladder::solve(&ladder::parse(scanner)?)),
        "bomberman" => {
            let (start, seconds) = bomberman::parse(scanner)?;
            String::from_utf8_lossy(&bomberman::draw(&bomberman::solve(start, seconds))).into()
        }
        _ => panic!("no solution is called {problem}"),
    })
}
