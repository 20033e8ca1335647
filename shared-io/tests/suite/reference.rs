//! Holds a scanner against a plain reference, which is `split` and `str::parse`.

use super::{place, Readable, Scanner};
use std::fmt::Debug;
use std::io::Read;
use std::str::FromStr;

pub struct Token<'a> {
    pub text: &'a [u8],
    /// Its line and column.
    pub place: (usize, usize),
}

pub fn split(text: &[u8]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
        let mut column = 1;
        for text in line.split(|&byte| byte <= b' ') {
            if !text.is_empty() {
                tokens.push(Token { text, place: (index + 1, column) });
            }
            column += text.len() + 1;
        }
    }
    tokens
}

pub fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

/// A type that both the scanner and the reference can read.
pub trait Value: Readable + FromStr + PartialEq + Debug + Default + Clone {}
impl<T: Readable + FromStr + PartialEq + Debug + Default + Clone> Value for T {}

/// Checks every value and the place of every error that `scanner` finds in `text`. It takes `run`
/// tokens at a time with `fill`, or uses `read` if `run` is 1, and steps over each bad token.
pub fn check<T: Value>(text: &[u8], mut scanner: Scanner<impl Read>, run: usize) {
    let tokens = split(text);
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        let context = || format!("near {:?} in {:?}", first.place, String::from_utf8_lossy(text));
        let expected: Vec<T> = rest.iter().take(run).map_while(|token| parse(token.text)).collect();
        let mut values = vec![T::default(); run.min(expected.len() + 1)];
        let result = if run == 1 {
            scanner.read().map(|value| values[0] = value)
        } else {
            scanner.fill(&mut values)
        };
        assert_eq!(values[..expected.len()], expected, "{}", context());
        assert_eq!(result.is_ok(), expected.len() == run, "{}", context());

        rest = &rest[expected.len()..];
        if let (Err(error), Some(bad)) = (result, rest.first()) {
            assert_eq!(place(&error), bad.place, "{}", context());
            assert_eq!(scanner.token().unwrap(), bad.text, "{}", context());
            rest = &rest[1..];
        }
    }
    scanner.finish().unwrap();
}

/// Like `check` for `f64`, but it compares bits, so that the sign of a zero counts.
pub fn check_decimals(text: &[u8], mut scanner: Scanner<impl Read>, run: usize) {
    let finite = |token: &Token| parse::<f64>(token.text).filter(|value| value.is_finite());
    let expected: Vec<Option<f64>> = split(text).iter().map(finite).collect();
    for good in expected.split(Option::is_none) {
        for chunk in good.chunks(run) {
            let mut values = vec![0f64; chunk.len()];
            scanner.fill(&mut values).unwrap();
            for (value, expected) in values.iter().zip(chunk.iter().flatten()) {
                assert_eq!(value.to_bits(), expected.to_bits(), "{value} for {expected}");
            }
        }
        // What comes next is a bad token, which is stepped over, or the end of the input.
        assert!(scanner.read::<f64>().is_err(), "after {:?}", good.last());
        let _ = scanner.token();
    }
}
