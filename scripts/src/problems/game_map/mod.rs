//! game-map: its judges, its input forms and their bounds.

mod explain;
mod generators;
mod picture;
pub mod reference;

use super::puzzle::{number, require, within, words, Generator};
use super::{Checked, Explanation, Function, Grid, Growth, Judge, Limits, Puzzle};

const SYMBOLS: [char; 2] = ['0', '1'];
const MAX_SIDE: usize = 100;

const FUNCTION: Function = Function {
    python: include_str!("function/driver.py"),
    javascript: include_str!("function/driver.cjs"),
    java: include_str!("function/Driver.java"),
    cpp: include_str!("function/driver.cpp"),
    exports: include_str!("function/exports.rs"),
    wrapper: include_str!("function/wrapper.js"),
};

/// Programmers does not publish its limits, so these are our own choice.
const PROGRAMMERS: Judge =
    Judge { function: Some(&FUNCTION), ..Judge::new("programmers", Limits::new(2, 512)) };
const BOJ: Judge = Judge::boj(Limits::new(1, 192));

/// A cell is true if it is open.
#[derive(Clone)]
pub struct Map(pub Grid);

impl Map {
    fn goal(&self) -> (usize, usize) {
        (self.0.rows - 1, self.0.cols - 1)
    }
}

impl Puzzle for Map {
    const JUDGES: &'static [Judge] = &[PROGRAMMERS, BOJ];
    const GENERATORS: &'static [Generator<Map>] = generators::ALL;
    const TARGET: f64 = 2.0;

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

    fn write(&self, judge: &Judge) -> String {
        if judge.name == BOJ.name {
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

    fn check(&self, judge: &Judge) -> Checked<()> {
        let is_boj = judge.name == BOJ.name;
        let sides = if is_boj { 2 } else { 1 }..=MAX_SIDE;
        within("the number of rows", self.0.rows, sides.clone())?;
        within("the number of columns", self.0.cols, sides)?;
        require(self.0.cells.len() > 1, "the map is 1 by 1")?;
        require(self.0.get((0, 0)) && self.0.get(self.goal()), "the start or the goal is a wall")?;
        require(!is_boj || reference::search(self).length().is_some(), "the goal cannot be reached")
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
                let input = make(side, side).write(&PROGRAMMERS);
                Growth { shape, size: format!("{side} x {side}"), cells: side * side, input }
            })
        };
        [("open", open), ("serpentine", generators::serpentine)]
            .into_iter()
            .flat_map(series)
            .collect()
    }
}
