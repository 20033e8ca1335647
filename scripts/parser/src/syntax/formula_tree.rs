//! The syntax tree of a formula.

use judge_schema::arithmetic::Operator;
use judge_schema::errors::Place;

/// An arithmetic expression, as the file gives it.
#[derive(Clone)]
pub enum Formula {
    /// 1.25 has the digits 125, and 2 decimals.
    Number {
        digits: i128,
        decimals: u32,
    },
    /// A length such as `len(A[])` is one name, brackets and all.
    Name {
        name: String,
        place: Place,
    },
    Apply {
        operator: Operator,
        left: Box<Formula>,
        right: Box<Formula>,
    },
    /// `|x|` is a number's absolute value, or a word's length.
    Bars(Box<Formula>),
    Element(Element),
}

/// `A[i][0]`, or `len(A[i])`.
#[derive(Clone)]
pub struct Element {
    pub name: String,
    /// There is at least one.
    pub indices: Vec<Formula>,
    pub is_length: bool,
    pub place: Place,
}

impl Formula {
    pub const fn integer(value: i128) -> Formula {
        Formula::Number { digits: value, decimals: 0 }
    }

    pub fn apply(self, operator: Operator, right: Formula) -> Formula {
        Formula::Apply { operator, left: Box::new(self), right: Box::new(right) }
    }

    pub fn plus(self, offset: i128) -> Formula {
        if offset == 0 {
            return self;
        }
        self.apply(Operator::Add, Formula::integer(offset))
    }

    pub fn negated(self) -> Formula {
        Formula::integer(0).apply(Operator::Subtract, self)
    }

    /// The `x`, if this is `-x`.
    pub fn before_negation(&self) -> Option<&Formula> {
        match self {
            Formula::Apply { operator: Operator::Subtract, left, right }
                if left.as_integer() == Some(0) =>
            {
                Some(right)
            }
            _ => None,
        }
    }

    /// Its value, if it is nothing but a whole number.
    pub fn as_integer(&self) -> Option<i128> {
        match self {
            Formula::Number { digits, decimals: 0 } => Some(*digits),
            _ => None,
        }
    }

    pub fn is_constant(&self) -> bool {
        self.names().is_empty()
    }

    /// The names in it, from left to right.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.add_names_to(&mut names);
        names
    }

    pub fn add_names_to(&self, names: &mut Vec<String>) {
        match self {
            Formula::Number { .. } => {}
            Formula::Name { name, .. } => names.push(name.clone()),
            Formula::Apply { left, right, .. } => {
                left.add_names_to(names);
                right.add_names_to(names);
            }
            Formula::Bars(inner) => inner.add_names_to(names),
            Formula::Element(element) => names.push(element.name.clone()),
        }
    }

    /// The elements in it, from left to right, without any that are inside an index.
    pub fn elements(&self) -> Vec<&Element> {
        match self {
            Formula::Number { .. } | Formula::Name { .. } => Vec::new(),
            Formula::Apply { left, right, .. } => [left.elements(), right.elements()].concat(),
            Formula::Bars(inner) => inner.elements(),
            Formula::Element(element) => vec![element],
        }
    }

    /// Whether the two are written alike, wherever they stand.
    pub fn is_like(&self, other: &Formula) -> bool {
        match (self, other) {
            (Formula::Name { name, .. }, Formula::Name { name: other, .. }) => name == other,
            (Formula::Bars(inner), Formula::Bars(other)) => inner.is_like(other),
            (
                Formula::Apply { operator, left, right },
                Formula::Apply { operator: other, left: other_left, right: other_right },
            ) => operator == other && left.is_like(other_left) && right.is_like(other_right),
            _ => self.as_integer().is_some() && self.as_integer() == other.as_integer(),
        }
    }
}
