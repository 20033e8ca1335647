//! Builds a solution for `run` and `stress`. They have no table to put a compile error in.

use crate::cli::error::{Error, Result};
use crate::cli::messages::notes;
use crate::cli::output;
use judge_judging::{Submission, Task};

pub fn build<'a>(task: &'a Task<'a>) -> Result<Submission<'a>> {
    match Submission::build(task) {
        Err(judge_judging::Error::Build(judge_languages::Error::Compile(error))) => {
            Err(Error::SolutionDoesNotCompile(error))
        }
        built => Ok(built?),
    }
}

pub fn print_notes(submission: &Submission) {
    for note in &submission.notes {
        output::note(&notes::note(&submission.task.problem.name, note));
    }
}
