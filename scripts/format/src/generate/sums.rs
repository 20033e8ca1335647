//! Keeps each term of a sum to what leaves the later terms room to meet the sum's bounds.

use super::generator::Generator;
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{RepeatId, Sum};

impl Generator<'_> {
    /// The part of a variable's interval that the sum allows. `trial` has the earlier values.
    pub fn within_sum(
        &self,
        sum: &Sum,
        id: VariableId,
        whole: Interval,
        trial: &mut [Interval],
    ) -> Interval {
        let later_terms = self.later_terms(sum, id);
        let max_term = self.share_of_sum(sum, later_terms, trial);
        let high = whole.highest_where(&mut |low| {
            trial[id] = Interval { low, high: whole.high };
            sum.term.interval(trial).low <= max_term
        });
        let Some(min) = &sum.min else { return Interval { high, ..whole } };

        trial[id] = whole;
        let most_later = later_terms.saturating_mul(sum.term.interval(trial).high);
        let needed = min.value(trial).saturating_sub(self.totals[sum.rule]);
        let min_term = needed.saturating_sub(most_later);
        let low = whole.lowest_where(&mut |high| {
            trial[id] = Interval { low: whole.low, high };
            sum.term.interval(trial).high >= min_term
        });
        Interval { low, high: high.max(low) }
    }

    /// How large the next term may be, so that enough is left for the later terms.
    fn share_of_sum(&self, sum: &Sum, later_terms: i128, intervals: &[Interval]) -> i128 {
        let left = sum.max.value(intervals).saturating_sub(self.totals[sum.rule]);
        let min_term = sum.term.interval(&self.schema.bounds).low.max(0);
        let most = left.saturating_sub(later_terms.saturating_mul(min_term));
        let even = left / (later_terms + 1);
        if self.shape.is_greedy() {
            most
        } else if sum.min.is_some() {
            // A total that must be reached would otherwise come from the last few terms alone.
            even.saturating_mul(2).max(even).min(most)
        } else {
            even
        }
    }

    /// About how many more values the variable gets before the total is complete.
    fn later_terms(&self, sum: &Sum, id: VariableId) -> i128 {
        if sum.test.is_none() {
            return self.visits_left;
        }
        let mut later: i128 = 0;
        for &repeat in self.schema.variables[id].repeats().iter().skip(1) {
            let progress = self.progress[repeat];
            later = later.saturating_mul(progress.rows).saturating_add(progress.later_rows);
        }
        later
    }

    /// Starts afresh the totals of the sums over each row of this repeat.
    pub fn start_test(&mut self, id: RepeatId) {
        for sum in &self.schema.sums {
            if sum.test == Some(id) {
                self.totals[sum.rule] = 0;
            }
        }
    }
}
