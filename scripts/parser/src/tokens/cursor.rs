//! Takes tokens from one line of the file.

use super::spellings::{lowered, other_spellings};
use judge_schema::errors::{Error, ExpectedSyntax, Place};

/// How many spaces a tab counts for in a line's indentation.
const TAB_WIDTH: usize = 4;

/// A position in a line. To look ahead, copy the cursor and move the copy.
///
/// The methods skip any blanks before a token. Those called `eat` take a token if it comes next,
/// and those called `expect` fail if it does not.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    line_number: usize,
    line: &'a str,
    /// The part of the line that has not been taken yet.
    rest: &'a str,
}

/// A raised digit is not part of a name, because `N²` is a power.
pub fn is_name_char(c: char) -> bool {
    (c.is_alphanumeric() && lowered(c).is_none()) || c == '_'
}

/// What follows `token` at the start of `text`, in any of its spellings.
fn after_token<'a>(text: &'a str, token: &str) -> Option<&'a str> {
    let mut spellings = other_spellings(token).iter().copied().chain([token]);
    spellings.find_map(|spelling| {
        let after = text.strip_prefix(spelling)?;
        // A command of LaTeX ends at a digit, as in `N\le100`.
        let goes_on = if spelling.starts_with('\\') {
            after.starts_with(|c: char| c.is_ascii_alphabetic())
        } else {
            after.starts_with(is_name_char)
        };
        let is_part_of_word = spelling.ends_with(is_name_char) && goes_on;
        (!is_part_of_word).then_some(after)
    })
}

impl<'a> Cursor<'a> {
    pub fn new(line_number: usize, line: &'a str) -> Cursor<'a> {
        Cursor { line_number, line, rest: line }
    }

    /// What is left of the line, with any blanks at its start.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn skip_bytes(&mut self, count: usize) {
        self.rest = &self.rest[count..];
    }

    pub fn skip_char(&mut self) {
        let mut chars = self.rest.trim_start().chars();
        chars.next();
        self.rest = chars.as_str();
    }

    /// The part of the line that has been taken, without blanks at its ends.
    pub fn taken(&self) -> &'a str {
        self.line[..self.line.len() - self.rest.len()].trim()
    }

    /// The width of the blanks at the start of the line.
    pub fn indentation(&self) -> usize {
        let mut width = 0;
        for c in self.line.chars() {
            if !c.is_whitespace() {
                break;
            }
            width += if c == '\t' { TAB_WIDTH } else { 1 };
        }
        width
    }

    /// Where the next token starts.
    pub fn place(&self) -> Place {
        let before = &self.line[..self.line.len() - self.rest.trim_start().len()];
        Place::File { line: self.line_number, column: before.chars().count() + 1 }
    }

    /// The error to give if what comes next is not what was expected.
    pub fn error(&self, expected: ExpectedSyntax) -> Error {
        let mut found = None;
        if !self.is_at_end() {
            let mut ahead = *self;
            found = Some(ahead.eat_while(|c| !c.is_whitespace()).to_string());
        }
        Error::Syntax { place: self.place(), expected, found }
    }

    fn peek(&self) -> Option<char> {
        self.rest.trim_start().chars().next()
    }

    pub fn next_is(&self, is_wanted: fn(char) -> bool) -> bool {
        self.peek().is_some_and(is_wanted)
    }

    /// Whether only blanks and a comment are left.
    pub fn is_at_end(&self) -> bool {
        matches!(self.peek(), None | Some('#'))
    }

    pub fn expect_end(&self) -> Result<(), Error> {
        if self.is_at_end() {
            Ok(())
        } else {
            Err(self.error(ExpectedSyntax::EndOfLine))
        }
    }

    /// Takes all the symbols and keywords of `phrase`, or none. They are separated by spaces in
    /// `phrase`, and by any spacing in the line. A keyword never matches part of a name.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let mut rest = self.rest;
        for token in phrase.split(' ') {
            let Some(after) = after_token(rest.trim_start(), token) else { return false };
            rest = after;
        }
        self.rest = rest;
        true
    }

    pub fn expect(&mut self, phrase: &'static str) -> Result<(), Error> {
        if self.eat(phrase) {
            Ok(())
        } else {
            Err(self.error(ExpectedSyntax::Phrase(phrase)))
        }
    }

    pub fn eat_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(is_wanted);
        &text[..text.len() - self.rest.len()]
    }

    pub fn eat_name(&mut self) -> Option<&'a str> {
        if self.next_is(char::is_alphabetic) {
            Some(self.eat_while(is_name_char))
        } else {
            None
        }
    }

    pub fn expect_name(&mut self) -> Result<String, Error> {
        match self.eat_name() {
            Some(name) => Ok(name.to_string()),
            None => Err(self.error(ExpectedSyntax::Name)),
        }
    }

    /// Takes from `min` to `max` names, with or without commas between them.
    pub fn expect_names(&mut self, min: usize, max: usize) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        while names.len() < min || (names.len() < max && !self.is_at_end()) {
            names.push(self.expect_name()?);
            self.eat(",");
        }
        Ok(names)
    }

    /// Whether a keyword that ends here has something to speak of. Keywords are not reserved: what
    /// follows shows that `sum` is a name in `sum <= 100`, and that `tree` is one in `tree is
    /// [a-z]`.
    pub fn may_follow_keyword(mut self) -> bool {
        let starts_argument = self.next_is(|c| c.is_alphabetic() || matches!(c, '"' | '(' | '|'));
        let is_described = self.eat("is") || self.eat("has") || self.eat("in {");
        let has_fields = self.eat("holds") && self.next_is(char::is_alphabetic);
        starts_argument && !is_described && !has_fields
    }

    /// Takes a quoted word or a number, which stands for itself. The quotes are left off.
    pub fn eat_literal(&mut self) -> Result<Option<&'a str>, Error> {
        if self.eat("\"") {
            let Some((quoted, rest)) = self.rest.split_once('"') else {
                return Err(self.error(ExpectedSyntax::ClosingQuote));
            };
            self.rest = rest;
            Ok(Some(quoted))
        } else if self.next_is(|c| c.is_ascii_digit() || c == '-') {
            Ok(Some(self.eat_while(|c| c.is_ascii_digit() || c == '-' || c == '.')))
        } else {
            Ok(None)
        }
    }
}
