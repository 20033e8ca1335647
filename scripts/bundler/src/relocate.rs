//! Rewrites paths for a file in which each library is a module.
//!
//! A crate's name is in scope everywhere, but a module's is not, and `crate` now means the
//! solution. An exported macro lands at the file's root, so it gets a name that cannot clash there,
//! and its library re-exports it under the old one.

use super::imports::filtered;
use super::items::{items, Item};
use super::lexer::{code, tokens, word_after, Kind, Token};
use std::collections::{BTreeMap, BTreeSet};

/// A library that is in the bundle, as one crate sees it.
pub struct Neighbour<'a> {
    /// What that crate calls it.
    pub name: &'a str,
    pub module: &'a str,
    pub tokens: &'a [Token],
}

struct Mover {
    /// The module that the crate becomes, or `None` for the solution.
    home: Option<String>,
    /// Names that start a path anywhere in the crate, and the paths that they now stand for.
    crates: BTreeMap<String, String>,
    /// Macros that are called by their bare name, and what they are now called.
    macros: BTreeMap<String, String>,
}

fn macro_names(source: &[Token], is_wanted: fn(&Item) -> bool) -> BTreeSet<String> {
    let in_item = |item: &Item| match item.keyword {
        "macro_rules" if is_wanted(item) => BTreeSet::from([item.name.to_string()]),
        _ => macro_names(item.body(), is_wanted),
    };
    items(source).iter().flat_map(in_item).collect()
}

fn exported_macros(module: &str, source: &[Token]) -> BTreeMap<String, String> {
    let names = macro_names(source, |item| item.has_attribute("macro_export"));
    names.into_iter().map(|name| (name.clone(), format!("__{module}_{name}"))).collect()
}

/// For `extern crate a as b;`, the names `a` and `b`.
fn linked<'a>(item: &Item<'a>) -> Option<(&'a str, &'a str)> {
    match code(&item.tokens[item.start..])[..] {
        ["extern", "crate", name, ";"] => Some((name, name)),
        ["extern", "crate", name, "as", alias, ";"] => Some((name, alias)),
        _ => None,
    }
}

pub fn relocate(source: &[Token], home: Option<&str>, neighbours: &[Neighbour]) -> Vec<Token> {
    let crates =
        neighbours.iter().map(|it| (it.name.into(), format!("crate::{}", it.module))).collect();
    let exported = home.map(|home| exported_macros(home, source)).unwrap_or_default();
    let mut mover = Mover { home: home.map(String::from), crates, macros: exported.clone() };
    let own_macros = macro_names(source, |_| true);
    for item in items(source) {
        let Some((name, alias)) = linked(&item) else { continue };
        if let Some(neighbour) = neighbours.iter().find(|it| it.name == name) {
            mover.crates.insert(alias.into(), format!("crate::{}", neighbour.module));
            let macros = exported_macros(neighbour.module, neighbour.tokens).into_iter();
            mover.macros.extend(
                macros.filter(|it| item.has_attribute("macro_use") && !own_macros.contains(&it.0)),
            );
        } else if let Some(home) = home.filter(|_| alias != "std") {
            let path = if name == "self" {
                format!("crate::{home}")
            } else {
                format!("crate::{home}::{alias}")
            };
            mover.crates.insert(alias.into(), path);
        }
    }
    let mut moved = mover.items(source, home.is_none());
    for (old, new) in exported {
        moved.extend(tokens(&format!("\npub use crate::{new} as {old};")));
    }
    moved
}

impl Mover {
    /// At the file's root, a library's module is in scope already.
    fn items(&self, source: &[Token], is_file_root: bool) -> Vec<Token> {
        items(source).iter().flat_map(|item| self.item(item, is_file_root)).collect()
    }

    fn is_in_scope(&self, name: &str) -> bool {
        self.crates.get(name).is_some_and(|path| path.strip_prefix("crate::") == Some(name))
    }

