//! Spells a statement's formula as a format does.

use super::mentions;
use crate::names::{Names, Variable};
use crate::notation::{Kind, Mention, Token};

/// An index inside an index is as deep as statements go.
const DEEPEST_INDEX: usize = 2;

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    names: &'a Names,
    /// Without indices, a name stands for each of its values.
    has_indices: bool,
    /// Which to take of several variables that have one name.
    namesake: usize,
    /// How many indices the formula is inside.
    depth: usize,
}

/// Spells a count, such as `2N-1`.
pub fn formula_of_text(text: &str, names: &Names) -> Option<String> {
    Speller::bare(names).formula(&mentions::read(text, names))
}

/// Whether the index may stand for any position, as `i` does.
pub fn is_free_index(index: &str) -> bool {
    let is_letter = index.len() == 1 && index.starts_with(|c: char| c.is_ascii_lowercase());
    is_letter || matches!(index, "row" | "col")
}

impl<'a> Speller<'a> {
    /// It spells `A_i` as `A`.
    pub fn bare(names: &'a Names) -> Speller<'a> {
        Speller { names, has_indices: false, namesake: 0, depth: 0 }
    }

    /// It spells `A_i` as `A[i]`.
    pub fn indexed(names: &'a Names) -> Speller<'a> {
        Speller { has_indices: true, ..Speller::bare(names) }
    }

    pub fn for_namesake(self, namesake: usize) -> Speller<'a> {
        Speller { namesake, ..self }
    }

    pub fn token(self, token: &Token) -> Option<String> {
        self.formula(std::slice::from_ref(token))
    }

    /// Returns `None` if some token has no place in a rule.
    pub fn formula(self, tokens: &[Token]) -> Option<String> {
        let mut text = String::new();
        let mut is_in_bars = false;
        let mut is_after_operand = false;
        for (at, token) in tokens.iter().enumerate() {
            let closes_bars = token.is("|") && is_in_bars;
            is_in_bars ^= token.is("|");
            let is_operand =
                token.kind == Kind::Number || token.is_mention() || token.is_any("i j k");
            let is_opening = token.is_any("( { min max gcd abs |") && !closes_bars;
            // A product may have no sign, as in `2N` or `N(N-1)`. `N 2` is a mistake.
            if is_after_operand && (is_operand || is_opening) {
                if token.kind == Kind::Number && !tokens[at - 1].is(")") {
                    return None;
                }
                text += " * ";
            }
            if let Some(mention) = &token.mention {
                let spelled = self.mention(mention)?;
                if spelled.len() != 1 && !is_whole_side(tokens, at) {
                    return None;
                }
                text += &spelled.join(", ");
            } else if !is_needless_brace(tokens, at) {
                text += &sign_or_number(token, tokens.get(at + 1), is_after_operand)?;
            }
            is_after_operand = is_operand || token.is_any(") }") || closes_bars;
        }
        (is_after_operand && !is_in_bars).then_some(text)
    }

    fn variable(self, mention: &Mention) -> &'a Variable {
        let namesake = self.namesake.min(mention.variables.len() - 1);
        &self.names.variables[mention.variables[namesake]]
    }

    /// A mention of a row's values has a spelling for each of its fields.
    pub fn mention(self, mention: &Mention) -> Option<Vec<String>> {
        let variable = self.variable(mention);
        let is_row_count = mention.is_length && mention.indices.is_empty();
        if !variable.fields.is_empty() && !is_row_count {
            return self.fields(variable, mention);
        }
        Some(vec![self.value_or_length(variable, mention)?])
    }

    fn value_or_length(self, variable: &Variable, mention: &Mention) -> Option<String> {
        if mention.indices.len() > variable.depth() {
            return None;
        }
        if variable.is_word {
            // A word has no value that a formula could use.
            let means_length = mention.is_length || self.names.words_mean_lengths;
            return if means_length { self.length(variable, mention) } else { None };
        }
        let is_length_of_list = mention.is_length && mention.indices.len() < variable.depth();
        if !is_length_of_list {
            Some(variable.name.clone() + &self.indices(variable, &mention.indices)?)
        } else if self.names.is_function {
            self.length(variable, mention)
        } else {
            variable.count.clone()
        }
    }

