//! Sorts a list once it is complete, if a rule or the shape asks for that.

use super::generator::Generator;
use super::shape::Order;
use crate::input::{sorted_indices, Table, Value};
use judge_schema::{Property, Repeat};

/// How to sort a list.
struct Sort<'a> {
    columns: &'a [usize],
    is_descending: bool,
    /// Whether whole rows move, or only their values in `columns`.
    moves_whole_rows: bool,
}

/// `rows` holds the values of a repeat, `width` to a row.
pub fn arrange(generator: &Generator, repeat: &Repeat, rows: &mut Vec<Value>, width: usize) {
    let schema = generator.schema;
    let mut is_sorted = false;
    for list_rule in &repeat.list_rules {
        if list_rule.is_order() {
            let sort = Sort {
                columns: &schema.columns(list_rule),
                is_descending: matches!(list_rule.property, Property::Descending),
                // Moving whole rows for a second order would undo the first.
                moves_whole_rows: !is_sorted,
            };
            sort.apply(rows, width);
            is_sorted = true;
        }
    }

    // A row that has a counter or a parent may depend on its position, so it must not move.
    let has_parents =
        repeat.list_rules.iter().any(|it| matches!(it.property, Property::Parents(_)));
    let order = generator.shape.order;
    if order != Order::AsDrawn && !is_sorted && repeat.counter.is_none() && !has_parents {
        let is_descending = order == Order::Descending;
        Sort { columns: &[0], is_descending, moves_whole_rows: true }.apply(rows, width);
    }
}

impl Sort<'_> {
    fn apply(&self, rows: &mut Vec<Value>, width: usize) {
        let table = Table::new(rows, width);
        let order = sorted_indices(table.row_count(), &|a, b| {
            let ordering = table.compare_rows(a, b, self.columns);
            if self.is_descending {
                ordering.reverse()
            } else {
                ordering
            }
        });
        let mut sorted = Vec::with_capacity(rows.len());
        for (row, &moved_row) in order.iter().enumerate() {
            for column in 0..width {
                let moves = self.moves_whole_rows || self.columns.contains(&column);
                let source_row = if moves { moved_row } else { row };
                let source = &mut rows[source_row * width + column];
                sorted.push(std::mem::replace(source, Value::Fixed));
            }
        }
        *rows = sorted;
    }
}
