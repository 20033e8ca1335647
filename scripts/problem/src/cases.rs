//! The committed cases. Only their names are read here. Their contents wait until they are run.

use crate::error::Result;
use crate::pairing::pair;
use judge_support::files::{self, Entry};
use judge_support::staging;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct CaseFiles {
    pub name: String,
    pub input: Entry,
    /// Only an interactive problem's cases do without one.
    pub answer: Option<PathBuf>,
}

/// What is wrong among the files of the cases. Each file is named from the cases' folder.
#[derive(Clone)]
pub enum CaseFault {
    TwoAnswers { input: String, answers: [String; 2] },
    NoInput { answer: String },
    NoAnswer { input: String, case: String },
}

#[derive(Default)]
pub struct Cases {
    /// The statement's examples come first, because they make the best first failure.
    pub found: Vec<CaseFiles>,
    /// An input without an answer is not among these, since that is not always a fault.
    pub faults: Vec<CaseFault>,
    /// The files that are neither inputs nor answers.
    pub unused: Vec<String>,
}

impl Cases {
    pub(crate) fn in_folder(folder: &Path) -> Result<Cases> {
        staging::finish_pending(folder)?;
        Ok(Cases::among(&files::walk(folder)?))
    }

    pub(crate) fn has_example(&self, input: &[u8]) -> bool {
        self.found.iter().any(|case| is_example(&case.name) && holds(&case.input.path, input))
    }

    pub(crate) fn among(files: &[Entry]) -> Cases {
        let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
        let name_of = |index: usize| names[index].to_string();
        let pairing = pair(&names);

        let mut cases = Cases::default();
        let mut others = Vec::new();
        for case in pairing.cases {
            if let [first, second, ..] = case.answers[..] {
                let answers = [name_of(first), name_of(second)];
                cases.faults.push(CaseFault::TwoAnswers { input: name_of(case.input), answers });
                continue;
            }
            let list = if is_example(&case.name) { &mut cases.found } else { &mut others };
            list.push(CaseFiles {
                name: case.name,
                input: files[case.input].clone(),
                answer: case.answers.first().map(|&index| files[index].path.clone()),
            });
        }
        cases.found.append(&mut others);
        for answer in pairing.lone_answers {
            cases.faults.push(CaseFault::NoInput { answer: name_of(answer) });
        }
        cases.unused = pairing.unused.into_iter().map(name_of).collect();
        cases
    }
}

fn is_example(name: &str) -> bool {
    name.starts_with("example") || name.starts_with("sample")
}

/// Adds a case to `folder` as `STEM-N`, unless the same case is there. Returns its input's path.
/// An interruption leaves the whole case, or none of it.
pub fn save(folder: &Path, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    for case in Cases::in_folder(folder)?.found {
        let has_same_answer = match (&case.answer, answer) {
            (Some(path), Some(answer)) => holds(path, answer),
            (None, None) => true,
            _ => false,
        };
        if has_same_answer && holds(&case.input.path, input) {
            return Ok(case.input.path);
        }
    }
    let name = unused_name(folder, stem)?;
    staging::add_files(folder, &|scratch| {
        scratch.write(&format!("{name}.in"), input)?;
        if let Some(answer) = answer {
            scratch.write(&format!("{name}.out"), answer)?;
        }
        Ok(())
    })?;
    Ok(folder.join(format!("{name}.in")))
}

/// Whether the file holds these bytes, once it is tidied.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    // UTF-16 with CRLF takes four bytes for a line break. A file beyond that need not be read.
    let largest_match = 4 * bytes.len() as u64 + 4;
    let may_match = path.metadata().is_ok_and(|file| file.len() <= largest_match);
    may_match && files::read_tidy(path).is_ok_and(|found| found == bytes)
}

/// The first `STEM-N` that no file in `folder` goes by, in any letter case.
fn unused_name(folder: &Path, stem: &str) -> Result<String> {
    let taken: Vec<String> =
        files::list(folder)?.iter().map(|path| files::name_of(path).to_lowercase()).collect();
    let mut number = 1;
    while taken.iter().any(|file| file.starts_with(&format!("{stem}-{number}."))) {
        number += 1;
    }
    Ok(format!("{stem}-{number}"))
}
