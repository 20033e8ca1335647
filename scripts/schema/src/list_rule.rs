//! Rules on all the rows of a repeat together, such as `distinct A` or `tree u v on N`.

use crate::arithmetic::{Expr, Interval, RuleId, VariableId};

pub struct ListRule {
    pub property: Property,
    /// These stand directly in the repeat's body.
    pub variables: Vec<VariableId>,
    pub rule: RuleId,
}

pub enum Property {
    Distinct,
    Sorted,
    Descending,
    Permutation,
    /// The rows are edges, of which none is a loop and none comes twice in either direction.
    Simple,
    Tree(Vertices),
    Connected(Vertices),
    /// The edges make no cycle, whichever way each is taken.
    Forest,
    /// The edges make no cycle, if each is taken from its first end to its second.
    Acyclic,
    /// The edges lead from one vertex to the other. These two may come after the list.
    Route {
        from: Expr,
        to: Expr,
        is_directed: bool,
    },
    /// Each row is the parent of its vertex, and the root's row is below the first vertex. A list
    /// that is one row short leaves the root out, which is then the first vertex.
    Parents(Vertices),
}

/// The vertices of a graph, which have consecutive numbers.
#[derive(Clone)]
pub struct Vertices {
    pub first: i128,
    pub count: Expr,
}

impl Vertices {
    pub fn last(&self) -> Expr {
        match self.first {
            1 => self.count.clone(),
            first => self.count.clone().plus(Expr::Number(first - 1)),
        }
    }

    /// Their numbers, once the count is known.
    pub fn numbers(&self, intervals: &[Interval]) -> Interval {
        Interval { low: self.first, high: self.first + self.count.value(intervals) - 1 }
    }
}

impl ListRule {
    /// Whether the rule is only about the order of the rows.
    pub fn is_order(&self) -> bool {
        matches!(self.property, Property::Sorted | Property::Descending)
    }

    pub fn is_distinct(&self) -> bool {
        matches!(self.property, Property::Distinct)
    }

    /// The vertices that the rows must connect, if the rule asks for that.
    pub fn vertices(&self) -> Option<&Vertices> {
        match &self.property {
            Property::Tree(vertices)
            | Property::Connected(vertices)
            | Property::Parents(vertices) => Some(vertices),
            _ => None,
        }
    }
}
