//! Adds the comparisons that follow from the other rules.
//!
//! For example, a simple graph on N vertices has at most N(N-1)/2 edges. With such comparisons, the
//! generator chooses each count so that what it counts can be built.

use super::capacity::{capacity, Extremes};
use judge_schema::arithmetic::Relation::{AtMost, Equal};
use judge_schema::arithmetic::{Comparison, Expr, RuleId, VariableId};
use judge_schema::errors::{Error, Rule};
use judge_schema::{CellProperty, CellRule, Part, Property, RepeatId, Role, Schema, Scope};

/// No tree that fits in a case is deeper than this.
const DEEPEST_NODE: i128 = 1_000_000_000;

/// The ids of the rules that hold in every format.
struct BuiltInRules {
    only_last_word_may_be_empty: RuleId,
    no_count_is_negative: RuleId,
    true_or_false: RuleId,
}

pub fn add_comparisons(schema: &mut Schema) -> Result<(), Error> {
    let built_in = BuiltInRules {
        only_last_word_may_be_empty: add_rule(schema, Rule::OnlyLastWordMayBeEmpty),
        no_count_is_negative: add_rule(schema, Rule::NoCountIsNegative),
        true_or_false: add_rule(schema, Rule::TrueOrFalse),
    };
    for id in 0..schema.variables.len() {
        bound_by_type(schema, id, &built_in)?;
    }
    for repeat in 0..schema.repeats.len() {
        bound_count_and_counter(schema, repeat, built_in.no_count_is_negative)?;
        // The values get their bounds first, because those say how many rows there can be.
        let list_rule_count = schema.repeats[repeat].list_rules.len();
        for index in 0..list_rule_count {
            bound_values_by_list_rule(schema, repeat, index)?;
        }
        if schema.repeats[repeat].is_counted() {
            for index in 0..list_rule_count {
                bound_count_by_list_rule(schema, repeat, index)?;
            }
        }
    }
    for id in 0..schema.variables.len() {
        make_room_for_counts(schema, id, None)?;
        for repeat in schema.variables[id].repeats() {
            make_room_for_counts(schema, id, Some(repeat))?;
        }
    }
    Ok(())
}

fn add_rule(schema: &mut Schema, rule: Rule) -> RuleId {
    schema.rules.push(rule);
    schema.rules.len() - 1
}

fn add_range(
    schema: &mut Schema,
    id: VariableId,
    low: Expr,
    high: Expr,
    rule: RuleId,
) -> Result<(), Error> {
    schema.add_comparison(low, AtMost, Expr::Variable(id), rule)?;
    schema.add_comparison(Expr::Variable(id), AtMost, high, rule)
}

/// A word's pattern bounds its length, a `bool` is 0 or 1, and a node's depth is not negative.
fn bound_by_type(
    schema: &mut Schema,
    id: VariableId,
    built_in: &BuiltInRules,
) -> Result<(), Error> {
    let variable = &schema.variables[id];
    let Some(pattern) = &variable.pattern else {
        if variable.role == Role::Bool {
            add_range(schema, id, Expr::ZERO, Expr::ONE, built_in.true_or_false)?;
        } else if variable.role == Role::NodeDepth {
            let deepest = Expr::Number(DEEPEST_NODE);
            add_range(schema, id, Expr::ZERO, deepest, built_in.no_count_is_negative)?;
        }
        return Ok(());
    };
    let allows_spaces = pattern.allows_spaces();
    add_range(schema, id, pattern.min_length(), pattern.max_length(), pattern.rule)?;
    schema.add_comparison(Expr::ZERO, AtMost, Expr::Variable(id), built_in.no_count_is_negative)?;

    // Quotes or the end of the line show where a word ends. Anywhere else only a blank can.
    if schema.is_function || ends_its_line(&schema.layout, id) {
        return Ok(());
    }
    if allows_spaces {
        let variable = &schema.variables[id];
        let name = variable.name.clone();
        return Err(Error::SpacesBeforeLineEnd { place: variable.place, name });
    }
    let rule = built_in.only_last_word_may_be_empty;
    schema.add_comparison(Expr::ONE, AtMost, Expr::Variable(id), rule)
}

fn ends_its_line(parts: &[Part], id: VariableId) -> bool {
    for (position, part) in parts.iter().enumerate() {
        let is_found = match part {
            Part::Variable(found) => {
                *found == id && matches!(parts.get(position + 1), Some(Part::LineEnd))
            }
            Part::Repeat { body, .. } => ends_its_line(body, id),
            Part::OneOf(choices) => choices.iter().any(|choice| ends_its_line(choice, id)),
            Part::Literal(_) | Part::LineEnd => false,
        };
        if is_found {
            return true;
        }
    }
    false
}

fn bound_count_and_counter(schema: &mut Schema, id: RepeatId, rule: RuleId) -> Result<(), Error> {
    let repeat = &schema.repeats[id];
    let count = repeat.count.clone();
    let counter = repeat.counter;
    let min_rows = if repeat.is_counted() { Expr::ZERO } else { Expr::ONE };
    schema.add_comparison(min_rows, AtMost, count.clone(), rule)?;
    if let Some(counter) = counter {
        add_range(schema, counter, Expr::ONE, count, rule)?;
    }
    Ok(())
}

