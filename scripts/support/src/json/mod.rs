//! JSON values: Cargo's metadata, Competitive Companion's problems, and a function's arguments.

mod parser;
mod value;

pub use parser::{parse, parse_all, Expected, SyntaxError, DEPTH_LIMIT};
pub use value::Json;
