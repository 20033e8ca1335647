//! A proof on the inputs that the models make, within the judges' bounds and beyond them.

use super::compare::compare;
use super::depth::Depth;
use crate::solutions::NAMES;
use judge::problems::{built_in, Judge, Problem, Recipe, Size};
use judge::{parallel, Error, Result};

const SIZES: [Size; 5] = [Size::UpTo(3), Size::UpTo(7), Size::UpTo(20), Size::UpTo(70), Size::Full];
/// The quick proof leaves out the inputs that have this many cells, or more.
const QUICK_CELL_LIMIT: usize = 200_000;

pub fn every_generator(depth: Depth) -> Result<String> {
    let seeds = match depth {
        Depth::Quick => 2,
        Depth::Full => 50,
    };
    let mut count = 0;
    for name in NAMES {
        let problem = built_in(name).expect("the problem is built in");
        for judge in problem.judges() {
            count += compare_on_generated(name, &*problem, judge, seeds)?;
        }
        for step in problem.growth() {
            if depth == Depth::Full || step.cells < QUICK_CELL_LIMIT {
                compare(name, &step.input, &problem.answer(&step.input)?)?;
                count += 1;
            }
        }
    }
    Ok(format!("{count} inputs, from tiny to the solutions' limits"))
}

/// Tries each shape at each size with this many seeds. Returns how many inputs that gave.
fn compare_on_generated(
    name: &str,
    problem: &dyn Problem,
    judge: &Judge,
    seeds: usize,
) -> Result<usize> {
    let shapes = problem.shapes().len();
    let counts = parallel::map(shapes * SIZES.len() * seeds, |index| {
        let shape = index % shapes;
        let round = index / shapes;
        let size = SIZES[round % SIZES.len()];
        let recipe = Recipe { shape, size, twin: round, seed: index as u64 };
        let Some(input) = problem.generate(judge, recipe)? else { return Ok(0) };
        if let Err(complaint) = problem.validate(judge, &input)? {
            return Err(Error::Failed(format!("{complaint}:\n{input}")));
        }
        compare(name, &input, &problem.answer(&input)?)?;
        Ok(1)
    })?;
    Ok(counts.iter().sum())
}
