//! Reads an input word by word, whatever its spacing.

use crate::checked::{require_within, Checked};
use std::ops::RangeInclusive;

/// The words of a text. Spaces and ASCII control characters separate them, as they do for the
/// solutions' scanner.
pub struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        Words { rest: text }
    }

    /// The next word, as a number within `bounds`. `name` is what a complaint calls it.
    pub fn number(&mut self, name: &str, bounds: RangeInclusive<i64>) -> Checked<i64> {
        let Some(word) = self.next() else {
            return Err(format!("{name} is missing"));
        };
        let Ok(number) = word.parse() else {
            return Err(format!("{name} is not a number"));
        };
        require_within(name, number, bounds)?;
        Ok(number)
    }

    /// The same as [`number`](Words::number), for a size or an index.
    pub fn usize(&mut self, name: &str, bounds: RangeInclusive<usize>) -> Checked<usize> {
        let bounds = *bounds.start() as i64..=*bounds.end() as i64;
        Ok(self.number(name, bounds)? as usize)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start_matches(is_separator);
        if text.is_empty() {
            return None;
        }
        let length = text.find(is_separator).unwrap_or(text.len());
        let (word, rest) = text.split_at(length);
        self.rest = rest;
        Some(word)
    }
}

fn is_separator(c: char) -> bool {
    c <= ' '
}
