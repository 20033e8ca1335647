//! The costs as a heat map, with the path.

use super::reference::Search;
use crate::svg::{Svg, ACCENT, INK, MARGIN, TOP};

const WALL: &str = "#424a53";
const UNREACHED: &str = "#f6f8fa";

pub fn draw(search: &Search) -> String {
    let grid = &search.map.0;
    let side = (800 / grid.rows.max(grid.cols)).clamp(4, 52) as f64;
    let (has_labels, gap) = if side >= 26.0 { (true, 2.0) } else { (false, 0.0) };
    let corner = |(row, col): (usize, usize)| (MARGIN + col as f64 * side, TOP + row as f64 * side);
    let centre =
        |place| (corner(place).0 + (side - gap) / 2.0, corner(place).1 + (side - gap) / 2.0);
    let highest = search.queue.last().and_then(|&place| search.cost(place)).unwrap_or(1);

    let mut svg = Svg::default();
    for place in grid.places() {
        let plain = if grid.get(place) { UNREACHED } else { WALL };
        let fill =
            search.cost(place).map_or(plain.into(), |cost| heat(cost as f64 / highest as f64));
        svg.rect(corner(place), (side - gap, side - gap), &fill);
    }
    let path = search.path();
    svg.line(
        &path.iter().map(|&place| centre(place)).collect::<Vec<_>>(),
        ACCENT,
        (side / 10.0).max(2.0),
    );
    if has_labels {
        for &place in &path {
            svg.circle(centre(place), side * 0.34, ACCENT);
        }
        for &place in &search.queue {
            let colour = if path.contains(&place) { "#ffffff" } else { INK };
            svg.label(
                centre(place),
                (side * 0.34).round(),
                colour,
                &search.cost(place).unwrap_or_default().to_string(),
            );
        }
    }
    let title =
        search.length().map_or("No path: -1".into(), |cells| format!("Shortest path: {cells}"));
    svg.finish(
        corner((grid.rows, grid.cols)),
        &title,
        "Cost rises from yellow to blue. Walls are dark.",
    )
}

/// From pale yellow at 0 to a blue that dark text still stands out on at 1.
fn heat(share: f64) -> String {
    let mix = |from: f64, to: f64| (from + (to - from) * share) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(255.0, 84.0), mix(244.0, 174.0), mix(168.0, 255.0))
}
