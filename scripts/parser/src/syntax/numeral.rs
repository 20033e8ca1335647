//! Parses a number in a formula: `100`, `200_000`, `1,000,000`, `100 000`, `0.5`, `2e5` or `1e-9`.

use super::commas::Commas;
use super::formula_tree::Formula;
use crate::tokens::{is_name_char, Cursor};
use judge_schema::errors::{Error, ExpectedSyntax};
use judge_schema::limits;

const COMMAS: [&str; 2] = [",", "，"];
/// What else may stand between groups of three digits: LaTeX's comma and its spaces, an apostrophe,
/// and the no-break, thin and narrow spaces. None of these ever separates two formulas.
const GROUP_MARKS: [&str; 7] = ["{,}", r"\,", r"\ ", "'", "\u{a0}", "\u{2009}", "\u{202f}"];

/// Digits that follow the first digits of a number, with a mark before each group.
struct Groups<'a> {
    mark: &'static str,
    /// Each has three digits, and there is at least one.
    groups: Vec<&'a str>,
}

pub fn parse(cursor: &mut Cursor, commas: Commas) -> Result<Formula, Error> {
    let start = *cursor;
    let first = cursor.eat_while(|c| c.is_ascii_digit());
    let mut text = first.to_string();
    if let Some(Groups { mark, groups }) = groups_after(first, cursor.rest()) {
        let may_be_list = groups.iter().any(|group| !group.starts_with('0'));
        let is_comma = COMMAS.contains(&mark);
        if may_be_list && is_comma && commas == Commas::Either {
            return Err(ambiguous_comma(start, first, &groups));
        }
        let is_one_number = groups[0].starts_with('0') || GROUP_MARKS.contains(&mark);
        if is_one_number || commas == Commas::GroupDigits {
            text += &groups.concat();
            cursor.skip_bytes(groups.len() * (mark.len() + 3));
        }
    }
    let is_whole = !cursor.rest().starts_with(is_part_of_number);
    text += take_ending(cursor);

    if let Some(expected) = stray_comma(cursor.rest(), commas, is_whole) {
        return Err(start.error(expected));
    }
    number(&text).ok_or_else(|| start.error(ExpectedSyntax::NumberWithinLimit))
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// The groups at the start of `rest`, if they and the `first` digits have the shape of one number.
fn groups_after<'a>(first: &str, mut rest: &'a str) -> Option<Groups<'a>> {
    if first.len() > 3 || first.starts_with('0') {
        return None;
    }
    let mut marks = COMMAS.into_iter().chain(GROUP_MARKS).chain([" "]);
    let mark = marks.find(|mark| rest.starts_with(mark))?;
    let mut groups = Vec::new();
    while let Some(after_mark) = rest.strip_prefix(mark) {
        let group = leading_digits(after_mark);
        if group.len() != 3 {
            break;
        }
        groups.push(group);
        rest = &after_mark[group.len()..];
    }
    (!groups.is_empty()).then_some(Groups { mark, groups })
}

fn ambiguous_comma(start: Cursor, first: &str, groups: &[&str]) -> Error {
    let mut as_list = first.to_string();
    for group in groups {
        if !group.starts_with('0') {
            as_list += ", ";
        }
        as_list += group;
    }
    let as_number = first.to_string() + &groups.concat();
    Error::AmbiguousComma { place: start.place(), as_number, as_list }
}

/// Letters count too, so that `2N` is refused and not read as `2`.
fn is_part_of_number(c: char) -> bool {
    is_name_char(c) || c == '.'
}

/// Takes what follows a number's first digits with no blank, such as `.5` or `e-9`.
fn take_ending<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let text = cursor.rest();
    let mut rest = text.trim_start_matches(is_part_of_number);
    let has_exponent = text[..text.len() - rest.len()].ends_with(['e', 'E']);
    if has_exponent && rest.starts_with(['+', '-']) {
        rest = rest[1..].trim_start_matches(is_part_of_number);
    }
    let length = text.len() - rest.len();
    cursor.skip_bytes(length);
    &text[..length]
}

/// Finds a comma right after a number that is unlikely to start another formula, as in `1,5`,
/// `1,00,000` or `1, 000`. To read a list there would cut the number short in silence.
fn stray_comma(rest: &str, commas: Commas, is_whole: bool) -> Option<ExpectedSyntax> {
    let after_comma = rest.trim_start();
    let after_comma = COMMAS.iter().find_map(|comma| after_comma.strip_prefix(comma))?;
    let digits = leading_digits(after_comma.trim_start());
    let has_gap = after_comma.starts_with(char::is_whitespace) || !rest.starts_with([',', '，']);

    let is_rest_of_number =
        digits.starts_with("00") || (digits.len() == 3 && digits.starts_with('0'));
    let expects_one_number = commas == Commas::GroupDigits;
    if has_gap {
        let may_be_group = expects_one_number && is_whole && digits.len() == 3;
        (is_rest_of_number || may_be_group).then_some(ExpectedSyntax::NoGapAtComma)
    } else {
        let is_stray = is_rest_of_number || (expects_one_number && !digits.is_empty());
        is_stray.then_some(ExpectedSyntax::GroupsOfThree)
    }
}

/// Returns `None` if the text is no number, or one beyond the limits.
fn number(text: &str) -> Option<Formula> {
    let text = text.replace('_', "");
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));

    let mut digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let mut decimals = fraction.len() as u32;
    let exponent: i16 = exponent.parse().ok()?;
    let places = u32::from(exponent.unsigned_abs());
    if exponent < 0 {
        decimals += places;
    } else {
        digits = digits.checked_mul(10i128.checked_pow(places)?)?;
    }
    if digits > limits::BOUND || decimals > limits::DECIMALS {
        return None;
    }
    Some(Formula::Number { digits, decimals })
}
