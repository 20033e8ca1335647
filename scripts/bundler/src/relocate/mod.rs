//! Rewrites a crate for a file in which each library is a module. Three things change there:
//!
//! - `crate` means the solution, so a library's `crate::graph` becomes `crate::algo::graph`.
//! - A crate's name is in scope everywhere, but a module's is not. So outside the file's root,
//!   `algo::graph` becomes `crate::algo::graph` too.
//! - An exported macro lands at the file's root. It gets a name that cannot clash there, such as
//!   `__algo_twice`, and its library re-exports it under the old name.
//!
//! This file finds out what each name now stands for, and deals with whole items. `paths.rs`
//! rewrites the paths inside them, and `macros.rs` finds the macros.

mod macros;
mod paths;

use crate::syntax::imports::{filter_imports, Import};
use crate::syntax::items::{parse_items, Item, ItemKind};
use crate::syntax::lexer::generated;
use crate::syntax::token::{before_code, code_of, Token};
use paths::{from_root, Context, Renames};

/// A library in the bundle, as a crate that uses it sees it.
pub struct Dependency<'a> {
    /// What that crate calls it.
    pub name: &'a str,
    /// The name of the module that it becomes.
    pub module: &'a str,
    pub tokens: &'a [Token],
}

/// `own_module` is the module that the crate becomes, or `None` for the solution, which stays at
/// the file's root.
pub fn relocate(
    items: &[Item],
    own_module: Option<&str>,
    dependencies: &[Dependency],
) -> Vec<Token> {
    let mut renames = Renames::new(own_module);
    for dependency in dependencies {
        renames.crates.insert(dependency.name.into(), from_root(dependency.module));
    }
    let exported_macros = match own_module {
        Some(module) => macros::exported(module, items),
        None => Default::default(),
    };
    renames.macros = exported_macros.clone();
    add_extern_crates(items, dependencies, &mut renames);

    let mut relocator = Relocator { renames, output: Vec::new() };
    relocator.write_items(items, own_module.is_none());
    for (old_name, new_name) in exported_macros {
        relocator.write_text(&format!("\npub use {} as {old_name};", from_root(&new_name)));
    }
    relocator.output
}

/// `extern crate name as alias;`. Without `as`, the two are the same.
struct ExternCrate<'a> {
    name: &'a str,
    alias: &'a str,
}

impl<'a> ExternCrate<'a> {
    fn parse(item: &Item<'a>) -> Option<ExternCrate<'a>> {
        if item.keyword != "extern" {
            return None;
        }
        match code_of(item.header())[..] {
            ["extern", "crate", name, ";"] => Some(ExternCrate { name, alias: name }),
            ["extern", "crate", name, "as", alias, ";"] => Some(ExternCrate { name, alias }),
            _ => None,
        }
    }
}

/// An `extern crate` at a crate's root puts its name in scope in every module of that crate. With
/// `#[macro_use]`, it does the same for the macros that it brings.
fn add_extern_crates(root: &[Item], dependencies: &[Dependency], renames: &mut Renames) {
    for item in root {
        let Some(ExternCrate { name, alias }) = ExternCrate::parse(item) else { continue };
        if let Some(dependency) = dependencies.iter().find(|dependency| dependency.name == name) {
            renames.crates.insert(alias.into(), from_root(dependency.module));
            if item.has_attribute("macro_use") {
                add_imported_macros(root, dependency, renames);
            }
        } else if let Some(own_path) = &renames.own_path {
            // The declaration now stands in the library's module, so paths must go through that.
            // Only `std` is in scope everywhere without one.
            if alias != "std" {
                let is_self = name == "self";
                let path = if is_self { own_path.clone() } else { format!("{own_path}::{alias}") };
                renames.crates.insert(alias.into(), path);
            }
        }
    }
}

/// A macro of the crate's own hides an imported one of the same name.
fn add_imported_macros(root: &[Item], dependency: &Dependency, renames: &mut Renames) {
    let own_macros = macros::definitions(root);
    let exported = macros::exported(dependency.module, &parse_items(dependency.tokens));
    for (old_name, new_name) in exported {
        if !own_macros.iter().any(|own| own.name == old_name) {
            renames.macros.insert(old_name, new_name);
        }
    }
}

struct Relocator {
    renames: Renames,
    output: Vec<Token>,
}

impl Relocator {
    fn write_items(&mut self, items: &[Item], is_file_root: bool) {
        for item in items {
            if let Some(declaration) = ExternCrate::parse(item) {
                self.write_extern_crate(item, declaration, is_file_root);
            } else if item.is_inline_module() {
                self.write_rewritten(item.head(), Context::Anywhere);
                self.write_items(&item.children, false);
                self.write_text("}");
            } else if item.is_exported_macro() {
                self.write_exported_macro(item);
            } else if is_file_root && item.kind == ItemKind::Use {
                let kept = filter_imports(item, &|import| !self.clashes_with_module(import));
                self.write_rewritten(&kept, Context::FileRoot);
            } else if is_file_root && !may_move_paths(item) {
                self.write_rewritten(item.tokens, Context::FileRoot);
            } else {
                self.write_rewritten(item.tokens, Context::Anywhere);
            }
        }
    }

