//! How many different rows a list can have, as an expression in the variables before the list.

use judge_schema::arithmetic::{Expr, Operator, Relation, VariableId};
use judge_schema::{limits, ListRule, Property, Repeat, Schema};

/// The lowest and the highest that a variable can be throughout one list. Each is `None` if no
/// plain comparison gives it.
pub struct Extremes {
    pub low: Option<Expr>,
    pub high: Option<Expr>,
}

impl Extremes {
    /// Reads the comparisons that have the variable alone on one side, and only variables from
    /// before the repeat on the other.
    pub fn of(schema: &Schema, repeat: &Repeat, id: VariableId) -> Extremes {
        let is_known_before =
            |side: &Expr| side.last_variable().is_none_or(|last| last < repeat.first_variable);
        let mut low = None;
        let mut high = None;
        for &index in &schema.variables[id].comparisons {
            let comparison = &schema.comparisons[index];
            if comparison.relation == Relation::Unequal {
                continue;
            }
            let gap = Expr::Number(comparison.relation.gap());
            if comparison.right.is_variable(id) && is_known_before(&comparison.left) {
                let bound = comparison.left.clone().plus(gap);
                low = Some(tightest(low, Operator::Max, bound));
            } else if comparison.left.is_variable(id) && is_known_before(&comparison.right) {
                let bound = comparison.right.clone().minus(gap);
                high = Some(tightest(high, Operator::Min, bound));
            }
        }
        Extremes { low, high }
    }
}

fn tightest(so_far: Option<Expr>, pick: Operator, bound: Expr) -> Expr {
    match so_far {
        Some(so_far) => so_far.apply(pick, bound),
        None => bound,
    }
}

/// An upper bound on the number of rows under a rule that forbids repeats or cycles, if one can be
/// found.
pub fn capacity(schema: &Schema, repeat: &Repeat, list_rule: &ListRule) -> Option<Expr> {
    if matches!(list_rule.property, Property::Forest | Property::Acyclic) {
        return edge_capacity(schema, repeat, list_rule);
    }
    let mut combinations = Expr::ONE;
    for &id in &list_rule.variables {
        let choices = match &schema.variables[id].pattern {
            Some(pattern) => pattern.word_count(),
            None => {
                let extremes = Extremes::of(schema, repeat, id);
                width(extremes.low?, extremes.high?)
            }
        };
        combinations = combinations.times(choices);
    }
    match edge_capacity(schema, repeat, list_rule) {
        Some(edges) => Some(combinations.min(edges)),
        None => Some(combinations),
    }
}

/// If the rows are pairs of numbers, and the rules forbid loops or one of the two directions, this
/// is how many edges are left.
fn edge_capacity(schema: &Schema, repeat: &Repeat, list_rule: &ListRule) -> Option<Expr> {
    let [first, second] = list_rule.variables[..] else { return None };
    if schema.variables[first].is_word() || schema.variables[second].is_word() {
        return None;
    }
    let first_extremes = Extremes::of(schema, repeat, first);
    let second_extremes = Extremes::of(schema, repeat, second);
    let low = first_extremes.low?.min(second_extremes.low?);
    let high = first_extremes.high?.max(second_extremes.high?);
    let vertices = width(low, high);

    // With N vertices, this is N(N + offset).
    let pairs = |offset: i128| vertices.clone().times(vertices.clone().plus(Expr::Number(offset)));
    let half = |expr: Expr| expr.apply(Operator::Divide, Expr::Number(2));
    let ends_are = |relation: Relation| are_compared(schema, first, relation, second);
    let is_unique =
        |rule: &&ListRule| matches!(rule.property, Property::Distinct | Property::Simple);
    let may_repeat = !repeat.rules_on_pair(first, second).iter().any(is_unique);
    if matches!(list_rule.property, Property::Forest) {
        Some(vertices.minus(Expr::ONE).max(Expr::ZERO))
    } else if may_repeat {
        // One edge may come any number of times, but it takes two vertices.
        Some(pairs(-1).times(Expr::Number(limits::BOUND)))
    } else if !list_rule.is_distinct() || ends_are(Relation::Less) {
        Some(half(pairs(-1)))
    } else if ends_are(Relation::AtMost) {
        Some(half(pairs(1)))
    } else if ends_are(Relation::Unequal) {
        Some(pairs(-1))
    } else {
        None
    }
}

/// Whether a comparison has just these two variables as its sides, in either order.
fn are_compared(schema: &Schema, a: VariableId, relation: Relation, b: VariableId) -> bool {
    schema.comparisons.iter().any(|comparison| {
        let has_sides =
            |left, right| comparison.left.is_variable(left) && comparison.right.is_variable(right);
        comparison.relation == relation && (has_sides(a, b) || has_sides(b, a))
    })
}

/// How many integers there are from `low` to `high`.
fn width(low: Expr, high: Expr) -> Expr {
    high.minus(low).plus(Expr::ONE).max(Expr::ZERO)
}
