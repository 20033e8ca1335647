//! Each solution, parser included, against its reference: on every small input, and on many more.

use crate::solutions::{self, NAMES};
use judge::problems::bomberman::Game;
use judge::problems::game_map::Map;
use judge::problems::ladder::{reference, Ladder};
use judge::problems::{built_in, Grid, Puzzle, Recipe, Size};
use judge::random::Random;
use judge::{parallel, Error, Result};
use std::collections::BTreeMap;
use std::sync::Mutex;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Quick,
    Full,
}

impl Depth {
    fn choose<T>(self, quick: T, full: T) -> T {
        if self == Depth::Quick {
            quick
        } else {
            full
        }
    }
}

/// Returns a summary of what it covered.
pub type Proof = fn(Depth) -> Result<String>;

pub const ALL: [(&str, Proof); 5] = [
    ("every small map", every_small_map),
    ("every small bomberman grid", every_small_game),
    ("every small ladder", every_small_ladder),
    ("random ladders", random_ladders),
    ("every generator", every_generator),
];

fn compare(problem: &str, input: &str, expected: &str) -> Result<()> {
    match solutions::answer(problem, input.as_bytes()) {
        Ok(answer) if answer == expected => Ok(()),
        other => {
            Err(Error::Failed(format!("{problem} gives {other:?}, not {expected:?}, on\n{input}")))
        }
    }
}

/// Compares on `puzzle` in every judge's form.
fn check<P: Puzzle>(problem: &str, puzzle: &P) -> Result<()> {
    let expected = puzzle.answer();
    P::JUDGES.iter().try_for_each(|judge| compare(problem, &puzzle.write(judge), &expected))
}

/// Calls `job` for `0..count` on all cores, and returns `count`.
fn for_each(count: usize, job: impl Fn(usize) -> Result<()> + Sync) -> Result<usize> {
    const BLOCK: usize = 64;
    parallel::map(count.div_ceil(BLOCK), |block| {
        (block * BLOCK..count.min((block + 1) * BLOCK)).try_for_each(&job)
    })?;
    Ok(count)
}

/// Calls `job` for every grid up to `short` by `long` either way round, and returns how many.
fn every_grid(short: usize, long: usize, job: impl Fn(Grid) -> Result<()> + Sync) -> Result<usize> {
    let sides = (1..=long)
        .flat_map(|rows| (1..=long).map(move |cols| (rows, cols)))
        .filter(|&(a, b)| a.min(b) <= short);
    let grid = |rows, cols, bits: usize| {
        Grid::from_fn(rows, cols, |row, col| bits >> (row * cols + col) & 1 == 1)
    };
    sides.map(|(rows, cols)| for_each(1 << (rows * cols), |bits| job(grid(rows, cols, bits)))).sum()
}

pub fn every_small_map(depth: Depth) -> Result<String> {
    let (short, long) = depth.choose((3, 4), (4, 5));
    let count = every_grid(short, long, |grid| check("game-map", &Map(grid)))?;
    Ok(format!("{count} maps up to {short} x {long} and {long} x {short}, in both forms"))
}

pub fn every_small_game(depth: Depth) -> Result<String> {
    let short = depth.choose(3, 4);
    let every_second = |bombs: Grid| {
        (0..=12).try_for_each(|seconds| check("bomberman", &Game { bombs: bombs.clone(), seconds }))
    };
    Ok(format!(
        "{} grids up to {short} x 4, each for n = 0 to 12",
        every_grid(short, 4, every_second)?
    ))
}

/// Every ladder of a size.
pub fn ladders(lines: usize, rows: usize) -> Vec<Ladder> {
    let masks: Vec<usize> = (0..1 << (lines - 1)).filter(|mask| mask & (mask >> 1) == 0).collect();
    let ladder = |index: usize| {
        let has_rung = |&(row, gap): &(usize, usize)| {
            masks[index / masks.len().pow(row as u32) % masks.len()] >> gap & 1 == 1
        };
        let places = (0..rows).flat_map(|row| (0..lines - 1).map(move |gap| (row, gap)));
        Ladder { lines, rows, rungs: places.filter(has_rung).collect() }
    };
    (0..masks.len().pow(rows as u32)).map(ladder).collect()
}

