//! The candidates for shrinking a game.

use super::state::PERIOD;
use super::types::Game;

/// The seconds up to this one are tried first. They hold every state.
const LAST_EARLY_SECOND: u64 = 9;
/// This many halvings bring the largest n that can be read, 10^18, down to 0.
const HALVINGS: u32 = 60;

/// Simpler grids come before earlier seconds, because a smaller grid makes every later try quicker.
pub fn candidates(game: Game) -> impl Iterator<Item = Game> {
    let mut simpler_grids = game.bombs.clone().smaller(false);
    let mut earlier_seconds = earlier_seconds(game.seconds).into_iter();
    std::iter::from_fn(move || {
        if let Some(bombs) = simpler_grids.next() {
            return Some(Game { bombs, seconds: game.seconds });
        }
        let seconds = earlier_seconds.next()?;
        Some(Game { bombs: game.bombs.clone(), seconds })
    })
}

fn earlier_seconds(seconds: u64) -> Vec<u64> {
    let mut earlier = Vec::new();
    for early in 1..seconds.min(LAST_EARLY_SECOND + 1) {
        earlier.push(early);
    }
    // Go back all the way, then half of it, then a quarter. Whole periods keep the state.
    for halvings in 0..HALVINGS {
        let periods = (seconds >> halvings) / PERIOD;
        if periods > 0 {
            earlier.push(seconds - periods * PERIOD);
        }
    }
    earlier
}

#[cfg(test)]
mod tests {
    use super::{candidates, Game};
    use crate::grid::Grid;

    #[test]
    fn the_first_seconds_are_tried_and_then_later_ones_in_the_same_state() {
        let game = Game { bombs: Grid::filled(1, 1, false), seconds: 43 };
        let seconds: Vec<u64> = candidates(game).map(|candidate| candidate.seconds).collect();
        assert_eq!(seconds, [1, 2, 3, 4, 5, 6, 7, 8, 9, 3, 23, 35, 39]);
    }
}
