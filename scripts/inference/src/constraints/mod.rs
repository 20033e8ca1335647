//! Turns a statement's constraints into the rules of a format.
//!
//! `split` cuts the text into sentences. `mentions` finds the input's values in each, by the names
//! that `definitions` has gathered. `sentence` then reads it as one of these:
//!
//! - a formula, which `formula` spells and `comparison` makes rules of;
//! - a subject and what is said of it, in the phrases of `english` or `korean`, whose meanings
//!   `predicate`, `lists` and `values` apply. `letters` reads a class of characters;
//! - a promise about a `graph`, or a remark that asks for no rule.
//!
//! `phrase` matches all those phrases. A sentence is understood whole, or not at all.

mod comparison;
mod definitions;
mod english;
mod formula;
mod graph;
mod korean;
mod letters;
mod lists;
mod meaning;
mod mentions;
mod phrase;
mod predicate;
mod sentence;
mod split;
mod subject;
mod values;

pub use definitions::{define_aliases, define_fields, FieldsOfList};
pub use formula::formula_of_text;
pub use graph::graphs;
pub use letters::class_of;
pub use meaning::Rule;
pub use mentions::read as read_tokens;
pub use predicate::Context;
pub use sentence::translate;
pub use split::{restore_powers, sentences};
