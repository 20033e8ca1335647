//! Chooses the type of each variable. A whole number is 64 bits wide unless it counts or indexes
//! something, because an overflow is the usual mistake.

use super::plan::Type;
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{Pattern, Role, Schema, Scope, Variable};

pub const SIZES: Interval = Interval { low: 0, high: i32::MAX as i128 };
pub const LONGS: Interval = Interval { low: i64::MIN as i128, high: i64::MAX as i128 };

/// What statements call an index. The bounds alone cannot tell one, because plain values are often
/// bounded by the same 10^5 as a count.
const INDEX_NAMES: &str =
    "a b i j k l p r s t u v dst end from index left parent pos right src start to";

pub fn is_within(inner: Interval, outer: Interval) -> bool {
    outer.low <= inner.low && inner.high <= outer.high
}

pub fn value_type(schema: &Schema, id: VariableId) -> Type {
    let variable = &schema.variables[id];
    let bounds = schema.bounds[id];
    if let Some(pattern) = &variable.pattern {
        word_type(variable, pattern)
    } else if variable.decimals.count > 0 {
        Type::Decimal
    } else if is_within(bounds, SIZES) && (variable.is_size || is_index(schema, id)) {
        Type::Size
    } else if is_within(bounds, LONGS) {
        Type::Long
    } else {
        Type::Big
    }
}

fn word_type(variable: &Variable, pattern: &Pattern) -> Type {
    let is_repeated = matches!(variable.scopes.last(), Some(Scope::Repeat(_)));
    if pattern.allows_spaces() {
        Type::Text
    } else if pattern.is_one_letter() {
        Type::Letter
    } else if is_repeated && pattern.min_length() == pattern.max_length() {
        Type::GridRow
    } else {
        Type::Word
    }
}

/// Whether it is named like an index, and ends where an earlier size or word does.
fn is_index(schema: &Schema, id: VariableId) -> bool {
    let name = schema.variables[id].name.to_lowercase();
    let stem = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    if !INDEX_NAMES.split(' ').any(|known| known == stem) {
        return false;
    }
    // `A[N]` is nearly always plain values, and `P[N]` parents or a permutation.
    if is_alone_in_list(schema, id) && !stem.starts_with('p') {
        return false;
    }
    let ends_with = |other: VariableId| {
        let has_places = schema.variables[other].is_size || schema.variables[other].is_word();
        let last_place = schema.bounds[other].high;
        has_places && (last_place - 1..=last_place).contains(&schema.bounds[id].high)
    };
    (0..id).any(ends_with)
}

fn is_alone_in_list(schema: &Schema, id: VariableId) -> bool {
    let scopes = &schema.variables[id].scopes;
    let is_in_row =
        |other: &&Variable| other.role == Role::Plain && other.scopes.starts_with(scopes);
    let is_repeated = matches!(scopes.last(), Some(Scope::Repeat(_)));
    is_repeated && schema.variables.iter().filter(is_in_row).count() == 1
}
