//! Holds an input's values to every rule.
//!
//! `walk` goes through the input in order, so that the first line at fault is the one reported. It
//! asks `value` about each value, and `list` and `cells` about each finished list. `graph` has the
//! searches that the rules on edges need.

mod cells;
mod graph;
mod list;
mod value;
mod walk;

pub use value::{add_named, broken_rule, validate_value};
pub use walk::validate;
