//! Parses the rules on graphs that take more than names.

use super::formula_tree::Formula;
use super::tree::{CellsProperty, ListProperty, RouteEnd, Statement, VertexCount};
use super::{cells, formula};
use crate::tokens::Cursor;
use judge_schema::errors::Error;

/// Parses `u v on N`, which `from 0` or `from 1` may follow.
pub fn on_vertices(
    cursor: &mut Cursor,
    name_count: usize,
    property_on: fn(VertexCount) -> ListProperty,
) -> Result<Statement, Error> {
    let names = cursor.expect_names(name_count, name_count)?;
    cursor.expect("on")?;
    let count = formula::parse(cursor)?;
    let first = if cursor.eat("from 0") { Some(0) } else { cursor.eat("from 1").then_some(1) };
    Ok(Statement::List { property: property_on(VertexCount { count, first }), names })
}

/// Parses `from s to t along u v`, or `from "S" to (H, W) in row avoiding "#"`.
pub fn route(cursor: &mut Cursor) -> Result<Statement, Error> {
    cursor.expect("from")?;
    let mut ahead = *cursor;
    if let Some((from, to)) = vertices_of_route(&mut ahead) {
        *cursor = ahead;
        let first_end = cursor.expect_name()?;
        let is_directed = cursor.eat("->");
        let names = vec![first_end, cursor.expect_name()?];
        return Ok(Statement::List {
            property: ListProperty::Route { from, to, is_directed },
            names,
        });
    }

    let from = end_in_grid(cursor)?;
    cursor.expect("to")?;
    let to = end_in_grid(cursor)?;
    cursor.expect("in")?;
    let name = cursor.expect_name()?;
    cursor.expect("avoiding")?;
    let mut walls = Vec::new();
    while walls.is_empty() || cursor.eat(",") {
        walls.push(cells::cell(cursor)?);
    }
    Ok(Statement::Cells { property: CellsProperty::Route { from, to, walls }, name })
}

/// Parses `s to t along`, if that comes next.
fn vertices_of_route(cursor: &mut Cursor) -> Option<(Formula, Formula)> {
    let from = formula::parse(cursor).ok()?;
    cursor.expect("to").ok()?;
    let to = formula::parse(cursor).ok()?;
    cursor.eat("along").then_some((from, to))
}

fn end_in_grid(cursor: &mut Cursor) -> Result<RouteEnd, Error> {
    if !cursor.eat("(") {
        return Ok(RouteEnd::Marked(cells::cell(cursor)?));
    }
    let row = formula::parse_argument(cursor)?;
    cursor.expect(",")?;
    let column = formula::parse_argument(cursor)?;
    cursor.expect(")")?;
    Ok(RouteEnd::At(vec![row, column]))
}
