//! The search, step by step, in text.

use super::reference::{search, Search};
use super::{picture, Map};
use crate::grid::Place;
use crate::{Checked, Explanation, Page};
use judge_support::paint::Colour;
use judge_support::text::counted;
use std::io;
use std::ops::Range;

const MAX_SIDE: usize = 200;
/// Without `--all`: the longest run shown whole, the steps shown at each end of a longer one, and
/// how much of the queue and the grid a step shows.
const SHORT_RUN: usize = 30;
const AT_EACH_END: usize = 3;
const QUEUE_SHOWN: usize = 10;
const WINDOW: usize = 12;

pub struct Story(Map);

impl Story {
    pub fn boxed(map: Map) -> Checked<Box<dyn Explanation>> {
        let (rows, cols) = (map.0.rows, map.0.cols);
        if rows.max(cols) > MAX_SIDE {
            return Err(format!(
                "the map is {rows} x {cols}, and explain takes up to {MAX_SIDE} x {MAX_SIDE}"
            ));
        }
        Ok(Box::new(Story(map)))
    }
}

impl Explanation for Story {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        let (grid, search) = (&self.0 .0, search(&self.0));
        writeln!(
            page.out,
            "Breadth-first search on a {} x {} map. Cells are (row,column), from 0.",
            grid.rows, grid.cols
        )?;
        writeln!(page.out, "A cell's cost is the number of cells on a shortest walk to it. 0 is a wall, . is not reached yet.")?;
        writeln!(page.out, "Each step takes the oldest cell from the queue and adds its new neighbours: up, down, left, right.")?;
        if search.queue.is_empty() {
            writeln!(page.out, "\nThe start is a wall, so the queue starts empty.")?;
        }

        let steps = search.joined.len();
        let skipped = if page.shows_all || steps <= SHORT_RUN {
            0..0
        } else {
            AT_EACH_END..steps - AT_EACH_END
        };
        for step in 0..steps {
            if !skipped.contains(&step) {
                tell_step(page, &search, step)?;
            } else if step == skipped.start {
                writeln!(
                    page.out,
                    "\n... steps {} to {} are left out; --all shows them ...",
                    step + 1,
                    skipped.end
                )?;
            }
        }
        tell_result(page, &search)
    }

    fn svg(&self) -> String {
        picture::draw(&search(&self.0))
    }
}

fn list(places: &[Place], most: usize) -> String {
    let mut names: Vec<_> =
        places.iter().take(most).map(|(row, col)| format!("({row},{col})")).collect();
    if places.len() > most {
        names.push(format!("and {} more", places.len() - most));
    }
    names.join(" ")
}

fn tell_step(page: &mut Page, search: &Search, step: usize) -> io::Result<()> {
    let (grid, taken) = (&search.map.0, search.queue[step]);
    let joined = search.joined[step];
    let added = &search.queue[if step == 0 { 1 } else { search.joined[step - 1] }..joined];
    let cost = search.cost(taken).unwrap_or_default();
    let action = match added {
        [] if taken == search.map.goal() => "It is the goal".into(),
        [] => "Add nothing".into(),
        _ => format!("Add {} at cost {}", list(added, 4), cost + 1),
    };
    let title = page.painter.paint(Colour::Bold, &format!("Step {}:", step + 1));
    writeln!(page.out, "\n{title} take {}, cost {cost}. {action}.", list(&[taken], 1))?;
    let waiting = list(
        &search.queue[step + 1..joined],
        if page.shows_all { usize::MAX } else { QUEUE_SHOWN },
    );
    writeln!(page.out, "  queue: {}", if waiting.is_empty() { "empty" } else { &waiting })?;

    let window = |centre: usize, length: usize| -> Range<usize> {
        let span = if page.shows_all { length } else { WINDOW.min(length) };
        let start = centre.saturating_sub(span / 2).min(length - span);
        start..start + span
    };
    let (rows, cols) = (window(taken.0, grid.rows), window(taken.1, grid.cols));
    if rows.len() * cols.len() < grid.cells.len() {
        writeln!(
            page.out,
            "  rows {} to {}, columns {} to {}:",
            rows.start,
            rows.end - 1,
            cols.start,
            cols.end - 1
        )?;
    }
    let mut is_reached = vec![false; grid.cells.len()];
    search.queue[..joined].iter().for_each(|&place| is_reached[grid.index(place)] = true);
    // The final costs set each column's width, so the grid keeps its shape from step to step.
    let digits = |place| search.cost(place).unwrap_or_default().to_string().len();
    let widths: Vec<usize> = cols
        .clone()
        .map(|col| rows.clone().map(|row| digits((row, col))).max().unwrap_or(1))
        .collect();
    for row in rows {
        let cell = |(col, &width): (usize, &usize)| {
            let place = (row, col);
            let text = match search.cost(place) {
                Some(cost) if is_reached[grid.index(place)] => format!("{cost:>width$}"),
                _ => format!("{:>width$}", if grid.get(place) { '.' } else { '0' }),
            };
            match () {
                () if place == taken => page.painter.paint(Colour::Yellow, &text),
                () if added.contains(&place) => page.painter.paint(Colour::Green, &text),
                () if !grid.get(place) => page.painter.paint(Colour::Dim, &text),
                () => text,
            }
        };
        let cells: Vec<_> = cols.clone().zip(&widths).map(cell).collect();
        writeln!(page.out, "    {}", cells.join(" "))?;
    }
    Ok(())
}

fn tell_result(page: &mut Page, search: &Search) -> io::Result<()> {
    let (grid, steps, path) = (&search.map.0, counted(search.joined.len(), "step"), search.path());
    let (marked, mark) = if path.is_empty() {
        let why = if grid.get(search.map.goal()) { "was not reached" } else { "is a wall" };
        writeln!(page.out, "\nAfter {steps} the queue is empty, and the goal {why}.")?;
        writeln!(page.out, "The region that was reached is marked + (# is a wall):")?;
        (&search.queue, "+")
    } else {
        writeln!(
            page.out,
            "\nThe goal was taken after {steps}. Stepping back from it to ever lower costs"
        )?;
        writeln!(page.out, "gives a shortest path, marked * (# is a wall):")?;
        (&path, "*")
    };
    let symbol =
        |&is_open: &bool| if is_open { ".".into() } else { page.painter.paint(Colour::Dim, "#") };
    let mut cells: Vec<String> = grid.cells.iter().map(symbol).collect();
    for &place in marked {
        cells[grid.index(place)] = page.painter.paint(Colour::Green, mark);
    }
    for row in cells.chunks(grid.cols) {
        writeln!(page.out, "    {}", row.join(if grid.cols <= 40 { " " } else { "" }))?;
    }
    writeln!(page.out, "\nAnswer: {}", if path.is_empty() { -1 } else { path.len() as i64 })
}
