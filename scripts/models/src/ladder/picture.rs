//! The ladder with a colour for each strand, beside the same with its new rungs.

use super::explain::Story;
use super::Rung;
use crate::svg::{Svg, INK, MARGIN, TOP};
use judge_support::text::counted;

const STRANDS: [&str; 10] = [
    "#0969da", "#cf222e", "#1a7f37", "#8250df", "#bc4c00", "#1b7c83", "#bf3989", "#57606a",
    "#7d4e00", "#0a3069",
];
const HIGHLIGHT: &str = "#ffe26e";
const LINE_STEP: f64 = 48.0;
const ROW_STEP: f64 = 30.0;

pub fn draw(story: &Story) -> String {
    let mut svg = Svg::default();
    let mut corner = panel(&mut svg, MARGIN, story, &[]);
    let distance = format!("{} from solved", counted(story.swaps, "swap"));
    let (title, caption) = match &story.added {
        None => (
            format!("Answer: -1 ({distance})"),
            format!("It cannot be fixed: {}.", story.obstacle()),
        ),
        Some(added) if added.is_empty() => {
            ("Answer: 0".into(), "Every line arrives home already.".into())
        }
        Some(added) => {
            corner = panel(&mut svg, corner.0 + LINE_STEP, story, added);
            (
                format!("Add {}", counted(added.len(), "rung")),
                format!("Left: as given, {distance}. Right: new rungs in yellow."),
            )
        }
    };
    svg.finish(corner, &title, &caption)
}

/// Returns its bottom right corner.
fn panel(svg: &mut Svg, left: f64, story: &Story, added: &[Rung]) -> (f64, f64) {
    let ladder = story.with_added(added);
    let x = |line: usize| left + 36.0 + line as f64 * LINE_STEP;
    let y = |row: usize| TOP + 48.0 + row as f64 * ROW_STEP;
    let (top, bottom) = (TOP + 12.0, y(ladder.rows) + 6.0);
    for row in 0..ladder.rows {
        svg.label((left + 8.0, y(row)), 11.0, INK, &(row + 1).to_string());
    }
    for &(row, gap) in added {
        svg.line(&[(x(gap), y(row)), (x(gap + 1), y(row))], HIGHLIGHT, 24.0);
    }
    for start in 0..ladder.lines {
        let (mut line, mut points) = (start, vec![(x(start), top)]);
        for row in 0..ladder.rows {
            if let Some(&(_, gap)) = ladder
                .rungs
                .iter()
                .find(|&&(at, gap)| at == row && (gap == line || gap + 1 == line))
            {
                // A slight slant keeps the two strands on a rung apart.
                points.push((x(line), y(row) - 5.0));
                line = 2 * gap + 1 - line;
                points.push((x(line), y(row) + 5.0));
            }
        }
        points.push((x(line), bottom));
        let colour = STRANDS[start % STRANDS.len()];
        svg.line(&points, colour, 3.0);
        for end in [(x(start), top), (x(line), bottom)] {
            svg.circle(end, 12.0, colour);
            svg.label(end, 13.0, "#ffffff", &(start + 1).to_string());
        }
    }
    (x(ladder.lines - 1) + 12.0, bottom + 12.0)
}
