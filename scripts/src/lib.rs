//! The local judge behind `cargo judge`. Each layer uses only those below it here; see
//! `scripts/DESIGN.md`.

mod compat;

mod cli;
mod judging;

mod support;

use judge_bundler as bundler;
use judge_format as format;
use judge_languages as languages;
use judge_models as models;
use judge_problem as problem;
use judge_process as process;

pub use cli::main;
pub use compat::{bundle, compare, parallel, problems, random, workspace};
pub use support::{Error, Result};
