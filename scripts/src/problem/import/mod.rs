//! Drafts a problem from what other tools store. Nothing in a source is ever run.

mod companion;
mod kattis;
mod testcase_ac;
mod yaml;

pub use companion::from_companion;

use super::create::{Contents, Draft};
use super::Cases;
use crate::languages::Language;
use crate::support::term::counted;
use crate::support::{files, At, Error, Result};
use std::path::{Path, PathBuf};

/// A file with its name from the source's folder.
type Entry = (String, PathBuf);

/// A source folder, whose files move from `rest` into the draft.
struct Import {
    folder: PathBuf,
    rest: Vec<Entry>,
    draft: Draft,
}

pub fn from_path(name: &str) -> Result<Draft> {
    let path = Path::new(name);
    if !path.is_dir() {
        return from_companion(&judge_support::encoding::tidy(files::read_named(name)?)).map_err(
            |why| {
                Error::Usage(format!(
                    "{name} is neither a folder nor Competitive Companion's JSON: {why}"
                ))
            },
        );
    }
    let folder = path.canonicalize().at(path)?;
    let is_inside = |path: &Path| path.canonicalize().is_ok_and(|real| real.starts_with(&folder));
    let (rest, outside): (Vec<_>, Vec<_>) = files::walk_where(&folder, &is_inside)?
        .into_iter()
        .map(|entry| (entry.name, entry.path))
        .partition(|file| is_inside(&file.1) && file.1.is_file());
    let mut import = Import { folder, rest, draft: Draft::default() };
    import.leave(outside, "not plain files inside the source");
    if import.has(|name| name == "problem.yaml") {
        kattis::take(&mut import)?;
    } else if import
        .has(|name| name == "metadata.yaml" || !name.contains('/') && name.starts_with("correct"))
    {
        testcase_ac::take(&mut import)?;
    } else {
        let prefix = if import.has(|name| name.starts_with("test/")) { "test/" } else { "" };
        import.take_cases(prefix, false)?;
    }
    if import.draft.files.is_empty() {
        return Err(Error::Usage(format!(
            "{name} holds no cases, Kattis package or problem of testcase-ac"
        )));
    }
    let rest = std::mem::take(&mut import.rest);
    import.leave(rest, "of no use to the judge");
    Ok(import.draft)
}

impl Import {
    fn has(&self, is_it: impl Fn(&str) -> bool) -> bool {
        self.rest.iter().any(|file| is_it(&file.0))
    }

    fn remove(&mut self, is_it: impl Fn(&str) -> bool) -> Vec<Entry> {
        let found;
        (found, self.rest) =
            std::mem::take(&mut self.rest).into_iter().partition(|file| is_it(&file.0));
        found
    }

    fn copy(&mut self, from: &Path, to: String) {
        self.draft.files.push((to, Contents::CopyOf(from.into())));
    }

    fn leave(&mut self, left: Vec<Entry>, why: &str) {
        const NAMED: usize = 6;
        let names: Vec<_> = left.iter().take(NAMED).map(|file| file.0.as_str()).collect();
        let more = if left.len() > NAMED {
            format!(" and {} more", left.len() - NAMED)
        } else {
            String::new()
        };
        self.draft
            .left
            .extend((!left.is_empty()).then(|| format!("{}{more}: {why}", names.join(", "))));
    }

    /// The cases below `prefix`. An input with no answer is a case only in a dialogue.
    fn take_cases(&mut self, prefix: &str, is_interactive: bool) -> Result<()> {
        let below: Vec<Entry> = self
            .rest
            .iter()
            .filter_map(|(name, path)| Some((name.strip_prefix(prefix)?.into(), path.clone())))
            .collect();
        let cases = Cases::among(&below);
        if let Some(fault) = cases.faults.iter().find(|fault| fault.contains("two answers")) {
            return Err(Error::Usage(format!("{prefix}{fault}")));
        }
        let mut counts = [0, 0];
        for case in &cases.found {
            let is_case = case.answer.is_some() || is_interactive;
            self.copy(
                &case.input,
                format!("{}/{}.in", if is_case { "cases" } else { "judge/inputs" }, case.name),
            );
            case.answer
                .iter()
                .for_each(|answer| self.copy(answer, format!("cases/{}.out", case.name)));
            counts[usize::from(is_case)] += 1;
        }
        let used: std::collections::HashSet<_> =
            cases.found.iter().flat_map(|case| case.answer.iter().chain([&case.input])).collect();
        self.rest.retain(|file| !used.contains(&file.1));
        self.draft.taken.extend((counts[1] > 0).then(|| counted(counts[1], "case")));
        self.draft.taken.extend(
            (counts[0] > 0).then(|| {
                format!("{} with no answer, in judge/inputs/", counted(counts[0], "input"))
            }),
        );
        Ok(())
    }

    /// Takes the one of `solutions` that is likely to be quickest as the reference.
    fn take_reference(&mut self, mut solutions: Vec<Entry>) {
        let rank = |file: &Entry| {
            let language = Language::of_file(&file.1)?;
            Some(
                ["cpp", "c", "rust", "java"]
                    .iter()
                    .position(|&name| name == language.name)
                    .unwrap_or(9),
            )
        };
        match (0..solutions.len()).filter_map(|at| Some((rank(&solutions[at])?, at))).min() {
            Some((_, at)) => self.take_program(&solutions.remove(at), "reference"),
            None => self.draft.left.push(
                "a reference: there is no right solution in a language that the judge has".into(),
            ),
        }
        self.leave(solutions, "one reference is enough");
    }

    fn take_program(&mut self, (name, path): &Entry, stem: &str) {
        let to = format!("judge/{stem}.{}", path.extension().unwrap_or_default().to_string_lossy());
        self.draft.taken.push(format!("{name} as {to}"));
        self.copy(path, to);
    }

    /// Adds testlib.h if a program includes it and has none. It may lie above the source.
    fn take_testlib(&mut self) {
        let includes = |(name, contents): &(String, Contents)| matches!(contents, Contents::CopyOf(path) if Language::is_source(name.as_ref()) && files::read_text(path).is_ok_and(|text| text.contains("testlib.h")));
        if !self.draft.files.iter().any(includes)
            || self.draft.files.iter().any(|file| file.0.ends_with("testlib.h"))
        {
            return;
        }
        let own = self.remove(|name| name == "testlib.h").pop().map(|file| file.1);
        match own.or_else(|| {
            self.folder
                .ancestors()
                .map(|above| above.join("third_party/testlib/testlib.h"))
                .find(|path| path.is_file())
        }) {
            Some(path) => {
                self.copy(&path, "judge/testlib.h".into());
                self.draft.taken.push("testlib.h".into());
            }
            None => {
                self.draft.left.push("testlib.h, which was not found; save it in judge/".into())
            }
        }
    }
}
