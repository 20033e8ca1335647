//! Ties a rule such as `distinct A` or `tree u v on N` to the repeats that it speaks of.

use super::formula::Viewpoint;
use crate::syntax::{ListProperty, VertexCount};
use judge_schema::arithmetic::{Comparison, Expr, Relation, RuleId, VariableId};
use judge_schema::errors::{Error, Place};
use judge_schema::{ListRule, Property, RepeatId, Role, Schema, Scope, Vertices};

/// Adds the rule to each repeat whose body has all the names.
pub fn add_list_rules(
    schema: &mut Schema,
    property: &ListProperty,
    names: &[String],
    rule: RuleId,
    place: Place,
) -> Result<(), Error> {
    let mut is_used = false;
    for repeat in 0..schema.repeats.len() {
        let Some(variables) = variables_in_body(schema, repeat, names) else { continue };
        let property = resolve_property(schema, property, repeat, &variables)?;
        let list_rule = ListRule { property, variables, rule };
        if !suits_its_variables(schema, &list_rule) {
            return Err(Error::UnsuitableNames { place, rule: schema.rules[rule].clone() });
        }
        schema.repeats[repeat].list_rules.push(list_rule);
        is_used = true;
    }
    if !is_used {
        return Err(Error::NotInOneList { place, names: names.to_vec() });
    }
    Ok(())
}

/// The variables of these names, if they all stand directly in the repeat's body.
fn variables_in_body(
    schema: &Schema,
    repeat: RepeatId,
    names: &[String],
) -> Option<Vec<VariableId>> {
    let mut ids = Vec::new();
    for name in names {
        let id = schema.variables.iter().position(|variable| {
            let is_in_body = variable.scopes.last() == Some(&Scope::Repeat(repeat));
            is_in_body && variable.role != Role::Counter && variable.name == *name
        })?;
        ids.push(id);
    }
    Some(ids)
}

fn resolve_property(
    schema: &Schema,
    property: &ListProperty,
    repeat: RepeatId,
    variables: &[VariableId],
) -> Result<Property, Error> {
    // A count of vertices is looked up from just outside the repeat.
    let scopes = &schema.variables[variables[0]].scopes;
    let before = Viewpoint {
        earlier: &schema.variables[..schema.repeats[repeat].first_variable],
        scopes: &scopes[..scopes.len() - 1],
    };
    let vertices = |written: &VertexCount| -> Result<Vertices, Error> {
        let count = before.resolve_count(&written.count)?;
        let is_from_zero = variables.iter().all(|&id| counts_from_zero(schema, id, &count));
        Ok(Vertices { first: written.first.unwrap_or(i128::from(!is_from_zero)), count })
    };
    Ok(match property {
        ListProperty::Distinct => Property::Distinct,
        ListProperty::Sorted => Property::Sorted,
        ListProperty::Descending => Property::Descending,
        ListProperty::Permutation => Property::Permutation,
        ListProperty::Simple => Property::Simple,
        ListProperty::Forest => Property::Forest,
        ListProperty::Acyclic => Property::Acyclic,
        ListProperty::Tree(written) => Property::Tree(vertices(written)?),
        ListProperty::Connected(written) => Property::Connected(vertices(written)?),
        ListProperty::Parents(written) => Property::Parents(vertices(written)?),
        ListProperty::Route { from, to, is_directed } => {
            // The ends of a route may also follow the edges, in the same block.
            let is_in_block =
                |id: &VariableId| schema.variables[*id].scopes.starts_with(before.scopes);
            let end = (variables[0]..schema.variables.len()).take_while(is_in_block).count();
            let after = Viewpoint { earlier: &schema.variables[..variables[0] + end], ..before };
            let from = after.resolve_count(from)?;
            let to = after.resolve_count(to)?;
            Property::Route { from, to, is_directed: *is_directed }
        }
    })
}

/// Whether the rules let a vertex be 0, and keep it below the count of vertices.
fn counts_from_zero(schema: &Schema, id: VariableId, count: &Expr) -> bool {
    let last = count.clone().minus(Expr::ONE);
    let is_below_count = |comparison: &&Comparison| match comparison.relation {
        Relation::Less => comparison.right == *count || comparison.right == last,
        Relation::AtMost => comparison.right == last,
        Relation::Equal | Relation::Unequal => false,
    };
    let allows_zero = |comparison: &&Comparison| {
        comparison.right.is_variable(id) && matches!(comparison.left, Expr::Number(..=0))
    };
    let comparisons = schema.plain_comparisons(id);
    comparisons.iter().filter(|it| it.left.is_variable(id)).any(is_below_count)
        && comparisons.iter().any(allows_zero)
}

/// Whether the rule's variables all differ, and are words or numbers as its property needs.
fn suits_its_variables(schema: &Schema, list_rule: &ListRule) -> bool {
    let takes_words = list_rule.is_distinct() || list_rule.is_order();
    for (position, id) in list_rule.variables.iter().enumerate() {
        let has_right_type = takes_words || !schema.variables[*id].is_word();
        let is_named_twice = list_rule.variables[..position].contains(id);
        if !has_right_type || is_named_twice {
            return false;
        }
    }
    true
}
