//! What may be said of the values and the letters that a subject can have.

use super::chain::one_of_numbers;
use super::condition::has_free_indices;
use super::formula::Speller;
use super::letters::{self, class_of};
use super::meaning::Rule;
use super::reading::Reading;
use crate::names::{Names, Variable};
use crate::notation::{Kind, Mention, Token};

impl Reading<'_> {
    /// A rule with no spelling only tells that a variable is a word, though it looks like a number.
    pub fn marks_as_word(&self, mention: &Mention) -> Vec<Rule> {
        vec![Rule { spellings: Vec::new(), describes: Some(mention.variables[0]) }]
    }

    /// The subject's values or letters are among these. `is_one` is whether it is a single one.
    pub fn among(&self, mention: &Mention, values: &[Token], is_one: bool) -> Option<Vec<Rule>> {
        let names = self.names();
        let variable = names.of(mention);
        let numbers = || one_of_numbers(&[Token::of_mention(mention.clone())], values, names);
        // Only a kind of letter may follow a length, as in `길이가 1인 영문자`.
        if is_one && mention.is_length && values.iter().any(|it| it.text.len() == 1) {
            return numbers();
        }
        let is_of_letters = self.subject.is_letters || (!is_one && variable.depth() == 0);
        if variable.is_word || is_of_letters {
            return self.among_words_or_letters(mention, values, is_one);
        }
        let rules = numbers();
        if rules.is_some() || is_one || names.is_function {
            return rules;
        }
        // Digits are the letters of a word, unless a layout has shown them apart.
        Some(self.class_rules(mention, &letters::read(values)?, false))
    }

    fn among_words_or_letters(
        &self,
        mention: &Mention,
        values: &[Token],
        is_one: bool,
    ) -> Option<Vec<Rule>> {
        // `S[0] is '1'` speaks of one letter only.
        if !has_free_indices(mention) {
            let [value] = values else { return None };
            return letter_rule(mention, "==", value, self.names());
        }
        let variable = self.names().of(mention);
        let is_letter_of_word = self.subject.is_letters || mention.indices.len() > variable.depth();
        let may_be_words = !is_letter_of_word && (is_one || variable.depth() > 0);
        let words = words_in(values).unwrap_or_default();
        if may_be_words && words.iter().any(|word| word.len() > 1) {
            let spelling = format!("{} in {{\"{}\"}}", variable.name, words.join("\", \""));
            return Some(vec![Rule::describing(mention.variables[0], spelling)]);
        }
        Some(self.class_rules(mention, &letters::read(values)?, is_one && !is_letter_of_word))
    }

    /// The word, or each field of the list, is made of these letters.
    pub fn class_rules(
        &self,
        mention: &Mention,
        letters: &[u8],
        may_be_one_letter: bool,
    ) -> Vec<Rule> {
        let names = self.names();
        let fields = &names.of(mention).fields;
        let described = if fields.is_empty() { &mention.variables[..1] } else { fields };
        let mut rules = Vec::new();
        for &position in described {
            let variable = &names.variables[position];
            let one_letter = format!("{} is {}", variable.name, class_of(letters));
            let spellings = match variable.length.as_deref() {
                Some("1") => vec![one_letter],
                Some(length) => vec![format!("{one_letter}{{{length}}}")],
                None if may_be_one_letter => vec![one_letter.clone(), one_letter + "+"],
                None => vec![format!("{one_letter}+"), one_letter + "*"],
            };
            rules.push(Rule { spellings, describes: Some(position) });
        }
        rules
    }

    /// `formula` has `N` in place of the count of the value.
    pub fn occurs(&self, mention: &Mention, value: &[Token], formula: &str) -> Option<Vec<Rule>> {
        let variable = self.names().of(mention);
        if mention.is_bare() {
            return count_rule(variable, "", value, formula);
        }
        // "Each S_i contains" speaks of each row by itself.
        let is_table = variable.depth() + usize::from(variable.is_word) == 2;
        let is_any_row =
            mention.indices.len() == 1 && has_free_indices(mention) && !mention.is_length;
        if !is_table || !is_any_row {
            return None;
        }
        count_rule(variable, "[i]", value, formula)
    }

    /// If the phrase has a blank, that holds the digit which may not lead.
    pub fn no_leading_zero(&self, mention: &Mention, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        if blanks.first().is_some_and(|digit| !matches!(digit, [only] if only.text == "0")) {
            return None;
        }
        let variable = self.names().of(mention);
        let first = format!("{}[{}]", variable.name, self.names().first_index());
        let is_list_of_digits = variable.depth() == 1 && mention.indices.is_empty();
        if variable.is_word {
            Some(vec![Rule::new(format!("{first} != \"0\""))])
        } else if is_list_of_digits {
            Some(vec![Rule::new(format!("{first} != 0"))])
        } else {
            // A format never writes a number with a leading zero.
            Some(Vec::new())
        }
    }
}

/// The words of a list such as `"left" or "right"`. A copied text has no quotes around them.
fn words_in(tokens: &[Token]) -> Option<Vec<&str>> {
    let mut words = Vec::new();
    for item in tokens.split(|token| token.is_any(", or and 또는 와 과 혹은")) {
        match item {
            [] => {}
            [word] if is_word_of_input(word) => words.push(&word.text[..]),
            _ => return None,
        }
    }
    Some(words)
}

fn is_word_of_input(token: &Token) -> bool {
    let text = token.text.as_bytes();
    let is_in_capitals = text.iter().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
    let can_be_quoted =
        !text.is_empty() && text.iter().all(|&it| matches!(it, b' '..=b'~') && it != b'"');
    (token.kind == Kind::Literal || is_in_capitals) && can_be_quoted && token.indices.is_empty()
}

fn quoted_letter(token: &Token) -> Option<String> {
    let letter = letters::letter(token).filter(|&it| it != b'"')?;
    Some(format!("\"{}\"", letter as char))
}

/// `S[0] == "1"`, where `sign` may also be `!=`.
pub fn letter_rule(
    mention: &Mention,
    sign: &str,
    value: &Token,
    names: &Names,
) -> Option<Vec<Rule>> {
    let variable = names.of(mention);
    if !variable.is_word || !mention.is_element() {
        return None;
    }
    let indices = Speller::indexed(names).indices(variable, &mention.indices)?;
    let letter = quoted_letter(value)?;
    Some(vec![Rule::new(format!("{}{indices} {sign} {letter}", variable.name))])
}

/// `formula` has `N` in place of the count of the value in the variable, or in its row at `index`.
pub fn count_rule(
    variable: &Variable,
    index: &str,
    value: &[Token],
    formula: &str,
) -> Option<Vec<Rule>> {
    let count = format!("count({} in {}{index})", counted_value(variable, value)?, variable.name);
    Some(vec![Rule::new(formula.replacen('N', &count, 1))])
}

/// Spells a letter of a word, or a number of a list.
fn counted_value(variable: &Variable, value: &[Token]) -> Option<String> {
    if variable.is_word {
        let [letter] = value else { return None };
        return quoted_letter(letter);
    }
    // A minus sign is a token of its own.
    let number: String = value.iter().map(|token| &token.text[..]).collect();
    Some(number.parse::<i64>().ok()?.to_string())
}