pub fn every_small_ladder(depth: Depth) -> Result<String> {
    let (most, mut count) = (depth.choose(5, 6), 0);
    for (lines, rows) in (2..=most).flat_map(|lines| (1..=5).map(move |rows| (lines, rows))) {
        let all = ladders(lines, rows);
        count += for_each(all.len(), |index| check("ladder", &all[index]))?;
    }
    Ok(format!("{count} ladders up to N={most}, H=5"))
}

/// Fails unless each of the nine classes of (swaps from solved, answer) comes up.
fn ladders_of_every_class(
    count: usize,
    draw: impl Fn(usize) -> Result<Option<Ladder>> + Sync,
) -> Result<String> {
    let classes = Mutex::new(BTreeMap::new());
    for_each(count, |index| {
        let Some(ladder) = draw(index)? else { return Ok(()) };
        let (swaps, answer) =
            (reference::swaps_needed(&reference::destinations(&ladder)), ladder.answer());
        *classes.lock().unwrap().entry((swaps.min(4), answer.trim().to_string())).or_insert(0) += 1;
        compare("ladder", &ladder.write(&Ladder::JUDGES[0]), &answer)
    })?;
    let classes = classes.into_inner().unwrap();
    match (classes.len(), classes.values().min()) {
        (9, Some(rarest)) => {
            Ok(format!("{} ({rarest} of the rarest class)", classes.values().sum::<usize>()))
        }
        _ => Err(Error::Failed(format!("the classes seen are {classes:?}"))),
    }
}

pub fn random_ladders(depth: Depth) -> Result<String> {
    let uniform = ladders_of_every_class(depth.choose(20_000, 1_000_000), |seed| {
        let mut random = Random::new(seed as u64);
        // One in fifty is tall enough for the solver's sets of rows to span several words.
        let (lines, rows) = if seed % 50 == 0 {
            (random.within(2..=4), random.within(60..=140))
        } else {
            (random.within(2..=8), random.within(1..=12))
        };
        let (percent, mut rungs) = (random.pick(&[10, 25, 50, 90, 100]), Vec::new());
        for (row, gap) in (0..rows).flat_map(|row| (0..lines - 1).map(move |gap| (row, gap))) {
            if rungs.last() != Some(&(row, gap.wrapping_sub(1))) && random.chance(percent) {
                rungs.push((row, gap));
            }
        }
        Ok(Some(Ladder { lines, rows, rungs }))
    })?;
    let problem = built_in("ladder").expect("ladder is built in");
    let shapes = problem.shapes().len();
    let full_size = ladders_of_every_class(shapes * depth.choose(4, 400), |index| {
        let recipe = Recipe {
            shape: index % shapes,
            size: Size::Full,
            twin: index / shapes,
            seed: index as u64,
        };
        problem
            .generate(&Ladder::JUDGES[0], recipe)?
            .map(|input| Ladder::read(&input).map_err(Error::Failed))
            .transpose()
    })?;
    Ok(format!("{uniform}, and at full size {full_size}"))
}

pub fn every_generator(depth: Depth) -> Result<String> {
    let sizes = [Size::UpTo(3), Size::UpTo(7), Size::UpTo(20), Size::UpTo(70), Size::Full];
    let mut count = 0;
    for name in NAMES {
        let problem = built_in(name).expect("the problem is built in");
        let shapes = problem.shapes().len();
        for judge in problem.judges() {
            let ran = parallel::map(shapes * sizes.len() * depth.choose(2, 50), |index| {
                let (shape, round) = (index % shapes, index / shapes);
                let recipe = Recipe {
                    shape,
                    size: sizes[round % sizes.len()],
                    twin: round,
                    seed: index as u64,
                };
                let Some(input) = problem.generate(judge, recipe)? else { return Ok(0) };
                problem
                    .validate(judge, &input)?
                    .map_err(|why| Error::Failed(format!("{why}:\n{input}")))?;
                compare(name, &input, &problem.answer(&input)?).map(|()| 1)
            })?;
            count += ran.iter().sum::<usize>();
        }
        for step in
            problem.growth().iter().filter(|step| depth == Depth::Full || step.cells < 200_000)
        {
            compare(name, &step.input, &problem.answer(&step.input)?)?;
            count += 1;
        }
    }
    Ok(format!("{count} inputs, from tiny to the solutions' limits"))
}
