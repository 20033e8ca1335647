//! Ties a rule on cells to the list, the table or the word that it speaks of.

use super::formula::Viewpoint;
use crate::syntax::{Bound, Cell, CellsProperty, Extent, Formula, RouteEnd};
use judge_schema::arithmetic::{Expr, RuleId, VariableId};
use judge_schema::errors::{Error, Place};
use judge_schema::{limits, CellProperty, CellRule, Part, Pattern, Position, RepeatId};
use judge_schema::{Role, Schema, Spot, Variable};

/// Adds the rule for each variable of that name.
pub fn add_cell_rules(
    schema: &mut Schema,
    property: &CellsProperty,
    name: &str,
    rule: RuleId,
    place: Place,
) -> Result<(), Error> {
    let mut is_used = false;
    for id in 0..schema.variables.len() {
        let variable = &schema.variables[id];
        if variable.name != name || variable.role == Role::Counter {
            continue;
        }
        let resolver = Resolver { schema, id, variable, rule, place };
        let lists = resolver.lists(property)?;
        let property = resolver.property(property, lists.first().copied())?;
        let cell_rule = CellRule { variable: id, property, rule };
        match lists.first() {
            Some(&outermost) => schema.repeats[outermost].cell_rules.push(cell_rule),
            None => schema.variables[id].cell_rules.push(cell_rule),
        }
        is_used = true;
    }
    if !is_used {
        return Err(Error::NotInOneList { place, names: vec![name.into()] });
    }
    Ok(())
}

struct Resolver<'a> {
    schema: &'a Schema,
    id: VariableId,
    variable: &'a Variable,
    rule: RuleId,
    place: Place,
}

