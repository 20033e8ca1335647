//! Rules that allow nearly anything. They stand in for those that are still to come, because a
//! format is not valid until every variable has its type and its bounds.

use super::checker::Checker;
use super::entry::Line;
use super::shapes::{any_word, decimals_in_samples, lengths, WIDE};
use crate::names::Names;

pub struct Scaffold {
    /// These stay in the finished format.
    pub shapes: Vec<String>,
    /// Each makes a variable a word or a decimal number, until a rule of the statement does.
    descriptions: Vec<Line>,
    bounds: Vec<String>,
}

impl Scaffold {
    pub fn new(checker: &Checker, names: &Names, shapes: Vec<String>) -> Option<Scaffold> {
        let mut scaffold = Scaffold { shapes, descriptions: Vec::new(), bounds: Vec::new() };
        for (position, variable) in names.variables.iter().enumerate() {
            let name = &variable.name;
            if !variable.fields.is_empty() {
                scaffold.bounds.push(format!("len({name}) <= {WIDE}"));
                continue;
            }
            if variable.is_word {
                scaffold.describe(position, format!("{name} is {}", any_word(variable, names)));
            } else {
                let decimals = decimals_in_samples(checker, names, position)?;
                if decimals > 0 {
                    scaffold.describe(position, format!("{name} has up to {decimals} decimals"));
                }
                scaffold.bounds.push(format!("-{WIDE} <= {name} <= {WIDE}"));
            }
            for length in lengths(variable, names) {
                scaffold.bounds.push(format!("{length} <= {WIDE}"));
            }
        }
        Some(scaffold)
    }

    fn describe(&mut self, variable: usize, text: String) {
        self.descriptions.push(Line { text, describes: Some(variable) });
    }

    /// The rules, and all of the scaffold that they do not replace.
    pub fn lines(&self, rules: &[Line]) -> Vec<String> {
        let mut lines = self.shapes.clone();
        for line in rules.iter().chain(self.missing_descriptions(rules)) {
            lines.push(line.text.clone());
        }
        lines.extend_from_slice(&self.bounds);
        lines
    }

    pub fn missing_descriptions(&self, rules: &[Line]) -> Vec<&Line> {
        let is_missing = |line: &&Line| rules.iter().all(|rule| rule.describes != line.describes);
        self.descriptions.iter().filter(is_missing).collect()
    }
}
