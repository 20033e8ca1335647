//! Turns a solution and shared-io into the one file that people paste.

mod items;
mod lexer;
mod library;
mod shake;

use crate::compile::Rustc;
use crate::program::Program;
use crate::workspace::Workspace;
use crate::{files, term, Result};
use items::{items, Item};
use lexer::{code, tokens, Token};
use std::path::Path;

/// `source` without its tests, followed by what it uses of the library in the folder `library`.
/// Its lines keep their numbers as far as its first test.
pub fn bundle(source: &str, library: &Path) -> Result<String> {
    let source = files::tidy(source);
    let solution = without_tests(&items(&tokens(&source)), false).trim_end().to_string() + "\n";
    if !needs_library(&solution) {
        return Ok(solution);
    }
    let body = library::inline(library, &tokens(&solution))?;
    Ok(format!(
        "{solution}\n\
         // The solution ends here. Below is what it uses of shared-io, added by `cargo judge bundle`.\n\
         // This file is generated: edit src/main.rs instead.\n\
         #[allow(dead_code, unused_imports)]\nmod shared_io {{\n{body}\n}}\n"
    ))
}

/// Whether `source` uses shared-io and has no copy of it.
pub fn needs_library(source: &str) -> bool {
    let words = code(&tokens(source));
    words.contains(&"shared_io") && !words.windows(2).any(|pair| pair == ["mod", "shared_io"])
}

fn without_tests(items: &[Item], is_nested: bool) -> String {
    let mut text = String::new();
    for item in items {
        let lead = &item.tokens[..item.tokens.iter().take_while(|token| !token.is_code()).count()];
        if item.is_test || (item.keyword, item.name) == ("extern", "shared_io") {
            // The comments in front go with the item, unless they are the file's header.
            let header = lead
                .iter()
                .rposition(|token| token.text.starts_with("//!") || token.text.starts_with("/*!"));
            text += &header.map_or(String::new(), |last| joined(&lead[..=last], false) + "\n");
        } else if item.brace.is_some() {
            text += &joined(item.head(), is_nested);
            text += &without_tests(&item.children(), is_nested || item.keyword == "mod");
            text += "}";
        } else {
            text += &joined(item.tokens, is_nested);
        }
    }
    text
}

/// The tokens' text. A crate's name is in scope everywhere but a module's is not, so paths to
/// shared-io get `crate` in front where they need it.
fn joined(tokens: &[Token], is_nested: bool) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.text == "shared_io" {
            match text.strip_suffix("::") {
                Some(before) if !before.ends_with(lexer::is_word_char) => {
                    text.insert_str(before.len(), "crate")
                }
                None if is_nested => text += "crate::",
                _ => {}
            }
        }
        text += token.text;
    }
    text
}

impl Workspace {
    pub fn bundle(&self, source: &str) -> Result<String> {
        bundle(source, &self.root.join("shared-io/src"))
    }

    pub fn main_source(&self, problem: &str) -> Result<String> {
        files::read_text(&self.root.join(problem).join("src/main.rs"))
    }

    /// Bundles and compiles a problem. Returns the text and the program.
    pub(crate) fn compile_problem(
        &self,
        problem: &str,
        rustc: &Rustc,
    ) -> Result<(String, Program)> {
        let text = self.bundle(&self.main_source(problem)?)?;
        let heading = format!("{problem}/src/main.rs does not compile once bundled:");
        let program = rustc
            .compile(self, &text, &format!("{problem}/submit.rs"))
            .map_err(|error| error.with_compile_heading(&heading))?;
        Ok((text, program))
    }

    /// Brings `submit.rs` up to date with `text`, which has compiled, and says so if it was not.
    pub(crate) fn refresh(&self, problem: &str, text: &str) -> Result<()> {
        let path = self.root.join(problem).join("submit.rs");
        let message = match files::read_text(&path) {
            Ok(old) if old == text => return Ok(()),
            // Someone may have edited it by hand.
            Ok(old) => {
                let copy = self.keep(problem, "rs", &old)?;
                format!("refreshed {problem}/submit.rs, which was stale; the old text is in {copy}")
            }
            Err(_) => format!("wrote {problem}/submit.rs"),
        };
        files::replace(&path, text)?;
        term::note(&message);
        Ok(())
    }
}
