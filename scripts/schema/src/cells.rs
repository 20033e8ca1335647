//! Rules on all the values of one name together.
//!
//! Those values are its cells: the numbers of a list or a table, or the letters of its words. A
//! cell is held as an integer, which for a letter is its code.

use crate::arithmetic::{Expr, RuleId, VariableId};

pub struct CellRule {
    pub variable: VariableId,
    pub property: CellProperty,
    pub rule: RuleId,
}

pub enum CellProperty {
    /// From `min` to `max` cells hold this value.
    Count { value: i128, min: Expr, max: Expr },
    /// The cells hold from `min` to `max` different values.
    Variety { min: Expr, max: Expr },
    /// No two cells are equal.
    Distinct,
    /// The table is square, and equals its mirror image in the main diagonal.
    Symmetric,
    /// The cell at this position holds this letter, or else it does not.
    Letter { position: Position, letter: i128, is_there: bool },
    /// Steps up, down, left and right lead from one spot to the other, and enter no wall.
    Route { from: Spot, to: Spot, walls: Vec<i128> },
}

/// Both count from 0. A single word or list has only the row 0.
pub struct Position {
    pub row: Expr,
    pub column: Expr,
}

pub enum Spot {
    /// The first cell that holds this value.
    Marked(i128),
    At(Position),
}
