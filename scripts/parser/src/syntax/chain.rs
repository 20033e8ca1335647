//! Parses comparisons in a row, such as `1 <= N, M <= 100,000`, and a choice among such chains.

use super::commas::Commas;
use super::formula;
use super::formula_tree::Formula;
use super::tree::Chain;
use crate::tokens::Cursor;
use judge_schema::arithmetic::Relation;
use judge_schema::errors::{Error, ExpectedSyntax};

/// A relation, and one way to write it. A symbol is listed before any that is its prefix.
struct Symbol(&'static str, Relation);

const RISING: [Symbol; 5] = [
    Symbol("<=", Relation::AtMost),
    Symbol("<", Relation::Less),
    Symbol("==", Relation::Equal),
    Symbol("=", Relation::Equal),
    Symbol("!=", Relation::Unequal),
];
/// Each of these has the relation that holds once the chain has been reversed.
const FALLING: [Symbol; 2] = [Symbol(">=", Relation::AtMost), Symbol(">", Relation::Less)];

/// Parses chains with `and` and `or` between them, of which `and` binds more tightly. Returns the
/// branches between the `or`s.
pub fn branches(cursor: &mut Cursor) -> Result<Vec<Vec<Chain>>, Error> {
    let mut branches = Vec::new();
    while branches.is_empty() || cursor.eat("or") {
        let mut ahead = *cursor;
        let subject = formula::parse(&mut ahead).ok().filter(|_| ahead.eat("in {"));
        if let Some(subject) = subject {
            *cursor = ahead;
            branches.append(&mut one_of_set(&subject, &set(cursor)?));
            continue;
        }
        let mut chains = Vec::new();
        while chains.is_empty() || cursor.eat("and") {
            chains.push(parse(cursor)?);
        }
        branches.push(chains);
    }
    Ok(branches)
}

/// Parses the values of a set, from after its `{`.
pub fn set(cursor: &mut Cursor) -> Result<Vec<Formula>, Error> {
    let values = list(cursor, Commas::Separate)?;
    cursor.expect("}")?;
    Ok(values)
}

/// `x in {1, 5}` has the branches of `x == 1 or x == 5`.
pub fn one_of_set(subject: &Formula, values: &[Formula]) -> Vec<Vec<Chain>> {
    let mut branches = Vec::new();
    for value in values {
        branches.push(vec![Chain::of_two(subject.clone(), Relation::Equal, value.clone())]);
    }
    branches
}

/// The comparisons all rise or all fall, and the first one says which.
fn parse(cursor: &mut Cursor) -> Result<Chain, Error> {
    let mut chain = Chain { sides: vec![side(cursor, None)?], relations: Vec::new() };
    let is_falling = next_relation(*cursor, &FALLING).is_some();
    let symbols: &[Symbol] = if is_falling { &FALLING } else { &RISING };
    while let Some(relation) = eat_relation(cursor, symbols) {
        chain.relations.push(relation);
        chain.sides.push(side(cursor, Some(relation))?);
    }
    if chain.relations.is_empty() {
        return Err(cursor.error(ExpectedSyntax::Comparison));
    }
    if is_falling {
        chain.sides.reverse();
        chain.relations.reverse();
    }
    Ok(chain)
}

/// Parses the side that follows the relation `before`, or else the first side.
fn side(cursor: &mut Cursor, before: Option<Relation>) -> Result<Vec<Formula>, Error> {
    // What a comma means depends on the whole side and on what follows it, so this looks ahead.
    let mut ahead = *cursor;
    let has_names = !list(&mut ahead, Commas::Separate)?.iter().all(Formula::is_constant);
    let after = next_relation(ahead, &RISING).or(next_relation(ahead, &FALLING));
    let is_at_an_end = before.is_none() || after.is_none();
    let is_equality = matches!(before.or(after), Some(Relation::Equal | Relation::Unequal));

    // Of two constant bounds on one side, one would say nothing. So `N <= 1,500` has only one.
    let is_constant_bound = is_at_an_end && !is_equality && !has_names;
    let start = *cursor;
    let commas = if is_constant_bound { Commas::GroupDigits } else { Commas::Either };
    let formulas = list(cursor, commas)?;

    // As one chain, `1 <= N <= 100, 1 <= M <= 5` would say that N is at most 1.
    if !is_at_an_end && formulas.len() > 1 && formulas.iter().any(Formula::is_constant) {
        let mut at_comma = start;
        formula::parse_with(&mut at_comma, commas)?;
        return Err(Error::TwoRulesOnOneLine { place: at_comma.place() });
    }
    Ok(formulas)
}

/// Parses formulas with commas between them.
fn list(cursor: &mut Cursor, commas: Commas) -> Result<Vec<Formula>, Error> {
    let mut formulas = Vec::new();
    while formulas.is_empty() || cursor.eat(",") {
        formulas.push(formula::parse_with(cursor, commas)?);
    }
    Ok(formulas)
}

fn next_relation(mut cursor: Cursor, symbols: &[Symbol]) -> Option<Relation> {
    eat_relation(&mut cursor, symbols)
}

fn eat_relation(cursor: &mut Cursor, symbols: &[Symbol]) -> Option<Relation> {
    for &Symbol(text, relation) in symbols {
        if cursor.eat(text) {
            return Some(relation);
        }
    }
    None
}
