//! Where the workspace and its problems are.

use super::Problem;
use crate::languages::Language;
use crate::support::random::hash;
use crate::support::suggest::unknown;
use crate::support::{files, At, Error, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    /// Holds compiled programs and failing inputs. `cargo clean` empties it.
    pub cache: PathBuf,
}

impl Workspace {
    /// The one whose judge Cargo is running, or else the one that holds the current directory.
    pub fn locate() -> Result<Workspace> {
        let running = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let here = env::current_dir().unwrap_or_default();
        let mut roots = running.iter().filter_map(|folder| folder.parent()).chain(here.ancestors());
        let root = roots.find(|root| root.join("shared-io/src/lib.rs").is_file()).ok_or_else(|| {
            Error::Usage("this folder is not in a workspace; `git clone` the repository that the judge came from, and run it inside the clone".into())
        })?;
        let target =
            env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
        let cache = std::path::absolute(target.join("judge-cache")).at(&target)?;
        Ok(Workspace { root: root.into(), cache })
    }

    fn is_problem(&self, name: &str) -> bool {
        let folder = self.root.join(name);
        name != "scripts"
            && folder.join("Cargo.toml").is_file()
            && folder.join("src/main.rs").is_file()
    }

    /// Every top-level binary crate but the tool itself.
    pub fn problems(&self) -> Result<Vec<String>> {
        let names = files::list(&self.root)?.into_iter().map(|folder| files::name_of(&folder));
        Ok(names.filter(|name| !name.starts_with('.') && self.is_problem(name)).collect())
    }

    /// The problem whose folder holds the current directory.
    pub fn current_problem(&self) -> Result<Option<String>> {
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let here = real(Path::new("."));
        Ok(self.problems()?.into_iter().find(|name| here.starts_with(real(&self.root.join(name)))))
    }

    /// The problem that has this name, or this number on its site, or else the current one.
    pub fn problem(&self, name: Option<&String>) -> Result<String> {
        let known = self.problems()?;
        let Some(name) = name else {
            let missing = || Error::Usage(format!("name a problem: {}", known.join(", ")));
            return self.current_problem()?.ok_or_else(missing);
        };
        // Tab completion adds these.
        let name = name.trim_start_matches("./").trim_end_matches(['/', '\\']);
        if known.iter().any(|known| known == name) {
            return Ok(name.into());
        } else if Path::new(name).is_file() || Language::is_source(name.as_ref()) {
            return Err(Error::Usage(format!("{name} is a file, not a problem; to judge it, name a problem and add --solution {name}")));
        }
        let has_number = |problem: Problem| {
            !name.is_empty() && problem.venues.iter().any(|venue| venue.number == name)
        };
        match &known
            .iter()
            .filter(|known| Problem::open(self, known).is_ok_and(has_number))
            .collect::<Vec<_>>()[..]
        {
            [] => Err(unknown("problem", name, known.iter().map(String::as_str))),
            [only] => Ok(only.to_string()),
            [first, second, ..] => {
                Err(Error::Usage(format!("{name} may be {first} or {second}; name one")))
            }
        }
    }

    /// Stores `contents` in the cache under a name that depends on them, and returns the path to show.
    pub(crate) fn store(&self, stem: &str, extension: &str, contents: &[u8]) -> Result<String> {
        let folder = self.cache.join("kept");
        fs::create_dir_all(&folder).at(&folder)?;
        let path = folder.join(format!("{stem}-{:08x}.{extension}", hash(contents) >> 32));
        files::replace(&path, contents)?;
        Ok(files::short_path(&path))
    }

    pub(crate) fn shared_io(&self) -> PathBuf {
        self.root.join("shared-io/src")
    }
}

/// Where the text between the brackets of `key = [...]` is in the workspace's manifest.
pub fn list_in(manifest: &str, key: &str) -> Option<Range<usize>> {
    let is_key = |line: &&str| {
        line.trim_start().strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    let line_start: usize =
        manifest.split_inclusive('\n').take_while(|line| !is_key(line)).map(str::len).sum();
    let start = line_start + manifest[line_start..].find('[')? + 1;
    let mut is_comment = false;
    let length = manifest[start..].find(|c| {
        is_comment = c == '#' || is_comment && c != '\n';
        c == ']' && !is_comment
    })?;
    Some(start..start + length)
}
