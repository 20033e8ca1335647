//! Walks a layout, and makes the plan for reading it.
//!
//! A block with several values becomes a record. A block with one value is just that value, so
//! `N times: A[M]` is a list of lists, which is called `a`.

use super::formula;
use super::layout::{closing_values, is_used_in_count, needs_lines, several_tests, valued_parts};
use super::names::{noun_for, numbered, variant_name, Names, Naming, Noun, QUERY};
use super::plan::{Block, Choice, Field, Plan, Record, Repeat, Rows, Step, Type};
use super::unsupported::NoReadingCode;
use super::value_types::value_type;
use crate::site::Site;
use judge_schema::{Ending, Part, RepeatId, Schema};

type Result<T> = std::result::Result<T, NoReadingCode>;

pub fn plan(schema: &Schema, site: &Site, naming: &'static Naming) -> Result<Plan> {
    let (tests, parts) = match several_tests(schema, site) {
        Some((tests, parts)) => (Some(tests), parts),
        None => (None, &schema.layout[..]),
    };
    if valued_parts(parts).is_empty() {
        return Err(NoReadingCode::NoValues);
    }
    let reads_lines = needs_lines(schema, parts);
    let mut planner = Planner {
        schema,
        reads_lines,
        names: Names::new(schema, naming),
        fields: vec![None; schema.variables.len()],
        records: Vec::new(),
    };
    let input = planner.record(parts, "input".into(), "Input")?;
    let numbers_answers = site.numbers_tests;
    Ok(Plan { records: planner.records, input, tests, numbers_answers, reads_lines })
}

struct Planner<'a> {
    schema: &'a Schema,
    reads_lines: bool,
    names: Names,
    /// Where each variable is held, once the walk has come to it.
    fields: Vec<Option<Field>>,
    records: Vec<Record>,
}

