//! Words for an input that breaks its format.

use super::rule::quoted;
use crate::cli::messages::support::json_error;
use judge_format::{ExpectedInput, FoundInput, NamedValue, Violation};
use judge_support::text::readable;

/// How many bytes are shown of a word that does not fit the layout.
const UNEXPECTED_WORD_BYTES: usize = 40;
/// How many bytes are shown of a word that breaks a rule.
const VALUE_BYTES: usize = 30;

pub fn violation(violation: &Violation) -> String {
    match violation {
        Violation::Unexpected { line, expected, found } => {
            let expected = expected_input(expected);
            format!("line {line}: expected {expected}, found {}", found_input(found))
        }

        Violation::NotJson(error) => json_error(error),
        Violation::WrongArgumentCount { expected, found } => {
            format!("expected {expected} JSON values, found {found}")
        }
        Violation::WrongFieldCount { line, expected, found } => {
            format!("line {line}: expected a row of {expected} values, found {found}")
        }
        Violation::WrongType { line, name, found } => {
            format!("line {line}: {name} cannot be {found}")
        }

        Violation::BrokenRule { line, values, rule } => {
            let values: Vec<String> = values.iter().map(named_value).collect();
            format!("line {line}: {} breaks {}", values.join(", "), quoted(rule))
        }
        Violation::BrokenByList { line, rule } => {
            format!("line {line}: the values from here on break {}", quoted(rule))
        }
        Violation::WrongRowCount { line, expected, found } => {
            format!("line {line}: expected {expected} here, found {found}")
        }
        Violation::RowCountOutOfRange { line, max, found } => {
            format!("line {line}: expected 1 to {max} here, found {found}")
        }
        Violation::EarlyClosingLine { line } => {
            format!("line {line}: the closing line comes too soon")
        }
        Violation::BlankLastRow { line } => {
            format!("line {line}: an empty line at the end cannot be seen")
        }
    }
}

fn expected_input(expected: &ExpectedInput) -> String {
    match expected {
        ExpectedInput::Literal(word) => format!("{word:?}"),
        ExpectedInput::OneOf(literals) => format!("one of {}", literals.join(", ")),
        ExpectedInput::Integer { name } => format!("the integer {name}"),
        ExpectedInput::Decimal { name, decimals } => format!("{name}, with {decimals} decimals"),
        ExpectedInput::EndOfLine => "the end of the line".into(),
        ExpectedInput::EndOfInput => "the end of the input".into(),
        ExpectedInput::EndOfInputAfter { max_rows } => {
            format!("the end of the input after at most {max_rows} times")
        }
        ExpectedInput::ClosingLineAfter { words, max_rows } => {
            format!("the closing line {} after at most {max_rows} times", words.join(" "))
        }
        ExpectedInput::MoreInput => "more input".into(),
    }
}

fn found_input(found: &FoundInput) -> String {
    match found {
        FoundInput::Word(word) => {
            let start = &word[..word.len().min(UNEXPECTED_WORD_BYTES)];
            format!("\"{}\"", readable(start))
        }
        FoundInput::EndOfLine => "the end of the line".into(),
        FoundInput::EndOfInput => "the end of the input".into(),
    }
}

fn named_value(value: &NamedValue) -> String {
    match value {
        NamedValue::Number { name, number } => format!("{name} = {number}"),
        NamedValue::Word { name, word } if word.len() > VALUE_BYTES => {
            let start = readable(&word[..VALUE_BYTES]);
            format!("{name} = \"{start}...\" ({} letters)", word.len())
        }
        NamedValue::Word { name, word } => format!("{name} = \"{}\"", readable(word)),
    }
}
