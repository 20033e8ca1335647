//! Finds the variable that an element stands for, and the list of each of its indices.

use crate::syntax::{Element, Formula};
use judge_schema::arithmetic::{Operator, VariableId};
use judge_schema::errors::Error;
use judge_schema::{length_name, RepeatId, Role, Schema, Variable};

/// Unless the layout has a value of that name, each of these stands for every index.
const FREE_NAMES: [&str; 3] = ["i", "j", "k"];

pub struct Located<'a> {
    pub element: &'a Element,
    pub variable: VariableId,
    /// There is one for each index. A rectangle's rows share one length, which has none.
    pub repeats: Vec<RepeatId>,
}

/// An index such as `i + 1`.
#[derive(Clone, Copy, PartialEq)]
pub struct FreeIndex<'a> {
    pub name: &'a str,
    pub offset: i128,
}

impl<'a> Located<'a> {
    pub fn new(schema: &Schema, element: &'a Element) -> Result<Located<'a>, Error> {
        let Element { name, indices, is_length, place } = element;
        let length = length_name(name, if schema.is_function { indices.len() } else { 0 });
        let is_meant = |variable: &Variable| {
            if *is_length {
                variable.is_called(&length)
            } else {
                variable.name == *name
            }
        };
        let misplaced = Error::MisplacedIndex { place: *place, name: name.clone() };
        let Some(id) = schema.variables.iter().position(is_meant) else {
            let is_unknown = schema.variables.iter().all(|variable| variable.name != *name);
            let unknown = Error::UnknownName { place: *place, name: name.clone() };
            return Err(if is_unknown { unknown } else { misplaced });
        };

        let variable = &schema.variables[id];
        let mut repeats = variable.repeats();
        let is_in_choice = repeats.len() < variable.scopes.len();
        // A program's outer repeats need no index, as they may be its tests.
        let has_enough_lists = if schema.is_function {
            indices.len() == repeats.len()
                || (*is_length && repeats.is_empty() && !variable.is_word())
        } else {
            indices.len() <= repeats.len()
        };
        if is_in_choice || !has_enough_lists {
            return Err(misplaced);
        }
        let repeats = repeats.split_off(repeats.len().saturating_sub(indices.len()));
        Ok(Located { element, variable: id, repeats })
    }

    /// The element that is all of this formula, if one is.
    pub fn of_whole(schema: &Schema, formula: &'a Formula) -> Result<Option<Located<'a>>, Error> {
        match formula {
            Formula::Element(element) => Located::new(schema, element).map(Some),
            _ => Ok(None),
        }
    }

    pub fn indices(&self) -> &'a [Formula] {
        &self.element.indices[..self.repeats.len()]
    }

    /// Of two elements, the one with the greater key comes later in the input.
    pub fn key(&self, schema: &Schema) -> [i128; 5] {
        let [kind, row] = match self.indices().last() {
            None => [0, 0],
            Some(index) => match (FreeIndex::of(schema, index), index.as_integer()) {
                (Some(free), _) => [2, free.offset],
                (None, Some(row)) => [0, row],
                // Such an index is usually the last, as in `A[N]`.
                (None, None) => [1, 0],
            },
        };
        let list = self.repeats.first().map_or(-1, |&repeat| repeat as i128);
        [list, self.repeats.len() as i128, kind, row, self.variable as i128]
    }

    /// What a rule on one row calls it.
    pub fn plain_name(&self, schema: &Schema) -> String {
        let variable = &schema.variables[self.variable];
        if self.element.is_length && variable.is_word() {
            variable.length_name()
        } else {
            variable.name.clone()
        }
    }
}

impl<'a> FreeIndex<'a> {
    pub fn of(schema: &Schema, index: &'a Formula) -> Option<FreeIndex<'a>> {
        match index {
            Formula::Name { name, .. } if is_free(schema, name) => {
                Some(FreeIndex { name, offset: 0 })
            }
            Formula::Apply { operator, left, right } => {
                let offset = match operator {
                    Operator::Add => right.as_integer()?,
                    Operator::Subtract => -right.as_integer()?,
                    _ => return None,
                };
                let inner = FreeIndex::of(schema, left)?;
                Some(FreeIndex { offset: inner.offset + offset, ..inner })
            }
            _ => None,
        }
    }
}

fn is_free(schema: &Schema, name: &str) -> bool {
    match schema.variables.iter().find(|variable| variable.name == name) {
        Some(variable) => variable.role == Role::Counter,
        None => FREE_NAMES.contains(&name),
    }
}

pub fn has_free_index(schema: &Schema, formula: &Formula) -> bool {
    formula.names().iter().any(|name| is_free(schema, name))
}

pub fn are_alike(indices: &[Formula], others: &[Formula]) -> bool {
    indices.len() == others.len() && indices.iter().zip(others).all(|(a, b)| a.is_like(b))
}
