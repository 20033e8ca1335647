//! Ladders of every class. A class pairs the number of swaps that a ladder is from solved with its
//! answer. The twin of each ladder is its mirror image.
//!
//! A large random ladder is nearly always many swaps from solved, so its answer is -1. Most of
//! these generators therefore aim at a chosen number of swaps, and draw again until the reference
//! gives the answer that they want.

use super::input::{MAX_LINES, MAX_ROWS};
use super::reference::{destinations, fewest_rungs, has_room, swaps_needed, MAX_ADDED};
use super::types::Ladder;
use crate::puzzle::Generator;
use crate::recipe::Dice;
use judge_support::random::Random;

pub const ALL: &[Generator<Ladder>] = &[
    ("no-rungs", |dice| Some(no_rungs(dice))),
    ("random", |dice| Some(random_rungs(dice))),
    ("most-rungs", |dice| Some(most_rungs(dice))),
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
    ("fix-in-a-corner", |dice| Some(fix_in_a_corner(dice))),
    ("rungs-at-the-end", |dice| Some(rungs_at_the_end(dice))),
];

fn no_rungs(dice: &mut Dice) -> Ladder {
    let lines = dice.side(2..=MAX_LINES);
    let rows = dice.side(1..=MAX_ROWS);
    Ladder::empty(lines, rows)
}

/// Chooses the gaps that get a rung in one row. Each of `0..gaps` that `is_allowed` accepts is
/// drawn `percent` times in 100. Where two rungs would touch, a random one of them is left out.
fn random_row(
    random: &mut Random,
    gaps: usize,
    percent: usize,
    is_allowed: &dyn Fn(usize) -> bool,
) -> Vec<usize> {
    let mut drawn = Vec::new();
    for gap in 0..gaps {
        if is_allowed(gap) && random.chance(percent) {
            drawn.push(gap);
        }
    }
    random.shuffle(&mut drawn);

    let mut taken = Vec::new();
    for &gap in &drawn {
        if has_room(&taken, gap) {
            taken.push(gap);
        }
    }
    taken
}

fn random_rungs(dice: &mut Dice) -> Ladder {
    let mut ladder = no_rungs(dice);
    let percent = dice.random.pick(&[3, 15, 40, 100]);
    for row in 0..ladder.rows {
        for gap in random_row(&mut dice.random, ladder.gaps(), percent, &|_| true) {
            ladder.rungs.push((row, gap));
        }
    }
    dice.random.shuffle(&mut ladder.rungs);
    ladder
}

/// The longest input that there is, less up to three rungs.
fn most_rungs(dice: &mut Dice) -> Ladder {
    let mut ladder = no_rungs(dice);
    ladder.pack_rows(0..ladder.rows, 0);
    dice.random.shuffle(&mut ladder.rungs);
    let missing = dice.random.within(0..=MAX_ADDED);
    ladder.rungs.truncate(ladder.rungs.len().saturating_sub(missing));
    ladder
}

/// A ladder that is `swaps` swaps from solved and needs `answer` new rungs. `None` stands for -1.
fn of_class(dice: &mut Dice, swaps: usize, answer: Option<usize>) -> Option<Ladder> {
    const TRIES: usize = 150;
    for _ in 0..TRIES {
        let ladder = aimed_at(dice, swaps);
        if swaps_needed(&destinations(&ladder)) != swaps {
            continue;
        }
        if fewest_rungs(&ladder).map(|added| added.len()) == answer {
            return Some(ladder);
        }
    }
    None
}

/// A ladder that is likely to be `swaps` swaps from solved.
///
/// Each walker gets a goal, which is its own line but for `swaps` random swaps. The first rows are
/// random, and the last rows sort the walkers by their goals. There may be too few of those rows,
/// or the swaps may undo each other, so the caller must check the result.
fn aimed_at(dice: &mut Dice, swaps: usize) -> Ladder {
    let mut ladder = no_rungs(dice);
    let random = &mut dice.random;
    let lines = ladder.lines;

    // This holds the goal of the walker that is now on each line.
    let mut goals: Vec<usize> = (0..lines).collect();
    for _ in 0..swaps {
        let line = random.below(lines);
        let other_line = (line + random.within(1..=lines - 1)) % lines;
        goals.swap(line, other_line);
    }

    let percent = random.pick(&[2, 10, 30, 70, 100, 100]);
    let sorting_rows = random.within(1..=lines + 2);
    let random_rows = ladder.rows.saturating_sub(sorting_rows);
    for row in 0..ladder.rows {
        let gaps = if row < random_rows {
            random_row(random, ladder.gaps(), percent, &|_| true)
        } else {
            random_row(random, ladder.gaps(), 100, &|gap| goals[gap] > goals[gap + 1])
        };
        for gap in gaps {
            goals.swap(gap, gap + 1);
            ladder.rungs.push((row, gap));
        }
    }

    // Turning a ladder over keeps its class, and puts the sorting rows at the top.
    if random.chance(50) {
        ladder = ladder.upside_down();
    }
    random.shuffle(&mut ladder.rungs);
    ladder
}

