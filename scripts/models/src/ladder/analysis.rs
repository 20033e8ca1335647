//! What the reference finds out about a ladder. The text and the picture both show it.

use super::reference::{destinations, fewest_rungs, swaps_needed, MAX_ADDED};
use super::types::{Ladder, Rung};

pub struct Analysis {
    pub given: Ladder,
    /// How many swaps of two lines the given ladder is from solved.
    pub swaps: usize,
    /// The fewest new rungs that solve the ladder, or `None` if the answer is -1.
    pub fix: Option<Vec<Rung>>,
}

impl Analysis {
    pub fn of(given: Ladder) -> Analysis {
        let swaps = swaps_needed(&destinations(&given));
        let fix = fewest_rungs(&given);
        Analysis { given, swaps, fix }
    }

    /// The given ladder with some more rungs.
    pub fn ladder_with(&self, added: &[Rung]) -> Ladder {
        let mut ladder = self.given.clone();
        ladder.rungs.extend_from_slice(added);
        ladder
    }

    /// A new rung is one swap, so such a ladder cannot be fixed however much room it has.
    pub fn needs_too_many_swaps(&self) -> bool {
        self.swaps > MAX_ADDED
    }

    /// The sentence that says why the answer is -1.
    pub fn why_there_is_no_fix(&self) -> &'static str {
        if self.needs_too_many_swaps() {
            "It cannot be fixed: more than three swaps are needed."
        } else {
            "It cannot be fixed: no placement of up to three rungs works."
        }
    }
}
