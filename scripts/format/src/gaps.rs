//! Some rules leave gaps between a variable's bounds: `or`, `prime`, and a remainder that is given.
//! The generator and the shrinker both step over those.

use crate::prime::nearest_prime;
use judge_schema::arithmetic::{Comparison, Expr, Interval, Operator, Relation, VariableId};
use judge_schema::Schema;

pub fn has_gaps(schema: &Schema, id: VariableId) -> bool {
    let variable = &schema.variables[id];
    let leaves_gaps = |&index: &usize| {
        let comparison = &schema.comparisons[index];
        !comparison.branches.is_empty() || modulus(comparison, id).is_some()
    };
    variable.prime.is_some() || variable.comparisons.iter().any(leaves_gaps)
}

/// The parts of `whole` that the rules with `or` leave, given the earlier values. This overwrites
/// the variable's interval.
pub fn pieces(
    schema: &Schema,
    id: VariableId,
    whole: Interval,
    intervals: &mut [Interval],
) -> Vec<Interval> {
    /// Each further rule may multiply the pieces, so only this many are kept.
    const MAX_PIECES: usize = 200;
    let mut pieces = vec![whole];
    for &index in &schema.variables[id].comparisons {
        let comparison = &schema.comparisons[index];
        if comparison.branches.is_empty() {
            continue;
        }
        let mut left = Vec::new();
        for piece in pieces {
            intervals[id] = piece;
            let mut parts = comparison.pieces(id, intervals);
            if parts.contains(&piece) {
                parts = vec![piece];
            }
            left.append(&mut parts);
        }
        left.truncate(MAX_PIECES);
        pieces = left;
    }
    pieces
}

/// A value of `whole` that is near the `wanted` one, and in no gap. It may still break a rule.
pub fn nearest_outside_gaps(
    schema: &Schema,
    id: VariableId,
    wanted: i128,
    whole: Interval,
    intervals: &mut [Interval],
) -> i128 {
    let distance = |piece: &Interval| (piece.nearest(wanted) - wanted).abs();
    let piece = pieces(schema, id, whole, intervals).into_iter().min_by_key(distance);
    nearest_in_piece(schema, id, wanted, piece.unwrap_or(whole), intervals)
}

/// The same, within one of the pieces.
pub fn nearest_in_piece(
    schema: &Schema,
    id: VariableId,
    wanted: i128,
    piece: Interval,
    intervals: &[Interval],
) -> i128 {
    let variable = &schema.variables[id];
    let mut value = piece.nearest(wanted);
    for &index in &variable.comparisons {
        let comparison = &schema.comparisons[index];
        if let Some(modulus) = modulus(comparison, id) {
            let step = modulus.value(intervals).abs().max(1);
            let below = value - (value - comparison.right.value(intervals)).rem_euclid(step);
            value = piece.nearest(if below < piece.low { below + step } else { below });
        }
    }
    if variable.prime.is_some() {
        value = nearest_prime(value, piece);
    }
    value
}

/// The `m` of `x % m == r`.
fn modulus(comparison: &Comparison, id: VariableId) -> Option<&Expr> {
    let Expr::Apply(Operator::Remainder, dividend, modulus) = &comparison.left else { return None };
    let is_known = !modulus.uses(id) && !comparison.right.uses(id);
    let has_form = comparison.relation == Relation::Equal && dividend.is_variable(id);
    (has_form && is_known).then_some(modulus)
}
