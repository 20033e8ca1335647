//! Reads a crate into one run of tokens: its modules and included files in place, its features
//! settled, and its tests gone.

use super::condition::Condition;
use super::items::{items, split_at_commas, Item};
use super::lexer::{closing, code, next_code, tokens, tokens_of, unquoted, word_after, Token};
use super::Crate;
use crate::{Error, Fault, Result};
use judge_support::files;
use std::path::{Path, PathBuf};

const MOST_FILES_DEEP: usize = 64;

pub struct Loader<'a> {
    pub owner: &'a Crate,
    /// How each file that has been read is shown. A token's origin is an index into it.
    pub files: &'a mut Vec<String>,
}

#[derive(Clone)]
struct Place {
    file: PathBuf,
    /// Where the files of its modules are, and what a `#[path]` starts from.
    modules: PathBuf,
    path_base: PathBuf,
    module_path: String,
    depth: usize,
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).into()
}

/// The text of a Rust source file.
pub fn source_text(bytes: Vec<u8>, name: &str) -> Result<String> {
    String::from_utf8(judge_support::encoding::tidy(bytes)).map_err(|cause| {
        let line = cause.as_bytes()[..cause.utf8_error().valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        Error::Source { file: name.into(), line, fault: Fault::NotUtf8 }
    })
}

impl Loader<'_> {
    /// `source` stands for the crate's root file, which messages call `name`.
    pub fn load(&mut self, source: &str, name: &str) -> Result<Vec<Token>> {
        let (file, module_path) = (self.owner.root.clone(), self.owner.name.clone());
        let place = Place {
            modules: folder_of(&file),
            path_base: folder_of(&file),
            file,
            module_path,
            depth: 0,
        };
        let tokens = self.lex(source, name);
        self.expand_items(&tokens, &place)
    }

    fn lex(&mut self, source: &str, name: &str) -> Vec<Token> {
        self.files.push(name.into());
        tokens_of(source, Some(self.files.len() - 1))
    }

    fn refuse(&self, token: &Token, why: &str) -> Error {
        self.fault_at(token, Fault::Other(why.into()))
    }

    fn fault_at(&self, token: &Token, fault: Fault) -> Error {
        let (file, line) = token.origin.unwrap_or_default();
        Error::Source { file: self.files[file].clone(), line, fault }
    }

    fn read(&self, asker: &Token, path: &Path) -> Result<Vec<u8>> {
        files::read(path).map_err(|cause| self.fault_at(asker, Fault::Unreadable(cause)))
    }

    fn lex_file(&mut self, asker: &Token, place: &Place) -> Result<Vec<Token>> {
        if place.depth > MOST_FILES_DEEP {
            return Err(self.refuse(asker, "these files include each other without end"));
        }
        let name = files::short_path(&place.file);
        let source = source_text(self.read(asker, &place.file)?, &name)?;
        Ok(self.lex(&source, &name))
    }

    fn expand_items(&mut self, source: &[Token], place: &Place) -> Result<Vec<Token>> {
        let mut expanded = Vec::new();
        for item in items(source) {
            if item.attribute_words().any(|words| self.condition(&words) == Some(false)) {
                // The comments in front go with the item, unless they are the file's header.
                let lead = &item.tokens[..next_code(item.tokens, 0).unwrap_or_default()];
                if let Some(last) = lead.iter().rposition(Token::is_inner_doc) {
                    expanded.extend([&lead[..=last], &tokens("\n")].concat());
                }
                continue;
            }
            let path = item.attribute_words().find_map(|words| match words[..] {
                ["path", "=", literal] => unquoted(literal),
                _ => None,
            });
            let is_spent = |words: &[&str]| {
                words.first() == Some(&"path")
                    || words.contains(&"feature") && self.condition(words) == Some(true)
            };
            let bare = item.without_attributes(is_spent);
            for item in items(&bare) {
                expanded.extend(self.expand_item(&item, path.as_deref(), place)?);
            }
        }
        Ok(expanded)
    }

    /// Whether an attribute lets its item into the build, if that is known.
    fn condition(&self, attribute: &[&str]) -> Option<bool> {
        match attribute {
            ["test"] => Some(false),
            ["cfg", "(", words @ .., ")"] => match Condition::of(words, &self.owner.features) {
                Condition::Known(holds) => Some(holds),
                Condition::Open(_) => None,
            },
            _ => None,
        }
    }

    fn expand_item(
        &mut self,
        item: &Item,
        path: Option<&str>,
        place: &Place,
    ) -> Result<Vec<Token>> {
        // Documentation often includes a whole README.
        if item.keyword == "#" && item.name == "doc" {
            return Ok(Vec::new());
        }
        let mut expanded = self.expand_calls(item.head(), place, item.keyword == "macro_rules")?;
        let name = item.name.trim_start_matches("r#");
        let mut inner =
            Place { module_path: format!("{}::{name}", place.module_path), ..place.clone() };
        let named = path.map(|path| place.path_base.join(path));
        if item.brace.is_some() {
            inner.modules = named.unwrap_or_else(|| place.modules.join(name));
            inner.path_base = inner.modules.clone();
            expanded.extend(
                self.expand_items(item.body(), if item.is_module() { &inner } else { place })?,
            );
            expanded.extend(item.tokens.last().cloned());
        } else if item.keyword == "mod" {
            let (flat, nested) =
                (place.modules.join(format!("{name}.rs")), place.modules.join(name).join("mod.rs"));
            inner.file = named.clone().unwrap_or(if nested.is_file() { nested } else { flat });
            inner.path_base = folder_of(&inner.file);
            inner.modules =
                if named.is_some() { inner.path_base.clone() } else { place.modules.join(name) };
            inner.depth += 1;
            // A module for another platform may have no file.
            if inner.file.is_file() || !item.has_attribute("cfg") {
                let source = self.lex_file(&item.tokens[item.start], &inner)?;
                expanded.pop();
                expanded.extend(
                    [tokens(" {\n"), self.expand_items(&source, &inner)?, tokens("\n}")].concat(),
                );
            }
        }
        Ok(expanded)
    }

    /// Replaces what would mean something else in the pasted file.
    fn expand_calls(
        &mut self,
        source: &[Token],
        place: &Place,
        is_macro: bool,
    ) -> Result<Vec<Token>> {
        let (mut expanded, mut at): (Vec<Token>, _) = (Vec::new(), 0);
        while at < source.len() {
            let Some((end, replacement)) = self.expand_call(source, at, place, is_macro)? else {
                expanded.push(source[at].clone());
                at += 1;
                continue;
            };
            // A `std::` in front of the call goes with it.
            if replacement.first().is_some_and(|first| first.text != source[at].text) {
                while expanded
                    .last()
                    .is_some_and(|last| ["::", "std", "core"].contains(&last.text.as_str()))
                {
                    expanded.pop();
                }
            }
            expanded.extend(replacement);
            at = end;
        }
        Ok(expanded)
    }

    /// If the call at `at` is one to replace: where it ends, and what stands for it.
    fn expand_call(
        &mut self,
        source: &[Token],
        at: usize,
        place: &Place,
        is_macro: bool,
    ) -> Result<Option<(usize, Vec<Token>)>> {
        const NAMES: [&str; 10] = [
            "cfg",
            "cfg_attr",
            "include",
            "include_str",
            "include_bytes",
            "env",
            "option_env",
            "line",
            "file",
            "module_path",
        ];
        let (token, name) = (&source[at], source[at].text.as_str());
        if !NAMES.contains(&name) {
            return Ok(None);
        }
        let is_call = word_after(source, at) == "!";
        let open = next_code(source, at + 1).and_then(|next| {
            if is_call {
                next_code(source, next + 1)
            } else {
                Some(next)
            }
        });
        let Some(open) = open.filter(|&open| source[open].text == "(") else { return Ok(None) };
        let Some(close) = closing(source, open) else { return Ok(None) };
        let words = code(&source[open + 1..close]);
        let first = split_at_commas(&words).next().unwrap_or_default();
        let literal = if let [literal] = first { unquoted(literal) } else { None };
        let (file, line) = token.origin.unwrap_or_default();
        let text = match (name, literal) {
            ("cfg" | "cfg_attr", _) if first.contains(&"feature") => {
                let end = (0..first.len())
                    .try_fold(open, |at, _| next_code(source, at + 1))
                    .unwrap_or(open);
                let condition = tokens(&Condition::of(first, &self.owner.features).to_string());
                return Ok(Some((end + 1, [&source[at..=open], &condition].concat())));
            }
            _ if !is_call => return Ok(None),
            ("env" | "option_env", Some(variable))
                if name == "env" || variable.starts_with("CARGO") =>
            {
                return Err(self.refuse(token, &format!("{name}!({variable:?}) reads this machine's environment, which a site does not have")));
            }
            ("include" | "include_str" | "include_bytes", None) => {
                return Err(self.refuse(
                    token,
                    &format!("{name}! can be bundled only with a plain string as its path"),
                ));
            }
            ("include", Some(path)) => {
                let inner = Place {
                    file: folder_of(&place.file).join(path),
                    depth: place.depth + 1,
                    ..place.clone()
                };
                let included = self.lex_file(token, &inner)?;
                let is_item = at == next_code(source, 0).unwrap_or_default();
                let (open, shut) = if is_item { ("", "\n") } else { ("(", "\n)") };
                let end = if is_item { source.len() } else { close + 1 };
                return Ok(Some((
                    end,
                    [tokens(open), self.expand_items(&included, &inner)?, tokens(shut)].concat(),
                )));
            }
            ("include_str" | "include_bytes", Some(path)) => {
                let bytes = self.read(token, &folder_of(&place.file).join(&path))?;
                self.files.push(path.clone());
                match std::str::from_utf8(&bytes) {
                    _ if name == "include_bytes" => format!("b\"{}\"", bytes.escape_ascii()),
                    Ok(text) => format!("{text:?}"),
                    Err(_) => return Err(self.refuse(token, &format!("{path} is not UTF-8"))),
                }
            }
            // Inside a macro, these three speak of its caller.
            ("line", _) if !is_macro && words.is_empty() => format!("{line}u32"),
            ("file", _) if !is_macro && words.is_empty() => format!("{:?}", self.files[file]),
            ("module_path", _) if !is_macro => format!("{:?}", place.module_path),
            _ => return Ok(None),
        };
        Ok(Some((close + 1, tokens(&text))))
    }
}
