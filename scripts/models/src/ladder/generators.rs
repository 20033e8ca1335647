//! Ladders of every class of answer. The twin of each is its mirror image.
//!
//! A large random ladder is nearly always many swaps from solved, and so -1. These are built a
//! chosen number of swaps away instead, and drawn again until the reference gives the answer wanted.

use super::reference::{destinations, fewest_rungs, swaps_needed};
use super::{Ladder, Rung, MAX_LINES, MAX_ROWS};
use crate::puzzle::Generator;
use crate::Dice;
use judge_support::random::Random;

pub const ALL: &[Generator<Ladder>] = &[
    ("no-rungs", |dice| Some(empty(dice))),
    ("random", |dice| Some(random(dice))),
    ("most-rungs", most_rungs),
    ("solved", |dice| of_class(dice, 0, Some(0))),
    ("solved-with-odd-gaps", solved_with_odd_gaps),
    ("needs-1", |dice| of_class(dice, 1, Some(1))),
    ("needs-2", |dice| of_class(dice, 2, Some(2))),
    ("needs-3", |dice| of_class(dice, 3, Some(3))),
    ("one-swap-needs-3", |dice| of_class(dice, 1, Some(3))),
    ("one-swap-no-room", |dice| of_class(dice, 1, None)),
    ("two-swaps-no-room", |dice| of_class(dice, 2, None)),
    ("three-swaps-no-room", |dice| of_class(dice, 3, None)),
    ("four-swaps", |dice| of_class(dice, 4, None)),
    ("fix-in-a-corner", fix_in_a_corner),
    ("rungs-at-the-end", rungs_at_the_end),
];

fn empty(dice: &mut Dice) -> Ladder {
    Ladder { lines: dice.side(2..=MAX_LINES), rows: dice.side(1..=MAX_ROWS), rungs: Vec::new() }
}

/// Gaps for one row. Each that `is_wanted` accepts is taken `percent` times in 100, unless it touches.
fn row_of_rungs(
    random: &mut Random,
    lines: usize,
    percent: usize,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut gaps: Vec<usize> =
        (0..lines - 1).filter(|&gap| is_wanted(gap) && random.chance(percent)).collect();
    random.shuffle(&mut gaps);
    let mut taken: Vec<usize> = Vec::new();
    for gap in gaps {
        if taken.iter().all(|other| other.abs_diff(gap) > 1) {
            taken.push(gap);
        }
    }
    taken
}

fn shuffled(mut ladder: Ladder, random: &mut Random) -> Ladder {
    random.shuffle(&mut ladder.rungs);
    ladder
}

fn random(dice: &mut Dice) -> Ladder {
    let (mut ladder, percent) = (empty(dice), dice.random.pick(&[3, 15, 40, 100]));
    for row in 0..ladder.rows {
        ladder.rungs.extend(
            row_of_rungs(&mut dice.random, ladder.lines, percent, |_| true)
                .iter()
                .map(|&gap| (row, gap)),
        );
    }
    shuffled(ladder, &mut dice.random)
}

/// Rungs in every other gap of `rows`, from `first_gap`. Two such rows cancel.
fn packed(
    lines: usize,
    rows: std::ops::Range<usize>,
    first_gap: usize,
) -> impl Iterator<Item = Rung> {
    rows.flat_map(move |row| (first_gap..lines - 1).step_by(2).map(move |gap| (row, gap)))
}

/// The longest input, less up to three rungs.
fn most_rungs(dice: &mut Dice) -> Option<Ladder> {
    let ladder = empty(dice);
    let mut ladder =
        shuffled(ladder.with_rungs(packed(ladder.lines, 0..ladder.rows, 0)), &mut dice.random);
    ladder.rungs.truncate(ladder.rungs.len().saturating_sub(dice.random.below(4)));
    Some(ladder)
}

/// Random rows, then rows that sort the walkers towards an order `swaps` random swaps from home.
/// They may run out before it is reached.
fn aimed(dice: &mut Dice, swaps: usize) -> Ladder {
    let mut ladder = empty(dice);
    let (lines, random) = (ladder.lines, &mut dice.random);
    let mut goals: Vec<usize> = (0..lines).collect();
    for _ in 0..swaps {
        let line = random.below(lines);
        goals.swap(line, (line + random.within(1..=lines - 1)) % lines);
    }
    let percent = random.pick(&[2, 10, 30, 70, 100, 100]);
    let sorting_rows = random.within(1..=lines + 2);
    for row in 0..ladder.rows {
        let is_sorting = row + sorting_rows >= ladder.rows;
        let is_wanted = |gap: usize| !is_sorting || goals[gap] > goals[gap + 1];
        for gap in row_of_rungs(random, lines, if is_sorting { 100 } else { percent }, is_wanted) {
            goals.swap(gap, gap + 1);
            ladder.rungs.push((row, gap));
        }
    }
    shuffled(if random.chance(50) { ladder.upside_down() } else { ladder }, random)
}

fn of_class(dice: &mut Dice, swaps: usize, answer: Option<usize>) -> Option<Ladder> {
    let mut candidates = (0..150)
        .map(|_| aimed(dice, swaps))
        .filter(|ladder| swaps_needed(&destinations(ladder)) == swaps);
    candidates.find(|ladder| fewest_rungs(ladder).map(|added| added.len()) == answer)
}

/// A popular rule says that this cannot be.
fn solved_with_odd_gaps(dice: &mut Dice) -> Option<Ladder> {
    let has_odd_gap = |ladder: &Ladder| {
        (0..ladder.lines)
            .any(|gap| ladder.rungs.iter().filter(|rung| rung.1 == gap).count() % 2 == 1)
    };
    (0..20).map_while(|_| of_class(dice, 0, Some(0))).find(has_odd_gap)
}

/// Full but for up to three rungs in one corner, so the only fix is at the edge of both bounds,
/// and all on one row.
fn fix_in_a_corner(dice: &mut Dice) -> Option<Ladder> {
    let ladder = empty(dice);
    let ladder = Ladder { rows: (ladder.rows / 2 * 2).max(2), ..ladder };
    let (last, missing) = (ladder.rows - 1, dice.random.within(1..=3));
    let short_row = dice.random.pick(&[0, last, last]);
    let rungs = packed(ladder.lines, 0..ladder.rows, 0)
        .filter(|&(row, gap)| row != short_row || gap >= 2 * missing);
    Some(shuffled(ladder.with_rungs(rungs), &mut dice.random))
}

/// A few rungs in the last rows and gaps: a search over places has the most to try, and learns last.
fn rungs_at_the_end(dice: &mut Dice) -> Option<Ladder> {
    let mut ladder = empty(dice);
    let lines = ladder.lines;
    for row in ladder.rows.saturating_sub(dice.random.within(3..=5))..ladder.rows {
        ladder.rungs.extend(
            row_of_rungs(&mut dice.random, lines, 70, |gap| gap + 4 >= lines)
                .iter()
                .map(|&gap| (row, gap)),
        );
    }
    Some(ladder)
}

/// Lines 1 and 3 are crossed, and never run side by side, so no single rung fixes the ladder.
/// Between the crossing and the three rows left for the fix, it is empty or full of rungs.
pub fn far_swap(lines: usize, rows: usize, is_packed: bool) -> Ladder {
    // Packing the gaps from 2 on never brings those two together.
    let filler = packed(lines, 3..if is_packed { rows - 3 } else { 3 }, 2);
    Ladder { lines, rows, rungs: [(0, 0), (1, 1), (2, 0)].into_iter().chain(filler).collect() }
}
