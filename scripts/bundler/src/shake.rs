//! Keeps the items and methods of shared-io that a solution can reach.
//!
//! It goes by names, not types, so it needs no compiler and gives the same result everywhere.
//! When two things share a name it keeps both, which costs bytes but breaks nothing.

use super::imports::{all_words, filtered, imports, outside_names};
use super::items::{items, Item, Visibility};
use super::lexer::{code, tokens, Token};
use std::collections::BTreeSet;

/// Stands for the solution where a module's name is expected. The library's root is "".
const SOLUTION: &str = "main.rs";

/// Names, each with a module that uses it.
type Uses<'a> = BTreeSet<(&'a str, &'a str)>;

#[derive(Default)]
struct Reach<'a> {
    names: Uses<'a>,
    /// Those that are used as methods.
    methods: Uses<'a>,
    /// Those that are imported or end a path, and so may be another module's.
    foreign: Uses<'a>,
    /// The names that can be left out, and those of them that are kept.
    defined: BTreeSet<&'a str>,
    kept: BTreeSet<&'a str>,
}

/// What `solution` uses of `library`, whose modules are one level deep.
pub fn shake(solution: &[Token], library: &[Token]) -> Vec<Token> {
    let root = items(library);
    let modules = root
        .iter()
        .flat_map(|module| module.children().into_iter().map(|item| (module.name, item)));
    let all: Vec<(&str, Item)> =
        modules.chain(items(library).into_iter().map(|item| ("", item))).collect();
    let mut reach = Reach::of(solution, &all);
    for item in root.iter().filter(|item| item.is_module()) {
        reach.defined.insert(item.name);
        reach.kept.extend(
            item.children().iter().any(|child| reach.keeps(item.name, child)).then_some(item.name),
        );
    }
    for import in root.iter().flat_map(imports) {
        reach.defined.extend(import.alias);
        reach
            .kept
            .extend(import.alias.filter(|_| !import.path.iter().any(|name| reach.drops(name))));
    }
    reach.kept_of("", &root)
}

impl<'a> Reach<'a> {
    fn of(solution: &'a [Token], library: &[(&'a str, Item<'a>)]) -> Reach<'a> {
        let mut reach = Reach::default();
        reach
            .defined
            .extend(library.iter().filter(|(_, item)| item.has_name()).map(|(_, item)| item.name));
        for (module, item) in library.iter().filter(|(_, item)| item.keyword == "use") {
            reach.foreign.extend(code(item.tokens).into_iter().map(|name| (name, *module)));
        }
        reach.add_solution(solution);
        // Each is gone through once, when it is first found to be needed.
        let mut waiting: Vec<(&str, &Item, &[Token], Option<Item>)> = Vec::new();
        for (module, item) in library {
            if is_inherent_impl(item) {
                waiting.extend(
                    item.children()
                        .into_iter()
                        .map(|method| (*module, item, method.tokens, Some(method))),
                );
            }
            waiting.push((
                module,
                item,
                if is_inherent_impl(item) { item.head() } else { item.tokens },
                None,
            ));
        }
        loop {
            let before = waiting.len();
            waiting.retain(|(module, item, tokens, method)| {
                let is_needed = match method {
                    Some(method) => reach.wants_impl(item) && reach.keeps_method(module, method),
                    None => reach.keeps(module, item),
                };
                if is_needed {
                    reach.kept.extend(item.has_name().then_some(item.name));
                    reach.add_uses(module, tokens);
                }
                !is_needed
            });
            if waiting.len() == before {
                return reach;
            }
        }
    }

    fn add_solution(&mut self, solution: &'a [Token]) {
        self.add_uses(SOLUTION, solution);
        self.names = outside_names(solution).into_iter().map(|name| (name, SOLUTION)).collect();
        let (words, in_order) = (all_words(solution), code(solution));
        // A macro can make a method call of any word.
        if words.contains("macro_rules") {
            self.methods.extend(words.iter().map(|&word| (word, SOLUTION)));
        }
        // Reading decimals takes much code, and a program that has any shows it.
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let is_decimal = |three: &[&str]| {
            three[0] != "." && is_number(three[1]) && (three[2] == "." || three[1].contains('e'))
        };
        self.defined.insert("f64");
        if words.iter().any(|word| word.contains("f64")) || in_order.windows(3).any(is_decimal) {
            self.kept.insert("f64");
        }
    }

    fn add_uses(&mut self, module: &'a str, tokens: &'a [Token]) {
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
            if before != "." && before != "fn" {
                self.names.insert((word, module));
            }
        }
        let in_strings = all_words(tokens).into_iter().filter(|word| !words.contains(word));
        self.names.extend(in_strings.map(|name| (name, module)));
    }

    /// Whether the top-level `item` is needed. Imports and modules follow from the rest.
    fn keeps(&self, module: &str, item: &Item) -> bool {
        match item.keyword {
            "" | "#" | "use" | "mod" => false,
            "impl" if is_inherent_impl(item) => {
                self.wants_impl(item)
                    && item.children().iter().any(|method| self.keeps_method(module, method))
            }
            "impl" => self.wants_impl(item),
            // A macro that implements a trait is needed with that trait, and a call with its macro.
            "macro_rules" => code(item.tokens).split(|&word| word == "impl").skip(1).any(|rest| {
                !rest.iter().take_while(|&&word| word != "for").any(|name| self.drops(name))
            }),
            _ if item.has_name() => is_used(&self.names, &self.foreign, module, item),
            called => !self.drops(called),
        }
    }

    fn keeps_method(&self, module: &str, method: &Item) -> bool {
        is_used(&self.methods, &self.methods, module, method)
    }

    /// An `impl` is needed once all of our types and traits in its header are.
    fn wants_impl(&self, item: &Item) -> bool {
        !code(&item.head()[item.start..]).iter().any(|name| self.drops(name))
    }

    fn drops(&self, name: &str) -> bool {
        self.defined.contains(name) && !self.kept.contains(name)
    }

    fn kept_of(&self, module: &str, all: &[Item]) -> Vec<Token> {
        let keep = |item: &Item| match item.keyword {
            "" | "#" => item.tokens.into(),
            "use" => filtered(item, |import| {
                import.is_from_std() || !import.path.iter().any(|name| self.drops(name))
            }),
            "mod" if !self.drops(item.name) => {
                item.with_body(self.kept_of(item.name, &item.children()))
            }
            _ if !self.keeps(module, item) => Vec::new(),
            _ if is_inherent_impl(item) => {
                let methods =
                    item.children().into_iter().filter(|method| self.keeps_method(module, method));
                item.with_body(
                    methods.flat_map(|method| method.tokens.to_vec()).chain(tokens("\n")).collect(),
                )
            }
            _ => item.tokens.into(),
        };
        all.iter().flat_map(keep).collect()
    }
}

fn is_inherent_impl(item: &Item) -> bool {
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