    fn item(&self, item: &Item, is_file_root: bool) -> Vec<Token> {
        if let Some((name, alias)) = linked(item) {
            let bare = item.without_attributes(|words| words.first() == Some(&"macro_use"));
            let lead = &bare[..bare.len() - (item.tokens.len() - item.start)];
            // Paths through the alias are spelled out, so the import may go unused.
            let import = |path: &str| {
                let comments = lead.iter().take_while(|token| !token.is_code()).count();
                let (comments, visibility) = lead.split_at(comments);
                let line = tokens(&format!("use {path} as {alias};"));
                [comments, &tokens("#[allow(unused_imports)] "), visibility, &line].concat()
            };
            return match (self.crates.get(name), &self.home) {
                // Only its comments stay.
                (Some(_), _) if is_file_root && self.is_in_scope(alias) => {
                    item.tokens.iter().take_while(|token| !token.is_code()).cloned().collect()
                }
                (Some(path), _)
                    if !path.ends_with(&format!("::{name}")) || path.matches("::").count() == 1 =>
                {
                    import(path)
                }
                (None, Some(home)) if name == "self" => import(&format!("crate::{home}")),
                (_, Some(_)) => bare,
                _ => item.tokens.into(),
            };
        } else if item.is_module() {
            let head = self.paths(item.head(), false, false);
            return [head, self.items(item.body(), false), tokens("}")].concat();
        } else if item.keyword == "use" && is_file_root {
            let is_repeat = |path: &[&str]| {
                path.iter().filter(|name| !["", "self"].contains(name)).count() == 1
            };
            let kept = filtered(item, |import| {
                !(self.is_in_scope(import.name()) && is_repeat(&import.path))
            });
            return self.paths(&kept, true, false);
        }
        // A macro or a module inside the item can put its paths anywhere.
        let stays = is_file_root
            && !item.is_macro_call()
            && !code(item.tokens).iter().any(|word| ["mod", "macro_rules"].contains(word));
        let is_exported = item.keyword == "macro_rules" && item.has_attribute("macro_export");
        let mut moved = self.paths(item.tokens, stays, is_exported);
        if let Some(new) = self.macros.get(item.name).filter(|_| is_exported) {
            moved
                .iter_mut()
                .skip(item.start)
                .find(|token| token.text == item.name)
                .into_iter()
                .for_each(|token| token.text = new.clone());
        }
        moved
    }

    /// In an exported macro, a bare `crate` is its caller's.
    fn paths(&self, source: &[Token], is_at_root: bool, is_exported: bool) -> Vec<Token> {
        let mut moved: Vec<Token> = Vec::new();
        for (at, token) in source.iter().enumerate() {
            let (word, after) = (token.text.as_str(), word_after(source, at));
            if token.kind != Kind::Word {
                moved.push(token.clone());
                continue;
            }
            let mut behind =
                moved.iter().rev().filter(|token| token.is_code()).map(|token| token.text.as_str());
            let (before, earlier) =
                (behind.next().unwrap_or_default(), behind.next().unwrap_or_default());
            let is_global = matches!(&moved[..], [.., a, b] if b.text == "::" && a.kind != Kind::Word && a.text != ">")
                || matches!(&moved[..], [b] if b.text == "::");
            let starts_path = after == "::" && !matches!(before, "::" | "." | "$")
                || before == "use"
                || is_global;
            let text = match (word, &self.home) {
                ("crate", Some(home)) if before == "$" => format!("crate::{home}"),
                ("crate", Some(home))
                    if !is_exported && (earlier, before, after) == ("pub", "(", ")") =>
                {
                    format!("in crate::{home}")
                }
                ("crate", Some(home)) if !is_exported && before != "extern" => {
                    format!("crate::{home}")
                }
                _ if after == "!"
                    && !matches!(before, "::" | "$" | "!")
                    && self.macros.contains_key(word)
                    && is_call(source, at) =>
                {
                    format!("crate::{}", self.macros[word])
                }
                _ if starts_path
                    && self.crates.contains_key(word)
                    && (is_global || !is_at_root || !self.is_in_scope(word)) =>
                {
                    moved.truncate(moved.len() - usize::from(is_global));
                    self.crates[word].clone()
                }
                _ => word.into(),
            };
            moved.push(Token { text, ..token.clone() });
        }
        moved
    }
}

/// Tells `name!(` from `name != `.
fn is_call(source: &[Token], at: usize) -> bool {
    let mut following = source[at + 1..].iter().filter(|token| token.is_code());
    following.nth(1).is_some_and(|token| ["(", "[", "{"].contains(&token.text.as_str()))
}
