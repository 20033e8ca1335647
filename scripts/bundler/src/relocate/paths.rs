//! Rewrites the first segment of each path, and the name in each macro call, where that has moved.

use crate::syntax::token::{code_after, text_after, Kind, Token};
use std::collections::BTreeMap;

/// The path of something at the root of the pasted file.
pub fn from_root(name: &str) -> String {
    format!("crate::{name}")
}

/// Where some code ends up.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    /// At the file's root, where each library's module is in scope already.
    FileRoot,
    /// In an exported macro, where a `crate` without `$` means the caller's crate.
    ExportedMacro,
    Anywhere,
}

/// What the names in one crate stand for in the pasted file.
pub struct Renames {
    /// The path of the module that the crate becomes, or `None` for the solution.
    pub own_path: Option<String>,
    /// The names of other crates, and the path that each now stands for.
    pub crates: BTreeMap<String, String>,
    /// The macros that are called without a path, and the new name of each.
    pub macros: BTreeMap<String, String>,
}

impl Renames {
    pub fn new(own_module: Option<&str>) -> Renames {
        let own_path = own_module.map(from_root);
        Renames { own_path, crates: BTreeMap::new(), macros: BTreeMap::new() }
    }

    /// Whether `name` is a library whose module at the file's root has that same name.
    pub fn is_module_at_root(&self, name: &str) -> bool {
        self.crates.get(name) == Some(&from_root(name))
    }

    /// The path to import in place of `extern crate name`, unless that declaration has to stay.
    pub fn module_of_crate(&self, name: &str) -> Option<&str> {
        match self.crates.get(name) {
            // The path of an outside crate, such as `crate::algo::alloc`, leads to the declaration.
            Some(path) if path.ends_with(&format!("::{name}")) && *path != from_root(name) => None,
            Some(path) => Some(path),
            None if name == "self" => self.own_path.as_deref(),
            None => None,
        }
    }

    pub fn rewrite(&self, tokens: &[Token], context: Context) -> Vec<Token> {
        let mut output = Vec::with_capacity(tokens.len());
        for (at, token) in tokens.iter().enumerate() {
            if !token.is_word() {
                output.push(token.clone());
                continue;
            }
            let word = Word { tokens, at, written: &output };
            if let Some(path) = self.for_crate_keyword(&word, context) {
                output.push(token.with_text(&path));
            } else if let Some(path) = self.for_macro_name(&word) {
                output.push(token.with_text(&path));
            } else if let Some(path) = self.for_crate_name(&word, context) {
                if word.follows_leading_colons() {
                    output.pop();
                }
                output.push(token.with_text(path));
            } else {
                output.push(token.clone());
            }
        }
        output
    }

    /// What stands for `word`, if it is a library's `crate`.
    fn for_crate_keyword(&self, word: &Word, context: Context) -> Option<String> {
        let own_path = self.own_path.as_ref()?;
        if word.text() != "crate" {
            return None;
        }
        match word.before(1) {
            "$" => Some(own_path.clone()),
            _ if context == Context::ExportedMacro => None,
            "(" if word.before(2) == "pub" && word.after() == ")" => Some(format!("in {own_path}")),
            "extern" => None,
            _ => Some(own_path.clone()),
        }
    }

    /// What stands for `word`, if it calls an exported macro without a path.
    fn for_macro_name(&self, word: &Word) -> Option<String> {
        let new_name = self.macros.get(word.text())?;
        if !word.is_macro_call() || matches!(word.before(1), "::" | "$" | "!") {
            return None;
        }
        Some(from_root(new_name))
    }

    /// What stands for `word`, if it starts a path with the name of another crate.
    fn for_crate_name(&self, word: &Word, context: Context) -> Option<&str> {
        let path = self.crates.get(word.text())?;
        if word.follows_leading_colons() {
            return Some(path);
        }
        let starts_path = match word.before(1) {
            "use" => true,
            "::" | "." | "$" => false,
            _ => word.after() == "::",
        };
        let is_in_scope = context == Context::FileRoot && self.is_module_at_root(word.text());
        if starts_path && !is_in_scope {
            Some(path)
        } else {
            None
        }
    }
}

/// The word that is being rewritten, with its surroundings.
struct Word<'a> {
    tokens: &'a [Token],
    at: usize,
    /// What has been written for the tokens before it.
    written: &'a [Token],
}

impl Word<'_> {
    fn text(&self) -> &str {
        self.tokens[self.at].text()
    }

    /// The code that stands `distance` places before the word, or "".
    fn before(&self, distance: usize) -> &str {
        let mut code = self.written.iter().rev().filter(|token| token.is_code());
        code.nth(distance - 1).map_or("", Token::text)
    }

    /// The code that follows the word, or "".
    fn after(&self) -> &str {
        text_after(self.tokens, self.at)
    }

    /// This tells `::name` from `a::name` and `<A>::name`.
    fn follows_leading_colons(&self) -> bool {
        match self.written {
            [.., earlier, last] => {
                last.text() == "::" && !earlier.is_word() && earlier.text() != ">"
            }
            [last] => last.text() == "::",
            [] => false,
        }
    }

    /// This tells `name!(` from `name != `.
    fn is_macro_call(&self) -> bool {
        let Some(bang) = code_after(self.tokens, self.at) else { return false };
        let Some(open) = code_after(self.tokens, bang) else { return false };
        self.tokens[bang].text() == "!" && self.tokens[open].kind == Kind::Open
    }
}
