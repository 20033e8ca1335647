//! Holds an input's values to every rule.
//!
//! `walk` goes through the input in order, so that the first line at fault is the one reported. It
//! asks `value` about each value, and `list` about each finished list.

mod list;
mod value;
mod walk;

pub use value::{broken_rule, validate_value};
pub use walk::validate;
