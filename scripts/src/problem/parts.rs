//! The user's own programs and inputs, in `judge/`. Its older name, `stress/`, is read too.

use super::{CaseFiles, Problem};
use crate::languages::Language;
use crate::support::{files, Error, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    /// Prints one fixed input.
    Singlegen,
    Reference,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["generator", "singlegen", "reference", "validator", "checker", "interactor"][self as usize]
    }

    /// The role of an entry of `judge/`, or of `stress/` if `is_old`.
    fn of(entry: &Path, is_old: bool) -> Option<Role> {
        use Role::*;
        let stem = entry.file_stem()?.to_str()?.to_lowercase();
        let roles: &[Role] = if is_old {
            &[Generator, Reference, Validator]
        } else {
            &[Generator, Singlegen, Reference, Validator, Checker, Interactor]
        };
        let is_it = |role: &Role| {
            stem == role.name()
                || !is_old && matches!(role, Generator | Singlegen) && stem.starts_with(role.name())
        };
        roles.iter().copied().find(is_it).filter(|_| entry.is_dir() || Language::is_source(entry))
    }
}

#[derive(Default)]
pub struct Parts {
    /// Each is a source file, or a folder of them.
    programs: Vec<(Role, PathBuf)>,
    /// Those in `judge/inputs/`, whose answers the reference gives.
    pub inputs: Vec<CaseFiles>,
    /// With their names from the problem's folder.
    others: Vec<(String, PathBuf)>,
}

impl Problem {
    pub fn parts(&self) -> Result<Parts> {
        let mut parts = Parts::default();
        for name in ["judge", "stress"] {
            let folder = self.folder.join(name);
            let programs = files::list(&folder)?
                .into_iter()
                .filter_map(|entry| Some((Role::of(&entry, name == "stress")?, entry)));
            parts.programs.extend(programs);
            for files::Entry { name: file, path } in files::walk(&folder)? {
                if name == "judge" && file.starts_with("inputs/") {
                    parts.inputs.push(CaseFiles {
                        name: file.trim_end_matches(".in").into(),
                        input: path,
                        answer: None,
                    });
                } else if !parts.programs.iter().any(|program| path.starts_with(&program.1))
                    && !file.contains("__pycache__")
                {
                    parts.others.push((format!("{name}/{file}"), path));
                }
            }
        }
        Ok(parts)
    }
}

impl Parts {
    pub fn all(&self, role: Role) -> impl Iterator<Item = &Path> {
        self.programs
            .iter()
            .filter(move |program| program.0 == role)
            .map(|program| program.1.as_path())
    }

    pub fn one(&self, role: Role) -> Result<Option<&Path>> {
        match self.all(role).collect::<Vec<_>>()[..] {
            [first, second, ..] => {
                let (first, second) = (files::short_path(first), files::short_path(second));
                Err(Error::Usage(format!(
                    "there is more than one {}: {first} and {second}",
                    role.name()
                )))
            }
            ref found => Ok(found.first().copied()),
        }
    }

    /// The files that are no program, and that no program includes or imports, however indirectly.
    pub fn unused(&self) -> Vec<String> {
        let (mut unused, mut users): (Vec<_>, Vec<_>) =
            (self.others.iter().collect(), self.programs.iter().map(|it| &it.1).collect());
        while let Some(user) = users.pop().filter(|_| !unused.is_empty()) {
            let text = files::read_text(user).unwrap_or_default();
            let is_link = |line: &&str| {
                ["include", "import", "require", "mod ", "open"]
                    .iter()
                    .any(|word| line.contains(word))
            };
            let links: Vec<_> = text
                .lines()
                .filter(is_link)
                .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)))
                .collect();
            let is_used = |path: &Path| {
                path.file_stem().is_some_and(|stem| links.iter().any(|word| stem == *word))
            };
            users.extend(unused.iter().map(|file| &file.1).filter(|path| is_used(path)));
            unused.retain(|file| !is_used(&file.1));
        }
        unused.into_iter().map(|file| file.0.clone()).collect()
    }
}
