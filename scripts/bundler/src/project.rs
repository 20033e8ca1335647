//! What is bundled: a solution's crate, and the libraries that it may use.

use crate::error::Refusal;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The name of the workspace's own library for input and output.
pub const SHARED_IO: &str = "shared_io";

#[derive(Clone, Default)]
pub struct Crate {
    /// The name as Rust code spells it, with `_` for `-`. A library's module gets this name.
    pub name: String,
    /// The path of its `main.rs` or `lib.rs`.
    pub root: PathBuf,
    /// The features that are turned on.
    pub features: BTreeSet<String>,
    /// For each dependency, what this crate calls it, and its index in [`Project::libraries`].
    pub dependencies: Vec<(String, usize)>,
    /// Why the crate cannot be bundled, if it cannot. That matters only if it is used.
    pub refusal: Option<Refusal>,
}

impl Crate {
    pub(crate) fn is_shared_io(&self) -> bool {
        self.name == SHARED_IO
    }
}

#[derive(Clone, Default)]
pub struct Project {
    /// The solution.
    pub main: Crate,
    /// Every library that the solution depends on, directly or not.
    pub libraries: Vec<Crate>,
}

impl Project {
    /// The project of a file that has no manifest. `library` is shared-io's `src` folder.
    pub fn loose(file: &Path, library: &Path) -> Project {
        let main = Crate { name: "main".into(), root: file.into(), ..Crate::default() };
        Project { main, libraries: Vec::new() }.with_shared_io(library)
    }

    /// Makes shared-io a dependency of the solution, whatever its manifest says, because the
    /// judge's drivers use it. `library` is shared-io's `src` folder.
    pub fn with_shared_io(mut self, library: &Path) -> Project {
        let index = match self.shared_io_index() {
            Some(index) => index,
            None => {
                let root = library.join("lib.rs");
                self.libraries.push(Crate { name: SHARED_IO.into(), root, ..Crate::default() });
                self.libraries.len() - 1
            }
        };
        let is_declared = self.main.dependencies.iter().any(|(name, _)| name == SHARED_IO);
        if !is_declared {
            self.main.dependencies.push((SHARED_IO.into(), index));
        }
        self
    }

    pub(crate) fn shared_io_index(&self) -> Option<usize> {
        self.libraries.iter().position(Crate::is_shared_io)
    }

    /// The names that the library at `index` goes by. Each crate that depends on it may rename it.
    pub(crate) fn names_of_library(&self, index: usize) -> Vec<&str> {
        let mut names = Vec::new();
        for dependent in self.libraries.iter().chain([&self.main]) {
            for (name, library) in &dependent.dependencies {
                if *library == index {
                    names.push(name.as_str());
                }
            }
        }
        names
    }
}
