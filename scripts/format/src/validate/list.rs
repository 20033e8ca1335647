//! Checks a rule on all the rows of a list together. Each value is known to be within its bounds.

use super::graph::Graph;
use crate::input::{sorted_indices, Table};
use judge_schema::arithmetic::Interval;
use judge_schema::{Edge, Property};
use std::cmp::Ordering;
use std::collections::HashSet;

/// What is to blame for a broken rule.
pub enum Culprit {
    /// The first row with which the rule fails.
    Row(usize),
    WholeList,
}

/// Returns `None` if the values in `columns` have the property.
pub fn find_culprit(
    property: &Property,
    table: Table,
    columns: &[usize],
    intervals: &[Interval],
) -> Option<Culprit> {
    let graph = || {
        let edges: Vec<Edge> = (0..table.row_count()).map(|row| table.edge(row, columns)).collect();
        Graph::new(&edges)
    };
    match property {
        // A permutation's bounds leave exactly as many values as it has rows.
        Property::Distinct | Property::Permutation => first_duplicate(table, columns),
        Property::Sorted => first_step(table, columns, Ordering::Less),
        Property::Descending => first_step(table, columns, Ordering::Greater),
        Property::Simple => first_loop_or_parallel_edge(table, columns),
        Property::Tree(vertices) => {
            let components = graph().components();
            let is_connected = components.connect(vertices.numbers(intervals));
            components.first_cycle.map(Culprit::Row).or(unless(is_connected))
        }
        Property::Connected(vertices) => {
            unless(graph().components().connect(vertices.numbers(intervals)))
        }
        Property::Forest => graph().components().first_cycle.map(Culprit::Row),
        Property::Acyclic => unless(graph().is_acyclic()),
        Property::Route { from, to, is_directed } => {
            unless(graph().has_route(from.value(intervals), to.value(intervals), *is_directed))
        }
        Property::Parents(vertices) => not_one_tree(table, columns[0], vertices.numbers(intervals)),
    }
}

fn first_duplicate(table: Table, columns: &[usize]) -> Option<Culprit> {
    // The sort is stable, so the second of two equal neighbours is the later row.
    let order = sorted_indices(table.row_count(), &|a, b| table.compare_rows(a, b, columns));
    let mut first = None;
    for position in 1..order.len() {
        let row = order[position];
        let is_duplicate = table.compare_rows(order[position - 1], row, columns).is_eq();
        if is_duplicate && first.is_none_or(|first| row < first) {
            first = Some(row);
        }
    }
    first.map(Culprit::Row)
}

/// The first row that compares with the row before it in the `forbidden` way.
fn first_step(table: Table, columns: &[usize], forbidden: Ordering) -> Option<Culprit> {
    for row in 1..table.row_count() {
        if table.compare_rows(row, row - 1, columns) == forbidden {
            return Some(Culprit::Row(row));
        }
    }
    None
}

fn first_loop_or_parallel_edge(table: Table, columns: &[usize]) -> Option<Culprit> {
    let mut seen = HashSet::with_capacity(table.row_count());
    for row in 0..table.row_count() {
        let edge = table.edge(row, columns);
        if edge.is_loop() || !seen.insert(edge.undirected()) {
            return Some(Culprit::Row(row));
        }
    }
    None
}

/// A vertex and its parent are the ends of an edge, and those edges must connect the vertices.
/// There is then one edge fewer than there are vertices, so just one vertex is a root.
fn not_one_tree(table: Table, column: usize, vertices: Interval) -> Option<Culprit> {
    let first_child = vertices.high + 1 - table.row_count() as i128;
    let mut edges = Vec::new();
    for row in 0..table.row_count() {
        let parent = table.cell(row, column).measure();
        if vertices.contains(parent) {
            edges.push(Edge { from: parent, to: first_child + row as i128 });
        }
    }
    let components = Graph::new(&edges).components();
    unless(components.connect(vertices) && components.first_cycle.is_none())
}

fn unless(holds: bool) -> Option<Culprit> {
    (!holds).then_some(Culprit::WholeList)
}
