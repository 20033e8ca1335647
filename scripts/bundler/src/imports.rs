//! `use` declarations, and the names by which code can reach into another module.

use super::items::{split_at_commas, Item};
use super::lexer::{code, is_word_char, tokens, Token};
use std::collections::BTreeSet;

/// One leaf of a `use` tree, with its whole path.
pub struct Import<'a> {
    pub path: Vec<&'a str>,
    pub alias: Option<&'a str>,
}

impl<'a> Import<'a> {
    /// The name that it brings in, or `*`.
    pub fn name(&self) -> &'a str {
        self.alias.or(self.path.iter().copied().rfind(|&name| name != "self")).unwrap_or_default()
    }

    pub fn is_from_std(&self) -> bool {
        self.path.iter().find(|name| !name.is_empty()).is_some_and(|first| is_std(first))
    }
}

fn is_std(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

/// `tree` is what stands between `use` and `;`.
fn leaves<'a>(tree: &[&'a str], prefix: &[&'a str]) -> Vec<Import<'a>> {
    let end = tree.iter().position(|&word| word == "{" || word == "as").unwrap_or(tree.len());
    // An empty first name stands for a leading `::`.
    let root = (tree.first() == Some(&"::")).then_some("");
    let names = tree[..end].iter().copied().filter(|&word| word != "::");
    let path: Vec<_> = prefix.iter().copied().chain(root).chain(names).collect();
    match &tree[end..] {
        ["{", inside @ .., "}"] => {
            split_at_commas(inside).flat_map(|branch| leaves(branch, &path)).collect()
        }
        rest => vec![Import { path, alias: rest.get(1).copied() }],
    }
}

pub fn imports<'a>(item: &Item<'a>) -> Vec<Import<'a>> {
    match item.keyword {
        "use" => leaves(&code(&item.tokens[item.start + 1..item.tokens.len() - 1]), &[]),
        _ => Vec::new(),
    }
}

/// The `use` item with only the imports that `keeps` accepts.
pub fn filtered(item: &Item, keeps: impl Fn(&Import) -> bool) -> Vec<Token> {
    let (kept, dropped): (Vec<_>, Vec<_>) = imports(item).into_iter().partition(keeps);
    if dropped.is_empty() {
        return item.tokens.into();
    }
    let Some(first) = kept.first() else { return Vec::new() };
    let is_shared =
        |&at: &usize| kept.iter().all(|it| at + 1 < it.path.len() && it.path[at] == first.path[at]);
    let shared = (0..).take_while(is_shared).count();
    let branch = |import: &Import| {
        let rest = import.path[shared..].join("::").replace("::self", "::{self}");
        import.alias.map_or(rest.clone(), |alias| {
            format!("{} as {alias}", rest.trim_end_matches("::{self}"))
        })
    };
    let prefix: String = first.path[..shared].iter().map(|name| format!("{name}::")).collect();
    let tree = match &kept.iter().map(branch).collect::<Vec<_>>()[..] {
        [only] if !only.starts_with("self") => only.clone(),
        all => format!("{{{}}}", all.join(", ")),
    };
    [&item.tokens[..item.start], &tokens(&format!("use {prefix}{tree};"))].concat()
}

/// Every word of the code, and the names in its format strings.
pub fn all_words(tokens: &[Token]) -> BTreeSet<&str> {
    let mut words = BTreeSet::new();
    for word in code(tokens) {
        let fields = word.split(['{', ':']).skip(1).filter(|_| word.ends_with('"'));
        words.extend(fields.filter_map(|field| field.split(|c| !is_word_char(c)).next()));
        words.insert(word);
    }
    words
}

/// The names by which code may mean something outside itself: those in its paths and imports, and
/// the macros that it calls. After a glob import that is any word, and the set then holds `*`.
pub fn outside_names(tokens: &[Token]) -> BTreeSet<&str> {
    let (words, mut names, mut at) = (code(tokens), BTreeSet::new(), 0);
    while at < words.len() {
        let rest = &words[at..];
        let length = match rest {
            ["use", tree @ ..] => {
                let tree = &tree[..tree.iter().position(|&word| word == ";").unwrap_or(tree.len())];
                let found = leaves(tree, &[]).into_iter().filter(|import| !import.is_from_std());
                names.extend(found.flat_map(|import| import.path));
                1 + tree.len()
            }
            [first, "::", ..] => {
                let length =
                    1 + 2 * rest[1..].iter().step_by(2).take_while(|&&word| word == "::").count();
                let path = &rest[..length.min(rest.len())];
                if !path.iter().take(3).any(|name| is_std(name)) && *first != "Self" {
                    names.extend(path.iter().filter(|name| name.starts_with(is_word_char)));
                }
                length
            }
            [name, "!", ..] | ["extern", "crate", name, ..] => {
                names.insert(*name);
                1
            }
            _ => 1,
        };
        at += length;
    }
    if names.contains("*") {
        names.extend(all_words(tokens));
    }
    names
}
