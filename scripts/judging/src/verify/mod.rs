//! Runs a solution on a problem's cases, and sums up what has happened.
//!
//! `select` chooses among the `cases`, and a `session` runs them. `summary` counts its records, and
//! `findings` looks into its failures. Together they fill the `verification` that the command line
//! prints.

mod cases;
mod extra_count;
mod findings;
mod select;
mod session;
mod summary;
mod verification;

pub use cases::Group;
pub use select::{generated_input, Selection};
pub use verification::{Fault, Finding, Row, Slowness, Verification};

use crate::error::{Error, Result};
use crate::note::Note;
use crate::progress::Watcher;
use crate::submission::Submission;
use crate::task::Task;
use session::Session;

pub fn verify(task: &Task, selection: &Selection, watcher: Watcher) -> Result<Verification> {
    let mut verification = Verification::new(task.limits()?);
    if task.lacks_interactor() {
        verification.faults.push(Fault::NoInteractor);
        return Ok(verification);
    }
    let cases = select::cases(task, selection, &mut verification)?;
    let submission = match Submission::build(task) {
        Err(Error::Build(judge_languages::Error::Compile(error))) => {
            verification.compile_error = Some(error);
            return Ok(verification);
        }
        built => built?,
    };
    verification.limits = submission.limits;

    let mut session = Session::new(&submission, cases, watcher);
    let has_run_all = session.run_cases(selection.goes_on_after_failure())?;
    if !selection.extra_time().is_zero() {
        session.add_cases(cases::extra(task));
    }
    match session.first_failure() {
        None => session.run_extra_cases(selection.extra_time())?,
        Some(failure) if failure.has_hit_limit && !selection.goes_on_after_failure() => {
            session.look_for_hidden_failure()?;
        }
        Some(_) => {}
    }
    if let Selection::Case(case) = selection {
        if session.has_found_no_input() {
            let listing = task.listing.name.clone();
            return Err(Error::CaseNotInListing { case: case.clone(), listing });
        }
    }

    summary::count(&mut session, &mut verification);
    // The user's own input is the one that they want to see.
    let may_shrink = !matches!(selection, Selection::Input(_));
    findings::add(session, may_shrink, &mut verification)?;
    if !has_run_all {
        verification.notes.push(Note::StoppedAtFirstFailure);
    }
    Ok(verification)
}
