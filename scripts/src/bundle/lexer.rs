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

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment | Kind::DocComment)
    }
}

/// The texts of the tokens that the compiler cares about.
pub fn code<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter(|token| token.is_code()).map(|token| token.text).collect()
}

pub fn is_word_char(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric() || !c.is_ascii()
}

/// A string or comment that is never closed runs to the end. The compiler reports it later.
pub fn tokens(mut source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !source.is_empty() {
        let (kind, length) = next_token(source);
        let (text, rest) = source.split_at(length);
        tokens.push(Token { kind, text });
        source = rest;
    }
    tokens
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