    /// At the file's root, `use algo;` and `use algo::{self};` would clash with `mod algo`.
    fn clashes_with_module(&self, import: &Import) -> bool {
        let segments = import.path.iter().filter(|&&segment| !matches!(segment, "" | "self"));
        segments.count() == 1 && self.renames.is_module_at_root(import.name())
    }

    fn write_exported_macro(&mut self, definition: &Item) {
        let mut tokens = self.renames.rewrite(definition.tokens, Context::ExportedMacro);
        if let Some(new_name) = self.renames.macros.get(definition.name) {
            let mut from_keyword = tokens.iter_mut().skip(definition.keyword_at);
            if let Some(name) = from_keyword.find(|token| token.text() == definition.name) {
                *name = name.with_text(new_name);
            }
        }
        self.output.append(&mut tokens);
    }

    fn write_extern_crate(&mut self, item: &Item, declaration: ExternCrate, is_file_root: bool) {
        let ExternCrate { name, alias } = declaration;
        let is_bundled = self.renames.crates.contains_key(name);
        if is_bundled && is_file_root && self.renames.is_module_at_root(alias) {
            // The module takes the declaration's place, so only the comments stay.
            self.output.extend_from_slice(before_code(item.tokens));
        } else if let Some(path) = self.renames.module_of_crate(name) {
            let import = format!("use {path} as {alias};");
            self.write_as_import(item, &import);
        } else if self.renames.own_path.is_some() {
            // `#[macro_use]` on an `extern crate` is allowed only at the file's root.
            self.output.append(&mut without_macro_use(item));
        } else {
            self.output.extend_from_slice(item.tokens);
        }
    }

    /// Writes `import` with the comments, attributes and visibility of the `extern crate` `item`.
    fn write_as_import(&mut self, item: &Item, import: &str) {
        let tokens = without_macro_use(item);
        let comments = before_code(&tokens);
        let keyword_at = tokens.len() - item.header().len();
        self.output.extend_from_slice(comments);
        // Paths through the alias are spelled out in full, so the import may go unused.
        self.write_text("#[allow(unused_imports)] ");
        self.output.extend_from_slice(&tokens[comments.len()..keyword_at]);
        self.write_text(import);
    }

    fn write_rewritten(&mut self, tokens: &[Token], context: Context) {
        self.output.append(&mut self.renames.rewrite(tokens, context));
    }

    fn write_text(&mut self, text: &str) {
        self.output.append(&mut generated(text));
    }
}

/// A macro, or a module inside the item, can put the item's paths in another module.
fn may_move_paths(item: &Item) -> bool {
    let code = code_of(item.tokens);
    item.is_macro_call() || code.contains(&"mod") || code.contains(&"macro_rules")
}

fn without_macro_use(item: &Item) -> Vec<Token> {
    item.without_attributes(&|attribute| attribute.is_named("macro_use"))
}

#[cfg(test)]
mod tests {
    use super::{relocate, Dependency};
    use crate::syntax::items::parse_items;
    use crate::syntax::lexer::generated;
    use crate::syntax::token::text_of;

    /// Relocates a crate that depends on `base`, which exports the macro `twice`.
    fn relocated(source: &str, own_module: Option<&str>) -> String {
        let base = generated("#[macro_export] macro_rules! twice { () => {} }");
        let dependency = Dependency { name: "base", module: "base", tokens: &base };
        text_of(&relocate(&parse_items(&generated(source)), own_module, &[dependency]))
    }

    #[test]
    fn a_solution_changes_only_where_a_library_would_be_out_of_scope() {
        let source = "
            fn main() { base::run(); ::base::run(); }
            mod inner { fn f() { base::run(); } }";
        let expected = "
            fn main() { base::run(); crate::base::run(); }
            mod inner { fn f() { crate::base::run(); } }";
        assert_eq!(relocated(source, None), expected);
    }

    #[test]
    fn a_macro_that_macro_use_brings_is_called_by_its_new_name() {
        let source = "#[macro_use] extern crate base;
            fn main() { twice!(); twice != (1); }";
        let expected = "
            fn main() { crate::__base_twice!(); twice != (1); }";
        assert_eq!(relocated(source, None), expected);
    }

    #[test]
    fn a_library_reaches_its_own_items_through_its_module() {
        let source = "
            extern crate alloc;
            pub(crate) fn f() { crate::g(alloc::vec![]) }";
        let expected = "
            extern crate alloc;
            pub(in crate::algo) fn f() { crate::algo::g(crate::algo::alloc::vec![]) }";
        assert_eq!(relocated(source, Some("algo")), expected);
    }

    #[test]
    fn an_exported_macro_is_renamed_and_re_exported() {
        let source = "#[macro_export] macro_rules! m { () => { $crate::f(crate::N) } }";
        let expected = "\
            #[macro_export] macro_rules! __algo_m { () => { $crate::algo::f(crate::N) } }\n\
            pub use crate::__algo_m as m;";
        assert_eq!(relocated(source, Some("algo")), expected);
    }
}
