//! Where the workspace and its problems are.

use crate::error::At;
use crate::{args, files, shell, Error, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    /// Holds compiled programs and failing inputs. `cargo clean` empties it.
    pub cache: PathBuf,
}

impl Workspace {
    /// `cargo run` names this crate's folder at run time, which stays right if the checkout moves.
    pub fn locate() -> Result<Workspace> {
        let crates = [env::var_os("CARGO_MANIFEST_DIR"), Some(env!("CARGO_MANIFEST_DIR").into())];
        let mut roots = crates.iter().flatten().filter_map(|folder| Path::new(folder).parent());
        let root =
            roots.find(|root| root.join("shared-io/src/lib.rs").is_file()).ok_or_else(|| {
                Error::Usage("cannot find the workspace; run `cargo judge` inside it".into())
            })?;
        let target =
            env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
        let cache = std::path::absolute(target.join("judge-cache")).at(&target)?;
        Ok(Workspace { root: root.into(), cache })
    }

    /// Every top-level binary crate but the tool itself.
    pub fn problems(&self) -> Result<Vec<String>> {
        let mut folders = files::list(&self.root)?;
        folders.retain(|folder| {
            folder.join("Cargo.toml").is_file() && folder.join("src/main.rs").is_file()
        });
        let names = folders.iter().filter_map(|folder| folder.file_name()?.to_str());
        Ok(names.filter(|&name| name != "scripts").map(String::from).collect())
    }

    /// The problem whose folder holds the current directory.
    pub fn current_problem(&self) -> Result<Option<String>> {
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let here = real(Path::new("."));
        Ok(self.problems()?.into_iter().find(|name| here.starts_with(real(&self.root.join(name)))))
    }

    /// The problem called `name`, or the current one if no name is given.
    pub fn problem(&self, name: Option<&String>) -> Result<String> {
        let known = self.problems()?;
        let Some(name) = name else {
            let missing = || Error::Usage(format!("name a problem: {}", known.join(", ")));
            return self.current_problem()?.ok_or_else(missing);
        };
        // Tab completion adds these.
        let name = name.trim_start_matches("./").trim_end_matches(['/', '\\']);
        let found = known.iter().find(|known| *known == name).cloned();
        found.ok_or_else(|| args::unknown("problem", name, known.iter().map(String::as_str)))
    }

    /// Stores `text` in the cache under a name that depends on it, and returns the path to show.
    pub fn keep(&self, stem: &str, extension: &str, text: &str) -> Result<String> {
        let folder = self.cache.join("kept");
        fs::create_dir_all(&folder).at(&folder)?;
        let path =
            folder.join(format!("{stem}-{:08x}.{extension}", crate::random::hash(text) >> 32));
        files::replace(&path, text)?;
        Ok(shell::short_path(&path))
    }
}
