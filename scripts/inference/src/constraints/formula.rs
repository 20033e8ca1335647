//! Spells a statement's formula as a format does.

use super::mentions;
use crate::names::{Names, Variable};
use crate::notation::{Kind, Mention, Token};

/// An index inside an index is as deep as statements go.
const DEEPEST_INDEX: usize = 2;

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub names: &'a Names,
    /// Without indices, a name stands for each of its values.
    pub has_indices: bool,
    /// Which to take of several variables that have one name.
    pub namesake: usize,
    depth: usize,
}

/// Spells a count, such as `2N-1`.
pub fn formula_of_text(text: &str, names: &Names) -> Option<String> {
    Speller::new(names, false, 0).formula(&mentions::read(text, names))
}

pub fn is_free_index(index: &str) -> bool {
    let is_letter = index.len() == 1 && index.starts_with(|c: char| c.is_ascii_lowercase());
    is_letter || matches!(index, "row" | "col")
}

impl<'a> Speller<'a> {
    pub fn new(names: &'a Names, has_indices: bool, namesake: usize) -> Speller<'a> {
        Speller { names, has_indices, namesake, depth: 0 }
    }

    /// Returns `None` if some token has no place in a rule.
    pub fn formula(self, tokens: &[Token]) -> Option<String> {
        let mut text = String::new();
        let mut is_in_bars = false;
        let mut is_after_operand = false;
        for (at, token) in tokens.iter().enumerate() {
            let is_edge =
                |token: Option<&Token>| token.is_none_or(|it| it.is_relation() || it.is(","));
            let is_whole_side = is_edge(tokens[..at].last()) && is_edge(tokens.get(at + 1));
            let closes_bars = token.is("|") && is_in_bars;
            is_in_bars ^= token.is("|");

            let is_operand =
                token.kind == Kind::Number || token.mention.is_some() || token.is_any("i j k");
            let is_opening = token.is_any("( { min max gcd abs |") && !closes_bars;
            // A product may have no sign, as in `2N` or `N(N-1)`. Two numbers in a row are a mistake.
            if is_after_operand && (is_operand || is_opening) {
                let is_times_sign = token.kind == Kind::Number && !tokens[at - 1].is(")");
                text += Some(" * ").filter(|_| !is_times_sign)?;
            }
            let is_lone_exponent = token.is("{") && tokens.get(at + 2).is_some_and(|it| it.is("}"));
            let ends_lone_exponent = token.is("}") && at >= 2 && tokens[at - 2].is("{");
            text += &match (&token.mention, token.kind, &token.text[..]) {
                _ if is_lone_exponent || ends_lone_exponent => String::new(),
                (Some(mention), ..) => {
                    let spelled = self.mention(mention)?;
                    (spelled.len() == 1 || is_whole_side).then(|| spelled.join(", "))?
                }
                (_, Kind::Literal, _) => return None,
                (_, Kind::Number, digits) => digits.into(),
                (.., "-") if !is_after_operand => "-".into(),
                (.., "{") => "(".into(),
                (.., "}") => ")".into(),
                (.., ",") => ", ".into(),
                (.., "sum") if tokens.get(at + 1).is_some_and(|it| it.is("(")) => "sum".into(),
                (.., "sum") => "sum ".into(),
                // Division rounds down anyway.
                (.., "floor") => String::new(),
                _ if !token.indices.is_empty() => return None,
                (.., word @ ("(" | ")" | "|" | "^" | "min" | "max" | "gcd" | "i" | "j" | "k")) => {
                    word.into()
                }
                (.., sign) if token.is_relation() || token.is_any("+ - * / % or and") => {
                    format!(" {sign} ")
                }
                _ => return None,
            };
            is_after_operand = is_operand || token.is_any(") }") || closes_bars;
        }
        (is_after_operand && !is_in_bars).then_some(text)
    }

    pub fn variable(self, mention: &Mention) -> &'a Variable {
        &self.names.variables[mention.variables[self.namesake.min(mention.variables.len() - 1)]]
    }

    /// A mention of a row's values has a spelling for each of its fields.
    pub fn mention(self, mention: &Mention) -> Option<Vec<String>> {
        let variable = self.variable(mention);
        let indices = &mention.indices[..];
        let is_of_list = indices.len() < variable.depth();
        let means_length = mention.is_length || (variable.is_word && self.names.words_mean_lengths);
        let is_row_count = mention.is_length && indices.is_empty();
        if !variable.fields.is_empty() && !is_row_count {
            return self.fields(variable, mention);
        }
        if indices.len() > variable.depth() || (variable.is_word && !means_length) {
            return None;
        }
        if mention.is_length && is_of_list && !self.names.is_function && !variable.is_word {
            return Some(vec![variable.count.clone()?]);
        }
        if !means_length || (!variable.is_word && !is_of_list) {
            return Some(vec![variable.name.clone() + &self.indices(variable, indices)?]);
        }
        let levels = if mention.is_length { indices.len() } else { variable.depth() };
        let brackets = match (self.has_indices && levels == indices.len(), self.names.is_function) {
            (true, _) => self.indices(variable, indices)?,
            (false, true) => "[]".repeat(levels),
            (false, false) => String::new(),
        };
        Some(vec![format!("len({}{brackets})", variable.name)])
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
            spelled.append(&mut self.mention(&Mention {
                variables: vec![field],
                indices,
                ..*mention
            })?);
        }
        Some(spelled)
    }

    /// A format counts a program's elements from 1, whatever the statement does.
    pub fn indices(self, variable: &Variable, indices: &[String]) -> Option<String> {
        let mut text = String::new();
        for (level, index) in indices.iter().enumerate().filter(|_| self.has_indices) {
            let own_first = i128::from(!self.names.is_function);
            let first = variable.first_indices.get(level).copied().unwrap_or(own_first);
            let inner = Speller { depth: self.depth + 1, has_indices: false, ..self };
            let tokens = mentions::read(index, self.names);
            let has_element = tokens
                .iter()
                .filter_map(|it| it.mention.as_ref())
                .any(|it| !it.indices.is_empty() && !it.is_length);
            let spelled =
                inner.formula(&tokens).filter(|_| self.depth < DEEPEST_INDEX && !has_element)?;
            text += &match (spelled.parse::<i64>(), own_first - first) {
                (Ok(number), shift) => format!("[{}]", i128::from(number) + shift),
                (_, 0) => format!("[{}]", spelled.replace(' ', "")),
                (_, shift) => format!("[{}{shift:+}]", spelled.replace(' ', "")),
            };
        }
        Some(text)
    }
}
