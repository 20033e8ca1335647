//! Spells the nested picture as the layout of a format, and lists its variables.

use super::block::Node;
use super::line::{count_between, Cell, Name};
use crate::constraints::formula_of_text;
use crate::names::{with_subscripts, Names, Variable};
use crate::notation::Style;
use judge_format::limits;

const INDENT: &str = "  ";

pub struct Layout {
    pub text: String,
    pub names: Names,
}

/// A picture does not always show whether a run has blanks between its values.
#[derive(Clone, Copy, PartialEq)]
pub enum Runs {
    AsShown,
    /// The rows of a table are words where they look like lists, and the other way round.
    TablesFlipped,
    AllFlipped,
}

pub fn write(nodes: &[Node], runs: Runs) -> Option<Layout> {
    let names = Names::new(Style::Mathematics);
    let mut writer = Writer { runs, names, repeats: Vec::new(), rows: 0, first_in_choice: None };
    let lines = writer.block(nodes)?;
    Some(Layout { text: lines.join("\n"), names: writer.names })
}

struct Writer {
    runs: Runs,
    names: Names,
    /// The repeats that the writer is inside.
    repeats: Vec<OpenRepeat>,
    /// How many repeats it has entered.
    rows: usize,
    /// The variables from this one on belong to a `one of`, whose choices may share names.
    first_in_choice: Option<usize>,
}

struct OpenRepeat {
    first_index: i128,
    count: String,
    row: usize,
}

impl Writer {
    fn block(&mut self, nodes: &[Node]) -> Option<Vec<String>> {
        let mut lines = Vec::new();
        for node in nodes {
            match node {
                Node::Line(cells) => lines.push(self.line(cells)?),
                Node::Repeat { count, first_index, body } => {
                    lines.append(&mut self.repeat(count, *first_index, body)?);
                }
                Node::OneOf(choices) => lines.append(&mut self.one_of(choices)?),
            }
        }
        Some(lines)
    }

    fn repeat(&mut self, count: &str, first_index: i128, body: &[Node]) -> Option<Vec<String>> {
        let count = self.count(count)?;
        let header = format!("{count} times:");
        self.rows += 1;
        self.repeats.push(OpenRepeat { first_index, count, row: self.rows });
        let body = self.block(body)?;
        self.repeats.pop();
        Some(under(header, body))
    }

    fn one_of(&mut self, choices: &[Vec<Cell>]) -> Option<Vec<String>> {
        self.first_in_choice = Some(self.names.variables.len());
        let mut lines = vec!["one of:".to_string()];
        for choice in choices {
            lines.push(format!("{INDENT}{}", self.line(choice)?));
        }
        self.first_in_choice = None;
        Some(lines)
    }

    fn line(&mut self, cells: &[Cell]) -> Option<String> {
        let items: Option<Vec<String>> = cells.iter().map(|cell| self.cell(cell)).collect();
        Some(items?.join(" "))
    }

    fn cell(&mut self, cell: &Cell) -> Option<String> {
        // No format could have these names, and each new one is slower to choose than the last.
        if self.names.variables.len() > limits::NAMES {
            return None;
        }
        match cell {
            Cell::Literal(word) => literal(word),
            Cell::Value(name) => Some(self.declare(self.variable(name, 0))),
            Cell::Run { first, last, is_glued } => self.run(first, last, *is_glued),
        }
    }

    /// A run becomes a word or a list.
    fn run(&mut self, first: &Name, last: &Name, is_glued: bool) -> Option<String> {
        let (first_index, count) = count_between(first.indices.last()?, last.indices.last()?)?;
        let is_flipped = match self.runs {
            Runs::AsShown => false,
            Runs::TablesFlipped => first.indices.len() > 1,
            Runs::AllFlipped => true,
        };
        let is_word = is_glued != is_flipped;
        let mut variable = self.variable(first, 1);
        if is_word {
            // A word's length may be given as `|S|`, which says nothing.
            let length = if count.contains('|') { None } else { Some(self.count(&count)?) };
            return Some(self.declare(Variable { is_word, length, ..variable }));
        }
        let count = self.count(&count)?;
        variable.first_indices.push(first_index);
        let name = self.declare(Variable { count: Some(count.clone()), row: None, ..variable });
        Some(format!("{name}[{count}]"))
    }

    /// The last `own_indices` of the name run through its own list. Those before them run through
    /// the repeats around it, and any that are left are part of the name.
    fn variable(&self, name: &Name, own_indices: usize) -> Variable {
        let outer = &name.indices[..name.indices.len() - own_indices];
        let depth = outer.len().min(self.repeats.len());
        let repeats = &self.repeats[self.repeats.len() - depth..];
        Variable {
            written: with_subscripts(&name.base, &outer[depth..]),
            first_indices: repeats.iter().map(|repeat| repeat.first_index).collect(),
            count: repeats.last().map(|repeat| repeat.count.clone()),
            row: self.repeats.last().map(|repeat| repeat.row),
            ..Variable::default()
        }
    }

    /// Returns what the format calls the variable.
    fn declare(&mut self, variable: Variable) -> String {
        let first_in_choice = self.first_in_choice.unwrap_or(self.names.variables.len());
        let in_choices = &self.names.variables[first_in_choice..];
        if let Some(namesake) = in_choices.iter().find(|it| it.written == variable.written) {
            return namesake.name.clone();
        }
        let plain = variable.written.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let name = self.names.unused(&plain);
        self.names.variables.push(Variable { name: name.clone(), ..variable });
        name
    }

    fn count(&self, written: &str) -> Option<String> {
        Some(formula_of_text(written, &self.names)?.replace(' ', ""))
    }
}

/// A header with its body, which follows on the same line if it has only one.
fn under(header: String, body: Vec<String>) -> Vec<String> {
    if let [line] = &body[..] {
        return vec![format!("{header} {line}")];
    }
    [header].into_iter().chain(body.iter().map(|line| format!("{INDENT}{line}"))).collect()
}

/// A number stands for itself, and any other word needs quotes.
fn literal(word: &str) -> Option<String> {
    if word.bytes().all(|it| it.is_ascii_digit()) {
        return Some(word.into());
    }
    (!word.contains(['"', '\n'])).then(|| format!("\"{word}\""))
}
