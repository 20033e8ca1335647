//! A program that helps to judge, and is not on trial. It is built when it is first needed.

use super::{Context, Setup};
use crate::bundler::Project;
use crate::languages::{BuildRequest, BuiltProgram, Call, Language, Source};
use crate::problem::{HelperFiles, Listing, Role};
use crate::process::{Limits, Outcome, Program, Run, WarmPool};
use crate::support::term::readable;
use crate::support::{files, Error, Result};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Warm runs are for inputs up to this size.
pub const SMALL_INPUT: usize = 32 << 10;
const STACK: u64 = 1 << 30;

enum Origin {
    /// A source file, or a folder of them.
    Source(PathBuf),
    Ready(Program),
}

pub struct Helper<'a> {
    context: &'a Context,
    listing: &'a Listing,
    pub role: Role,
    /// Its file's stem, or else its role.
    pub name: String,
    origin: Origin,
    is_fresh: bool,
    built: OnceLock<Result<(BuiltProgram, Option<WarmPool>)>>,
}

/// Finds the programs of a problem, or those that the user gives in their place.
pub struct Helpers<'a> {
    pub context: &'a Context,
    pub listing: &'a Listing,
    pub setup: &'a Setup,
    pub parts: HelperFiles,
}

impl<'a> Helpers<'a> {
    fn make(&self, role: Role, origin: Origin) -> Helper<'a> {
        let stem = if let Origin::Source(path) = &origin {
            path.file_stem().and_then(|stem| stem.to_str())
        } else {
            None
        };
        let name = stem.filter(|stem| stem.starts_with(role.name())).unwrap_or(role.name()).into();
        Helper {
            context: self.context,
            listing: self.listing,
            role,
            name,
            origin,
            is_fresh: self.setup.is_fresh,
            built: OnceLock::new(),
        }
    }

    /// A source file, an executable or a shell command.
    fn given(&self, role: Role) -> Option<Helper<'a>> {
        let text = &self.setup.helpers.iter().find(|given| given.0 == role)?.1;
        let path = Path::new(text);
        Some(self.make(
            role,
            match path.is_file() {
                is_file if Language::is_source(path) && (is_file || !text.contains(' ')) => {
                    Origin::Source(path.into())
                }
                true => Origin::Ready(Program::new([Path::new(".").join(path)])),
                false => Origin::Ready(Program::shell(text)),
            },
        ))
    }

    pub fn one(&self, role: Role) -> Result<Option<Helper<'a>>> {
        match self.given(role) {
            None => {
                Ok(self.parts.one(role)?.map(|path| self.make(role, Origin::Source(path.into()))))
            }
            given => Ok(given),
        }
    }

    pub fn all(&self, role: Role) -> Vec<Helper<'a>> {
        let found = || {
            self.parts
                .all(role)
                .into_iter()
                .map(|path| self.make(role, Origin::Source(path.into())))
                .collect()
        };
        self.given(role).map_or_else(found, |given| vec![given])
    }
}

/// The sources of one language in a folder, the one with the entry point first.
fn sources_in(folder: &Path) -> Result<Vec<Source>> {
    let paths = files::list(folder)?.into_iter().filter(|path| Language::is_source(path));
    let mut sources: Vec<Source> = paths
        .map(|path| Source::read(&files::short_path(&path)))
        .collect::<std::result::Result<_, _>>()?;
    let has_main = |source: &Source| {
        ["main(", "main (", "Main(", "__main__"]
            .iter()
            .any(|sign| readable(&source.bytes).contains(sign))
    };
    sources
        .sort_by_key(|source| (!files::name_of(&source.path).contains("main"), !has_main(source)));
    let first = sources.first().ok_or_else(|| {
        Error::Usage(format!("{} holds no source file", files::short_path(folder)))
    })?;
    let language = Language::of_file(&first.path).map(|language| language.name);
    sources
        .retain(|source| Language::of_file(&source.path).map(|language| language.name) == language);
    // These languages find their other files themselves.
    sources.truncate(if matches!(language, Some("rust" | "python" | "javascript" | "mjs")) {
        1
    } else {
        usize::MAX
    });
    Ok(sources)
}

