//! Finds the words that only explain, and so ask for no rule.

use super::condition::is_range_of_indices;
use super::phrase::{match_whole, matches};
use super::{english, korean};
use crate::notation::{has_any, Kind, Token};

/// Drops what stands in brackets only to explain, and a range that every index has.
pub fn without_asides(tokens: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    let mut rest = without_kind_of_query(after_range_of_indices(tokens));
    while let Some((first, later)) = rest.split_first() {
        match matches("( @ )", rest).pop() {
            Some(brackets) if is_aside(brackets.blanks[0]) => rest = brackets.rest,
            _ => {
                kept.push(first.clone());
                rest = later;
            }
        }
    }
    kept
}

/// Skips an opening such as `For each 1 ≤ i ≤ N,`.
fn after_range_of_indices(tokens: &[Token]) -> &[Token] {
    for found in matches("for all|each|every @ ,", tokens) {
        let has_more_indices = found.rest.first().is_some_and(|next| next.is_any("i j"));
        if is_range_of_indices(found.blanks[0]) && !has_more_indices {
            return found.rest;
        }
    }
    tokens
}

/// A rule on one kind of query is given to every value of its name, which can only narrow a format.
fn without_kind_of_query(tokens: &[Token]) -> &[Token] {
    let is_kind = |words: &[Token]| {
        let is_known = |it: &Token| it.kind == Kind::Number || it.is_any(english::WORDS_OF_QUERIES);
        has_any(words, "query queries") && words.iter().all(is_known)
    };
    for found in matches("in|for @ ,|:", tokens) {
        if is_kind(found.blanks[0]) {
            return found.rest;
        }
    }
    for found in matches("@ in|for @", tokens) {
        if found.rest.is_empty() && is_kind(found.blanks[1]) {
            return found.blanks[0];
        }
    }
    tokens
}

fn is_aside(inside: &[Token]) -> bool {
    let is_whole_range = is_range_of_indices(inside) && inside[0].is_any("0 1") && inside.len() > 3;
    let is_gloss =
        inside.iter().all(|it| !it.is_mention() && !it.text.is_ascii() && only_explains(it));
    let is_other_name = inside[0].is("==");
    let explains_length = has_any(inside, "length") && has_any(inside, "is denotes");
    let restates =
        inside[0].is_any(english::RESTATEMENTS) && inside.len() > 3 && !inside[1].is_relation();
    // "(where K is prime)" says something new of the input.
    let is_value = |token: &Token| token.mentions(&|it| !it.is_length);
    let is_new = inside[0].is("where") && inside.get(1).is_some_and(is_value);
    is_whole_range || is_gloss || is_other_name || explains_length || (restates && !is_new)
}

/// A Korean clause may only say what its subject stands for, as in `예산을 나타내며,`. Returns the
/// tokens that follow such a clause.
pub fn after_explanation(tokens: &[Token]) -> Option<&[Token]> {
    let found = matches(korean::EXPLANATION, tokens).pop()?;
    found.blanks[0].iter().all(only_explains).then_some(found.rest)
}

fn only_explains(token: &Token) -> bool {
    token.kind == Kind::Word
        && !token.is_any(korean::SIGNS_OF_LIMIT)
        && !token.is_any(korean::SIGNS_OF_ORDER)
}

pub fn is_english_remark(tokens: &[Token]) -> bool {
    // The range of an index may have been cut off from the sentence before it.
    let is_lone_range = match_whole("( @ )", tokens).is_some_and(|it| is_range_of_indices(it[0]));
    let is_on_integers = english::ON_INTEGERS.iter().any(|it| match_whole(it, tokens).is_some());
    is_lone_range || is_on_integers || is_among(tokens, english::REMARKS, english::SIGNS_OF_LIMIT)
}

pub fn is_korean_remark(tokens: &[Token]) -> bool {
    is_among(tokens, korean::INSTRUCTIONS, korean::SIGNS_OF_GIVEN)
        || is_among(tokens, korean::REMARKS, korean::SIGNS_OF_LIMIT)
}

/// Whether the sentence is one of the phrases, and has none of the words in `unless`.
fn is_among(tokens: &[Token], phrases: &[&str], unless: &str) -> bool {
    let has_exception = has_any(tokens, unless);
    !has_exception && phrases.iter().any(|phrase| match_whole(phrase, tokens).is_some())
}
