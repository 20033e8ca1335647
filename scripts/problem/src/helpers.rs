//! Finds the user's helpers and stored inputs in `judge/`, and in `stress/`, its older name.

use crate::cases::CaseFiles;
use crate::error::{Error, Result};
use crate::role::Role;
use judge_languages::Language;
use judge_support::files::{self, Entry};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct HelperFiles {
    /// Each path is a source file, or a folder of them.
    helpers: Vec<(Role, PathBuf)>,
    /// The inputs in `judge/inputs/`, whose answers the reference gives.
    pub inputs: Vec<CaseFiles>,
    /// All other files, named from the problem's folder.
    others: Vec<Entry>,
}

impl HelperFiles {
    pub(crate) fn in_problem(problem: &Path) -> Result<HelperFiles> {
        let mut found = HelperFiles::default();
        found.add_folder(problem, "judge", role_in_judge_folder)?;
        found.add_folder(problem, "stress", role_in_stress_folder)?;
        Ok(found)
    }

    fn add_folder(
        &mut self,
        problem: &Path,
        name: &str,
        role_of: fn(stem: &str) -> Option<Role>,
    ) -> Result<()> {
        let folder = problem.join(name);
        for path in files::list(&folder)? {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            let Some(role) = role_of(&stem) else { continue };
            if path.is_dir() || Language::is_source(&path) {
                self.helpers.push((role, path));
            }
        }
        for file in files::walk(&folder)? {
            let is_in_helper = self.helpers.iter().any(|(_, path)| file.path.starts_with(path));
            if name == "judge" && file.name.starts_with("inputs/") {
                let name = file.name.trim_end_matches(".in").into();
                self.inputs.push(CaseFiles { name, input: file, answer: None });
            } else if !is_in_helper && !file.name.contains("__pycache__") {
                self.others.push(Entry { name: format!("{name}/{}", file.name), path: file.path });
            }
        }
        Ok(())
    }

    /// Every helper that has this role.
    pub fn all(&self, role: Role) -> Vec<&Path> {
        let with_role = self.helpers.iter().filter(|(found, _)| *found == role);
        with_role.map(|(_, path)| path.as_path()).collect()
    }

    /// The helper for a role that only one may have.
    pub fn one(&self, role: Role) -> Result<Option<&Path>> {
        match self.all(role)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            [first, second, ..] => {
                Err(Error::TwoHelpers { role, first: first.into(), second: second.into() })
            }
        }
    }

    /// The files that are no helper, and that no helper includes or imports, even indirectly.
    pub fn unused(&self) -> Vec<String> {
        let mut unused: Vec<&Entry> = self.others.iter().collect();
        let mut to_read: Vec<&PathBuf> = self.helpers.iter().map(|(_, path)| path).collect();
        while !unused.is_empty() {
            let Some(path) = to_read.pop() else { break };
            let text = files::read_text(path).unwrap_or_default();
            let names = imported_names(&text);
            unused.retain(|file| {
                let stem = file.path.file_stem().unwrap_or_default();
                let is_used = names.iter().any(|name| stem == *name);
                if is_used {
                    to_read.push(&file.path);
                }
                !is_used
            });
        }
        unused.into_iter().map(|file| file.name.clone()).collect()
    }
}

/// There may be any number of generators, so their names need only start with the role's.
fn role_in_judge_folder(stem: &str) -> Option<Role> {
    let several = [Role::Generator, Role::Singlegen];
    let single = [Role::Reference, Role::Validator, Role::Checker, Role::Interactor];
    let by_start = several.into_iter().find(|role| stem.starts_with(role.name()));
    by_start.or(single.into_iter().find(|role| stem == role.name()))
}

fn role_in_stress_folder(stem: &str) -> Option<Role> {
    [Role::Generator, Role::Reference, Role::Validator].into_iter().find(|role| stem == role.name())
}

/// The words on each line of a source that may bring in another file, in any language.
fn imported_names(source: &str) -> Vec<&str> {
    const SIGNS: [&str; 5] = ["include", "import", "require", "mod ", "open"];
    let mut names = Vec::new();
    for line in source.lines() {
        if SIGNS.iter().any(|sign| line.contains(sign)) {
            names.extend(line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-'));
        }
    }
    names
}
