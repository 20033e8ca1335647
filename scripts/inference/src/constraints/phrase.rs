//! Matches a phrase against the start of a sentence.
//!
//! A phrase is a row of items with blanks between them.
//!
//! | Item | Matches |
//! |---|---|
//! | `a\|b` | one of these words or symbols; `word~` is any that starts so |
//! | `a\|b?` | the same, or nothing |
//! | `#` | a blank that holds a formula |
//! | `@` | a blank that holds any tokens, which its meaning must then make sense of |
//! | `_` | any tokens or none |

use crate::notation::{Kind, Token};

/// What a phrase's blanks hold, and the tokens that follow it.
pub struct Match<'a> {
    pub blanks: Vec<&'a [Token]>,
    pub rest: &'a [Token],
}

/// Every way in which the phrase matches, with the longest blanks first.
pub fn matches<'a>(phrase: &str, tokens: &'a [Token]) -> Vec<Match<'a>> {
    let mut found = Vec::new();
    extend(phrase, tokens, &mut Vec::new(), &mut found);
    found
}

/// The way in which the phrase matches with the longest blanks.
pub fn first_match<'a>(phrase: &str, tokens: &'a [Token]) -> Option<Match<'a>> {
    matches(phrase, tokens).into_iter().next()
}

/// The blanks, if the phrase matches all of the tokens.
pub fn match_whole<'a>(phrase: &str, tokens: &'a [Token]) -> Option<Vec<&'a [Token]>> {
    matches(phrase, tokens).into_iter().find(|it| it.rest.is_empty()).map(|it| it.blanks)
}

fn extend<'a>(
    phrase: &str,
    tokens: &'a [Token],
    blanks: &mut Vec<&'a [Token]>,
    found: &mut Vec<Match<'a>>,
) {
    if phrase.is_empty() {
        return found.push(Match { blanks: blanks.clone(), rest: tokens });
    }
    let (item, later) = phrase.split_once(' ').unwrap_or((phrase, ""));
    match item {
        "#" | "@" => {
            let longest = if item == "#" { longest_formula(tokens) } else { tokens.len() };
            for length in balanced_lengths(&tokens[..longest]).into_iter().rev() {
                blanks.push(&tokens[..length]);
                extend(later, &tokens[length..], blanks, found);
                blanks.pop();
            }
        }
        "_" => {
            for length in (0..=tokens.len()).rev() {
                extend(later, &tokens[length..], blanks, found);
            }
        }
        _ => {
            let words = item.strip_suffix('?').filter(|words| !words.is_empty());
            let is_there =
                |token: &Token| words.unwrap_or(item).split('|').any(|word| token.fits(word));
            if tokens.first().is_some_and(is_there) {
                extend(later, &tokens[1..], blanks, found);
            }
            if words.is_some() {
                extend(later, tokens, blanks, found);
            }
        }
    }
}

/// The lengths of the starts of the tokens that close all their own brackets, and no others.
fn balanced_lengths(tokens: &[Token]) -> Vec<usize> {
    let mut lengths = Vec::new();
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        match depth {
            ..0 => break,
            0 => lengths.push(at + 1),
            _ => {}
        }
    }
    lengths
}

/// How many of the first tokens may belong to one formula.
fn longest_formula(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        let is_operand = token.kind == Kind::Number || token.is_mention();
        let is_sign = token.is_any("+ - * / ^ % | ( ) { } min max") || (depth > 0 && token.is(","));
        if depth < 0 || !(is_operand || is_sign) {
            return at;
        }
    }
    tokens.len()
}
