//! Builds a valid input, from its first value to its last.
//!
//! A `shape` says what kind of input to aim at. `walk` goes through the layout, and draws each
//! value (`variable`, `word`, `sampler`) from the interval that the rules, the `sums` and the
//! `budget` still allow. Drawing would seldom give a permutation or a tree, so `plan` and
//! `plan_graph` build such values ahead of their list (`distinct`, `graph`). Afterwards `arrange`
//! sorts a list, and `cells` meets the rules on a whole table or word.
//!
//! A format gets `hard_shapes` by the `parts` that it has. `structure` then plans its `hard_graph`
//! or its `hard_list`. `sizing` gives the caps for a series of growing inputs.
//!
//! Intervals do not capture every rule, so an attempt can still reach a dead end. `attempts` then
//! tries again, with plainer choices and smaller sizes. Whatever comes out has been validated.
//!
//! A seed gives the same input on every platform. Adding, removing or reordering a random draw
//! changes the input that each seed gives.

mod arrange;
mod attempts;
mod budget;
mod cells;
mod distinct;
mod generator;
mod graph;
mod hard_graph;
mod hard_list;
mod hard_shapes;
mod parts;
mod plan;
mod plan_graph;
mod sampler;
mod shape;
mod sizing;
mod structure;
mod sums;
mod variable;
mod walk;
mod word;

pub use attempts::{generate, generate_exactly};
pub use generator::Request;
pub use hard_list::HashTable;
pub use hard_shapes::hard_shapes;
pub use parts::Parts;
pub use shape::{Shape, SHAPES};
pub use sizing::{Dimensions, Sizing};
