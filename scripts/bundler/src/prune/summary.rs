//! What one module of a user's library offers to others, and what it needs from them.

use crate::syntax::imports::{imports_of, Import};
use crate::syntax::items::{Item, ItemKind};
use crate::syntax::lexer::is_word_char;
use crate::syntax::names::{all_names, external_names, glob_imported_modules};
use crate::syntax::token::{code_of, Token};
use std::collections::BTreeSet;

pub type Names<'a> = BTreeSet<&'a str>;

/// What a module offers. The modules inside it have summaries of their own.
#[derive(Default)]
pub struct Summary<'a> {
    /// The names that it defines for other modules.
    pub shared_names: Vec<&'a str>,
    /// The names that it defines, if only for itself.
    pub own_names: Vec<&'a str>,
    /// The methods of the traits that it defines.
    pub trait_methods: Vec<&'a str>,
    /// The names in the header of each `impl` that mentions nothing of the module's own.
    pub foreign_impls: Vec<Vec<&'a str>>,
    pub re_exports: Vec<Import<'a>>,
}

impl<'a> Summary<'a> {
    pub fn of(items: &[Item<'a>]) -> Summary<'a> {
        let mut summary = Summary::default();
        let mut impl_headers = Vec::new();
        for item in items {
            if is_re_export(item) {
                summary.re_exports.append(&mut imports_of(item));
            } else if item.kind == ItemKind::Impl {
                impl_headers.push(all_names(item.header()));
            } else if !item.is_inline_module() {
                summary.add_definitions(item);
            }
        }
        for header in impl_headers {
            if !header.iter().any(|name| summary.own_names.contains(name)) {
                summary.foreign_impls.push(header);
            }
        }
        summary
    }

    fn add_definitions(&mut self, item: &Item<'a>) {
        if item.defines_name() {
            self.own_names.push(item.name);
        }
        if item.kind == ItemKind::Trait {
            for method in &item.children {
                self.trait_methods.push(method.name);
            }
        }
        // A macro has no `pub`, so any macro may be meant for other modules.
        let is_shared = !item.is_private() || item.kind == ItemKind::MacroRules;
        if item.defines_name() && is_shared {
            self.shared_names.push(item.name);
        } else if item.is_macro_call() {
            // The macro may define, or implement something for, any type that it is given.
            for name in code_of(item.tokens) {
                if looks_like_type(name) {
                    self.shared_names.push(name);
                }
            }
        }
    }

    /// Whether the module defines or re-exports one of `names`.
    pub fn offers_any(&self, names: &Names) -> bool {
        let mut re_exported = self.re_exports.iter().map(Import::name);
        self.shared_names.iter().any(|name| names.contains(name))
            || re_exported.any(|name| name.starts_with(is_word_char) && names.contains(name))
    }

    /// Whether one of the module's re-exports has a name in its path that `other` defines.
    pub fn re_exports_from(&self, other: &Summary) -> bool {
        let is_from_other = |name| other.own_names.contains(name);
        self.re_exports.iter().any(|import| import.path.iter().any(is_from_other))
    }
}

/// The names that some code mentions.
#[derive(Default)]
pub struct Mentions<'a> {
    pub all: Names<'a>,
    /// The names by which it may mean something in another module.
    pub external: Names<'a>,
    /// The modules that it imports everything from.
    pub glob_imported: Names<'a>,
}

impl<'a> Mentions<'a> {
    /// What a module's items mention. A re-export counts only once its name is wanted, because
    /// `lib.rs` would otherwise bring in everything. So its names are left out here.
    pub fn of_module(items: &[Item<'a>], summary: &Summary) -> Mentions<'a> {
        let mut mentions = Mentions::default();
        for item in items {
            if is_re_export(item) {
                mentions.glob_imported.extend(glob_imported_modules(item.tokens));
            } else if !item.is_inline_module() {
                mentions.add_code(item.tokens);
            }
        }
        // After a glob import, any name in the module may come from elsewhere.
        let re_exports_glob = summary.re_exports.iter().any(|import| import.name() == "*");
        if re_exports_glob || mentions.external.contains("*") {
            mentions.external.extend(&mentions.all);
        }
        mentions
    }

    pub fn add_code(&mut self, tokens: &'a [Token]) {
        self.all.extend(all_names(tokens));
        self.external.extend(external_names(tokens));
        self.glob_imported.extend(glob_imported_modules(tokens));
    }

    pub fn add(&mut self, other: &Mentions<'a>) {
        self.all.extend(&other.all);
        self.external.extend(&other.external);
        self.glob_imported.extend(&other.glob_imported);
    }
}

fn is_re_export(item: &Item) -> bool {
    item.kind == ItemKind::Use && !item.is_private()
}

/// A single capital letter is most likely a type parameter.
fn looks_like_type(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.len() > 1
}