/// A solved ladder with an odd number of rungs in some gap. A popular pruning rule says, wrongly,
/// that there is no such ladder.
fn solved_with_odd_gaps(dice: &mut Dice) -> Option<Ladder> {
    const TRIES: usize = 20;
    for _ in 0..TRIES {
        let ladder = of_class(dice, 0, Some(0))?;
        let mut is_odd = vec![false; ladder.gaps()];
        for &(_, gap) in &ladder.rungs {
            is_odd[gap] = !is_odd[gap];
        }
        if is_odd.contains(&true) {
            return Some(ladder);
        }
    }
    None
}

/// A ladder that is full but for up to three rungs in one corner. The only fix is then at the edge
/// of both bounds, and all in one row.
fn fix_in_a_corner(dice: &mut Dice) -> Ladder {
    let mut ladder = no_rungs(dice);
    // Full rows undo each other in pairs, so the number of rows must be even.
    ladder.rows = (ladder.rows / 2 * 2).max(2);
    let missing = dice.random.within(1..=MAX_ADDED);
    let last_row = ladder.rows - 1;
    let short_row = dice.random.pick(&[0, last_row, last_row]);
    for row in 0..ladder.rows {
        let first_gap = if row == short_row { 2 * missing } else { 0 };
        ladder.pack_rows(row..row + 1, first_gap);
    }
    dice.random.shuffle(&mut ladder.rungs);
    ladder
}

/// A few rungs in the last rows and the last gaps. A search that goes through the places in order
/// then has the most places to try, and meets the rungs last.
fn rungs_at_the_end(dice: &mut Dice) -> Ladder {
    const GAPS_USED: usize = 3;
    const PERCENT: usize = 70;
    let mut ladder = no_rungs(dice);
    let rows_used = dice.random.within(3..=5);
    let first_row = ladder.rows.saturating_sub(rows_used);
    let first_gap = ladder.gaps().saturating_sub(GAPS_USED);
    for row in first_row..ladder.rows {
        for gap in random_row(&mut dice.random, ladder.gaps(), PERCENT, &|gap| gap >= first_gap) {
            ladder.rungs.push((row, gap));
        }
    }
    ladder
}

#[cfg(test)]
mod tests {
    use super::{destinations, swaps_needed, Ladder};
    use crate::puzzle::{samples, Puzzle};

    #[test]
    fn each_shape_has_the_swaps_and_the_answer_that_its_name_says() {
        for (shape, swaps, answer) in [
            ("solved", 0, "0\n"),
            ("solved-with-odd-gaps", 0, "0\n"),
            ("needs-1", 1, "1\n"),
            ("needs-2", 2, "2\n"),
            ("needs-3", 3, "3\n"),
            ("one-swap-needs-3", 1, "3\n"),
            ("one-swap-no-room", 1, "-1\n"),
            ("two-swaps-no-room", 2, "-1\n"),
            ("three-swaps-no-room", 3, "-1\n"),
            ("four-swaps", 4, "-1\n"),
        ] {
            for ladder in samples::<Ladder>(shape) {
                assert_eq!(swaps_needed(&destinations(&ladder)), swaps, "{shape}");
                assert_eq!(ladder.answer(), answer, "{shape}");
            }
        }
    }

    #[test]
    fn solved_with_odd_gaps_has_a_gap_with_an_odd_number_of_rungs() {
        for ladder in samples::<Ladder>("solved-with-odd-gaps") {
            let rungs_in = |gap| ladder.rungs.iter().filter(|&&(_, other)| other == gap).count();
            assert!((0..ladder.gaps()).any(|gap| rungs_in(gap) % 2 == 1), "{:?}", ladder.rungs);
        }
    }
}
