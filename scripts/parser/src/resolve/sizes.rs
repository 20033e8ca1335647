//! Finds the variables that say how large an input is.
//!
//! The generator holds these to the size that it is asked for, and the shrinker cuts them first.

use judge_schema::arithmetic::{Relation, VariableId};
use judge_schema::{Role, Schema};

/// In `1 <= u <= N`, `N` is taken for a size, such as a count of vertices, if it cannot exceed
/// this. A larger bound is more likely to be a limit on values.
const MAX_INDEXED_SIZE: i128 = 10_000_000;

pub fn mark_sizes(schema: &mut Schema) {
    let mut sizes = Vec::new();
    for repeat in &schema.repeats {
        repeat.count.add_variables_to(&mut sizes);
        for list_rule in &repeat.list_rules {
            if let Some(vertices) = list_rule.vertices() {
                vertices.count.add_variables_to(&mut sizes);
            }
        }
    }
    for variable in &schema.variables {
        if let Some(pattern) = &variable.pattern {
            for piece in pattern.pieces() {
                piece.max_length.add_variables_to(&mut sizes);
            }
        }
    }
    for id in 0..schema.variables.len() {
        add_sizes_indexed_by(schema, id, &mut sizes);
    }
    for &id in &sizes {
        let variable = &mut schema.variables[id];
        variable.is_size = !matches!(variable.role, Role::Counter | Role::Recalled);
    }
    // A length may be tied to a number through other lengths, so the last is looked at first.
    for id in (0..schema.variables.len()).rev() {
        if schema.variables[id].is_size || schema.variables[id].is_word() {
            mark_earlier_numbers(schema, id);
        }
    }
}

/// Marks the numbers that a size must equal or exceed, since they decide how small it can be.
fn mark_earlier_numbers(schema: &mut Schema, size: VariableId) {
    for &index in &schema.variables[size].comparisons.clone() {
        let comparison = &schema.comparisons[index];
        let is_equation = comparison.relation == Relation::Equal;
        let is_from_below = comparison.relation != Relation::Unequal && comparison.right.uses(size);
        let other_side =
            if comparison.right.uses(size) { &comparison.left } else { &comparison.right };
        for id in other_side.variables() {
            let variable = &mut schema.variables[id];
            if variable.role == Role::Plain && !variable.is_word() && id != size {
                variable.is_size |= is_equation;
                variable.is_below_later_size |= is_from_below;
            }
        }
    }
}

/// Adds the variables that bound `index` from above, if they are small and in an outer block.
fn add_sizes_indexed_by(schema: &Schema, index: VariableId, sizes: &mut Vec<VariableId>) {
    for comparison in schema.plain_comparisons(index) {
        for &id in &comparison.right.variables() {
            let is_outside =
                schema.variables[id].scopes.len() < schema.variables[index].scopes.len();
            let bounds = schema.bounds[id];
            if is_outside && bounds.low >= 0 && bounds.high <= MAX_INDEXED_SIZE {
                sizes.push(id);
            }
        }
    }
}
