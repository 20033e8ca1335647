//! Walks through an input, and keeps track of the line and of each sum's total.

use super::cells::have_property;
use super::list::{find_culprit, Culprit};
use super::value::{broken_by_value, named, validate_value};
use crate::input::{Cells, History, Table, Value};
use crate::write::{is_closing_line, write_block};
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::errors::Violation;
use judge_schema::{CellRule, Ending, ListRule, Part, Property, Repeat, RepeatId, Schema};

pub fn validate(schema: &Schema, values: &[Value]) -> Result<(), Violation> {
    let mut validator = Validator {
        schema,
        intervals: schema.bounds.clone(),
        history: History::new(schema),
        totals: vec![0; schema.rules.len()],
        routes: Vec::new(),
        line: 1,
    };
    let outcome = validator.block(&schema.layout, values);
    let outcome = outcome.and_then(|()| validator.end_test(None, 1));
    outcome.map_err(|violation| in_order_of_signature(schema, violation))
}

/// A function's layout may have its lines in another order than a case has them.
fn in_order_of_signature(schema: &Schema, mut violation: Violation) -> Violation {
    if let Violation::BrokenRule { line, .. }
    | Violation::BrokenByList { line, .. }
    | Violation::WrongRowCount { line, .. } = &mut violation
    {
        *line = schema.argument_order.get(*line - 1).map_or(*line, |position| position + 1);
    }
    violation
}

struct Validator<'a> {
    schema: &'a Schema,
    /// The latest value of each variable.
    intervals: Vec<Interval>,
    history: History,
    /// The total so far of each `sum`, by the id of its rule.
    totals: Vec<i128>,
    /// The ends of a route may follow its edges, so these wait for the end of their block.
    routes: Vec<WaitingRoute<'a>>,
    line: usize,
}

struct WaitingRoute<'a> {
    rule: &'a ListRule,
    edges: Table<'a>,
    line: usize,
}

impl<'a> Validator<'a> {
    fn block(&mut self, parts: &[Part], values: &'a [Value]) -> Result<(), Violation> {
        let schema = self.schema;
        let outer_routes = self.routes.len();
        for (position, part) in parts.iter().enumerate() {
            let line = self.line;
            match (part, &values[position]) {
                (Part::Literal(_), _) => {}
                (Part::LineEnd, _) => self.line += 1,
                (Part::Variable(id), value) => {
                    self.variable(*id, value)?;
                    self.check_cells(&schema.variables[*id].cell_rules, part, value, line)?;
                }
                (Part::Repeat { id, body }, value @ Value::Rows(rows)) => {
                    self.repeat(*id, body, rows)?;
                    self.check_cells(&schema.repeats[*id].cell_rules, part, value, line)?;
                }
                (Part::OneOf(choices), Value::Choice { index, values }) => {
                    self.block(&choices[*index], values)?;
                }
                _ => unreachable!("an input's values mirror its layout"),
            }
        }
        while self.routes.len() > outer_routes {
            let WaitingRoute { rule, edges, line } = self.routes.remove(outer_routes);
            self.check_list_rule(rule, edges, &[line])?;
        }
        Ok(())
    }

    fn variable(&mut self, id: VariableId, value: &Value) -> Result<(), Violation> {
        self.intervals[id] = Interval::single(value.measure());
        validate_value(self.schema, id, value, &self.intervals, self.line)?;
        for sum in &self.schema.sums {
            if sum.last_variable != id {
                continue;
            }
            let total = &mut self.totals[sum.rule];
            *total = total.saturating_add(sum.term.value(&self.intervals));
            // A negative term may still bring the total back.
            let only_grows = || sum.term.interval(&self.schema.bounds).low >= 0;
            if *total > sum.max.value(&self.intervals) && only_grows() {
                return Err(broken_by_value(self.schema, id, value, sum.rule, self.line));
            }
        }
        Ok(())
    }

