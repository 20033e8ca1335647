//! Rewrites the formulas of one rule, as they look from the row of its subject.

use super::element::{are_alike, FreeIndex, Located};
use crate::syntax::{Chain, Element, Formula, RuleLine};
use judge_schema::arithmetic::Relation;
use judge_schema::errors::{Error, Place, Rule};
use judge_schema::{Decimals, RepeatId, Schema};

/// The variables that the rewritten rules need, besides those of the layout.
#[derive(Default)]
pub struct Hidden {
    /// The repeats that need a counter.
    counted: Vec<RepeatId>,
    pub recalls: Vec<HiddenRecall>,
}

pub struct HiddenRecall {
    pub name: String,
    /// Each row of this repeat starts with the recall.
    pub repeat: RepeatId,
    pub decimals: Decimals,
    /// The other fields are those of the schema's recall.
    pub list: RepeatId,
    pub column: usize,
    pub index: Formula,
    pub may_be_missing: bool,
}

impl Hidden {
    /// The name of the repeat's counter, if it needs one. No name in a file has a blank.
    pub fn counter_of(&self, repeat: RepeatId) -> Option<String> {
        self.counted.contains(&repeat).then(|| format!("the index of list {}", repeat + 1))
    }
}

pub struct Rewriter<'a> {
    schema: &'a Schema,
    line: &'a RuleLine,
    hidden: &'a mut Hidden,
    /// A rule with no elements has no subject.
    subject: Option<Located<'a>>,
    /// The free indices that the subject binds, each with the repeat that it runs through.
    bound: Vec<(FreeIndex<'a>, RepeatId)>,
    /// The subject's other indices, each with its repeat. The rule holds only in those rows.
    fixed: Vec<(&'a Formula, RepeatId)>,
}

impl<'a> Rewriter<'a> {
    pub fn new(
        schema: &'a Schema,
        line: &'a RuleLine,
        elements: &[&'a Element],
        hidden: &'a mut Hidden,
    ) -> Result<Rewriter<'a>, Error> {
        let mut subject: Option<Located> = None;
        for element in elements {
            let located = Located::new(schema, element)?;
            if subject.as_ref().is_none_or(|last| last.key(schema) < located.key(schema)) {
                subject = Some(located);
            }
        }
        let mut bound: Vec<(FreeIndex, RepeatId)> = Vec::new();
        let mut fixed = Vec::new();
        if let Some(subject) = &subject {
            for (index, &repeat) in subject.indices().iter().zip(&subject.repeats) {
                let is_new = |free: &FreeIndex| bound.iter().all(|(it, _)| it.name != free.name);
                match FreeIndex::of(schema, index).filter(is_new) {
                    Some(free) => bound.push((free, repeat)),
                    None => fixed.push((index, repeat)),
                }
            }
        }
        Ok(Rewriter { schema, line, hidden, subject, bound, fixed })
    }

    /// A branch for each way in which a row may not be one that the rule speaks of.
    pub fn other_rows(&mut self) -> Result<Vec<Vec<Chain>>, Error> {
        let mut branches = Vec::new();
        for (index, repeat) in self.fixed.clone() {
            let index = self.formula(index)?;
            branches.push(vec![Chain::of_two(self.row_of(repeat, 0), Relation::Unequal, index)]);
        }
        Ok(branches)
    }

    /// Rewrites a formula that must speak of every row alike.
    pub fn in_each_row(mut self, formula: &Formula) -> Result<Formula, Error> {
        if self.fixed.is_empty() {
            self.formula(formula)
        } else {
            Err(self.unlinked())
        }
    }

    pub fn formula(&mut self, formula: &Formula) -> Result<Formula, Error> {
        Ok(match formula {
            Formula::Number { .. } => formula.clone(),
            Formula::Name { name, .. } => match self.bound.iter().find(|(it, _)| it.name == name) {
                Some(&(free, repeat)) => self.row_of(repeat, -free.offset),
                None if self.is_out_of_reach(formula) => return Err(self.unlinked()),
                None => formula.clone(),
            },
            Formula::Apply { operator, left, right } => {
                self.formula(left)?.apply(*operator, self.formula(right)?)
            }
            Formula::Bars(inner) => Formula::Bars(Box::new(self.formula(inner)?)),
            Formula::Element(element) => {
                Formula::Name { name: self.name_for(element)?, place: element.place }
            }
        })
    }

    /// Whether a name is an index that the subject does not have, or a value that comes after it.
    fn is_out_of_reach(&self, name: &Formula) -> bool {
        let Some(subject) = &self.subject else { return false };
        let Formula::Name { name: text, .. } = name else { return false };
        let variables = &self.schema.variables;
        let first = variables.iter().position(|variable| variable.name == *text);
        let is_later_row =
            first.is_some_and(|id| id > subject.variable && !variables[id].is_top_level());
        let is_index = subject.indices().iter().any(|index| index.is_like(name));
        (first.is_none() && FreeIndex::of(self.schema, name).is_some())
            || (is_index && is_later_row)
    }

    /// The index of the repeat's current row, plus `offset`.
    fn row_of(&mut self, repeat: RepeatId, offset: i128) -> Formula {
        self.hidden.counted.push(repeat);
        let name = match self.schema.repeats[repeat].counter {
            Some(counter) => self.schema.variables[counter].name.clone(),
            None => self.hidden.counter_of(repeat).unwrap_or_default(),
        };
        Formula::Name { name, place: Place::Layout }.plus(self.schema.first_index() - 1 + offset)
    }

    /// The variable that holds an element when the subject comes.
    fn name_for(&mut self, element: &Element) -> Result<String, Error> {
        let located = Located::new(self.schema, element)?;
        let Some(subject) = &self.subject else { return Err(self.unlinked()) };
        let shares_rows = |depth: usize| {
            subject.repeats.starts_with(&located.repeats[..depth])
                && are_alike(&subject.indices()[..depth], &located.indices()[..depth])
        };
        let depth = located.repeats.len();
        if shares_rows(depth) {
            return Ok(located.plain_name(self.schema));
        }

        let source = &self.schema.variables[located.variable];
        let source_repeat = located.repeats[depth - 1];
        let around_source = &source.scopes[..source.scopes.len() - 1];
        let is_in_reach = shares_rows(depth - 1)
            && self.schema.variables[subject.variable].scopes.starts_with(around_source);
        let index = &located.indices()[depth - 1];
        let shared_list = subject.repeats.iter().position(|&repeat| repeat == source_repeat);
        let has_come = shared_list.is_none_or(|at| self.is_before(index, &subject.indices()[at]));
        if !is_in_reach || !has_come {
            return Err(self.unlinked());
        }
        let Some(&repeat) = subject.repeats.last() else { return Err(self.unlinked()) };

        let is_same_row = subject.indices().iter().any(|it| it.is_like(index));
        let recall = HiddenRecall {
            name: format!("element {} of {}", self.hidden.recalls.len() + 1, element.name),
            repeat,
            decimals: source.decimals,
            list: source_repeat,
            column: source.column,
            index: self.formula(index)?.plus(-self.schema.first_index()),
            may_be_missing: shared_list.is_some() || !is_same_row,
        };
        let name = recall.name.clone();
        self.hidden.recalls.push(recall);
        Ok(name)
    }

    /// Whether, within one list, the row `index` has been passed wherever `later` is another row.
    fn is_before(&self, index: &Formula, later: &Formula) -> bool {
        let free = |index| FreeIndex::of(self.schema, index);
        match (free(index), free(later), index.as_integer(), later.as_integer()) {
            (Some(index), Some(later), ..) => {
                index.name == later.name && index.offset < later.offset
            }
            (.., Some(index), Some(later)) => index < later,
            (.., index, _) => index == Some(self.schema.first_index()),
        }
    }

    fn unlinked(&self) -> Error {
        let rule = Rule::Written(self.line.text.clone());
        Error::UnlinkedElements { place: self.line.place, rule }
    }
}
