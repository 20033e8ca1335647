//! Writes the reachable part of shared-io as one inline module.

use super::items::{items, Item};
use super::lexer::{code, tokens, Kind, Token};
use super::shake::{is_inherent_impl, Module, Reach};
use crate::{files, Result};
use std::path::Path;

/// The body of `mod shared_io` for `solution`, from the library's sources in `folder`.
pub fn inline(folder: &Path, solution: &[Token]) -> Result<String> {
    let mut sources = vec![(String::new(), files::read_text(&folder.join("lib.rs"))?)];
    let root = sources[0].1.clone();
    for item in items(&tokens(&root)).iter().filter(|item| item.keyword == "mod" && !item.is_test) {
        sources
            .push((item.name.into(), files::read_text(&folder.join(format!("{}.rs", item.name)))?));
    }
    let lexed: Vec<_> = sources.iter().map(|(name, source)| (name, tokens(source))).collect();
    let modules: Vec<_> =
        lexed.iter().map(|(name, tokens)| Module { name, items: items(tokens) }).collect();

    let reach = Reach::of(solution, &modules);
    let is_empty =
        |module: &&Module| !module.items.iter().any(|item| reach.keeps(module.name, item));
    let mut gone: Vec<&str> = modules.iter().filter(is_empty).map(|module| module.name).collect();
    for item in &modules[0].items {
        if let ["use", .., module, "as", alias, ";"] = code(&item.tokens[item.start..])[..] {
            if gone.contains(&module) {
                gone.push(alias);
            }
        }
    }
    Ok(Printer { modules: &modules, reach, gone }.module(&modules[0]))
}

struct Printer<'a> {
    modules: &'a [Module<'a>],
    reach: Reach<'a>,
    /// Modules of which nothing is kept, and their aliases.
    gone: Vec<&'a str>,
}

impl Printer<'_> {
    fn module(&self, module: &Module) -> String {
        let parts = module
            .items
            .iter()
            .filter(|item| !item.is_test)
            .filter_map(|item| self.item(module.name, item));
        parts.collect::<String>().trim().into()
    }

    fn item(&self, module: &str, item: &Item) -> Option<String> {
        let lead = plain(&item.tokens[..item.start]);
        match item.keyword {
            "" => Some(plain(item.tokens).trim_end().into()),
            "use" => match code(&item.tokens[item.start..])[..] {
                ["use", "self" | "super", ..] => {
                    let words = code(&item.tokens[item.start + 1..item.tokens.len() - 1]);
                    Some(format!("{lead}use {};", self.imports(&words)?))
                }
                _ => Some(plain(item.tokens)),
            },
            "mod" => {
                let file = self
                    .modules
                    .iter()
                    .find(|file| file.name == item.name && !self.gone.contains(&file.name))?;
                Some(format!(
                    "\n\n{}mod {} {{\n{}\n}}",
                    lead.trim_start(),
                    file.name,
                    self.module(file)
                ))
            }
            _ if !self.reach.keeps(module, item) => None,
            _ if is_inherent_impl(item) => {
                let methods = item
                    .children()
                    .into_iter()
                    .filter(|method| self.reach.keeps_method(module, method));
                let body: String = methods.map(|method| plain(method.tokens)).collect();
                Some(format!("{}\n{}\n}}", plain(item.head()), body.trim_start_matches('\n')))
            }
            _ => Some(plain(item.tokens)),
        }
    }

    /// A `use` tree without the names that are left out, or `None` if that is all of them.
    fn imports(&self, words: &[&str]) -> Option<String> {
        let (path, group) =
            words.split_at(words.iter().position(|&word| word == "{").unwrap_or(words.len()));
        if path.iter().any(|name| self.gone.contains(name) || self.reach.drops(name)) {
            return None;
        }
        let path: String =
            path.iter().map(|&word| if word == "as" { " as " } else { word }).collect();
        let ["{", inside @ .., "}"] = group else { return Some(path) };
        let mut depth = 0;
        let branches = inside.split(|&word| {
            depth += i32::from(word == "{") - i32::from(word == "}");
            depth == 0 && word == ","
        });
        let kept: Vec<_> = branches
            .filter(|branch| !branch.is_empty())
            .filter_map(|branch| self.imports(branch))
            .collect();
        match &kept[..] {
            [] => None,
            [only] if only != "self" => Some(path + only),
            _ => Some(format!("{path}{{{}}}", kept.join(", "))),
        }
    }
}

/// The tokens' text without doc comments, and indented with tabs, which saves a sixth of it.
fn plain(tokens: &[Token]) -> String {
    let (mut text, mut follows_doc) = (String::new(), false);
    for token in tokens {
        match token.kind {
            Kind::DocComment => {}
            Kind::Space if follows_doc && text.ends_with(char::is_whitespace) => {}
            Kind::Space => text += &token.text.replace("    ", "\t"),
            _ => text += token.text,
        }
        follows_doc = token.kind == Kind::DocComment;
    }
    text
}
