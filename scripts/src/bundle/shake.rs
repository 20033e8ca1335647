//! Finds the parts of shared-io that a solution can reach.
//!
//! It goes by names, not types, so it needs no compiler and gives the same result everywhere.
//! When two things share a name it keeps both, which costs bytes but breaks nothing.

use super::items::{Item, Visibility};
use super::lexer::{code, is_word_char, Token};
use std::collections::BTreeSet;

/// A file of the library. The root's name is "".
pub struct Module<'a> {
    pub name: &'a str,
    pub items: Vec<Item<'a>>,
}

/// Stands for the solution where a module's name is expected.
const SOLUTION: &str = "main.rs";

/// Names, each with a module that uses it.
type Uses<'a> = BTreeSet<(&'a str, &'a str)>;

#[derive(Default)]
pub struct Reach<'a> {
    names: Uses<'a>,
    /// Those that are used as methods.
    methods: Uses<'a>,
    /// Those that are imported or end a path, and so may be another module's.
    foreign: Uses<'a>,
    /// The library's own named items, and those of them that are kept.
    defined: BTreeSet<&'a str>,
    kept: BTreeSet<&'a str>,
}

impl<'a> Reach<'a> {
    pub fn of(solution: &[Token<'a>], library: &[Module<'a>]) -> Reach<'a> {
        let all_items = || {
            library.iter().flat_map(|module| module.items.iter().map(|item| (module.name, item)))
        };
        let mut reach = Reach::default();
        reach
            .defined
            .extend(all_items().filter(|(_, item)| has_name(item)).map(|(_, item)| item.name));
        for (module, item) in all_items().filter(|(_, item)| item.keyword == "use") {
            reach.foreign.extend(code(item.tokens).into_iter().map(|name| (name, module)));
        }
        reach.add_uses(SOLUTION, solution);
        loop {
            let before = reach.size();
            for (module, item) in all_items() {
                if reach.keeps(module, item) {
                    reach.add_item(module, item);
                }
            }
            if reach.size() == before {
                return reach;
            }
        }
    }

    fn size(&self) -> usize {
        self.names.len() + self.methods.len() + self.foreign.len() + self.kept.len()
    }

    fn add_item(&mut self, module: &'a str, item: &Item<'a>) {
        if has_name(item) {
            self.kept.insert(item.name);
        }
        if is_inherent_impl(item) {
            self.add_uses(module, item.head());
            for method in item.children() {
                if self.keeps_method(module, &method) {
                    self.add_uses(module, method.tokens);
                }
            }
        } else {
            self.add_uses(module, item.tokens);
        }
    }

    fn add_uses(&mut self, module: &'a str, tokens: &[Token<'a>]) {
        let words = [&["", ""], &code(tokens)[..], &[""]].concat();
        for window in words.windows(4) {
            let [owner, before, word, after] = window[..] else { continue };
            // A call through a trait of std, such as `Read::read`, is none of ours.
            let is_method = before == "." && matches!(after, "(" | "::")
                || before == "::" && !matches!(owner, "Read" | "Write");
            if is_method {
                self.methods.insert((word, module));
            }
            if before == "::" {
                self.foreign.insert((word, module));
            }
            if word.ends_with('"') {
                // A format string can name a constant.
                let fields = word
                    .split(['{', ':'])
                    .skip(1)
                    .filter_map(|field| field.split(|c| !is_word_char(c)).next());
                self.names.extend(fields.map(|name| (name, module)));
            } else if before != "." && before != "fn" {
                self.names.insert((word, module));
            }
        }
    }

    /// Whether the top-level `item` is needed. Imports and `mod` lines follow from the rest.
    pub fn keeps(&self, module: &str, item: &Item) -> bool {
        match item.keyword {
            _ if item.is_test => false,
            "" | "use" | "mod" => false,
            "impl" => {
                self.wants_impl(&code(&item.head()[item.start..]))
                    && (!is_inherent_impl(item)
                        || item.children().iter().any(|method| self.keeps_method(module, method)))
            }
            // A macro that implements a trait is needed with that trait, and a call with its macro.
            "macro_rules" => match code(item.tokens)
                .windows(3)
                .find(|words| words[0] == "impl" && words[2] == "for")
            {
                Some(header) => self.wants_impl(header),
                None => true,
            },
            _ if has_name(item) => is_used(&self.names, &self.foreign, module, item),
            called => !self.drops(called),
        }
    }

    pub fn keeps_method(&self, module: &str, method: &Item) -> bool {
        !method.is_test && is_used(&self.methods, &self.methods, module, method)
    }

    /// An `impl` is needed once all of our types and traits in its header are.
    fn wants_impl(&self, header: &[&str]) -> bool {
        !header.iter().any(|name| self.drops(name))
    }

    /// Whether `name` is an item of the library that is left out.
    pub fn drops(&self, name: &str) -> bool {
        self.defined.contains(name) && !self.kept.contains(name)
    }
}

fn has_name(item: &Item) -> bool {
    matches!(
        item.keyword,
        "fn" | "struct" | "enum" | "trait" | "type" | "const" | "static" | "macro_rules"
    )
}

pub fn is_inherent_impl(item: &Item) -> bool {
    item.keyword == "impl" && !code(item.head()).contains(&"for")
}

/// Whether `item`'s name is in `uses` from a place that can see it. From another module of the
/// library, it must be in `foreign` too.
fn is_used(uses: &Uses, foreign: &Uses, module: &str, item: &Item) -> bool {
    let users = uses.range((item.name, "")..).take_while(|(name, _)| *name == item.name);
    users.map(|&(_, user)| user).any(|user| match user {
        SOLUTION => item.visibility == Visibility::Public,
        _ => {
            user == module
                || item.visibility > Visibility::Private && foreign.contains(&(item.name, user))
        }
    })
}
