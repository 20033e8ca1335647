//! Reads an input that is a function's arguments: one JSON value for each parameter.
//!
//! `syntax/signature.rs` shows what the layout of a function looks like.

use crate::input::{parse_number, Value};
use judge_schema::arithmetic::VariableId;
use judge_schema::errors::Violation;
use judge_schema::{Part, Role, Schema};
use judge_signature::BinaryTree;
use judge_support::json::{self, Json};

pub fn read_arguments(schema: &Schema, input: &[u8]) -> Result<Vec<Value>, Violation> {
    let arguments = json::parse_all(input).map_err(Violation::NotJson)?;
    let parameters = schema.parameters();
    if arguments.len() != parameters.len() {
        let expected = parameters.len();
        return Err(Violation::WrongArgumentCount { expected, found: arguments.len() });
    }
    let mut values = Vec::new();
    for (parts, &position) in parameters.iter().zip(&schema.argument_order) {
        let reader = Reader { schema, line: position + 1 };
        reader.block(parts, &arguments[position], &mut values)?;
    }
    Ok(values)
}

/// Reads one argument.
struct Reader<'a> {
    schema: &'a Schema,
    line: usize,
}

impl Reader<'_> {
    /// Outside a row of fields, all the parts of a block read the same JSON value: a list gives
    /// first its length, and then its rows.
    fn block(&self, parts: &[Part], json: &Json, values: &mut Vec<Value>) -> Result<(), Violation> {
        if let [Part::Literal(_), fields @ ..] = parts {
            return self.row_of_fields(fields, json, values);
        }
        let rows_of_tree = if self.schema.is_tree(parts) { tree_as_rows(json) } else { None };
        let json = rows_of_tree.as_ref().unwrap_or(json);
        for part in parts {
            values.push(self.part(part, json)?);
        }
        Ok(())
    }

    fn row_of_fields(
        &self,
        fields: &[Part],
        json: &Json,
        values: &mut Vec<Value>,
    ) -> Result<(), Violation> {
        let items = json.items();
        if items.len() != fields.len() {
            let found = json.brief();
            return Err(Violation::WrongFieldCount {
                line: self.line,
                expected: fields.len(),
                found,
            });
        }
        // This value stands for the literal that starts the row.
        values.push(Value::Fixed);
        for (position, field) in fields.iter().enumerate() {
            values.push(self.part(field, &items[position])?);
        }
        Ok(())
    }

    fn part(&self, part: &Part, json: &Json) -> Result<Value, Violation> {
        match part {
            Part::Variable(id) => self.variable(*id, json).ok_or_else(|| {
                let name = self.schema.variables[*id].name.clone();
                Violation::WrongType { line: self.line, name, found: json.brief() }
            }),
            Part::Repeat { body, .. } => {
                let mut rows = Vec::new();
                for item in json.items() {
                    self.block(body, item, &mut rows)?;
                }
                Ok(Value::Rows(rows))
            }
            _ => Ok(Value::Fixed),
        }
    }

    /// Returns `None` if the JSON value does not suit the variable.
    fn variable(&self, id: VariableId, json: &Json) -> Option<Value> {
        let variable = &self.schema.variables[id];
        match (variable.role, json) {
            (Role::Length { depth }, Json::List(_)) => {
                // An empty list does not show how long its rows would be, so any length will do.
                let length = inner_length(json, depth).unwrap_or(self.schema.bounds[id].low);
                Some(Value::Number(length))
            }
            (Role::Bool, Json::Bool(is_true)) => Some(Value::Number(i128::from(*is_true))),
            (Role::Text { .. } | Role::Char, Json::Text(text)) => {
                Some(Value::Word(text.as_bytes().to_vec()))
            }
            // A number with an `is` rule is held as the word of its digits.
            (Role::Plain, Json::Number(digits)) if variable.is_word() => {
                Some(Value::Word(digits.as_bytes().to_vec()))
            }
            (Role::Plain | Role::NodeDepth, Json::Number(digits)) => {
                let number = parse_number(digits.as_bytes(), variable.decimals.count)?;
                Some(Value::Number(number.value))
            }
            _ => None,
        }
    }
}

/// The length of the first list that lies `depth` levels inside `list`, if there is one.
fn inner_length(mut list: &Json, depth: usize) -> Option<i128> {
    for _ in 0..depth {
        list = list.items().first()?;
    }
    Some(list.items().len() as i128)
}

/// The tree as its layout has it, or `None` if the value is no tree.
fn tree_as_rows(levels: &Json) -> Option<Json> {
    let mut rows = Vec::new();
    for node in BinaryTree::from_levels(levels)?.left_to_right() {
        rows.push(Json::List(vec![node.value, Json::Number(node.depth.to_string())]));
    }
    Some(Json::List(rows))
}
