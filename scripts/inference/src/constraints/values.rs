//! What may be said of the values and the letters that a subject can have.

use super::comparison::one_of_numbers;
use super::formula::{is_free_index, Speller};
use super::letters::{self, class_of};
use super::meaning::Rule;
use super::predicate::Reading;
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
        let is_of_letters = self.subject.is_letters || (!is_one && variable.depth() == 0);
        // Only a kind of letter may follow a length, as in `길이가 1인 영문자`.
        if is_one && mention.is_length && values.iter().any(|it| it.text.len() == 1) {
            return one_of_numbers(&[Token::of_mention(mention.clone())], values, names);
        }
        if !variable.is_word && !is_of_letters {
            let numbers = one_of_numbers(&[Token::of_mention(mention.clone())], values, names);
            // Digits are the letters of a word, unless a layout has shown them apart.
            return numbers.or_else(|| {
                self.class_rule(
                    mention,
                    &letters::read(values).filter(|_| !is_one && !names.is_function)?,
                    false,
                )
            });
        }
        if mention.indices.iter().any(|index| !is_free_index(index)) {
            return self.letter_at(mention, values);
        }
        let is_letter_of_word = self.subject.is_letters || mention.indices.len() > variable.depth();
        if !is_letter_of_word {
            if let Some(words) = words_in(values).filter(|it| {
                it.iter().any(|word| word.len() > 1) && (is_one || variable.depth() > 0)
            }) {
                let spelling = format!("{} in {{\"{}\"}}", variable.name, words.join("\", \""));
                return Some(vec![Rule {
                    spellings: vec![spelling],
                    describes: Some(mention.variables[0]),
                }]);
            }
        }
        self.class_rule(mention, &letters::read(values)?, is_one && !is_letter_of_word)
    }

    pub fn class_rule(
        &self,
        mention: &Mention,
        letters: &[u8],
        may_be_one_letter: bool,
    ) -> Option<Vec<Rule>> {
        let names = self.names();
        let list = names.of(mention);
        let described =
            if list.fields.is_empty() { &mention.variables[..1] } else { &list.fields[..] };
        let mut rules = Vec::new();
        for &position in described {
            let variable = &names.variables[position];
            let lengths = match variable.length.as_deref() {
                Some("1") => vec![String::new()],
                Some(length) => vec![format!("{{{length}}}")],
                None if may_be_one_letter => vec![String::new(), "+".into()],
                None => vec!["+".into(), "*".into()],
            };
            let spellings = lengths
                .iter()
                .map(|it| format!("{} is {}{it}", variable.name, class_of(letters)))
                .collect();
            rules.push(Rule { spellings, describes: Some(position) });
        }
        Some(rules)
    }

    /// `S[0] is '1'`.
    pub fn letter_at(&self, mention: &Mention, values: &[Token]) -> Option<Vec<Rule>> {
        let [value] = values else { return None };
        letter_rule(mention, "==", value, self.names())
    }

    pub fn occurs(&self, mention: &Mention, value: &[Token], formula: &str) -> Option<Vec<Rule>> {
        count_rule(self.names().of(mention), value, formula)
    }

    pub fn decimals(&self, count: &str) -> Option<Vec<Rule>> {
        self.each(&|reading, mention| {
            let spelling = format!("{} has {count} decimals", reading.names().of(mention).name);
            Some(vec![Rule { spellings: vec![spelling], describes: Some(mention.variables[0]) }])
        })
    }

    pub fn no_leading_zero(&self, mention: &Mention, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        let variable = self.names().of(mention);
        if blanks.first().is_some_and(|zero| !matches!(zero, [only] if only.text == "0")) {
            return None;
        }
        if !variable.is_word {
            let first_digit =
                format!("{}[{}] != 0", variable.name, u8::from(!self.names().is_function));
            let is_list_of_digits = variable.depth() == 1 && mention.indices.is_empty();
            return Some(Vec::from_iter(is_list_of_digits.then(|| Rule::new(first_digit))));
        }
        let rule = format!("{}[{}] != \"0\"", variable.name, u8::from(!self.names().is_function));
        Some(vec![Rule::new(rule)])
    }
}

/// The words of a list such as `"left" or "right"`. A copied text has no quotes around them.
fn words_in(tokens: &[Token]) -> Option<Vec<&str>> {
    let mut words = Vec::new();
    for item in
        tokens.split(|token| token.is_any(", or and 또는 와 과 혹은")).filter(|it| !it.is_empty())
    {
        let [word] = item else { return None };
        let is_quoted = word.kind == Kind::Literal
            || word.text.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
        let is_plain = !word.text.is_empty()
            && word.text.bytes().all(|it| (b' '..=b'~').contains(&it) && it != b'"');
        words.push((is_quoted && is_plain && word.indices.is_empty()).then_some(&word.text[..])?);
    }
    Some(words)
}

/// `S[0] == "1"`, where `sign` may also be `!=`.
pub fn letter_rule(
    mention: &Mention,
    sign: &str,
    value: &Token,
    names: &Names,
) -> Option<Vec<Rule>> {
    let variable = Some(names.of(mention)).filter(|it| it.is_word && !mention.is_length)?;
    let indices = Speller::new(names, true, 0).indices(variable, &mention.indices)?;
    let letter = letters::letter(value).filter(|&it| it != b'"' && !indices.is_empty())? as char;
    Some(vec![Rule::new(format!("{}{indices} {sign} \"{letter}\"", variable.name))])
}

/// `formula` has `N` in place of the count of the value in the variable.
pub fn count_rule(variable: &Variable, value: &[Token], formula: &str) -> Option<Vec<Rule>> {
    let spelled = match (value, variable.is_word) {
        ([letter], true) => {
            format!("\"{}\"", letters::letter(letter).filter(|&it| it != b'"')? as char)
        }
        (_, false) => {
            value.iter().map(|it| &it.text[..]).collect::<String>().parse::<i64>().ok()?.to_string()
        }
        _ => return None,
    };
    Some(vec![Rule::new(formula.replacen(
        'N',
        &format!("count({spelled} in {})", variable.name),
        1,
    ))])
}
