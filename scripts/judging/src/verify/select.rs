//! Chooses the cases that the user has asked for, and names what is amiss in the problem's folder.

use super::cases::{self, Case, Group};
use super::verification::{Fault, Verification};
use crate::error::{Error, Result};
use crate::note::Note;
use crate::task::Task;
use judge_problem::{CaseFault, CaseFiles, Cases};
use judge_support::suggest::UnknownName;
use std::time::Duration;

#[derive(Clone)]
pub enum Selection {
    Every {
        /// The time for the extra cases. With zero, there are none.
        extra_time: Duration,
        goes_on_after_failure: bool,
    },
    /// The committed cases alone.
    Committed,
    /// The committed or generated case with this name.
    Case(String),
    /// The input in this file.
    Input(String),
}

impl Selection {
    pub(super) fn extra_time(&self) -> Duration {
        match self {
            Selection::Every { extra_time, .. } => *extra_time,
            _ => Duration::ZERO,
        }
    }

    pub(super) fn goes_on_after_failure(&self) -> bool {
        matches!(self, Selection::Every { goes_on_after_failure: true, .. })
    }
}

/// The cases to run first. The extra ones follow only if there is time.
pub fn cases(
    task: &Task,
    selection: &Selection,
    verification: &mut Verification,
) -> Result<Vec<Case>> {
    match selection {
        Selection::Input(file) => Ok(vec![Case::given(task, file)?]),
        Selection::Case(name) => Ok(vec![named_case(task, &committed_cases(task)?.found, name)?]),
        Selection::Committed => {
            let mut cases = cases::standard(task, &committed_cases(task)?.found);
            cases.retain(|case| case.group() == Group::Committed);
            Ok(cases)
        }
        Selection::Every { .. } => {
            let committed = committed_cases(task)?;
            report_on_folder(task, &committed, verification);
            let mut cases = cases::standard(task, &committed.found);
            cases.retain(|case| case.attacked_table(task).is_none_or(|table| task.may_use(table)));
            Ok(cases)
        }
    }
}

/// The input of the generated case with this name.
pub fn generated_input(task: &Task, name: &str) -> Result<Vec<u8>> {
    let listing = task.listing.name.clone();
    let input = find_case(cases::standard(task, &[]), task, name)?.generate(task)?;
    input.ok_or(Error::CaseNotInListing { case: name.into(), listing })
}

/// The problem's cases. An input with no answer is a fault, unless an interactor judges it.
fn committed_cases(task: &Task) -> Result<Cases> {
    let mut cases = task.problem.cases()?;
    let mut faults = Vec::new();
    cases.found.retain(|case| {
        let is_whole = case.answer.is_some() || task.is_interactive();
        if !is_whole {
            let input = case.input.name.clone();
            faults.push(CaseFault::NoAnswer { input, case: case.name.clone() });
        }
        is_whole
    });
    faults.append(&mut cases.faults);
    Ok(Cases { faults, ..cases })
}

/// `word` is a case's name, or the name of its input's file.
fn named_case(task: &Task, committed: &[CaseFiles], word: &str) -> Result<Case> {
    let name = match committed.iter().find(|case| case.input.path.ends_with(word)) {
        Some(case) => &case.name,
        None => word.trim_end_matches(".in"),
    };
    find_case(cases::standard(task, committed), task, name)
}

/// The case with this name, among these and the extra ones.
fn find_case(mut all: Vec<Case>, task: &Task, name: &str) -> Result<Case> {
    all.append(&mut cases::extra(task));
    if let Some(index) = all.iter().position(|case| case.name == name) {
        return Ok(all.swap_remove(index));
    }
    let known: Vec<&str> = all.iter().map(|case| case.name.as_str()).collect();
    Err(Error::UnknownCase(UnknownName::new(name, &known)))
}

fn report_on_folder(task: &Task, committed: &Cases, verification: &mut Verification) {
    verification.faults.extend(committed.faults.iter().cloned().map(Fault::CaseFiles));

    if committed.found.is_empty() && committed.faults.is_empty() {
        if task.inputs.folder_generates() || !task.helper_files.inputs.is_empty() {
            verification.notes.push(Note::NoCases);
        } else {
            verification.faults.push(Fault::NoCases);
        }
    }

    let mut unused: Vec<String> =
        committed.unused.iter().map(|file| format!("cases/{file}")).collect();
    unused.append(&mut task.helper_files.unused());
    if !unused.is_empty() {
        verification.notes.push(Note::UnusedFiles(unused));
    }
}
