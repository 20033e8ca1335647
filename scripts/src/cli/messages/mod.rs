//! The words for every error, verdict, note and hint.
//!
//! The layers below report kinds with their facts, and each has a file here that words them. For a
//! failed case, `verdict` words the reason, `compare` the difference between two answers, and
//! `failure` the input and the answers below that. The headings and totals around these belong to
//! one command each, and are in its file.

pub mod bundler;
pub mod command_line;
pub mod compare;
pub mod cross_check;
pub mod failure;
pub mod format;
pub mod import;
pub mod judging;
pub mod languages;
mod message;
pub mod notes;
pub mod pasting;
pub mod problem;
pub mod process;
pub mod reading;
pub mod shapes;
pub mod signature;
pub mod statement;
pub mod support;
pub mod units;
pub mod verdict;

pub use command_line::error;
pub use message::{Blame, Message};
