//! Gathers the names of the values in each row of a function's list, as in `edges[i] = [u, v]`.

use super::mentions;
use crate::names::{Names, Variable};
use crate::notation::{has_any, Kind, Mention, Token};

/// A row of more values is taken for a row of a table.
const MOST_FIELDS: usize = 6;

/// A function's list of lists, all of whose rows have this length in the examples.
pub struct FieldsOfList {
    pub list: usize,
    pub width: usize,
}

/// Gives the list a field for each value of a row, if the statement names them or gives their
/// number. Returns the `holds` rule that says so.
pub fn define_fields(
    of: &FieldsOfList,
    constraints: &[String],
    task: &[String],
    names: &mut Names,
) -> Option<String> {
    if of.width > MOST_FIELDS {
        return None;
    }
    let constraints = mentions::read_all(constraints, names);
    let task = mentions::read_all(task, names);
    let named = constraints.iter().chain(&task).find_map(|tokens| of.named_in(tokens, names));
    let fields = named.or_else(|| of.numbered(&constraints, names))?;

    let mut rule = format!("{} holds", names.variables[of.list].name);
    for written in fields {
        rule += &format!(" {}", add_field(of.list, written, names));
    }
    Some(rule)
}

impl FieldsOfList {
    fn is_list(&self, mention: &Mention) -> bool {
        mention.variables == [self.list]
    }

    /// The names that the sentence has in brackets after this list, and before any other.
    fn named_in(&self, tokens: &[Token], names: &Names) -> Option<Vec<String>> {
        let is_other_list = |it: &Mention| names.of(it).depth() > 1 && !self.is_list(it);
        let start = tokens.iter().position(|token| token.mentions(&|it| self.is_list(it)))?;
        let own = tokens[start + 1..].split(|token| token.mentions(&is_other_list)).next()?;
        (0..own.len()).find_map(|at| field_names(&own[at..]).filter(|it| it.len() == self.width))
    }

    /// Names such as `edges_0`, if the constraints give the width and the list is not a square.
    fn numbered(&self, constraints: &[Vec<Token>], names: &Names) -> Option<Vec<String>> {
        let is_whole_list = |it: &Mention| self.is_list(it) && it.indices.is_empty();
        let mut is_width_given = false;
        for tokens in constraints.iter().filter(|tokens| self.gives_width(tokens)) {
            let is_square = tokens.iter().any(|token| token.mentions(&is_whole_list));
            if is_square {
                return None;
            }
            is_width_given = true;
        }
        let list = &names.variables[self.list].name;
        is_width_given.then(|| (0..self.width).map(|at| format!("{list}_{at}")).collect())
    }

    /// Whether the sentence is like `edges[i].length == 2`.
    fn gives_width(&self, tokens: &[Token]) -> bool {
        let is_row_length =
            |it: &Mention| self.is_list(it) && it.is_length && it.indices.len() == 1;
        let width = self.width.to_string();
        tokens.iter().any(|token| token.mentions(&is_row_length))
            && tokens.iter().any(|token| token.is(&width))
            && !has_any(tokens, "< <= 이하~")
    }
}

/// Returns what the format calls the field.
fn add_field(list: usize, written: String, names: &mut Names) -> String {
    let parent = names.variables[list].clone();
    // In a rule, `i` and `j` are indices.
    let name = match &written[..] {
        "i" | "j" => names.unused(&format!("{}_{written}", parent.name)),
        _ => names.unused(&written),
    };
    let position = names.variables.len();
    names.variables[list].fields.push(position);
    names.variables.push(Variable {
        name: name.clone(),
        written,
        first_indices: vec![0],
        row: Some(list),
        fields: Vec::new(),
        ..parent
    });
    name
}

/// The names in `[u_i, v_i]`, if the tokens start with that.
fn field_names(tokens: &[Token]) -> Option<Vec<String>> {
    if !tokens.first()?.is("[") {
        return None;
    }
    let end = tokens.iter().position(|token| token.is("]"))?;
    let mut names: Vec<String> = Vec::new();
    for item in tokens[1..end].split(|token| token.is(",")) {
        let [word] = item else { return None };
        if word.kind != Kind::Word || !word.text.is_ascii() || names.contains(&word.text) {
            return None;
        }
        names.push(word.text.clone());
    }
    // In plain text, the subscript of `[ui, vi]` is part of each name.
    for index in ['i', 'j'] {
        if names.iter().all(|name| name.len() > 1 && name.ends_with(index)) {
            for name in &mut names {
                *name = name[..name.len() - 1].trim_end_matches('_').into();
            }
        }
    }
    Some(names)
}
