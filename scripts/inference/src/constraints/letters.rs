//! Reads a class of characters, such as "lowercase English letters, digits and '?'".

use crate::notation::{Kind, Token, DOTS};

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: &str = "0123456789";

/// The words for each kind of character.
const KINDS: [(&str, &str); 9] = [
    ("lower~ small 소문자~ 영소문자~ 대소문자~", LOWER),
    ("upper~ capital 대문자~ 영대문자~ 대소문자~", UPPER),
    ("digit~ numeral~ numbers 숫자~", DIGITS),
    ("space spaces 공백~", " "),
    ("parenthes~", "()"),
    ("dash~ hyphen~", "-"),
    ("underscore~", "_"),
    ("star stars asterisk~", "*"),
    ("dot dots period~", "."),
];
/// These mean both cases, unless one is named.
const LETTERS: &str = "letter letters alphabet~ 알파벳~ 영문자~";
/// A quoted letter right after a kind's name narrows that kind, unless one of these comes between.
const CONJUNCTIONS: &str = ", and or 와 과 또는 혹은 그리고 및";
/// These add no letter.
const PADDING: &str = "english case character characters only of from either following a an \
    both four three two kinds symbol~ special 영어 영문 문자 정수 의 까지의 까지";
const RANGE_SIGNS: &str = "- to through ~ 부터";

/// The parts of a class, as far as it has been read.
#[derive(Default)]
struct Class {
    kinds: Vec<&'static str>,
    singles: Vec<u8>,
    /// Whether it has "letters", with no case and no list of its own.
    has_letters: bool,
    /// Whether that "letters" is the last kind so far.
    ends_in_letters: bool,
    /// Whether a letter that comes now says which of the last kind are meant.
    may_narrow: bool,
    is_in_brackets: bool,
}

/// The letters that the tokens name, in rising order.
pub fn read(tokens: &[Token]) -> Option<Vec<u8>> {
    let mut class = Class::default();
    let mut at = 0;
    while at < tokens.len() {
        at += class.take(&tokens[..at], &tokens[at..])?;
    }
    let has_case = class.kinds.contains(&LOWER) || class.kinds.contains(&UPPER);
    if class.has_letters && !has_case {
        class.kinds.extend([LOWER, UPPER]);
    }
    let is_named = |letter: &u8| {
        class.singles.contains(letter) || class.kinds.iter().any(|it| it.contains(*letter as char))
    };
    let letters: Vec<u8> = (b' '..=b'~').filter(is_named).collect();
    (!letters.is_empty()).then_some(letters)
}

impl Class {
    /// Takes the first part of `rest`, and returns how many tokens that is.
    fn take(&mut self, before: &[Token], rest: &[Token]) -> Option<usize> {
        let token = &rest[0];
        let named: Vec<&str> =
            KINDS.iter().filter(|(words, _)| token.is_any(words)).map(|it| it.1).collect();
        if !named.is_empty() || token.is_any(LETTERS) {
            self.ends_in_letters = named.is_empty();
            self.has_letters |= named.is_empty();
            self.kinds.extend(named);
            self.may_narrow = !token.text.ends_with(['와', '과']);
        } else if token.is_any(CONJUNCTIONS) {
            self.may_narrow = false;
        } else if self.is_punctuation(before, rest) {
            self.is_in_brackets = token.is("(") || (self.is_in_brackets && !token.is(")"));
        } else if let Some(first) = letter(token) {
            return Some(1 + self.take_range(first, &rest[1..]));
        } else if is_quoted_signs(token) {
            self.singles.extend(token.text.bytes());
        } else if !token.is_any(PADDING) {
            return None;
        }
        Some(1)
    }

    /// Takes a letter, and the range that it may start. Returns how many of `later` that takes.
    fn take_range(&mut self, first: u8, later: &[Token]) -> usize {
        let range = end_of_range(later).filter(|&(last, _)| last > first);
        let (last, length) = range.unwrap_or((first, 0));
        if self.may_narrow {
            self.kinds.retain(|kind| !kind.contains(first as char));
            self.has_letters &= !self.ends_in_letters && !first.is_ascii_alphabetic();
        }
        self.singles.extend(first..=last);
        length
    }

    /// Whether a sign or an `a` with no quotes belongs to the sentence, and not to the class.
    fn is_punctuation(&self, before: &[Token], rest: &[Token]) -> bool {
        let is_long_word = |it: &Token| {
            it.kind == Kind::Word
                && it.text.len() > 1
                && !it.is_any(CONJUNCTIONS)
                && !it.is_any(RANGE_SIGNS)
        };
        let follows_word = before.last().is_some_and(is_long_word);
        match &rest[0].text[..] {
            _ if rest[0].kind == Kind::Literal => false,
            "(" => (follows_word && !self.kinds.is_empty()) || self.has_letters,
            ")" => self.is_in_brackets,
            ":" => follows_word,
            // "One R and one M" gives counts, and no class.
            "one" => rest.get(1).is_some_and(|next| next.is_any("of following")),
            "-" => follows_word && rest[0].is_glued,
            "a" => rest.get(1).is_some_and(is_long_word) && before.is_empty(),
            _ => false,
        }
    }
}

/// Whether it is like `"+-*"`.
fn is_quoted_signs(token: &Token) -> bool {
    token.kind == Kind::Literal && token.text.bytes().all(|it| it.is_ascii_punctuation())
}

/// A letter may be in quotes or not, as a copy from a browser loses its marks.
pub fn letter(token: &Token) -> Option<u8> {
    match token.text.as_bytes() {
        [letter @ b' '..=b'~'] if token.indices.is_empty() => Some(*letter),
        _ => None,
    }
}

/// The last letter of a range that goes on with these tokens, and how many tokens that takes.
fn end_of_range(tokens: &[Token]) -> Option<(u8, usize)> {
    match tokens {
        [sign, last, ..] if sign.is_any(RANGE_SIGNS) => Some((letter(last)?, 2)),
        [comma, dots, _, last, ..] if comma.is(",") && dots.is(DOTS) => Some((letter(last)?, 4)),
        _ => None,
    }
}

/// Spells a class as a format does. The letters are in rising order.
pub fn class_of(letters: &[u8]) -> String {
    let mut class = String::from("[");
    let are_neighbours =
        |a: &u8, b: &u8| a + 1 == *b && a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
    for run in letters.chunk_by(are_neighbours) {
        if run.len() > 3 {
            class += &format!("{}-{}", run[0] as char, run[run.len() - 1] as char);
            continue;
        }
        for &letter in run {
            if matches!(letter, b']' | b'\\' | b'-') {
                class.push('\\');
            }
            class.push(letter as char);
        }
    }
    class + "]"
}
