//! Takes a `use` declaration apart into its imports, and writes it again with fewer of them.

use super::items::{Item, ItemKind};
use super::lexer::generated;
use super::token::{code_of, split_at_commas, Token};

/// One leaf of a `use` tree. `use a::{b, c as d};` has the imports `a::b` and `a::c as d`.
#[derive(Clone)]
pub struct Import<'a> {
    /// The whole path. If it starts with `::`, its first segment is empty.
    pub path: Vec<&'a str>,
    pub alias: Option<&'a str>,
}

impl<'a> Import<'a> {
    /// The name that it brings into scope, or `*` for a glob.
    pub fn name(&self) -> &'a str {
        if let Some(alias) = self.alias {
            return alias;
        }
        self.path.iter().rfind(|&&segment| segment != "self").unwrap_or(&"")
    }

    pub fn is_from_std(&self) -> bool {
        let first = self.path.iter().find(|segment| !segment.is_empty());
        first.is_some_and(|first| is_std(first))
    }
}

/// Whether `name` is one of the crates of the standard library.
pub fn is_std(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

/// An item that is not a `use` declaration has no imports.
pub fn imports_of<'a>(item: &Item<'a>) -> Vec<Import<'a>> {
    if item.kind != ItemKind::Use {
        return Vec::new();
    }
    let semicolon_at = item.tokens.len() - 1;
    parse_tree(&code_of(&item.tokens[item.keyword_at + 1..semicolon_at]))
}

/// `tree` is the code between `use` and `;`.
pub fn parse_tree<'a>(tree: &[&'a str]) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    add_leaves(tree, Vec::new(), &mut imports);
    imports
}

/// `path` holds the segments that lead to `tree`.
fn add_leaves<'a>(mut tree: &[&'a str], mut path: Vec<&'a str>, imports: &mut Vec<Import<'a>>) {
    if let ["::", ..] = tree {
        path.push("");
    }
    loop {
        match tree {
            ["{", branches @ .., "}"] => {
                for branch in split_at_commas(branches) {
                    add_leaves(branch, path.clone(), imports);
                }
                return;
            }
            [] | ["as" | "{", ..] => {
                imports.push(Import { path, alias: tree.get(1).copied() });
                return;
            }
            ["::", ..] => {}
            [segment, ..] => path.push(segment),
        }
        tree = &tree[1..];
    }
}

/// The `use` declaration with only the imports that `is_kept` accepts. If it loses none, it keeps
/// its spelling. If it loses all, nothing is left of it.
pub fn filter_imports(item: &Item, is_kept: &dyn Fn(&Import) -> bool) -> Vec<Token> {
    let mut imports = imports_of(item);
    let count_before = imports.len();
    imports.retain(is_kept);
    if imports.len() == count_before {
        return item.tokens.to_vec();
    }
    if imports.is_empty() {
        return Vec::new();
    }
    let mut tokens = item.tokens[..item.keyword_at].to_vec();
    tokens.append(&mut generated(&format!("use {};", write_tree(&imports))));
    tokens
}

/// Writes one or more imports as `common::prefix::{branch, branch}`.
fn write_tree(imports: &[Import]) -> String {
    let prefix_length = common_prefix_length(imports);
    let mut prefix = String::new();
    for segment in &imports[0].path[..prefix_length] {
        prefix += &format!("{segment}::");
    }
    let mut branches = Vec::new();
    for import in imports {
        branches.push(write_branch(&import.path[prefix_length..], import.alias));
    }
    match &branches[..] {
        [only] if !only.starts_with("self") => format!("{prefix}{only}"),
        _ => format!("{prefix}{{{}}}", branches.join(", ")),
    }
}

/// How many segments all the paths start with. Each path keeps its last segment for its branch.
fn common_prefix_length(imports: &[Import]) -> usize {
    let mut length = 0;
    loop {
        for import in imports {
            if length + 1 >= import.path.len() || import.path[length] != imports[0].path[length] {
                return length;
            }
        }
        length += 1;
    }
}

fn write_branch(path: &[&str], alias: Option<&str>) -> String {
    // A path may end in `self` only inside braces.
    let path = path.join("::").replace("::self", "::{self}");
    match alias {
        Some(alias) => format!("{} as {alias}", path.trim_end_matches("::{self}")),
        None => path,
    }
}

#[cfg(test)]
mod tests {
    use super::filter_imports;
    use crate::syntax::items::parse_items;
    use crate::syntax::lexer::generated;
    use crate::syntax::token::text_of;

    const DECLARATION: &str = "pub use  a::{b::{self, C as D}, e::*};";

    /// What is left of the declaration when only the imports of `names` are kept.
    fn keeping(names: &[&str]) -> String {
        let tokens = generated(DECLARATION);
        text_of(&filter_imports(&parse_items(&tokens)[0], &|import| names.contains(&import.name())))
    }

    #[test]
    fn a_declaration_that_loses_nothing_keeps_its_spelling() {
        assert_eq!(keeping(&["b", "D", "*"]), DECLARATION);
    }

    #[test]
    fn the_imports_that_are_left_share_their_prefix() {
        assert_eq!(keeping(&["b", "D"]), "pub use a::b::{self, C as D};");
        assert_eq!(keeping(&["D"]), "pub use a::b::C as D;");
        assert_eq!(keeping(&[]), "");
    }

    #[test]
    fn self_stays_inside_braces() {
        assert_eq!(keeping(&["b"]), "pub use a::b::{self};");
        assert_eq!(keeping(&["b", "*"]), "pub use a::{b::{self}, e::*};");
    }
}
