//! A grid as text, with one character for each cell.

use super::cells::Grid;
use crate::checked::{require, Checked};

impl Grid {
    /// Reads one string for each row. `symbols` stand for false and true, in upper or lower case.
    pub fn from_rows(rows: &[impl AsRef<str>], symbols: [char; 2]) -> Checked<Grid> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        require(cols > 0, "the grid is empty")?;
        let mut grid = Grid { rows: 0, cols, cells: Vec::new() };
        for row in rows {
            grid.push_row(row.as_ref(), symbols)?;
        }
        Ok(grid)
    }

    fn push_row(&mut self, row: &str, [if_false, if_true]: [char; 2]) -> Checked<()> {
        self.rows += 1;
        if row.len() != self.cols {
            return Err(format!("row {} is not as long as the first", self.rows));
        }
        for symbol in row.chars() {
            if symbol.eq_ignore_ascii_case(&if_false) {
                self.cells.push(false);
            } else if symbol.eq_ignore_ascii_case(&if_true) {
                self.cells.push(true);
            } else {
                return Err(format!("row {} holds {symbol:?}", self.rows));
            }
        }
        Ok(())
    }

    /// Writes one line for each row. `symbols` stand for false and true.
    pub fn to_text(&self, symbols: [char; 2]) -> String {
        let mut text = String::with_capacity(self.cells.len() + self.rows);
        for row in self.cells.chunks(self.cols) {
            for &cell in row {
                text.push(symbols[usize::from(cell)]);
            }
            text.push('\n');
        }
        text
    }
}
