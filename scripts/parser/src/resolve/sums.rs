//! Ties a `sum` to its term, and adds what follows from it.

use super::formula::instances;
use crate::syntax::{Bound, Formula, Range};
use judge_schema::arithmetic::Relation::AtMost;
use judge_schema::arithmetic::{Expr, Interval, RuleId};
use judge_schema::errors::{Error, Place};
use judge_schema::{Schema, Scope, Sum, Variable};

pub fn add_sums(
    schema: &mut Schema,
    term: &Formula,
    range: &Range,
    is_per_test: bool,
    rule: RuleId,
    place: Place,
) -> Result<(), Error> {
    // A missing bound takes no part, but keeps its position among the formulas.
    let formula_of = |bound: &Option<Bound>| match bound {
        Some(bound) => bound.formula.clone(),
        None => Formula::integer(0),
    };
    let formulas = [term, &formula_of(&range.min), &formula_of(&range.max)];
    for instance in instances(&schema.variables, &formulas)? {
        let term = instance[0].clone();
        let Some(last_variable) = term.last_variable() else {
            return Err(Error::NothingToSum { place });
        };
        // If the term's list is the only repeat around it, the input is one test.
        let repeats = schema.variables[last_variable].repeats();
        let test = repeats.first().copied().filter(|_| is_per_test && repeats.len() > 1);

        let is_once_in_test = |it: &Variable| {
            it.is_top_level() || test.is_some_and(|id| it.scopes == [Scope::Repeat(id)])
        };
        for id in [instance[1].variables(), instance[2].variables()].concat() {
            if id > last_variable || !is_once_in_test(&schema.variables[id]) {
                return Err(Error::SumBoundNotKnown { place });
            }
        }
        let min = range.min.as_ref().map(|bound| included(&instance[1], bound, 1));
        let max = range.max.as_ref().map(|bound| included(&instance[2], bound, -1));
        let max = max.unwrap_or(Expr::Number(Interval::ALL.high));
        schema.sums.push(Sum { term, min, max, test, last_variable, rule });
    }
    Ok(())
}

/// The last value that a bound includes. `inward` is the step away from a strict one.
fn included(value: &Expr, bound: &Bound, inward: i128) -> Expr {
    if bound.is_strict {
        value.clone().plus(Expr::Number(inward))
    } else {
        value.clone()
    }
}

/// If no term of a sum is negative, the sum bounds each term. If all are positive, it also bounds
/// how many there can be, and a lower bound says how many there must be. This step needs the
/// variables' bounds, so it comes later than the others.
pub fn add_implied_comparisons(schema: &mut Schema) -> Result<(), Error> {
    for index in 0..schema.sums.len() {
        let sum = &schema.sums[index];
        let rule = sum.rule;
        let min = sum.min.clone();
        let max = sum.max.clone();
        let terms = sum.term.interval(&schema.bounds);
        let min_total = times_occurrences(schema, terms.low, sum);
        let max_total = times_occurrences(schema, terms.high, sum);
        if terms.low >= 0 {
            schema.add_comparison(sum.term.clone(), AtMost, max.clone(), rule)?;
        }
        if let Some(min_total) = min_total.filter(|_| terms.low > 0) {
            schema.add_comparison(min_total, AtMost, max, rule)?;
        }
        // Each choice of a `one of` has a sum of its own, but those have no known occurrences.
        if let (Some(min), Some(max_total)) = (min, max_total) {
            schema.add_comparison(min, AtMost, max_total, rule)?;
        }
    }
    Ok(())
}

/// `factor` times the number of terms in one total, if that is known before the first of them.
fn times_occurrences(schema: &Schema, factor: i128, sum: &Sum) -> Option<Expr> {
    let outside = usize::from(sum.test.is_some());
    let mut product = Expr::Number(factor);
    for scope in &schema.variables[sum.last_variable].scopes[outside..] {
        match *scope {
            Scope::Repeat(repeat) if schema.repeats[repeat].is_counted() => {
                product = product.times(schema.repeats[repeat].count.clone());
            }
            _ => return None,
        }
    }
    let is_known =
        product.variables().iter().all(|&id| schema.variables[id].scopes.len() <= outside);
    is_known.then_some(product)
}
