//! A comparison of two expressions, and what it says of each variable in it.

use super::expr::{Expr, VariableId};
use super::interval::Interval;

/// An index into a schema's rules.
pub type RuleId = usize;

/// There is no `>` or `>=`, because the parser swaps the sides of those.
#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Relation {
    /// How far the right side must at least be above the left.
    pub fn gap(self) -> i128 {
        i128::from(self == Relation::Less)
    }
}

pub struct Comparison {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
    /// A rule with `or` holds if all the comparisons of one branch do. Its own sides are both zero.
    pub branches: Vec<Vec<Comparison>>,
    /// The variables of both sides, in rising order and each once.
    pub variables: Vec<VariableId>,
    /// The rule that it comes from. One rule, such as `1 <= N <= 9`, may give several comparisons.
    pub rule: RuleId,
}

impl Comparison {
    pub fn new(left: Expr, relation: Relation, right: Expr, rule: RuleId) -> Comparison {
        let mut variables = left.variables();
        right.add_variables_to(&mut variables);
        Comparison { left, relation, right, branches: Vec::new(), variables, rule }
    }

    pub fn either(branches: Vec<Vec<Comparison>>, rule: RuleId) -> Comparison {
        let mut either = Comparison::new(Expr::ZERO, Relation::AtMost, Expr::ZERO, rule);
        for branch in &branches {
            for comparison in branch {
                comparison.left.add_variables_to(&mut either.variables);
                comparison.right.add_variables_to(&mut either.variables);
            }
        }
        Comparison { branches, ..either }
    }

    /// This is exact once the variables are known. Before that, only `false` is certain.
    pub fn may_hold(&self, intervals: &[Interval]) -> bool {
        if !self.branches.is_empty() {
            return self.branches.iter().any(|branch| may_all_hold(branch, intervals));
        }
        let left = self.left.interval(intervals);
        let right = self.right.interval(intervals);
        match self.relation {
            Relation::Less => left.low < right.high,
            Relation::AtMost => left.low <= right.high,
            Relation::Equal => left.low <= right.high && right.low <= left.high,
            Relation::Unequal => left.width() > 1 || left != right,
        }
    }

    /// Trims the values with which the comparison cannot hold from both ends of the variable's
    /// interval. The interval may end up empty.
    pub fn narrow(&self, variable: VariableId, intervals: &mut [Interval]) {
        if !self.branches.is_empty() {
            let pieces = self.pieces(variable, intervals);
            intervals[variable] = Interval::hull(&pieces);
            return;
        }
        let stands_alone = self.left.is_variable(variable) || self.right.is_variable(variable);
        intervals[variable] = if stands_alone && self.relation != Relation::Unequal {
            self.narrowed_by_other_side(variable, intervals)
        } else {
            self.narrowed_by_search(variable, intervals)
        };
    }

    /// The part of the variable's interval that each branch allows, for those that allow any.
    pub fn pieces(&self, variable: VariableId, intervals: &mut [Interval]) -> Vec<Interval> {
        let whole = intervals[variable];
        let mut pieces = Vec::new();
        for branch in &self.branches {
            for comparison in branch {
                if comparison.variables.contains(&variable) && !intervals[variable].is_empty() {
                    comparison.narrow(variable, intervals);
                }
            }
            if !intervals[variable].is_empty() && may_all_hold(branch, intervals) {
                pieces.push(intervals[variable]);
            }
            intervals[variable] = whole;
        }
        pieces
    }

    /// In `x <= N + 1`, the other side bounds `x` directly.
    fn narrowed_by_other_side(&self, variable: VariableId, intervals: &[Interval]) -> Interval {
        let is_on_left = self.left.is_variable(variable);
        let is_equation = self.relation == Relation::Equal;
        let other_side = if is_on_left { &self.right } else { &self.left };
        let other = other_side.interval(intervals);

        let mut narrowed = intervals[variable];
        if is_on_left || is_equation {
            narrowed.high = narrowed.high.min(other.high - self.relation.gap());
        }
        if !is_on_left || is_equation {
            narrowed.low = narrowed.low.max(other.low + self.relation.gap());
        }
        narrowed
    }

    /// In `x * y <= 100`, the ends of `x` are found by binary search, so that nothing has to be
    /// solved for `x`. The search overwrites the variable's interval.
    fn narrowed_by_search(&self, variable: VariableId, intervals: &mut [Interval]) -> Interval {
        let before = intervals[variable];
        if before.is_empty() {
            return before;
        }
        let mut may_hold_within = |low: i128, high: i128| {
            intervals[variable] = Interval { low, high };
            self.may_hold(intervals)
        };
        if !may_hold_within(before.low, before.high) {
            return Interval { low: before.low, high: before.low - 1 };
        }
        let mut narrowed = before;
        narrowed.high = before.highest_where(&mut |start| may_hold_within(start, before.high));
        if narrowed.low < narrowed.high {
            narrowed.low = narrowed.lowest_where(&mut |end| may_hold_within(before.low, end));
        }
        narrowed
    }
}

fn may_all_hold(comparisons: &[Comparison], intervals: &[Interval]) -> bool {
    comparisons.iter().all(|comparison| comparison.may_hold(intervals))
}
