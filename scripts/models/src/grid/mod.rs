//! A rectangle with two kinds of cell, such as open cells and walls.

mod cells;
mod shrink;
mod text;

pub use cells::{Grid, Place};
