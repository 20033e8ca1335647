//! Shorthand for the tests.

use crate::cli::messages::format::error;
use judge_format::{Error, Format};
use judge_signature::Signature;

/// A fixture's lines, without the indentation that they have in the source.
pub fn unindent(fixture: &str) -> String {
    let lines = fixture.trim_start_matches('\n').trim_end();
    let indentation = lines.len() - lines.trim_start().len();
    let mut text = String::new();
    for line in lines.lines() {
        text += line.get(indentation..).unwrap_or("");
        text += "\n";
    }
    text
}

pub fn parse(fixture: &str) -> Result<Format, Error> {
    Format::parse(&unindent(fixture), None).map(Option::unwrap)
}

pub fn parse_function(signature: &str, rules: &str) -> Result<Format, Error> {
    let signature = Signature::parse(signature).unwrap();
    Format::parse(&unindent(rules), Some(&signature)).map(Option::unwrap)
}

/// Why the file is refused.
pub fn mistake(fixture: &str) -> String {
    error(&parse(fixture).err().expect("the file is refused"))
}

/// Why a file is refused that has this as its only rule, on line 4.
pub fn mistake_in_rule(rule: &str) -> String {
    mistake(&format!("N S\nA[N]\nwhere\n{rule}"))
}
