//! Compiles sources, once each: a build is filed under a hash of all that went into it.

use crate::args::{Args, Flag};
use crate::error::At;
use crate::files::Scratch;
use crate::program::Program;
use crate::random::hash;
use crate::workspace::Workspace;
use crate::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub const RUSTC_FLAGS: &[Flag] = &[
    ("--rustc", "PATH", "The Rust compiler to use (default: rustc)"),
    ("--edition", "E", "Its edition: 2015, 2018, 2021 (default) or 2024"),
];

/// An installed program, such as a compiler.
pub struct Tool {
    pub path: PathBuf,
    /// What it says of its version.
    pub version: String,
}

impl Tool {
    /// The first of `names` that answers `version_flag`. `advice` says how to get one.
    pub fn find(names: &[&str], version_flag: &str, advice: &str) -> Result<Tool> {
        let ask = |name: &&str| {
            // Builds run in another directory, so a relative path must be made absolute.
            let is_path = name.contains(std::path::is_separator);
            let path = if is_path { std::path::absolute(name).ok()? } else { name.into() };
            let output =
                Command::new(&path).arg(version_flag).stdin(Stdio::null()).output().ok()?;
            let version = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
            output.status.success().then_some(Tool { path, version })
        };
        names
            .iter()
            .find_map(ask)
            .ok_or_else(|| Error::Usage(format!("cannot run {}; {advice}", names[0])))
    }

    /// Runs the tool with `flags` in a folder that holds `sources`, unless that was done before,
    /// and returns the folder. Messages call the first source `shown_as`.
    pub fn build(
        &self,
        workspace: &Workspace,
        sources: &[(&str, &str)],
        flags: &[&str],
        shown_as: &str,
    ) -> Result<PathBuf> {
        let builds = workspace.cache.join("builds");
        let key = hash(&format!("{:?}", (&self.path, &self.version, sources, flags)));
        let folder = builds.join(format!("{key:016x}"));
        if folder.is_dir() {
            return Ok(folder);
        }
        let scratch = Scratch::new(&builds)?;
        for (name, text) in sources {
            scratch.write(name, text)?;
        }
        let output =
            Command::new(&self.path).args(flags).current_dir(&scratch.0).output().at(&self.path)?;
        if !output.status.success() {
            let message =
                String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
            return Err(Error::Compile(message.trim_end().replace(sources[0].0, shown_as)));
        }
        match std::fs::rename(&scratch.0, &folder) {
            // Another process got there first.
            Err(_) if folder.is_dir() => Ok(folder),
            moved => moved.at(&folder).map(|()| folder),
        }
    }
}

/// Bare rustc, called as a judge calls it.
pub struct Rustc {
    name: String,
    edition: String,
    tool: OnceLock<Tool>,
}

impl Rustc {
    pub fn from_args(args: &Args) -> Result<Rustc> {
        let is_edition = |year: &u32| [2015, 2018, 2021, 2024].contains(year);
        let edition =
            args.number("--edition", "2015, 2018, 2021 or 2024", is_edition)?.unwrap_or(2021);
        let name = args.value("--rustc").unwrap_or("rustc").into();
        Ok(Rustc { name, edition: edition.to_string(), tool: OnceLock::new() })
    }

    pub fn tool(&self) -> Result<&Tool> {
        if let Some(tool) = self.tool.get() {
            return Ok(tool);
        }
        let tool = Tool::find(
            &[&self.name],
            "--version",
            "give the path of a Rust compiler with --rustc",
        )?;
        Ok(self.tool.get_or_init(|| tool))
    }

    pub fn compile(&self, workspace: &Workspace, source: &str, shown_as: &str) -> Result<Program> {
        let flags = ["--edition", &self.edition, "-O", "Main.rs"];
        Ok(executable(&self.tool()?.build(workspace, &[("Main.rs", source)], &flags, shown_as)?))
    }
}

/// The program that a native compiler left in `folder`.
pub fn executable(folder: &Path) -> Program {
    Program::new([folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX))])
}
