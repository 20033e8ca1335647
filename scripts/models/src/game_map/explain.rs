//! Shows the search step by step, in text.

use super::picture;
use super::reference::{search, Search};
use super::step::write_step;
use super::types::Map;
use crate::checked::Checked;
use crate::explanation::{Explanation, Page};
use crate::grid::Place;
use judge_support::paint::Colour;
use judge_support::text::counted;
use std::io;

const MAX_EXPLAINED_SIDE: usize = 200;
/// Without `--all`, a search with more steps than this shows only its first and last few.
const MAX_STEPS_SHOWN: usize = 30;
const STEPS_AT_EACH_END: usize = 3;
/// A wider map is drawn with no spaces between its cells.
const MAX_SPACED_COLS: usize = 40;

pub struct MapExplanation {
    map: Map,
}

impl MapExplanation {
    pub fn new(map: Map) -> Checked<MapExplanation> {
        let (rows, cols) = (map.0.rows, map.0.cols);
        if rows > MAX_EXPLAINED_SIDE || cols > MAX_EXPLAINED_SIDE {
            return Err(format!(
                "the map is {rows} x {cols}, \
                 and explain takes up to {MAX_EXPLAINED_SIDE} x {MAX_EXPLAINED_SIDE}"
            ));
        }
        Ok(MapExplanation { map })
    }
}

impl Explanation for MapExplanation {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        let search = search(&self.map);
        write_introduction(page, &search)?;
        write_steps(page, &search)?;
        match search.length() {
            Some(_) => write_path(page, &search),
            None => write_reached_region(page, &search),
        }
    }

    fn svg(&self) -> String {
        picture::draw(&search(&self.map))
    }
}

/// About how much `--all` prints. Each step then shows the whole map.
pub fn bytes_for_every_step(map: &Map) -> usize {
    const BYTES_PER_CELL: usize = 4;
    let steps = search(map).joined.len();
    steps * map.0.cells.len() * BYTES_PER_CELL
}

fn write_introduction(page: &mut Page, search: &Search) -> io::Result<()> {
    let Map(grid) = search.map;
    writeln!(
        page.out,
        "Breadth-first search on a {} x {} map. Cells are (row,column), from 0.\n\
         A cell's cost is the number of cells on a shortest walk to it. \
         0 is a wall, . is not reached yet.\n\
         Each step takes the oldest cell from the queue and adds its new neighbours: \
         up, down, left, right.",
        grid.rows, grid.cols
    )?;
    if search.queue.is_empty() {
        writeln!(page.out, "\nThe start is a wall, so the queue starts empty.")?;
    }
    Ok(())
}

fn write_steps(page: &mut Page, search: &Search) -> io::Result<()> {
    let steps = search.joined.len();
    if page.shows_all || steps <= MAX_STEPS_SHOWN {
        for step in 0..steps {
            write_step(page, search, step)?;
        }
        return Ok(());
    }

    let left_out = STEPS_AT_EACH_END..steps - STEPS_AT_EACH_END;
    for step in 0..left_out.start {
        write_step(page, search, step)?;
    }
    // The reader counts steps from 1.
    let (first, last) = (left_out.start + 1, left_out.end);
    writeln!(page.out, "\n... steps {first} to {last} are left out; --all shows them ...")?;
    for step in left_out.end..steps {
        write_step(page, search, step)?;
    }
    Ok(())
}

/// Ends the explanation of a search that found the goal.
fn write_path(page: &mut Page, search: &Search) -> io::Result<()> {
    let steps = counted(search.joined.len(), "step");
    writeln!(
        page.out,
        "\nThe goal was taken after {steps}. Stepping back from it to ever lower costs\n\
         gives a shortest path, marked * (# is a wall):"
    )?;
    let path = search.path();
    write_marked_map(page, search.map, &path, "*")?;
    writeln!(page.out, "\nAnswer: {}", path.len())
}

/// Ends the explanation of a search that did not find the goal.
fn write_reached_region(page: &mut Page, search: &Search) -> io::Result<()> {
    let map = search.map;
    let steps = counted(search.joined.len(), "step");
    let reason = if map.is_open(map.goal()) { "was not reached" } else { "is a wall" };
    writeln!(
        page.out,
        "\nAfter {steps} the queue is empty, and the goal {reason}.\n\
         The region that was reached is marked + (# is a wall):"
    )?;
    write_marked_map(page, map, &search.queue, "+")?;
    writeln!(page.out, "\nAnswer: -1")
}

fn write_marked_map(page: &mut Page, map: &Map, marked: &[Place], mark: &str) -> io::Result<()> {
    let Map(grid) = map;
    let mut cells = Vec::new();
    for &is_open in &grid.cells {
        cells.push(if is_open { ".".into() } else { page.painter.paint(Colour::Dim, "#") });
    }
    for &place in marked {
        cells[grid.index(place)] = page.painter.paint(Colour::Green, mark);
    }

    let separator = if grid.cols <= MAX_SPACED_COLS { " " } else { "" };
    for row in cells.chunks(grid.cols) {
        writeln!(page.out, "    {}", row.join(separator))?;
    }
    Ok(())
}
