//! Keeps the items and methods of shared-io that its clients can reach. The clients are the
//! solution and the user's libraries.
//!
//! At first only the clients' code counts as used. Each item that used code names is kept, and its
//! own code then counts as used, until nothing more is found. Modules and imports stay if something
//! in them does. This relies on shared-io's modules being only one level deep.

use super::uses::Uses;
use crate::syntax::imports::{filter_imports, imports_of, Import};
use crate::syntax::items::{parse_items, Item, ItemKind};
use crate::syntax::lexer::generated;
use crate::syntax::names::all_names;
use crate::syntax::token::{code_of, Token};
use std::collections::BTreeSet;

/// The name that stands for the library's root module.
const ROOT: &str = "";

/// What `clients` use of `library`.
pub fn prune(clients: &[Token], library: &[Token]) -> Vec<Token> {
    let root = parse_items(library);
    let mut pruner = Pruner::default();
    pruner.add_clients(clients);
    pruner.keep_reachable_items(&root);
    pruner.keep_modules(&root);
    pruner.keep_aliases(&root);
    let mut output = Vec::new();
    pruner.write_kept(ROOT, &root, &mut output);
    output
}

/// A piece of the library that is kept or dropped as a whole.
struct Candidate<'a> {
    module: &'a str,
    item: &'a Item<'a>,
    /// Each method of an inherent `impl` is a candidate of its own. `item` is then that `impl`.
    method: Option<&'a Item<'a>>,
}

impl<'a> Candidate<'a> {
    fn tokens(&self) -> &'a [Token] {
        match self.method {
            Some(method) => method.tokens,
            None if self.item.is_inherent_impl() => self.item.head(),
            None => self.item.tokens,
        }
    }
}

#[derive(Default)]
struct Pruner<'a> {
    uses: Uses<'a>,
    /// The names that can be dropped.
    defined: BTreeSet<&'a str>,
    /// Those of them that are known to be needed.
    kept: BTreeSet<&'a str>,
}

impl<'a> Pruner<'a> {
    fn add_clients(&mut self, clients: &'a [Token]) {
        self.uses.add_client_code(clients);
        // Reading decimals takes much code, so `f64` is treated as a type that can be dropped.
        self.defined.insert("f64");
        if may_use_f64(clients) {
            self.kept.insert("f64");
        }
    }

    fn keep_reachable_items(&mut self, root: &'a [Item<'a>]) {
        let mut candidates = Vec::new();
        for item in root {
            self.add_candidates(ROOT, item, &mut candidates);
            for child in &item.children {
                self.add_candidates(item.name, child, &mut candidates);
            }
        }
        loop {
            let count_before = candidates.len();
            let mut undecided = Vec::new();
            for candidate in candidates {
                if self.needs_candidate(&candidate) {
                    self.keep(&candidate);
                } else {
                    undecided.push(candidate);
                }
            }
            if undecided.len() == count_before {
                return;
            }
            candidates = undecided;
        }
    }

    fn add_candidates(
        &mut self,
        module: &'a str,
        item: &'a Item<'a>,
        candidates: &mut Vec<Candidate<'a>>,
    ) {
        if item.defines_name() {
            self.defined.insert(item.name);
        }
        if item.kind == ItemKind::Use {
            self.uses.add_imports(module, item.tokens);
        }
        if item.is_inherent_impl() {
            for method in &item.children {
                candidates.push(Candidate { module, item, method: Some(method) });
            }
        }
        candidates.push(Candidate { module, item, method: None });
    }

    fn keep(&mut self, candidate: &Candidate<'a>) {
        if candidate.item.defines_name() {
            self.kept.insert(candidate.item.name);
        }
        self.uses.add_library_code(candidate.module, candidate.tokens());
    }

    /// A module is kept if one of its items is.
    fn keep_modules(&mut self, root: &[Item<'a>]) {
        for module in root.iter().filter(|item| item.is_inline_module()) {
            self.defined.insert(module.name);
            if module.children.iter().any(|item| self.needs_item(module.name, item)) {
                self.kept.insert(module.name);
            }
        }
    }

    /// The alias in `use self::module as alias;` is kept if what it stands for is.
    fn keep_aliases(&mut self, root: &[Item<'a>]) {
        for item in root {
            for import in imports_of(item) {
                let Some(alias) = import.alias else { continue };
                self.defined.insert(alias);
                if !self.drops_any(&import.path) {
                    self.kept.insert(alias);
                }
            }
        }
    }

    fn needs_candidate(&self, candidate: &Candidate) -> bool {
        let Candidate { module, item, method } = candidate;
        match method {
            Some(method) => self.uses.has_method(module, method) && self.keeps_header(item),
            None => self.needs_item(module, item),
        }
    }

    /// Whether the top-level `item` of `module` is needed, as far as is known.
    fn needs_item(&self, module: &str, item: &Item) -> bool {
        match item.kind {
            ItemKind::Definition | ItemKind::Trait => self.uses.has_item(module, item),
            ItemKind::Impl if item.is_inherent_impl() => {
                let is_used = |method| self.uses.has_method(module, method);
                item.children.iter().any(is_used) && self.keeps_header(item)
            }
            ItemKind::Impl => self.keeps_header(item),
            ItemKind::MacroRules => self.implements_kept_trait(item),
            // A macro call is needed if its macro is.
            ItemKind::Other => !self.drops(item.keyword),
            // These need nothing themselves. They follow from what else is kept.
            ItemKind::Use | ItemKind::Module | ItemKind::InnerAttribute | ItemKind::Remainder => {
                false
            }
        }
    }

    /// Whether all of the library's types and traits in the header of an `impl` are kept.
    fn keeps_header(&self, block: &Item) -> bool {
        !self.drops_any(&code_of(block.header()))
    }

    /// The library's macros serve to implement traits, so a macro is needed if its trait is.
    fn implements_kept_trait(&self, definition: &Item) -> bool {
        let code = code_of(definition.tokens);
        for after_impl in code.split(|&text| text == "impl").skip(1) {
            let trait_length = after_impl.iter().position(|&text| text == "for");
            if !self.drops_any(&after_impl[..trait_length.unwrap_or(after_impl.len())]) {
                return true;
            }
        }
        false
    }

    fn drops(&self, name: &str) -> bool {
        self.defined.contains(name) && !self.kept.contains(name)
    }

    fn drops_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.drops(name))
    }

    fn keeps_import(&self, import: &Import) -> bool {
        import.is_from_std() || !self.drops_any(&import.path)
    }

    fn write_kept(&self, module: &str, items: &[Item], output: &mut Vec<Token>) {
        for item in items {
            match item.kind {
                ItemKind::InnerAttribute | ItemKind::Remainder => {
                    output.extend_from_slice(item.tokens);
                }
                ItemKind::Use => {
                    output.append(&mut filter_imports(item, &|import| self.keeps_import(import)));
                }
                ItemKind::Module if !self.drops(item.name) => {
                    output.extend_from_slice(item.head());
                    self.write_kept(item.name, &item.children, output);
                    output.extend_from_slice(item.tail());
                }
                _ if !self.needs_item(module, item) => {}
                _ if item.is_inherent_impl() => self.write_used_methods(module, item, output),
                _ => output.extend_from_slice(item.tokens),
            }
        }
    }

    fn write_used_methods(&self, module: &str, block: &Item, output: &mut Vec<Token>) {
        output.extend_from_slice(block.head());
        for method in &block.children {
            if self.uses.has_method(module, method) {
                output.extend_from_slice(method.tokens);
            }
        }
        output.append(&mut generated("\n"));
        output.extend_from_slice(block.tail());
    }
}

