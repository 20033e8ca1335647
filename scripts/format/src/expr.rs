//! Arithmetic on ranges. A known value is a range of one, so the same code checks a rule and tells
//! whether it can still be met.

/// Both ends belong to it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Span {
    pub low: i128,
    pub high: i128,
}

impl Span {
    /// Far beyond any bound that is allowed, and far enough from overflow.
    pub const ALL: Span = Span { low: -(1 << 120), high: 1 << 120 };

    pub fn at(value: i128) -> Span {
        Span { low: value, high: value }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn width(self) -> i128 {
        self.high - self.low + 1
    }

    /// The value in it that is nearest to `value`.
    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// The highest value of which `holds` is true, given that it is of all lower ones, or else `low`.
    pub fn last_where(self, mut holds: impl FnMut(i128) -> bool) -> i128 {
        let (mut low, mut high) = (self.low, self.high);
        if holds(high) {
            return high;
        }
        while low < high {
            let middle = high - (high - low) / 2;
            (low, high) = if holds(middle) { (middle, high) } else { (low, middle - 1) };
        }
        low
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
    Min,
    Max,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Expr {
    Number(i128),
    /// An index into the layout's names.
    Name(usize),
    Apply(Operator, Box<(Expr, Expr)>),
}

impl Operator {
    fn on(self, a: i128, b: i128) -> i128 {
        let value = match self {
            Operator::Plus => a + b,
            Operator::Minus => a - b,
            Operator::Times => a.saturating_mul(b),
            Operator::Over => a.checked_div(b).unwrap_or_default(),
            Operator::Modulo => a.checked_rem_euclid(b).unwrap_or_default(),
            Operator::Power => a.saturating_pow(b.clamp(0, 200 + b.rem_euclid(2)) as u32),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
        };
        Span::ALL.nearest(value)
    }

    fn on_spans(self, a: Span, b: Span) -> Span {
        let around = |reach: i128| Span { low: -reach, high: reach };
        let reach = |span: Span| span.low.abs().max(span.high.abs());
        match self {
            _ if a.width() == 1 && b.width() == 1 => Span::at(self.on(a.low, b.low)),
            Operator::Over if b.contains(0) => around(reach(a)),
            Operator::Modulo => Span { low: 0, high: reach(b).max(1) - 1 },
            Operator::Power if a.low < 0 => around(self.on(reach(a), b.high)),
            _ => {
                let corners = [
                    self.on(a.low, b.low),
                    self.on(a.low, b.high),
                    self.on(a.high, b.low),
                    self.on(a.high, b.high),
                ];
                let widen = |span: Span, value: i128| Span {
                    low: span.low.min(value),
                    high: span.high.max(value),
                };
                corners.into_iter().fold(Span::at(corners[0]), widen)
            }
        }
    }
}

impl Expr {
    pub fn with(self, operator: Operator, other: impl Into<Expr>) -> Expr {
        match (self, other.into()) {
            (Expr::Number(a), Expr::Number(b)) => Expr::Number(operator.on(a, b)),
            pair => Expr::Apply(operator, Box::new(pair)),
        }
    }

    /// Holds every value that it can have while each name is within its span.
    pub fn span(&self, spans: &[Span]) -> Span {
        match self {
            Expr::Number(value) => Span::at(*value),
            Expr::Name(name) => spans[*name],
            Expr::Apply(operator, pair) => {
                operator.on_spans(pair.0.span(spans), pair.1.span(spans))
            }
        }
    }

    /// Its value, once its names are known.
    pub fn value(&self, spans: &[Span]) -> i128 {
        self.span(spans).low
    }

    pub fn names(&self) -> Vec<usize> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Name(name) => vec![*name],
            Expr::Apply(_, pair) => [pair.0.names(), pair.1.names()].concat(),
        }
    }
}

impl From<i128> for Expr {
    fn from(value: i128) -> Expr {
        Expr::Number(value)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone)]
pub struct Rule {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
    /// In order, each once.
    pub names: Vec<usize>,
    /// Which of the file's rules it comes from.
    pub source: usize,
}

impl Rule {
    pub fn new(left: Expr, relation: Relation, right: Expr, source: usize) -> Rule {
        let mut names = [left.names(), right.names()].concat();
        names.sort_unstable();
        names.dedup();
        Rule { left, relation, right, names, source }
    }

    /// Exact once its names are known. Before that, false means that it cannot hold.
    pub fn may_hold(&self, spans: &[Span]) -> bool {
        let (left, right) = (self.left.span(spans), self.right.span(spans));
        match self.relation {
            Relation::Less => left.low < right.high,
            Relation::AtMost => left.low <= right.high,
            Relation::Equal => left.low <= right.high && right.low <= left.high,
            Relation::Unequal => left.width() > 1 || left != right,
        }
    }

    /// Trims from both ends of the span of `name` the values with which the rule cannot hold.
    pub fn narrow(&self, name: usize, spans: &mut [Span]) {
        let (Span { mut low, mut high }, gap) =
            (spans[name], i128::from(self.relation == Relation::Less));
        if self.relation != Relation::Unequal
            && (self.left == Expr::Name(name) || self.right == Expr::Name(name))
        {
            let is_left = self.left == Expr::Name(name);
            let other = if is_left { &self.right } else { &self.left }.span(spans);
            if is_left || self.relation == Relation::Equal {
                high = high.min(other.high - gap);
            }
            if !is_left || self.relation == Relation::Equal {
                low = low.max(other.low + gap);
            }
        } else if low <= high {
            let mut may_hold_in = |low: i128, high: i128| {
                spans[name] = Span { low, high };
                self.may_hold(spans)
            };
            high = if may_hold_in(low, high) {
                Span { low, high }.last_where(|from| may_hold_in(from, high))
            } else {
                low - 1
            };
            if low < high {
                low = -Span { low: -high, high: -low }.last_where(|to| may_hold_in(low, -to));
            }
        }
        spans[name] = Span { low, high };
    }
}
