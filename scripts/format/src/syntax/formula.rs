//! Parses an arithmetic formula.
//!
//! ```text
//! formula = product (("+" | "-") product)*
//! product = power (("*" | "/" | "%") power)*
//! power   = "-" power | operand ["^" power]
//! operand = numeral | name | "(" formula ")" | "len(" name "[]"* ")"
//!         | ("min(" | "max(") formula ("," formula)* ")"
//! ```

use super::numeral;
use super::signature::length_name;
use super::tree::Formula;
use crate::arithmetic::Operator;
use crate::errors::{Error, ExpectedSyntax};
use crate::tokens::Cursor;

/// An operator, and one way to write it.
struct Symbol(&'static str, Operator);

// Statements that are pasted from a web page have the typographic `−` and `×`.
const ADDITIVE: [Symbol; 3] =
    [Symbol("+", Operator::Add), Symbol("-", Operator::Subtract), Symbol("−", Operator::Subtract)];
const MULTIPLICATIVE: [Symbol; 4] = [
    Symbol("*", Operator::Multiply),
    Symbol("×", Operator::Multiply),
    Symbol("/", Operator::Divide),
    Symbol("%", Operator::Remainder),
];

pub fn parse(cursor: &mut Cursor) -> Result<Formula, Error> {
    left_associative(cursor, &ADDITIVE, product)
}

fn product(cursor: &mut Cursor) -> Result<Formula, Error> {
    left_associative(cursor, &MULTIPLICATIVE, power)
}

/// Parses one or more operands with any of `symbols` between them.
fn left_associative(
    cursor: &mut Cursor,
    symbols: &[Symbol],
    parse_operand: fn(&mut Cursor) -> Result<Formula, Error>,
) -> Result<Formula, Error> {
    let mut formula = parse_operand(cursor)?;
    while let Some(operator) = eat_operator(cursor, symbols) {
        formula = formula.apply(operator, parse_operand(cursor)?);
    }
    Ok(formula)
}

fn eat_operator(cursor: &mut Cursor, symbols: &[Symbol]) -> Option<Operator> {
    for &Symbol(text, operator) in symbols {
        if cursor.eat(text) {
            return Some(operator);
        }
    }
    None
}

fn power(cursor: &mut Cursor) -> Result<Formula, Error> {
    if cursor.eat("-") || cursor.eat("−") {
        let negated = power(cursor)?;
        return Ok(Formula::integer(0).apply(Operator::Subtract, negated));
    }
    let base = operand(cursor)?;
    if cursor.eat("^") {
        let exponent = power(cursor)?;
        return Ok(base.apply(Operator::Power, exponent));
    }
    Ok(base)
}

fn operand(cursor: &mut Cursor) -> Result<Formula, Error> {
    let place = cursor.place();
    let in_brackets = if cursor.eat("min (") {
        left_associative(cursor, &[Symbol(",", Operator::Min)], parse)?
    } else if cursor.eat("max (") {
        left_associative(cursor, &[Symbol(",", Operator::Max)], parse)?
    } else if cursor.eat("len (") {
        let name = cursor.expect_name()?;
        let mut depth = 0;
        while cursor.eat("[ ]") {
            depth += 1;
        }
        Formula::Name { name: length_name(&name, depth), place }
    } else if cursor.eat("(") {
        parse(cursor)?
    } else if cursor.next_is(|c| c.is_ascii_digit()) {
        return numeral::parse(cursor);
    } else if let Some(name) = cursor.eat_name() {
        return Ok(Formula::Name { name: name.to_string(), place });
    } else {
        return Err(cursor.error(ExpectedSyntax::Operand));
    };
    cursor.expect(")")?;
    Ok(in_brackets)
}
