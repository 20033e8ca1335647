//! Rules that allow nearly anything. They stand in for those that are still to come, because a
//! format is not valid until every variable has its type and its bounds.

use super::checker::{Checker, Refusal};
use super::entry::Line;
use crate::constraints::{define_fields, FieldsOfList};
use crate::names::{Names, Variable};
use judge_format::{Error, NamedValue};
use judge_signature::Scalar;
use judge_support::json::{self, Json};

/// No sample's number is larger. This is still within a format's limits on primes and on decimals.
const WIDE: &str = "10^19";
const MOST_DECIMALS: usize = 9;
const LONGEST_NUMBER: usize = 19;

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
            let mut describe =
                |text: String| scaffold.descriptions.push(Line { text, describes: Some(position) });
            if !variable.fields.is_empty() {
                scaffold.bounds.push(format!("len({name}) <= {WIDE}"));
                continue;
            }
            if variable.is_word {
                describe(format!("{name} is {}", any_word(variable, names)));
            } else {
                let decimals = decimals_in_samples(checker, names, position)?;
                if decimals > 0 {
                    describe(format!("{name} has up to {decimals} decimals"));
                }
                scaffold.bounds.push(format!("-{WIDE} <= {name} <= {WIDE}"));
            }
            for length in lengths(variable, names) {
                scaffold.bounds.push(format!("{length} <= {WIDE}"));
            }
        }
        Some(scaffold)
    }

    /// The rules, and all of the scaffold that they do not replace.
    pub fn lines(&self, rules: &[Line]) -> Vec<String> {
        let own =
            rules.iter().chain(self.missing_descriptions(rules)).map(|line| line.text.clone());
        self.shapes.iter().cloned().chain(own).chain(self.bounds.iter().cloned()).collect()
    }

    pub fn missing_descriptions(&self, rules: &[Line]) -> Vec<&Line> {
        let is_missing = |line: &&Line| rules.iter().all(|rule| rule.describes != line.describes);
        self.descriptions.iter().filter(is_missing).collect()
    }
}

fn any_word(variable: &Variable, names: &Names) -> String {
    let class = if names.is_function { "[ -~]" } else { "[!-~]" };
    match variable.length.as_deref() {
        Some("1") => class.into(),
        Some(length) => format!("{class}{{{length}}}"),
        None if names.is_function => format!("{class}*"),
        None => format!("{class}+"),
    }
}

/// What a format calls the lengths that no layout gives, the outermost first. A word's is last.
pub fn lengths(variable: &Variable, names: &Names) -> Vec<String> {
    let name = &variable.name;
    if !names.is_function || variable.row.is_some() {
        return Vec::from_iter(variable.is_word.then(|| format!("len({name})")));
    }
    let levels = variable.depth() + usize::from(variable.is_word && variable.length.is_none());
    (0..levels).map(|level| format!("len({name}{})", "[]".repeat(level))).collect()
}

/// A function's `holds` and `ragged` rules. This adds the fields to the names.
pub fn shape_rules(
    checker: &Checker,
    constraints: &[String],
    task: &[String],
    names: &mut Names,
) -> Vec<String> {
    let mut rules = Vec::new();
    let Some(signature) = checker.signature else { return rules };
    for (list, parameter) in
        signature.parameters.iter().enumerate().filter(|(_, it)| it.kind.depth == 2)
    {
        let arguments = arguments(checker, list);
        let widths = |table: &Json| -> Vec<usize> {
            table.items().iter().map(|row| row.items().len()).collect()
        };
        let mut all: Vec<usize> = arguments.iter().flat_map(widths).collect();
        all.dedup();
        let is_ragged = |table: &Json| widths(table).windows(2).any(|pair| pair[0] != pair[1]);
        if let ([width], false) = (&all[..], parameter.kind.scalar == Scalar::Char) {
            rules.extend(define_fields(
                &FieldsOfList { list, width: *width },
                constraints,
                task,
                names,
            ));
        } else if arguments.iter().any(is_ragged) {
            rules.push(format!("ragged {}", parameter.name));
        }
    }
    rules
}

/// What each sample has for the parameter at this position.
fn arguments(checker: &Checker, position: usize) -> Vec<Json> {
    let all = checker.samples.iter().filter_map(|sample| json::parse_all(&sample.input).ok());
    all.filter_map(|arguments| arguments.into_iter().nth(position)).collect()
}

/// Marks those of a program's variables that the samples show to be words. Returns `None` if the
/// samples do not follow the layout.
pub fn find_words(checker: &Checker, names: &mut Names) -> Option<()> {
    if names.is_function {
        return Some(());
    }
    for (name, text) in texts_in_samples(checker, names)? {
        for variable in names.variables.iter_mut().filter(|it| it.name == name) {
            variable.is_word |= decimals_of(&text).is_none();
        }
    }
    Some(())
}

/// Reads a program's samples with every variable as a word, but for those that count something.
fn texts_in_samples(checker: &Checker, names: &Names) -> Option<Vec<(String, String)>> {
    let mut counts = Vec::new();
    let format = loop {
        let rules_of = |it: &Variable| match counts.contains(&it.name) {
            true => vec![format!("0 <= {} <= {WIDE}", it.name)],
            false => vec![
                format!("{} is {}", it.name, any_word(it, names)),
                format!("len({}) <= {WIDE}", it.name),
            ],
        };
        match checker.parse(&names.variables.iter().flat_map(rules_of).collect::<Vec<_>>()) {
            Ok(format) => break format,
            Err(Refusal::Mistake(error)) => match *error {
                Error::WordInFormula { name, .. } if !counts.contains(&name) => counts.push(name),
                _ => return None,
            },
            Err(Refusal::BrokenBySample) => return None,
        }
    };
    let mut texts = Vec::new();
    for sample in checker.samples {
        for value in format.values(&sample.input).ok()? {
            if let NamedValue::Word { name, word } = value {
                texts.push((name, String::from_utf8_lossy(&word).into_owned()));
            }
        }
    }
    Some(texts)
}

/// The most decimals that the samples give a number.
fn decimals_in_samples(checker: &Checker, names: &Names, position: usize) -> Option<usize> {
    let variable = &names.variables[position];
    if let Some(signature) = checker.signature {
        let parameter = variable.row.unwrap_or(position);
        if signature.parameters[parameter].kind.scalar != Scalar::Double {
            return Some(0);
        }
        let text: String =
            arguments(checker, parameter).iter().map(|it| format!("{it},")).collect();
        return text.split(['[', ']', ',']).filter_map(decimals_of).max().max(Some(1));
    }
    if !checker.samples.iter().any(|sample| sample.input.contains(&b'.')) {
        return Some(0);
    }
    let texts = texts_in_samples(checker, names)?;
    let own = texts.iter().filter(|(name, _)| *name == variable.name);
    Some(own.filter_map(|(_, text)| decimals_of(text)).max().unwrap_or(0))
}

/// How many decimals a text has, if it is a number as a format takes them.
fn decimals_of(text: &str) -> Option<usize> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_plain =
        is_digits(whole) && is_digits(fraction) && (whole == "0" || !whole.starts_with('0'));
    let decimals = if unsigned.contains('.') { fraction.len() } else { 0 };
    (is_plain && whole.len() <= LONGEST_NUMBER && decimals <= MOST_DECIMALS).then_some(decimals)
}
