//! The grid second by second, in text.

use super::reference::History;
use super::{picture, Game, MAX_SIDE, SYMBOLS};
use crate::{Checked, Explanation, Page};
use judge_support::paint::Colour;
use judge_support::text::counted;
use std::io;

/// Without `--all`, each second shows only this corner of the grid.
const CORNER: (usize, usize) = (12, 40);

pub struct Story {
    pub game: Game,
    pub history: History,
}

impl Story {
    pub fn boxed(game: Game) -> Checked<Box<dyn Explanation>> {
        let (rows, cols) = (game.bombs.rows, game.bombs.cols);
        if rows.max(cols) > MAX_SIDE {
            return Err(format!(
                "the grid is {rows} x {cols}, and explain takes up to {MAX_SIDE} x {MAX_SIDE}"
            ));
        }
        Ok(Box::new(Story { history: History::of(&game.bombs), game }))
    }

    /// The name of the state that n falls on, the second that first shows it, and the rule.
    pub fn state(&self) -> (&'static str, u64, &'static str) {
        match self.game.seconds % 4 {
            _ if self.game.seconds <= 1 => ("the start", 1, "nothing happens before second 2"),
            3 => ("after one blast", 3, "n % 4 = 3"),
            1 => ("after two blasts", 5, "n % 4 = 1 and n > 1"),
            _ => ("full", 2, "every even second fills the grid"),
        }
    }

    fn tell_second(&self, page: &mut Page, second: usize) -> io::Result<()> {
        let (grid, now) = (&self.game.bombs, &self.history.timers[second]);
        let before = &self.history.timers[second.saturating_sub(1)];
        let count = |timers: &[u8], value| {
            counted(timers.iter().filter(|&&timer| timer == value).count(), "bomb")
        };
        let event = match second {
            0 => format!("the start, with {}", count(now, 3)),
            1 => "nothing happens".into(),
            _ if second % 2 == 0 => format!("{} planted, so the grid is full", count(now, 3)),
            _ => format!("{} went off", count(before, 1)),
        };
        writeln!(
            page.out,
            "\n{} {event}.",
            page.painter.paint(Colour::Bold, &format!("Second {second}:"))
        )?;
        let (rows, cols) = if page.shows_all {
            (grid.rows, grid.cols)
        } else {
            (grid.rows.min(CORNER.0), grid.cols.min(CORNER.1))
        };
        for row in 0..rows {
            let cell =
                |col: usize| match (before[grid.index((row, col))], now[grid.index((row, col))]) {
                    (0, 0) => ".".into(),
                    (1, 0) => page.painter.paint(Colour::Red, "*"),
                    (_, 0) => page.painter.paint(Colour::Yellow, "x"),
                    (_, 1) => page.painter.paint(Colour::Cyan, "1"),
                    (_, timer) => timer.to_string(),
                };
            let cells: Vec<_> = (0..cols).map(cell).collect();
            writeln!(page.out, "    {}", cells.join(if cols <= CORNER.1 { " " } else { "" }))?;
        }
        if rows * cols < grid.cells.len() {
            writeln!(page.out, "    (the top left {rows} x {cols}; --all shows the rest)")?;
        }
        Ok(())
    }
}

impl Explanation for Story {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        let (Game { bombs, seconds }, history) = (&self.game, &self.history);
        writeln!(page.out, "A {} x {} grid, for n = {seconds}. A digit is a bomb, with the seconds until it goes off.", bombs.rows, bombs.cols)?;
        writeln!(
            page.out,
            "* has just gone off, x was cleared by a blast beside it, and . is empty."
        )?;
        for second in 0..history.timers.len() {
            self.tell_second(page, second)?;
        }
        let (last, first, period) = (history.timers.len() - 1, history.repeats, history.period());
        writeln!(page.out, "\nSecond {last} has the same bombs and timers as second {first}, so from there it repeats every {period} seconds.")?;
        let same = history.same_as(*seconds);
        if same as u64 != *seconds {
            writeln!(page.out, "n = {seconds} is like second {same}, because {seconds} - {same} is a multiple of {period}.")?;
        }
        let (state, _, rule) = self.state();
        writeln!(page.out, "Of the four states, n = {seconds} falls on \"{state}\": {rule}.")?;
        write!(page.out, "\nAnswer:\n{}", history.bombs(same).to_text(SYMBOLS))
    }

    fn svg(&self) -> String {
        picture::draw(self)
    }
}
