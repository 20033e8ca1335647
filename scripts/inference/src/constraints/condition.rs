//! Reads the condition under which a formula holds, such as `2 ≤ i ≤ N`.

use super::formula::is_free_index;
use crate::names::Names;
use crate::notation::{Kind, Mention, Token};

const OPPOSITES: [(&str, &str); 6] =
    [("<", ">="), ("<=", ">"), (">", "<="), (">=", "<"), ("==", "!="), ("!=", "==")];

/// Whether the tokens only say that each index runs through its list, as `1 ≤ i < j ≤ N` does.
pub fn is_range_of_indices(tokens: &[Token]) -> bool {
    let is_index = |token: &Token| token.is_plain_word() && is_free_index(&token.text);
    let is_other_word =
        |token: &Token| token.is_plain_word() && token.text.len() > 1 && !token.is_any("and valid");
    tokens.iter().any(is_index)
        && !tokens.iter().any(|token| is_other_word(token) || token.mentions(&Mention::is_element))
}

/// The comparison by which a range of indices leaves out some of the formula's elements.
pub fn narrowing_part<'a>(
    range: &'a [Token],
    formula: &[Token],
    names: &Names,
) -> Option<&'a [Token]> {
    let mentions: Vec<&Mention> = formula.iter().filter_map(|it| it.mention.as_ref()).collect();
    // An index such as `i-1` keeps the formula within its list by itself.
    if !mentions.iter().all(|it| has_free_indices(it)) {
        return None;
    }
    let first_index = *mentions.iter().find_map(|it| names.of(it).first_indices.first())?;
    let starts_later =
        |number: &Token| number.text.parse::<i128>().is_ok_and(|it| it > first_index);
    match range {
        // `i != j` goes without saying for two elements, but not for the two indices of one.
        [_, _, other] if other.is_plain_word() => {
            mentions.iter().any(|it| it.indices.len() > 1).then_some(range)
        }
        [_, sign, number] => {
            let is_whole_list = sign.is(">=") && !starts_later(number);
            (number.kind == Kind::Number && !is_whole_list).then_some(range)
        }
        [number, sign, _, ..] if sign.is("<=") && starts_later(number) => Some(&range[..3]),
        _ => None,
    }
}

/// Whether it speaks of any element, as `A_i` does, and not of a certain one, as `A_1` does.
pub fn has_free_indices(mention: &Mention) -> bool {
    mention.indices.iter().all(|index| is_free_index(index))
}

/// A format has no `if`. It says that the condition fails, or else the formula holds.
pub fn implication(condition: &[Token], formula: &[Token]) -> Vec<Token> {
    let mut either = Vec::new();
    for token in condition {
        either.push(match OPPOSITES.iter().find(|(sign, _)| token.is(sign)) {
            Some((_, opposite)) => Token::symbol(opposite),
            None => token.clone(),
        });
    }
    either.push(Token::word("or"));
    either.extend_from_slice(formula);
    either
}
