//! Finds installed compilers and interpreters.

use super::Language;
use crate::support::{Error, Result};
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    /// What it says of itself, or else its file's date.
    pub version: String,
}

pub struct Toolbox {
    /// Where builds are kept.
    pub cache: PathBuf,
    /// The Rust compiler and edition that the user asked for.
    pub rustc: Option<String>,
    pub edition: Option<String>,
    found: Mutex<HashMap<String, Option<Tool>>>,
}

/// A command that sees nothing of the Cargo that runs the judge.
pub fn clean_command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO") && name != "CARGO_HOME") {
            command.env_remove(name);
        }
    }
    command.stdin(Stdio::null());
    command
}

/// Builds run in another directory, so the path is absolute.
fn locate(name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd", ""] } else { &[""] };
    let folders = match name.contains(std::path::is_separator) {
        true => vec![PathBuf::new()],
        false => env::split_paths(&env::var_os("PATH")?).collect(),
    };
    let mut files = folders
        .iter()
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{name}{end}"))));
    std::path::absolute(files.find(|file| file.is_file())?).ok()
}

/// A tool that answers with a path names the real program behind a shim.
fn ask(name: &str, question: &[&str]) -> Option<Tool> {
    let path = locate(name)?;
    if question.is_empty() {
        return Some(Tool { version: format!("{:?}", path.metadata().ok()?.modified()), path });
    }
    let output =
        clean_command(&path).args(question).output().ok().filter(|it| it.status.success())?;
    let version: String = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
    let real = Path::new(version.lines().next()?);
    Some(Tool {
        path: if real.is_absolute() && real.is_file() { real.into() } else { path },
        version,
    })
}

impl Toolbox {
    pub fn new(cache: &Path, rustc: Option<String>, edition: Option<String>) -> Toolbox {
        Toolbox { cache: cache.into(), rustc, edition, found: Mutex::default() }
    }

    /// The first of `names` that answers `question`. `advice` says how to get one.
    pub fn find(&self, names: &[&str], question: &[&str], advice: &str) -> Result<Tool> {
        let mut found = self.found.lock().unwrap();
        let tool = names.iter().find_map(|&name| {
            found.entry(name.into()).or_insert_with(|| ask(name, question)).clone()
        });
        tool.ok_or_else(|| Error::Usage(format!("cannot run {}; {advice}", names[0])))
    }

    pub fn tool(&self, language: &Language) -> Result<Tool> {
        match self.rustc.as_deref().filter(|_| language.name == "rust") {
            Some(rustc) => self.find(&[rustc], language.version, language.advice),
            None => self.find(language.tools, language.version, language.advice),
        }
    }

    /// The language to take `file` in.
    pub fn language_of(&self, file: &Path) -> Result<&'static Language> {
        let installed = Language::of_file(file).find(|language| self.tool(language).is_ok());
        installed.or(Language::of_file(file).next()).ok_or_else(|| {
            let (name, known) = (file.display(), Language::all_extensions());
            Error::Usage(format!(
                "{name} does not end in {known}; give any other program as a command"
            ))
        })
    }
}
