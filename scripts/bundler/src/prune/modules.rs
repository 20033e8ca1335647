//! Keeps the modules of the user's libraries that a solution needs. Each is copied whole.
//!
//! A module is needed for one of three reasons:
//!
//! - Needed code names it, or names something that it offers.
//! - Needed code may call a method of one of its traits, which a glob import has put in scope.
//! - It holds an `impl` for types and traits that needed modules provide.
//!
//! At first the only needed code is the solution. Each module that is found to be needed adds its
//! own code, until no more are found.

use super::summary::{Mentions, Names, Summary};
use crate::project::Project;
use crate::syntax::imports::{filter_imports, Import};
use crate::syntax::items::{parse_items, Item, ItemKind};
use crate::syntax::token::Token;

/// What is needed of each library. `None` stands for a library that is not in the bundle.
pub fn prune(
    project: &Project,
    solution: &[Token],
    libraries: &[Option<Vec<Token>>],
) -> Vec<Option<Vec<Token>>> {
    let mut pruned = vec![None; libraries.len()];
    if libraries.iter().all(Option::is_none) {
        return pruned;
    }
    let mut parsed = Vec::new();
    for tokens in libraries {
        parsed.push(tokens.as_deref().map(parse_items));
    }
    let mut pruner = Pruner::default();
    for (library, items) in parsed.iter().enumerate() {
        if let Some(items) = items {
            pruner.add_module(project.names_of_library(library), items, Parent::Library(library));
        }
    }
    pruner.find_needed(solution);

    let dropped = Dropped::of(&pruner.modules);
    for module in &pruner.modules {
        match module.parent {
            Parent::Library(library) if module.is_needed => {
                let mut output = Vec::new();
                pruner.write_module(module, &dropped, &mut output);
                pruned[library] = Some(output);
            }
            _ => {}
        }
    }
    pruned
}

/// What holds a module.
#[derive(Clone, Copy)]
enum Parent {
    /// The module is the root of the project's library with this index.
    Library(usize),
    /// An index into [`Pruner::modules`].
    Module(usize),
}

struct Module<'a> {
    /// What paths call it. A library's root may go by several names.
    names: Vec<&'a str>,
    items: &'a [Item<'a>],
    parent: Parent,
    /// The indexes of the modules among its items, in their order.
    children: Vec<usize>,
    summary: Summary<'a>,
    is_needed: bool,
}

#[derive(Default)]
struct Pruner<'a> {
    /// Every module of every library.
    modules: Vec<Module<'a>>,
    /// The names that any module defines for others.
    defined: Names<'a>,
    /// The names that the needed modules define for others, or give to a re-export.
    provided: Names<'a>,
    /// What the solution and the needed modules mention.
    mentions: Mentions<'a>,
    /// The re-exports of needed modules that nothing has asked for yet.
    unwanted_re_exports: Vec<Import<'a>>,
}

impl<'a> Pruner<'a> {
    /// Adds a module and those inside it, and returns its index.
    fn add_module(&mut self, names: Vec<&'a str>, items: &'a [Item<'a>], parent: Parent) -> usize {
        let index = self.modules.len();
        let summary = Summary::of(items);
        self.defined.extend(&summary.shared_names);
        let children = Vec::new();
        self.modules.push(Module { names, items, parent, children, summary, is_needed: false });
        for item in items {
            if item.is_inline_module() {
                let child = self.add_module(vec![item.name], &item.children, Parent::Module(index));
                self.modules[index].children.push(child);
            }
        }
        index
    }

    fn find_needed(&mut self, solution: &'a [Token]) {
        self.mentions.add_code(solution);
        loop {
            let mut has_changed = self.follow_wanted_re_exports();
            for index in 0..self.modules.len() {
                if !self.modules[index].is_needed && self.needs(&self.modules[index]) {
                    self.mark_needed(index);
                    has_changed = true;
                }
            }
            if !has_changed {
                return;
            }
        }
    }

    fn mark_needed(&mut self, index: usize) {
        self.modules[index].is_needed = true;
        let module = &self.modules[index];
        let own_mentions = Mentions::of_module(module.items, &module.summary);
        self.mentions.add(&own_mentions);
        self.mentions.external.extend(&module.names);
        if let Parent::Module(parent) = module.parent {
            self.mentions.external.extend(&self.modules[parent].names);
        }
        self.provided.extend(&module.summary.shared_names);
        for import in &module.summary.re_exports {
            if let Some(alias) = import.alias {
                self.provided.insert(alias);
            }
            if import.is_from_std() || import.name() == "*" {
                continue;
            }
            // A trait that is imported `as _` has no name by which it could be asked for.
            if import.name() == "_" || own_mentions.all.contains(import.name()) {
                self.mentions.external.extend(&import.path);
            } else {
                self.unwanted_re_exports.push(import.clone());
            }
        }
    }

    /// Asks for all that lies on the path of each re-export that is now wanted. It returns whether
    /// there was any.
    fn follow_wanted_re_exports(&mut self) -> bool {
        let mut has_followed = false;
        for import in std::mem::take(&mut self.unwanted_re_exports) {
            if self.mentions.external.contains(import.name()) {
                self.mentions.external.extend(&import.path);
                has_followed = true;
            } else {
                self.unwanted_re_exports.push(import);
            }
        }
        has_followed
    }

    fn needs(&self, module: &Module) -> bool {
        self.is_named(module) || self.has_trait_in_use(module) || self.has_needed_impl(module)
    }

    fn is_named(&self, module: &Module) -> bool {
        let wanted = &self.mentions.external;
        contains_any(wanted, &module.names) || module.summary.offers_any(wanted)
    }

    /// A glob import brings a trait into scope without naming it, so only its methods show its use.
    fn has_trait_in_use(&self, module: &Module) -> bool {
        if !contains_any(&self.mentions.all, &module.summary.trait_methods) {
            return false;
        }
        if self.is_glob_imported(module) {
            return true;
        }
        // The glob may also be of a prelude, which passes the trait on.
        self.modules.iter().any(|prelude| {
            prelude.is_needed
                && prelude.summary.re_exports_from(&module.summary)
                && self.is_glob_imported(prelude)
        })
    }

    /// It is not known which modules `super::*` and `crate::*` mean, so they count for all.
    fn is_glob_imported(&self, module: &Module) -> bool {
        let globs = &self.mentions.glob_imported;
        contains_any(globs, &module.names) || contains_any(globs, &["super", "crate"])
    }

    /// Nothing ever names an `impl`. It is needed once all that its header takes from the libraries
    /// is in the bundle.
    fn has_needed_impl(&self, module: &Module) -> bool {
        let is_missing = |name: &&str| self.defined.contains(name) && !self.provided.contains(name);
        let mut headers = module.summary.foreign_impls.iter();
        headers.any(|header| contains_any(&self.provided, header) && !header.iter().any(is_missing))
    }

    fn write_module(&self, module: &Module, dropped: &Dropped, output: &mut Vec<Token>) {
        let mut modules_seen = 0;
        for item in module.items {
            if item.kind == ItemKind::Use {
                output.append(&mut filter_imports(item, &|import| !dropped.breaks(import)));
            } else if item.is_inline_module() {
                let child = &self.modules[module.children[modules_seen]];
                modules_seen += 1;
                if child.is_needed {
                    output.extend_from_slice(item.head());
                    self.write_module(child, dropped, output);
                    output.extend_from_slice(item.tail());
                }
            } else {
                output.extend_from_slice(item.tokens);
            }
        }
    }
}

/// What the bundle lacks once the modules that are not needed are dropped.
#[derive(Default)]
struct Dropped<'a> {
    modules: Names<'a>,
    /// The names that only those modules provide.
    names: Names<'a>,
}

