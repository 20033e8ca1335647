//! Reads a crate into one list of tokens that needs no other file and no Cargo.
//!
//! `loader.rs` goes through the crate's items. It puts the file of each `mod name;` in its place
//! (`location.rs` says where that is), drops what `cfg` rules out (`cfg.rs`), and replaces the
//! calls that would mean something else on a site, such as `include_str!` (`builtin.rs`).

mod builtin;
mod cfg;
mod loader;
mod location;
mod source_files;

pub use loader::load_crate;
pub use source_files::{source_text, SourceFiles};
