//! Walks through the layout, and shares the budget among its blocks and rows.

use super::arrange::arrange;
use super::budget::{min_cost, MAX_COST, NUMBER_COST};
use super::generator::{Generator, Progress};
use super::sampler::Distribution;
use super::shape::{Order, Sizes, Structure};
use crate::input::Value;
use crate::write::is_closing_line;
use judge_schema::arithmetic::Interval;
use judge_schema::errors::DeadEnd;
use judge_schema::{ListRule, Part, Repeat, RepeatId};
use std::collections::HashSet;

/// How often one row is drawn again because it repeats an earlier row or the closing line.
const MAX_REDRAWS: usize = 6000;
/// After this many redraws of a row, sizes become random too: words of one length may have run out.
const REDRAWS_WITH_SAME_SIZES: usize = 8;

/// A list whose rows are being generated.
struct OpenList<'a> {
    repeat: &'a Repeat,
    body: &'a [Part],
    rows: Vec<Value>,
    /// The `distinct` rules that could not be planned. Rows are redrawn until they meet these.
    unplanned: Vec<SeenKeys>,
}

/// The values that the rows so far have in the columns of one `distinct` rule.
struct SeenKeys {
    columns: Vec<usize>,
    keys: HashSet<Vec<Value>>,
}

impl<'a> Generator<'a> {
    /// Adds a value for each part to `values`. Together they should cost about `budget` at most.
    pub fn block(
        &mut self,
        parts: &[Part],
        budget: i128,
        values: &mut Vec<Value>,
    ) -> Result<(), DeadEnd> {
        let schema = self.schema;
        let cost_before = self.cost;
        for (position, part) in parts.iter().enumerate() {
            let budget_left = budget - (self.cost - cost_before);
            let mut value = match part {
                Part::Literal(_) | Part::LineEnd => Value::Fixed,
                Part::Variable(id) => self.variable(*id, &parts[position..], budget_left)?,
                Part::OneOf(choices) => self.one_of(choices, budget_left)?,
                Part::Repeat { id, body } => {
                    let repeat = &self.schema.repeats[*id];
                    let intervals = self.intervals_before(repeat.first_variable);
                    let reserved = min_cost(self.schema, &parts[position + 1..], &intervals);
                    self.intervals = intervals;
                    self.repeat(*id, body, budget_left - reserved)?
                }
            };
            let cell_rules = match part {
                Part::Variable(id) => &schema.variables[*id].cell_rules[..],
                Part::Repeat { id, .. } => &schema.repeats[*id].cell_rules,
                _ => &[],
            };
            if !cell_rules.is_empty() {
                self.meet_cell_rules(cell_rules, part, &mut value);
            }
            if let (Part::Repeat { id, body }, Value::Rows(rows)) = (part, &value) {
                // The rows may have moved or changed since they were drawn.
                self.history.forget(*id);
                self.history.record(schema, *id, rows, body.len());
            }
            self.cost += 1;
            values.push(value);
        }
        if self.cost > MAX_COST {
            return Err(DeadEnd::TooManyNumbers);
        }
        Ok(())
    }

    /// If the preferred choice reaches a dead end, the others are tried in turn.
    fn one_of(&mut self, choices: &[Vec<Part>], budget: i128) -> Result<Value, DeadEnd> {
        let preferred = self.preferred_choice(choices);
        let mut index = preferred;
        loop {
            let mut values = Vec::with_capacity(choices[index].len());
            let Err(dead_end) = self.block(&choices[index], budget, &mut values) else {
                return Ok(Value::Choice { index, values: values.into_boxed_slice() });
            };
            index = (index + 1) % choices.len();
            if index == preferred {
                return Err(dead_end);
            }
        }
    }

    /// An ordered shape keeps to one choice. Its very last row is always the last choice, so that
    /// a long series of updates is followed by a query. A hard shape uses up its planned edges,
    /// and then takes the choices in turn.
    fn preferred_choice(&mut self, choices: &[Vec<Part>]) -> usize {
        let choice_count = choices.len();
        if self.shape.structure != Structure::None {
            let is_planned = |part: &Part| match part {
                Part::Variable(id) => !self.states[*id].planned.is_empty(),
                _ => false,
            };
            let planned = choices.iter().position(|choice| choice.iter().any(is_planned));
            return planned.unwrap_or(choice_count - 1 - self.visits_left as usize % choice_count);
        }
        match self.shape.order {
            Order::AsDrawn => self.random.below(choice_count),
            Order::Ascending if self.visits_left != 0 => 0,
            Order::Ascending | Order::Descending => choice_count - 1,
        }
    }

