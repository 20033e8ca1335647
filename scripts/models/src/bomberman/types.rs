//! A parsed input.

use crate::grid::Grid;

/// One input of bomberman.
#[derive(Clone)]
pub struct Game {
    /// The grid at the start. A cell is true if it holds a bomb.
    pub bombs: Grid,
    /// The statement's n: the answer is the grid after this many seconds.
    pub seconds: u64,
}
