//! Shows one step of the search: what it does, the queue that it leaves, and the costs so far.

use super::reference::Search;
use super::types::Map;
use crate::explanation::Page;
use crate::grid::{Grid, Place};
use judge_support::paint::Colour;
use std::io;
use std::ops::Range;

/// Without `--all`, a step shows this many cells of the queue.
const QUEUE_SHOWN: usize = 10;
/// Without `--all`, a step shows this many rows and columns round the cell that it takes.
const WINDOW_SIDE: usize = 12;

struct Step<'a> {
    search: &'a Search<'a>,
    /// The cell that the step takes from the queue.
    taken: Place,
    /// The cells that the step adds to the queue.
    added: &'a [Place],
    /// The cells that are in the queue after the step.
    waiting: &'a [Place],
    /// The cells that have a cost after the step.
    reached: &'a [Place],
}

/// `index` counts the steps from 0.
pub fn write_step(page: &mut Page, search: &Search, index: usize) -> io::Result<()> {
    // Only the start has joined the queue before the first step.
    let joined_before = if index == 0 { 1 } else { search.joined[index - 1] };
    let joined_after = search.joined[index];
    let step = Step {
        search,
        taken: search.queue[index],
        added: &search.queue[joined_before..joined_after],
        waiting: &search.queue[index + 1..joined_after],
        reached: &search.queue[..joined_after],
    };
    step.write_action(page, index + 1)?;
    step.write_queue(page)?;
    step.write_costs(page)
}

impl Step<'_> {
    fn write_action(&self, page: &mut Page, number: usize) -> io::Result<()> {
        let cost = self.search.cost(self.taken).unwrap_or_default();
        let action = if !self.added.is_empty() {
            format!("Add {} at cost {}", place_names(self.added), cost + 1)
        } else if self.taken == self.search.map.goal() {
            "It is the goal".into()
        } else {
            "Add nothing".into()
        };
        let title = page.painter.paint(Colour::Bold, &format!("Step {number}:"));
        let taken = place_names(&[self.taken]);
        writeln!(page.out, "\n{title} take {taken}, cost {cost}. {action}.")
    }

    fn write_queue(&self, page: &mut Page) -> io::Result<()> {
        let queue = if self.waiting.is_empty() {
            "empty".into()
        } else if page.shows_all || self.waiting.len() <= QUEUE_SHOWN {
            place_names(self.waiting)
        } else {
            let (shown, rest) = self.waiting.split_at(QUEUE_SHOWN);
            format!("{} and {} more", place_names(shown), rest.len())
        };
        writeln!(page.out, "  queue: {queue}")
    }

    fn write_costs(&self, page: &mut Page) -> io::Result<()> {
        let Map(grid) = self.search.map;
        let (taken_row, taken_col) = self.taken;
        let rows = if page.shows_all { 0..grid.rows } else { window(taken_row, grid.rows) };
        let cols = if page.shows_all { 0..grid.cols } else { window(taken_col, grid.cols) };
        if rows.len() < grid.rows || cols.len() < grid.cols {
            writeln!(page.out, "  rows {}, columns {}:", range_name(&rows), range_name(&cols))?;
        }

        let mut is_reached = Grid::filled(grid.rows, grid.cols, false);
        for &place in self.reached {
            is_reached.set(place, true);
        }
        let mut widths = Vec::new();
        for col in cols.clone() {
            widths.push(self.column_width(rows.clone(), col));
        }

        for row in rows {
            let mut cells = Vec::new();
            for col in cols.clone() {
                let place = (row, col);
                let width = widths[col - cols.start];
                let text = match self.search.cost(place) {
                    Some(cost) if is_reached.get(place) => format!("{cost:>width$}"),
                    _ if self.search.map.is_open(place) => format!("{:>width$}", "."),
                    _ => format!("{:>width$}", "0"),
                };
                cells.push(match self.colour(place) {
                    Some(colour) => page.painter.paint(colour, &text),
                    None => text,
                });
            }
            writeln!(page.out, "    {}", cells.join(" "))?;
        }
        Ok(())
    }

    /// The final costs set a column's width, so that the map keeps its shape from step to step.
    fn column_width(&self, rows: Range<usize>, col: usize) -> usize {
        let mut highest_cost = 0;
        for row in rows {
            highest_cost = highest_cost.max(self.search.cost((row, col)).unwrap_or_default());
        }
        highest_cost.to_string().len()
    }

    fn colour(&self, place: Place) -> Option<Colour> {
        if place == self.taken {
            Some(Colour::Yellow)
        } else if self.added.contains(&place) {
            Some(Colour::Green)
        } else if !self.search.map.is_open(place) {
            Some(Colour::Dim)
        } else {
            None
        }
    }
}

/// The part of `0..length` to show. It is centred on `centre`, as far as the ends allow.
fn window(centre: usize, length: usize) -> Range<usize> {
    let shown = WINDOW_SIDE.min(length);
    let start = centre.saturating_sub(shown / 2).min(length - shown);
    start..start + shown
}

/// Names a range by its first and last members, as in "0 to 11".
fn range_name(range: &Range<usize>) -> String {
    format!("{} to {}", range.start, range.end - 1)
}

/// Names places by row and column, as in "(1,2) (2,3)".
fn place_names(places: &[Place]) -> String {
    let mut names = Vec::new();
    for (row, col) in places {
        names.push(format!("({row},{col})"));
    }
    names.join(" ")
}
