//! A solution on trial: its inputs, its verdicts, and the searches that verify and stress make.

mod advice;
mod check;
pub use judge_compare as compare;
mod edits;
mod helper;
mod inputs;
mod shrink;
mod stress;
mod trial;
mod verdict;
mod verify;

pub use inputs::Inputs;
pub use shrink::Failure;
pub use stress::{Hunt, Outcome as Hunted, DEFAULT_RUNS};
pub use trial::{Pace, Trial};
pub use verdict::Verdict;
pub use verify::{verify, Finding, Row, Selection, Verification};

use crate::languages::{Language, StatedLimits, Toolbox};
use crate::problem::{Role, Workspace};
use crate::process::Runner;

/// What every trial of one command shares.
pub struct Context {
    pub workspace: Workspace,
    pub toolbox: Toolbox,
    pub runner: Runner,
}

impl Context {
    pub fn new(workspace: Workspace, rustc: Option<String>, edition: Option<String>) -> Context {
        Context {
            toolbox: Toolbox::new(&workspace.cache, rustc, edition),
            runner: Runner::new(&workspace.cache),
            workspace,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Solution {
    /// The problem's own Rust.
    #[default]
    Own,
    /// The same, as the JavaScript file.
    Wasm,
    File(String),
    Command(String),
}

/// What to judge, and how.
#[derive(Clone, Default)]
pub struct Setup {
    pub solution: Solution,
    pub language: Option<&'static Language>,
    /// Limits that take the place of the site's.
    pub exact: StatedLimits,
    /// Ways to compare, beyond the manifest's.
    pub by_tokens: bool,
    pub leniency: judge_compare::Leniency,
    /// Files or commands that take the place of the problem's own programs.
    pub helpers: Vec<(Role, String)>,
    pub is_debug: bool,
    /// Whether every case gets a process of its own.
    pub is_fresh: bool,
}

/// Is told, now and then, how far the work is.
pub type Watcher<'a> = &'a (dyn Fn(&str) + Sync);