impl Resolver<'_> {
    /// The repeats whose rows the rule takes together, the outermost first.
    fn lists(&self, property: &CellsProperty) -> Result<Vec<RepeatId>, Error> {
        let mut repeats = self.variable.repeats();
        // The letters of a word are a dimension too.
        let has_letters = self.variable.pattern.as_ref().is_some_and(|it| !it.is_one_letter());
        let dimensions = match property {
            CellsProperty::Count { extent: Extent::Whole, .. } => {
                (self.lists_within_test(&repeats) + usize::from(has_letters)).max(1)
            }
            CellsProperty::Count { extent: Extent::InnermostList, .. } => {
                1 + usize::from(has_letters)
            }
            CellsProperty::Count { extent: Extent::EachRow, .. } => 1,
            CellsProperty::Distinct { dimensions } => *dimensions,
            CellsProperty::Letter { indices, .. } => indices.len(),
            CellsProperty::Symmetric | CellsProperty::Route { .. } => 2,
        };
        let list_count = dimensions - usize::from(has_letters);
        let Some(outside) = repeats.len().checked_sub(list_count) else {
            return Err(self.unsuitable());
        };
        let is_letter = matches!(property, CellsProperty::Letter { .. });
        if is_letter && (dimensions > 2 || (self.schema.is_function && outside > 0)) {
            return Err(self.unsuitable());
        }
        Ok(repeats.split_off(outside))
    }

    /// How many of the innermost repeats make one table. A repeat of several lines is taken for the
    /// tests of an input.
    fn lists_within_test(&self, repeats: &[RepeatId]) -> usize {
        let is_table = |id: &&RepeatId| {
            self.schema.is_function || lines_in_row(&self.schema.layout, **id).unwrap_or(0) <= 1
        };
        repeats.iter().rev().take_while(is_table).count()
    }

    fn property(
        &self,
        property: &CellsProperty,
        outermost: Option<RepeatId>,
    ) -> Result<CellProperty, Error> {
        Ok(match property {
            CellsProperty::Distinct { .. } => CellProperty::Distinct,
            CellsProperty::Symmetric => CellProperty::Symmetric,
            CellsProperty::Count { cell, range, .. } => {
                let end = |bound: &Option<Bound>, inward: i128, default: i128| match bound {
                    Some(Bound { formula, is_strict }) => {
                        let gap = if *is_strict { inward } else { 0 };
                        self.number(&formula.clone().plus(gap), outermost)
                    }
                    None => Ok(Expr::Number(default)),
                };
                let min = end(&range.min, 1, 0)?;
                let max = end(&range.max, -1, limits::BOUND)?;
                match cell {
                    Some(cell) => CellProperty::Count { value: self.cell(*cell)?, min, max },
                    None => CellProperty::Variety { min, max },
                }
            }
            CellsProperty::Letter { indices, letter, is_there } => CellProperty::Letter {
                position: self.position(indices, outermost)?,
                letter: self.cell(Cell::Letter(*letter))?,
                is_there: *is_there,
            },
            CellsProperty::Route { from, to, walls } => CellProperty::Route {
                from: self.spot(from, outermost)?,
                to: self.spot(to, outermost)?,
                walls: walls.iter().map(|&wall| self.cell(wall)).collect::<Result<_, _>>()?,
            },
        })
    }

    fn cell(&self, cell: Cell) -> Result<i128, Error> {
        let allows = |pattern: &Pattern, letter: u8| {
            pattern.pieces().iter().any(|piece| piece.letters.contains(&letter))
        };
        match (cell, &self.variable.pattern) {
            (Cell::Letter(letter), Some(pattern)) if allows(pattern, letter) => Ok(letter.into()),
            (Cell::Number(number), None) if self.variable.decimals.count == 0 => Ok(number),
            _ => Err(self.unsuitable()),
        }
    }

    fn spot(&self, end: &RouteEnd, outermost: Option<RepeatId>) -> Result<Spot, Error> {
        match end {
            RouteEnd::Marked(cell) => self.cell(*cell).map(Spot::Marked),
            RouteEnd::At(indices) => self.position(indices, outermost).map(Spot::At),
        }
    }

    fn position(
        &self,
        indices: &[Formula],
        outermost: Option<RepeatId>,
    ) -> Result<Position, Error> {
        let first_index = self.schema.first_index();
        let from_zero = |index: &Formula| self.number(&index.clone().plus(-first_index), outermost);
        match indices {
            [row, column] => Ok(Position { row: from_zero(row)?, column: from_zero(column)? }),
            _ => Ok(Position { row: Expr::ZERO, column: from_zero(&indices[0])? }),
        }
    }

    /// Resolves a formula that is known before the cells come, but for the lengths of their rows.
    fn number(&self, formula: &Formula, outermost: Option<RepeatId>) -> Result<Expr, Error> {
        let variables = &self.schema.variables;
        let viewpoint =
            Viewpoint { earlier: &variables[..=self.id], scopes: &self.variable.scopes };
        let expr = viewpoint.resolve_count(formula)?;
        let first_inside = outermost.map_or(self.id, |id| self.schema.repeats[id].first_variable);
        for id in expr.variables() {
            let used = &variables[id];
            let is_length = used.is_word() || matches!(used.role, Role::Length { .. });
            if id >= first_inside && !is_length {
                return Err(Error::NameNotVisible { place: self.place, name: used.name.clone() });
            }
        }
        Ok(expr)
    }

    fn unsuitable(&self) -> Error {
        Error::UnsuitableNames { place: self.place, rule: self.schema.rules[self.rule].clone() }
    }
}

/// How many lines one row of the repeat has, or `None` if the repeat is not among these parts.
fn lines_in_row(parts: &[Part], wanted: RepeatId) -> Option<usize> {
    parts.iter().find_map(|part| match part {
        Part::Repeat { id, body } if *id == wanted => Some(lines_in(body)),
        Part::Repeat { body, .. } => lines_in_row(body, wanted),
        Part::OneOf(choices) => choices.iter().find_map(|choice| lines_in_row(choice, wanted)),
        _ => None,
    })
}

/// A repeated line counts as two.
fn lines_in(parts: &[Part]) -> usize {
    let of_part = |part: &Part| match part {
        Part::LineEnd => 1,
        Part::Repeat { body, .. } => 2 * lines_in(body),
        Part::OneOf(choices) => choices.iter().map(|choice| lines_in(choice)).max().unwrap_or(0),
        Part::Literal(_) | Part::Variable(_) => 0,
    };
    parts.iter().map(of_part).sum()
}
