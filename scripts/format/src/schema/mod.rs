//! A file once its names are resolved. `resolve` builds the schema, and every later stage reads it.

mod lookahead;
mod pattern;
mod types;

pub use lookahead::Lookahead;
pub use pattern::{Pattern, Piece};
pub use types::{ListRule, Part, Repeat, RepeatId, Schema, Scope, Sum, Variable};
