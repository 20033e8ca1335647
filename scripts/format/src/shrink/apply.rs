//! Copies an input with one edit made, and refits each later value to the edit.

use super::contract::contract;
use super::edits::{Change, Edit, Target};
use super::mend::{mend_cells, EditedList};
use crate::gaps::{has_gaps, nearest_outside_gaps};
use crate::input::{History, Table, Value};
use judge_schema::arithmetic::{Expr, Interval, VariableId};
use judge_schema::{Part, Repeat, RepeatId, Schema};
use std::ops::Range;

/// Returns `None` if the edit leaves some variable no value.
pub fn apply(schema: &Schema, edit: &Edit, values: &[Value]) -> Option<Vec<Value>> {
    let mut editor = Editor {
        schema,
        edit,
        occurrences_passed: 0,
        intervals: schema.bounds.clone(),
        history: History::new(schema),
        cut: None,
        new_counts: vec![None; schema.variables.len()],
    };
    let mut edited = Vec::new();
    editor.block(&schema.layout, values, &mut edited)?;
    Some(edited)
}

struct Editor<'a> {
    schema: &'a Schema,
    edit: &'a Edit,
    /// How many occurrences of the edit's target have been copied.
    occurrences_passed: usize,
    /// The latest value of each variable in the copy.
    intervals: Vec<Interval>,
    history: History,
    /// The cut that has been made. It is in force until its variable gets its next value.
    cut: Option<Cut>,
    /// How many edges a contraction has left, by the id of the variable that counts them. That
    /// variable has been copied by then, so it is corrected at the end of its block.
    new_counts: Vec<Option<i128>>,
}

/// The positions that a size or a word has lost.
struct Cut {
    variable: VariableId,
    positions: Range<usize>,
}

