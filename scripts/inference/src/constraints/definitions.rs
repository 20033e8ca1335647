//! Gathers the names that a statement brings in besides those of the input.

use super::mentions;
use super::phrase::matches;
use crate::names::{Names, Variable};
use crate::notation::{Kind, Mention, Token};

/// A row of more values is taken for a row of a table.
const MOST_FIELDS: usize = 6;

/// A function's list of lists, all of whose rows have this length in the examples.
pub struct FieldsOfList {
    pub list: usize,
    pub width: usize,
}

/// Finds the `n` of `n == nums.length`, of "nums of length n" and of "an m x n grid".
pub fn define_aliases(constraints: &[String], task: &[String], names: &mut Names) {
    for sentence in constraints {
        let tokens = mentions::read(sentence, names);
        for equal in tokens.split(|token| token.is_any("< <= > >= ,")) {
            let sides: Vec<&[Token]> = equal.split(|token| token.is("==")).collect();
            let length = sides.iter().find_map(|side| match side {
                [only] => only.mention.clone().filter(|it| it.is_length),
                _ => None,
            });
            let Some(length) = length else { continue };
            for side in sides {
                define(side, &length, names);
            }
        }
    }
    for sentence in constraints.iter().chain(task) {
        define_in_prose(&mentions::read(sentence, names), names);
    }
}

fn define_in_prose(tokens: &[Token], names: &mut Names) {
    let length = |list: &Mention, level: usize| Mention {
        variables: list.variables.clone(),
        indices: vec!["i".into(); level],
        is_length: true,
    };
    let tables = names.positions_where(&|it| {
        names.is_function && it.depth() + usize::from(it.is_word && it.length.is_none()) == 2
    });
    for (at, token) in tokens.iter().enumerate() {
        let rest = &tokens[at + 1..];
        if let Some(list) =
            token.mention.as_ref().filter(|it| it.indices.is_empty() && !it.is_length)
        {
            let has_length = names.of(list).depth() > 0 || names.of(list).is_word;
            for found in
                matches(",? each|both? of|with length|size @", rest).iter().filter(|_| has_length)
            {
                if !found.rest.first().is_some_and(|next| next.is_any("+ - * x")) {
                    define(found.blanks[0], &length(list, 0), names);
                }
            }
        }
        if let [times, columns, ..] = rest {
            let named = tokens
                .iter()
                .filter_map(|it| it.mention.as_ref())
                .find(|it| tables.contains(&it.variables[0]));
            let is_sign = times.is_any("x *") && columns.kind == Kind::Word;
            if let Some(table) = named.filter(|_| is_sign).cloned() {
                define(std::slice::from_ref(token), &length(&table, 0), names);
                define(std::slice::from_ref(columns), &length(&table, 1), names);
            }
        }
    }
}

fn define(side: &[Token], length: &Mention, names: &mut Names) {
    let [word] = side else { return };
    let is_short_name = word.kind == Kind::Word
        && word.text.is_ascii()
        && word.text.len() <= 2
        && word.indices.is_empty();
    if is_short_name && !word.is_any("i j a") && names.look_up(word).is_none() {
        names.aliases.push((word.text.clone(), length.clone()));
    }
}

/// Gives the list a field for each value of a row, if the statement names them or gives their
/// number. Returns the `holds` rule that says so.
pub fn define_fields(
    of: &FieldsOfList,
    constraints: &[String],
    task: &[String],
    names: &mut Names,
) -> Option<String> {
    let read = |sentences: &[String]| -> Vec<Vec<Token>> {
        sentences.iter().map(|it| mentions::read(it, names)).collect()
    };
    let constraints = read(constraints);
    let task = read(task);
    let is_list =
        |token: &Token| token.mention.as_ref().is_some_and(|it| it.variables == [of.list]);
    let named = constraints.iter().chain(&task).find_map(|tokens| {
        let later = &tokens[tokens.iter().position(is_list)? + 1..];
        let is_other_list = |it: &&Token| {
            it.mention.as_ref().is_some_and(|it| names.of(it).depth() > 1) && !is_list(it)
        };
        let own = &later[..later.iter().take_while(|it| !is_other_list(it)).count()];
        (0..own.len()).find_map(|at| field_names(&own[at..]).filter(|it| it.len() == of.width))
    });
    let gives_width = |tokens: &Vec<Token>| {
        let is_row_length = |it: &Token| {
            is_list(it)
                && it.mention.as_ref().is_some_and(|it| it.is_length && it.indices.len() == 1)
        };
        let is_equation = !tokens.iter().any(|it| it.is_any("< <= 이하~"));
        is_equation
            && tokens.iter().any(is_row_length)
            && tokens.last().is_some_and(|_| tokens.iter().any(|it| it.is(&of.width.to_string())))
    };
    let list = names.variables[of.list].clone();
    let is_square = constraints.iter().any(|tokens| {
        gives_width(tokens)
            && tokens.iter().any(|it| {
                is_list(it) && it.mention.as_ref().is_some_and(|it| it.indices.is_empty())
            })
    });
    let numbered = || (0..of.width).map(|at| format!("{}_{at}", list.name)).collect();
    let written =
        named.or_else(|| (constraints.iter().any(gives_width) && !is_square).then(numbered))?;
    if of.width > MOST_FIELDS {
        return None;
    }

    let mut rule = format!("{} holds", list.name);
    for written in written {
        // In a rule, `i` and `j` are indices.
        let wanted = if matches!(&written[..], "i" | "j") {
            format!("{}_{written}", list.name)
        } else {
            written.clone()
        };
        let name = names.unused(&wanted);
        rule += &format!(" {name}");
        let position = names.variables.len();
        names.variables[of.list].fields.push(position);
        let row = Some(of.list);
        names.variables.push(Variable {
            name,
            written,
            first_indices: vec![0],
            row,
            fields: Vec::new(),
            ..list.clone()
        });
    }
    Some(rule)
}

/// The names in `[u_i, v_i]`, if the tokens start with that.
pub fn field_names(tokens: &[Token]) -> Option<Vec<String>> {
    let inside = tokens.split_first().filter(|(open, _)| open.is("["))?.1;
    let inside = &inside[..inside.iter().position(|token| token.is("]"))?];
    let mut names: Vec<String> = Vec::new();
    for item in inside.split(|token| token.is(",")) {
        let [word] = item else { return None };
        if word.kind != Kind::Word || !word.text.is_ascii() || names.contains(&word.text) {
            return None;
        }
        names.push(word.text.clone());
    }
    // In plain text, the subscript of `[ui, vi]` is part of each name.
    for index in ['i', 'j'] {
        if names.iter().all(|name| name.len() > 1 && name.ends_with(index)) {
            names = names
                .iter()
                .map(|name| name[..name.len() - 1].trim_end_matches('_').into())
                .collect();
        }
    }
    Some(names)
}
