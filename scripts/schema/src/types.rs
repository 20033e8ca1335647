//! The layout, with each rule tied to the variables that it speaks of.
//!
//! Each place in the layout where a name stands is a variable of its own. Two choices of a `one of`
//! may both have an `x`, and then a rule on `x` gives comparisons for each.

use crate::arithmetic::{Comparison, Expr, Interval, Relation, RuleId, VariableId};
use crate::cells::CellRule;
use crate::errors::{Error, Place, Rule};
use crate::limits;
use crate::list_rule::ListRule;
use crate::lookahead::Lookahead;
use crate::pattern::Pattern;
use crate::sum::Sum;
use crate::terms::{length_name, Decimals, Edge, Ending, RepeatId, Role};

/// All that the parser makes of a file.
pub struct Parsed {
    pub schema: Schema,
    /// For a function, this is the same with rows that may differ in length, if the rules allow it.
    pub ragged_schema: Option<Schema>,
}

#[derive(Default)]
pub struct Schema {
    pub layout: Vec<Part>,
    pub variables: Vec<Variable>,
    /// For each variable, an interval that holds its value in every valid input.
    pub bounds: Vec<Interval>,
    pub repeats: Vec<Repeat>,
    pub comparisons: Vec<Comparison>,
    pub sums: Vec<Sum>,
    /// The file's rules in order, and then those that hold in every format. Errors quote them.
    pub rules: Vec<Rule>,
    /// Whether an input is a function's arguments in JSON, and not lines of text.
    pub is_function: bool,
    /// For each line of a function's layout, the position of its parameter in the signature. A
    /// list comes after the numbers that bound its values, wherever the signature has those.
    pub argument_order: Vec<usize>,
}

/// A part of the layout. A list of parts is called a block.
pub enum Part {
    Literal(String),
    Variable(VariableId),
    Repeat {
        id: RepeatId,
        body: Vec<Part>,
    },
    /// Each choice is a block that starts with a literal of its own.
    OneOf(Vec<Vec<Part>>),
    LineEnd,
}

/// A block that a variable may be inside.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Repeat(RepeatId),
    /// One choice of a `one of`. Each choice in the layout has a different number.
    Choice(usize),
}

pub struct Variable {
    pub name: String,
    pub place: Place,
    pub role: Role,
    /// The blocks that it is inside, the outermost first.
    pub scopes: Vec<Scope>,
    /// Its position in the innermost block.
    pub column: usize,
    /// A word has a pattern, and a number has none.
    pub pattern: Option<Pattern>,
    /// A number is held as an integer, in units of its last decimal.
    pub decimals: Decimals,
    /// The comparisons in which it is the last variable, so that they can be checked once it is
    /// known. These are indices into [`Schema::comparisons`].
    pub comparisons: Vec<usize>,
    /// Whether it says how large something is: a list, a word or a graph.
    pub is_size: bool,
    /// Whether a size that comes later must be at least as large.
    pub is_below_later_size: bool,
    /// The rule that says that it is a prime, if one does.
    pub prime: Option<RuleId>,
    /// The rules on the letters of each of its words.
    pub cell_rules: Vec<CellRule>,
    pub lookahead: Lookahead,
}

/// A list such as `A[N]`, or a repeated line or block. One pass through its body is a row.
pub struct Repeat {
    /// How many rows it has. For an `until`, this is the most that it may have.
    pub count: Expr,
    pub ending: Ending,
    pub counter: Option<VariableId>,
    /// The variables from this one on are inside the repeat, or after it.
    pub first_variable: VariableId,
    pub list_rules: Vec<ListRule>,
    /// The rules on all the values that one variable has inside it.
    pub cell_rules: Vec<CellRule>,
    /// These get their values at the start of each row.
    pub recalls: Vec<Recall>,
    /// Whether some recall takes its value from this list.
    pub is_recalled: bool,
}

/// `variable` takes the value that `list` has in this `column` of the row `index`, counted from 0.
pub struct Recall {
    pub variable: VariableId,
    pub list: RepeatId,
    pub column: usize,
    pub index: Expr,
    /// Whether that row may be missing, as the one before the first is. No rule then depends on it.
    pub may_be_missing: bool,
}

impl Schema {
    /// Whether this block of a function's layout is a binary tree, which is a list of nodes.
    pub fn is_tree(&self, block: &[Part]) -> bool {
        let is_depth = |part: &Part| match part {
            Part::Variable(id) => self.variables[*id].role == Role::NodeDepth,
            _ => false,
        };
        block
            .iter()
            .any(|part| matches!(part, Part::Repeat { body, .. } if body.iter().any(is_depth)))
    }

    /// An upper bound on the numbers and letters in this block of the layout.
    pub fn most_values(&self, block: &[Part]) -> i128 {
        let highest = |count: &Expr| count.interval(&self.bounds).high.max(0);
        let of_part = |part: &Part| match part {
            Part::Literal(_) => 1,
            Part::Variable(id) => {
                self.variables[*id].pattern.as_ref().map_or(1, |word| highest(&word.max_length()))
            }
            Part::Repeat { id, body } => {
                highest(&self.repeats[*id].count).saturating_mul(self.most_values(body))
            }
            Part::OneOf(choices) => {
                choices.iter().map(|it| self.most_values(it)).max().unwrap_or(0)
            }
            Part::LineEnd => 0,
        };
        block.iter().map(of_part).fold(0, i128::saturating_add)
    }