    fn length(self, variable: &Variable, mention: &Mention) -> Option<String> {
        let levels = if mention.is_length { mention.indices.len() } else { variable.depth() };
        let brackets = if self.has_indices && levels == mention.indices.len() {
            self.indices(variable, &mention.indices)?
        } else if self.names.is_function {
            "[]".repeat(levels)
        } else {
            String::new()
        };
        Some(format!("len({}{brackets})", variable.name))
    }

    fn fields(self, list: &Variable, mention: &Mention) -> Option<Vec<String>> {
        if mention.is_length && mention.indices.len() == 1 {
            return Some(vec![list.fields.len().to_string()]);
        }
        let fields = match mention.indices.get(1).map(|index| index.parse::<usize>()) {
            Some(Ok(position)) => list.fields.get(position..=position)?,
            _ => &list.fields[..],
        };
        let mut spelled = Vec::new();
        for &field in fields {
            let indices = mention.indices.iter().take(1).cloned().collect();
            let of_field = Mention { variables: vec![field], indices, ..*mention };
            spelled.append(&mut self.mention(&of_field)?);
        }
        Some(spelled)
    }

    /// A format counts a program's elements from 1, whatever the statement does.
    pub fn indices(self, variable: &Variable, indices: &[String]) -> Option<String> {
        let mut text = String::new();
        if !self.has_indices {
            return Some(text);
        }
        let format_first = self.names.first_index();
        for (level, index) in indices.iter().enumerate() {
            let written_first = variable.first_indices.get(level).copied().unwrap_or(format_first);
            text += &format!("[{}]", self.index(index, format_first - written_first)?);
        }
        Some(text)
    }

    fn index(self, written: &str, shift: i128) -> Option<String> {
        let tokens = mentions::read(written, self.names);
        let has_element = tokens.iter().any(|token| token.mentions(&Mention::is_element));
        if has_element || self.depth >= DEEPEST_INDEX {
            return None;
        }
        let inner = Speller { depth: self.depth + 1, has_indices: false, ..self };
        let spelled = inner.formula(&tokens)?.replace(' ', "");
        Some(match spelled.parse::<i64>() {
            Ok(number) => (i128::from(number) + shift).to_string(),
            Err(_) if shift == 0 => spelled,
            Err(_) => format!("{spelled}{shift:+}"),
        })
    }
}

/// Only such a token can become several names, as in `1 <= u, v <= n`.
fn is_whole_side(tokens: &[Token], at: usize) -> bool {
    let is_edge = |token: &Token| token.is_relation() || token.is(",");
    tokens[..at].last().is_none_or(is_edge) && tokens.get(at + 1).is_none_or(is_edge)
}

/// Whether the token is one of two braces around a single token, as in `10^{5}`.
fn is_needless_brace(tokens: &[Token], at: usize) -> bool {
    let opens = tokens[at].is("{") && tokens.get(at + 2).is_some_and(|it| it.is("}"));
    let closes = tokens[at].is("}") && at >= 2 && tokens[at - 2].is("{");
    opens || closes
}

/// Spells a token that does not speak of the input.
fn sign_or_number(token: &Token, next: Option<&Token>, is_after_operand: bool) -> Option<String> {
    let text = &token.text[..];
    let spelled = match text {
        _ if token.kind == Kind::Literal => return None,
        _ if token.kind == Kind::Number => text,
        "-" if !is_after_operand => "-",
        "{" => "(",
        "}" => ")",
        "," => ", ",
        "sum" if next.is_some_and(|it| it.is("(")) => "sum",
        "sum" => "sum ",
        // Division rounds down anyway.
        "floor" => "",
        _ if !token.indices.is_empty() => return None,
        "(" | ")" | "|" | "^" | "min" | "max" | "gcd" | "i" | "j" | "k" => text,
        _ if token.is_relation() || token.is_any("+ - * / % or and") => {
            return Some(format!(" {text} "))
        }
        _ => return None,
    };
    Some(spelled.into())
}
