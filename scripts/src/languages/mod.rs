//! Sites and languages, as two tables, and building a source file by them.

mod build;
mod cache;
mod dotnet;
mod jvm;
mod native;
mod rust;
mod scan;
mod scripts;
mod signature;
mod sites;
mod table;
mod tools;
mod wasm;

pub use build::{Built, Call, Order, Source};
pub use signature::{Scalar, Signature, Type};
pub use sites::{Site, Stated, Terms};
pub use table::{Language, RUST};
pub use tools::Toolbox;
pub use wasm::javascript;
