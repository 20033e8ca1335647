//! The committed cases. Only their names are read here; their contents wait until they are run.

use super::pairing::pair;
use super::Problem;
use crate::support::{files, Result};
use std::path::PathBuf;

#[derive(Clone)]
pub struct CaseFiles {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Cases {
    /// The statement's examples come first: they make the best first failure.
    pub found: Vec<CaseFiles>,
    /// What is wrong with the files, beyond inputs that have no answer.
    pub faults: Vec<String>,
    pub unused: Vec<String>,
}

impl Cases {
    /// From files and their names.
    pub fn among(all: &[(String, PathBuf)]) -> Cases {
        let names: Vec<&str> = all.iter().map(|file| file.0.as_str()).collect();
        let pairing = pair(&names);
        let mut cases = Cases {
            unused: pairing.unused.iter().map(|&at| names[at].into()).collect(),
            ..Cases::default()
        };
        for (name, input, answers) in pairing.cases {
            match answers[..] {
                [first, second, ..] => cases.faults.push(format!(
                    "{} has two answers, {} and {}",
                    names[input], names[first], names[second]
                )),
                _ => cases.found.push(CaseFiles {
                    name,
                    input: all[input].1.clone(),
                    answer: answers.first().map(|&at| all[at].1.clone()),
                }),
            }
        }
        for name in pairing.lone_answers.into_iter().map(|at| names[at]) {
            let partner = name
                .strip_suffix(".out")
                .or(name.strip_suffix(".ans"))
                .map_or("input".into(), |stem| format!("{stem}.in"));
            cases.faults.push(format!("{name} has no {partner}"));
        }
        cases.found.sort_by_key(|case| {
            !case.name.starts_with("example") && !case.name.starts_with("sample")
        });
        cases
    }
}

impl Problem {
    pub fn cases(&self) -> Result<Cases> {
        Ok(Cases::among(
            &files::walk(&self.folder.join("cases"))?
                .into_iter()
                .map(|entry| (entry.name, entry.path))
                .collect::<Vec<_>>(),
        ))
    }

    /// Adds a case as `STEM-N`, unless the same is there already. Returns its input's file.
    pub fn save_case(&self, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
        let holds = |path: &PathBuf, bytes: &[u8]| {
            let is_near =
                path.metadata().is_ok_and(|file| file.len() <= 4 * bytes.len() as u64 + 4);
            is_near
                && files::read(path)
                    .is_ok_and(|found| judge_support::encoding::tidy(found) == bytes)
        };
        let is_same = |case: &CaseFiles| match (&case.answer, answer) {
            (Some(path), Some(answer)) => holds(&case.input, input) && holds(path, answer),
            (path, _) => path.is_none() && answer.is_none() && holds(&case.input, input),
        };
        if let Some(case) = self.cases()?.found.into_iter().find(is_same) {
            return Ok(case.input);
        }
        let folder = self.folder.join("cases");
        let taken: Vec<_> =
            files::list(&folder)?.iter().map(|path| files::name_of(path).to_lowercase()).collect();
        let is_free =
            |name: &String| !taken.iter().any(|file| file.starts_with(&format!("{name}.")));
        let name = (1..).map(|number| format!("{stem}-{number}")).find(is_free).unwrap_or_default();
        if let Some(answer) = answer {
            files::create(&folder.join(format!("{name}.out")), answer)?;
        }
        let path = folder.join(format!("{name}.in"));
        files::create(&path, input)?;
        Ok(path)
    }
}
