//! Runs programs under limits, and measures them. All of the judge's `unsafe` code is here.
//!
//! A [`Run`] is a [`Program`] with its input and limits, and an [`Outcome`] is what came of it.
//! There are three ways to get from one to the other.
//!
//! - [`Runner::run`] starts a fresh process.
//! - [`Runner::interact`] starts two, a solution and an interactor, and joins their pipes.
//! - [`WarmPool::run`] hands the input to a runtime that has already started.
//!
//! The judge never starts a program itself. A [`launcher`] does that for it:
//!
//! ```text
//!          the judge's process               a launcher's process
//! runner   \                     --Plan-->
//! dialogue  >  launcher_handle     (wire)    launcher, watchdog  --starts-->  the program
//! warm     /                    <--Report--
//! ```
//!
//! The two processes also share a `folder` of files. All that differs between operating systems
//! is in `system`.

mod dialogue;
mod error;
mod folder;
pub mod launcher;
mod launcher_handle;
mod marker;
mod outcome;
mod program;
mod relay;
mod run;
mod runner;
mod system;
mod warm;
mod watchdog;
mod wire;

pub use dialogue::{Dialogue, Speaker};
pub use error::{Error, Result};
pub use outcome::{Ending, Outcome, Usage};
pub use program::{Output, Program};
pub use run::{Input, Limits, Run, OUTPUT_LIMIT};
pub use runner::Runner;
pub use system::stack_allowed;
pub use warm::WarmPool;
