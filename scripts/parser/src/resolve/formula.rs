//! Turns a formula into an integer expression: looks up its names, and scales its decimals.
//!
//! If `x` has 2 decimals, it is held in hundredths. So `x <= 1.5` becomes `x <= 150`.

use crate::syntax::{Element, Formula};
use judge_schema::arithmetic::{Expr, Operator};
use judge_schema::errors::{Error, Place};
use judge_schema::{limits, Scope, Variable};

/// A position in the layout, from which a formula's names are looked up. It sees the variables that
/// come before it, unless they are inside a block that has ended.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    /// All the variables before the position, from the first of the layout on.
    pub earlier: &'a [Variable],
    /// The blocks that the position is inside.
    pub scopes: &'a [Scope],
}

/// An expression in units of `10^-decimals`.
struct Scaled {
    expr: Expr,
    decimals: u32,
}

/// Resolves the formulas of a rule once for each variable that they name, from just after that
/// variable. Those viewpoints that see all the names each give an instance of the rule, which has
/// an expression for each formula. These are all in the same unit.
pub fn instances(variables: &[Variable], formulas: &[&Formula]) -> Result<Vec<Vec<Expr>>, Error> {
    let mut names = Vec::new();
    for formula in formulas {
        formula.add_names_to(&mut names);
    }
    let mut viewpoints = Vec::new();
    for (id, variable) in variables.iter().enumerate() {
        if names.contains(&variable.name) || names.contains(&variable.length_name()) {
            viewpoints.push(Viewpoint { earlier: &variables[..id + 1], scopes: &variable.scopes });
        }
    }
    if viewpoints.is_empty() {
        viewpoints.push(Viewpoint { earlier: &[], scopes: &[] });
    }

    let mut instances = Vec::new();
    // The last viewpoint has the most variables before it, so its error is the most telling.
    let mut last_error = None;
    for viewpoint in viewpoints {
        match viewpoint.resolve_together(formulas) {
            Ok(sides) if instances.contains(&sides) => {}
            Ok(sides) => instances.push(sides),
            Err(error) => last_error = Some(error),
        }
    }
    match last_error {
        Some(error) if instances.is_empty() => Err(error),
        _ => Ok(instances),
    }
}

impl Viewpoint<'_> {
    fn sees(self, variable: &Variable) -> bool {
        self.scopes.starts_with(&variable.scopes)
    }

    pub fn sees_name(self, name: &str) -> bool {
        self.earlier.iter().any(|variable| self.sees(variable) && variable.name == name)
    }

    /// Resolves a formula that must be a whole number.
    pub fn resolve_count(self, formula: &Formula) -> Result<Expr, Error> {
        let count = self.resolve(formula)?;
        if count.decimals > 0 {
            return Err(Error::DecimalCount { names: formula.names() });
        }
        Ok(count.expr)
    }

    fn resolve_together(self, formulas: &[&Formula]) -> Result<Vec<Expr>, Error> {
        let mut resolved = Vec::new();
        for formula in formulas {
            resolved.push(self.resolve(formula)?);
        }
        let decimals = resolved.iter().map(|scaled| scaled.decimals).max().unwrap_or(0);
        Ok(resolved.into_iter().map(|scaled| scaled.with_decimals(decimals)).collect())
    }

    fn resolve(self, formula: &Formula) -> Result<Scaled, Error> {
        match formula {
            Formula::Number { digits, decimals } => {
                Ok(Scaled { expr: Expr::Number(*digits), decimals: *decimals })
            }
            Formula::Name { name, place } => self.look_up(name, *place),
            Formula::Apply { operator, left, right } => {
                let left = self.resolve(left)?;
                let right = self.resolve(right)?;
                match left.apply(*operator, right) {
                    Some(result) => Ok(result),
                    None => Err(Error::DecimalOperands { names: formula.names() }),
                }
            }
            Formula::Bars(inner) => self.between_bars(inner),
            Formula::Element(Element { name, place, .. }) => {
                Err(Error::MisplacedIndex { place: *place, name: name.clone() })
            }
        }
    }

    fn between_bars(self, inner: &Formula) -> Result<Scaled, Error> {
        if let Formula::Name { name, place } = inner {
            let is_meant = |it: &&Variable| self.sees(it) && it.is_word() && it.name == *name;
            if let Some(word) = self.earlier.iter().find(is_meant) {
                return self.look_up(&word.length_name(), *place);
            }
        }
        let Scaled { expr, decimals } = self.resolve(inner)?;
        Ok(Scaled { expr: expr.apply(Operator::Distance, Expr::ZERO), decimals })
    }

    fn look_up(self, name: &str, place: Place) -> Result<Scaled, Error> {
        for (id, variable) in self.earlier.iter().enumerate() {
            if self.sees(variable) && variable.is_called(name) {
                return Ok(Scaled { expr: Expr::Variable(id), decimals: variable.decimals.count });
            }
        }
        if self.sees_name(name) {
            Err(Error::WordInFormula { place, name: name.to_string() })
        } else {
            Err(Error::NameNotVisible { place, name: name.to_string() })
        }
    }
}

impl Scaled {
    /// The same quantity in a unit that is at least as fine.
    fn with_decimals(self, decimals: u32) -> Expr {
        if decimals == self.decimals {
            return self.expr;
        }
        self.expr.times(Expr::Number(10i128.pow(decimals - self.decimals)))
    }

    /// Returns `None` if the result could not be held exactly.
    fn apply(self, operator: Operator, right: Scaled) -> Option<Scaled> {
        let max_decimals = match operator {
            Operator::Add
            | Operator::Subtract
            | Operator::Distance
            | Operator::Min
            | Operator::Max => {
                let decimals = self.decimals.max(right.decimals);
                let left = self.with_decimals(decimals);
                let right = right.with_decimals(decimals);
                return Some(Scaled { expr: left.apply(operator, right), decimals });
            }
            Operator::Multiply => limits::DECIMALS,
            Operator::Divide | Operator::Remainder | Operator::Power | Operator::Gcd => 0,
        };
        let decimals = self.decimals + right.decimals;
        if decimals > max_decimals {
            return None;
        }
        Some(Scaled { expr: self.expr.apply(operator, right.expr), decimals })
    }
}
