//! Turns a Rust solution and the libraries that it uses into the one file that people paste.
//!
//! The solution keeps its own text, and each library follows it as a module. The work is done on
//! tokens (`syntax/`), which keep every space and comment and know the line that they came from.
//!
//! `project.rs` describes the crates, and `bundle.rs` takes them through four steps:
//!
//! 1. `load/` reads each crate that is used into one list of tokens. It puts modules and included
//!    files in place, decides features, and drops tests.
//! 2. `prune/` drops the parts of the libraries that the solution does not need.
//! 3. `relocate/` rewrites paths and macros, now that each library is a module.
//! 4. `output/` shortens the libraries' text, joins the crates, and maps each line to its origin.
//!
//! `checksum.rs` then adds a last line, by which a saved bundle shows whether it has been edited.
//! Only loading can fail, for the reasons in `error.rs`.
//!
//! The crate is built without optimisation, to keep the judge's first run short. So code that sees
//! every token of a library should test a token's kind before its text, and allocate nothing.

mod bundle;
mod checksum;
mod error;
mod load;
mod output;
mod project;
mod prune;
mod relocate;
mod syntax;

pub use bundle::{needs_shared_io, Bundle, Options};
pub use checksum::{is_intact, sealed};
pub use error::{Error, Fault, Refusal, Result};
pub use load::source_text;
pub use output::line_map::LineMap;
pub use project::{Crate, Project};