impl<'a> Dropped<'a> {
    fn of(modules: &[Module<'a>]) -> Dropped<'a> {
        let mut dropped = Dropped::default();
        for module in modules.iter().filter(|module| !module.is_needed) {
            dropped.modules.extend(&module.names);
            dropped.names.extend(&module.names);
            dropped.names.extend(&module.summary.shared_names);
        }
        for module in modules.iter().filter(|module| module.is_needed) {
            for name in module.names.iter().chain(&module.summary.shared_names) {
                dropped.names.remove(name);
            }
        }
        let mut broken_aliases = Vec::new();
        for module in modules {
            for import in &module.summary.re_exports {
                match import.alias {
                    Some(alias) if dropped.breaks(import) => broken_aliases.push(alias),
                    _ => {}
                }
            }
        }
        dropped.names.extend(&broken_aliases);
        dropped
    }

    /// Whether `import` leads to something that is dropped, and so would not compile.
    fn breaks(&self, import: &Import) -> bool {
        let Some((last, modules)) = import.path.split_last() else { return false };
        !import.is_from_std() && (self.names.contains(last) || contains_any(&self.modules, modules))
    }
}

fn contains_any(set: &Names, names: &[&str]) -> bool {
    names.iter().any(|name| set.contains(name))
}

#[cfg(test)]
mod tests {
    use super::prune;
    use crate::project::{Crate, Project};
    use crate::syntax::items::parse_items;
    use crate::syntax::lexer::generated;

    const ALGO: &str = "
        pub use graph::Graph as Network;
        pub use unused::Unused;
        pub mod graph { pub struct Graph(crate::heap::Heap); }
        pub mod heap { pub struct Heap; }
        pub mod operators { impl std::ops::Neg for crate::graph::Graph {} }
        pub mod square { pub trait Square { fn square(self); } }
        pub mod unused { pub struct Unused; }
    ";

    fn kept_modules(solution: &str) -> Vec<String> {
        let main = Crate { dependencies: vec![("algo".into(), 0)], ..Crate::default() };
        let project = Project { main, libraries: vec![Crate::default()] };
        let pruned = prune(&project, &generated(solution), &[Some(generated(ALGO))]);
        let items = parse_items(pruned[0].as_ref().unwrap());
        items.iter().filter(|item| item.is_inline_module()).map(|item| item.name.into()).collect()
    }

    #[test]
    fn a_re_export_brings_its_module_what_that_uses_and_the_impls_for_its_types() {
        assert_eq!(kept_modules("use algo::Network;"), ["graph", "heap", "operators"]);
    }

    #[test]
    fn a_trait_that_is_never_named_is_kept_only_after_a_glob_import() {
        assert_eq!(kept_modules("use algo::heap; fn f() { 2.square() }"), ["heap"]);
        let with_glob = "use algo::heap; use super::*; fn f() { 2.square() }";
        assert_eq!(kept_modules(with_glob), ["heap", "square"]);
    }
}
