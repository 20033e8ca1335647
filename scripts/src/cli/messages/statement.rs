//! Words for what could not be read from a statement, or not for certain.

use super::signature::paste_fault;
use judge_inference::{Caution, Doubt, Error, MEGABYTES_LIMIT};

/// `file` is what the user has called the text.
pub fn error(file: &str, error: &Error) -> String {
    let file = if file == "-" { "stdin" } else { file };
    match error {
        Error::TooLarge => format!("{file} is over {MEGABYTES_LIMIT} MB, so it is no statement"),
        Error::NotUtf8 => {
            format!("{file} is not text in UTF-8 or UTF-16; save the statement again")
        }
        Error::NoStatement => format!(
            "{file} does not look like a statement: it has no samples under a heading such as \
             Sample Input, Example or 입출력 예"
        ),
        Error::NoSignature => {
            format!("the examples in {file} do not show the function's signature; give --function")
        }
        Error::UnreadableExamples(error) => {
            format!("the examples in {file} cannot be read: {}", paste_fault(&error.fault))
        }
    }
}

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NotUnderstood(words) => format!("did not understand: {words}"),
        Doubt::Assumed(rule) => format!("assumed: {rule}"),
    }
}

/// The words that follow "check".
pub fn caution(caution: &Caution) -> String {
    match caution {
        Caution::EndOfAnswerGuessed => {
            "the answers in cases/: a copied text does not show where their explanations start"
                .into()
        }
        Caution::EmptyAnswer(number) => format!("cases/example-{number}.out, which is empty"),
        Caution::NoTolerance => "the tolerance: an answer has decimals, and none was found".into(),
        Caution::SeveralProblems => {
            "the text: it has several problems, and only the first was read".into()
        }
        Caution::UnpairedSamples(count) => {
            format!("the samples: {count} had only an input or only an answer, and were left out")
        }
        Caution::TypesGuessed => {
            "the signature against the site's: its types are the narrowest that fit".into()
        }
        Caution::NameGuessed(name) => {
            format!("the function's name: the text does not show it, so it is {name}")
        }
        Caution::MayBePower(sentence) => {
            format!("this for a power, as a copy shows 2^20 as 220: {sentence}")
        }
        Caution::PowerRestored(sentence) => {
            format!("this reading, as a copy shows 10^5 as 105: {sentence}")
        }
    }
}

/// The hint under a failure on an input that is no case of the problem's own.
pub fn may_be_invalid(doubts: &[Doubt]) -> String {
    const SHOWN: usize = 3;
    let mut unmet = Vec::new();
    for doubt in doubts {
        if let Doubt::NotUnderstood(words) = doubt {
            unmet.push(format!("\"{words}\""));
        }
    }
    if unmet.is_empty() {
        return "the statement may forbid this input: input.format has rules that are only assumed"
            .into();
    }
    let more = if unmet.len() > SHOWN {
        format!(", and {} more", unmet.len() - SHOWN)
    } else {
        String::new()
    };
    unmet.truncate(SHOWN);
    format!(
        "this input may break a constraint that input.format has no rule for: {}{more}",
        unmet.join(", ")
    )
}
