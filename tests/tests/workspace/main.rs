//! The workspace's tests, as one program, which links faster than many.

mod added_problems;
#[cfg(unix)]
mod answers;
mod bundler;
mod cases;
mod command_line;
mod example_formats;
mod explain;
mod format;
#[cfg(unix)]
mod golden;
mod importing;
mod indented;
mod inputs;
mod languages;
mod layers;
mod libraries;
mod programs;
mod proofs;
mod released;
mod sandbox;
mod sites;
mod stress;
mod submissions;
#[cfg(unix)]
mod transcript;
#[cfg(unix)]
mod verdicts;
mod verify;
mod warm;
mod wrong_solutions;
