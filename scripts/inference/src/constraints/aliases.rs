//! Gathers the statement's own names for lengths.

use super::mentions;
use super::phrase::matches;
use crate::names::{Names, Variable};
use crate::notation::{Kind, Mention, Token};

/// Finds the `n` of `n == nums.length`, of "nums of length n" and of "an m x n grid".
pub fn define_aliases(constraints: &[String], task: &[String], names: &mut Names) {
    // Each sentence is read with the names that those before it have defined.
    for sentence in constraints {
        let tokens = mentions::read(sentence, names);
        for equation in tokens.split(|token| token.is_any("< <= > >= ,")) {
            define_by_equation(equation, names);
        }
    }
    for sentence in constraints.iter().chain(task) {
        let tokens = mentions::read(sentence, names);
        let table = first_table(&tokens, names);
        for at in 0..tokens.len() {
            define_by_length(&tokens[at..], names);
            if let Some(table) = table {
                define_by_size(&tokens[at..], table, names);
            }
        }
    }
}

/// `m == n == nums.length`.
fn define_by_equation(equation: &[Token], names: &mut Names) {
    let sides: Vec<&[Token]> = equation.split(|token| token.is("==")).collect();
    let length = sides.iter().find_map(|side| match side {
        [only] => only.mention.as_ref().filter(|it| it.is_length),
        _ => None,
    });
    let Some(length) = length else { return };
    for side in sides {
        if let [word] = side {
            define(word, length.clone(), names);
        }
    }
}

/// "nums of length n", at the start of the tokens.
fn define_by_length(tokens: &[Token], names: &mut Names) {
    let Some(list) = &tokens[0].mention else { return };
    let has_length = names.of(list).depth() > 0 || names.of(list).is_word;
    if !list.is_bare() || !has_length {
        return;
    }
    for found in matches(",? each|both? of|with length|size", &tokens[1..]) {
        let Some((word, later)) = found.rest.split_first() else { continue };
        let starts_formula = later.first().is_some_and(|next| next.is_any("+ - * x"));
        if !starts_formula {
            define(word, list.length(), names);
        }
    }
}

/// "m x n", at the start of the tokens.
fn define_by_size(tokens: &[Token], table: &Mention, names: &mut Names) {
    let [rows, times, columns, ..] = tokens else { return };
    if times.is_any("x *") && columns.kind == Kind::Word {
        define(rows, table.length_at(0), names);
        define(columns, table.length_at(1), names);
    }
}

/// The first of a function's lists of lists or of words that the sentence names.
fn first_table<'a>(tokens: &'a [Token], names: &Names) -> Option<&'a Mention> {
    let levels = |it: &Variable| it.depth() + usize::from(it.is_word_of_open_length());
    let mut mentions = tokens.iter().filter_map(|token| token.mention.as_ref());
    mentions.find(|it| names.is_function && levels(names.of(it)) == 2)
}

fn define(word: &Token, length: Mention, names: &mut Names) {
    let is_short_name = word.kind == Kind::Word
        && word.text.is_ascii()
        && word.text.len() <= 2
        && word.indices.is_empty();
    if is_short_name && !word.is_any("i j a") && names.look_up(word).is_none() {
        names.aliases.push((word.text.clone(), length));
    }
}
