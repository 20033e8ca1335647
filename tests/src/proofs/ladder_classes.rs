//! A proof on random ladders, which must include every class of ladder.
//!
//! A class pairs the number of swaps that a ladder is from solved with an answer that it allows:
//!
//! | Swaps | 0 | 1 | 2 | 3 | more |
//! |---|---|---|---|---|---|
//! | Answers | 0 | 1, 3, -1 | 2, -1 | 3, -1 | -1 |

use super::compare::{compare, for_each_index};
use super::depth::Depth;
use judge::problems::ladder::reference::{destinations, swaps_needed};
use judge::problems::ladder::Ladder;
use judge::problems::{built_in, Puzzle, Recipe, Size};
use judge::random::Random;
use judge::{Error, Result};
use std::collections::BTreeMap;
use std::sync::Mutex;

const CLASS_COUNT: usize = 9;
/// Ladders that are this many swaps from solved, or more, are all of one class.
const TOO_MANY_SWAPS: usize = 4;

pub fn random_ladders(depth: Depth) -> Result<String> {
    let (random_count, seeds_per_shape) = match depth {
        Depth::Quick => (20_000, 4),
        Depth::Full => (1_000_000, 400),
    };
    let random = compare_every_class(random_count, |seed| Ok(Some(random_ladder(seed))))?;

    let problem = built_in("ladder").expect("ladder is built in");
    let shapes = problem.shapes().len();
    let full_size = compare_every_class(shapes * seeds_per_shape, |index| {
        let shape = index % shapes;
        let round = index / shapes;
        let recipe = Recipe { shape, size: Size::Full, twin: round, seed: index as u64 };
        match problem.generate(&Ladder::JUDGES[0], recipe)? {
            Some(input) => Ok(Some(Ladder::read(&input).map_err(Error::Failed)?)),
            None => Ok(None),
        }
    })?;
    Ok(format!("{random}, and at full size {full_size}"))
}

/// This shares no code with the model's generators, so it does not share their blind spots.
fn random_ladder(seed: usize) -> Ladder {
    let mut random = Random::new(seed as u64);
    // One in fifty is tall enough for the solver's sets of rows to span several words.
    let is_tall = seed % 50 == 0;
    let lines = random.within(if is_tall { 2..=4 } else { 2..=8 });
    let rows = random.within(if is_tall { 60..=140 } else { 1..=12 });
    let percent = random.pick(&[10, 25, 50, 90, 100]);

    let mut rungs = Vec::new();
    for row in 0..rows {
        for gap in 0..lines - 1 {
            let would_touch = gap > 0 && rungs.last() == Some(&(row, gap - 1));
            if !would_touch && random.chance(percent) {
                rungs.push((row, gap));
            }
        }
    }
    Ladder { lines, rows, rungs }
}

/// Compares on the ladders that `draw` gives for `0..count`, and fails unless each class comes up.
fn compare_every_class(
    count: usize,
    draw: impl Fn(usize) -> Result<Option<Ladder>> + Sync,
) -> Result<String> {
    let class_sizes = Mutex::new(BTreeMap::new());
    for_each_index(count, |index| {
        let Some(ladder) = draw(index)? else { return Ok(()) };
        let swaps = swaps_needed(&destinations(&ladder)).min(TOO_MANY_SWAPS);
        let answer = ladder.answer();
        let class = (swaps, answer.trim().to_string());
        *class_sizes.lock().unwrap().entry(class).or_insert(0) += 1;
        compare("ladder", &ladder.write(&Ladder::JUDGES[0]), &answer)
    })?;

    let class_sizes = class_sizes.into_inner().unwrap();
    if class_sizes.len() != CLASS_COUNT {
        return Err(Error::Failed(format!("the classes seen are {class_sizes:?}")));
    }
    let total: usize = class_sizes.values().sum();
    let rarest = class_sizes.values().min().expect("there are classes");
    Ok(format!("{total} ({rarest} of the rarest class)"))
}