    fn repeat(&mut self, id: RepeatId, body: &[Part], budget: i128) -> Result<Value, DeadEnd> {
        let repeat = &self.schema.repeats[id];
        let min_row_cost = min_cost(self.schema, body, &self.intervals).max(1);
        let row_count = self.row_count(repeat, budget / min_row_cost);
        if row_count.saturating_mul(min_row_cost) > MAX_COST {
            return Err(DeadEnd::TooManyNumbers);
        }
        self.history.forget(id);
        let unplanned = self.plan(id, row_count as usize)?;
        let mut list = OpenList {
            repeat,
            body,
            rows: Vec::with_capacity(row_count as usize * body.len()),
            unplanned: self.no_keys_seen(&unplanned),
        };

        let outer_visits_left = self.visits_left;
        let cost_before = self.cost;
        for row in 0..row_count {
            let later_rows = row_count - row - 1;
            let budget_left = budget - (self.cost - cost_before);
            let row_budget = if self.shape.is_greedy() {
                budget_left - later_rows * min_row_cost
            } else {
                budget_left / (later_rows + 1)
            };
            let visits_left =
                outer_visits_left.saturating_mul(row_count).saturating_add(later_rows);
            self.progress[id] = Progress { rows: row_count, later_rows };
            self.history.start_row(self.schema, id, row as usize, &mut self.intervals);
            self.start_test(id);
            self.add_row(&mut list, row_budget, visits_left)?;
            self.history.record(self.schema, id, &list.rows, body.len());
        }
        self.visits_left = outer_visits_left;

        arrange(self, repeat, &mut list.rows, body.len());
        Ok(Value::Rows(list.rows))
    }

    /// The count of a counted repeat has been drawn already. An `until` draws its own here.
    fn row_count(&mut self, repeat: &Repeat, affordable_rows: i128) -> i128 {
        let count = repeat.count.value(&self.intervals).max(0);
        if repeat.is_counted() {
            return count;
        }
        let allowed = Interval { low: 1, high: count.min(affordable_rows).max(1) };
        let is_first_size = self.visits_left == 0 && !matches!(self.shape.sizes, Sizes::Ratio(..));
        self.draw_size(allowed, is_first_size)
    }

    fn no_keys_seen(&self, list_rules: &[&ListRule]) -> Vec<SeenKeys> {
        let mut all = Vec::new();
        for list_rule in list_rules {
            all.push(SeenKeys { columns: self.schema.columns(list_rule), keys: HashSet::new() });
        }
        all
    }

    /// Draws a row until it is new. If it never is, it stays all the same, and validation fails.
    fn add_row(
        &mut self,
        list: &mut OpenList,
        budget: i128,
        visits_left: i128,
    ) -> Result<(), DeadEnd> {
        let start = list.rows.len();
        let mut redraws = 0;
        loop {
            self.visits_left = visits_left;
            self.block(list.body, budget, &mut list.rows)?;
            let row = &list.rows[start..];
            let is_new = !is_closing_line(self.schema, list.repeat, list.body, row)
                && !list.unplanned.iter().any(|seen| seen.contains(row));
            if is_new || redraws == MAX_REDRAWS || self.fuel == 0 {
                for seen in &mut list.unplanned {
                    seen.insert(row);
                }
                return Ok(());
            }

            // The shape gives too few different rows, so it gives way to plain randomness.
            for state in &mut self.states[list.repeat.first_variable..] {
                state.sampler.distribution = Distribution::Uniform;
                state.piece_sampler.distribution = Distribution::Uniform;
            }
            if redraws > REDRAWS_WITH_SAME_SIZES {
                self.shape.sizes = Sizes::Random;
            }
            self.burn_fuel(NUMBER_COST as usize * list.body.len());
            list.rows.truncate(start);
            redraws += 1;
        }
    }
}

impl SeenKeys {
    fn contains(&self, row: &[Value]) -> bool {
        self.keys.contains(&self.key_of(row))
    }

    fn insert(&mut self, row: &[Value]) {
        self.keys.insert(self.key_of(row));
    }

    fn key_of(&self, row: &[Value]) -> Vec<Value> {
        let mut key = Vec::with_capacity(self.columns.len());
        for &column in &self.columns {
            key.push(row[column].clone());
        }
        key
    }
}
