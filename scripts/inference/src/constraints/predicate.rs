//! Applies what a phrase means to a sentence's subject.

use super::comparison::{self, chain, one_of_numbers};
use super::formula::{is_free_index, Speller};
use super::letters::{self, class_of};
use super::meaning::{GraphProperty, Predicate, Rule};
use super::sentence::Context;
use super::subject::Subject;
use super::{graph, GraphFact};
use crate::names::{Names, Variable};
use crate::notation::{tokens, Kind, Mention, Style, Token};

/// A subject, and the rules that have been said of it so far.
#[derive(Clone)]
pub struct Reading<'a> {
    pub context: &'a Context<'a>,
    pub subject: Subject,
    pub rules: Vec<Rule>,
    pub has_lower_bound: bool,
}

impl<'a> Reading<'a> {
    fn names(&self) -> &'a Names {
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
            Predicate::Holds("binary") => {
                self.each(&|reading, mention| reading.class_rule(mention, b"01", false))?
            }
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
            Predicate::OneOf => {
                self.each(&|reading, mention| reading.among(mention, blanks[0], true))?
            }
            Predicate::Occurs(formula) => {
                self.each(&|reading, mention| reading.occurs(mention, blanks[0], formula))?
            }
            Predicate::Decimals(count) => {
                self.decimals(&count.replace('A', &self.spell(blanks[0])?))?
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

    fn each(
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

    fn spell(&self, formula: &[Token]) -> Option<String> {
        Speller::new(self.names(), false, 0).formula(formula)
    }

    fn holds(&mut self, formula: &str, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        self.has_lower_bound |= formula.contains("<= X") || formula.contains("< X");
        if self.subject.is_letters {
            return None;
        }
        let is_of_length = formula.contains("len(X)");
        let formula = formula.replace("len(X)", "X");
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

    /// A rule such as `sorted A` for each of the subject's lists.
    fn keyword_rules(&self, keyword: &str) -> Option<Vec<Rule>> {
        self.each(&|reading, mention| {
            let variable = reading.names().of(mention);
            let is_one_list =
                variable.depth() <= 1 || !mention.indices.is_empty() || variable.is_node;
            let is_plain = !mention.is_length && variable.fields.is_empty() && is_one_list;
            is_plain.then(|| vec![Rule::new(format!("{keyword} {}", variable.name))])
        })
    }

    fn distinct(&self) -> Option<Vec<Rule>> {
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
            let is_plain = is_one_row && variables.iter().all(|it| !it.is_word);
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

    fn has_size(&self, sides: &[&[Token]]) -> Option<Vec<Rule>> {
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

    fn equal_lengths(&self) -> Option<Vec<Rule>> {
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

    /// A rule with no spelling only tells that a variable is a word, though it looks like a number.
    fn marks_as_word(&self, mention: &Mention) -> Vec<Rule> {
        vec![Rule { spellings: Vec::new(), describes: Some(mention.variables[0]) }]
    }

    /// The subject's values or letters are among these. `is_one` is whether it is a single one.
    fn among(&self, mention: &Mention, values: &[Token], is_one: bool) -> Option<Vec<Rule>> {
        let names = self.names();
        let variable = names.of(mention);
        let is_of_letters = self.subject.is_letters || (!is_one && variable.depth() == 0);
        if is_one && (mention.is_length || self.subject.is_sum) {
            let is_formula = values.iter().all(|it| !it.is_any(", or"));
            let exact = || {
                self.clone()
                    .holds("X == A", &[values])
                    .filter(|_| is_formula && self.subject.mentions[0] == *mention)
            };
            let others_are_done =
                is_formula && self.subject.mentions[0] != *mention && self.spell(values).is_some();
            return if others_are_done {
                Some(Vec::new())
            } else {
                exact().or_else(|| {
                    one_of_numbers(&[Token::of_mention(mention.clone())], values, names)
                })
            };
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

    fn class_rule(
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
    fn letter_at(&self, mention: &Mention, values: &[Token]) -> Option<Vec<Rule>> {
        let [value] = values else { return None };
        letter_rule(mention, "==", value, self.names())
    }

    fn occurs(&self, mention: &Mention, value: &[Token], formula: &str) -> Option<Vec<Rule>> {
        count_rule(self.names().of(mention), value, formula)
    }

    fn decimals(&self, count: &str) -> Option<Vec<Rule>> {
        self.each(&|reading, mention| {
            let spelling = format!("{} has {count} decimals", reading.names().of(mention).name);
            Some(vec![Rule { spellings: vec![spelling], describes: Some(mention.variables[0]) }])
        })
    }

    fn has_fields(&self, mention: &Mention, fields: &[Token]) -> Option<Vec<Rule>> {
        let count = fields.split(|token| token.is(",")).count();
        let is_literal = |token: &Token| matches!(token.kind, Kind::Number | Kind::Literal);
        (self.names().of(mention).fields.len() == count && !fields.iter().any(is_literal))
            .then(Vec::new)
    }

    fn no_leading_zero(&self, mention: &Mention, blanks: &[&[Token]]) -> Option<Vec<Rule>> {
        let variable = self.names().of(mention);
        if blanks.first().is_some_and(|zero| !matches!(zero, [only] if only.text == "0")) {
            return None;
        }
        if !variable.is_word {
            return Some(Vec::new());
        }
        let rule = format!("{}[{}] != \"0\"", variable.name, u8::from(!self.names().is_function));
        Some(vec![Rule::new(rule)])
    }

    fn graph(&self, mention: &Mention, properties: &[GraphProperty]) -> Option<Vec<Rule>> {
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
            filled.extend([&[Token::symbol("(")], part, &[Token::symbol(")")]].concat());
        } else {
            filled.extend_from_slice(part);
        }
    }
    filled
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
