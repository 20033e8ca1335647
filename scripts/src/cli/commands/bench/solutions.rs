//! Measures the solutions against an empty program: at their worst, and as the input grows.

use super::meter::{Meter, Reading};
use super::score::Score;
use crate::cli::error::{Result, WrongCall};
use crate::cli::messages::units::megabytes;
use crate::cli::output::StatusLine;
use judge_judging::Context;
use judge_models::{Model, Recipe, Size};
use judge_problem::{OwnSolution, Problem};
use judge_process::Program;
use judge_support::parallel;
use judge_support::random::hash;

/// Within a listing's bounds, peak memory may exceed the empty program's by this many bytes.
const SPARE_MEMORY: u64 = 1 << 20;
/// Beyond the bounds, each cell may take this many more bytes.
const MEMORY_PER_CELL: u64 = 8;
/// Beyond the bounds, the cost of a cell may rise by this factor.
const MOST_RISE: f64 = 1.25;

/// A problem's own solution, built, with the model that gives its inputs and answers.
pub struct Subject {
    name: String,
    model: &'static dyn Model,
    program: Program,
}

impl Subject {
    pub fn build(context: &Context, name: String) -> Result<Subject> {
        let problem = Problem::open(&context.workspace, &name)?;
        let Some(model) = problem.settings.model else {
            return Err(WrongCall::NoModelToMeasure { problem: name }.into());
        };
        let solution = OwnSolution::read(&context.workspace, &problem)?;
        let built = solution.build(&context.toolbox, solution.request(&problem.listings[0]))?;
        Ok(Subject { name, model, program: built.program })
    }

    fn measure(&self, meter: &Meter, input: &str) -> Result<Reading> {
        let expected = self.model.answer(input.as_bytes());
        let expected = expected.map_err(judge_judging::Error::ModelCannotAnswer)?;
        meter.measure(&self.program, input, &expected)
    }
}

struct FullSizeInput {
    label: String,
    text: String,
}

pub fn worst_cases(meter: &Meter, subjects: &[Subject], tries: usize, score: &Score) -> Result<()> {
    print_heading(meter, "Solutions, on the worst full-size input found");
    say!(
        "problem    judge        worst input                  {:>12}  \
         ratio  target      memory  target",
        meter.unit()
    );
    for subject in subjects {
        for listing in subject.model.listings() {
            print_worst_case(meter, subject, listing, tries, score)?;
        }
    }
    Ok(())
}

fn print_worst_case(
    meter: &Meter,
    subject: &Subject,
    listing: &str,
    tries: usize,
    score: &Score,
) -> Result<()> {
    let name = &subject.name;
    let inputs = full_size_inputs(subject.model, listing, tries);
    let status = StatusLine::new();
    let readings = parallel::map(inputs.len(), |index| {
        status.show(&format!("{name} on {listing}: input {} of {}", index + 1, inputs.len()));
        subject.measure(meter, &inputs[index].text)
    })?;
    status.clear();

    let worst = inputs.iter().zip(&readings).max_by_key(|(_, reading)| reading.cost);
    let Some((FullSizeInput { label, .. }, Reading { cost, .. })) = worst else { return Ok(()) };
    let ratio = *cost as f64 / meter.empty.cost as f64;
    let target = subject.model.target();
    let memory = readings.iter().map(|reading| reading.memory).max().unwrap_or_default();
    let memory_target = meter.empty.memory + SPARE_MEMORY;
    say!(
        "{name:<10} {listing:<12} {label:<28} {cost:>12}  {ratio:.2}x  {target:.2}x {} \
         {:>9}  {} {}",
        mark_cost(meter, score, ratio <= target),
        megabytes(memory),
        megabytes(memory_target),
        score.mark(memory <= memory_target)
    );
    Ok(())
}

/// Up to `tries` inputs of each of the model's shapes.
fn full_size_inputs(model: &dyn Model, listing: &str, tries: usize) -> Vec<FullSizeInput> {
    let mut inputs = Vec::new();
    for (shape, shape_name) in model.shapes().into_iter().enumerate() {
        for twin in 0..tries {
            let label = format!("{shape_name} #{}", twin + 1);
            let recipe = Recipe { shape, size: Size::Full, twin, seed: hash(&label) };
            if let Some(text) = model.generate(listing, recipe) {
                inputs.push(FullSizeInput { label, text });
            }
        }
    }
    inputs
}

pub fn growth(meter: &Meter, subjects: &[Subject], score: &Score) -> Result<()> {
    let title = "Growth: the judge's size, ten times the cells, and on to the stated limit";
    print_heading(meter, title);
    say!(
        "A cell's cost leaves the baseline out, \
         and may be {MOST_RISE} times what it is at the judge's size."
    );
    say!(
        "problem    shape             size         {:>12}  per cell   target      memory    target",
        meter.unit()
    );
    for subject in subjects {
        print_growth(meter, subject, score)?;
    }
    Ok(())
}

fn print_growth(meter: &Meter, subject: &Subject, score: &Score) -> Result<()> {
    let name = &subject.name;
    let steps = subject.model.growth();
    let status = StatusLine::new();
    let readings = parallel::map(steps.len(), |index| {
        let step = &steps[index];
        status.show(&format!("{name}: {}, {}", step.shape, step.size));
        subject.measure(meter, &step.input)
    })?;
    status.clear();

    let mut shape = "";
    let mut target = 0.0;
    for (step, &Reading { cost, memory }) in steps.iter().zip(&readings) {
        let per_cell = cost.saturating_sub(meter.empty.cost) as f64 / step.cells as f64;
        // The first step of each shape is at the judge's size, and sets the target for the rest.
        if step.shape != shape {
            shape = step.shape;
            target = per_cell * MOST_RISE;
        }
        let memory_target = meter.empty.memory + SPARE_MEMORY + MEMORY_PER_CELL * step.cells as u64;
        say!(
            "{name:<10} {shape:<17} {:<12} {cost:>12}  {per_cell:>8.2} {target:>8.2} {} \
             {:>8}  {:>8} {}",
            step.size,
            mark_cost(meter, score, per_cell <= target),
            megabytes(memory),
            megabytes(memory_target),
            score.mark(memory <= memory_target)
        );
    }
    Ok(())
}

fn print_heading(meter: &Meter, title: &str) {
    let Reading { cost, memory } = meter.empty;
    say!("\n{title}");
    say!("Baseline, `fn main() {{}}`: {cost} {}, {}", meter.unit(), megabytes(memory));
    if !meter.counts_instructions() {
        say!(
            "valgrind is not installed, so these are times, \
             and the instruction targets are not checked."
        );
    }
}

fn mark_cost(meter: &Meter, score: &Score, is_met: bool) -> String {
    if meter.counts_instructions() {
        score.mark(is_met)
    } else {
        "--".into()
    }
}
