//! The four states side by side, with a frame round the one that n falls on.

use super::explain::Story;
use crate::svg::{Svg, ACCENT, INK, MARGIN, TOP};

const STATES: [(u64, &str, &str); 4] = [
    (1, "start", "n = 0, 1"),
    (2, "full", "n = 2, 4, 6 ..."),
    (3, "one blast", "n = 3, 7, 11 ..."),
    (5, "two blasts", "n = 5, 9, 13 ..."),
];
const GROUND: &str = "#eaeef2";

pub fn draw(story: &Story) -> String {
    let (rows, cols) = (story.game.bombs.rows, story.game.bombs.cols);
    let side = (200 / rows.max(cols)).clamp(2, 22) as f64;
    let (width, height) = (cols as f64 * side, rows as f64 * side);
    let (slot, top) = (width.max(104.0) + 24.0, TOP + 46.0);
    let (state, chosen, _) = story.state();

    let mut svg = Svg::default();
    for (index, (second, name, when)) in STATES.into_iter().enumerate() {
        let middle = MARGIN + (index as f64 + 0.5) * slot;
        let left = middle - width / 2.0;
        svg.label((middle, TOP + 10.0), 14.0, if second == chosen { ACCENT } else { INK }, name);
        svg.label((middle, TOP + 28.0), 12.0, INK, when);
        if second == chosen {
            svg.rect((left - 4.0, top - 4.0), (width + 8.0, height + 8.0), ACCENT);
        }
        svg.rect((left, top), (width, height), GROUND);
        let bombs = story.history.bombs(story.history.same_as(second));
        for (row, cells) in bombs.cells.chunks(cols).enumerate() {
            let (mut x, y) = (left, top + row as f64 * side);
            // Cells too small to show as circles are drawn as one bar for each run of bombs.
            for run in cells.chunk_by(|a, b| side < 6.0 && a == b) {
                match (run[0], side < 6.0) {
                    (true, true) => svg.rect((x, y), (run.len() as f64 * side, side), INK),
                    (true, false) => svg.circle((x + side / 2.0, y + side / 2.0), side * 0.36, INK),
                    (false, true) => {}
                    (false, false) => {
                        svg.circle((x + side / 2.0, y + side / 2.0), side * 0.07, "#8c959f")
                    }
                }
                x += run.len() as f64 * side;
            }
        }
    }
    let title = format!("n = {}: {state}", story.game.seconds);
    svg.finish(
        (MARGIN + 4.0 * slot, top + height + 4.0),
        &title,
        "Dark cells hold bombs. The answer is framed in red.",
    )
}
