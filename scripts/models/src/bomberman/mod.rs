//! bomberman: its listings, its input form and its bounds.

mod explain;
mod generators;
mod picture;
pub mod reference;

use super::puzzle::{number, require, within, words, Generator};
use super::{Checked, Explanation, Grid, Growth, Puzzle};
use judge_support::random::Random;

const SYMBOLS: [char; 2] = ['.', 'O'];
const MAX_SIDE: usize = 200;
const MAX_SECONDS: u64 = 1_000_000_000;

const HACKERRANK: &str = "hackerrank";
/// The same game, short enough to play second by second.
const SHORT: &str = "boj-16918";
const SHORT_SECONDS: u64 = 200;

#[derive(Clone)]
pub struct Game {
    pub bombs: Grid,
    pub seconds: u64,
}

impl Puzzle for Game {
    const LISTINGS: &'static [&'static str] = &[HACKERRANK, "boj", SHORT];
    const GENERATORS: &'static [Generator<Game>] = generators::ALL;
    const TARGET: f64 = 1.5;
    const EXAMPLE: &'static str = "6 7 3\n.......\n...O...\n....O..\n.......\nOO.....\nOO.....\n";

    fn read(text: &str) -> Checked<Game> {
        let words = &mut words(text);
        let sides =
            (number(words, "r", 1..=2000)? as usize, number(words, "c", 1..=2000)? as usize);
        let seconds = number(words, "n", 0..=10i64.pow(18))? as u64;
        let bombs = Grid::from_rows(&words.collect::<Vec<_>>(), SYMBOLS)?;
        require((bombs.rows, bombs.cols) == sides, "the grid is not r by c")?;
        Ok(Game { bombs, seconds })
    }

    fn write(&self, _: &str) -> String {
        format!(
            "{} {} {}\n{}",
            self.bombs.rows,
            self.bombs.cols,
            self.seconds,
            self.bombs.to_text(SYMBOLS)
        )
    }

    fn check(&self, listing: &str) -> Checked<()> {
        within("r", self.bombs.rows, 1..=MAX_SIDE)?;
        within("c", self.bombs.cols, 1..=MAX_SIDE)?;
        within("n", self.seconds, 1..=if listing == SHORT { SHORT_SECONDS } else { MAX_SECONDS })
            .map(drop)
    }

    /// Every grid of up to four cells, in each of the four states.
    fn tiniest() -> Vec<Game> {
        Grid::all_up_to(4)
            .flat_map(|bombs| [1, 2, 3, 5].map(|seconds| Game { bombs: bombs.clone(), seconds }))
            .collect()
    }

    fn fitted(self, listing: &str) -> Game {
        let is_too_late = listing == SHORT && self.seconds > SHORT_SECONDS;
        Game {
            seconds: if is_too_late {
                SHORT_SECONDS - 3 + (self.seconds - 1) % 4
            } else {
                self.seconds
            },
            ..self
        }
    }

    fn arguments(&self) -> String {
        format!(
            "{}\n[\"{}\"]\n",
            self.seconds,
            self.bombs.to_text(SYMBOLS).trim_end().replace('\n', "\",\"")
        )
    }

    fn answer(&self) -> String {
        let history = reference::History::of(&self.bombs);
        history.bombs(history.same_as(self.seconds)).to_text(SYMBOLS)
    }

    fn twin(self) -> Game {
        Game { bombs: self.bombs.transposed(), ..self }
    }

    fn smaller(self) -> impl Iterator<Item = Game> {
        let Game { bombs, seconds } = self;
        // Steps of four keep the state that n falls on.
        let steps = (0..60).map(move |halvings| (seconds >> halvings) / 4 * 4);
        let earlier = (1..=9)
            .chain(steps.map(move |step| seconds - step))
            .filter(move |&other| other < seconds);
        let same_grid = bombs.clone();
        let sooner = earlier.map(move |seconds| Game { bombs: same_grid.clone(), seconds });
        // A smaller grid comes first: it makes every later try quicker.
        bombs.smaller(false).map(move |bombs| Game { bombs, seconds }).chain(sooner)
    }

    fn explain(self) -> Checked<Box<dyn Explanation>> {
        explain::Story::boxed(self)
    }

    fn growth() -> Vec<Growth> {
        let grow = |side: usize| {
            let mut random = Random::new(1);
            let game = Game {
                bombs: Grid::from_fn(side, side, |_, _| random.chance(10)),
                seconds: MAX_SECONDS - 3,
            };
            Growth {
                shape: "two blasts",
                size: format!("{side} x {side}"),
                cells: side * side,
                input: game.write(HACKERRANK),
            }
        };
        [200, 632, 2000].map(grow).into()
    }
}
