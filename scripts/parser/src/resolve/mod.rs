//! Stage 3: turns the syntax tree into a schema.
//!
//! `resolve` lists the steps. They share `formula`, which looks up the names in a formula.

mod bounds;
mod capacity;
mod cells;
mod chain;
mod elements;
mod formula;
mod implied;
mod layout;
mod lists;
mod rules;
mod sizes;
mod sums;

use crate::syntax::{Node, RuleLine};
use judge_schema::errors::Error;
use judge_schema::Schema;

pub fn resolve(layout: &[Node], lines: &[RuleLine]) -> Result<Schema, Error> {
    // Rules on elements need variables of their own, so the layout is walked a second time.
    let mut hidden = elements::Hidden::default();
    let declared = layout::declare_variables(layout, lines, &hidden)?;
    let lines = elements::rewrite(&declared, lines, &mut hidden)?;
    let mut schema = layout::declare_variables(layout, &lines, &hidden)?;

    rules::add_written_rules(&mut schema, &lines)?;
    implied::add_comparisons(&mut schema)?;
    bounds::narrow_bounds(&mut schema)?;
    sizes::mark_sizes(&mut schema);

    // What a sum implies depends on the bounds, and it may narrow them in turn.
    sums::add_implied_comparisons(&mut schema)?;
    bounds::narrow_bounds(&mut schema)?;
    bounds::require_both_bounds(&schema)?;
    sizes::mark_sizes(&mut schema);
    Ok(schema)
}
