//! What an `input.format` says, once its names are resolved.
//!
//! The parser builds a [`Schema`], and the format's reader, validator, generator and shrinker
//! follow it. `types` has the schema itself, and `pattern`, `list_rule`, `cells` and `sum` each
//! have a kind of rule. `lookahead` narrows a variable to the values that leave room for the later
//! ones. Both sides share `arithmetic`, `errors`, `limits` and `terms`.

pub mod arithmetic;
mod cells;
pub mod errors;
pub mod limits;
mod list_rule;
mod lookahead;
mod pattern;
mod sum;
mod terms;
mod types;

pub use cells::{CellProperty, CellRule, Position, Spot};
pub use list_rule::{ListRule, Property, Vertices};
pub use lookahead::Lookahead;
pub use pattern::{Pattern, Piece};
pub use sum::Sum;
pub use terms::{length_name, Decimals, Edge, Ending, RepeatId, Role};
pub use types::{Parsed, Part, Recall, Repeat, Schema, Scope, Variable};
