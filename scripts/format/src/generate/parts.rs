//! Recognises what a format's variables stand for, by their form alone.
//!
//! In `M times: u v w` with `1 <= u, v <= N`, nothing says that the rows are edges, but they have
//! the form of edges. A wrong guess does no harm: the input is still valid, only not hard.

use judge_schema::arithmetic::{Relation, VariableId};
use judge_schema::{Part, Property, RepeatId, Role, Schema, Scope, Variable};

/// A list needs this many possible values for their order or their hashes to matter.
const FEWEST_KEYS: i128 = 100;
/// A word needs this many letters for a near match to be slow.
const LONG_WORD: i128 = 50;

/// What one variable stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Other,
    /// An end or a weight of an edge.
    OfEdge,
    /// The `P` of `1 <= P <= i`, which gives a tree by its parents.
    Parent,
    /// The first of two indices or vertices, such as `l` or `s`.
    NearEnd,
    /// The second of those, such as `r` or `t`.
    FarEnd,
    /// An index or a vertex on its own, or a length such as the `K` of `K <= N`.
    Index,
    /// The values of a plain list, or the first ones of its rows.
    Key,
}

pub struct EdgeList {
    pub repeat: RepeatId,
    pub from: VariableId,
    pub to: VariableId,
    /// The other numbers of a row.
    pub weights: Vec<VariableId>,
    pub is_tree: bool,
    /// Whether the edges are one choice of a `one of`, as unions are among queries.
    pub is_choice: bool,
}

pub struct Parts {
    /// There is one for each variable.
    pub meanings: Vec<Meaning>,
    pub edge_lists: Vec<EdgeList>,
    /// The `T` of an input with several tests.
    pub test_count: Option<VariableId>,
    /// The counts and the lengths, other than that of the tests.
    pub sizes: Vec<VariableId>,
    pub has_queries: bool,
    pub has_long_words: bool,
    /// Whether a single number lies within a size, as a window's length does.
    pub has_length_within_size: bool,
}

impl Parts {
    pub fn of(schema: &Schema) -> Parts {
        let test_count = test_count(schema);
        let mut parts = Parts {
            meanings: vec![Meaning::Other; schema.variables.len()],
            edge_lists: Vec::new(),
            test_count,
            sizes: Vec::new(),
            has_queries: false,
            has_long_words: false,
            has_length_within_size: false,
        };
        for id in 0..schema.variables.len() {
            if is_parent(schema, id) {
                parts.meanings[id] = Meaning::Parent;
            }
        }
        // The rows that a rule calls a graph come first, so that any others are taken for queries.
        for needs_rule in [true, false] {
            for from in 0..schema.variables.len() {
                parts.try_edge_list(schema, from, needs_rule);
            }
        }
        for id in 0..schema.variables.len() {
            parts.classify(schema, id);
        }
        parts
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&meaning)
    }

    /// Whether the variable has many values in one test.
    pub fn is_in_list(&self, variable: &Variable) -> bool {
        variable.scopes.len() > usize::from(self.test_count.is_some())
    }

    fn try_edge_list(&mut self, schema: &Schema, from: VariableId, needs_rule: bool) {
        let variable = &schema.variables[from];
        let Some(repeat) = innermost_repeat(variable) else { return };
        let to = from + 1;
        let rules = schema.repeats[repeat].rules_on_pair(from, to);
        let vertices = size_of_pair(schema, from);
        let has_rule = rules.iter().any(|rule| {
            // Points may be distinct too, but they do not lie within a size.
            !rule.is_order() && (!rule.is_distinct() || vertices.is_some())
        });
        let is_edge = if needs_rule { has_rule } else { self.looks_like_edge(schema, from) };
        let is_taken = |list: &EdgeList| indexed_size(schema, list.from) == vertices;
        if !is_edge || self.edge_lists.iter().any(is_taken) {
            return;
        }

        let is_weight = |&id: &VariableId| {
            let other = &schema.variables[id];
            // A narrow number in front, such as 0 or 1, says what kind of row this is.
            let is_in_place = id > to || (id < from && schema.bounds[id].width() >= FEWEST_KEYS);
            is_in_place && is_plain_number(other) && other.scopes == variable.scopes
        };
        let weights: Vec<VariableId> = (0..schema.variables.len()).filter(is_weight).collect();
        for &id in weights.iter().chain(&[from, to]) {
            self.meanings[id] = Meaning::OfEdge;
        }
        let is_tree =
            rules.iter().any(|rule| matches!(rule.property, Property::Tree(_) | Property::Forest));
        let is_choice = matches!(variable.scopes.last(), Some(Scope::Choice(_)));
        self.edge_lists.push(EdgeList { repeat, from, to, weights, is_tree, is_choice });
    }

    /// Whether this variable and the next one have the form of an edge.
    fn looks_like_edge(&self, schema: &Schema, from: VariableId) -> bool {
        let Some(vertices) = size_of_pair(schema, from) else { return false };
        // `l < r` is a range if there is a list for it to lie in.
        let is_range = match order_of(schema, from, from + 1) {
            Some(Relation::Less) => has_elements(schema, vertices),
            order => order.is_some(),
        };
        self.is_in_list(&schema.variables[from]) && !is_range && !self.has(Meaning::Parent)
    }

    fn classify(&mut self, schema: &Schema, id: VariableId) {
        let variable = &schema.variables[id];
        let is_in_list = self.is_in_list(variable);
        if variable.is_word() {
            self.has_long_words |= schema.bounds[id].high >= LONG_WORD;
        }
        if is_free_size(schema, id) && self.test_count != Some(id) {
            self.sizes.push(id);
        }
        if self.meanings[id] != Meaning::Other || !is_plain_number(variable) {
            return;
        }

        let is_first_in_row = id == 0 || schema.variables[id - 1].scopes != variable.scopes;
        let is_alone_in_row = variable.column == 0 && !is_next_number(schema, id);
        let is_index = indexed_size(schema, id).is_some() && !(is_in_list && is_alone_in_row);
        let is_range = is_next_number(schema, id) && order_of(schema, id, id + 1).is_some();
        if size_of_pair(schema, id).is_some() || (is_range && is_in_list) {
            self.meanings[id] = Meaning::NearEnd;
            self.meanings[id + 1] = Meaning::FarEnd;
            self.has_queries |= is_in_list;
        } else if is_index {
            self.meanings[id] = Meaning::Index;
            self.has_queries |= is_in_list;
            self.has_length_within_size |= !is_in_list;
        } else if is_in_list && is_first_in_row && schema.bounds[id].width() >= FEWEST_KEYS {
            self.meanings[id] = Meaning::Key;
        }
    }
}

