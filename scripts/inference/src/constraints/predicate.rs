//! Applies what a phrase means to a sentence's subject. `lists` and `values` add the meanings that
//! are not formulas.

use super::chain::chain;
use super::comparison;
use super::formula::Speller;
use super::meaning::{Predicate, Rule};
use super::reading::Reading;
use crate::notation::{tokens, Mention, Style, Token};

impl Reading<'_> {
    /// Returns `None` if the predicate makes no sense of this subject.
    pub fn apply(&mut self, predicate: Predicate, blanks: &[&[Token]]) -> Option<()> {
        let mut rules = self.rules_of(predicate, blanks)?;
        self.rules.append(&mut rules);
        Some(())
    }

    fn rules_of(&mut self, predicate: Predicate, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        match predicate {
            Predicate::Nothing => Some(Vec::new()),
            Predicate::OfLength => {
                self.subject.take_lengths();
                self.subject.is_letters = false;
                Some(Vec::new())
            }
            Predicate::IsString => self.each(&|it| Some(self.marks_as_word(it))),
            Predicate::AtLeast(_) if self.has_lower_bound => Some(Vec::new()),
            Predicate::Holds(formula) | Predicate::AtLeast(formula) => self.holds(formula, blanks),
            Predicate::Satisfies => comparison::rules(blanks[0], self.names()),
            Predicate::HasSize => self.each(&|it| self.has_size(it, blanks)),
            Predicate::EqualLengths => self.equal_lengths(),
            Predicate::Equal => {
                let are_lengths = self.subject.mentions.iter().all(|it| it.is_length);
                self.equal_lengths().filter(|_| are_lengths)
            }
            Predicate::Prime => self.keyword_rules(&["prime"]),
            Predicate::Distinct => self.distinct(),
            Predicate::Ordered(keyword, false) => self.keyword_rules(&[keyword]),
            Predicate::Ordered(keyword, true) => self.keyword_rules(&[keyword, "distinct"]),
            Predicate::SearchTree => self.keyword_rules(&["sorted", "distinct"]),
            Predicate::Permutation => {
                let bounds = self.holds("A <= X <= B", blanks)?;
                Some([bounds, self.keyword_rules(&["permutation"])?].concat())
            }
            Predicate::SpelledWith(letters) => {
                self.each(&|it| Some(self.class_rules(it, letters.as_bytes(), false)))
            }
            Predicate::MadeOf => self.each(&|it| self.among(it, blanks[0], false)),
            Predicate::OneOf => self
                .exact_measure(blanks[0])
                .or_else(|| self.each(&|it| self.among(it, blanks[0], true))),
            Predicate::Occurs(formula) => self.each(&|it| self.occurs(it, blanks[0], formula)),
            Predicate::Decimals(count) => self.decimals(count, blanks),
            Predicate::HasFields => self.each(&|it| self.has_fields(it, blanks[0])),
            Predicate::NoLeadingZero => self.each(&|it| self.no_leading_zero(it, blanks)),
            Predicate::Graph(properties) => self.each(&|it| self.graph(it, properties)),
        }
    }

    /// `count` may have `A` in place of the blank.
    fn decimals(&self, count: &str, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        let count = match blanks.first() {
            Some(blank) => count.replace('A', &Speller::bare(self.names()).formula(blank)?),
            None => count.into(),
        };
        self.each(&|mention| {
            let spelling = format!("{} has {count} decimals", self.names().of(mention).name);
            Some(vec![Rule::describing(mention.variables[0], spelling)])
        })
    }

    /// "The length is N" gives one formula where other subjects have a list of values.
    fn exact_measure(&mut self, formula: &[Token]) -> Option<Vec<Rule>> {
        let is_measure = self.subject.is_sum || self.subject.mentions.iter().all(|it| it.is_length);
        let is_one_formula = formula.iter().all(|it| !it.is_any(", or"));
        if !is_measure || !is_one_formula {
            return None;
        }
        self.holds("X == A", &[formula])
    }

    /// The subject is `X` in the formula.
    fn holds(&mut self, formula: &str, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        self.has_lower_bound |= formula.contains("<= X") || formula.contains("< X");
        let is_of_length = formula.contains("len(X)");
        let is_word = |mention: &Mention| self.names().of(mention).is_word && !mention.is_length;
        let is_of_word = !is_of_length && self.subject.mentions.iter().any(is_word);
        if self.subject.is_letters || is_of_word {
            return None;
        }
        let mut operands = Vec::new();
        for mention in &self.subject.mentions {
            let operand = if is_of_length { mention.length() } else { mention.clone() };
            operands.push(vec![Token::of_mention(operand)]);
        }
        // A sum and a common divisor are of all the mentions together.
        if self.subject.is_sum {
            let mut sum = operands.join(&Token::symbol("+"));
            sum.insert(0, Token::word("sum"));
            operands = vec![sum];
        } else if formula.contains("gcd") {
            operands = vec![operands.join(&Token::symbol(","))];
        }
        let formula = formula.replace("len(X)", "X");
        let mut rules = Vec::new();
        for operand in operands {
            rules.append(&mut chain(&filled_in(&formula, &operand, blanks), self.names())?);
        }
        Some(rules)
    }
}

/// The formula with the subject in place of `X`, and the blanks in place of `A` and `B`.
fn filled_in(formula: &str, subject: &[Token], blanks: &[&[Token]]) -> Vec<Token> {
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
            filled.push(Token::symbol("("));
            filled.extend_from_slice(part);
            filled.push(Token::symbol(")"));
        } else {
            filled.extend_from_slice(part);
        }
    }
    filled
}
