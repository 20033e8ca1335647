//! What may be said of a list as a whole.

use super::comparison::chain;
use super::formula::Speller;
use super::graph::{self, GraphFact};
use super::meaning::{GraphProperty, Rule};
use super::predicate::{filled_in, Reading};
use crate::names::Variable;
use crate::notation::{Kind, Mention, Token};

impl Reading<'_> {
    /// A rule such as `sorted A` for each of the subject's lists.
    pub fn keyword_rules(&self, keyword: &str) -> Option<Vec<Rule>> {
        self.each(&|reading, mention| {
            let variable = reading.names().of(mention);
            let is_one_list =
                variable.depth() <= 1 || !mention.indices.is_empty() || variable.is_node;
            let is_plain = !mention.is_length && variable.fields.is_empty() && is_one_list;
            is_plain.then(|| vec![Rule::new(format!("{keyword} {}", variable.name))])
        })
    }

    pub fn distinct(&self) -> Option<Vec<Rule>> {
        let names = self.names();
        let variables: Vec<&Variable> =
            self.subject.mentions.iter().map(|it| names.of(it)).collect();
        let spelled: Vec<&str> = variables.iter().map(|it| &it.name[..]).collect();
        if self.subject.is_tuple && variables.iter().all(|it| it.depth() > 0) {
            return Some(vec![Rule::new(format!("distinct {}", spelled.join(" ")))]);
        }
        let is_one_row = variables
            .iter()
            .all(|it| it.row == variables[0].row && (it.row.is_some() || it.depth() == 0));
        if variables.len() > 1 && (is_one_row || !names.is_function) {
            let pairs = (1..spelled.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let is_plain = is_one_row
                && !self.subject.is_written_out
                && variables.iter().all(|it| !it.is_word);
            return is_plain.then(|| {
                pairs.map(|(a, b)| Rule::new(format!("{} != {}", spelled[a], spelled[b]))).collect()
            });
        }
        self.each(&|reading, mention| {
            let variable = names.of(mention);
            let fields: Vec<&str> =
                variable.fields.iter().map(|&it| &names.variables[it].name[..]).collect();
            let is_of_letters =
                variable.is_word && (reading.subject.is_letters || variable.depth() == 0);
            let key = match (variable.depth(), mention.indices.len()) {
                (_, 0 | 1) if !fields.is_empty() => fields.join(" "),
                _ if !fields.is_empty() => Speller::new(names, false, 0)
                    .mention(mention)
                    .filter(|it| it.len() == 1)?
                    .remove(0),
                _ if is_of_letters => format!("{}[]", variable.name),
                (2, 0 | 2) => format!("{}[][]", variable.name),
                _ => variable.name.clone(),
            };
            (!mention.is_length).then(|| vec![Rule::new(format!("distinct {key}"))])
        })
    }

    pub fn has_size(&self, sides: &[&[Token]]) -> Option<Vec<Rule>> {
        self.each(&|reading, mention| {
            let mut rules = Vec::new();
            for (level, side) in sides.iter().enumerate() {
                let length = Mention {
                    indices: vec!["i".into(); level],
                    is_length: true,
                    ..mention.clone()
                };
                rules.append(&mut chain(
                    &filled_in("X == A", &[Token::of_mention(length)], &[side]),
                    reading.names(),
                )?);
            }
            Some(rules)
        })
    }

    pub fn equal_lengths(&self) -> Option<Vec<Rule>> {
        let length =
            |mention: &Mention| Token::of_mention(Mention { is_length: true, ..mention.clone() });
        if let [first, second] = &self.subject.mentions[..] {
            return chain(&[length(first), Token::symbol("=="), length(second)], self.names());
        }
        self.each(&|reading, mention| {
            let name = &reading.names().of(mention).name;
            reading
                .names()
                .is_function
                .then(|| vec![Rule::new(format!("len({name}[i]) == len({name}[0])"))])
        })
    }

    pub fn has_fields(&self, mention: &Mention, fields: &[Token]) -> Option<Vec<Rule>> {
        let count = fields.split(|token| token.is(",")).count();
        let is_literal = |token: &Token| matches!(token.kind, Kind::Number | Kind::Literal);
        (self.names().of(mention).fields.len() == count && !fields.iter().any(is_literal))
            .then(Vec::new)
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
        let graphs: Vec<&GraphFact> =
            self.context.graphs.iter().filter(|it| variable.fields.contains(&it.ends[0])).collect();
        properties.iter().map(|&property| graph::rule(property, &graphs, &[], names)).collect()
    }
}
