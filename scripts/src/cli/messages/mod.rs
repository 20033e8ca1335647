//! The words for every error, verdict, note and hint.
//!
//! The layers below report kinds with their facts. Each has a file here that words them.

pub mod bundler;
pub mod compare;
pub mod format;
pub mod import;
pub mod languages;
mod message;
pub mod problem;
pub mod process;
pub mod signature;
pub mod support;

pub use message::{Blame, Message};
