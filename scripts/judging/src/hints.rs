//! Likely causes of a failure, which its verdict does not show.

use crate::error::Invalid;
use crate::form::InputForm;
use crate::overflow::Overflow;
use crate::submission::{Failure, Submission};
use crate::task::Task;
use crate::verdict::Verdict;
use judge_languages::PYTHON;
use judge_problem::{Doubt, Listing, Problem};

pub enum Hint {
    /// The format was made from a statement, with these doubts, and the input is no example.
    MayBeInvalid(Vec<Doubt>),
    /// The source names this file, and may be reading it in place of stdin.
    ReadsFile(String),
    /// The same site has the problem with smaller bounds too, which rule this input out.
    SmallerListing { this_number: String, smaller: Box<Listing>, why: Invalid },
    /// A build with overflow checks stops on this input.
    Overflow(Overflow),
    /// The solution has run under CPython, and this listing's site offers PyPy too.
    TryPypy { listing: String },
    /// The site has these files in place of stdin and stdout.
    NamedFiles { input: Option<String>, output: Option<String> },
    /// The solution is a function, and the judge has read these arguments from the input's text.
    ArgumentsFromText(Vec<u8>),
    /// The solution is a whole program that has got JSON, where the site would give it text.
    NoTextSample,
}

/// `has_passed_any` is whether the solution has been right on some other input.
pub fn hints(submission: &Submission, failure: &Failure, has_passed_any: bool) -> Vec<Hint> {
    let verdict = failure.judgement.verdict();
    let mut hints = Vec::from_iter(may_be_invalid(submission.task.problem, &failure.input));
    if verdict == Verdict::TimeLimit {
        hints.extend(smaller_listing(submission.task, &failure.input));
        hints.extend(try_pypy(submission, failure));
    }
    if verdict == Verdict::WrongAnswer && !submission.task.is_interactive() {
        // A hint is optional, so one that cannot be looked for is left out.
        let overflow = submission.overflow_on(&failure.input).ok().flatten();
        hints.extend(overflow.map(Hint::Overflow));
    }
    // A solution that has been right once, or that is only slow, does get its input.
    if !has_passed_any && verdict != Verdict::TimeLimit {
        hints.extend(misplaced_input(submission, failure));
    }
    hints.extend(form_of_arguments(submission, failure, has_passed_any));
    hints
}

pub fn may_be_invalid(problem: &Problem, input: &[u8]) -> Option<Hint> {
    let doubts = problem.format_doubts();
    (!doubts.is_empty() && !problem.has_example(input)).then_some(Hint::MayBeInvalid(doubts))
}

/// The judge has only the samples to tell it what a site's template does, so it shows its reading.
fn form_of_arguments(
    submission: &Submission,
    failure: &Failure,
    has_passed_any: bool,
) -> Option<Hint> {
    let task = submission.task;
    let is_function = submission.built.has_driver;
    match &task.inputs.form {
        form @ InputForm::TemplateText(_) if is_function => {
            Some(Hint::ArgumentsFromText(form.for_format(&failure.input).concat()))
        }
        InputForm::Arguments(_) if !is_function && !has_passed_any => {
            task.listing.site.functions.has_template.then_some(Hint::NoTextSample)
        }
        _ => None,
    }
}

/// A hint if the solution may look for its input, or put its answer, where the site does not.
fn misplaced_input(submission: &Submission, failure: &Failure) -> Option<Hint> {
    let program = &submission.built.program;
    if program.input_file.is_none() && program.output_file.is_none() {
        return submission.built.input_file.clone().map(Hint::ReadsFile);
    }
    let has_answered = !failure.judgement.outcome.answer.is_empty();
    let input = program.input_file.clone();
    let output = program.output_file.clone();
    (!has_answered).then_some(Hint::NamedFiles { input, output })
}

fn try_pypy(submission: &Submission, failure: &Failure) -> Option<Hint> {
    let listing = submission.task.listing;
    let was_busy = failure.judgement.was_busy();
    let could_help = was_busy && submission.language == Some(&PYTHON) && listing.site.has_pypy;
    could_help.then(|| Hint::TryPypy { listing: listing.name.clone() })
}

fn smaller_listing(task: &Task, input: &[u8]) -> Option<Hint> {
    for other in &task.problem.listings {
        if other.site != task.listing.site || other.name == task.listing.name {
            continue;
        }
        // A hint is optional, so a listing that cannot be tried is passed over.
        let loaded = Task::load(task.context, task.problem, other, task.options);
        let validity = loaded.and_then(|other_task| other_task.inputs.validate(input));
        let Ok(Err(why)) = validity else { continue };
        if why.is_of_this_listing_only() {
            let this_number = task.listing.number().into();
            let smaller = Box::new(other.clone());
            return Some(Hint::SmallerListing { this_number, smaller, why });
        }
    }
    None
}
