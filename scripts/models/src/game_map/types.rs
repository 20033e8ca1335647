//! A parsed input.

use crate::grid::{Grid, Place};

/// The value of a cell that is not a wall.
pub const OPEN: bool = true;
pub const START: Place = (0, 0);

/// One input of game-map. A cell is true if it is open, and false if it is a wall.
#[derive(Clone)]
pub struct Map(pub Grid);

impl Map {
    pub(super) fn goal(&self) -> Place {
        (self.0.rows - 1, self.0.cols - 1)
    }

    pub(super) fn is_open(&self, place: Place) -> bool {
        self.0.get(place)
    }
}