    pub fn add_comparison(
        &mut self,
        left: Expr,
        relation: Relation,
        right: Expr,
        rule: RuleId,
    ) -> Result<(), Error> {
        self.add(Comparison::new(left, relation, right, rule))
    }

    pub fn add(&mut self, comparison: Comparison) -> Result<(), Error> {
        if self.comparisons.len() == limits::COMPARISONS {
            return Err(Error::TooManyComparisons);
        }
        if let Some(&last) = comparison.variables.last() {
            self.variables[last].comparisons.push(self.comparisons.len());
        } else if !comparison.may_hold(&[]) {
            return Err(Error::AlwaysFalse { rule: self.rules[comparison.rule].clone() });
        }
        self.comparisons.push(comparison);
        Ok(())
    }

    /// The comparisons that may limit a variable once it is known, with the branches of each `or`
    /// in its place.
    pub fn plain_comparisons(&self, id: VariableId) -> Vec<&Comparison> {
        let is_on_variable = |it: &&Comparison| it.left.is_variable(id) || it.right.is_variable(id);
        let mut plain = Vec::new();
        for &index in &self.variables[id].comparisons {
            let comparison = &self.comparisons[index];
            if comparison.branches.is_empty() {
                plain.push(comparison);
            }
            for branch in &comparison.branches {
                plain.extend(branch.iter().filter(is_on_variable));
            }
        }
        plain
    }

    /// The rule of the first comparison that fails once this variable is known.
    pub fn broken_comparison(&self, id: VariableId, intervals: &[Interval]) -> Option<RuleId> {
        for &index in &self.variables[id].comparisons {
            let comparison = &self.comparisons[index];
            if !comparison.may_hold(intervals) {
                return Some(comparison.rule);
            }
        }
        None
    }

    /// Whether the comparisons let these two variables be the edge's ends. This overwrites their
    /// intervals.
    pub fn allows_edge(
        &self,
        ends: [VariableId; 2],
        edge: Edge,
        intervals: &mut [Interval],
    ) -> bool {
        intervals[ends[0]] = Interval::single(edge.from);
        intervals[ends[1]] = Interval::single(edge.to);
        ends.iter().all(|&id| self.broken_comparison(id, intervals).is_none())
    }

    /// The values worth trying for a variable, given the earlier ones in `intervals`. This
    /// overwrites the intervals of later variables. If no value is left, the error is the rule that
    /// took the last one away.
    pub fn feasible(&self, id: VariableId, intervals: &mut [Interval]) -> Result<Interval, RuleId> {
        self.variables[id].lookahead.narrow(&self.comparisons, &self.bounds, intervals)?;
        Ok(intervals[id])
    }

    /// The parts of each of a function's parameters. Each list ends with its `LineEnd`.
    pub fn parameters(&self) -> Vec<&[Part]> {
        let mut parameters = Vec::new();
        let mut start = 0;
        for (position, part) in self.layout.iter().enumerate() {
            if matches!(part, Part::LineEnd) {
                parameters.push(&self.layout[start..position + 1]);
                start = position + 1;
            }
        }
        parameters
    }

    /// The plain numbers and words of a block, which leaves out a function's lengths.
    pub fn plain_variables(&self, block: &[Part]) -> Vec<VariableId> {
        let of_part = |part: &Part| match part {
            Part::Variable(id) if self.variables[*id].role == Role::Plain => vec![*id],
            Part::Repeat { body, .. } => self.plain_variables(body),
            Part::OneOf(choices) => {
                choices.iter().flat_map(|it| self.plain_variables(it)).collect()
            }
            _ => Vec::new(),
        };
        block.iter().flat_map(of_part).collect()
    }

    /// A function's lists count from 0, as its code does. A program's count from 1.
    pub fn first_index(&self) -> i128 {
        i128::from(!self.is_function)
    }

    /// Where a list rule's variables stand in each row.
    pub fn columns(&self, list_rule: &ListRule) -> Vec<usize> {
        let mut columns = Vec::new();
        for &id in &list_rule.variables {
            columns.push(self.variables[id].column);
        }
        columns
    }
}

impl Variable {
    pub fn is_word(&self) -> bool {
        self.pattern.is_some()
    }

    /// Whether it is outside every repeat and choice, so that an input has exactly one of it.
    pub fn is_top_level(&self) -> bool {
        self.scopes.is_empty()
    }

    /// The repeats that it is inside, the outermost first.
    pub fn repeats(&self) -> Vec<RepeatId> {
        let mut repeats = Vec::new();
        for scope in &self.scopes {
            if let Scope::Repeat(id) = scope {
                repeats.push(*id);
            }
        }
        repeats
    }

    /// What a formula would call its length.
    pub fn length_name(&self) -> String {
        match self.role {
            Role::Text { depth } => length_name(&self.name, depth),
            _ => length_name(&self.name, 0),
        }
    }

    /// Whether a formula refers to it by this name. A formula can use only the length of a word.
    pub fn is_called(&self, name: &str) -> bool {
        if self.is_word() {
            self.length_name() == name
        } else {
            self.name == name
        }
    }
}

impl Repeat {
    /// Whether the count says how many rows there are. An `until` has from 1 to that many.
    pub fn is_counted(&self) -> bool {
        matches!(self.ending, Ending::Count)
    }

    /// The list rules that name just these two variables, in either order.
    pub fn rules_on_pair(&self, a: VariableId, b: VariableId) -> Vec<&ListRule> {
        let is_on_pair = |rule: &&ListRule| rule.variables == [a, b] || rule.variables == [b, a];
        self.list_rules.iter().filter(is_on_pair).collect()
    }
}
