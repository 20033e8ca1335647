//! What may be said of a list as a whole.

use super::chain::chain;
use super::condition::has_free_indices;
use super::formula::Speller;
use super::graph;
use super::meaning::{GraphProperty, Rule};
use super::reading::Reading;
use crate::names::Variable;
use crate::notation::{Kind, Mention, Token};

impl Reading<'_> {
    /// A rule such as `sorted A` for each keyword and each of the subject's lists.
    pub fn keyword_rules(&self, keywords: &[&str]) -> Option<Vec<Rule>> {
        let mut rules = Vec::new();
        for keyword in keywords {
            rules.append(&mut self.each(&|mention| self.keyword_rule(keyword, mention))?);
        }
        Some(rules)
    }

    fn keyword_rule(&self, keyword: &str, mention: &Mention) -> Option<Vec<Rule>> {
        let variable = self.names().of(mention);
        let is_one_list = variable.depth() <= 1 || !mention.indices.is_empty() || variable.is_node;
        let is_plain = !mention.is_length && variable.fields.is_empty() && is_one_list;
        // The rule is on every element, so it cannot stand for words about a certain one.
        let is_of_all = has_free_indices(mention);
        (is_plain && is_of_all).then(|| vec![Rule::new(format!("{keyword} {}", variable.name))])
    }

    pub fn distinct(&self) -> Option<Vec<Rule>> {
        if self.subject.is_sum {
            return None;
        }
        let names = self.names();
        let variables: Vec<&Variable> =
            self.subject.mentions.iter().map(|it| names.of(it)).collect();
        if self.subject.is_tuple && variables.iter().all(|it| it.depth() > 0) {
            let spelled: Vec<&str> = variables.iter().map(|it| &it.name[..]).collect();
            return Some(vec![Rule::new(format!("distinct {}", spelled.join(" ")))]);
        }
        if variables.len() > 1 && are_side_by_side(&variables) {
            let are_numbers = variables.iter().all(|it| !it.is_word);
            return (are_numbers && !self.subject.is_written_out)
                .then(|| unequal_pairs(&variables));
        }
        // A program's lists would have to differ from each other too, which no rule can say.
        if variables.len() > 1 && !names.is_function {
            return None;
        }
        self.each(&|mention| Some(vec![Rule::new(format!("distinct {}", self.key(mention)?))]))
    }

    /// What follows `distinct` in the rule for one variable.
    fn key(&self, mention: &Mention) -> Option<String> {
        if mention.is_length {
            return None;
        }
        let variable = self.names().of(mention);
        if !variable.fields.is_empty() {
            let fields = Speller::bare(self.names()).mention(mention);
            return match mention.indices.len() {
                0 | 1 => Some(self.names_of_fields(variable).join(" ")),
                _ => fields.filter(|it| it.len() == 1)?.pop(),
            };
        }
        let is_of_letters = variable.is_word && (self.subject.is_letters || variable.depth() == 0);
        let is_of_cells = variable.depth() == 2 && matches!(mention.indices.len(), 0 | 2);
        let levels = if is_of_letters {
            "[]"
        } else if is_of_cells {
            "[][]"
        } else {
            ""
        };
        Some(format!("{}{levels}", variable.name))
    }

    fn names_of_fields(&self, list: &Variable) -> Vec<&str> {
        list.fields.iter().map(|&field| &self.names().variables[field].name[..]).collect()
    }

    /// `sides` are the number of rows and that of columns.
    pub fn has_size(&self, table: &Mention, sides: &[&[Token]]) -> Option<Vec<Rule>> {
        let mut rules = Vec::new();
        for (level, side) in sides.iter().enumerate() {
            let mut equation = vec![Token::of_mention(table.length_at(level)), Token::symbol("==")];
            equation.extend_from_slice(side);
            rules.append(&mut chain(&equation, self.names())?);
        }
        Some(rules)
    }

    /// Several lists are as long as each other. One list has rows of the same length.
    pub fn equal_lengths(&self) -> Option<Vec<Rule>> {
        if self.subject.mentions.len() > 1 {
            let mut lengths = Vec::new();
            for mention in &self.subject.mentions {
                lengths.push(vec![Token::of_mention(mention.length())]);
            }
            return chain(&lengths.join(&Token::symbol("==")), self.names());
        }
        if !self.names().is_function {
            return None;
        }
        self.each(&|mention| {
            let name = &self.names().of(mention).name;
            Some(vec![Rule::new(format!("len({name}[i]) == len({name}[0])"))])
        })
    }

    /// This needs no rule if the list has been given as many fields already.
    pub fn has_fields(&self, mention: &Mention, fields: &[Token]) -> Option<Vec<Rule>> {
        let count = fields.split(|token| token.is(",")).count();
        let has_value = fields.iter().any(|it| matches!(it.kind, Kind::Number | Kind::Literal));
        (self.names().of(mention).fields.len() == count && !has_value).then(Vec::new)
    }

    pub fn graph(&self, mention: &Mention, properties: &[GraphProperty]) -> Option<Vec<Rule>> {
        let names = self.names();
        let variable = names.of(mention);
        if variable.depth() == 1 && properties == [GraphProperty::Tree] {
            let name = &variable.name;
            let spellings =
                ["0", "1"].map(|first| format!("parents {name} on len({name}) from {first}"));
            return Some(vec![Rule::any_of(spellings.into())]);
        }
        let graphs = graph::among_fields(self.context.graphs, &variable.fields);
        properties.iter().map(|&property| graph::rule(property, &graphs, &[], names)).collect()
    }
}

/// Whether they are all single values, or all values of one repeated line.
fn are_side_by_side(variables: &[&Variable]) -> bool {
    let row = variables[0].row;
    variables.iter().all(|it| it.row == row && (row.is_some() || it.depth() == 0))
}

fn unequal_pairs(variables: &[&Variable]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (at, later) in variables.iter().enumerate() {
        for earlier in &variables[..at] {
            rules.push(Rule::new(format!("{} != {}", earlier.name, later.name)));
        }
    }
    rules
}
