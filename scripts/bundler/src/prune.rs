//! Finds the modules of the user's libraries that a solution needs. They are copied whole.
//!
//! It goes by names, not types, so it needs no compiler. A re-export counts only once its name is
//! wanted, or `lib.rs` would bring in everything.

use super::imports::{all_words, filtered, imports, outside_names, Import};
use super::items::{items, Item, Visibility};
use super::lexer::{code, is_word_char, Token};
use std::collections::BTreeSet;

type Names<'a> = BTreeSet<&'a str>;

#[derive(Default)]
struct Module<'a> {
    /// What paths call it. A crate may go by several names.
    titles: Vec<&'a str>,
    parent: Option<usize>,
    /// Its address tells it from any other.
    body: &'a [Token],
    /// What it defines for other modules.
    defines: Names<'a>,
    trait_methods: Names<'a>,
    /// The words of each `impl` header, and all that it defines, if only for itself.
    implements: Vec<Names<'a>>,
    own: Names<'a>,
    exports: Vec<Import<'a>>,
    /// The modules that it imports everything from.
    globs: Names<'a>,
    words: Names<'a>,
    reaches_for: Names<'a>,
    is_needed: bool,
}

pub struct Needs<'a> {
    modules: Vec<Module<'a>>,
    /// Modules that are left out, and names that only they provide.
    lost_modules: Names<'a>,
    lost_names: Names<'a>,
}

/// The last name before each `::*`.
fn globs(tokens: &[Token]) -> Names<'_> {
    code(tokens)
        .windows(3)
        .filter(|three| three[1..] == ["::", "*"])
        .map(|three| three[0])
        .collect()
}

impl<'a> Module<'a> {
    fn add(&mut self, item: &Item<'a>) {
        self.globs.extend(globs(item.tokens));
        self.own.extend(item.has_name().then_some(item.name));
        if item.keyword == "use" && item.visibility > Visibility::Private {
            self.exports.extend(imports(item));
            return;
        }
        self.words.extend(all_words(item.tokens));
        self.reaches_for.extend(outside_names(item.tokens));
        match item.keyword {
            "impl" => self.implements.push(all_words(&item.head()[item.start..])),
            "trait" => self.trait_methods.extend(item.children().iter().map(|method| method.name)),
            _ => {}
        }
        if item.has_name()
            && (item.visibility > Visibility::Private || item.keyword == "macro_rules")
        {
            self.defines.insert(item.name);
        } else if item.is_macro_call() {
            // It may define, or implement something for, any type that it is given.
            let is_type = |word: &&str| word.starts_with(char::is_uppercase) && word.len() > 1;
            self.defines.extend(code(item.tokens).into_iter().filter(is_type));
        }
    }

    /// The names on the way to those of its re-exports that are in use.
    fn exported_paths(&self, wanted: &Names) -> Vec<&'a str> {
        let is_used = |export: &&Import| match export.name() {
            "*" => false,
            name => name == "_" || wanted.contains(name) || self.words.contains(name),
        };
        let used = self.exports.iter().filter(is_used).filter(|export| !export.is_from_std());
        used.flat_map(|export| export.path.clone()).collect()
    }
}

impl<'a> Needs<'a> {
    /// Each library comes with the names that it goes by.
    pub fn of(solution: &'a [Token], libraries: &[(Vec<&'a str>, &'a [Token])]) -> Needs<'a> {
        let mut needs =
            Needs { modules: Vec::new(), lost_modules: Names::new(), lost_names: Names::new() };
        for (titles, body) in libraries {
            needs.add_module(titles.clone(), body, None);
        }
        let (mut wanted, mut words) = (outside_names(solution), all_words(solution));
        let mut globbed = globs(solution);
        loop {
            let before = (wanted.len(), needs.needed().count());
            for index in 0..needs.modules.len() {
                if needs.is_called_for(&needs.modules[index], &wanted, &words, &globbed) {
                    needs.modules[index].is_needed = true;
                }
                let module = &needs.modules[index];
                if module.is_needed {
                    wanted.extend(module.reaches_for.iter().chain(&module.titles));
                    wanted.extend(
                        module.parent.iter().flat_map(|&parent| &needs.modules[parent].titles),
                    );
                    words.extend(&module.words);
                    globbed.extend(&module.globs);
                    wanted.extend(module.exported_paths(&wanted));
                }
            }
            if (wanted.len(), needs.needed().count()) == before {
                needs.find_losses();
                return needs;
            }
        }
    }

    fn add_module(&mut self, titles: Vec<&'a str>, body: &'a [Token], parent: Option<usize>) {
        let index = self.modules.len();
        self.modules.push(Module { titles, parent, body, ..Module::default() });
        for item in items(body) {
            if item.is_module() {
                self.add_module(vec![item.name], item.body(), Some(index));
            } else {
                self.modules[index].add(&item);
            }
        }
        let module = &mut self.modules[index];
        if module.reaches_for.contains("*")
            || module.exports.iter().any(|export| export.name() == "*")
        {
            module.reaches_for.extend(&module.words);
        }
    }

    fn needed(&self) -> impl Iterator<Item = &Module<'a>> {
        self.modules.iter().filter(|module| module.is_needed)
    }