impl Planner<'_> {
    /// Plans a block whose values go into a new record, which `variable` holds.
    fn record(&mut self, parts: &[Part], variable: String, wanted_name: &str) -> Result<Block> {
        let mut block = self.block(parts, Some(&variable))?;
        let kind = self.define(wanted_name, block.fields.clone(), Vec::new());
        block.record = Some(Field { name: variable, kind, owner: None });
        Ok(block)
    }

    fn define(&mut self, wanted_name: &str, fields: Vec<Field>, variants: Vec<Record>) -> Type {
        let name = numbered(wanted_name, &|name| self.records.iter().any(|it| it.name == name));
        self.records.push(Record { name: name.clone(), fields, variants });
        Type::Record(name)
    }

    fn block(&mut self, parts: &[Part], owner: Option<&str>) -> Result<Block> {
        let mut block = Block::default();
        for part in parts {
            match part {
                Part::Literal(word) => {
                    check_literal(word)?;
                    block.steps.push(Step::Skip);
                }
                Part::LineEnd => self.end_line(&mut block),
                Part::Variable(id) => {
                    let field = self.field(part, owner, value_type(self.schema, *id));
                    self.fields[*id] = Some(field.clone());
                    block.fields.push(field.clone());
                    block.steps.push(Step::Read(field));
                }
                Part::Repeat { id, body } => {
                    let has_list = !valued_parts(body).is_empty();
                    let list = has_list.then(|| self.field(part, owner, UNKNOWN));
                    let repeat = self.repeat(*id, body, list)?;
                    block.fields.extend(repeat.list.clone());
                    // Empty lines take no step where only words are read.
                    if !repeat.body.steps.is_empty() {
                        block.steps.push(Step::Repeat(Box::new(repeat)));
                    }
                }
                Part::OneOf(lines) => {
                    let mut field = self.field(part, owner, UNKNOWN);
                    let choices = self.choices(lines, &field.path())?;
                    field.kind = self.define_variants(&choices);
                    block.fields.push(field.clone());
                    block.steps.push(Step::Choose { field, choices });
                    self.end_line(&mut block);
                }
            }
        }
        Ok(block)
    }

    fn end_line(&self, block: &mut Block) {
        if self.reads_lines {
            block.steps.push(Step::EndLine);
        }
    }

    /// A value with no owner is an item of a list, and the list has taken the format's name.
    fn field(&mut self, part: &Part, owner: Option<&str>, kind: Type) -> Field {
        let name = match (part, owner) {
            (Part::OneOf(_), _) => self.names.take_new(QUERY.one),
            (Part::Repeat { .. }, None) => self.names.take_new("row"),
            (_, None) => self.names.take_new("value"),
            (_, Some(_)) => self.name_after_contents(part),
        };
        Field { name, kind, owner: owner.map(String::from) }
    }

    fn name_after_contents(&mut self, part: &Part) -> String {
        match part {
            Part::Variable(id) => self.names.take_own(*id),
            Part::Repeat { body, .. } => match valued_parts(body)[..] {
                [only] => self.name_after_contents(only),
                _ => self.names.take_new(self.noun(body).many),
            },
            _ => self.names.take_new(QUERY.many),
        }
    }

    fn noun(&self, parts: &[Part]) -> Noun {
        let mut names = Vec::new();
        for part in parts {
            if let Part::Variable(id) = part {
                names.push(self.schema.variables[*id].name.to_lowercase());
            }
        }
        noun_for(&names)
    }

    fn repeat(&mut self, id: RepeatId, parts: &[Part], mut list: Option<Field>) -> Result<Repeat> {
        let outer_names = self.names.in_scope.len();
        let counter = self.schema.repeats[id].counter;
        let counter = counter.filter(|counter| is_used_in_count(self.schema, *counter));
        let index = match counter {
            Some(counter) => self.names.take_own(counter),
            None => self.names.take_index(),
        };
        if let Some(counter) = counter {
            // An `until` takes its counter from the length of its list.
            let is_known = list.is_some() || self.schema.repeats[id].is_counted();
            let field = Field { name: index.clone(), kind: Type::Size, owner: None };
            self.fields[counter] = is_known.then_some(field);
        }
        let mut body = self.row(parts)?;
        self.names.in_scope.truncate(outer_names);

        let rows = self.rows(id, parts, &mut body)?;
        let is_counted = matches!(rows, Rows::Counted(_));
        if let (Some(list), Some(item)) = (&mut list, body.value()) {
            let grows = !is_counted || item.kind.grows();
            list.kind = Type::List { item: Box::new(item.kind.clone()), grows };
            if counter.is_some() && !is_counted {
                body.steps.insert(0, Step::CountRow { counter: index.clone(), list: list.clone() });
            }
        }
        Ok(Repeat { list, rows, index, has_counter: counter.is_some(), body })
    }

    fn row(&mut self, parts: &[Part]) -> Result<Block> {
        if valued_parts(parts).len() <= 1 {
            return self.block(parts, None);
        }
        let noun = self.noun(parts);
        let variable = self.names.take_new(noun.one);
        self.record(parts, variable, noun.record)
    }

    /// This adds the step that finds a closing line to the body, if that is where it belongs.
    fn rows(&self, id: RepeatId, parts: &[Part], body: &mut Block) -> Result<Rows> {
        let repeat = &self.schema.repeats[id];
        let words = match &repeat.ending {
            Ending::Count => {
                return formula::count(self.schema, &self.fields, &repeat.count).map(Rows::Counted);
            }
            Ending::EndOfInput => return Ok(Rows::UntilEnd),
            Ending::ClosingLine(words) => words,
        };
        match closing_values(self.schema, words, parts) {
            Some(values) if !self.reads_lines => {
                let stop = Step::StopIf(body.fields.iter().cloned().zip(values).collect());
                body.steps.insert(words.len(), stop);
                Ok(Rows::UntilStop)
            }
            _ => {
                let line = words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
                check_literal(&line)?;
                Ok(Rows::UntilLine(line))
            }
        }
    }

    fn choices(&mut self, lines: &[Vec<Part>], owner: &str) -> Result<Vec<Choice>> {
        let mut choices: Vec<Choice> = Vec::new();
        for line in lines {
            let [Part::Literal(literal), parts @ .., Part::LineEnd] = &line[..] else {
                unreachable!("the parser takes only a line that starts with a literal");
            };
            check_literal(literal)?;
            let is_taken = |name: &str| choices.iter().any(|other| other.variant == name);
            let variant = numbered(&variant_name(literal), &is_taken);
            let body = self.choice_body(parts, owner, &merged_fields(&choices))?;
            choices.push(Choice { literal: literal.clone(), variant, body });
        }
        Ok(choices)
    }

    /// Most languages hold all the variants in one record. So a field may share the name of one of
    /// the `earlier` variants' fields only if it has the same type.
    fn choice_body(&mut self, parts: &[Part], owner: &str, earlier: &[Field]) -> Result<Block> {
        let outer_names = self.names.in_scope.len();
        let mut body = self.block(parts, Some(owner))?;
        let clashes =
            |field: &Field| earlier.iter().any(|it| it.name == field.name && it.kind != field.kind);
        if body.fields.iter().any(clashes) {
            self.names.in_scope.truncate(outer_names);
            self.names.in_scope.extend(earlier.iter().map(|field| field.name.clone()));
            body = self.block(parts, Some(owner))?;
        }
        self.names.in_scope.truncate(outer_names);
        Ok(body)
    }

    fn define_variants(&mut self, choices: &[Choice]) -> Type {
        let mut variants = Vec::new();
        for choice in choices {
            let fields = choice.body.fields.clone();
            variants.push(Record { name: choice.variant.clone(), fields, variants: Vec::new() });
        }
        self.define(QUERY.record, merged_fields(choices), variants)
    }
}

/// A list or a `one of` is named before its contents are, and has this type until they are planned.
const UNKNOWN: Type = Type::Record(String::new());

fn merged_fields(choices: &[Choice]) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for field in choices.iter().flat_map(|choice| &choice.body.fields) {
        if !fields.iter().any(|earlier| earlier.name == field.name) {
            fields.push(field.clone());
        }
    }
    fields
}

fn check_literal(literal: &str) -> Result<()> {
    if literal.contains(char::is_control) {
        return Err(NoReadingCode::Literal(literal.into()));
    }
    Ok(())
}
