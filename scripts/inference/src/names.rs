//! The variables of a problem's input, and the names that its statement has for them.

use crate::notation::{Mention, Style, Token};
use judge_signature::{Parameter, Scalar, Signature};

#[derive(Clone, Default)]
pub struct Variable {
    /// What the format calls it.
    pub name: String,
    /// What the statement calls it, without any index that runs through a list.
    pub written: String,
    /// For each list around it, the index that the statement gives the first element.
    pub first_indices: Vec<i128>,
    /// The count of the innermost of those lists, if a program's layout gives it.
    pub count: Option<String>,
    /// The variables of one repeated line, or of one function's row of fields, share this number.
    pub row: Option<usize>,
    pub is_word: bool,
    /// A word's length, if the layout or its type gives it.
    pub length: Option<String>,
    pub is_node: bool,
    /// If its rows have a few named values, these are their positions among the variables.
    pub fields: Vec<usize>,
}

#[derive(Clone)]
pub struct Names {
    pub variables: Vec<Variable>,
    /// The statement's own names for lengths, such as the `n` of `n == nums.length`.
    pub aliases: Vec<(String, Mention)>,
    pub is_function: bool,
    pub style: Style,
    /// Programmers writes `1 ≤ s ≤ 100` for the length of a string. Elsewhere that is its value.
    pub words_mean_lengths: bool,
}

impl Variable {
    /// How many lists are around it.
    pub fn depth(&self) -> usize {
        self.first_indices.len()
    }

    /// Whether it is a word whose length only a rule can give.
    pub fn is_word_of_open_length(&self) -> bool {
        self.is_word && self.length.is_none()
    }
}

impl Names {
    pub fn new(style: Style) -> Names {
        Names {
            variables: Vec::new(),
            aliases: Vec::new(),
            is_function: false,
            style,
            words_mean_lengths: false,
        }
    }

    pub fn of_signature(signature: &Signature) -> Names {
        let mut variables = Vec::new();
        for parameter in &signature.parameters {
            let scalar = parameter.kind.scalar;
            variables.push(Variable {
                name: parameter.name.clone(),
                written: parameter.name.clone(),
                first_indices: vec![0; parameter.kind.depth + usize::from(scalar.is_node())],
                is_word: matches!(scalar, Scalar::Text | Scalar::Char),
                length: (scalar == Scalar::Char).then(|| "1".into()),
                is_node: scalar.is_node(),
                ..Variable::default()
            });
        }
        Names { variables, is_function: true, ..Names::new(Style::Code) }
    }

    /// Takes the statement's names for the parameters, unless they are the same ones in any order.
    pub fn take_written_names(&mut self, written: &Signature) {
        let is_known = |it: &Parameter| self.variables.iter().any(|own| own.name == it.name);
        if written.parameters.len() != self.variables.len()
            || written.parameters.iter().all(is_known)
        {
            return;
        }
        for (variable, parameter) in self.variables.iter_mut().zip(&written.parameters) {
            variable.written = parameter.name.clone();
        }
    }

    pub fn positions_where(&self, is_wanted: &dyn Fn(&Variable) -> bool) -> Vec<usize> {
        (0..self.variables.len()).filter(|&at| is_wanted(&self.variables[at])).collect()
    }

    /// The first of the variables that a mention stands for.
    pub fn of(&self, mention: &Mention) -> &Variable {
        &self.variables[mention.variables[0]]
    }

    /// What a word of the statement stands for, if it is a name.
    pub fn look_up(&self, word: &Token) -> Option<Mention> {
        for (alias, mention) in &self.aliases {
            if *alias == word.text && word.indices.is_empty() {
                return Some(mention.clone());
            }
        }
        // `x_1` may be a name of its own, whose word may be indexed in turn.
        for in_name in (0..=word.indices.len()).rev() {
            let (subscripts, indices) = word.indices.split_at(in_name);
            let written = with_subscripts(&word.text, subscripts);
            let takes_indices = |it: &Variable| indices.is_empty() || it.depth() > 0 || it.is_word;
            let is_meant = |it: &Variable| it.written == written && takes_indices(it);
            if let Some(mention) = self.mention_where(&is_meant, indices) {
                return Some(self.with_split_indices(mention));
            }
        }
        // `x_i` may speak of `x_1` and `x_2` alike.
        let is_any_index = |index: &String| index.chars().all(|c| matches!(c, 'i' | 'j'));
        if !word.indices.is_empty() && word.indices.iter().all(is_any_index) {
            let prefix = format!("{}_", word.text);
            return self.mention_where(&|it| it.written.starts_with(&prefix), &[]);
        }
        // Plain text has `u_i` or `ui` for a subscript.
        let stem = word.text.strip_suffix(['i', 'j'])?.trim_end_matches('_');
        self.mention_where(&|it| it.written == stem && it.row.is_some(), &["i".into()])
    }

    /// One mention of all the variables that are meant, if there are any.
    pub fn mention_where(
        &self,
        is_meant: &dyn Fn(&Variable) -> bool,
        indices: &[String],
    ) -> Option<Mention> {
        let variables = self.positions_where(is_meant);
        (!variables.is_empty()).then(|| Mention::of_all(variables, indices))
    }

    /// A parameter whose name the statement has with an `s` too many or too few.
    pub fn look_up_misspelt(&self, word: &Token) -> Option<Mention> {
        let stem = |name: &str| name.trim_end_matches('s').to_lowercase();
        let is_meant =
            |it: &Variable| it.written.len() > 3 && stem(&it.written) == stem(&word.text);
        let variables = self.positions_where(&is_meant);
        let is_sure = variables.len() == 1 && !word.indices.is_empty();
        is_sure.then(|| Mention::of_all(variables, &word.indices))
    }

    /// `a_{ij}` has two indices if `a` is a table.
    fn with_split_indices(&self, mut mention: Mention) -> Mention {
        let variable = self.of(&mention);
        let is_table = variable.depth() + usize::from(variable.is_word) >= 2 && !self.is_function;
        let [index] = &mention.indices[..] else { return mention };
        let has_two_letters = index.len() == 2 && index.chars().all(|c| c.is_ascii_alphanumeric());
        if is_table && has_two_letters {
            mention.indices = index.chars().map(String::from).collect();
        }
        mention
    }

    /// The index that a format gives a list's first element.
    pub fn first_index(&self) -> i128 {
        i128::from(!self.is_function)
    }

    /// A name for the format that no variable has yet.
    pub fn unused(&self, wanted: &str) -> String {
        let mut name = wanted.to_string();
        let mut number = 2;
        while self.variables.iter().any(|it| it.name == name) {
            name = format!("{wanted}{number}");
            number += 1;
        }
        name
    }
}

/// A name whose subscripts are part of it, as `x_1`.
pub fn with_subscripts(base: &str, subscripts: &[String]) -> String {
    subscripts.iter().fold(base.into(), |name, subscript| format!("{name}_{subscript}"))
}
