//! JSON, for Cargo's metadata, Competitive Companion, and the arguments of functions.

use super::Checked;
use std::fmt::{self, Display, Write};

const DEEPEST: usize = 100;

#[derive(Clone, PartialEq, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    /// As it was written, so that no digit is lost.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The one value in `bytes`.
    pub fn parse(bytes: &[u8]) -> Checked<Json> {
        let mut parser = Parser { bytes, at: 0 };
        let value = parser.value(0)?;
        match parser.peek() {
            Some(_) => Err(parser.expected("the end")),
            None => Ok(value),
        }
    }

    /// Values that follow one another.
    pub fn parse_all(bytes: &[u8]) -> Checked<Vec<Json>> {
        let (mut parser, mut values) = (Parser { bytes, at: 0 }, Vec::new());
        while parser.peek().is_some() {
            values.push(parser.value(0)?);
        }
        Ok(values)
    }

    /// An object's member, or `Null`.
    pub fn get(&self, key: &str) -> &Json {
        self.members().iter().find(|member| member.0 == key).map_or(&Json::Null, |member| &member.1)
    }

    pub fn members(&self) -> &[(String, Json)] {
        if let Json::Object(members) = self {
            members
        } else {
            &[]
        }
    }

    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self {
            items
        } else {
            &[]
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn number<T: std::str::FromStr>(&self) -> Option<T> {
        if let Json::Number(text) = self {
            text.parse().ok()
        } else {
            None
        }
    }

    /// The start of the value, for a message.
    pub fn brief(&self) -> String {
        let text = self.to_string();
        text.char_indices().nth(40).map_or(text.clone(), |(cut, _)| format!("{}...", &text[..cut]))
    }
}

/// The compact form, with no escapes but `\"`, `\\` and `\u00XX`. A string in it is valid TOML too.
impl Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index: usize| if index > 0 { "," } else { "" };
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(value) => value.fmt(f),
            Json::Number(text) => f.write_str(text),
            Json::Text(text) => {
                f.write_char('"')?;
                for c in text.chars() {
                    match c {
                        '"' | '\\' => write!(f, "\\{c}")?,
                        _ if c.is_ascii_control() => write!(f, "\\u{:04x}", c as u32)?,
                        _ => f.write_char(c)?,
                    }
                }
                f.write_char('"')
            }
            Json::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Json::Object(members) => {
                f.write_char('{')?;
                for (index, (key, value)) in members.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), Json::Text(key.clone()))?;
                }
                f.write_char('}')
            }
        }
    }
}

