//! Sites and languages, as two tables, and building a source file by them.

mod build;
mod cache;
mod dotnet;
mod jvm;
mod native;
mod rust;
mod scan;
mod scripts;
mod sites;
mod table;
mod tools;
mod wasm;

pub use build::{Built, Call, Order, Source};
use judge_signature as signature;
pub use judge_signature::Signature;
pub use sites::{Site, Stated, Terms};
pub use table::{Language, RUST};
pub use tools::Toolbox;
pub use wasm::javascript;
