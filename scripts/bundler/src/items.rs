//! Groups tokens into items: functions, types, `impl` blocks, modules and so on.

use super::lexer::{closing, code, next_code, word_after, Token};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, Default)]
pub enum Visibility {
    #[default]
    Private,
    /// `pub(super)` and the like.
    Restricted,
    Public,
}

#[derive(Default)]
pub struct Item<'a> {
    /// All of it, with the spaces, comments and attributes in front.
    pub tokens: &'a [Token],
    /// Where its attributes, and its `keyword`, stand in `tokens`.
    pub attributes: Vec<Range<usize>>,
    pub start: usize,
    /// `fn`, `struct`, `impl` ...; the macro's name for a macro call; "#" for an inner attribute;
    /// "" for what is left at the end.
    pub keyword: &'a str,
    pub name: &'a str,
    pub visibility: Visibility,
    /// For an `impl`, a `trait` or an inline `mod`: where its `{` stands in `tokens`.
    pub brace: Option<usize>,
}

impl<'a> Item<'a> {
    /// The tokens between those braces.
    pub fn body(&self) -> &'a [Token] {
        self.brace.map_or(&[], |brace| &self.tokens[brace + 1..self.tokens.len() - 1])
    }

    pub fn children(&self) -> Vec<Item<'a>> {
        items(self.body())
    }

    /// The tokens up to and including that `{`.
    pub fn head(&self) -> &'a [Token] {
        self.brace.map_or(self.tokens, |brace| &self.tokens[..=brace])
    }

    /// The item with another body, if it has one.
    pub fn with_body(&self, body: Vec<Token>) -> Vec<Token> {
        let close = &self.tokens[self.head().len() + self.body().len()..];
        [self.head(), &body, close].concat()
    }

    /// The words between the brackets of each attribute.
    pub fn attribute_words(&self) -> impl Iterator<Item = Vec<&'a str>> + '_ {
        self.attributes.iter().map(|range| {
            let words = code(&self.tokens[range.clone()]);
            words.get(2..words.len() - 1).unwrap_or_default().into()
        })
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attribute_words().any(|words| words.first() == Some(&name))
    }

    /// Its tokens without the attributes that `is_dropped` accepts, nor the space after those.
    pub fn without_attributes(&self, is_dropped: impl Fn(&[&str]) -> bool) -> Vec<Token> {
        let all = self.attributes.iter().zip(self.attribute_words());
        let dropped: Vec<_> =
            all.filter(|(_, words)| is_dropped(words)).map(|(range, _)| range).collect();
        let mut tokens = self.tokens.to_vec();
        for range in dropped.into_iter().rev() {
            let has_space = tokens[range.end].text.trim().is_empty();
            tokens.drain(range.start..range.end + usize::from(has_space));
        }
        tokens
    }

    pub fn is_module(&self) -> bool {
        self.keyword == "mod" && self.brace.is_some()
    }

    pub fn is_macro_call(&self) -> bool {
        matches!(self.name, "!" | "::") && !matches!(self.keyword, "use" | "impl" | "#")
    }

    pub fn has_name(&self) -> bool {
        matches!(
            self.keyword,
            "fn" | "struct"
                | "enum"
                | "union"
                | "trait"
                | "type"
                | "const"
                | "static"
                | "macro_rules"
        )
    }
}

pub fn items(mut tokens: &[Token]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let item = first_item(tokens).unwrap_or(Item { tokens, ..Item::default() });
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// `None` if no complete item is left.
fn first_item(tokens: &[Token]) -> Option<Item<'_>> {
    let (next, after) = (|at: usize| next_code(tokens, at + 1), |at: usize| word_after(tokens, at));
    let (mut at, mut item) = (next_code(tokens, 0)?, Item::default());
    loop {
        match (tokens[at].text.as_str(), after(at)) {
            ("#", "!") => {
                let (open, start) = (next(next(at)?)?, at);
                let tokens = &tokens[..=closing(tokens, open)?];
                return Some(Item { tokens, start, keyword: "#", name: after(open), ..item });
            }
            ("#", _) => {
                let close = closing(tokens, next(at)?)?;
                item.attributes.push(at..close + 1);
                at = close;
            }
            ("pub", "(") => {
                (item.visibility, at) = (Visibility::Restricted, closing(tokens, next(at)?)?)
            }
            ("pub", _) => item.visibility = Visibility::Public,
            ("extern", abi) if abi.starts_with('"') && after(next(at)?) == "fn" => at = next(at)?,
            ("unsafe" | "async", _) | ("const", "fn" | "unsafe" | "extern") => {}
            _ => break,
        }
        at = next(at)?;
    }

    (item.start, item.keyword) = (at, &tokens[at].text);
    item.name = match (item.keyword, after(at)) {
        ("macro_rules", _) | ("static", "mut") | ("extern", "crate") => after(next(at)?),
        (_, name) => name,
    };
    let needs_semicolon = matches!(item.keyword, "const" | "static" | "type" | "use");
    let mut angles = 0;
    loop {
        match tokens[at].text.as_str() {
            ";" => break,
            "<" => angles += 1,
            ">" => angles -= 1,
            "{" if !needs_semicolon && angles == 0 => {
                item.brace = matches!(item.keyword, "impl" | "trait" | "mod").then_some(at);
                at = closing(tokens, at)?;
                break;
            }
            "(" | "[" | "{" => at = closing(tokens, at)?,
            _ => {}
        }
        at = next(at)?;
    }
    Some(Item { tokens: &tokens[..=at], ..item })
}

/// Splits `words` at the commas that are outside all brackets.
pub fn split_at_commas<'a, 'b>(words: &'a [&'b str]) -> impl Iterator<Item = &'a [&'b str]> {
    let mut depth = 0;
    let is_split = move |word: &&str| {
        depth += i32::from(matches!(*word, "(" | "{")) - i32::from(matches!(*word, ")" | "}"));
        depth == 0 && *word == ","
    };
    words.split(is_split).filter(|part| !part.is_empty())
}
