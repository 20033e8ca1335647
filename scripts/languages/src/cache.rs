//! Runs a compiler, unless the same build has been done before.
//!
//! A build's folder is named by a hash of the tool, the command and the files that it was given. A
//! stamp in that folder covers the rest: the other files that the compiler read, such as headers,
//! and the files that it wrote.

use crate::error::{CompileError, Result};
use crate::toolbox::{clean_command, Tool};
use judge_support::files::{self, At, Scratch};
use judge_support::random::hash;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

/// A build may leave this file, which names the files that it read, as `cc -MD` writes them.
pub const DEPENDENCY_FILE: &str = "depends.d";
const STAMP_FILE: &str = "stamps";

/// A file that a build's folder starts with.
pub struct BuildFile {
    pub name: String,
    pub contents: Vec<u8>,
}

impl BuildFile {
    pub fn new(name: &str, contents: impl Into<Vec<u8>>) -> BuildFile {
        BuildFile { name: name.into(), contents: contents.into() }
    }
}

pub struct Compilation<'a> {
    pub tool: &'a Tool,
    /// Runs in a folder that holds `files`.
    pub command: Vec<OsString>,
    pub files: &'a [BuildFile],
}

impl Compilation<'_> {
    /// The build's folder, if it has been done before and is still up to date.
    pub fn cached(&self, cache: &Path) -> Option<PathBuf> {
        let folder = self.folder(cache);
        let stored = fs::read_to_string(folder.join(STAMP_FILE)).ok()?;
        (stored == stamp(&folder).ok()?).then_some(folder)
    }

    /// Compiles if need be, and returns the build's folder.
    pub fn run(&self, cache: &Path) -> Result<PathBuf> {
        if let Some(folder) = self.cached(cache) {
            return Ok(folder);
        }
        let scratch = Scratch::new(&cache.join("builds"))?;
        for file in self.files {
            scratch.write(&file.name, &file.contents)?;
        }
        self.compile_in(&scratch.path)?;
        scratch.write(STAMP_FILE, stamp(&scratch.path)?)?;
        self.publish(&scratch.path, cache)
    }

    fn folder(&self, cache: &Path) -> PathBuf {
        let mut key = format!("{:?} {:?}", self.tool.version, self.command);
        for file in self.files {
            key += &format!(" {:?} {}", file.name, hash(&file.contents));
        }
        cache.join("builds").join(format!("{:016x}", hash(key)))
    }

    fn compile_in(&self, folder: &Path) -> Result<()> {
        let mut command = clean_command(&self.command[0]);
        command.args(&self.command[1..]).current_dir(folder);
        let output = command.output().at(&self.tool.path)?;
        if output.status.success() {
            return Ok(());
        }
        let printed = [output.stderr, output.stdout].concat();
        let our_folder = format!("{}{MAIN_SEPARATOR}", folder.display());
        let message = String::from_utf8_lossy(&printed).trim_end().replace(&our_folder, "");
        Err(CompileError::Rejected(message).into())
    }

    /// Moves a finished build to its place in the cache. Another process may do the same at any
    /// moment, and may already be running its copy, so only a stale folder is ever replaced.
    fn publish(&self, finished: &Path, cache: &Path) -> Result<PathBuf> {
        let folder = self.folder(cache);
        if fs::rename(finished, &folder).is_ok() || self.cached(cache).is_some() {
            return Ok(folder);
        }
        fs::remove_dir_all(&folder).at(&folder)?;
        fs::rename(finished, &folder).at(&folder)?;
        Ok(folder)
    }
}

/// The files outside `folder` that its build has read.
pub fn outside_files(folder: &Path) -> Vec<PathBuf> {
    // This stands for an escaped space while the text is split at the other spaces.
    const SPACE: &str = "\0";
    let rule = files::read_text(&folder.join(DEPENDENCY_FILE)).unwrap_or_default();
    let rule = rule.replace("\\\n", " ").replace("\\ ", SPACE);
    let rule = rule.replace("\\#", "#").replace("$$", "$");
    let paths = rule.split_whitespace().map(|word| PathBuf::from(word.replace(SPACE, " ")));
    paths.filter(|path| path.is_absolute()).collect()
}

/// A text that changes when a file that the build read changes, or one that it wrote is gone.
fn stamp(folder: &Path) -> Result<String> {
    let mut state = String::new();
    for path in outside_files(folder) {
        let size_and_date = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        state += &format!("{size_and_date:?}\n");
    }
    for file in files::walk(folder)? {
        // Python writes its own cache whenever the program runs.
        if file.name != STAMP_FILE && !file.name.contains("__pycache__") {
            state += &format!("{:?}\n", file.name);
        }
    }
    Ok(format!("{:x}", hash(state)))
}
