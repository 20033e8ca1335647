//! Shows the grid second by second, in text.

use super::input::{MAX_SIDE, SYMBOLS};
use super::picture;
use super::reference::{History, LAST_SECOND, NEW_BOMB, NO_BOMB};
use super::state::State;
use super::types::Game;
use crate::checked::Checked;
use crate::explanation::{Explanation, Page};
use judge_support::paint::{Colour, Painter};
use judge_support::text::counted;
use std::io;

/// Without `--all`, each second shows only this much of the grid, from its top left corner.
const ROWS_SHOWN: usize = 12;
const COLS_SHOWN: usize = 40;

pub struct GameExplanation {
    game: Game,
    history: History,
}

impl GameExplanation {
    pub fn new(game: Game) -> Checked<GameExplanation> {
        let (rows, cols) = (game.bombs.rows, game.bombs.cols);
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err(format!(
                "the grid is {rows} x {cols}, and explain takes up to {MAX_SIDE} x {MAX_SIDE}"
            ));
        }
        let history = History::of(&game.bombs);
        Ok(GameExplanation { game, history })
    }

    fn write_introduction(&self, page: &mut Page) -> io::Result<()> {
        let Game { bombs, seconds } = &self.game;
        writeln!(
            page.out,
            "A {} x {} grid, for n = {seconds}. \
             A digit is a bomb, with the seconds until it goes off.\n\
             * has just gone off, x was cleared by a blast beside it, and . is empty.",
            bombs.rows, bombs.cols
        )
    }

    fn write_second(&self, page: &mut Page, second: usize) -> io::Result<()> {
        let before = &self.history.timers[second.saturating_sub(1)];
        let after = &self.history.timers[second];
        let event = match second {
            0 => format!("the start, with {}", count_bombs(after, NEW_BOMB)),
            1 => "nothing happens".into(),
            _ if second % 2 == 0 => {
                format!("{} planted, so the grid is full", count_bombs(after, NEW_BOMB))
            }
            _ => format!("{} went off", count_bombs(before, LAST_SECOND)),
        };
        let title = page.painter.paint(Colour::Bold, &format!("Second {second}:"));
        writeln!(page.out, "\n{title} {event}.")?;
        self.write_grid(page, before, after)
    }

    /// `before` and `after` are the timers on either side of one second.
    fn write_grid(&self, page: &mut Page, before: &[u8], after: &[u8]) -> io::Result<()> {
        let grid = &self.game.bombs;
        let rows = if page.shows_all { grid.rows } else { grid.rows.min(ROWS_SHOWN) };
        let cols = if page.shows_all { grid.cols } else { grid.cols.min(COLS_SHOWN) };
        let separator = if cols <= COLS_SHOWN { " " } else { "" };
        for row in 0..rows {
            let mut cells = Vec::new();
            for col in 0..cols {
                let index = grid.index((row, col));
                cells.push(cell_symbol(page.painter, before[index], after[index]));
            }
            writeln!(page.out, "    {}", cells.join(separator))?;
        }
        if rows < grid.rows || cols < grid.cols {
            writeln!(page.out, "    (the top left {rows} x {cols}; --all shows the rest)")?;
        }
        Ok(())
    }

    /// Says which of the seconds that were shown is like second n.
    fn write_conclusion(&self, page: &mut Page) -> io::Result<()> {
        let last = self.history.timers.len() - 1;
        let repeated = self.history.repeats;
        let period = self.history.period();
        writeln!(
            page.out,
            "\nSecond {last} has the same bombs and timers as second {repeated}, \
             so from there it repeats every {period} seconds."
        )?;

        let n = self.game.seconds;
        let same = self.history.same_as(n) as u64;
        if same != n {
            writeln!(
                page.out,
                "n = {n} is like second {same}, because {n} - {same} is a multiple of {period}."
            )?;
        }

        let state = State::after(n);
        let name = state.name();
        let reason = match state {
            State::Start => "nothing happens before second 2",
            State::Full => "every even second fills the grid",
            State::AfterOneBlast => "n % 4 = 3",
            State::AfterTwoBlasts => "n % 4 = 1 and n > 1",
        };
        writeln!(page.out, "Of the four states, n = {n} falls on \"{name}\": {reason}.")
    }
}

impl Explanation for GameExplanation {
    fn tell(&self, page: &mut Page) -> io::Result<()> {
        self.write_introduction(page)?;
        for second in 0..self.history.timers.len() {
            self.write_second(page, second)?;
        }
        self.write_conclusion(page)?;
        let answer = self.history.bombs_after(self.game.seconds);
        write!(page.out, "\nAnswer:\n{}", answer.to_text(SYMBOLS))
    }

    fn svg(&self) -> String {
        picture::draw(&self.game, &self.history)
    }
}

/// How many bombs have this timer, as in "3 bombs".
fn count_bombs(timers: &[u8], timer: u8) -> String {
    let count = timers.iter().filter(|&&other| other == timer).count();
    counted(count, "bomb")
}

/// How a cell looks, given its timer before and after one second.
fn cell_symbol(painter: Painter, before: u8, after: u8) -> String {
    match (before, after) {
        (NO_BOMB, NO_BOMB) => ".".into(),
        (LAST_SECOND, NO_BOMB) => painter.paint(Colour::Red, "*"),
        (_, NO_BOMB) => painter.paint(Colour::Yellow, "x"),
        (_, LAST_SECOND) => painter.paint(Colour::Cyan, "1"),
        (_, timer) => timer.to_string(),
    }
}
