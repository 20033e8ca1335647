//! Compares each solution, parser included, with its reference: on every small input, and on many
//! larger ones.

mod compare;
mod depth;
mod exhaustive;
mod generated;
mod ladder_classes;

pub use depth::Depth;
pub use exhaustive::{every_small_game, every_small_ladder, every_small_map, ladders};
pub use generated::every_generator;
pub use ladder_classes::random_ladders;

use judge::Result;

/// A proof returns a summary of what it covered, or the first input on which it failed.
pub type Proof = fn(Depth) -> Result<String>;

/// Each proof, with the name that `cargo prove` prints.
pub const ALL: [(&str, Proof); 5] = [
    ("every small map", every_small_map),
    ("every small bomberman grid", every_small_game),
    ("every small ladder", every_small_ladder),
    ("random ladders", random_ladders),
    ("every generator", every_generator),
];
