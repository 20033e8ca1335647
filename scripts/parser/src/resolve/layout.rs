//! Walks the layout, and gives a number to each variable and each repeat.

use super::elements::{Hidden, HiddenRecall};
use super::formula::Viewpoint;
use crate::syntax::{Formula, Node, PatternPiece, RuleLine, Statement};
use judge_schema::arithmetic::VariableId;
use judge_schema::errors::{Error, Place};
use judge_schema::{
    limits, Decimals, Ending, Lookahead, Part, Pattern, Piece, Recall, Repeat, Role, Schema, Scope,
    Variable,
};

/// Starts a schema. Of the rules, only `is` and `has` are read now, because they give a variable
/// its type, which a count later in the layout may depend on.
pub fn declare_variables(
    layout: &[Node],
    lines: &[RuleLine],
    hidden: &Hidden,
) -> Result<Schema, Error> {
    let schema = Schema::default();
    let mut walker = Walker { schema, lines, hidden, scopes: Vec::new(), choices: 0 };
    walker.schema.layout = walker.block(layout)?;
    Ok(walker.schema)
}

struct Walker<'a> {
    schema: Schema,
    lines: &'a [RuleLine],
    hidden: &'a Hidden,
    /// The blocks that the walk is inside.
    scopes: Vec<Scope>,
    /// How many choices the walk has entered.
    choices: usize,
}

impl Walker<'_> {
    fn viewpoint(&self) -> Viewpoint<'_> {
        Viewpoint { earlier: &self.schema.variables, scopes: &self.scopes }
    }

    fn block(&mut self, nodes: &[Node]) -> Result<Vec<Part>, Error> {
        let mut parts = Vec::new();
        for node in nodes {
            let part = match node {
                Node::Literal(word) => Part::Literal(word.clone()),
                Node::LineEnd => Part::LineEnd,
                Node::Variable { name, role, place } => {
                    Part::Variable(self.declare(name, *role, *place, parts.len())?)
                }
                Node::Repeat { count, ending, counter, body } => {
                    self.repeat(count, ending, counter.as_deref(), body)?
                }
                Node::OneOf(choices) => self.one_of(choices)?,
            };
            parts.push(part);
        }
        Ok(parts)
    }

    fn repeat(
        &mut self,
        count: &Formula,
        ending: &Ending,
        counter_name: Option<&str>,
        body: &[Node],
    ) -> Result<Part, Error> {
        let id = self.schema.repeats.len();
        let mut repeat = Repeat {
            count: self.viewpoint().resolve_count(count)?,
            ending: ending.clone(),
            counter: None,
            first_variable: self.schema.variables.len(),
            list_rules: Vec::new(),
            cell_rules: Vec::new(),
            recalls: Vec::new(),
            is_recalled: false,
        };
        self.scopes.push(Scope::Repeat(id));
        if let Some(name) = counter_name.map(String::from).or(self.hidden.counter_of(id)) {
            repeat.counter = Some(self.declare(&name, Role::Counter, Place::Layout, 0)?);
        }
        self.schema.repeats.push(repeat);

        for recall in self.hidden.recalls.iter().filter(|recall| recall.repeat == id) {
            self.declare_recall(recall)?;
        }
        let body = self.block(body)?;
        self.scopes.pop();
        Ok(Part::Repeat { id, body })
    }

    fn declare_recall(&mut self, recall: &HiddenRecall) -> Result<(), Error> {
        let index = self.viewpoint().resolve_count(&recall.index)?;
        let variable = self.declare(&recall.name, Role::Recalled, Place::Layout, 0)?;
        self.schema.variables[variable].decimals = recall.decimals;
        self.schema.repeats[recall.repeat].recalls.push(Recall {
            variable,
            list: recall.list,
            column: recall.column,
            index,
            may_be_missing: recall.may_be_missing,
        });
        self.schema.repeats[recall.list].is_recalled = true;
        Ok(())
    }

    fn one_of(&mut self, choices: &[Vec<Node>]) -> Result<Part, Error> {
        let mut blocks = Vec::new();
        for choice in choices {
            self.choices += 1;
            self.scopes.push(Scope::Choice(self.choices));
            blocks.push(self.block(choice)?);
            self.scopes.pop();
        }
        Ok(Part::OneOf(blocks))
    }

    fn declare(
        &mut self,
        name: &str,
        role: Role,
        place: Place,
        column: usize,
    ) -> Result<VariableId, Error> {
        let id = self.schema.variables.len();
        if self.viewpoint().sees_name(name) {
            return Err(Error::NameInUse { place, name: name.to_string() });
        }
        if id == limits::NAMES {
            return Err(Error::TooManyNames { place });
        }
        let mut variable = Variable {
            name: name.to_string(),
            place,
            role,
            scopes: self.scopes.clone(),
            column,
            pattern: None,
            decimals: Decimals::NONE,
            comparisons: Vec::new(),
            is_size: false,
            is_below_later_size: false,
            prime: None,
            cell_rules: Vec::new(),
            lookahead: Lookahead::default(),
        };
        if role != Role::Counter {
            self.apply_descriptions(&mut variable)?;
        }
        if matches!(role, Role::Text { .. }) && !variable.is_word() {
            return Err(Error::StringWithoutPattern { name: variable.name });
        }
        if role == Role::Char && !variable.pattern.as_ref().is_some_and(Pattern::is_one_letter) {
            return Err(Error::CharWithoutClass { name: variable.name });
        }
        self.schema.is_function |= place == Place::Signature;
        self.schema.variables.push(variable);
        Ok(id)
    }

    /// Gives the variable the pattern or the decimals of the `is` or `has` rule that names it.
    fn apply_descriptions(&self, variable: &mut Variable) -> Result<(), Error> {
        let mut is_described = false;
        for (rule, line) in self.lines.iter().enumerate() {
            let (Statement::Pattern { names, .. } | Statement::Decimals { names, .. }) =
                &line.statement
            else {
                continue;
            };
            if !names.contains(&variable.name) {
                continue;
            }
            if is_described {
                let name = variable.name.clone();
                return Err(Error::DescribedTwice { place: line.place, name });
            }
            is_described = true;
            if let Statement::Pattern { alternatives, .. } = &line.statement {
                let alternatives = self.resolve_alternatives(alternatives)?;
                variable.pattern = Some(Pattern { alternatives, rule });
            } else if let Statement::Decimals { decimals, .. } = &line.statement {
                variable.decimals = *decimals;
            }
        }
        Ok(())
    }

    fn resolve_alternatives(
        &self,
        alternatives: &[Vec<PatternPiece>],
    ) -> Result<Vec<Vec<Piece>>, Error> {
        let viewpoint = self.viewpoint();
        let mut resolved = Vec::new();
        for alternative in alternatives {
            let mut pieces = Vec::new();
            for piece in alternative {
                pieces.push(Piece {
                    letters: piece.letters.clone(),
                    min_length: viewpoint.resolve_count(&piece.min_length)?,
                    max_length: viewpoint.resolve_count(&piece.max_length)?,
                });
            }
            resolved.push(pieces);
        }
        Ok(resolved)
    }
}