/// An edge's ends are vertices. A permutation starts at its lower bound, or else at 1.
fn bound_values_by_list_rule(schema: &mut Schema, id: RepeatId, index: usize) -> Result<(), Error> {
    let repeat = &schema.repeats[id];
    let list_rule = &repeat.list_rules[index];
    let rule = list_rule.rule;
    let variables = list_rule.variables.clone();
    if let Some(vertices) = list_rule.vertices() {
        let last = vertices.last();
        let mut lowest = Expr::Number(vertices.first);
        if matches!(list_rule.property, Property::Parents(_)) {
            // The root's parent is -1 if a rule speaks of that, and otherwise just below the first.
            let names_minus_one =
                |it: &&Comparison| [&it.left, &it.right].contains(&&Expr::Number(-1));
            let is_minus_one = schema.plain_comparisons(variables[0]).iter().any(names_minus_one);
            lowest = Expr::Number(if is_minus_one { -1 } else { vertices.first - 1 });
        }
        for &end in &variables {
            add_range(schema, end, lowest.clone(), last.clone(), rule)?;
        }
    } else if matches!(list_rule.property, Property::Permutation) {
        let first = Extremes::of(schema, repeat, variables[0]).low.unwrap_or(Expr::ONE);
        let last = first.clone().plus(repeat.count.clone()).minus(Expr::ONE);
        add_range(schema, variables[0], first, last, rule)?;
    }
    Ok(())
}

fn bound_count_by_list_rule(schema: &mut Schema, id: RepeatId, index: usize) -> Result<(), Error> {
    let repeat = &schema.repeats[id];
    let list_rule = &repeat.list_rules[index];
    let rule = list_rule.rule;
    let rows = repeat.count.clone();
    match &list_rule.property {
        Property::Tree(vertices) => {
            let edges = vertices.count.clone().minus(Expr::ONE);
            schema.add_comparison(rows, Equal, edges, rule)
        }
        Property::Connected(vertices) => {
            let min_edges = vertices.count.clone().minus(Expr::ONE);
            schema.add_comparison(min_edges, AtMost, rows, rule)
        }
        Property::Parents(vertices) => {
            let count = vertices.count.clone();
            schema.add_comparison(count.clone().minus(Expr::ONE), AtMost, rows.clone(), rule)?;
            schema.add_comparison(rows, AtMost, count, rule)
        }
        Property::Distinct | Property::Simple | Property::Forest | Property::Acyclic => {
            match capacity(schema, repeat, list_rule) {
                Some(max_rows) => schema.add_comparison(rows, AtMost, max_rows, rule),
                None => Ok(()),
            }
        }
        Property::Sorted
        | Property::Descending
        | Property::Permutation
        | Property::Route { .. } => Ok(()),
    }
}

/// The cells that the variable has in one pass through the repeat, or in one word, must be enough
/// for the counts on them.
fn make_room_for_counts(
    schema: &mut Schema,
    id: VariableId,
    repeat: Option<RepeatId>,
) -> Result<(), Error> {
    let rules =
        repeat.map_or(&schema.variables[id].cell_rules, |it| &schema.repeats[it].cell_rules);
    let Some((needed, rule)) = cells_needed(rules, id) else { return Ok(()) };
    let Some(repeat) = repeat else {
        return schema.add_comparison(needed, AtMost, Expr::Variable(id), rule);
    };
    let Some(available) = most_cells(schema, id, repeat) else { return Ok(()) };
    let last_used = available.last_variable().max(needed.last_variable());
    if last_used.is_some_and(|last| last >= schema.repeats[repeat].first_variable) {
        return Ok(());
    }
    schema.add_comparison(needed, AtMost, available, rule)
}

/// The fewest cells that can meet the variable's counts, and the last rule that gives one.
fn cells_needed(rules: &[CellRule], id: VariableId) -> Option<(Expr, RuleId)> {
    let mut counted = Vec::new();
    let mut for_values = Expr::ZERO;
    let mut for_variety = Expr::ZERO;
    let mut last_rule = None;
    for cell_rule in rules.iter().filter(|cell_rule| cell_rule.variable == id) {
        match &cell_rule.property {
            CellProperty::Count { value, min, .. } if !counted.contains(value) => {
                counted.push(*value);
                for_values = for_values.plus(min.clone());
            }
            CellProperty::Variety { min, .. } => for_variety = min.clone(),
            _ => continue,
        }
        last_rule = Some(cell_rule.rule);
    }
    Some((for_values.max(for_variety), last_rule?))
}

/// How many cells the variable can have in one pass through the repeat, if counts alone say that.
fn most_cells(schema: &Schema, id: VariableId, repeat: RepeatId) -> Option<Expr> {
    let variable = &schema.variables[id];
    let mut cells = Expr::ONE;
    if variable.is_word() {
        cells = Extremes::of(schema, &schema.repeats[repeat], id).high?;
    }
    for scope in variable.scopes.iter().skip_while(|&&scope| scope != Scope::Repeat(repeat)) {
        let Scope::Repeat(inner) = *scope else { return None };
        cells = cells.times(schema.repeats[inner].count.clone());
    }
    Some(cells)
}
