//! Compares an answer with the expected one, as bytes: by lines, by tokens, or as JSON values.

use crate::problem::Comparison;
use crate::support::json::Json;
use crate::support::term::readable;
use std::fmt;

const END: &str = "the end of the output";

/// The first place where two answers differ. Lines and columns count from 1.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub line: usize,
    pub column: usize,
    pub expected: String,
    pub found: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "line {}, column {}: expected {}, got {}",
            self.line, self.column, self.expected, self.found
        )
    }
}

/// Whitespace at the end of a line or of the output never counts.
pub fn difference(expected: &[u8], found: &[u8], how: Comparison) -> Option<Difference> {
    if how.by_tokens || has_tolerance(how) {
        by_tokens(expected, found, how)
    } else {
        by_lines(expected, found, how)
    }
}

fn has_tolerance(how: Comparison) -> bool {
    how.absolute.is_some() || how.relative.is_some()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// `text` without the whitespace that never counts, and with a line break after each line.
pub fn trimmed(text: &[u8]) -> Vec<u8> {
    lines(text).flat_map(|line| line.iter().chain(b"\n")).copied().collect()
}

fn is_same_text(expected: &[u8], found: &[u8], how: Comparison) -> bool {
    expected == found
        || how.ignores_case && readable(expected).to_lowercase() == readable(found).to_lowercase()
}

fn by_lines(expected: &[u8], found: &[u8], how: Comparison) -> Option<Difference> {
    let (mut expected, mut found) = (lines(expected), lines(found));
    for line in 1.. {
        match (expected.next(), found.next()) {
            (None, None) => break,
            (Some(wanted), Some(got)) if is_same_text(wanted, got, how) => {}
            (wanted, got) => {
                let [wanted, got] = [wanted, got].map(|line| line.map(readable));
                let pairs = wanted
                    .iter()
                    .flat_map(|line| line.chars())
                    .zip(got.iter().flat_map(|line| line.chars()));
                let same = pairs
                    .take_while(|(a, b)| a == b || how.ignores_case && a.eq_ignore_ascii_case(b))
                    .count();
                return Some(Difference {
                    line,
                    column: same + 1,
                    expected: quote(wanted, same),
                    found: quote(got, same),
                });
            }
        }
    }
    None
}

/// Each with its line and column.
fn tokens(text: &[u8]) -> impl Iterator<Item = (usize, usize, &[u8])> {
    lines(text).enumerate().flat_map(|(index, line)| {
        let words = line.split(u8::is_ascii_whitespace).scan(1, |column, word| {
            Some((std::mem::replace(column, *column + word.len() + 1), word))
        });
        words.filter(|word| !word.1.is_empty()).map(move |(column, word)| (index + 1, column, word))
    })
}

fn number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

fn is_near(expected: f64, found: f64, how: Comparison) -> bool {
    let allowed = how.absolute.unwrap_or(0.0).max(how.relative.unwrap_or(0.0) * expected.abs());
    // The subtraction rounds too, which must not fail an error of exactly the tolerance.
    expected == found || expected.is_finite() && (expected - found).abs() <= allowed * (1.0 + 1e-9)
}

fn is_same_token(expected: &[u8], found: &[u8], how: Comparison) -> bool {
    match has_tolerance(how).then(|| number(expected).zip(number(found))).flatten() {
        Some((expected, found)) if expected.is_finite() || found.is_nan() => {
            is_near(expected, found, how)
        }
        _ => is_same_text(expected, found, how),
    }
}

fn by_tokens(expected: &[u8], found: &[u8], how: Comparison) -> Option<Difference> {
    let (mut expected, mut found) = (tokens(expected), tokens(found));
    loop {
        match (expected.next(), found.next()) {
            (Some(wanted), Some(got)) if is_same_token(wanted.2, got.2, how) => {}
            (wanted, got) => {
                let (line, column, _) = got.or(wanted)?;
                let [expected, found] =
                    [wanted, got].map(|token| quote(token.map(|token| readable(token.2)), 0));
                return Some(Difference { line, column, expected, found });
            }
        }
    }
}

/// The part of a line around character `at`.
fn quote(line: Option<String>, at: usize) -> String {
    const AROUND: usize = 15;
    let Some(line) = line else { return END.into() };
    let start = at.saturating_sub(AROUND);
    let part: String = line.chars().skip(start).take(2 * AROUND).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let quoted = format!("{part:?}").replace("\\\\x", "\\x");
    format!("{}{quoted}{}", dots(start > 0), dots(line.chars().count() > start + 2 * AROUND))
}

/// Where two values differ, if they do. `2` and `2.0` are one value, and `"2"` is another.
pub fn value_difference(expected: &Json, found: &Json, how: Comparison) -> Option<String> {
    let is_same = match (expected, found) {
        (Json::List(wanted), Json::List(got)) => {
            let inner = wanted
                .iter()
                .zip(got)
                .enumerate()
                .find_map(|(at, (a, b))| Some((at, value_difference(a, b, how)?)));
            return match inner {
                Some((at, why)) => {
                    Some(format!("[{at}]{}{why}", if why.starts_with('[') { "" } else { ": " }))
                }
                None => (wanted.len() != got.len()).then(|| {
                    format!("expected a list of {}, got one of {}", wanted.len(), got.len())
                }),
            };
        }
        (Json::Text(wanted), Json::Text(got)) => {
            is_same_text(wanted.as_bytes(), got.as_bytes(), how)
        }
        (Json::Number(_), Json::Number(_)) => {
            let near = expected
                .number()
                .zip(found.number())
                .is_some_and(|(wanted, got)| is_near(wanted, got, how));
            // Beyond 2^53, different integers are the same `f64`.
            let exact = |value: &Json| {
                value.number::<i128>().or(value.number::<f64>().map(|number| number as i128))
            };
            near && (has_tolerance(how) || exact(expected) == exact(found))
        }
        _ => expected == found,
    };
    (!is_same).then(|| format!("expected {}, got {}", expected.brief(), found.brief()))
}

/// What to tell the user if a wrong answer is wrong only in a way that a setting forgives.
/// `is_same` compares an answer with the expected one in some way.
pub fn near_miss(
    found: &[u8],
    how: Comparison,
    is_same: impl Fn(&[u8], Comparison) -> bool,
) -> Option<String> {
    let setting = |what: &str, key: &str, flag: &str| {
        format!("it differs only in {what}; if the problem allows that, set `{key}` in its manifest, or give {flag}")
    };
    let within =
        |tolerance: f64| Comparison { absolute: Some(tolerance), relative: Some(tolerance), ..how };
    if is_same(found, Comparison { by_tokens: true, ..how }) {
        Some(setting("spacing", "compare = \"tokens\"", "--compare tokens"))
    } else if is_same(found, Comparison { ignores_case: true, ..how }) {
        Some(setting("letter case", "ignore-case = true", "--ignore-case"))
    } else {
        let tolerance =
            [1e-9, 1e-6, 1e-4].into_iter().find(|&tolerance| is_same(found, within(tolerance)))?;
        Some(setting(
            "the last decimals",
            &format!("tolerance = {tolerance:e}"),
            &format!("--tolerance {tolerance:e}"),
        ))
    }
}

/// Text that was copied from a web page often has them.
pub fn without_hard_spaces(text: &[u8]) -> Vec<u8> {
    readable(text).replace('\u{a0}', " ").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Comparison =
        Comparison { by_tokens: false, ignores_case: false, absolute: None, relative: None };
    const CLOSE: Comparison = Comparison { absolute: Some(1e-6), relative: Some(1e-6), ..PLAIN };

    fn is_same(expected: &str, found: &str, how: Comparison) -> bool {
        difference(expected.as_bytes(), found.as_bytes(), how).is_none()
    }

    #[test]
    fn bytes_that_are_not_text_still_differ() {
        let found =
            difference(b"\xB0\xA1", b"\xB3\xAA", Comparison { ignores_case: true, ..PLAIN })
                .unwrap();
        assert_eq!((&*found.expected, &*found.found), (r#""\xb0\xa1""#, r#""\xb3\xaa""#));
        assert_eq!(difference(b"\xB0\xA1\n", b"\xB0\xA1", PLAIN), None);
    }

    #[test]
    fn tokens_and_case_are_forgiven_only_when_asked() {
        assert!(
            !is_same("a b", "a\n b", PLAIN)
                && is_same("a b", "a\n b", Comparison { by_tokens: true, ..PLAIN })
        );
        assert!(
            !is_same("Yes", "YES", PLAIN)
                && is_same("Yes", "YES", Comparison { ignores_case: true, ..PLAIN })
        );
        let extra =
            difference(b"1 2", b"1\n2  3", Comparison { by_tokens: true, ..PLAIN }).unwrap();
        assert_eq!(
            extra.to_string(),
            "line 2, column 4: expected the end of the output, got \"3\""
        );
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_never_takes_nan() {
        for (expected, found) in
            [("0", "0.000001"), ("1e9", "1000000999"), ("0.5 x", "5e-1 x"), ("inf", "inf")]
        {
            assert!(is_same(expected, found, CLOSE), "{found}");
        }
        for (expected, found) in [
            ("0", "0.0000011"),
            ("1e9", "1000001001"),
            ("1", "nan"),
            ("nan", "nan"),
            ("1", "inf"),
            ("inf", "1"),
            ("1", ""),
        ] {
            assert!(!is_same(expected, found, CLOSE), "{found}");
        }
        assert!(!is_same("1e9", "1000000001", Comparison { relative: None, ..CLOSE }));
    }

    #[test]
    fn values_are_compared_as_values() {
        let compare = |a: &str, b: &str| {
            value_difference(
                &judge_support::json::parse(a.as_bytes()).unwrap(),
                &judge_support::json::parse(b.as_bytes()).unwrap(),
                PLAIN,
            )
        };
        assert_eq!(compare("[2, \"\\uAC00\"]", "[2.0,\"가\"]"), None);
        assert_eq!(compare("[[1,2]]", "[[1,\"2\"]]").unwrap(), "[0][1]: expected 2, got \"2\"");
        assert_eq!(compare("[1]", "[1,1]").unwrap(), "expected a list of 1, got one of 2");
        assert!(
            compare("9007199254740993", "9007199254740992").is_some()
                && compare("true", "1").is_some()
                && compare("2", "2.5").is_some()
        );
    }
}
