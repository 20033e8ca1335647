//! Parses the rules that speak of single letters or values.

use super::formula;
use super::formula_tree::Formula;
use super::tree::{Bound, Cell, CellsProperty, Extent, Range, Statement};
use crate::tokens::Cursor;
use judge_schema::errors::{Error, ExpectedSyntax};

/// Parses one quoted letter, or a whole number.
pub fn cell(cursor: &mut Cursor) -> Result<Cell, Error> {
    let start = *cursor;
    let is_quoted = cursor.next_is(|c| c == '"');
    let text = cursor.eat_literal()?.unwrap_or_default();
    match (text.as_bytes(), text.parse()) {
        ([letter], _) if is_quoted => Ok(Cell::Letter(*letter)),
        (_, Ok(number)) if !is_quoted => Ok(Cell::Number(number)),
        _ => Err(start.error(ExpectedSyntax::Cell)),
    }
}

/// Parses `"SE" in row`, which gives the count of each of its letters.
pub fn once(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let Some(letters) = cursor.eat_literal()? else {
        return Err(cursor.error(ExpectedSyntax::QuotedLetters));
    };
    cursor.expect("in")?;
    let name = cursor.expect_name()?;
    cursor.eat(",");

    let mut statements = Vec::new();
    for letter in letters.bytes() {
        let times = letters.bytes().filter(|&other| other == letter).count();
        let bound = Bound { formula: Formula::integer(times as i128), is_strict: false };
        let range = Range { min: Some(bound.clone()), max: Some(bound) };
        let extent = Extent::InnermostList;
        let property = CellsProperty::Count { cell: Some(Cell::Letter(letter)), range, extent };
        statements.push(Statement::Cells { property, name: name.clone() });
    }
    Ok(statements)
}

/// Parses `S[1] != "0"` or `row[1][1] == "."`, if the rule has that form.
pub fn letter(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let Some(name) = cursor.eat_name() else { return Ok(Vec::new()) };
    let indices = formula::indices(cursor)?;
    let is_there = cursor.eat("==") || cursor.eat("=");
    let is_compared = is_there || cursor.eat("!=");
    if indices.is_empty() || !is_compared || !cursor.next_is(|c| c == '"') {
        return Ok(Vec::new());
    }
    let Cell::Letter(letter) = cell(cursor)? else { return Ok(Vec::new()) };
    let property = CellsProperty::Letter { indices, letter, is_there };
    Ok(vec![Statement::Cells { property, name: name.to_string() }])
}
