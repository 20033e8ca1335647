//! All the values that one variable has in some part of an input, as one table of integers.

use super::value::Value;
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{Part, Position, Spot};
use std::collections::{HashSet, VecDeque};

/// What it takes to step onto a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Free,
    /// A wall would have to be removed.
    ThroughWall,
    Impossible,
}

pub struct Cells {
    /// These are numbers, or the codes of letters, row after row.
    pub values: Vec<i128>,
    /// The length of each row, or `None` if the rows differ. A plain list has rows of one cell.
    pub width: Option<usize>,
}

impl Cells {
    /// `value` is what the input has at `part`, which is the variable itself or a repeat around it.
    pub fn of(variable: VariableId, part: &Part, value: &Value) -> Cells {
        let mut values = Vec::new();
        let (Part::Repeat { body, .. }, Value::Rows(rows)) = (part, value) else {
            gather(variable, part, value, &mut values);
            return Cells { width: Some(values.len()), values };
        };
        let mut widths = Vec::new();
        for row in rows.chunks(body.len()) {
            let start = values.len();
            for (part, value) in body.iter().zip(row) {
                gather(variable, part, value, &mut values);
            }
            widths.push(values.len() - start);
        }
        widths.dedup();
        Cells { values, width: if widths.len() > 1 { None } else { widths.pop().or(Some(0)) } }
    }

    /// Puts the cells back where they were taken from.
    pub fn store(&self, variable: VariableId, part: &Part, value: &mut Value) {
        scatter(variable, part, value, &mut self.values.iter());
    }

    pub fn count(&self, wanted: i128) -> usize {
        self.values.iter().filter(|&&value| value == wanted).count()
    }

    /// How many different values there are.
    pub fn variety(&self) -> usize {
        self.values.iter().collect::<HashSet<_>>().len()
    }

    /// Changes as few cells as it takes for their variety to be `allowed`. New values are the first
    /// of the `spares` that are not in use.
    pub fn fit_variety(&mut self, allowed: Interval, spares: &mut dyn Iterator<Item = i128>) {
        let in_use: HashSet<i128> = self.values.iter().copied().collect();
        let wanted = allowed.nearest(in_use.len() as i128).max(1) as usize;
        let mut unused = spares
            .filter(|value| !in_use.contains(value))
            .take(wanted.saturating_sub(in_use.len()));
        let mut seen = HashSet::new();
        for cell in 0..self.values.len() {
            let value = self.values[cell];
            if seen.contains(&value) {
                self.values[cell] = unused.next().unwrap_or(value);
            } else if seen.len() < wanted {
                seen.insert(value);
            } else {
                self.values[cell] = self.values[cell % wanted];
            }
        }
    }

    /// The side of the table, if it is square.
    pub fn side(&self) -> Option<usize> {
        self.width.filter(|width| width * width == self.values.len())
    }

    /// Copies the upper half of a square table onto its lower half.
    pub fn mirror(&mut self) {
        let side = self.side().unwrap_or(0);
        for row in 0..side {
            for column in 0..row {
                self.values[row * side + column] = self.values[column * side + row];
            }
        }
    }

    /// The index of a cell, if the table has that cell.
    pub fn at(&self, position: &Position, intervals: &[Interval]) -> Option<usize> {
        let row = usize::try_from(position.row.value(intervals)).ok()?;
        let column = usize::try_from(position.column.value(intervals)).ok()?;
        let index = row.checked_mul(self.width?)?.checked_add(column)?;
        let is_in_row = column < self.width? || row == 0;
        (is_in_row && index < self.values.len()).then_some(index)
    }

    pub fn find(&self, spot: &Spot, intervals: &[Interval]) -> Option<usize> {
        match spot {
            Spot::Marked(mark) => self.values.iter().position(|value| value == mark),
            Spot::At(position) => self.at(position, intervals),
        }
    }

    /// The walls on a route that has the fewest, or `None` if there is no route at all.
    ///
    /// This is a breadth-first search in which a free step goes to the front of the queue.
    pub fn walls_between(
        &self,
        start: usize,
        goal: usize,
        step_onto: &dyn Fn(usize) -> Step,
    ) -> Option<Vec<usize>> {
        let width = self.width?;
        let mut came_from = vec![usize::MAX; self.values.len()];
        came_from[start] = start;
        let mut queue = VecDeque::from([start]);
        while came_from[goal] == usize::MAX {
            let cell = queue.pop_front()?;
            let left = if cell % width > 0 { cell - 1 } else { cell };
            let right = if (cell + 1) % width > 0 { cell + 1 } else { cell };
            for next in [left, right, cell.wrapping_sub(width), cell + width] {
                if came_from.get(next) != Some(&usize::MAX) {
                    continue;
                }
                match step_onto(next) {
                    Step::Free => queue.push_front(next),
                    Step::ThroughWall => queue.push_back(next),
                    Step::Impossible => continue,
                }
                came_from[next] = cell;
            }
        }
        let mut route = vec![goal];
        while route[route.len() - 1] != start {
            route.push(came_from[route[route.len() - 1]]);
        }
        route.retain(|&cell| step_onto(cell) != Step::Free);
        Some(route)
    }
}

fn gather(variable: VariableId, part: &Part, value: &Value, cells: &mut Vec<i128>) {
    match (part, value) {
        (Part::Variable(id), Value::Number(number)) if *id == variable => cells.push(*number),
        (Part::Variable(id), Value::Word(word)) if *id == variable => {
            cells.extend(word.iter().map(|&letter| i128::from(letter)));
        }
        (Part::Repeat { body, .. }, Value::Rows(rows)) => {
            for (position, value) in rows.iter().enumerate() {
                gather(variable, &body[position % body.len()], value, cells);
            }
        }
        (Part::OneOf(choices), Value::Choice { index, values }) => {
            for (position, value) in values.iter().enumerate() {
                gather(variable, &choices[*index][position], value, cells);
            }
        }
        _ => {}
    }
}

fn scatter(
    variable: VariableId,
    part: &Part,
    value: &mut Value,
    cells: &mut std::slice::Iter<i128>,
) {
    match (part, value) {
        (Part::Variable(id), Value::Number(number)) if *id == variable => {
            *number = *cells.next().unwrap_or(number);
        }
        (Part::Variable(id), Value::Word(word)) if *id == variable => {
            for (letter, &cell) in word.iter_mut().zip(cells) {
                *letter = cell as u8;
            }
        }
        (Part::Repeat { body, .. }, Value::Rows(rows)) => {
            for (position, value) in rows.iter_mut().enumerate() {
                scatter(variable, &body[position % body.len()], value, cells);
            }
        }
        (Part::OneOf(choices), Value::Choice { index, values }) => {
            for (position, value) in values.iter_mut().enumerate() {
                scatter(variable, &choices[*index][position], value, cells);
            }
        }
        _ => {}
    }
}
