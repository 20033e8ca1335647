//! Recognises the comparisons of two elements that say what a keyword says. The generator builds
//! such lists whole, and would seldom reach their end by drawing one value after another.

use super::element::{FreeIndex, Located};
use crate::syntax::{CellsProperty, ListProperty, Statement};
use judge_schema::arithmetic::Relation;
use judge_schema::Schema;

/// The keyword rules that mean the same as the comparison. There are none for most.
pub fn find(
    schema: &Schema,
    left: &Located,
    relation: Relation,
    right: &Located,
) -> Vec<Statement> {
    let Some(from) = free_indices(schema, left) else { return Vec::new() };
    let Some(to) = free_indices(schema, right) else { return Vec::new() };
    if left.variable != right.variable || left.element.is_length {
        return Vec::new();
    }
    let name = left.element.name.clone();
    let list_rule =
        |property: ListProperty| Statement::List { property, names: vec![name.clone()] };

    if let ([i, j], Relation::Equal) = (&from[..], relation) {
        if i.name != j.name && to == [*j, *i] {
            return vec![Statement::Cells { property: CellsProperty::Symmetric, name }];
        }
    }
    let Some((from, outer)) = from.split_last() else { return Vec::new() };
    let Some((to, other_outer)) = to.split_last() else { return Vec::new() };
    if outer != other_outer {
        return Vec::new();
    }
    if from.name != to.name {
        let is_distinct = relation == Relation::Unequal;
        return Vec::from_iter(is_distinct.then(|| list_rule(ListProperty::Distinct)));
    }
    let order = match to.offset - from.offset {
        1 => list_rule(ListProperty::Sorted),
        -1 => list_rule(ListProperty::Descending),
        _ => return Vec::new(),
    };
    match relation {
        Relation::AtMost => vec![order],
        Relation::Less => vec![order, list_rule(ListProperty::Distinct)],
        Relation::Equal | Relation::Unequal => Vec::new(),
    }
}

fn free_indices<'a>(schema: &Schema, located: &Located<'a>) -> Option<Vec<FreeIndex<'a>>> {
    located.indices().iter().map(|index| FreeIndex::of(schema, index)).collect()
}
