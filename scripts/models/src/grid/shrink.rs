//! The candidates for shrinking a grid.

use super::cells::Grid;
use judge_support::spans;
use std::ops::Range;

/// A grid has one diagonal cut for each of its cells, so they are tried only up to this many cells.
const MAX_CELLS_FOR_DIAGONAL_CUTS: usize = 150;

/// The rows and the columns to take out of a grid.
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Grid {
    /// The candidates for shrinking: first the grid with rows or columns cut out, and then the grid
    /// with some cells set to `plain`. Each is made on demand, since a large grid has very many.
    pub fn smaller(self, plain: bool) -> impl Iterator<Item = Grid> {
        let mut cuts = self.cuts().into_iter();
        let others = self.indices_of(!plain);
        let mut spans_of_others = spans(others.len());

        std::iter::from_fn(move || {
            if let Some(cut) = cuts.next() {
                return Some(self.without(&cut));
            }
            let span = spans_of_others.next()?;
            let mut plainer = self.clone();
            for &index in &others[span] {
                plainer.cells[index] = plain;
            }
            Some(plainer)
        })
    }

    /// The cuts that leave at least one cell, in the order to try them.
    fn cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for rows in spans(self.rows) {
            self.insert_by_size(&mut cuts, Cut { rows, cols: 0..0 });
        }
        for cols in spans(self.cols) {
            self.insert_by_size(&mut cuts, Cut { rows: 0..0, cols });
        }
        // A diagonal feature survives only if a row and a column go together.
        if self.rows * self.cols <= MAX_CELLS_FOR_DIAGONAL_CUTS {
            for (row, col) in self.places() {
                cuts.push(Cut { rows: row..row + 1, cols: col..col + 1 });
            }
        }
        cuts.retain(|cut| self.cells_left_by(cut) > 0);
        cuts
    }

    /// Puts `cut` after each of `cuts` that takes out as many cells, or more.
    fn insert_by_size(&self, cuts: &mut Vec<Cut>, cut: Cut) {
        let cells_left = self.cells_left_by(&cut);
        let position = cuts.partition_point(|other| self.cells_left_by(other) <= cells_left);
        cuts.insert(position, cut);
    }

    fn cells_left_by(&self, cut: &Cut) -> usize {
        (self.rows - cut.rows.len()) * (self.cols - cut.cols.len())
    }

    fn without(&self, cut: &Cut) -> Grid {
        let rows = self.rows - cut.rows.len();
        let cols = self.cols - cut.cols.len();
        Grid::from_fn(rows, cols, |row, col| {
            self.get((index_before_cut(row, &cut.rows), index_before_cut(col, &cut.cols)))
        })
    }

    fn indices_of(&self, value: bool) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            if cell == value {
                indices.push(index);
            }
        }
        indices
    }
}

/// Where the row or column that is now at `index` was, before `cut` was taken out.
fn index_before_cut(index: usize, cut: &Range<usize>) -> usize {
    if index < cut.start {
        index
    } else {
        index + cut.len()
    }
}

#[cfg(test)]
mod tests {
    use super::Grid;

    const SYMBOLS: [char; 2] = ['.', '#'];

    #[test]
    fn the_largest_cuts_come_first_then_diagonal_cuts_then_plainer_cells() {
        let grid = Grid::from_rows(&["#..", ".#."], SYMBOLS).unwrap();
        let candidates: Vec<String> = grid
            .smaller(false)
            .map(|smaller| smaller.to_text(SYMBOLS).trim_end().replace('\n', "/"))
            .collect();

        let without_two_columns = &["./."][..];
        let without_a_row = &[".#.", "#.."];
        let without_a_column = &["#./.#", "../#.", "#./..", "#./.#"];
        let without_a_row_and_a_column = &["#.", "..", ".#", "..", "#.", "#."];
        let plainer = &[".../...", ".../.#.", "#../..."];
        let expected = [
            without_two_columns,
            without_a_row,
            without_a_column,
            without_a_row_and_a_column,
            plainer,
        ];
        assert_eq!(candidates, expected.concat());
    }
}
