//! Parses one line after `where`.
//!
//! A rule bounds a total, as `sum A <= 9` does; or it starts with a keyword, as `distinct A` does;
//! or it describes some names, as `S is [a-z]` does; or it is made of comparisons.

use super::formula_tree::Formula;
use super::tree::{CellsProperty, ListProperty, RuleLine, Statement};
use super::{cells, chain, graph, pattern, total};
use crate::tokens::Cursor;
use judge_schema::errors::{Error, ExpectedSyntax};
use judge_schema::{limits, Decimals};

/// How many names `distinct`, `sorted`, `descending` and `prime` may take.
const MAX_KEY_NAMES: usize = 8;
/// How many names may follow `holds`.
const MAX_FIELDS: usize = 16;

/// Parses one form of rule, and returns its statements. A rule of another form has none.
type Form = fn(&mut Cursor) -> Result<Vec<Statement>, Error>;

/// One line may say several things, as `x, y in {0, 1}` does.
pub fn parse(start: Cursor) -> Result<Vec<RuleLine>, Error> {
    let forms: [Form; 5] = [total::parse, keyword_rule, description, cells::letter, comparisons];
    let mut lines = Vec::new();
    for form in forms {
        let mut cursor = start;
        for statement in form(&mut cursor)? {
            cursor.expect_end()?;
            lines.push(RuleLine { statement, place: start.place(), text: cursor.taken().into() });
        }
        if !lines.is_empty() {
            break;
        }
    }
    Ok(lines)
}

fn keyword_rule(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let keyword = cursor.eat_name().filter(|_| cursor.may_follow_keyword());
    let statement = match keyword.unwrap_or_default() {
        "distinct" => distinct_rule(cursor)?,
        "sorted" => list_rule(cursor, ListProperty::Sorted, 1, MAX_KEY_NAMES)?,
        "descending" => list_rule(cursor, ListProperty::Descending, 1, MAX_KEY_NAMES)?,
        "permutation" => list_rule(cursor, ListProperty::Permutation, 1, 1)?,
        "simple" => list_rule(cursor, ListProperty::Simple, 2, 2)?,
        "forest" => list_rule(cursor, ListProperty::Forest, 2, 2)?,
        "acyclic" => list_rule(cursor, ListProperty::Acyclic, 2, 2)?,
        "tree" => graph::on_vertices(cursor, 2, ListProperty::Tree)?,
        "connected" => graph::on_vertices(cursor, 2, ListProperty::Connected)?,
        "parents" => graph::on_vertices(cursor, 1, ListProperty::Parents)?,
        "route" => graph::route(cursor)?,
        "once" => return cells::once(cursor),
        "symmetric" => {
            Statement::Cells { property: CellsProperty::Symmetric, name: cursor.expect_name()? }
        }
        "prime" => Statement::Prime { names: cursor.expect_names(1, MAX_KEY_NAMES)? },
        "ragged" => Statement::Ragged { list: cursor.expect_name()? },
        _ => return Ok(Vec::new()),
    };
    Ok(vec![statement])
}

fn list_rule(
    cursor: &mut Cursor,
    property: ListProperty,
    min_names: usize,
    max_names: usize,
) -> Result<Statement, Error> {
    Ok(Statement::List { property, names: cursor.expect_names(min_names, max_names)? })
}

/// Parses `x y`, or `A[][]`.
fn distinct_rule(cursor: &mut Cursor) -> Result<Statement, Error> {
    let mut ahead = *cursor;
    let name = ahead.expect_name()?;
    let mut dimensions = 0;
    while ahead.eat("[ ]") {
        dimensions += 1;
    }
    if dimensions == 0 {
        return list_rule(cursor, ListProperty::Distinct, 1, MAX_KEY_NAMES);
    }
    *cursor = ahead;
    Ok(Statement::Cells { property: CellsProperty::Distinct { dimensions }, name })
}

/// Parses a rule that has `is`, `has`, `holds` or a set after its names.
fn description(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let place = cursor.place();
    let mut names = Vec::new();
    while names.is_empty() || cursor.eat(",") {
        let Some(name) = cursor.eat_name() else { return Ok(Vec::new()) };
        names.push(name.to_string());
    }
    let is_in_set = cursor.eat("in {");
    let statement = if is_in_set && cursor.next_is(|c| c == '"') {
        Statement::Pattern { names, alternatives: pattern::set(cursor)? }
    } else if is_in_set && names.len() > 1 {
        let values = chain::set(cursor)?;
        let is_one_of = |name: String| chain::one_of_set(&Formula::Name { name, place }, &values);
        return Ok(names.into_iter().map(is_one_of).map(Statement::Either).collect());
    } else if cursor.eat("is") {
        Statement::Pattern { names, alternatives: pattern::parse(cursor)? }
    } else if cursor.eat("has") {
        Statement::Decimals { names, decimals: decimals(cursor)? }
    } else if names.len() == 1 && cursor.eat("holds") {
        Statement::Holds { list: names.remove(0), fields: cursor.expect_names(1, MAX_FIELDS)? }
    } else {
        return Ok(Vec::new());
    };
    Ok(vec![statement])
}

fn comparisons(cursor: &mut Cursor) -> Result<Vec<Statement>, Error> {
    let mut branches = chain::branches(cursor)?;
    if branches.len() > 1 {
        return Ok(vec![Statement::Either(branches)]);
    }
    Ok(branches.remove(0).into_iter().map(Statement::Chain).collect())
}

/// Parses `3 decimals` or `up to 3 decimals`.
fn decimals(cursor: &mut Cursor) -> Result<Decimals, Error> {
    let is_exact = !cursor.eat("up to");
    let before_count = *cursor;
    let Ok(count @ 1..=limits::DECIMALS) = cursor.eat_while(|c| c.is_ascii_digit()).parse() else {
        return Err(before_count.error(ExpectedSyntax::DecimalsWithinLimit));
    };
    if !cursor.eat("decimal") {
        cursor.expect("decimals")?;
    }
    Ok(Decimals { count, is_exact })
}
