//! Recognises the uses of Rust's built-in macros that would mean something else in the pasted file,
//! because they depend on Cargo, on other files, or on where they stand.

use crate::error::Fault;
use crate::syntax::lexer::string_value;
use crate::syntax::token::{closing_bracket, code_after, code_of, split_at_commas, Token};

/// `name!(...)`, or the `name(...)` of an attribute.
pub struct Call<'a> {
    pub builtin: Builtin<'a>,
    /// The indexes of its name and of its two parentheses.
    pub name_at: usize,
    pub open_at: usize,
    pub close_at: usize,
}

pub enum Builtin<'a> {
    /// A `cfg` or a `cfg_attr` that asks about a feature.
    Cfg {
        condition: Vec<&'a str>,
    },
    Include {
        path: String,
    },
    IncludeStr {
        path: String,
    },
    IncludeBytes {
        path: String,
    },
    Line,
    File,
    ModulePath,
    /// Nothing can stand for this call in the pasted file.
    Refused(Fault),
}

/// The call whose name is at `name_at`, if it is one that cannot be pasted as it is.
pub fn call_at(tokens: &[Token], name_at: usize, is_in_macro_rules: bool) -> Option<Call<'_>> {
    if !tokens[name_at].is_word() {
        return None;
    }
    let name = tokens[name_at].text();
    let is_macro_only = match name {
        "cfg" | "cfg_attr" => false,
        "include" | "include_str" | "include_bytes" | "env" | "option_env" => true,
        // Inside a macro, these three speak of its caller, which is not known here.
        "line" | "file" | "module_path" if !is_in_macro_rules => true,
        _ => return None,
    };
    let mut open_at = code_after(tokens, name_at)?;
    if tokens[open_at].text() == "!" {
        open_at = code_after(tokens, open_at)?;
    } else if is_macro_only {
        return None;
    }
    if tokens[open_at].text() != "(" {
        return None;
    }
    let close_at = closing_bracket(tokens, open_at)?;
    let builtin = recognise(name, &code_of(&tokens[open_at + 1..close_at]))?;
    Some(Call { builtin, name_at, open_at, close_at })
}

fn recognise<'a>(name: &str, arguments: &[&'a str]) -> Option<Builtin<'a>> {
    let first_argument = split_at_commas(arguments).first().copied().unwrap_or_default();
    let string = match first_argument {
        [literal] => string_value(literal),
        _ => None,
    };
    Some(match (name, string) {
        ("cfg" | "cfg_attr", _) if first_argument.contains(&"feature") => {
            Builtin::Cfg { condition: first_argument.to_vec() }
        }
        ("include", Some(path)) => Builtin::Include { path },
        ("include_str", Some(path)) => Builtin::IncludeStr { path },
        ("include_bytes", Some(path)) => Builtin::IncludeBytes { path },
        ("include" | "include_str" | "include_bytes", None) => {
            Builtin::Refused(Fault::ComputedPath { macro_name: name.into() })
        }
        ("env", Some(variable)) => reads_environment(name, variable),
        // A solution may ask for a variable that a site sets, such as `ONLINE_JUDGE`.
        ("option_env", Some(variable)) if variable.starts_with("CARGO") => {
            reads_environment(name, variable)
        }
        ("line", _) if arguments.is_empty() => Builtin::Line,
        ("file", _) if arguments.is_empty() => Builtin::File,
        ("module_path", _) => Builtin::ModulePath,
        _ => return None,
    })
}

fn reads_environment(macro_name: &str, variable: String) -> Builtin<'static> {
    Builtin::Refused(Fault::ReadsEnvironment { macro_name: macro_name.into(), variable })
}
