//! The grid itself: making one, and moving about in it.

/// A row and a column, both counted from 0.
pub type Place = (usize, usize);

/// A rectangle with two kinds of cell. Each problem says what true and false stand for.
#[derive(Clone, PartialEq, Debug)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// The cells, row by row.
    pub cells: Vec<bool>,
}

impl Grid {
    /// Calls `cell` with the row and the column of each cell, row by row.
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> bool) -> Grid {
        let mut grid = Grid::filled(rows, cols, false);
        for row in 0..rows {
            for col in 0..cols {
                grid.set((row, col), cell(row, col));
            }
        }
        grid
    }

    pub(crate) fn filled(rows: usize, cols: usize, value: bool) -> Grid {
        Grid { rows, cols, cells: vec![value; rows * cols] }
    }

    /// Every grid of up to `most_cells` cells. Those with the fewest cells come first.
    pub(crate) fn all_up_to(most_cells: usize) -> Vec<Grid> {
        let mut grids = Vec::new();
        for cells in 1..=most_cells {
            for rows in 1..=cells {
                if cells % rows != 0 {
                    continue;
                }
                let cols = cells / rows;
                for bits in 0..1usize << cells {
                    let has_bit = |row, col| (bits >> (row * cols + col)) & 1 == 1;
                    grids.push(Grid::from_fn(rows, cols, has_bit));
                }
            }
        }
        grids
    }

    /// Where a place is in [`cells`](Grid::cells).
    pub fn index(&self, (row, col): Place) -> usize {
        row * self.cols + col
    }

    pub fn get(&self, place: Place) -> bool {
        self.cells[self.index(place)]
    }

    pub fn set(&mut self, place: Place, value: bool) {
        let index = self.index(place);
        self.cells[index] = value;
    }

    /// Every place, row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let cols = self.cols;
        (0..self.cells.len()).map(move |index| (index / cols, index % cols))
    }

    /// The places above, below, left and right, in that order, as far as they are in the grid.
    pub fn neighbours(&self, (row, col): Place) -> impl Iterator<Item = Place> {
        let Grid { rows, cols, .. } = *self;
        // A step back from 0 wraps to a huge number, so one comparison serves for both edges.
        let up = (row.wrapping_sub(1), col);
        let down = (row + 1, col);
        let left = (row, col.wrapping_sub(1));
        let right = (row, col + 1);
        [up, down, left, right].into_iter().filter(move |&(row, col)| row < rows && col < cols)
    }

    pub fn transposed(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows, |row, col| self.get((col, row)))
    }
}
