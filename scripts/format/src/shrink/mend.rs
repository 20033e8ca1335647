//! Mends a list after an edit, where a rule on the whole list would otherwise refuse most edits.

use crate::input::{sorted_indices, Cells, Table, Value};
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{CellProperty, Part, Property, RepeatId, Schema, Scope, Sum};

/// A list before and after an edit.
pub struct EditedList<'a> {
    pub schema: &'a Schema,
    pub id: RepeatId,
    pub original: Table<'a>,
    /// The rows of `original` that `rows` holds the copies of.
    pub kept_rows: &'a [usize],
    pub rows: &'a mut [Value],
}

impl EditedList<'_> {
    pub fn mend(&mut self, intervals: &[Interval]) {
        let schema = self.schema;
        let has_lost_rows = self.kept_rows.len() < self.original.row_count();
        for list_rule in schema.repeats[self.id].list_rules.iter().filter(|_| has_lost_rows) {
            let id = list_rule.variables[0];
            match &list_rule.property {
                Property::Permutation => self.renumber_permutation(id),
                Property::Parents(vertices) => self.adopt_orphans(id, vertices.numbers(intervals)),
                _ => {}
            }
        }
        for sum in &schema.sums {
            if let Some(min) = sum.min.as_ref().filter(|_| self.holds_all_terms(sum)) {
                self.restore_total(sum.last_variable, min.up_to(&sum.max, intervals));
            }
        }
    }

    /// Whether the terms of one total are the numbers in one column of this list.
    fn holds_all_terms(&self, sum: &Sum) -> bool {
        let variable = &self.schema.variables[sum.last_variable];
        let within_test = &variable.scopes[usize::from(sum.test.is_some())..];
        let is_number = sum.term.is_variable(sum.last_variable) && !variable.is_word();
        is_number && within_test == [Scope::Repeat(self.id)]
    }

    fn cell(&mut self, row: usize, id: VariableId) -> &mut Value {
        &mut self.rows[row * self.original.width() + self.schema.variables[id].column]
    }

    /// Closes the gaps that removed rows leave in a permutation, and keeps its values in order.
    fn renumber_permutation(&mut self, id: VariableId) {
        let column = self.schema.variables[id].column;
        let lowest = self.schema.bounds[id].low;
        let order = sorted_indices(self.kept_rows.len(), &|a, b| {
            self.original.compare_rows(self.kept_rows[a], self.kept_rows[b], &[column])
        });
        for (rank, &row) in order.iter().enumerate() {
            *self.cell(row, id) = Value::Number(lowest + rank as i128);
        }
    }

    /// Gives each vertex its nearest ancestor that is left. Of those that have none, the first
    /// becomes the root, and the parent of the others. `vertices` are those that are left.
    fn adopt_orphans(&mut self, id: VariableId, vertices: Interval) {
        let has_root = vertices.width() == self.kept_rows.len() as i128;
        let vertex_of_first_row = vertices.low + i128::from(!has_root);
        let ancestors = self.nearest_ancestors(id, vertex_of_first_row);
        let mut root = (!has_root).then_some(vertices.low);
        for (row, ancestor) in ancestors.into_iter().enumerate() {
            let parent = ancestor.map(|it| vertex_of_first_row + it as i128).or(root);
            if parent.is_none() {
                root = Some(vertex_of_first_row + row as i128);
            }
            *self.cell(row, id) = Value::Number(parent.unwrap_or(self.schema.bounds[id].low));
        }
    }

    /// For each kept row, the position among those of its nearest kept ancestor.
    fn nearest_ancestors(&self, id: VariableId, vertex_of_first_row: i128) -> Vec<Option<usize>> {
        let rows = self.original.row_count();
        let parent_of = |row: usize| {
            let parent = self.original.cell(row, self.schema.variables[id].column).measure();
            usize::try_from(parent - vertex_of_first_row).ok().filter(|&parent| parent < rows)
        };
        // A removed row learns its stand-in when it is first passed, so no path is climbed twice.
        let mut stand_ins = vec![None; rows];
        let mut is_known = vec![false; rows];
        for (position, &row) in self.kept_rows.iter().enumerate() {
            stand_ins[row] = Some(position);
            is_known[row] = true;
        }
        let mut ancestors = Vec::new();
        for &row in self.kept_rows {
            let mut climbed = Vec::new();
            let mut next = parent_of(row);
            while let Some(above) = next.filter(|&above| !is_known[above]) {
                is_known[above] = true;
                climbed.push(above);
                next = parent_of(above);
            }
            let ancestor = next.and_then(|above| stand_ins[above]);
            for above in climbed {
                stand_ins[above] = ancestor;
            }
            ancestors.push(ancestor);
        }
        ancestors
    }

    /// The last values make up what the total lacks, or give up what it has too much.
    fn restore_total(&mut self, id: VariableId, allowed: Interval) {
        let rows = self.kept_rows.len();
        let total: i128 = (0..rows).map(|row| self.cell(row, id).measure()).sum();
        let mut lacking = allowed.nearest(total) - total;
        for row in (0..rows).rev() {
            let before = self.cell(row, id).measure();
            let after = self.schema.bounds[id].nearest(before + lacking);
            *self.cell(row, id) = Value::Number(after);
            lacking -= after - before;
        }
    }
}

/// An edit to one half of a symmetric table is made to the other half too, and numbers that must
/// differ are kept apart.
pub fn mend_cells(
    schema: &Schema,
    id: RepeatId,
    part: &Part,
    value: &mut Value,
    intervals: &[Interval],
) {
    for rule in &schema.repeats[id].cell_rules {
        let mut cells = Cells::of(rule.variable, part, value);
        let is_number = !schema.variables[rule.variable].is_word();
        let mut spares = schema.bounds[rule.variable].low..;
        match &rule.property {
            CellProperty::Symmetric => cells.mirror(),
            CellProperty::Distinct if is_number => {
                cells.fit_variety(Interval::single(cells.values.len() as i128), &mut spares);
            }
            CellProperty::Variety { min, max } if is_number => {
                cells.fit_variety(min.up_to(max, intervals), &mut spares);
            }
            _ => continue,
        }
        cells.store(rule.variable, part, value);
    }
}
