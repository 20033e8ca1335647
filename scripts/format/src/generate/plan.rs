//! Builds the values of a list's graphs and distinct numbers before its rows are generated.

use super::distinct::distinct_values;
use super::generator::Generator;
use judge_schema::arithmetic::{Interval, Relation};
use judge_schema::errors::DeadEnd;
use judge_schema::{ListRule, Property, Repeat, RepeatId};

impl<'a> Generator<'a> {
    /// Fills the `planned` values of the variables that the repeat's list rules name. Returns the
    /// `distinct` rules that cannot be planned.
    pub fn plan(&mut self, id: RepeatId, row_count: usize) -> Result<Vec<&'a ListRule>, DeadEnd> {
        let repeat = &self.schema.repeats[id];
        let mut unplanned = Vec::new();
        if row_count == 0 {
            return Ok(unplanned);
        }
        let mut planned_variables = self.plan_structure(id, row_count)?;
        for list_rule in rules_to_plan(repeat) {
            if list_rule.variables.iter().all(|id| planned_variables.contains(id)) {
                continue;
            }
            let can_plan = !list_rule.is_distinct() || self.are_independent(repeat, list_rule);
            match (&list_rule.property, &list_rule.variables[..]) {
                (Property::Parents(vertices), &[parent]) => {
                    self.plan_parents(id, parent, vertices.numbers(&self.intervals), row_count);
                }
                (_, [_]) if can_plan => self.plan_distinct_values(list_rule, row_count)?,
                (_, &[from, to]) if can_plan => self.plan_edges(repeat, [from, to], row_count)?,
                _ => {
                    unplanned.push(list_rule);
                    continue;
                }
            }
            planned_variables.extend_from_slice(&list_rule.variables);
        }
        Ok(unplanned)
    }

    /// Whether the rule's variables are plain numbers that depend on nothing else in their row.
    fn are_independent(&self, repeat: &Repeat, list_rule: &ListRule) -> bool {
        for &id in &list_rule.variables {
            let variable = &self.schema.variables[id];
            if variable.is_word() || variable.is_size || self.states[id].has_gaps {
                return false;
            }
            for dependency in &variable.lookahead.dependencies {
                let is_in_row = *dependency >= repeat.first_variable;
                if is_in_row && !list_rule.variables.contains(dependency) {
                    return false;
                }
            }
        }
        true
    }

    fn plan_distinct_values(&mut self, list_rule: &ListRule, count: usize) -> Result<(), DeadEnd> {
        let id = list_rule.variables[0];
        let interval = self.feasible(id)?;
        let distribution = self.states[id].sampler.distribution;
        // Each rule such as `x != K` may take one of the values away.
        let excludes =
            |&&index: &&usize| self.schema.comparisons[index].relation == Relation::Unequal;
        let spares = self.schema.variables[id].comparisons.iter().filter(excludes).count();
        let drawn_count = interval.width().min((count + spares) as i128) as usize;
        let drawn = distinct_values(self.random, interval, drawn_count, distribution);
        let mut values = drawn.unwrap_or_default();
        if spares > 0 {
            values.retain(|&value| {
                self.intervals[id] = Interval::single(value);
                self.schema.broken_comparison(id, &self.intervals).is_none()
            });
        }
        if values.len() < count {
            return Err(self.no_value(id, list_rule.rule));
        }
        values.truncate(count);
        self.states[id].planned = values;
        self.states[id].is_plan_unordered = true;
        Ok(())
    }
}

/// The list rules that call for a plan. `distinct` comes last, because it asks the least: a plan
/// for another rule on the same variables meets it too.
fn rules_to_plan(repeat: &Repeat) -> Vec<&ListRule> {
    let mut list_rules = Vec::new();
    let mut distinct_rules = Vec::new();
    for list_rule in &repeat.list_rules {
        match list_rule.property {
            Property::Distinct => distinct_rules.push(list_rule),
            // `arrange` meets these once the rows are there.
            Property::Sorted | Property::Descending => {}
            _ => list_rules.push(list_rule),
        }
    }
    list_rules.append(&mut distinct_rules);
    list_rules
}
