//! Goes through a crate's items, and writes each out in a form that stands alone.

use super::builtin::{call_at, Builtin, Call};
use super::cfg::Condition;
use super::location::Location;
use super::source_files::SourceFiles;
use crate::error::{Fault, Result};
use crate::project::Crate;
use crate::syntax::items::{parse_items, Attribute, Item, ItemKind};
use crate::syntax::lexer::{generated, string_value};
use crate::syntax::token::{before_code, code_after, code_from, Origin, Token};
use std::collections::BTreeSet;

/// Files that are nested deeper than this are taken to include each other.
const DEPTH_LIMIT: usize = 64;

/// `root_file` holds the tokens of the crate's root. Each other file is added to `files`.
pub fn load_crate(
    target: &Crate,
    root_file: &[Token],
    files: &mut SourceFiles,
) -> Result<Vec<Token>> {
    let mut loader = Loader { features: &target.features, files, output: Vec::new() };
    let location = Location::crate_root(&target.root, &target.name);
    loader.write_items(&parse_items(root_file), &location)?;
    Ok(loader.output)
}

struct Loader<'a> {
    features: &'a BTreeSet<String>,
    files: &'a mut SourceFiles,
    output: Vec<Token>,
}

impl Loader<'_> {
    fn write_items(&mut self, items: &[Item], location: &Location) -> Result<()> {
        for item in items {
            if item.attributes.iter().any(|attribute| self.admits(attribute) == Some(false)) {
                self.write_file_header(item);
            } else if item.attributes.iter().any(|attribute| self.is_used_up(attribute)) {
                let path_attribute = path_attribute(item);
                let stripped = item.without_attributes(&|attribute| self.is_used_up(attribute));
                for item in parse_items(&stripped) {
                    self.write_item(&item, path_attribute.as_deref(), location)?;
                }
            } else {
                self.write_item(item, None, location)?;
            }
        }
        Ok(())
    }

    /// Whether `attribute` lets its item into the build, if it is a condition that can be decided.
    fn admits(&self, attribute: &Attribute) -> Option<bool> {
        match &attribute.code[..] {
            ["test"] => Some(false),
            ["cfg", "(", code @ .., ")"] => match Condition::evaluate(code, self.features) {
                Condition::Known(holds) => Some(holds),
                Condition::Undecided(_) => None,
            },
            _ => None,
        }
    }

    /// Whether `attribute` has done its work once the crate is loaded.
    fn is_used_up(&self, attribute: &Attribute) -> bool {
        let asks_for_feature = attribute.code.contains(&"feature");
        attribute.is_named("path") || (asks_for_feature && self.admits(attribute) == Some(true))
    }

    /// The comments in front of a dropped item go with it, unless they are the file's `//!` header.
    fn write_file_header(&mut self, dropped: &Item) {
        let comments = before_code(dropped.tokens);
        if let Some(last) = comments.iter().rposition(Token::is_inner_doc) {
            self.output.extend_from_slice(&comments[..=last]);
            self.write_text("\n");
        }
    }

    fn write_item(
        &mut self,
        item: &Item,
        path_attribute: Option<&str>,
        location: &Location,
    ) -> Result<()> {
        // `#![doc]` often includes a whole README.
        if item.kind == ItemKind::InnerAttribute && item.name == "doc" {
            return Ok(());
        }
        self.write_head(item, location)?;
        if item.is_inline_module() {
            self.write_items(&item.children, &location.inline_module(item.name, path_attribute))?;
        } else if item.kind == ItemKind::Module {
            self.write_module_file(item, &location.file_module(item.name, path_attribute))?;
        } else {
            self.write_items(&item.children, location)?;
        }
        self.output.extend_from_slice(item.tail());
        Ok(())
    }

    /// Turns the `mod name;` that has just been written into `mod name { ... }`.
    fn write_module_file(&mut self, declaration: &Item, inside: &Location) -> Result<()> {
        // A module for another platform may have no file.
        if declaration.has_attribute("cfg") && !inside.file.is_file() {
            return Ok(());
        }
        let _semicolon = self.output.pop();
        self.write_text(" {\n");
        self.write_file(inside, origin_of(&declaration.tokens[declaration.keyword_at]))?;
        self.write_text("\n}");
        Ok(())
    }

    fn write_file(&mut self, location: &Location, named_at: Origin) -> Result<()> {
        if location.depth > DEPTH_LIMIT {
            return Err(self.files.error(named_at, Fault::EndlessInclusion));
        }
        let tokens = self.files.read_source(&location.file, named_at)?;
        self.write_items(&parse_items(&tokens), location)
    }

    /// Writes the item's head, with its calls of built-in macros replaced. The head of a function
    /// is the whole function.
    fn write_head(&mut self, item: &Item, location: &Location) -> Result<()> {
        let head = item.head();
        let is_macro_rules = item.kind == ItemKind::MacroRules;
        let mut at = 0;
        while at < head.len() {
            if let Some(call) = call_at(head, at, is_macro_rules) {
                at = self.replace_call(head, call, location)?;
            } else {
                self.output.push(head[at].clone());
                at += 1;
            }
        }
        Ok(())
    }

    /// Writes what stands for `call`, and returns the index in `head` at which copying goes on.
    fn replace_call(&mut self, head: &[Token], call: Call, location: &Location) -> Result<usize> {
        let origin = origin_of(&head[call.name_at]);
        let literal = match call.builtin {
            Builtin::Refused(fault) => return Err(self.files.error(origin, fault)),
            Builtin::Cfg { ref condition } => return Ok(self.replace_cfg(head, &call, condition)),
            Builtin::Include { ref path } => {
                return self.replace_include(head, &call, &location.included(path));
            }
            Builtin::IncludeStr { path } => {
                let bytes = self.files.read_data(&location.included(&path).file, &path, origin)?;
                let Ok(text) = std::str::from_utf8(&bytes) else {
                    return Err(self.files.error(origin, Fault::IncludedNotUtf8 { path }));
                };
                format!("{text:?}")
            }
            Builtin::IncludeBytes { path } => {
                let bytes = self.files.read_data(&location.included(&path).file, &path, origin)?;
                format!("b\"{}\"", bytes.escape_ascii())
            }
            Builtin::Line => format!("{}u32", origin.line),
            Builtin::File => format!("{:?}", self.files.names[origin.file]),
            Builtin::ModulePath => format!("{:?}", location.module_path),
        };
        self.remove_std_prefix();
        self.write_text(&literal);
        Ok(call.close_at + 1)
    }

    /// Only the condition is replaced. The other arguments of a `cfg_attr` are copied as usual.
    fn replace_cfg(&mut self, head: &[Token], call: &Call, condition: &[&str]) -> usize {
        self.output.extend_from_slice(&head[call.name_at..=call.open_at]);
        self.write_text(Condition::evaluate(condition, self.features).source());
        let mut last_replaced = call.open_at;
        for _ in condition {
            last_replaced = code_after(head, last_replaced).expect("the condition is in the head");
        }
        last_replaced + 1
    }

    fn replace_include(&mut self, head: &[Token], call: &Call, inside: &Location) -> Result<usize> {
        let origin = origin_of(&head[call.name_at]);
        let is_whole_item = code_from(head, 0) == Some(call.name_at);
        if is_whole_item {
            // The file holds items, so the call's `;` is left out.
            self.write_file(inside, origin)?;
            self.write_text("\n");
            Ok(head.len())
        } else {
            // The file holds an expression. Its last line may end in a comment.
            self.remove_std_prefix();
            self.write_text("(");
            self.write_file(inside, origin)?;
            self.write_text("\n)");
            Ok(call.close_at + 1)
        }
    }

    /// Takes back the `std::` that was written in front of a call that is now being replaced.
    fn remove_std_prefix(&mut self) {
        while self.output.last().is_some_and(|last| matches!(last.text(), "::" | "std" | "core")) {
            self.output.pop();
        }
    }

    fn write_text(&mut self, text: &str) {
        self.output.append(&mut generated(text));
    }
}

/// The value of the item's `#[path = "..."]`.
fn path_attribute(item: &Item) -> Option<String> {
    item.attributes.iter().find_map(|attribute| match attribute.code[..] {
        ["path", "=", literal] => string_value(literal),
        _ => None,
    })
}

/// Every token that the loader reads comes from a file, and so has an origin.
fn origin_of(token: &Token) -> Origin {
    token.origin.unwrap_or_default()
}
