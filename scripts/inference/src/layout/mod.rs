//! Works out a program's layout from the picture of its input that a statement shows.
//!
//! ```text
//! N M                      N M
//! A_1 A_2 ... A_N          A[N]
//! u_1 v_1           ->     M times: u v
//! :
//! u_M v_M
//! ```
//!
//! `line` finds the lists within each line, and `block` the lines that repeat. `writer` spells the
//! result as a format does, and lists its variables.

mod block;
mod line;
mod writer;

pub use writer::{Layout, Runs};

use block::Node;
use line::{Cell, Line, Name};

/// No statement's pictures have more bytes. The search for repeats would be slow on any that did.
const LARGEST_PICTURES: usize = 10_000;

/// The layouts that the pictures may mean, the likeliest first. The samples must choose among them.
/// Any picture after the first shows one test, or one kind of query.
pub fn candidates(pictures: &[&str]) -> Vec<Layout> {
    if pictures.iter().map(|picture| picture.len()).sum::<usize>() > LARGEST_PICTURES {
        return Vec::new();
    }
    let pictures: Vec<Vec<Line>> = pictures.iter().map(|picture| line::read(picture)).collect();
    let Some((first, others)) = pictures.split_first() else { return Vec::new() };
    let Some(nodes) = block::nest(first, others) else { return Vec::new() };
    let ways = [Runs::AsShown, Runs::TablesFlipped, Runs::AllFlipped];
    ways.into_iter().filter_map(|runs| writer::write(&nodes, runs)).collect()
}

/// A layout of single values, with as many on each line as the sample has there.
pub fn of_single_values(names: &[String], sample: &str) -> Option<Layout> {
    let mut names = names.iter();
    let mut nodes = Vec::new();
    for line in sample.lines() {
        let mut cells = Vec::new();
        for _ in line.split_whitespace() {
            cells.push(Cell::Value(Name { base: names.next()?.clone(), indices: Vec::new() }));
        }
        nodes.push(Node::Line(cells));
    }
    if names.next().is_some() {
        return None;
    }
    writer::write(&nodes, Runs::AsShown)
}
