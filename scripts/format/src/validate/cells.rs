//! Checks a rule on all the cells of a list, a table or a word.

use crate::input::{Cells, Step};
use judge_schema::arithmetic::{Expr, Interval};
use judge_schema::CellProperty;

pub fn have_property(mut cells: Cells, property: &CellProperty, intervals: &[Interval]) -> bool {
    let between = |min: &Expr, max: &Expr| min.up_to(max, intervals);
    match property {
        CellProperty::Count { value, min, max } => {
            between(min, max).contains(cells.count(*value) as i128)
        }
        CellProperty::Variety { min, max } => between(min, max).contains(cells.variety() as i128),
        CellProperty::Distinct => cells.variety() == cells.values.len(),
        CellProperty::Symmetric => {
            let original = cells.values.clone();
            cells.mirror();
            (cells.side().is_some() || original.is_empty()) && cells.values == original
        }
        CellProperty::Letter { position, letter, is_there } => {
            let found = cells.at(position, intervals).map(|index| cells.values[index]);
            (found == Some(*letter)) == *is_there
        }
        CellProperty::Route { from, to, walls } => {
            let Some(start) = cells.find(from, intervals) else { return false };
            let Some(goal) = cells.find(to, intervals) else { return false };
            let step_onto = |cell: usize| {
                if walls.contains(&cells.values[cell]) {
                    Step::Impossible
                } else {
                    Step::Free
                }
            };
            cells.walls_between(start, goal, &step_onto).is_some_and(|walls| walls.is_empty())
        }
    }
}
