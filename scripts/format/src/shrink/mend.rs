//! Mends a list after an edit, where a rule on the whole list would otherwise refuse most edits.

use crate::input::{sorted_indices, Cells, Table, Value};
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{CellProperty, Part, Property, RepeatId, Schema, Sum};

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
            let lists = schema.variables[sum.last_variable].repeats();
            let is_whole_total =
                lists[usize::from(sum.test.is_some()).min(lists.len())..] == [self.id];
            if sum.min.is_some() && is_whole_total && sum.term.is_variable(sum.last_variable) {
                self.restore_total(sum, intervals);
            }
        }
    }

    fn cell(&mut self, row: usize, id: VariableId) -> &mut Value {
        &mut self.rows[row * self.original.width() + self.schema.variables[id].column]
    }

    /// Closes the gaps that removed rows leave in a permutation, so that its values keep their order.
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
        let original = self.original;
        let column = self.schema.variables[id].column;
        let has_root = vertices.width() == self.kept_rows.len() as i128;
        let vertex_of_first_row = vertices.low + i128::from(!has_root);
        let parent_row = |row: usize| {
            usize::try_from(original.cell(row, column).measure() - vertex_of_first_row).ok()
        };

        // Each removed row on the way up learns the answer too, so no path is climbed twice.
        let mut ancestors: Vec<Option<Option<usize>>> = vec![None; original.row_count()];
        for (new_row, &row) in self.kept_rows.iter().enumerate() {
            ancestors[row] = Some(Some(new_row));
        }
        let mut root = (!has_root).then_some(vertices.low);
        for (new_row, &row) in self.kept_rows.iter().enumerate() {
            let mut climbed = Vec::new();
            let mut next = parent_row(row);
            while let Some(above) = next.filter(|&above| ancestors[above].is_none()) {
                climbed.push(above);
                next = parent_row(above);
            }
            let ancestor = next.and_then(|above| ancestors[above].flatten());
            for above in climbed {
                ancestors[above] = Some(ancestor);
            }
            let parent = ancestor.map(|row| vertex_of_first_row + row as i128).or(root);
            if parent.is_none() {
                root = Some(vertex_of_first_row + new_row as i128);
            }
            *self.cell(new_row, id) = Value::Number(parent.unwrap_or(self.schema.bounds[id].low));
        }
    }

    /// The last values make up what the total lacks, or give up what it has too much.
    fn restore_total(&mut self, sum: &Sum, intervals: &[Interval]) {
        let id = sum.last_variable;
        let rows = self.kept_rows.len();
        let is_in_body =
            self.schema.variables[id].scopes.len() == 1 + usize::from(sum.test.is_some());
        let Some(min) =
            sum.min.as_ref().filter(|_| is_in_body && !self.schema.variables[id].is_word())
        else {
            return;
        };
        let allowed = min.up_to(&sum.max, intervals);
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
