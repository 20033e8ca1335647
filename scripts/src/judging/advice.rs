//! Likely causes of a failure that its verdict does not show.

use super::{Failure, Pace, Solution, Trial, Verdict};
use crate::languages::RUST;
use crate::support::term::readable;

/// `has_passed_any` is whether the solution has been right on some other input.
pub fn advice(trial: &Trial, failure: &Failure, has_passed_any: bool) -> Vec<String> {
    let found = match failure.judged.verdict {
        Verdict::TimeLimit => [smaller_venue(trial, failure), None],
        Verdict::WrongAnswer => {
            [overflow(trial, failure), local_file(trial).filter(|_| !has_passed_any)]
        }
        _ => [local_file(trial).filter(|_| !has_passed_any), None],
    };
    found.into_iter().flatten().collect()
}

fn local_file(trial: &Trial) -> Option<String> {
    let file = trial.built.input_file.as_ref()?;
    Some(format!("the source names {file}, which the site does not have: it gives the input on stdin. Remove the line that opens that file"))
}

/// The same site may have the problem twice, with different bounds.
fn smaller_venue(trial: &Trial, failure: &Failure) -> Option<String> {
    let (problem, here) = (trial.inputs.problem, trial.inputs.listing);
    let mut others = problem.listings.iter().filter(|other| other.site.name == here.site.name);
    let (other, why) = others.find_map(|other| {
        Some((other, problem.settings.model?.validate(&other.name, &failure.input).err()?))
    })?;
    Some(format!("these are the bounds of problem {}. In {}, this input cannot come ({why}); for that one, give --for {}", here.number(), other.number(), other.name))
}

/// An optimised Rust program wraps round in silence where a debug build would stop.
fn overflow(trial: &Trial, failure: &Failure) -> Option<String> {
    let setup = trial.inputs.helpers.setup;
    if trial.language?.name != RUST.name
        || setup.is_debug
        || matches!(setup.solution, Solution::Command(_))
    {
        return None;
    }
    let judged =
        Trial::with(trial.inputs, true).ok()?.run(&failure.input, None, Pace::default()).ok()?;
    let stderr = readable(&judged.outcome.stderr);
    let (place, what) = stderr.split_once("panicked at ")?.1.split_once('\n')?;
    let what = what.lines().next().filter(|line| line.contains("overflow"))?;
    Some(format!("a debug build finds an overflow on this input, at {place} {what}"))
}
