//! A rectangle of two kinds of cell, as two of the problems have.

use super::puzzle::require;
use super::Checked;
use judge_support::spans;
use std::ops::Range;

/// A row and a column, from 0.
pub type Place = (usize, usize);

#[derive(Clone, PartialEq, Debug)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<bool>,
}

impl Grid {
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> bool) -> Grid {
        Grid {
            rows,
            cols,
            cells: (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect(),
        }
    }

    /// Every grid of up to `most` cells, the smallest first.
    pub(super) fn all_up_to(most: usize) -> impl Iterator<Item = Grid> {
        let sides = (1..=most).flat_map(|cells| {
            (1..=cells).filter(move |rows| cells % rows == 0).map(move |rows| (rows, cells / rows))
        });
        sides.flat_map(|(rows, cols)| {
            (0..1usize << (rows * cols)).map(move |bits| {
                Grid::from_fn(rows, cols, |row, col| bits >> (row * cols + col) & 1 == 1)
            })
        })
    }

    /// From one string a row, in which `symbols` spell false and true, in either case.
    pub fn from_rows(rows: &[impl AsRef<str>], symbols: [char; 2]) -> Checked<Grid> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        require(cols > 0, "the grid is empty")?;
        let mut cells = Vec::new();
        for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            require(row.len() == cols, &format!("row {} is not as long as the first", index + 1))?;
            for c in row.chars() {
                let kind = symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&c));
                cells.push(kind.ok_or_else(|| format!("row {} holds {c:?}", index + 1))? == 1);
            }
        }
        Ok(Grid { rows: rows.len(), cols, cells })
    }

    /// One line a row.
    pub fn to_text(&self, symbols: [char; 2]) -> String {
        self.cells
            .chunks(self.cols)
            .flat_map(|row| row.iter().map(|&cell| symbols[usize::from(cell)]).chain(['\n']))
            .collect()
    }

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

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let cols = self.cols;
        (0..self.cells.len()).map(move |index| (index / cols, index % cols))
    }

    /// Up, down, left and right, as far as they are in the grid.
    pub fn neighbours(&self, (row, col): Place) -> impl Iterator<Item = Place> {
        let (rows, cols) = (self.rows, self.cols);
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        around.into_iter().filter(move |&(row, col)| row < rows && col < cols)
    }

    pub fn transposed(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows, |row, col| self.get((col, row)))
    }

    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Grid {
        let skip = |index: usize, cut: &Range<usize>| {
            if index < cut.start {
                index
            } else {
                index + cut.len()
            }
        };
        Grid::from_fn(self.rows - rows.len(), self.cols - cols.len(), |row, col| {
            self.get((skip(row, &rows), skip(col, &cols)))
        })
    }

    /// The grid with rows or columns cut out, or with cells set to `plain`.
    pub fn smaller(self, plain: bool) -> impl Iterator<Item = Grid> {
        let (rows, cols) = (self.rows, self.cols);
        let mut cuts: Vec<_> = spans(rows)
            .map(|span| (span, 0..0))
            .chain(spans(cols).map(|span| (0..0, span)))
            .collect();
        cuts.sort_by_key(|(a, b)| std::cmp::Reverse(a.len() * cols + b.len() * rows));
        // A diagonal feature survives only if a row and a column go together.
        if rows * cols <= 150 {
            cuts.extend(self.places().map(|(row, col)| (row..row + 1, col..col + 1)));
        }
        cuts.retain(|(a, b)| a.len() < rows && b.len() < cols);

        let whole = self.clone();
        let marked: Vec<usize> =
            (0..self.cells.len()).filter(|&index| self.cells[index] != plain).collect();
        let cleared = spans(marked.len()).map(move |span| {
            let mut grid = self.clone();
            marked[span].iter().for_each(|&index| grid.cells[index] = plain);
            grid
        });
        cuts.into_iter().map(move |(rows, cols)| whole.without(rows, cols)).chain(cleared)
    }
}
