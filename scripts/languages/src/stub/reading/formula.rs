//! Turns a count into a term that every language works out as the format does.
//!
//! A format's arithmetic never fails, but a program's may overflow or divide by zero. So each part
//! of a count is checked against the bounds.

use super::plan::{Count, Field, Term, Type};
use super::unsupported::NoReadingCode;
use super::value_types::{is_within, LONGS, SIZES};
use judge_schema::arithmetic::{Expr, Interval, Operator, VariableId};
use judge_schema::Schema;

/// Some languages raise to a power, or divide towards zero, in floating point. That is exact here.
const EXACT_FLOATS: Interval = Interval { low: -(1 << 50), high: 1 << 50 };

/// `fields` says where each variable that has been read is held.
pub fn count(
    schema: &Schema,
    fields: &[Option<Field>],
    expr: &Expr,
) -> Result<Count, NoReadingCode> {
    let mut translator = Translator { schema, fields, is_wide: false };
    let Some(term) = translator.term(expr) else { return Err(unsupported(schema, expr)) };
    // No count is negative, whatever the bounds of its parts suggest.
    let is_large = expr.interval(&schema.bounds).high > SIZES.high;
    Ok(Count { term, is_wide: translator.is_wide || is_large })
}

fn unsupported(schema: &Schema, count: &Expr) -> NoReadingCode {
    let name_of = |id: VariableId| schema.variables[id].name.clone();
    NoReadingCode::Count(count.variables().into_iter().map(name_of).collect())
}

struct Translator<'a> {
    schema: &'a Schema,
    fields: &'a [Option<Field>],
    is_wide: bool,
}

impl Translator<'_> {
    fn term(&mut self, expr: &Expr) -> Option<Term> {
        let values = expr.interval(&self.schema.bounds);
        if !is_within(values, LONGS) {
            return None;
        }
        match expr {
            Expr::Number(number) => Some(Term::Number(*number)),
            Expr::Variable(id) => self.variable(*id),
            Expr::Apply(operator, left, right) => self.apply(*operator, left, right, values),
        }
    }

    fn variable(&mut self, id: VariableId) -> Option<Term> {
        let field = self.fields[id].clone()?;
        self.is_wide |= field.kind == Type::Long;
        let Some(pattern) = &self.schema.variables[id].pattern else {
            return Some(Term::Value(field));
        };
        if field.kind == Type::Letter {
            return Some(Term::Number(1));
        }
        // A format measures a word in bytes, and Java and Python measure it in characters.
        let is_ascii = pattern.pieces().iter().all(|piece| piece.letters.is_ascii());
        is_ascii.then_some(Term::Length(field))
    }

    fn apply(
        &mut self,
        operator: Operator,
        left: &Expr,
        right: &Expr,
        results: Interval,
    ) -> Option<Term> {
        let lefts = left.interval(&self.schema.bounds);
        let rights = right.interval(&self.schema.bounds);
        self.is_wide |= !is_within(lefts, SIZES) || !is_within(rights, SIZES);
        let left = Box::new(self.term(left)?);
        let right = Box::new(self.term(right)?);
        match operator {
            Operator::Add => Some(infix('+', left, right)),
            Operator::Subtract => Some(infix('-', left, right)),
            Operator::Multiply => Some(infix('*', left, right)),
            Operator::Divide if rights.low > 0 && is_within(lefts, EXACT_FLOATS) => {
                Some(infix('/', left, right))
            }
            Operator::Remainder if rights.low > 0 && lefts.low >= 0 => {
                Some(infix('%', left, right))
            }
            Operator::Power if is_within(rights, SIZES) && is_within(results, EXACT_FLOATS) => {
                Some(Term::Power(left, right))
            }
            Operator::Min => Some(Term::Call("min", left, right)),
            Operator::Max => Some(Term::Call("max", left, right)),
            _ => None,
        }
    }
}

/// Puts parentheses around an operand only where they are needed.
fn infix(sign: char, mut left: Box<Term>, mut right: Box<Term>) -> Term {
    if matches!(*left, Term::Infix(inner, ..) if precedence(inner) < precedence(sign)) {
        left = Box::new(Term::Parenthesized(left));
    }
    if matches!(*right, Term::Infix(inner, ..) if precedence(inner) <= precedence(sign)) {
        right = Box::new(Term::Parenthesized(right));
    }
    Term::Infix(sign, left, right)
}

fn precedence(sign: char) -> u8 {
    match sign {
        '+' | '-' => 1,
        _ => 2,
    }
}
