//! Checks one value against its pattern and its comparisons.

use crate::input::{spell_number, Value};
use crate::prime::is_prime;
use judge_schema::arithmetic::{Interval, RuleId, VariableId};
use judge_schema::errors::{NamedValue, Violation};
use judge_schema::{Part, Schema};

/// The first rule that a value breaks. `intervals` holds the value already, and the earlier ones.
pub fn broken_rule(
    schema: &Schema,
    id: VariableId,
    value: &Value,
    intervals: &[Interval],
) -> Option<RuleId> {
    if let (Some(pattern), Value::Word(word)) = (&schema.variables[id].pattern, value) {
        // In lines of text, a blank at either end of a word would be lost when it is read back.
        let would_lose_blanks = !schema.is_function && word.trim_ascii().len() < word.len();
        if would_lose_blanks || !pattern.matches(word, intervals) {
            return Some(pattern.rule);
        }
    }
    let is_composite = |_: &RuleId| !is_prime(value.measure() as u128);
    schema.broken_comparison(id, intervals).or(schema.variables[id].prime.filter(is_composite))
}

/// This is [`broken_rule`], with the facts that a message needs.
pub fn validate_value(
    schema: &Schema,
    id: VariableId,
    value: &Value,
    intervals: &[Interval],
    line: usize,
) -> Result<(), Violation> {
    match broken_rule(schema, id, value, intervals) {
        Some(rule) => Err(broken_by_value(schema, id, value, rule, line)),
        None => Ok(()),
    }
}

pub fn broken_by_value(
    schema: &Schema,
    id: VariableId,
    value: &Value,
    rule: RuleId,
    line: usize,
) -> Violation {
    let values = vec![named(schema, id, value)];
    Violation::BrokenRule { line, values, rule: schema.rules[rule].clone() }
}

pub fn named(schema: &Schema, id: VariableId, value: &Value) -> NamedValue {
    let variable = &schema.variables[id];
    let name = variable.name.clone();
    if let Value::Word(word) = value {
        return NamedValue::Word { name, word: word.clone() };
    }
    NamedValue::Number { name, number: spell_number(value.measure(), variable.decimals.count) }
}

/// Adds each value of a block to `all`. `values` may hold several rows of the block.
pub fn add_named(schema: &Schema, parts: &[Part], values: &[Value], all: &mut Vec<NamedValue>) {
    for (position, value) in values.iter().enumerate() {
        match (&parts[position % parts.len()], value) {
            (Part::Variable(id), _) => all.push(named(schema, *id, value)),
            (Part::Repeat { body, .. }, Value::Rows(rows)) => add_named(schema, body, rows, all),
            (Part::OneOf(choices), Value::Choice { index, values }) => {
                add_named(schema, &choices[*index], values, all);
            }
            _ => {}
        }
    }
}