/// A program that has an `f64` either names the type or holds a literal such as `0.5` or `1e9`.
fn may_use_f64(tokens: &[Token]) -> bool {
    if all_names(tokens).iter().any(|name| name.contains("f64")) {
        return true;
    }
    code_of(tokens).windows(3).any(|window| {
        let [before, text, after] = window[..] else { return false };
        // A number after a dot is the index of a tuple's field.
        let is_number = text.starts_with(|c: char| c.is_ascii_digit()) && before != ".";
        is_number && (after == "." || text.contains('e'))
    })
}

#[cfg(test)]
mod tests {
    use super::prune;
    use crate::syntax::lexer::generated;
    use crate::syntax::token::code_of;

    const LIBRARY: &str = "
        pub use self::reader::{Parse, Reader};
        pub use self::writer::Writer;
        mod reader {
            pub struct Reader;
            impl Reader {
                pub fn byte(&self) { refill() }
                pub fn line(&self) {}
            }
            fn refill() {}
            pub trait Parse {}
            impl Parse for u8 {}
            impl Parse for f64 {}
        }
        mod writer {
            pub struct Writer;
            fn refill() {}
        }
    ";

    fn assert_kept(client: &str, expected: &str) {
        let kept = prune(&generated(client), &generated(LIBRARY));
        assert_eq!(code_of(&kept).join(" "), code_of(&generated(expected)).join(" "));
    }

    #[test]
    fn a_method_that_is_called_brings_what_it_uses_and_nothing_else() {
        let expected = "
            pub use self::reader::Reader;
            mod reader {
                pub struct Reader;
                impl Reader {
                    pub fn byte(&self) { refill() }
                }
                fn refill() {}
            }
        ";
        assert_kept("fn main() { library::Reader.byte() }", expected);
    }

    #[test]
    fn a_trait_is_implemented_for_f64_only_if_the_client_may_have_one() {
        let with_impls = |impls: &str| {
            format!("pub use self::reader::Parse; mod reader {{ pub trait Parse {{}} {impls} }}")
        };
        assert_kept("use library::Parse; fn f() { t.0.1 }", &with_impls("impl Parse for u8 {}"));
        assert_kept(
            "use library::Parse; fn f() { 0.5 }",
            &with_impls("impl Parse for u8 {} impl Parse for f64 {}"),
        );
    }
}
