//! The local judge behind `cargo judge`. Each layer uses only those below it here; see
//! `scripts/DESIGN.md`.

mod compat;

mod cli;
mod judging;
mod problem;

mod format;
mod models;

mod bundler;
mod languages;
mod process;
mod support;

pub use cli::main;
pub use compat::{bundle, compare, parallel, problems, random, workspace};
pub use support::{Error, Result};
