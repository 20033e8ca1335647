//! Parses the bounds on a sum or on a count.
//!
//! ```text
//! rule  = [formula ("<=" | "<")] total [("<=" | "<" | "==" | ">=" | ">") formula] ["per test"]
//! total = "sum" formula | "count(" (cell "in" | "distinct") name ["[i]"] ")"
//! ```

use super::tree::{Bound, CellsProperty, Extent, Range, Statement};
use super::{cells, formula};
use crate::tokens::Cursor;
use judge_schema::errors::{Error, ExpectedSyntax};

/// Returns no statement if the rule has another form.
pub fn parse(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let min = lower_bound(cursor);
    if cursor.eat("count (") {
        let mut cell = None;
        if !cursor.eat("distinct") {
            cell = Some(cells::cell(cursor)?);
            cursor.expect("in")?;
        }
        let name = cursor.expect_name()?;
        let extent = if cursor.eat("[ i ]") { Extent::EachRow } else { Extent::Whole };
        cursor.expect(")")?;
        let property = CellsProperty::Count { cell, range: range(cursor, min)?, extent };
        return Ok(vec![Statement::Cells { property, name }]);
    }
    if cursor.eat("sum") && cursor.may_follow_keyword() {
        let term = formula::parse(cursor)?;
        let range = range(cursor, min)?;
        return Ok(vec![Statement::Sum { term, range, is_per_test: cursor.eat("per test") }]);
    }
    Ok(Vec::new())
}

/// Takes a formula and the `<=` or `<` after it, if those come next.
fn lower_bound(cursor: &mut Cursor) -> Option<Bound> {
    let mut ahead = *cursor;
    let formula = formula::parse(&mut ahead).ok()?;
    let is_strict = !ahead.eat("<=");
    if is_strict && !ahead.eat("<") {
        return None;
    }
    *cursor = ahead;
    Some(Bound { formula, is_strict })
}

/// Parses what follows the total. `min` is what came before it.
fn range(cursor: &mut Cursor, min: Option<Bound>) -> Result<Range, Error> {
    let symbols: &[&str] =
        if min.is_some() { &["<=", "<"] } else { &["<=", "<", "==", "=", ">=", ">"] };
    let Some(&symbol) = symbols.iter().find(|symbol| cursor.eat(symbol)) else {
        if min.is_none() {
            return Err(cursor.error(ExpectedSyntax::Phrase("<=")));
        }
        return Ok(Range { min, max: None });
    };
    let bound = Bound { formula: formula::parse(cursor)?, is_strict: !symbol.ends_with('=') };
    Ok(match symbol {
        "<=" | "<" => Range { min, max: Some(bound) },
        ">=" | ">" => Range { min: Some(bound), max: None },
        _ => Range { min: Some(bound.clone()), max: Some(bound) },
    })
}
