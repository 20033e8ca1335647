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
const PADDING: &str = "english case character characters only of from either following one a an : both symbol~ special \
    영어 영문 문자 정수 의 까지의 까지";
const RANGE_SIGNS: &str = "- to through ~ 부터";

/// The letters that the tokens name, in rising order.
pub fn read(tokens: &[Token]) -> Option<Vec<u8>> {
    let mut kinds: Vec<&str> = Vec::new();
    let mut singles = Vec::new();
    let mut has_letters = false;
    let mut may_narrow = false;
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        at += 1;
        let named: Vec<&str> =
            KINDS.iter().filter(|(words, _)| token.is_any(words)).map(|it| it.1).collect();
        let is_bracket = token.is_any("( )") && (!kinds.is_empty() || has_letters);
        let is_article = token.is("a")
            && tokens.get(at).is_some_and(|it| {
                it.text.len() > 1 && !it.is_any(CONJUNCTIONS) && !it.is_any(RANGE_SIGNS)
            });
        let is_hyphen = token.is("-") && token.is_glued && at > 1 && tokens[at - 2].text.len() > 1;
        if !named.is_empty() || token.is_any(LETTERS) {
            has_letters |= named.is_empty();
            kinds.extend(named);
            may_narrow = !token.text.ends_with(['와', '과']);
        } else if token.is_any(CONJUNCTIONS) {
            may_narrow = false;
        } else if is_bracket || is_article || is_hyphen {
            continue;
        } else if let Some(first) = letter(token) {
            let (last, length) =
                end_of_range(&tokens[at..]).filter(|it| it.0 > first).unwrap_or((first, 0));
            at += length;
            if may_narrow {
                kinds.retain(|kind| !kind.contains(first as char));
                has_letters &= !first.is_ascii_alphabetic();
            }
            singles.extend(first..=last);
        } else if token.kind == Kind::Literal
            && token.text.bytes().all(|it| it.is_ascii_punctuation())
        {
            singles.extend(token.text.bytes());
        } else if !token.is_any(PADDING) {
            return None;
        }
    }
    let has_case = kinds.contains(&LOWER)
        || kinds.contains(&UPPER)
        || singles.iter().any(u8::is_ascii_alphabetic);
    if has_letters && !has_case {
        kinds.extend([LOWER, UPPER]);
    }
    let is_named = |letter: &u8| {
        singles.contains(letter) || kinds.iter().any(|it| it.contains(*letter as char))
    };
    let class: Vec<u8> = (b' '..=b'~').filter(is_named).collect();
    (!class.is_empty()).then_some(class)
}

/// A letter may be in quotes or not, as a copy from a browser loses its marks.
pub fn letter(token: &Token) -> Option<u8> {
    match token.text.as_bytes() {
        [letter @ b' '..=b'~'] if token.indices.is_empty() => Some(*letter),
        b"==" => Some(b'='),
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
    for run in letters
        .chunk_by(|a, b| a + 1 == *b && a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
    {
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