struct Parser<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Parser<'_> {
    fn expected(&self, what: &str) -> String {
        let lines = || self.bytes[..self.at].rsplit(|&byte| byte == b'\n');
        let column = lines().next().map_or(0, <[u8]>::len) + 1;
        format!("line {}, column {column}: expected {what}", lines().count())
    }

    fn skip(&mut self, is_skipped: fn(&u8) -> bool) -> usize {
        let count = self.bytes[self.at..].iter().take_while(|byte| is_skipped(byte)).count();
        self.at += count;
        count
    }

    fn peek(&mut self) -> Option<u8> {
        self.skip(u8::is_ascii_whitespace);
        self.bytes.get(self.at).copied()
    }

    fn eat(&mut self, word: &str) -> bool {
        let is_next = self.bytes[self.at..].starts_with(word.as_bytes());
        self.at += if is_next { word.len() } else { 0 };
        is_next
    }

    fn eat_spaced(&mut self, word: &str) -> bool {
        self.peek();
        self.eat(word)
    }

    fn value(&mut self, depth: usize) -> Checked<Json> {
        match self.peek() {
            _ if depth > DEEPEST => Err(self.expected(&format!("at most {DEEPEST} levels"))),
            Some(b'"') => self.string().map(Json::Text),
            Some(b'-' | b'0'..=b'9') => self.number(),
            _ if self.eat("[") => {
                self.sequence("]", |parser| parser.value(depth + 1)).map(Json::List)
            }
            _ if self.eat("{") => {
                self.sequence("}", |parser| parser.member(depth)).map(Json::Object)
            }
            _ if self.eat("true") => Ok(Json::Bool(true)),
            _ if self.eat("false") => Ok(Json::Bool(false)),
            _ if self.eat("null") => Ok(Json::Null),
            _ => Err(self.expected("a JSON value")),
        }
    }

    fn member(&mut self, depth: usize) -> Checked<(String, Json)> {
        let key = self.string()?;
        if !self.eat_spaced(":") {
            return Err(self.expected("':'"));
        }
        Ok((key, self.value(depth + 1)?))
    }

    /// A comma may follow the last item, as it does in lists copied from source code.
    fn sequence<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        let (mut items, mut may_go_on) = (Vec::new(), true);
        while !self.eat_spaced(close) {
            if !may_go_on {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
            items.push(item(self)?);
            may_go_on = self.eat_spaced(",");
        }
        Ok(items)
    }

    fn number(&mut self) -> Checked<Json> {
        let start = self.at;
        self.eat("-");
        self.digits()?;
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            let _ = self.eat("+") || self.eat("-");
            self.digits()?;
        }
        Ok(Json::Number(String::from_utf8_lossy(&self.bytes[start..self.at]).into()))
    }

    fn digits(&mut self) -> Checked<()> {
        match self.skip(u8::is_ascii_digit) {
            0 => Err(self.expected("a digit")),
            _ => Ok(()),
        }
    }

    fn string(&mut self) -> Checked<String> {
        if !self.eat_spaced("\"") {
            return Err(self.expected("a string"));
        }
        let mut text = String::new();
        loop {
            let start = self.at;
            self.skip(|byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            text += std::str::from_utf8(&self.bytes[start..self.at])
                .map_err(|_| self.expected("UTF-8"))?;
            if self.eat("\"") {
                return Ok(text);
            } else if self.bytes.get(self.at) != Some(&b'\\') {
                return Err(self.expected("'\"' to end the string"));
            }
            text += &self.escape().ok_or_else(|| self.expected("a valid escape"))?;
        }
    }

    /// One short escape, or a run of `\u` ones, which may hold surrogate pairs.
    fn escape(&mut self) -> Option<String> {
        let mut units = Vec::new();
        while self.eat("\\u") {
            let mut digits = self
                .bytes
                .get(self.at..self.at + 4)?
                .iter()
                .map(|&byte| char::from(byte).to_digit(16));
            units.push(digits.try_fold(0, |unit, digit| Some(unit << 4 | digit? as u16))?);
            self.at += 4;
        }
        if units.is_empty() {
            let letter = self.bytes.get(self.at + 1)?;
            let index = b"\"\\/bfnrt".iter().position(|known| known == letter)?;
            units.push(b"\"\\/\x08\x0C\n\r\t"[index].into());
            self.at += 2;
        }
        String::from_utf16(&units).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Json;
    use crate::support::random::Random;

    const SAMPLE: &str = r#" {"a": [1, -2.5e+3, true, null,], "\uD83D\uDE00": "가\n\"\\\/"} "#;

    #[test]
    fn values_are_read_and_written() {
        let compact = r#"{"a":[1,-2.5e+3,true,null],"😀":"가\u000a\"\\/"}"#;
        assert_eq!(Json::parse(SAMPLE.as_bytes()).unwrap().to_string(), compact);
    }

    #[test]
    fn a_mistake_has_its_place() {
        let error = |text: &str| Json::parse(text.as_bytes()).unwrap_err();
        assert_eq!(error("[1,\n 2 3]"), "line 2, column 4: expected ',' or ']'");
        assert_eq!(error("1."), "line 1, column 3: expected a digit");
        assert!(error("\"\\uD83D\"").contains("escape"));
        assert!(error(&"[".repeat(100_000)).contains("at most 100 levels"));
    }

    #[test]
    fn whatever_is_read_reads_the_same_once_written() {
        let (mut random, mut read) = (Random::new(1), 0);
        for _ in 0..20_000 {
            let mut bytes = SAMPLE.as_bytes().to_vec();
            bytes[random.below(SAMPLE.len())] = random.pick(b"\"\\[]{},:u0e- \xFF");
            if let Ok(value) = Json::parse(&bytes) {
                assert_eq!(Json::parse(value.to_string().as_bytes()), Ok(value));
                read += 1;
            }
        }
        assert!(read > 1000);
    }
}
