//! Ties each rule of the file to the variables that it names.

use super::cells::add_cell_rules;
use super::chain::{add_chain, add_either, refuse_points_between_groups};
use super::lists::add_list_rules;
use super::sums::add_sums;
use crate::syntax::{RuleLine, Statement};
use judge_schema::arithmetic::{Expr, Relation, RuleId};
use judge_schema::errors::{Error, Place, Rule};
use judge_schema::{length_name, Schema};

/// A rule's id is the index of its line.
pub fn add_written_rules(schema: &mut Schema, lines: &[RuleLine]) -> Result<(), Error> {
    for (rule, line) in lines.iter().enumerate() {
        schema.rules.push(Rule::Written(line.text.clone()));
        add_rule(schema, line, rule)?;
    }
    // The comparisons tell whether a graph's vertices count from 0, so they have come first.
    for (rule, line) in lines.iter().enumerate() {
        if let Statement::List { property, names } = &line.statement {
            add_list_rules(schema, property, names, rule, line.place)?;
        }
    }
    Ok(())
}

fn add_rule(schema: &mut Schema, line: &RuleLine, rule: RuleId) -> Result<(), Error> {
    let place = line.place;
    match &line.statement {
        Statement::Chain(chain) => {
            refuse_points_between_groups(schema, chain, place)?;
            add_chain(schema, chain, rule)
        }
        Statement::Either(branches) => {
            for chain in branches.iter().flatten() {
                refuse_points_between_groups(schema, chain, place)?;
            }
            add_either(schema, branches, rule)
        }
        Statement::Sum { term, range, is_per_test } => {
            add_sums(schema, term, range, *is_per_test, rule, place)
        }
        Statement::Cells { property, name } => add_cell_rules(schema, property, name, rule, place),
        Statement::Prime { names } => {
            require_names(schema, names, place)?;
            mark_primes(schema, names, rule, place)
        }
        Statement::List { .. } => Ok(()),
        // The other rules have already shaped the layout. Only their names are checked here.
        Statement::Pattern { names, .. } | Statement::Decimals { names, .. } => {
            require_names(schema, names, place)
        }
        Statement::Ragged { list } | Statement::Holds { list, .. } => {
            if has_variable(schema, &length_name(list, 0)) {
                Ok(())
            } else {
                Err(Error::NotAListParameter { place, name: list.clone() })
            }
        }
    }
}

fn has_variable(schema: &Schema, name: &str) -> bool {
    schema.variables.iter().any(|variable| variable.name == name)
}

fn require_names(schema: &Schema, names: &[String], place: Place) -> Result<(), Error> {
    match names.iter().find(|name| !has_variable(schema, name)) {
        Some(name) => Err(Error::UnknownName { place, name: name.clone() }),
        None => Ok(()),
    }
}

fn mark_primes(
    schema: &mut Schema,
    names: &[String],
    rule: RuleId,
    place: Place,
) -> Result<(), Error> {
    for id in 0..schema.variables.len() {
        let variable = &mut schema.variables[id];
        if !names.contains(&variable.name) {
            continue;
        }
        if variable.is_word() || variable.decimals.count > 0 {
            return Err(Error::UnsuitableNames { place, rule: schema.rules[rule].clone() });
        }
        variable.prime = Some(rule);
        schema.add_comparison(Expr::Number(2), Relation::AtMost, Expr::Variable(id), rule)?;
    }
    Ok(())
}
