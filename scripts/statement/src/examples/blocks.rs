//! Reads LeetCode's examples, and its report of a failed test.
//!
//! ```text
//! Example 1:                            Input
//! Input: nums = [2,7], target = 9       nums =
//! Output: [0,1]                         [2,7]
//! Explanation: ...                      ...
//!                                       Output
//!                                       [1,1]
//!                                       Expected
//!                                       [0,1]
//! ```
//!
//! In a report, the output is the wrong answer, and the right one follows `Expected`.

use super::cells;
use super::reader::{Example, Reader, Result};
use crate::paste_error::PasteFault;
use judge_signature::is_identifier;

/// Each label is given as leetcode.com and leetcode.cn have it.
const INPUT: &[&str] = &["Input", "输入"];
const OUTPUT: &[&str] = &["Output", "输出"];
const EXPECTED: &[&str] = &["Expected", "预期结果"];
const PRINTED: &[&str] = &["Stdout", "标准输出"];
const EXPLANATION: &[&str] = &["Explanation", "解释"];

pub fn has_blocks(text: &str) -> bool {
    split_at_label(text, INPUT).is_some()
}

pub fn read(reader: &Reader) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    let mut next = split_at_label(reader.text, INPUT);
    while let Some((_, from_input)) = next {
        next = split_at_label(from_input, INPUT);
        let block = next.map_or(from_input, |(before, _)| before);
        examples.push(example(reader, block)?);
    }
    Ok(examples)
}

/// The names of the arguments and then each block's cells, with the answer last.
pub fn named_rows(text: &str) -> Vec<Vec<&str>> {
    let mut rows = Vec::new();
    let mut next = split_at_label(text, INPUT);
    while let Some((_, from_input)) = next {
        next = split_at_label(from_input, INPUT);
        let Some((input, from_output)) = split_at_label(from_input, OUTPUT) else { break };
        let (mut names, mut cells) = arguments_in(input);
        if rows.is_empty() {
            names.push(OUTPUT[0]);
            rows.push(names);
        }
        cells.push(first_line(before_label(from_output, EXPLANATION)));
        rows.push(cells);
    }
    rows
}

/// A list may run over several lines.
fn first_line(text: &str) -> &str {
    cells::split(text.trim_start(), |letter| letter == '\n')[0]
}

/// `block` is all that lies between one `Input` and the next.
fn example(reader: &Reader, block: &str) -> Result<Example> {
    let block = block.trim_start();
    let Some((input, from_output)) = split_at_label(block, OUTPUT) else {
        return Err(reader.error(block, PasteFault::NoOutput));
    };
    let (names, arguments) = arguments_in(before_label(input, PRINTED));
    if let Some(class) = designed_class(&names, &arguments) {
        return Err(reader.error(block, PasteFault::DesignProblem(class.into())));
    }
    if arguments.len() != reader.signature.parameters.len() {
        let parameters = reader.parameter_names();
        let fault = PasteFault::WrongArgumentCount { parameters, found: arguments.len() };
        return Err(reader.error(block, fault));
    }

    let from_output = before_label(from_output, EXPLANATION);
    let from_answer = split_at_label(from_output, EXPECTED).map_or(from_output, |(_, it)| it);
    reader.example(&arguments, &names, first_line(from_answer))
}

/// The names and the values in `a = 1, b = [2]`. The names may be left out.
fn arguments_in(input: &str) -> (Vec<&str>, Vec<&str>) {
    let mut names = Vec::new();
    let mut values = Vec::new();
    for cell in cells::filled(input, |letter| letter == ',' || letter == '\n') {
        let value = match cell.split_once('=') {
            Some((name, value)) if is_identifier(name.trim()) => {
                names.push(name.trim());
                value.trim()
            }
            _ => cell,
        };
        // The value may be on the line below its name.
        if !value.is_empty() {
            values.push(value);
        }
    }
    // A name tells nothing about the order unless every value has one.
    if names.len() != values.len() {
        names.clear();
    }
    (names, values)
}

/// A design problem's input is a list of calls, of which the first is to the class's constructor,
/// and then a list of their arguments.
fn designed_class<'a>(names: &[&str], arguments: &[&'a str]) -> Option<&'a str> {
    let ([], [calls, lists]) = (names, arguments) else { return None };
    let class = calls.strip_prefix('[')?.trim_start().strip_prefix('"')?.split('"').next()?;
    let has_lists = lists.strip_prefix('[')?.trim_start().starts_with('[');
    (has_lists && class.starts_with(char::is_uppercase) && is_identifier(class)).then_some(class)
}

fn before_label<'a>(text: &'a str, names: &[&str]) -> &'a str {
    split_at_label(text, names).map_or(text, |(before, _)| before)
}

/// The text on either side of the first label with one of these names. A label has a colon after
/// it, or has its line to itself. Markdown may put it between asterisks. A string holds none.
fn split_at_label<'a>(text: &'a str, names: &[&str]) -> Option<(&'a str, &'a str)> {
    let mut end_of_string = 0;
    for (at, letter) in text.char_indices() {
        if at < end_of_string {
            continue;
        }
        if letter == '"' {
            end_of_string = at + cells::string_length(&text[at..]).unwrap_or(0);
        }
        let Some(after) = names.iter().find_map(|name| text[at..].strip_prefix(name)) else {
            continue;
        };
        let before = text[..at].trim_end_matches(['*', ' ', '\t']);
        let after = after.trim_start_matches(['*', ' ', '\t']);
        if text[..at].ends_with(char::is_alphanumeric) {
            continue;
        }
        if let Some(after_colon) = after.strip_prefix([':', '：']) {
            return Some((before, after_colon.trim_start_matches('*')));
        }
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && after.starts_with('\n') {
            return Some((before, after));
        }
    }
    None
}
