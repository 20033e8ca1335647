//! game-map: its listings, its input forms and their bounds.

mod explain;
mod generators;
mod picture;
pub mod reference;

use super::puzzle::{number, require, within, words, Generator};
use super::{Checked, Explanation, Grid, Growth, Puzzle};

const SYMBOLS: [char; 2] = ['0', '1'];
const MAX_SIDE: usize = 100;

const PROGRAMMERS: &str = "programmers";
const BOJ: &str = "boj";

/// A cell is true if it is open.
#[derive(Clone)]
pub struct Map(pub Grid);

impl Map {
    fn goal(&self) -> (usize, usize) {
        (self.0.rows - 1, self.0.cols - 1)
    }
}

impl Puzzle for Map {
    const LISTINGS: &'static [&'static str] = &[PROGRAMMERS, BOJ];
    const GENERATORS: &'static [Generator<Map>] = generators::ALL;
    const TARGET: f64 = 2.5;
    const EXAMPLE: &'static str = "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]\n";

    fn read(text: &str) -> Checked<Map> {
        let squeezed: String = words(text).collect();
        if squeezed.starts_with(['[', '{']) {
            let list = squeezed.replace('{', "[").replace('}', "]").replace(",]", "]");
            let inside = list
                .trim_end_matches([';', ','])
                .strip_prefix("[[")
                .and_then(|rest| rest.strip_suffix("]]"));
            let rows: Vec<&str> =
                inside.ok_or("the list is not in two pairs of brackets")?.split("],[").collect();
            require(
                rows.iter().flat_map(|row| row.split(',')).all(|cell| cell.len() == 1),
                "a cell is not 0 or 1",
            )?;
            let rows: Vec<String> = rows.iter().map(|row| row.replace(',', "")).collect();
            return Ok(Map(Grid::from_rows(&rows, SYMBOLS)?));
        }
        let mut words = words(text);
        let (rows, cols) = (
            number(&mut words, "N", 1..=2000)? as usize,
            number(&mut words, "M", 1..=2000)? as usize,
        );
        let mut table = vec![String::new()];
        for word in words {
            match table.last_mut() {
                Some(row) if row.len() < cols => *row += word,
                _ => table.push(word.into()),
            }
        }
        let grid = Grid::from_rows(&table, SYMBOLS)?;
        require((grid.rows, grid.cols) == (rows, cols), "the grid is not N by M")?;
        Ok(Map(grid))
    }

    fn write(&self, listing: &str) -> String {
        if listing == BOJ {
            return format!("{} {}\n{}", self.0.rows, self.0.cols, self.0.to_text(SYMBOLS));
        }
        let list = |row: &[bool]| {
            row.iter().map(|&is_open| if is_open { "1" } else { "0" }).collect::<Vec<_>>().join(",")
        };
        format!(
            "[[{}]]\n",
            self.0.cells.chunks(self.0.cols).map(list).collect::<Vec<_>>().join("],[")
        )
    }

    fn check(&self, listing: &str) -> Checked<()> {
        let is_boj = listing == BOJ;
        let sides = if is_boj { 2 } else { 1 }..=MAX_SIDE;
        within("the number of rows", self.0.rows, sides.clone())?;
        within("the number of columns", self.0.cols, sides)?;
        require(self.0.cells.len() > 1, "the map is 1 by 1")?;
        require(self.0.get((0, 0)) && self.0.get(self.goal()), "the start or the goal is a wall")?;
        require(!is_boj || reference::search(self).length().is_some(), "the goal cannot be reached")
    }

    fn tiniest() -> Vec<Map> {
        Grid::all_up_to(6).map(Map).collect()
    }

    /// Each step shows the whole grid.
    fn told_bytes(&self) -> usize {
        reference::search(self).joined.len() * self.0.cells.len() * 4
    }

    fn answer(&self) -> String {
        format!("{}\n", reference::search(self).length().map_or(-1, |cells| cells as i64))
    }

    fn twin(self) -> Map {
        Map(self.0.transposed())
    }

    fn smaller(self) -> impl Iterator<Item = Map> {
        self.0.smaller(true).map(Map)
    }

    fn explain(self) -> Checked<Box<dyn Explanation>> {
        explain::Story::boxed(self)
    }

    fn growth() -> Vec<Growth> {
        let open: fn(usize, usize) -> Map = generators::open;
        let series = |(shape, make): (&'static str, fn(usize, usize) -> Map)| {
            [100, 316, 1000, 2000].map(|side| {
                let input = make(side, side).write(PROGRAMMERS);
                Growth { shape, size: format!("{side} x {side}"), cells: side * side, input }
            })
        };
        [("open", open), ("serpentine", generators::serpentine)]
            .into_iter()
            .flat_map(series)
            .collect()
    }
}
