//! The candidates for shrinking a ladder.

use super::types::{Ladder, Rung};
use judge_support::spans;
use std::ops::Range;

/// Cuts of rows, of gaps and of listed rungs come first. Changes to single rungs follow.
pub fn candidates(ladder: &Ladder) -> Vec<Ladder> {
    let mut candidates = Vec::new();
    for rows in spans(ladder.rows) {
        candidates.push(without_places(ladder, rows, 0..0));
    }
    for gaps in spans(ladder.gaps()) {
        candidates.push(without_places(ladder, 0..0, gaps));
    }
    for span in spans(ladder.rungs.len()) {
        let (before, after) = (&ladder.rungs[..span.start], &ladder.rungs[span.end..]);
        candidates.push(Ladder { rungs: [before, after].concat(), ..*ladder });
    }
    for index in 0..ladder.rungs.len() {
        push_changes_to_rung(&mut candidates, ladder, index);
    }

    // A ladder whose rungs are listed in order is easier to read.
    let sorted_rungs = ladder.sorted_rungs();
    if sorted_rungs != ladder.rungs {
        candidates.push(Ladder { rungs: sorted_rungs, ..*ladder });
    }
    candidates
}

fn push_changes_to_rung(candidates: &mut Vec<Ladder>, ladder: &Ladder, index: usize) {
    let (row, gap) = ladder.rungs[index];
    // Two rungs in one gap often undo each other, while losing either alone changes everything.
    for later in index + 1..ladder.rungs.len() {
        let (_, later_gap) = ladder.rungs[later];
        if later_gap == gap {
            let mut without_both = ladder.clone();
            without_both.rungs.remove(later);
            without_both.rungs.remove(index);
            candidates.push(without_both);
        }
    }
    // Moving a rung up or left can empty a row or a gap, which a later step can then cut.
    if row > 0 {
        candidates.push(with_rung_moved(ladder, index, (row - 1, gap)));
    }
    if gap > 0 {
        candidates.push(with_rung_moved(ladder, index, (row, gap - 1)));
    }
}

fn with_rung_moved(ladder: &Ladder, index: usize, place: Rung) -> Ladder {
    let mut moved = ladder.clone();
    moved.rungs[index] = place;
    moved
}

/// The ladder without some rows and gaps, and without the rungs in them.
fn without_places(ladder: &Ladder, rows: Range<usize>, gaps: Range<usize>) -> Ladder {
    let mut smaller = Ladder::empty(ladder.lines - gaps.len(), ladder.rows - rows.len());
    for &(row, gap) in &ladder.rungs {
        if !rows.contains(&row) && !gaps.contains(&gap) {
            smaller.rungs.push((index_after_cut(row, &rows), index_after_cut(gap, &gaps)));
        }
    }
    smaller
}

/// Where the row or gap at `index` is, once `cut` has been taken out.
fn index_after_cut(index: usize, cut: &Range<usize>) -> usize {
    if index < cut.start {
        index
    } else {
        index - cut.len()
    }
}

#[cfg(test)]
mod tests {
    use super::{candidates, Ladder};

    #[test]
    fn a_rung_can_go_with_another_in_its_gap_or_move_and_the_list_can_be_sorted() {
        let ladder = Ladder { lines: 3, rows: 4, rungs: vec![(3, 0), (1, 1), (0, 0)] };
        let candidates = candidates(&ladder);
        let offers = |rungs: &[(usize, usize)]| {
            candidates
                .iter()
                .any(|other| (other.lines, other.rows) == (3, 4) && other.rungs == rungs)
        };
        assert!(offers(&[(3, 0), (0, 0)]), "one rung goes");
        assert!(offers(&[(2, 0), (1, 1), (0, 0)]), "a rung moves up");
        assert!(offers(&[(3, 0), (1, 0), (0, 0)]), "a rung moves left");
        assert!(offers(&[(0, 0), (1, 1), (3, 0)]), "the list is sorted");
        assert!(offers(&[(1, 1)]), "both rungs of gap 0 go");
    }
}
