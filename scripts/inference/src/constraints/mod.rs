//! Turns a statement's constraints into the rules of a format.
//!
//! `split` cuts the text into sentences, and `powers` mends the numbers of a copied one. `mentions`
//! finds the input's values in each, by the names that `aliases` and `fields` have gathered.
//! `sentence` then reads it, with or without its `asides`, as one of these:
//!
//! - a formula, which `comparison` takes apart, `condition` narrows to some of its indices,
//!   `chain` makes rules of and `formula` spells;
//! - a `subject` and what is said of it, in the phrases of `english` or `korean`. `predicate`
//!   applies their `meaning` to the `reading`, with the help of `lists`, `values` and `letters`;
//! - a promise about a `graph`, or a remark that asks for no rule.
//!
//! `phrase` matches all those phrases. A sentence is understood whole, or not at all.

mod aliases;
mod asides;
mod chain;
mod comparison;
mod condition;
mod english;
mod fields;
mod formula;
mod graph;
mod korean;
mod letters;
mod lists;
mod meaning;
mod mentions;
mod phrase;
mod powers;
mod predicate;
mod reading;
mod sentence;
mod split;
mod subject;
mod values;

pub use aliases::define_aliases;
pub use fields::{define_fields, FieldsOfList};
pub use formula::formula_of_text;
pub use graph::graphs;
pub use letters::class_of;
pub use meaning::Rule;
pub use mentions::read_all as read_tokens;
pub use powers::{may_hide_power, restore_powers};
pub use reading::Context;
pub use sentence::translate;
pub use split::sentences;
