//! Recognises what the blocks of a layout are.

use super::plan::{Tests, Type};
use super::value_types::value_type;
use crate::site::Site;
use judge_schema::arithmetic::{Expr, VariableId};
use judge_schema::{Ending, Part, Schema};

/// The parts of a block that hold values. Each of them becomes a field.
pub fn valued_parts(block: &[Part]) -> Vec<&Part> {
    let has_value = |part: &&Part| match part {
        Part::Variable(_) | Part::OneOf(_) => true,
        Part::Repeat { body, .. } => !valued_parts(body).is_empty(),
        Part::Literal(_) | Part::LineEnd => false,
    };
    block.iter().filter(has_value).collect()
}

pub fn is_used_in_count(schema: &Schema, variable: VariableId) -> bool {
    schema.repeats.iter().any(|repeat| repeat.count.uses(variable))
}

/// If the whole layout is several tests, this gives their number and the block of one test.
pub fn several_tests<'a>(schema: &'a Schema, site: &Site) -> Option<(Tests, &'a [Part])> {
    let (stated, id, body) = match &schema.layout[..] {
        [Part::Variable(count), Part::LineEnd, Part::Repeat { id, body }] => {
            (Some(*count), *id, body)
        }
        [Part::Repeat { id, body }] => (None, *id, body),
        _ => return None,
    };
    let repeat = &schema.repeats[id];
    let has_counter = repeat.counter.is_some_and(|counter| is_used_in_count(schema, counter));
    if !matches!(repeat.ending, Ending::Count) || has_counter {
        return None;
    }
    match (stated, &repeat.count) {
        (None, Expr::Number(count)) if site.numbers_tests => Some((Tests::Fixed(*count), body)),
        (Some(count), Expr::Variable(_)) => {
            let is_meant = site.numbers_tests || reads_as_tests(schema, count, body);
            (is_meant && only_counts_rows(schema, count)).then_some((Tests::Stated, body))
        }
        _ => None,
    }
}

/// `N` points have the same layout as `T` tests, so the count's name and the size of a row decide.
fn reads_as_tests(schema: &Schema, count: VariableId, body: &[Part]) -> bool {
    let name = schema.variables[count].name.to_lowercase();
    let is_named_so = name == "t" || name == "tc" || name.contains("test") || name.contains("case");
    is_named_so || (name != "n" && line_count(body) > 1)
}

/// Whether it is a number that nothing inside the outermost repeat needs.
fn only_counts_rows(schema: &Schema, count: VariableId) -> bool {
    let is_needed = schema.repeats[1..].iter().any(|repeat| repeat.count.uses(count));
    !is_needed && !schema.variables[count].is_word()
}

/// How many lines of the layout describe lines of input. A `one of` counts as one.
fn line_count(block: &[Part]) -> usize {
    let of_part = |part: &Part| match part {
        Part::LineEnd | Part::OneOf(_) => 1,
        Part::Repeat { body, .. } => line_count(body),
        Part::Literal(_) | Part::Variable(_) => 0,
    };
    block.iter().map(of_part).sum()
}

/// Whether the words of this block alone are too little to read it by.
pub fn needs_lines(schema: &Schema, block: &[Part]) -> bool {
    block.iter().any(|part| match part {
        Part::Variable(id) => {
            let may_be_empty = schema.variables[*id].is_word() && schema.bounds[*id].low <= 0;
            may_be_empty || value_type(schema, *id) == Type::Text
        }
        Part::Repeat { id, body } => match &schema.repeats[*id].ending {
            Ending::ClosingLine(words) if closing_values(schema, words, body).is_none() => true,
            _ => needs_lines(schema, body),
        },
        Part::OneOf(choices) => choices.iter().any(|choice| needs_lines(schema, choice)),
        Part::Literal(_) | Part::LineEnd => false,
    })
}

/// The numbers of a closing line, if it can be read as though it were the first line of a row.
pub fn closing_values(schema: &Schema, words: &[String], body: &[Part]) -> Option<Vec<i32>> {
    let mut values = Vec::new();
    for (word, part) in words.iter().zip(body) {
        let Part::Variable(id) = part else { return None };
        let value: i32 = word.parse().ok()?;
        let fits = match value_type(schema, *id) {
            Type::Size => value >= 0,
            kind => kind == Type::Long,
        };
        // A closing line of `00` is not the row `0`.
        if !fits || value.to_string() != *word {
            return None;
        }
        values.push(value);
    }
    matches!(body.get(words.len()), Some(Part::LineEnd)).then_some(values)
}
