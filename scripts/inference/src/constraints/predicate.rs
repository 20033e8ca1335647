//! Applies what a phrase means to a sentence's subject. `lists` and `values` add the meanings that
//! are not formulas.

use super::comparison::{self, chain};
use super::formula::Speller;
use super::graph::GraphFact;
use super::meaning::{Predicate, Rule};
use super::subject::Subject;
use crate::names::Names;
use crate::notation::{tokens, Kind, Mention, Style, Token};

/// What is known of the whole statement.
pub struct Context<'a> {
    pub names: &'a Names,
    pub graphs: &'a [GraphFact],
    /// The statement's story.
    pub task: &'a [Token],
}

/// A subject, and the rules that have been said of it so far.
#[derive(Clone)]
pub struct Reading<'a> {
    pub context: &'a Context<'a>,
    pub subject: Subject,
    pub rules: Vec<Rule>,
    pub has_lower_bound: bool,
}

impl<'a> Reading<'a> {
    pub fn names(&self) -> &'a Names {
        self.context.names
    }

    /// Returns `None` if the predicate makes no sense of this subject.
    pub fn apply(&mut self, predicate: Predicate, blanks: &[&[Token]]) -> Option<()> {
        let mut rules = match predicate {
            Predicate::Nothing => Vec::new(),
            Predicate::OfLength => {
                self.subject.take_lengths();
                self.subject.is_letters = false;
                Vec::new()
            }
            Predicate::IsString => {
                self.each(&|reading, mention| Some(reading.marks_as_word(mention)))?
            }
            Predicate::AtLeast(_) if self.has_lower_bound => Vec::new(),
            Predicate::SpelledWith(letters) => self
                .each(&|reading, mention| reading.class_rule(mention, letters.as_bytes(), false))?,
            Predicate::Holds(formula) | Predicate::AtLeast(formula) => {
                self.holds(formula, blanks)?
            }
            Predicate::Satisfies => comparison::rules(blanks[0], self.names())?,
            Predicate::HasSize => self.has_size(blanks)?,
            Predicate::EqualLengths => self.equal_lengths()?,
            Predicate::Prime => self.keyword_rules("prime")?,
            Predicate::Distinct => self.distinct()?,
            Predicate::Ordered(keyword, is_strict) => {
                let distinct = if is_strict { self.keyword_rules("distinct")? } else { Vec::new() };
                [self.keyword_rules(keyword)?, distinct].concat()
            }
            Predicate::Permutation => {
                [self.holds("A <= X <= B", blanks)?, self.keyword_rules("permutation")?].concat()
            }
            Predicate::SearchTree => {
                [self.keyword_rules("sorted")?, self.keyword_rules("distinct")?].concat()
            }
            Predicate::MadeOf => {
                self.each(&|reading, mention| reading.among(mention, blanks[0], false))?
            }
            Predicate::OneOf => match self.exact_measure(blanks[0]) {
                Some(rules) => rules,
                None => self.each(&|reading, mention| reading.among(mention, blanks[0], true))?,
            },
            Predicate::Occurs(formula) => {
                self.each(&|reading, mention| reading.occurs(mention, blanks[0], formula))?
            }
            Predicate::Decimals(count) => {
                let written = blanks.first().map_or(Some(String::new()), |it| self.spell(it))?;
                self.decimals(&count.replace('A', &written))?
            }
            Predicate::HasFields => {
                self.each(&|reading, mention| reading.has_fields(mention, blanks[0]))?
            }
            Predicate::NoLeadingZero => {
                self.each(&|reading, mention| reading.no_leading_zero(mention, blanks))?
            }
            Predicate::Graph(properties) => {
                self.each(&|reading, mention| reading.graph(mention, properties))?
            }
        };
        self.rules.append(&mut rules);
        Some(())
    }

    pub fn each(
        &self,
        rules_of: &dyn Fn(&Reading, &Mention) -> Option<Vec<Rule>>,
    ) -> Option<Vec<Rule>> {
        let mut rules = Vec::new();
        for mention in &self.subject.mentions {
            for &variable in &mention.variables {
                rules.append(&mut rules_of(
                    self,
                    &Mention { variables: vec![variable], ..mention.clone() },
                )?);
            }
        }
        Some(rules)
    }

    pub fn spell(&self, formula: &[Token]) -> Option<String> {
        Speller::new(self.names(), false, 0).formula(formula)
    }

    /// "The length is N" gives one formula where other subjects have a list of values.
    fn exact_measure(&mut self, formula: &[Token]) -> Option<Vec<Rule>> {
        let is_measure = self.subject.is_sum || self.subject.mentions.iter().all(|it| it.is_length);
        let is_one_formula = formula.iter().all(|it| !it.is_any(", or"));
        self.holds("X == A", &[formula]).filter(|_| is_measure && is_one_formula)
    }

    pub fn holds(&mut self, formula: &str, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        self.has_lower_bound |= formula.contains("<= X") || formula.contains("< X");
        if self.subject.is_letters {
            return None;
        }
        let is_of_length = formula.contains("len(X)");
        let formula = formula.replace("len(X)", "X");
        let is_word = |mention: &Mention| self.names().of(mention).is_word && !mention.is_length;
        if !is_of_length && self.subject.mentions.iter().any(is_word) {
            return None;
        }
        let mut subjects = Vec::new();
        for mention in &self.subject.mentions {
            subjects.push(vec![Token::of_mention(Mention {
                is_length: mention.is_length || is_of_length,
                ..mention.clone()
            })]);
        }
        if self.subject.is_sum {
            subjects =
                vec![[vec![Token::new(Kind::Word, "sum")], subjects.join(&Token::symbol("+"))]
                    .concat()];
        } else if formula.contains("gcd") {
            subjects = vec![subjects.join(&Token::symbol(","))];
        }
        let mut rules = Vec::new();
        for subject in subjects {
            rules.append(&mut chain(&filled_in(&formula, &subject, blanks), self.names())?);
        }
        Some(rules)
    }
}

/// The formula with the subject in place of `X`, and the blanks in place of `A` and `B`.
pub fn filled_in(formula: &str, subject: &[Token], blanks: &[&[Token]]) -> Vec<Token> {
    let needs_brackets = formula.contains(['%', '-']);
    let mut filled = Vec::new();
    for token in tokens(formula, Style::Code) {
        let part = match &token.text[..] {
            "X" => subject,
            "A" => blanks[0],
            "B" => blanks[1],
            _ => std::slice::from_ref(&token),
        };
        if needs_brackets && part.len() > 1 {
            filled.extend([&[Token::symbol("(")], part, &[Token::symbol(")")]].concat());
        } else {
            filled.extend_from_slice(part);
        }
    }
    filled
}
