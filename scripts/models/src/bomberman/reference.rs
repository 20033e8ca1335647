//! The statement, simulated second by second with a timer on each bomb, until a state recurs.
//! It assumes nothing about when that happens.

use crate::Grid;

/// For each cell, the seconds until its bomb goes off, or 0 if it has none.
type Timers = Vec<u8>;

pub struct History {
    start: Grid,
    /// The state after each second. The last is the first to repeat an earlier one.
    pub timers: Vec<Timers>,
    /// The second that the last state repeats.
    pub repeats: usize,
}

impl History {
    pub fn of(start: &Grid) -> History {
        let mut timers: Vec<Timers> =
            vec![start.cells.iter().map(|&is_bomb| if is_bomb { 3 } else { 0 }).collect()];
        loop {
            let second = timers.len();
            let state = tick(start, &timers[second - 1], second);
            // What follows a state also depends on whether its second is even.
            let earlier = (second % 2..second).step_by(2).find(|&earlier| timers[earlier] == state);
            timers.push(state);
            if let Some(repeats) = earlier {
                return History { start: start.clone(), timers, repeats };
            }
        }
    }

    pub fn period(&self) -> usize {
        self.timers.len() - 1 - self.repeats
    }

    /// The first second whose state is that of `seconds`.
    pub fn same_as(&self, seconds: u64) -> usize {
        match seconds.checked_sub(self.repeats as u64) {
            Some(past) => self.repeats + (past % self.period() as u64) as usize,
            None => seconds as usize,
        }
    }

    pub fn bombs(&self, second: usize) -> Grid {
        Grid { cells: self.timers[second].iter().map(|&timer| timer > 0).collect(), ..self.start }
    }
}

fn tick(grid: &Grid, before: &Timers, second: usize) -> Timers {
    let planted = if second % 2 == 0 { 3 } else { 0 };
    let mut after: Timers =
        before.iter().map(|&timer| if timer == 0 { planted } else { timer - 1 }).collect();
    for place in grid.places().filter(|&place| before[grid.index(place)] == 1) {
        for hit in grid.neighbours(place) {
            after[grid.index(hit)] = 0;
        }
    }
    after
}
