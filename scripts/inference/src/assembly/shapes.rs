//! Learns from the samples what kind of value each variable is: a word, a decimal number, a list of
//! rows with named fields or a ragged table.

use super::checker::{Checker, Refusal};
use crate::constraints::{define_fields, FieldsOfList};
use crate::names::{Names, Variable};
use judge_format::{Error, Format, NamedValue};
use judge_signature::Scalar;
use judge_support::json::{self, Json};

/// No sample's number is larger. This is still within a format's limits on primes and on decimals.
pub const WIDE: &str = "10^19";
const MOST_DECIMALS: usize = 9;
const LONGEST_NUMBER: usize = 19;

/// The pattern that allows every word that the variable could be.
pub fn any_word(variable: &Variable, names: &Names) -> String {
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
    let is_parameter = names.is_function && variable.row.is_none();
    let levels = if is_parameter {
        variable.depth() + usize::from(variable.is_word_of_open_length())
    } else {
        usize::from(variable.is_word)
    };
    (0..levels).map(|level| format!("len({}{})", variable.name, "[]".repeat(level))).collect()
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
    for (list, parameter) in signature.parameters.iter().enumerate() {
        if parameter.kind.depth != 2 {
            continue;
        }
        let tables = arguments(checker, list);
        let mut widths: Vec<usize> = tables.iter().flat_map(widths_of_rows).collect();
        widths.dedup();
        let may_have_fields = widths.len() == 1 && parameter.kind.scalar != Scalar::Char;
        if may_have_fields {
            let fields = FieldsOfList { list, width: widths[0] };
            rules.extend(define_fields(&fields, constraints, task, names));
        } else if tables.iter().any(is_ragged) {
            rules.push(format!("ragged {}", parameter.name));
        }
    }
    rules
}

fn widths_of_rows(table: &Json) -> Vec<usize> {
    table.items().iter().map(|row| row.items().len()).collect()
}

fn is_ragged(table: &Json) -> bool {
    widths_of_rows(table).windows(2).any(|pair| pair[0] != pair[1])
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

/// Each value in a program's samples that counts nothing, after the name of its variable.
fn texts_in_samples(checker: &Checker, names: &Names) -> Option<Vec<(String, String)>> {
    let format = format_of_words(checker, names)?;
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

/// A format with every variable as a word, but for those that count something. The parser tells
/// which those are, one at a time.
fn format_of_words(checker: &Checker, names: &Names) -> Option<Format> {
    let mut counts = Vec::new();
    loop {
        let mut rules = Vec::new();
        for variable in &names.variables {
            let name = &variable.name;
            if counts.contains(name) {
                rules.push(format!("0 <= {name} <= {WIDE}"));
            } else {
                rules.push(format!("{name} is {}", any_word(variable, names)));
                rules.push(format!("len({name}) <= {WIDE}"));
            }
        }
        let mistake = match checker.parse(&rules) {
            Ok(format) => return Some(format),
            Err(Refusal::Mistake(mistake)) => *mistake,
            Err(Refusal::BrokenBySample) => return None,
        };
        match mistake {
            Error::WordInFormula { name, .. } if !counts.contains(&name) => counts.push(name),
            _ => return None,
        }
    }
}

/// The most decimals that the samples give a number.
pub fn decimals_in_samples(checker: &Checker, names: &Names, position: usize) -> Option<usize> {
    let variable = &names.variables[position];
    if let Some(signature) = checker.signature {
        // A field's row is the position of its list.
        let parameter = variable.row.unwrap_or(position);
        let is_double = signature.parameters[parameter].kind.scalar == Scalar::Double;
        return Some(if is_double { decimals_of_double(checker, parameter) } else { 0 });
    }
    if !checker.samples.iter().any(|sample| sample.input.contains(&b'.')) {
        return Some(0);
    }
    let mut most = 0;
    for (name, text) in texts_in_samples(checker, names)? {
        if name == variable.name {
            most = most.max(decimals_of(&text).unwrap_or(0));
        }
    }
    Some(most)
}

/// A `double` has a decimal even if the examples show only whole numbers.
fn decimals_of_double(checker: &Checker, parameter: usize) -> usize {
    let mut most = 1;
    for argument in arguments(checker, parameter) {
        for number in argument.to_string().split(['[', ']', ',']) {
            most = most.max(decimals_of(number).unwrap_or(0));
        }
    }
    most
}

/// How many decimals a text has, if it is a number as a format takes them.
fn decimals_of(text: &str) -> Option<usize> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let has_leading_zero = whole != "0" && whole.starts_with('0');
    let is_plain = is_digits(whole) && is_digits(fraction) && !has_leading_zero;
    let decimals = if unsigned.contains('.') { fraction.len() } else { 0 };
    (is_plain && whole.len() <= LONGEST_NUMBER && decimals <= MOST_DECIMALS).then_some(decimals)
}
