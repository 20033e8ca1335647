//! Writes an input as a function's arguments: one JSON value a line.
//!
//! `syntax/signature.rs` shows what the layout of a function looks like.

use crate::input::{spell_number, Table, Value};
use judge_schema::{Part, Role, Schema, Variable};
use judge_signature::{BinaryTree, PlacedNode};
use judge_support::json::Json;

pub fn write_arguments(schema: &Schema, mut values: &[Value]) -> Vec<u8> {
    let mut lines = vec![String::new(); schema.argument_order.len()];
    for (parts, &position) in schema.parameters().iter().zip(&schema.argument_order) {
        let (argument, later) = values.split_at(parts.len());
        lines[position] = format!("{}\n", block_to_json(schema, parts, argument));
        values = later;
    }
    lines.concat().into_bytes()
}

/// A block is a row of fields, or else it has one part that the JSON shows.
fn block_to_json(schema: &Schema, parts: &[Part], values: &[Value]) -> Json {
    let is_row_of_fields = matches!(parts[0], Part::Literal(_));
    let mut fields = Vec::new();
    for (position, part) in parts.iter().enumerate() {
        let Some(json) = part_to_json(schema, part, &values[position]) else { continue };
        if !is_row_of_fields {
            return if schema.is_tree(parts) { tree_of_rows(&json) } else { json };
        }
        fields.push(json);
    }
    Json::List(fields)
}

fn tree_of_rows(rows: &Json) -> Json {
    let mut nodes = Vec::new();
    for row in rows.items() {
        if let [value, depth] = row.items() {
            nodes.push(PlacedNode { value: value.clone(), depth: depth.number().unwrap_or(0) });
        }
    }
    BinaryTree::from_left_to_right(nodes).levels()
}

/// Returns `None` for a part that the JSON does not show.
fn part_to_json(schema: &Schema, part: &Part, value: &Value) -> Option<Json> {
    match (part, value) {
        (Part::Variable(id), _) => variable_to_json(&schema.variables[*id], value),
        (Part::Repeat { body, .. }, Value::Rows(rows)) => {
            let table = Table::new(rows, body.len());
            let mut items = Vec::with_capacity(table.row_count());
            for row in 0..table.row_count() {
                items.push(block_to_json(schema, body, table.row(row)));
            }
            Some(Json::List(items))
        }
        _ => None,
    }
}

fn variable_to_json(variable: &Variable, value: &Value) -> Option<Json> {
    let text_of = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
    match (variable.role, value) {
        (Role::Length { .. }, _) => None,
        (Role::Bool, _) => Some(Json::Bool(value.measure() == 1)),
        // A number with an `is` rule is held as the word of its digits.
        (Role::Plain, Value::Word(digits)) => Some(Json::Number(text_of(digits))),
        (_, Value::Word(word)) => Some(Json::Text(text_of(word))),
        _ => Some(Json::Number(spell_number(value.measure(), variable.decimals.count))),
    }
}
