//! Judges a solution.
//!
//! A [`Task`] is a problem as one site has it, loaded for judging. It has the `inputs`, which come
//! from any number of `sources`, a `reference` for their answers, and the `check` that says whether
//! an answer is right. A [`Submission`] is one solution, built for that task. It runs on one input
//! at a time, and each run ends in a `verdict`.
//!
//! `verify` and `stress` choose the inputs to run. When one fails, `shrink` makes it smaller, and
//! `hints` looks for a likely cause. `scale` finds how a solution's cost grows with its input.
//! `cross_check` compares a file to paste with Cargo's build.

mod build;
mod check;
mod context;
mod cross_check;
mod error;
mod form;
mod helper;
mod helper_finder;
mod hints;
mod inputs;
mod note;
mod options;
mod overflow;
mod overflow_finder;
mod progress;
mod reference;
mod run_failure;
mod scale;
mod several_runs;
mod shrink;
mod sources;
mod stress;
mod submission;
mod task;
mod verdict;
mod verify;

pub use build::paste;
pub use context::Context;
pub use cross_check::{cross_check, CrossCheck, Difference};
pub use error::{Error, HelperFailure, Invalid};
pub use hints::{may_be_invalid, Hint};
pub use note::Note;
pub use options::{Options, Solution};
pub use overflow::{Overflow, OverflowCheck};
pub use progress::Progress;
pub use scale::{scale, Class, Estimate, Growth, Point, ScaleOutcome, Scaling, Search};
pub use stress::{Reduction, Shortened, Stress, StressOutcome, DEFAULT_RUNS};
pub use submission::{Failure, RunMode, Submission};
pub use task::Task;
pub use verdict::{Judgement, Reason, StackSize, Verdict};
pub use verify::{
    generated_input, verify, Fault, Finding, Group, Row, Selection, Slowness, Verification,
};
