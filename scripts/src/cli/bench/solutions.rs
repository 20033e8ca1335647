//! The solutions against an empty program: at their worst, and as the input grows.

use super::meter::{Meter, Reading};
use super::Score;
use crate::cli::output::Progress;
use crate::models::{Model, Recipe, Size};
use crate::process::Program;
use crate::support::random::hash;
use crate::support::term::megabytes;
use crate::support::{parallel, Error, Result};

/// How far peak memory may exceed the empty program's, within a judge's bounds.
const SPARE_MEMORY: u64 = 1 << 20;
/// Beyond them: how much more memory each cell may take, and how far the cost of a cell may rise.
const MEMORY_PER_CELL: u64 = 8;
const MOST_RISE: f64 = 1.25;

pub struct Subject {
    pub name: String,
    pub problem: &'static dyn Model,
    pub program: Program,
}

fn measure(meter: &Meter, problem: &dyn Model, program: &Program, input: &str) -> Result<Reading> {
    meter.measure(program, input, &problem.answer(input.as_bytes()).map_err(Error::Failed)?)
}

fn heading(meter: &Meter, title: &str) {
    say!(
        "\n{title}\nBaseline, `fn main() {{}}`: {} {}, {}",
        meter.empty.cost,
        meter.unit(),
        megabytes(meter.empty.memory)
    );
    if !meter.counts_instructions() {
        say!("valgrind is not installed, so these are times, and the instruction targets are not checked.");
    }
}

fn mark_cost(meter: &Meter, score: &Score, is_met: bool) -> String {
    if meter.counts_instructions() {
        score.mark(is_met)
    } else {
        "--".into()
    }
}

pub fn worst_cases(meter: &Meter, subjects: &[Subject], tries: usize, score: &Score) -> Result<()> {
    heading(meter, "Solutions, on the worst full-size input found");
    say!(
        "{:<10} {:<12} {:<28} {:>12}  ratio  target      memory  target",
        "problem",
        "judge",
        "worst input",
        meter.unit()
    );
    for Subject { name, problem, program } in subjects {
        let mut recipes = Vec::new();
        for (shape, shape_name) in problem.shapes().into_iter().enumerate() {
            for twin in 0..tries {
                let label = format!("{shape_name} #{}", twin + 1);
                recipes.push((
                    label.clone(),
                    Recipe { shape, size: Size::Full, twin, seed: hash(&label) },
                ));
            }
        }
        for judge in problem.listings() {
            let generate = |(label, recipe): &(String, Recipe)| {
                Some((label.clone(), problem.generate(judge, *recipe)?))
            };
            let (cases, progress): (Vec<_>, _) =
                (recipes.iter().filter_map(generate).collect(), Progress::new());
            let readings = parallel::map(cases.len(), |index| {
                progress.show(&format!(
                    "{name} on {}: input {} of {}",
                    judge,
                    index + 1,
                    cases.len()
                ));
                measure(meter, *problem, program, &cases[index].1)
            })?;
            drop(progress);
            let Some((case, worst)) =
                cases.iter().zip(&readings).max_by_key(|(_, reading)| reading.cost)
            else {
                continue;
            };
            let memory = readings.iter().map(|reading| reading.memory).max().unwrap_or_default();
            let (ratio, target) = (worst.cost as f64 / meter.empty.cost as f64, problem.target());
            let most_memory = meter.empty.memory + SPARE_MEMORY;
            say!(
                "{name:<10} {:<12} {:<28} {:>12}  {ratio:.2}x  {target:.2}x {} {:>9}  {} {}",
                judge,
                case.0,
                worst.cost,
                mark_cost(meter, score, ratio <= target),
                megabytes(memory),
                megabytes(most_memory),
                score.mark(memory <= most_memory)
            );
        }
    }
    Ok(())
}

pub fn growth(meter: &Meter, subjects: &[Subject], score: &Score) -> Result<()> {
    heading(meter, "Growth: the judge's size, ten times the cells, and on to the stated limit");
    say!("A cell's cost leaves the baseline out, and may be {MOST_RISE} times what it is at the judge's size.");
    say!(
        "{:<10} {:<17} {:<12} {:>12}  per cell   target      memory    target",
        "problem",
        "shape",
        "size",
        meter.unit()
    );
    for Subject { name, problem, program } in subjects {
        let (series, progress) = (problem.growth(), Progress::new());
        let readings = parallel::map(series.len(), |index| {
            let step = &series[index];
            progress.show(&format!("{name}: {}, {}", step.shape, step.size));
            measure(meter, *problem, program, &step.input)
        })?;
        drop(progress);
        let mut first = ("", 0.0);
        for (step, &Reading { cost, memory }) in series.iter().zip(&readings) {
            let per_cell = cost.saturating_sub(meter.empty.cost) as f64 / step.cells as f64;
            if first.0 != step.shape {
                first = (step.shape, per_cell);
            }
            let (most, most_memory) = (
                first.1 * MOST_RISE,
                meter.empty.memory + SPARE_MEMORY + MEMORY_PER_CELL * step.cells as u64,
            );
            say!(
                "{name:<10} {:<17} {:<12} {cost:>12}  {per_cell:>8.2} {most:>8.2} {} {:>8}  {:>8} {}",
                step.shape,
                step.size,
                mark_cost(meter, score, per_cell <= most),
                megabytes(memory),
                megabytes(most_memory),
                score.mark(memory <= most_memory)
            );
        }
    }
    Ok(())
}
