//! Compiles once: a build is filed under a hash of all that went into it, beside a list of the
//! other files that the compiler read, and of those that it wrote.

use super::tools::{clean_command, Tool};
use crate::support::files::{self, Scratch};
use crate::support::random::hash;
use crate::support::{At, Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// A make rule, as `cc -MD` writes it, that names the files a build read.
pub const DEPENDS: &str = "depends.d";
const STAMPS: &str = "stamps";

pub struct Compilation<'a> {
    pub tool: &'a Tool,
    /// Runs in a folder that holds `files`.
    pub command: Vec<OsString>,
    pub files: &'a [(String, Vec<u8>)],
}

/// The files outside `folder` that its build read.
pub fn outside_files(folder: &Path) -> Vec<PathBuf> {
    let rule = files::read_text(&folder.join(DEPENDS)).unwrap_or_default();
    let rule =
        rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let paths = rule.split_whitespace().map(|word| PathBuf::from(word.replace('\0', " ")));
    paths.filter(|path| path.is_absolute()).collect()
}

/// Changes when a file that was read changes, or one that was written is gone.
fn stamps(folder: &Path) -> Result<String> {
    let read = outside_files(folder)
        .into_iter()
        .map(|path| path.metadata().ok().map(|it| (it.len(), it.modified().ok())));
    let names = files::walk(folder)?.into_iter().map(|file| file.name);
    let written: Vec<_> =
        names.filter(|name| name != STAMPS && !name.contains("__pycache__")).collect();
    Ok(format!("{:x}", hash(format!("{:?}", (read.collect::<Vec<_>>(), written)))))
}

impl Compilation<'_> {
    fn folder(&self, cache: &Path) -> PathBuf {
        let files: Vec<_> = self.files.iter().map(|(name, bytes)| (name, hash(bytes))).collect();
        let key = hash(format!("{:?}", (&self.tool.version, &self.command, files)));
        cache.join("builds").join(format!("{key:016x}"))
    }

    /// Its folder, if it was done before and still holds.
    pub fn found(&self, cache: &Path) -> Option<PathBuf> {
        let folder = self.folder(cache);
        (fs::read_to_string(folder.join(STAMPS)).ok()? == stamps(&folder).ok()?).then_some(folder)
    }

    pub fn run(&self, cache: &Path) -> Result<PathBuf> {
        if let Some(folder) = self.found(cache) {
            return Ok(folder);
        }
        let scratch = Scratch::new(&cache.join("builds"))?;
        for (name, bytes) in self.files {
            scratch.write(name, bytes)?;
        }
        let mut command = clean_command(&self.command[0]);
        let output = command
            .args(&self.command[1..])
            .current_dir(&scratch.path)
            .output()
            .at(&self.tool.path)?;
        if !output.status.success() {
            let message =
                String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
            let here = format!("{}{}", scratch.path.display(), std::path::MAIN_SEPARATOR);
            return Err(Error::Compile(message.trim_end().replace(&here, "")));
        }
        scratch.write(STAMPS, stamps(&scratch.path)?)?;
        // Another process may have got there first.
        let folder = self.folder(cache);
        if self.found(cache).is_none()
            && fs::rename(&scratch.path, &folder).is_err()
            && self.found(cache).is_none()
        {
            fs::remove_dir_all(&folder)
                .and_then(|()| fs::rename(&scratch.path, &folder))
                .at(&folder)?;
        }
        Ok(folder)
    }
}
