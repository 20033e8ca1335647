//! Parses the pattern of a word, which follows `is`.
//!
//! ```text
//! pattern = piece+ ("|" piece+)*
//! piece   = literal | "[" class "]" ["{" formula ["," formula] "}" | "*" | "+"]
//! ```

use super::commas::Commas;
use super::formula;
use super::formula_tree::Formula;
use super::tree::PatternPiece;
use crate::tokens::Cursor;
use judge_schema::errors::{Error, ExpectedSyntax};
use judge_schema::limits;

/// Returns the alternatives, each of which has at least one piece.
pub fn parse(cursor: &mut Cursor) -> Result<Vec<Vec<PatternPiece>>, Error> {
    let mut alternatives = Vec::new();
    loop {
        alternatives.push(alternative(cursor)?);
        if !cursor.eat("|") {
            return Ok(alternatives);
        }
    }
}

/// Parses a set of words such as `{"left", "right"}`, from after its `{`.
pub fn set(cursor: &mut Cursor) -> Result<Vec<Vec<PatternPiece>>, Error> {
    let mut alternatives = Vec::new();
    while alternatives.is_empty() || cursor.eat(",") {
        alternatives.push(alternative(cursor)?);
    }
    cursor.expect("}")?;
    Ok(alternatives)
}

fn alternative(cursor: &mut Cursor) -> Result<Vec<PatternPiece>, Error> {
    let mut pieces = Vec::new();
    loop {
        if cursor.eat("[") {
            pieces.push(class_with_lengths(cursor)?);
        } else if let Some(literal) = cursor.eat_literal()? {
            for &letter in literal.as_bytes() {
                pieces.push(one_letter_of(vec![letter]));
            }
        } else if pieces.is_empty() {
            return Err(cursor.error(ExpectedSyntax::PatternPiece));
        } else {
            return Ok(pieces);
        }
    }
}

fn one_letter_of(letters: Vec<u8>) -> PatternPiece {
    PatternPiece { letters, min_length: Formula::integer(1), max_length: Formula::integer(1) }
}

/// Parses a piece such as `[a-z]{1,100}`, from after its `[`.
fn class_with_lengths(cursor: &mut Cursor) -> Result<PatternPiece, Error> {
    let letters = class(cursor)?;
    // Other rules must then bound the length, which is beyond the limit until they do.
    for (symbol, shortest) in [("*", 0), ("+", 1)] {
        if cursor.eat(symbol) {
            let max_length = Formula::integer(limits::BOUND + 1);
            return Ok(PatternPiece {
                letters,
                min_length: Formula::integer(shortest),
                max_length,
            });
        }
    }
    if !cursor.eat("{") {
        return Ok(one_letter_of(letters));
    }
    let commas = Commas::in_arguments(*cursor);
    let min_length = formula::parse_with(cursor, commas)?;
    let max_length = if cursor.eat(",") { formula::parse(cursor)? } else { min_length.clone() };
    cursor.expect("}")?;
    Ok(PatternPiece { letters, min_length, max_length })
}

/// Parses the letters of a class and its `]`. Here a blank is a letter like any other, and so is a
/// `-` that comes first or last.
fn class(cursor: &mut Cursor) -> Result<Vec<u8>, Error> {
    let mut letters = Vec::new();
    let mut previous = class_letter(cursor)?;
    insert_in_order(&mut letters, previous);
    loop {
        match cursor.rest().as_bytes() {
            [b']', ..] => {
                cursor.skip_bytes(1);
                return Ok(letters);
            }
            [b'-', next, ..] if *next != b']' => {
                cursor.skip_bytes(1);
                let before_last = *cursor;
                let last = class_letter(cursor)?;
                if last < previous {
                    return Err(before_last.error(ExpectedSyntax::RisingRange));
                }
                for letter in previous..last + 1 {
                    insert_in_order(&mut letters, letter);
                }
                previous = last;
            }
            _ => {
                previous = class_letter(cursor)?;
                insert_in_order(&mut letters, previous);
            }
        }
    }
}

/// Takes one printable ASCII letter. A backslash takes away the meaning of the letter after it.
fn class_letter(cursor: &mut Cursor) -> Result<u8, Error> {
    match *cursor.rest().as_bytes() {
        [b'\\', letter @ b' '..=b'~', ..] => {
            cursor.skip_bytes(2);
            Ok(letter)
        }
        [letter @ b' '..=b'~', ..] if letter != b']' => {
            cursor.skip_bytes(1);
            Ok(letter)
        }
        _ => Err(cursor.error(ExpectedSyntax::ClassLetter)),
    }
}

fn insert_in_order(letters: &mut Vec<u8>, letter: u8) {
    if let Err(position) = letters.binary_search(&letter) {
        letters.insert(position, letter);
    }
}
