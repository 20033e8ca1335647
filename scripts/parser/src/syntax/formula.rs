//! Parses an arithmetic formula.
//!
//! ```text
//! formula  = product (("+" | "-") product)*
//! product  = power (("*" | "/" | "%") power)*
//! power    = "-" power | operand [exponent]
//! exponent = "^" power | "^{" formula "}" | raised digits
//! operand  = numeral | variable | "len(" variable ")" | "len(" name "[]"+ ")"
//!          | "(" formula ")" | "|" formula "|"
//!          | ("min(" | "max(" | "gcd(") formula ("," formula)* ")"
//! variable = name ("[" formula "]")*
//! ```

use super::commas::Commas;
use super::formula_tree::{Element, Formula};
use super::numeral;
use crate::tokens::{lowered, Cursor};
use judge_schema::arithmetic::Operator;
use judge_schema::errors::{Error, ExpectedSyntax, Place};
use judge_schema::{length_name, limits};

/// An operator, and how it is written.
struct Symbol(&'static str, Operator);

const ADDITIVE: [Symbol; 2] = [Symbol("+", Operator::Add), Symbol("-", Operator::Subtract)];
const MULTIPLICATIVE: [Symbol; 3] = [
    Symbol("*", Operator::Multiply),
    Symbol("/", Operator::Divide),
    Symbol("%", Operator::Remainder),
];

/// Parses a formula that cannot be one of a list.
pub fn parse(cursor: &mut Cursor) -> Result<Formula, Error> {
    parse_with(cursor, Commas::GroupDigits)
}

/// Parses a formula that a comma may follow.
pub fn parse_argument(cursor: &mut Cursor) -> Result<Formula, Error> {
    parse_with(cursor, Commas::Separate)
}

pub fn parse_with(cursor: &mut Cursor, commas: Commas) -> Result<Formula, Error> {
    left_associative(cursor, commas, &ADDITIVE, product)
}

fn product(cursor: &mut Cursor, commas: Commas) -> Result<Formula, Error> {
    left_associative(cursor, commas, &MULTIPLICATIVE, power)
}

/// Parses one or more operands with any of `symbols` between them.
fn left_associative(
    cursor: &mut Cursor,
    commas: Commas,
    symbols: &[Symbol],
    parse_operand: fn(&mut Cursor, Commas) -> Result<Formula, Error>,
) -> Result<Formula, Error> {
    let mut formula = parse_operand(cursor, commas)?;
    while let Some(operator) = eat_operator(cursor, symbols) {
        formula = formula.apply(operator, parse_operand(cursor, commas)?);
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

fn power(cursor: &mut Cursor, commas: Commas) -> Result<Formula, Error> {
    if cursor.eat("-") {
        return Ok(power(cursor, commas)?.negated());
    }
    let start = *cursor;
    let base = operand(cursor, commas)?;
    let Some(exponent) = exponent(cursor)? else { return Ok(base) };
    match exponent.before_negation() {
        None => Ok(base.apply(Operator::Power, exponent)),
        Some(places) => decimal_fraction(&base, places)
            .ok_or_else(|| start.error(ExpectedSyntax::NegativePowerOfTen)),
    }
}

/// Parses an exponent, if one comes next. No exponent is large enough for a comma of its own.
fn exponent(cursor: &mut Cursor) -> Result<Option<Formula>, Error> {
    if cursor.eat("^ {") {
        let exponent = parse(cursor)?;
        cursor.expect("}")?;
        return Ok(Some(exponent));
    }
    if cursor.eat("^") {
        return power(cursor, Commas::Separate).map(Some);
    }

    let start = *cursor;
    if !cursor.next_is(|c| lowered(c).is_some()) {
        return Ok(None);
    }
    let raised = cursor.eat_while(|c| lowered(c).is_some());
    let text: String = raised.chars().filter_map(lowered).collect();
    match text.parse::<i32>().map(i128::from) {
        Ok(value @ 0..) => Ok(Some(Formula::integer(value))),
        Ok(value) => Ok(Some(Formula::integer(-value).negated())),
        Err(_) => Err(start.error(ExpectedSyntax::RaisedNumber)),
    }
}

/// The number `base^-places`. Of the negative powers, only those of ten can be held exactly.
fn decimal_fraction(base: &Formula, places: &Formula) -> Option<Formula> {
    let decimals = u32::try_from(places.as_integer()?).ok()?;
    let is_exact = base.as_integer() == Some(10) && decimals <= limits::DECIMALS;
    is_exact.then_some(Formula::Number { digits: 1, decimals })
}

fn operand(cursor: &mut Cursor, commas: Commas) -> Result<Formula, Error> {
    let place = cursor.place();
    let in_brackets = if cursor.eat("min (") {
        arguments(cursor, Operator::Min)?
    } else if cursor.eat("max (") {
        arguments(cursor, Operator::Max)?
    } else if cursor.eat("gcd (") {
        arguments(cursor, Operator::Gcd)?
    } else if cursor.eat("len (") {
        length(cursor, place)?
    } else if cursor.eat("|") {
        let inner = parse(cursor)?;
        cursor.expect("|")?;
        return Ok(Formula::Bars(Box::new(inner)));
    } else if cursor.eat("(") {
        parse(cursor)?
    } else if cursor.next_is(|c| c.is_ascii_digit()) {
        return numeral::parse(cursor, commas);
    } else if let Some(name) = cursor.eat_name() {
        let name = name.to_string();
        let indices = indices(cursor)?;
        if indices.is_empty() {
            return Ok(Formula::Name { name, place });
        }
        return Ok(Formula::Element(Element { name, indices, is_length: false, place }));
    } else {
        return Err(cursor.error(ExpectedSyntax::Operand));
    };
    cursor.expect(")")?;
    Ok(in_brackets)
}

/// Parses what stands in the brackets of `len`.
fn length(cursor: &mut Cursor, place: Place) -> Result<Formula, Error> {
    let name = cursor.expect_name()?;
    let mut depth = 0;
    while cursor.eat("[ ]") {
        depth += 1;
    }
    let indices = if depth == 0 { indices(cursor)? } else { Vec::new() };
    if indices.is_empty() {
        return Ok(Formula::Name { name: length_name(&name, depth), place });
    }
    Ok(Formula::Element(Element { name, indices, is_length: true, place }))
}

/// Parses any number of indices, each in its brackets.
pub fn indices(cursor: &mut Cursor) -> Result<Vec<Formula>, Error> {
    let mut indices = Vec::new();
    while cursor.eat("[") {
        indices.push(parse(cursor)?);
        cursor.expect("]")?;
    }
    Ok(indices)
}

/// Parses the arguments of `min`, `max` or `gcd`.
fn arguments(cursor: &mut Cursor, operator: Operator) -> Result<Formula, Error> {
    let commas = Commas::in_arguments(*cursor);
    left_associative(cursor, commas, &[Symbol(",", operator)], parse_with)
}