    /// Checks the totals of one row of a repeat, or of the whole input, which started on `line`.
    fn end_test(&mut self, test: Option<RepeatId>, line: usize) -> Result<(), Violation> {
        let sums = || self.schema.sums.iter().filter(|sum| sum.test == test);
        for sum in sums() {
            let total = self.totals[sum.rule];
            let is_short = sum.min.as_ref().is_some_and(|min| total < min.value(&self.intervals));
            if is_short || total > sum.max.value(&self.intervals) {
                let rule = self.schema.rules[sum.rule].clone();
                return Err(Violation::BrokenByList { line, rule });
            }
        }
        for sum in sums() {
            self.totals[sum.rule] = 0;
        }
        Ok(())
    }

    fn check_cells(
        &self,
        rules: &[CellRule],
        part: &Part,
        value: &Value,
        line: usize,
    ) -> Result<(), Violation> {
        for CellRule { variable, property, rule } in rules {
            if !have_property(Cells::of(*variable, part, value), property, &self.intervals) {
                return Err(Violation::BrokenByList {
                    line,
                    rule: self.schema.rules[*rule].clone(),
                });
            }
        }
        Ok(())
    }

    fn repeat(&mut self, id: RepeatId, body: &[Part], rows: &'a [Value]) -> Result<(), Violation> {
        let schema = self.schema;
        let repeat = &schema.repeats[id];
        let table = Table::new(rows, body.len());
        let row_count = table.row_count();
        self.check_row_count(repeat, row_count)?;

        // A list rule is checked after the last row, but it blames the line on which a row starts.
        let mut start_lines = vec![self.line];
        self.history.forget(id);
        for row in 0..row_count {
            let line = self.line;
            self.history.start_row(schema, id, row, &mut self.intervals);
            if let Some(counter) = repeat.counter {
                self.variable(counter, &Value::Number(row as i128 + 1))?;
            }
            if is_closing_line(schema, repeat, body, table.row(row)) {
                return Err(Violation::EarlyClosingLine { line });
            }
            self.block(body, table.row(row))?;
            self.end_test(Some(id), line)?;
            self.history.record(schema, id, &rows[..(row + 1) * body.len()], body.len());
            if !repeat.list_rules.is_empty() {
                start_lines.push(self.line);
            }
        }

        match repeat.ending {
            Ending::Count => {}
            Ending::ClosingLine(_) => self.line += 1,
            Ending::EndOfInput => {
                let last_row = write_block(schema, body, table.row(row_count - 1));
                if last_row.trim_ascii().is_empty() {
                    return Err(Violation::BlankLastRow { line: self.line });
                }
            }
        }
        for rule in &repeat.list_rules {
            if matches!(rule.property, Property::Route { .. }) {
                self.routes.push(WaitingRoute { rule, edges: table, line: start_lines[0] });
            } else {
                self.check_list_rule(rule, table, &start_lines)?;
            }
        }
        Ok(())
    }

    fn check_row_count(&self, repeat: &Repeat, found: usize) -> Result<(), Violation> {
        let line = self.line;
        let count = repeat.count.value(&self.intervals);
        if repeat.is_counted() {
            if found as i128 != count {
                return Err(Violation::WrongRowCount { line, expected: count, found });
            }
        } else if found == 0 || found as i128 > count {
            return Err(Violation::RowCountOutOfRange { line, max: count, found });
        }
        Ok(())
    }

    fn check_list_rule(
        &self,
        list_rule: &ListRule,
        table: Table,
        start_lines: &[usize],
    ) -> Result<(), Violation> {
        let columns = self.schema.columns(list_rule);
        let Some(culprit) = find_culprit(&list_rule.property, table, &columns, &self.intervals)
        else {
            return Ok(());
        };
        let rule = self.schema.rules[list_rule.rule].clone();
        match culprit {
            Culprit::WholeList => Err(Violation::BrokenByList { line: start_lines[0], rule }),
            Culprit::Row(row) => {
                let mut values = Vec::new();
                for &id in &list_rule.variables {
                    let value = table.cell(row, self.schema.variables[id].column);
                    values.push(named(self.schema, id, value));
                }
                Err(Violation::BrokenRule { line: start_lines[row], values, rule })
            }
        }
    }
}
