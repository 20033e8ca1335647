//! Runs each program in a fresh process.

use crate::error::Result;
use crate::launcher_handle::LauncherHandle;
use crate::outcome::Outcome;
use crate::run::Run;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Runs programs, from any number of threads.
pub struct Runner {
    /// Where its temporary folders go.
    pub cache: PathBuf,
    /// A launcher takes time to start, so each one is kept for later runs.
    idle_launchers: Mutex<Vec<LauncherHandle>>,
}

impl Runner {
    pub fn new(cache: &Path) -> Runner {
        Runner { cache: cache.into(), idle_launchers: Mutex::default() }
    }

    /// Runs the program until it ends or is stopped. It is an error only if that cannot be done.
    pub fn run(&self, run: &Run) -> Result<Outcome> {
        let idle_launcher = self.idle_launchers.lock().unwrap().pop();
        let mut launcher = match idle_launcher {
            Some(launcher) => launcher,
            None => LauncherHandle::start_reusable(&self.cache)?,
        };
        let outcome = launcher.run(run)?;
        self.idle_launchers.lock().unwrap().push(launcher);
        Ok(outcome)
    }
}