impl Helper<'_> {
    fn build(&self) -> Result<(BuiltProgram, Option<WarmPool>)> {
        let path = match &self.origin {
            Origin::Ready(program) => return Ok((BuiltProgram::ready(program.clone()), None)),
            Origin::Source(path) => path,
        };
        let sources = if path.is_dir() {
            sources_in(path)?
        } else {
            vec![Source::read(&files::short_path(path))?]
        };
        let (toolbox, workspace) = (&self.context.toolbox, &self.context.workspace);
        let (language, project) = (
            toolbox.language_of(&sources[0].path)?,
            Project::loose(&sources[0].path, &workspace.shared_io()),
        );
        let mut order = BuildRequest {
            other_sources: &sources[1..],
            ..BuildRequest::new(&sources[0], language, &project)
        };
        // A reference is often a solution that the site accepted, and needs that site's flags.
        if self.role == Role::Reference {
            (order.site, order.call) = (
                self.listing.site,
                self.listing.signature().map_or(Call::Program, Call::ProgramOrFunction),
            );
        }
        let mut built = crate::languages::build(toolbox, order).map_err(|error| {
            match (Error::from(error), self.role) {
                (Error::Compile(message), Role::Checker | Role::Interactor) => {
                    Error::Usage(format!("the {} does not compile:\n{message}", self.name))
                }
                (error, _) => {
                    error.with_compile_heading(&format!("the {} does not compile:", self.name))
                }
            }
        })?;
        if built.needs_expected_answer {
            return Err(Error::Usage(
                "a reference in C cannot return a list, since nothing tells its length".into(),
            ));
        }
        built.program.stack = STACK;
        // Only a fork starts as cleanly as a process, and nothing would confirm a helper's output.
        let forks = !self.is_fresh && language.extensions == ["py"];
        let warm = built
            .warm_server
            .take()
            .filter(|_| forks)
            .map(|server| WarmPool::new(&workspace.cache, Program { stack: STACK, ..server }));
        Ok((built, warm))
    }

    fn built(&self) -> Result<&(BuiltProgram, Option<WarmPool>)> {
        self.built.get_or_init(|| self.build()).as_ref().map_err(Error::clone)
    }

    pub fn program(&self) -> Result<&Program> {
        Ok(&self.built()?.0.program)
    }

    /// `arguments` need no quoting.
    pub fn run(&self, input: &[u8], arguments: &[String], limits: Limits) -> Result<Outcome> {
        let (built, warm) = self.built()?;
        let program = built.program.with_arguments(arguments);
        let run = Run { limits, output_limit: files::SIZE_LIMIT, ..Run::new(&program, input) };
        let warm = warm.as_ref().filter(|warm| input.len() <= SMALL_INPUT && warm.is_useful());
        if let Some(outcome) = warm.and_then(|warm| warm.run(&run, arguments)) {
            return Ok(outcome);
        }
        warm.inspect(|warm| warm.count_miss());
        Ok(self.context.runner.run(&run)?)
    }

    /// How it ended and what it said, in terms of its own files. `place` follows the ending.
    pub fn complaint(&self, outcome: &Outcome, place: &str) -> String {
        let said = readable(outcome.stderr.trim_ascii());
        let said = self.built().map_or(said.clone(), |built| built.0.in_users_terms(&said));
        format!(
            "the {} {}{place}\n{said}",
            self.name,
            crate::cli::messages::process::ending(outcome.ending)
        )
        .trim_end()
        .into()
    }

    /// One that fails makes the call wrong, not the solution.
    pub fn fault(&self, outcome: &Outcome, input: &[u8]) -> Error {
        let kept =
            self.context.workspace.keep("input", "in", input).ok().filter(|_| !input.is_empty());
        Error::Usage(
            self.complaint(outcome, &kept.map_or(String::new(), |file| format!(" on {file}"))),
        )
    }
}
