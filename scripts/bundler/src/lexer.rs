//! Splits Rust source into tokens that, joined, give the source back.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Space,
    Comment,
    DocComment,
    /// A name, keyword or number.
    Word,
    /// A string, character or lifetime.
    Quoted,
    /// One character, or `::`, `..` or `->`.
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// The number of its file and its line there, unless the bundler made it.
    pub origin: Option<(usize, usize)>,
}

impl Token {
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment | Kind::DocComment)
    }

    /// Whether it is a comment that documents the file or module around it.
    pub fn is_inner_doc(&self) -> bool {
        self.text.starts_with("//!") || self.text.starts_with("/*!")
    }
}

/// The texts of the tokens that the compiler cares about.
pub fn code(tokens: &[Token]) -> Vec<&str> {
    tokens.iter().filter(|token| token.is_code()).map(|token| token.text.as_str()).collect()
}

/// The index of the first such token from `at` on.
pub fn next_code(tokens: &[Token], at: usize) -> Option<usize> {
    (at..tokens.len()).find(|&at| tokens[at].is_code())
}

/// The text of the first such token after `at`, or "".
pub fn word_after(tokens: &[Token], at: usize) -> &str {
    next_code(tokens, at + 1).map_or("", |at| &tokens[at].text)
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&at| {
        match tokens[at].text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth <= 0
    })
}

pub fn is_word_char(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric() || !c.is_ascii()
}

/// A string or comment that is never closed runs to the end. The compiler reports it later.
pub fn tokens_of(mut source: &str, file: Option<usize>) -> Vec<Token> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    while !source.is_empty() {
        let (kind, length) = next_token(source);
        let (text, rest) = source.split_at(length);
        tokens.push(Token { kind, text: text.into(), origin: file.map(|file| (file, line)) });
        line += text.matches('\n').count();
        source = rest;
    }
    tokens
}

/// Tokens that come from no file.
pub fn tokens(source: &str) -> Vec<Token> {
    tokens_of(source, None)
}

/// The text of a string literal with no escapes but `\\` and `\"`, as in a file's name.
pub fn unquoted(literal: &str) -> Option<String> {
    let (prefix, rest) = literal.split_once('"')?;
    let body = &rest[..rest.rfind('"')?];
    Some(if prefix.is_empty() {
        body.replace("\\\\", "\\").replace("\\\"", "\"")
    } else {
        body.into()
    })
}

fn next_token(source: &str) -> (Kind, usize) {
    let run = |from: usize, keep: fn(char) -> bool| {
        source.len() - source[from..].trim_start_matches(keep).len()
    };
    match source.as_bytes() {
        [b'/', b'/', ..] => comment(source, run(0, |c| c != '\n')),
        [b'/', b'*', ..] => comment(source, block_comment_length(source.as_bytes())),
        [b'"', ..] | [b'\'', b'\\', ..] => (Kind::Quoted, quoted_length(source.as_bytes())),
        [b'\'', ..] if source.chars().nth(2) == Some('\'') => {
            (Kind::Quoted, quoted_length(source.as_bytes()))
        }
        [b'\'', ..] => (Kind::Quoted, run(1, is_word_char)),
        [b':', b':', ..] | [b'.', b'.', ..] | [b'-', b'>', ..] => (Kind::Symbol, 2),
        [first, ..] if first.is_ascii_whitespace() => {
            (Kind::Space, run(0, |c| c.is_ascii_whitespace()))
        }
        _ => match run(0, is_word_char) {
            0 => (Kind::Symbol, 1),
            word => raw_string_length(source, word)
                .map_or((Kind::Word, word), |length| (Kind::Quoted, length)),
        },
    }
}

fn comment(source: &str, length: usize) -> (Kind, usize) {
    let is_doc = match source.as_bytes() {
        [_, b'/', b'/', b'/', ..] | [_, b'*', b'*', b'*' | b'/', ..] => false,
        [_, second, third, ..] => *third == b'!' || second == third,
        _ => false,
    };
    (if is_doc { Kind::DocComment } else { Kind::Comment }, length)
}

fn block_comment_length(source: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < source.len() {
        (depth, at) = match source[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

fn quoted_length(source: &[u8]) -> usize {
    let mut at = 1;
    while at < source.len() && source[at] != source[0] {
        at += if source[at] == b'\\' { 2 } else { 1 };
    }
    source.len().min(at + 1)
}

/// The length of the raw string that `source` starts with, if its first `word` bytes open one.
fn raw_string_length(source: &str, word: usize) -> Option<usize> {
    let (prefix, rest) = source.split_at(word);
    let body = rest
        .trim_start_matches('#')
        .strip_prefix('"')
        .filter(|_| matches!(prefix, "r" | "br" | "cr"))?;
    let close = format!("\"{}", &rest[..rest.len() - body.len() - 1]);
    Some(body.find(&close).map_or(source.len(), |at| source.len() - body.len() + at + close.len()))
}
