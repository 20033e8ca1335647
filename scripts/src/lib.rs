//! The local judge behind `cargo judge`. This crate is its command line, and the crates beside it
//! are the layers below that. `scripts/DESIGN.md` is the guide to them.

mod cli;
mod compat;

pub use cli::main;
pub use compat::{bundle, compare, parallel, problems, random, workspace, Error, Result};
