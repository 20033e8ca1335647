//! Sites and languages, and building a source file as a site would.
//!
//! `site_table` and `language_table` have one row for each site and each language. To build a
//! source, `build` goes through its `attempts`. Each starts a `plan` from those two rows, lets the
//! language's `adapters` add a driver and whatever else its commands need, and has `cache` compile
//! it. The result is a [`BuiltProgram`].
//!
//! `cache` has `compiler` run the command. `survey` then finds the build's `dependencies`, which
//! decide for how long the build may be used again. `precompiled` makes C++ quicker to compile.
//! `used_files` picks out those that are the user's, with the help of `includes`.
//!
//! `stub` writes the source that a user starts from, and `paste` makes the one file that a site
//! takes.

mod adapters;
mod atcoder_library;
mod attempts;
mod build;
mod built;
mod cache;
mod call;
mod command;
mod compiler;
mod dependencies;
mod edits;
mod error;
mod function;
mod includes;
mod language;
mod language_table;
mod limits;
mod method_name;
mod note;
mod paste;
mod plan;
mod precompiled;
mod request;
mod rust_editions;
mod scan;
mod site;
mod site_table;
mod standard_header;
mod stub;
mod supplied;
mod survey;
mod toolbox;
mod used_files;
mod wasm;
mod windows_stack;

pub use build::build;
pub use built::BuiltProgram;
pub use call::validator_function;
pub use error::{CompileError, CompilerFailure, Error};
pub use includes::headers_of;
pub use language::Language;
pub use language_table::{CPP, JAVASCRIPT, LANGUAGES, PYPY, PYTHON, RUST};
pub use limits::{AppliedLimits, StatedLimits};
pub use note::{Caveat, NewJavaForm, Note};
pub use paste::{paste, Change, Pasted};
pub use request::{BuildRequest, Call, Checks, Source};
pub use site::{Site, Takes};
pub use site_table::{KATTIS, LEETCODE, LOCAL, PROGRAMMERS, SITES};
pub use stub::{function_stub, is_untouched, program_stub, reading_stub, NoReadingCode, Stub};
pub use toolbox::Toolbox;
pub use wasm::{javascript_file, WASM_TARGET};
