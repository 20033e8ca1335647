//! An integer expression over the variables of a schema.

use super::interval::Interval;
use super::operator::Operator;

/// An index into a schema's variables, which are numbered in the order of the layout.
pub type VariableId = usize;

#[derive(Clone, PartialEq)]
pub enum Expr {
    Number(i128),
    /// A number's value, or a word's length.
    Variable(VariableId),
    Apply(Operator, Box<Expr>, Box<Expr>),
}

impl Expr {
    pub const ZERO: Expr = Expr::Number(0);
    pub const ONE: Expr = Expr::Number(1);

    /// Two constants are combined at once, so an expression with no variable is always a `Number`.
    pub fn apply(self, operator: Operator, right: Expr) -> Expr {
        if let (Expr::Number(left), Expr::Number(right)) = (&self, &right) {
            return Expr::Number(operator.apply(*left, *right));
        }
        Expr::Apply(operator, Box::new(self), Box::new(right))
    }

    pub fn plus(self, right: Expr) -> Expr {
        self.apply(Operator::Add, right)
    }

    pub fn minus(self, right: Expr) -> Expr {
        self.apply(Operator::Subtract, right)
    }

    pub fn times(self, right: Expr) -> Expr {
        self.apply(Operator::Multiply, right)
    }

    pub fn min(self, right: Expr) -> Expr {
        self.apply(Operator::Min, right)
    }

    pub fn max(self, right: Expr) -> Expr {
        self.apply(Operator::Max, right)
    }

    /// An interval that holds every value that it can have while each variable is within its own.
    pub fn interval(&self, intervals: &[Interval]) -> Interval {
        match self {
            Expr::Number(value) => Interval::single(*value),
            Expr::Variable(variable) => intervals[*variable],
            Expr::Apply(operator, left, right) => {
                operator.apply_to_intervals(left.interval(intervals), right.interval(intervals))
            }
        }
    }

    /// Its value, if its variables are known. Otherwise this is a lower bound.
    pub fn value(&self, intervals: &[Interval]) -> i128 {
        self.interval(intervals).low
    }

    /// The interval from its value to that of `max`.
    pub fn up_to(&self, max: &Expr, intervals: &[Interval]) -> Interval {
        Interval { low: self.value(intervals), high: max.value(intervals) }
    }

    /// Whether it is this variable alone.
    pub fn is_variable(&self, variable: VariableId) -> bool {
        matches!(self, Expr::Variable(own) if *own == variable)
    }

    pub fn uses(&self, variable: VariableId) -> bool {
        match self {
            Expr::Apply(_, left, right) => left.uses(variable) || right.uses(variable),
            _ => self.is_variable(variable),
        }
    }

    /// The variables that it uses, in rising order and each once.
    pub fn variables(&self) -> Vec<VariableId> {
        let mut variables = Vec::new();
        self.add_variables_to(&mut variables);
        variables
    }

    /// Adds its variables to a list, which stays in rising order and free of repeats.
    pub fn add_variables_to(&self, variables: &mut Vec<VariableId>) {
        match self {
            Expr::Number(_) => {}
            Expr::Variable(variable) => {
                if let Err(position) = variables.binary_search(variable) {
                    variables.insert(position, *variable);
                }
            }
            Expr::Apply(_, left, right) => {
                left.add_variables_to(variables);
                right.add_variables_to(variables);
            }
        }
    }

    /// Of the variables that it uses, the one that comes last in the layout.
    pub fn last_variable(&self) -> Option<VariableId> {
        self.variables().pop()
    }
}