    fn is_called_for(
        &self,
        module: &Module,
        wanted: &Names,
        words: &Names,
        globbed: &Names,
    ) -> bool {
        let exported =
            module.exports.iter().map(Import::name).filter(|name| name.starts_with(is_word_char));
        let mut offered = module.titles.iter().chain(&module.defines).copied().chain(exported);
        // A glob import brings traits into scope unnamed.
        let is_globbed = |module: &Module| {
            module.titles.iter().chain(&["super", "crate"]).any(|title| globbed.contains(title))
        };
        let passes_on = |other: &Module| {
            other
                .exports
                .iter()
                .any(|export| export.path.iter().any(|name| module.own.contains(name)))
        };
        let extends = !module.trait_methods.is_disjoint(words)
            && (is_globbed(module)
                || self.needed().any(|other| is_globbed(other) && passes_on(other)));
        // An `impl` is never named at all. It matters once all that its header speaks of is there.
        let completes = |header: &Names| {
            let is_ours =
                |name: &&&str| self.modules.iter().any(|other| other.defines.contains(**name));
            let provides = |other: &Module, name: &str| {
                other.defines.contains(name)
                    || other.exports.iter().any(|it| it.alias == Some(name))
            };
            let is_there = |name: &&str| self.needed().any(|other| provides(other, name));
            header.is_disjoint(&module.own)
                && header.iter().any(is_there)
                && header.iter().filter(is_ours).all(is_there)
        };
        offered.any(|name| wanted.contains(name))
            || extends
            || module.implements.iter().any(completes)
    }

    fn find_losses(&mut self) {
        let (kept, lost): (Vec<_>, Vec<_>) =
            self.modules.iter().partition(|module| module.is_needed);
        let names = |modules: &[&Module<'a>]| -> Names<'a> {
            modules
                .iter()
                .flat_map(|module| module.titles.iter().chain(&module.defines))
                .copied()
                .collect()
        };
        self.lost_modules = lost.iter().flat_map(|module| &module.titles).copied().collect();
        self.lost_names = &names(&lost) - &names(&kept);
        let exports = self.modules.iter().flat_map(|module| &module.exports);
        let aliases: Vec<_> = exports
            .filter(|export| self.has_lost(export))
            .filter_map(|export| export.alias)
            .collect();
        self.lost_names.extend(aliases);
    }

    fn has_lost(&self, import: &Import) -> bool {
        let Some((last, modules)) = import.path.split_last() else { return false };
        !import.is_from_std()
            && (self.lost_names.contains(last)
                || modules.iter().any(|name| self.lost_modules.contains(name)))
    }

    /// What is kept of a library or a module, if anything.
    pub fn kept(&self, body: &[Token]) -> Option<Vec<Token>> {
        self.needed().find(|module| std::ptr::eq(module.body, body))?;
        let keep = |item: &Item| match item.keyword {
            "use" => filtered(item, |import| !self.has_lost(import)),
            _ if item.is_module() => {
                self.kept(item.body()).map_or(Vec::new(), |body| item.with_body(body))
            }
            _ => item.tokens.into(),
        };
        Some(items(body).iter().flat_map(keep).collect())
    }
}
