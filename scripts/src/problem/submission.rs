//! A problem's own solution, and the file that is pasted.

use super::{Problem, Venue, Workspace};
use crate::bundler::{is_intact, sealed, Project};
use crate::languages::{javascript_file, BuildRequest, BuiltProgram, Call, Source, Toolbox, RUST};
use crate::support::{files, Error, Result};

/// A problem's Rust, ready to be built.
pub struct Own<'a> {
    problem: &'a Problem,
    source: Source,
    pub project: Project,
}

impl Problem {
    pub fn own(&self, workspace: &Workspace) -> Result<Own<'_>> {
        let (path, project) = (self.folder.join("src/main.rs"), self.package.project(workspace)?);
        let source = Source {
            name: format!("{}/src/main.rs", self.name),
            bytes: judge_support::encoding::tidy(files::read(&path)?),
            path,
        };
        Ok(Own { problem: self, source, project })
    }

    /// Whether any of its sites takes a whole program.
    pub fn is_program(&self) -> bool {
        self.venues.iter().any(|venue| venue.takes_program)
    }

    /// Brings `submit.rs` up to date with what was built, and returns its text. If the old one was
    /// edited by hand, that is kept, and the second value says where.
    pub fn refresh(
        &self,
        workspace: &Workspace,
        built: &BuiltProgram,
    ) -> Result<(String, Option<String>)> {
        let (path, text) = (
            self.folder.join("submit.rs"),
            sealed(built.bundle.as_ref().map_or("", |bundle| &bundle.text)),
        );
        let old = path.exists().then(|| files::read(&path)).transpose()?;
        let note = match old.map(|old| (judge_support::encoding::tidy(old.clone()), old)) {
            Some((tidied, _)) if tidied == text.as_bytes() => return Ok((text, None)),
            Some((tidied, old)) if !is_intact(&tidied) => {
                let copy = workspace.store(&self.name, "rs", &old)?;
                Some(format!("refreshed {}/submit.rs, which may have been edited by hand; the old text is in {copy}", self.name))
            }
            _ => None,
        };
        files::replace(&path, &text)?;
        Ok((text, note))
    }
}

impl Own<'_> {
    /// As the whole program that Cargo builds.
    pub fn order<'a>(&'a self, venue: &Venue) -> BuildRequest<'a> {
        let (edition, is_small) = (&self.problem.package.edition, self.problem.settings.is_small);
        BuildRequest {
            site: venue.site,
            edition,
            is_small,
            ..BuildRequest::new(&self.source, &RUST, &self.project)
        }
    }

    pub fn build(&self, toolbox: &Toolbox, order: BuildRequest) -> Result<BuiltProgram> {
        if let Some(why) = &self.project.main.refusal {
            return Err(crate::bundler::Error::Refused(why.clone()).into());
        }
        let built = crate::languages::build(toolbox, order)?;
        // What it includes is in the pasted file, so only that file's size can be amiss.
        let size = built.bundle.as_ref().map_or(0, |bundle| bundle.text.len());
        let mut built = built;
        let file = format!("{}/submit.rs", self.problem.name);
        built.notes = order
            .site
            .size_caveat(size)
            .map(|caveat| crate::languages::Note { file, caveat })
            .into_iter()
            .collect();
        Ok(built)
    }

    /// The JavaScript file that runs its function.
    pub fn javascript(&self, toolbox: &Toolbox, venue: &Venue) -> Result<String> {
        match venue.call() {
            Call::Function(signature) => {
                Ok(javascript_file(toolbox, self.order(venue), signature, &self.problem.name)?)
            }
            _ => Err(Error::Usage(format!(
                "{} takes {} as a program, so there is no JavaScript file for it",
                venue.name, self.problem.name
            ))),
        }
    }
}