impl<'a> Editor<'a> {
    /// Counts an occurrence of `target`, and returns the change to make to it, if there is one.
    fn next_change(&mut self, target: Target) -> Option<&'a Change> {
        if target != self.edit.target {
            return None;
        }
        let occurrence = self.occurrences_passed;
        self.occurrences_passed += 1;
        if self.edit.occurrences.contains(&occurrence) {
            Some(&self.edit.change)
        } else {
            None
        }
    }

    fn block(&mut self, parts: &[Part], values: &[Value], edited: &mut Vec<Value>) -> Option<()> {
        let start = edited.len();
        for (position, part) in parts.iter().enumerate() {
            let value = match (part, &values[position]) {
                (Part::Variable(id), value) => self.variable(*id, value)?,
                (Part::Repeat { id, body }, Value::Rows(rows)) => {
                    let mut value = self.repeat(*id, body, rows)?;
                    mend_cells(self.schema, *id, part, &mut value, &self.intervals);
                    value
                }
                (Part::OneOf(choices), Value::Choice { index, values }) => {
                    let mut inner = Vec::with_capacity(values.len());
                    self.block(&choices[*index], values, &mut inner)?;
                    Value::Choice { index: *index, values: inner.into_boxed_slice() }
                }
                _ => Value::Fixed,
            };
            edited.push(value);
        }
        for (position, part) in parts.iter().enumerate() {
            let Part::Variable(id) = part else { continue };
            if let Some(count) = self.new_counts[*id].take() {
                edited[start + position] = Value::Number(count);
            }
        }
        Some(())
    }

    fn variable(&mut self, id: VariableId, value: &Value) -> Option<Value> {
        if matches!(&self.cut, Some(cut) if cut.variable == id) {
            self.cut = None;
        }
        let allowed = self.allowed(id);
        if allowed.is_empty() {
            return None;
        }
        let change = self.next_change(Target::Variable(id));
        let edited = match value {
            Value::Word(word) => Value::Word(self.word(id, word, change, allowed.high)?),
            _ => Value::Number(self.number(id, value.measure(), change, allowed)?),
        };
        if let Some(Change::Cut(positions)) = change {
            self.cut = Some(Cut { variable: id, positions: positions.clone() });
        }
        self.intervals[id] = Interval::single(edited.measure());
        Some(edited)
    }

    /// What the comparisons allow a variable, given the earlier values of the copy.
    fn allowed(&mut self, id: VariableId) -> Interval {
        self.intervals[id] = self.schema.bounds[id];
        for &index in &self.schema.variables[id].comparisons {
            self.schema.comparisons[index].narrow(id, &mut self.intervals);
        }
        self.intervals[id]
    }

    fn word(
        &self,
        id: VariableId,
        word: &[u8],
        change: Option<&Change>,
        max_length: i128,
    ) -> Option<Vec<u8>> {
        let removed = match change {
            Some(Change::ResetLetters(positions)) => {
                let pattern = self.schema.variables[id].pattern.as_ref()?;
                let last_piece = pattern.alternatives.last()?.last()?;
                let mut edited = word.to_vec();
                edited[positions.clone()].fill(last_piece.letters[0]);
                return Some(edited);
            }
            Some(Change::Cut(positions)) => positions.clone(),
            _ => self.surplus(word.len(), max_length),
        };
        let mut edited = word[..removed.start].to_vec();
        edited.extend_from_slice(&word[removed.end..]);
        Some(edited)
    }

    fn number(
        &mut self,
        id: VariableId,
        number: i128,
        change: Option<&Change>,
        allowed: Interval,
    ) -> Option<i128> {
        let wanted = match change {
            Some(Change::Cut(positions)) => {
                // A size must lose exactly what is cut from its lists, so it cannot be rounded.
                let size = number - positions.len() as i128;
                if !allowed.contains(size) {
                    return None;
                }
                size
            }
            Some(Change::Set(wanted)) => *wanted,
            Some(Change::Halve) => number / 2,
            Some(Change::ResetLetters(_)) | None => match self.removed_indices(id) {
                Some(removed) => {
                    let removed_below = number.min(removed.end) - removed.start;
                    number - removed_below.max(0)
                }
                None => number,
            },
        };
        if has_gaps(self.schema, id) && !matches!(change, Some(Change::Cut(_))) {
            return Some(nearest_outside_gaps(
                self.schema,
                id,
                wanted,
                allowed,
                &mut self.intervals,
            ));
        }
        Some(allowed.nearest(wanted))
    }

    /// If the variable is an index into what has been cut, these are the indices that are gone. A
    /// variable is taken for an index if the size that was cut bounds it from above.
    fn removed_indices(&self, id: VariableId) -> Option<Range<i128>> {
        let cut = self.cut.as_ref()?;
        let variable = &self.schema.variables[id];
        let comparisons = self.schema.plain_comparisons(id);
        let is_bounded_by_cut = comparisons.iter().any(|it| it.right.uses(cut.variable));
        if variable.is_size || !is_bounded_by_cut {
            return None;
        }
        let first_index = if self.schema.bounds[id].low > 0 { 1 } else { 0 };
        Some(first_index + cut.positions.start as i128..first_index + cut.positions.end as i128)
    }

    /// Which of `length` items to remove so that at most `max_length` stay. They are taken at the
    /// cut if there is one, and otherwise at the end.
    fn surplus(&self, length: usize, max_length: i128) -> Range<usize> {
        let kept = max_length.clamp(0, length as i128) as usize;
        let start = match &self.cut {
            Some(cut) => cut.positions.start.min(kept),
            None => kept,
        };
        start..start + (length - kept)
    }

    fn repeat(&mut self, id: RepeatId, body: &[Part], rows: &[Value]) -> Option<Value> {
        let repeat = &self.schema.repeats[id];
        let original = Table::new(rows, body.len());
        let contracted = self.contracted(repeat, original);
        let table = Table::new(contracted.as_deref().unwrap_or(rows), body.len());
        let removed = self.rows_to_remove(id, table.row_count(), contracted.is_some());

        self.history.forget(id);
        let mut kept_rows = Vec::with_capacity(table.row_count());
        let mut edited = Vec::with_capacity((table.row_count() - removed.len()) * body.len());
        for row in 0..table.row_count() {
            if removed.contains(&row) {
                continue;
            }
            kept_rows.push(row);
            self.history.start_row(self.schema, id, kept_rows.len() - 1, &mut self.intervals);
            self.block(body, table.row(row), &mut edited)?;
            self.history.record(self.schema, id, &edited, body.len());
        }

        let schema = self.schema;
        EditedList { schema, id, original: table, kept_rows: &kept_rows, rows: &mut edited }
            .mend(&self.intervals);
        Some(Value::Rows(edited))
    }

    fn rows_to_remove(&mut self, id: RepeatId, rows: usize, is_contracted: bool) -> Range<usize> {
        let repeat = &self.schema.repeats[id];
        if let Some(Change::Cut(positions)) = self.next_change(Target::Until(id)) {
            return positions.clone();
        }
        match repeat.count {
            // The count of a graph's edges follows the contraction, so every edge stays.
            Expr::Variable(count) if is_contracted && repeat.is_counted() => {
                self.new_counts[count] = Some(rows as i128);
                0..0
            }
            _ => self.surplus(rows, repeat.count.value(&self.intervals)),
        }
    }

    /// If the rows are the edges of a graph that has lost vertices, these are the rows that remain.
    fn contracted(&self, repeat: &Repeat, table: Table) -> Option<Vec<Value>> {
        for list_rule in &repeat.list_rules {
            let [from, to] = list_rule.variables[..] else { continue };
            if list_rule.is_order() || self.removed_indices(to).is_none() {
                continue;
            }
            if let Some(removed) = self.removed_indices(from) {
                let columns = self.schema.columns(list_rule);
                let is_directed = list_rule.is_distinct();
                return Some(contract(table, &columns, &removed, is_directed));
            }
        }
        None
    }
}
