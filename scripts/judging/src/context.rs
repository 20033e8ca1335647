//! What everything that one command judges has in common.

use judge_languages::Toolbox;
use judge_problem::Workspace;
use judge_process::Runner;

pub struct Context {
    pub workspace: Workspace,
    pub toolbox: Toolbox,
    pub runner: Runner,
}

impl Context {
    /// `rustc` and `edition` are the compiler and the edition that the user has asked for.
    pub fn new(workspace: Workspace, rustc: Option<String>, edition: Option<String>) -> Context {
        Context {
            toolbox: Toolbox::new(&workspace.cache, rustc, edition),
            runner: Runner::new(&workspace.cache),
            workspace,
        }
    }
}
