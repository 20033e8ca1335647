//! Cuts plain text into tokens.

use super::latex;
use super::token::{Kind, Token, DOTS};

/// Korean numerals count in these.
const KOREAN_POWERS: [(&str, usize); 5] =
    [("천만", 7), ("백만", 6), ("억", 8), ("만 ", 4), ("조", 12)];
const PAIRS: [&str; 6] = ["<=", ">=", "==", "!=", "&&", "||"];

/// How a statement writes its names.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `A_i` has a subscript, and backticks hold a letter or a word of the input.
    Mathematics,
    /// `my_list` is one name, and backticks hold names and formulas.
    Code,
}

pub fn tokens(text: &str, style: Style) -> Vec<Token> {
    let plain = latex::to_plain(text);
    let mut lexer = Lexer { rest: &plain, style, open_lists: 0 };
    let mut tokens: Vec<Token> = Vec::new();
    loop {
        let before = lexer.rest;
        lexer.skip_padding();
        let is_glued = !before[..before.len() - lexer.rest.len()].contains(char::is_whitespace);
        let Some(token) = lexer.token(tokens.last().filter(|_| is_glued)) else { return tokens };
        tokens.push(Token { is_glued: is_glued && !tokens.is_empty(), ..token });
    }
}

struct Lexer<'a> {
    rest: &'a str,
    style: Style,
    /// Inside these brackets, a comma between digits more likely separates two numbers.
    open_lists: usize,
}

impl<'a> Lexer<'a> {
    /// Skips blanks, and the marks of emphasis and of formulas.
    fn skip_padding(&mut self) {
        loop {
            let is_backtick_padding = self.style == Style::Code || !self.has_code_literal();
            let is_padding =
                |c: char| c.is_whitespace() || c == '$' || (c == '`' && is_backtick_padding);
            match self.rest.strip_prefix(is_padding).or(self.rest.strip_prefix("**")) {
                Some(rest) => self.rest = rest,
                None => return,
            }
        }
    }

    /// Whether a piece of code comes next that is too short to be a formula.
    fn has_code_literal(&self) -> bool {
        let code = self.rest.strip_prefix('`').and_then(|rest| rest.split_once('`'));
        code.is_some_and(|(code, _)| {
            code.len() == 1 || !(code.is_empty() || code.contains([' ', '_', '<']))
        })
    }

    /// `glued_to` is the token before it, if no blank stands between them.
    fn token(&mut self, glued_to: Option<&Token>) -> Option<Token> {
        let first = self.rest.chars().next()?;
        let is_apostrophe = first == '\''
            && glued_to.is_some_and(|it| it.kind != Kind::Symbol && it.text.is_ascii());
        if matches!(first, '"' | '\'' | '`') && !is_apostrophe {
            if let Some((quoted, rest)) = self.rest[1..].split_once(first) {
                self.rest = rest;
                return Some(Token::new(Kind::Literal, quoted));
            }
        }
        Some(if first.is_ascii_digit() {
            self.number()
        } else if first.is_ascii_alphabetic() {
            self.word()
        } else if first.is_alphabetic() {
            Token::new(Kind::Word, self.take_while(|c| c.is_alphabetic() && !c.is_ascii()))
        } else {
            self.symbol(first)
        })
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start_matches(is_wanted);
        let taken = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        taken
    }

    fn number(&mut self) -> Token {
        let mut digits = self.take_while(|c| c.is_ascii_digit()).to_string();
        let may_have_groups = digits.len() <= 3;
        while let Some(group) = self.next_group().filter(|_| may_have_groups) {
            digits += &group[..3];
            self.rest = &group[3..];
        }
        if self
            .rest
            .strip_prefix('.')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            self.rest = &self.rest[1..];
            digits = format!("{digits}.{}", self.take_while(|c| c.is_ascii_digit()));
        }
        for (name, zeros) in KOREAN_POWERS {
            if let Some(rest) = self.rest.strip_prefix(name).filter(|_| digits != "0") {
                digits += &"0".repeat(zeros);
                self.rest = rest;
            }
        }
        Token::new(Kind::Number, &digits)
    }

    /// The text from a further group of three digits on, if one comes next.
    fn next_group(&self) -> Option<&'a str> {
        let after_mark = self.rest.strip_prefix([',', '\'', ' '])?;
        let group = if self.rest.starts_with(' ') { after_mark.trim_start() } else { after_mark };
        let length = group.bytes().take_while(u8::is_ascii_digit).count();
        let may_be_other_number = self.rest.starts_with(' ') || self.open_lists > 0;
        (length == 3 && (group.starts_with('0') || !may_be_other_number)).then_some(group)
    }

    fn word(&mut self) -> Token {
        let mut word = if self.style == Style::Code {
            let name = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
            Token::new(Kind::Word, name)
        } else {
            Token::new(Kind::Word, self.take_while(|c| c.is_ascii_alphanumeric()))
        };
        let has_subscript = match word.text.strip_suffix('_') {
            Some(name) => {
                word.text = name.into();
                true
            }
            None => self.rest.strip_prefix('_').map(|rest| self.rest = rest).is_some(),
        };
        if has_subscript {
            word.indices = split_indices(self.subscript());
        }
        while let Some(index) = self.bracketed('[', ']') {
            word.indices.append(&mut split_indices(index));
        }
        word
    }

    fn subscript(&mut self) -> &'a str {
        if let Some(group) = self.bracketed('{', '}') {
            return group.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(group);
        }
        if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return self.take_while(|c| c.is_ascii_digit());
        }
        let (letter, rest) = self
            .rest
            .split_at(usize::from(self.rest.starts_with(|c: char| c.is_ascii_alphabetic())));
        self.rest = rest;
        letter
    }

    /// Takes a pair of brackets if one comes next, and returns what is inside it.
    fn bracketed(&mut self, open: char, close: char) -> Option<&'a str> {
        let inside = self.rest.strip_prefix(open)?;
        let mut depth = 1;
        let end = inside.find(|c: char| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        })?;
        self.rest = &inside[end + 1..];
        Some(&inside[..end])
    }

    fn symbol(&mut self, first: char) -> Token {
        if first == '…' || self.rest.starts_with("..") {
            self.take_while(|c| c == '.' || c == '…');
            return Token::symbol(DOTS);
        }
        let pair = PAIRS.into_iter().find(|pair| self.rest.starts_with(pair));
        let (symbol, rest) = self.rest.split_at(pair.map_or(first.len_utf8(), str::len));
        self.rest = rest;
        match symbol {
            "[" | "{" | "(" => self.open_lists += 1,
            "]" | "}" | ")" => self.open_lists = self.open_lists.saturating_sub(1),
            _ => {}
        }
        Token::symbol(if symbol == "=" { "==" } else { symbol })
    }
}

fn split_indices(text: &str) -> Vec<String> {
    text.split(',').map(|index| index.split_whitespace().collect()).collect()
}
