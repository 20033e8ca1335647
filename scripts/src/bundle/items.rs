//! Groups tokens into items: functions, types, `impl` blocks, modules and so on.

use super::lexer::{code, Token};

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub enum Visibility {
    Private,
    /// `pub(super)` and the like.
    Restricted,
    Public,
}

pub struct Item<'a> {
    /// All of it, with the spaces, comments and attributes in front.
    pub tokens: &'a [Token<'a>],
    /// Where `keyword` stands in `tokens`.
    pub start: usize,
    /// `fn`, `struct`, `impl` ...; the macro's name for a macro call; "" for loose comments and
    /// inner attributes.
    pub keyword: &'a str,
    pub name: &'a str,
    pub visibility: Visibility,
    pub is_test: bool,
    /// For an `impl` or an inline `mod`: where its `{` stands in `tokens`.
    pub brace: Option<usize>,
}

impl<'a> Item<'a> {
    /// The items between the braces of an `impl` or an inline `mod`.
    pub fn children(&self) -> Vec<Item<'a>> {
        self.brace
            .map_or_else(Vec::new, |brace| items(&self.tokens[brace + 1..self.tokens.len() - 1]))
    }

    /// The tokens up to and including that `{`.
    pub fn head(&self) -> &'a [Token<'a>] {
        self.brace.map_or(self.tokens, |brace| &self.tokens[..=brace])
    }
}

pub fn items<'a>(mut tokens: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let loose = Item {
            tokens,
            start: 0,
            keyword: "",
            name: "",
            visibility: Visibility::Private,
            is_test: false,
            brace: None,
        };
        let item = first_item(tokens).unwrap_or(loose);
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// `None` if no complete item is left.
fn first_item<'a>(tokens: &'a [Token<'a>]) -> Option<Item<'a>> {
    let next = |at: usize| (at..tokens.len()).find(|&at| tokens[at].is_code());
    let after = |at: usize| next(at + 1).map_or("", |at| tokens[at].text);
    let (mut at, mut is_test, mut visibility) = (next(0)?, false, Visibility::Private);
    loop {
        match (tokens[at].text, after(at)) {
            ("#", "!") => {
                let tokens = &tokens[..=closing(tokens, next(next(at + 1)? + 1)?)?];
                return Some(Item {
                    tokens,
                    start: at,
                    keyword: "",
                    name: "",
                    visibility,
                    is_test,
                    brace: None,
                });
            }
            ("#", _) => {
                let open = next(at + 1)?;
                at = closing(tokens, open)?;
                is_test |= is_test_only(&code(&tokens[open..=at]));
            }
            ("pub", "(") => {
                (visibility, at) = (Visibility::Restricted, closing(tokens, next(at + 1)?)?)
            }
            ("pub", _) => visibility = Visibility::Public,
            ("unsafe" | "async", _) | ("const", "fn" | "unsafe" | "extern") => {}
            _ => break,
        }
        at = next(at + 1)?;
    }

    let (start, keyword) = (at, tokens[at].text);
    let name = match (keyword, after(at)) {
        ("macro_rules", _) | ("static", "mut") | ("extern", "crate") => after(next(at + 1)?),
        (_, name) => name,
    };
    let needs_semicolon = matches!(keyword, "const" | "static" | "type" | "use");
    let (mut angles, mut brace) = (0, None);
    loop {
        match tokens[at].text {
            ";" => break,
            "<" => angles += 1,
            ">" => angles -= 1,
            "{" if !needs_semicolon && angles == 0 => {
                brace = matches!(keyword, "impl" | "mod").then_some(at);
                at = closing(tokens, at)?;
                break;
            }
            "(" | "[" | "{" => at = closing(tokens, at)?,
            _ => {}
        }
        at = next(at + 1)?;
    }
    Some(Item { tokens: &tokens[..=at], start, keyword, name, visibility, is_test, brace })
}

/// The index of the bracket that closes the one at `open`.
fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&at| {
        match tokens[at].text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth <= 0
    })
}

/// Whether an attribute, given with its brackets, keeps its item out of every build but a test.
fn is_test_only(attribute: &[&str]) -> bool {
    match attribute {
        ["[", "test", "]"] | ["[", "cfg", "(", "test", ")", "]"] => true,
        ["[", "cfg", "(", "all", "(", conditions @ ..] => {
            let mut depth = 0;
            conditions.iter().any(|&word| {
                depth += i32::from(word == "(") - i32::from(word == ")");
                depth == 0 && word == "test"
            })
        }
        _ => false,
    }
}
