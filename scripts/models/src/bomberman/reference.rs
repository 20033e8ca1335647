//! Plays the game second by second, with a timer on each bomb, until the timers repeat. It assumes
//! nothing about when that happens.

use crate::grid::Grid;

/// The timer of a cell that holds no bomb.
pub(super) const NO_BOMB: u8 = 0;
/// The timer of a bomb that goes off in the next second.
pub(super) const LAST_SECOND: u8 = 1;
/// The timer of a bomb that has just been planted.
pub(super) const NEW_BOMB: u8 = 3;

/// For each cell, the seconds until its bomb goes off, or 0 if it has none.
type Timers = Vec<u8>;

/// All that ever happens on one grid.
pub struct History {
    start: Grid,
    /// The timers after each second, from second 0. The last entry is the first to repeat another.
    pub timers: Vec<Timers>,
    /// The second that the last entry of `timers` repeats.
    pub repeats: usize,
}

impl History {
    pub fn of(start: &Grid) -> History {
        let mut first = Timers::with_capacity(start.cells.len());
        for &is_bomb in &start.cells {
            first.push(if is_bomb { NEW_BOMB } else { NO_BOMB });
        }
        let mut timers = vec![first];
        loop {
            let second = timers.len();
            let next = play_second(start, &timers[second - 1], second);
            timers.push(next);
            if let Some(repeats) = repeated_second(&timers) {
                return History { start: start.clone(), timers, repeats };
            }
        }
    }

    /// How many seconds the timers take to repeat.
    pub fn period(&self) -> usize {
        self.timers.len() - 1 - self.repeats
    }

    /// The first second that has the same timers as second `seconds`.
    pub fn same_as(&self, seconds: u64) -> usize {
        let repeats = self.repeats as u64;
        if seconds < repeats {
            return seconds as usize;
        }
        let into_period = (seconds - repeats) % self.period() as u64;
        (repeats + into_period) as usize
    }

    /// The cells that hold a bomb after `second`, which must be an index into `timers`.
    pub fn bombs(&self, second: usize) -> Grid {
        let cells = self.timers[second].iter().map(|&timer| timer != NO_BOMB).collect();
        Grid { cells, ..self.start }
    }

    /// The cells that hold a bomb after any number of seconds.
    pub(super) fn bombs_after(&self, seconds: u64) -> Grid {
        self.bombs(self.same_as(seconds))
    }
}

/// The timers after `second`, given those before it. Only the sides of `grid` matter.
fn play_second(grid: &Grid, before: &[u8], second: usize) -> Timers {
    let planted = if second % 2 == 0 { NEW_BOMB } else { NO_BOMB };
    let count_down = |&timer: &u8| if timer == NO_BOMB { planted } else { timer - 1 };
    let mut after: Timers = before.iter().map(count_down).collect();

    for place in grid.places() {
        if before[grid.index(place)] == LAST_SECOND {
            for cleared in grid.neighbours(place) {
                after[grid.index(cleared)] = NO_BOMB;
            }
        }
    }
    after
}

/// The earlier second, if there is one, from which the game goes on as it does from the last.
fn repeated_second(timers: &[Timers]) -> Option<usize> {
    let last = timers.len() - 1;
    // Bombs are planted at even seconds only, so both seconds must be even, or both odd.
    (0..last).find(|&earlier| earlier % 2 == last % 2 && timers[earlier] == timers[last])
}
