//! Finds the names that code mentions. The bundler resolves no types, so these are all it goes by.
//!
//! The lists may repeat a name, and may hold symbols and literals, which match no item's name.

use super::imports::{is_std, parse_tree};
use super::lexer::is_word_char;
use super::token::{code_of, Kind, Token};

/// Whether the code uses the crate called `name`, and has no module of that name in its place.
pub fn uses_crate(tokens: &[Token], name: &str) -> bool {
    let code = code_of(tokens);
    let mut is_used = false;
    for (at, &text) in code.iter().enumerate() {
        if text != name {
            continue;
        }
        match (&code[..at], &code[at + 1..]) {
            ([.., "mod"], _) => return false,
            ([.., "use" | "crate"], _) | (_, ["::", ..]) => is_used = true,
            _ => {}
        }
    }
    is_used
}

/// All of the code, and the names in its format strings.
pub fn all_names(tokens: &[Token]) -> Vec<&str> {
    let mut names = code_of(tokens);
    names.append(&mut format_string_names(tokens));
    names
}

/// The names that strings may capture, such as `count` and `width` in `"{count:width$}"`.
pub fn format_string_names(tokens: &[Token]) -> Vec<&str> {
    let mut names = Vec::new();
    for token in tokens {
        if matches!(token.kind, Kind::Quoted) && token.text().ends_with('"') {
            for field in token.text().split(['{', ':']).skip(1) {
                let name_length = field.find(|c| !is_word_char(c)).unwrap_or(field.len());
                names.push(&field[..name_length]);
            }
        }
    }
    names
}

/// The names by which code may mean something outside its own module: those in its paths and
/// imports, and the macros that it calls. After a glob import, any name may, and `*` is among them.
pub fn external_names(tokens: &[Token]) -> Vec<&str> {
    let code = code_of(tokens);
    let mut names = Vec::new();
    let mut rest = &code[..];
    while !rest.is_empty() {
        let length = match rest {
            ["use", after_use @ ..] => 1 + add_imported_names(after_use, &mut names),
            [_, "::", ..] => add_path_names(rest, &mut names),
            [name, "!", ..] | ["extern", "crate", name, ..] => {
                names.push(name);
                1
            }
            _ => 1,
        };
        rest = &rest[length..];
    }
    if names.contains(&"*") {
        names.append(&mut all_names(tokens));
    }
    names
}

/// Adds the names in the `use` tree that `code` starts with, and returns the tree's length.
fn add_imported_names<'a>(code: &[&'a str], names: &mut Vec<&'a str>) -> usize {
    let length = code.iter().position(|&text| text == ";").unwrap_or(code.len());
    for import in parse_tree(&code[..length]) {
        if !import.is_from_std() {
            names.extend_from_slice(&import.path);
        }
    }
    length
}

/// Adds the names in the path that `code` starts with, and returns the path's length.
fn add_path_names<'a>(code: &[&'a str], names: &mut Vec<&'a str>) -> usize {
    let mut length = 1;
    while length < code.len() && code[length] == "::" {
        length += 2;
    }
    let path = &code[..length.min(code.len())];
    // If the path starts with `::`, the token in front of it was taken for its first segment.
    let is_from_std = is_std(path[0]) || matches!(path, [_, _, second, ..] if is_std(second));
    if !is_from_std && path[0] != "Self" {
        for segment in path {
            if segment.starts_with(is_word_char) {
                names.push(segment);
            }
        }
    }
    path.len()
}

/// The name before each `::*`.
pub fn glob_imported_modules(tokens: &[Token]) -> Vec<&str> {
    let mut modules = Vec::new();
    for window in code_of(tokens).windows(3) {
        if let [module, "::", "*"] = window {
            modules.push(*module);
        }
    }
    modules
}

#[cfg(test)]
mod tests {
    use super::{external_names, format_string_names, uses_crate};
    use crate::syntax::lexer::generated;

    #[test]
    fn a_crate_is_used_by_a_path_or_an_import_unless_a_module_has_its_name() {
        let uses_algo = |source| uses_crate(&generated(source), "algo");
        assert!(uses_algo("fn main() { algo::run() }"));
        assert!(uses_algo("extern crate algo as lib;"));
        assert!(!uses_algo("fn main() { let algo = 1; } // algo::run"));
        assert!(!uses_algo("use algo::run; mod algo {}"));
    }

    #[test]
    fn paths_imports_and_macros_lead_outside_unless_they_lead_to_std() {
        let tokens = generated(
            "
            use algo::Graph;
            use std::io::Read;
            fn local() { twice!(numbers::gcd(Self::A, ::std::u8::MAX)) }
            ",
        );
        assert_eq!(external_names(&tokens), ["algo", "Graph", "twice", "numbers", "gcd"]);
    }

    #[test]
    fn a_format_string_mentions_the_names_that_it_captures() {
        let tokens = generated(r#"format!("total {count:width$}")"#);
        assert_eq!(format_string_names(&tokens), ["count", "width"]);
    }
}
