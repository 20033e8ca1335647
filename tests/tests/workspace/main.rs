//! The workspace's tests, as one program, which links faster than many.

mod added_problems;
mod bundler;
mod command_line;
mod explain;
mod inputs;
mod languages;
mod proofs;
mod sandbox;
mod stress;
mod submissions;
#[cfg(unix)]
mod verdicts;
mod verify;
mod wrong_solutions;
