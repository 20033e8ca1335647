//! The workspace's tests, as one program, which links faster than many.

mod added_problems;
mod answers;
mod any_order;
mod build_cache;
mod bundler;
mod cases;
#[cfg(unix)]
mod checkers;
mod command_line;
mod example_formats;
mod explain;
mod file_blocks;
mod format;
mod function_problems;
#[cfg(unix)]
mod golden;
mod habits;
mod hackerrank;
mod helper_programs;
mod importing;
mod inputs;
#[cfg(unix)]
mod interactors;
mod languages;
mod layers;
mod leetcode;
mod libraries;
mod listening;
mod listings;
mod manifest;
#[cfg(unix)]
mod manual;
mod named_files;
mod own_language;
#[cfg(unix)]
mod playback;
mod programs;
mod proofs;
mod random_programs;
mod reading_code;
mod released;
mod running;
mod same_program;
mod sandbox;
mod sites;
mod slowness;
mod stale_builds;
mod stored_problems;
mod stress;
mod submissions;
mod unchecked;
#[cfg(unix)]
mod verdicts;
mod verify;
#[cfg(unix)]
mod verify_script;
mod warm;
#[cfg(unix)]
mod watching;
mod wrong_solutions;