pub fn innermost_repeat(variable: &Variable) -> Option<RepeatId> {
    variable.repeats().pop()
}

pub fn is_plain_number(variable: &Variable) -> bool {
    variable.role == Role::Plain && !variable.is_word() && !variable.is_size
}

/// Whether it is a count or a length that may vary, and that no earlier one gives.
fn is_free_size(schema: &Schema, id: VariableId) -> bool {
    let variable = &schema.variables[id];
    let has_free_length =
        variable.pattern.as_ref().is_some_and(|it| it.min_length() != it.max_length());
    let is_tied = |&index: &usize| {
        let comparison = &schema.comparisons[index];
        let stands_alone = comparison.left.is_variable(id) || comparison.right.is_variable(id);
        comparison.relation == Relation::Equal && stands_alone
    };
    let may_vary = schema.bounds[id].width() > 1 && !variable.comparisons.iter().any(is_tied);
    (variable.is_size || has_free_length) && may_vary
}

/// Whether the variable after this one is a plain number in the same block.
fn is_next_number(schema: &Schema, id: VariableId) -> bool {
    let Some(next) = schema.variables.get(id + 1) else { return false };
    is_plain_number(next) && next.scopes == schema.variables[id].scopes
}

/// The variables that bound this one from above.
fn upper_bounds(schema: &Schema, id: VariableId) -> Vec<VariableId> {
    let mut bounds = Vec::new();
    for comparison in &schema.comparisons {
        let is_order = matches!(comparison.relation, Relation::Less | Relation::AtMost);
        if is_order && comparison.left.is_variable(id) {
            comparison.right.add_variables_to(&mut bounds);
        }
    }
    bounds
}

/// The size that a plain number lies within, such as the `N` of `u <= N`.
fn indexed_size(schema: &Schema, id: VariableId) -> Option<VariableId> {
    let variable = &schema.variables[id];
    let is_size = |&bound: &VariableId| {
        let other = &schema.variables[bound];
        other.is_size || other.is_word()
    };
    let is_whole = is_plain_number(variable) && variable.decimals.count == 0;
    upper_bounds(schema, id).into_iter().find(is_size).filter(|_| is_whole)
}

/// The size that both this variable and the next one lie within.
fn size_of_pair(schema: &Schema, first: VariableId) -> Option<VariableId> {
    let size = indexed_size(schema, first)?;
    (is_next_number(schema, first) && indexed_size(schema, first + 1) == Some(size)).then_some(size)
}

/// Whether a rule puts `first` below `second`, or at most at it.
fn order_of(schema: &Schema, first: VariableId, second: VariableId) -> Option<Relation> {
    let mut relations = schema.comparisons.iter().filter_map(|comparison| {
        let is_of_pair = comparison.left.is_variable(first) && comparison.right.is_variable(second);
        is_of_pair.then_some(comparison.relation)
    });
    relations.find(|relation| matches!(relation, Relation::Less | Relation::AtMost))
}

/// Whether the size is the length of a word, or of a list other than one of edges.
fn has_elements(schema: &Schema, size: VariableId) -> bool {
    let is_length_of_word = |variable: &Variable| {
        variable.pattern.as_ref().is_some_and(|pattern| pattern.max_length().uses(size))
    };
    schema.variables[size].is_word()
        || schema.variables.iter().any(is_length_of_word)
        || schema.repeats.iter().any(|repeat| repeat.count.is_variable(size))
}

fn is_parent(schema: &Schema, id: VariableId) -> bool {
    let is_counter = |bound: &VariableId| schema.variables[*bound].role == Role::Counter;
    is_plain_number(&schema.variables[id]) && upper_bounds(schema, id).iter().any(is_counter)
}

/// The input's only single value, if it counts blocks of several lines that have sizes of their
/// own.
fn test_count(schema: &Schema) -> Option<VariableId> {
    let [Part::Variable(count), Part::LineEnd, Part::Repeat { body, .. }] = &schema.layout[..]
    else {
        return None;
    };
    let has_own_size = (count + 1..schema.variables.len()).any(|id| is_free_size(schema, id));
    let is_line_end = |part: &Part| matches!(part, Part::LineEnd);
    let has_one_line = body.iter().position(is_line_end) == Some(body.len() - 1);
    (has_own_size && !has_one_line).then_some(*count)
}
