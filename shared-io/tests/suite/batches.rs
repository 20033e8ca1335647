//! A batch takes only a window in which every token is plain. So the inputs here are plain
//! throughout, or plain except for one token.

use super::random::Random;
use super::reference::{check, check_decimals};
use super::{pieces, Scanner, WHOLE};

/// How the plain numbers of one input are written.
#[derive(Clone, Copy)]
struct Style {
    most_digits: usize,
    has_signs: bool,
    has_points: bool,
}

/// There is a style for each loop that decodes, and on both sides of the widest span that it takes.
const STYLES: [Style; 9] = [
    Style { most_digits: 1, has_signs: false, has_points: false },
    Style { most_digits: 9, has_signs: false, has_points: false },
    Style { most_digits: 9, has_signs: true, has_points: false },
    Style { most_digits: 15, has_signs: true, has_points: false },
    Style { most_digits: 16, has_signs: false, has_points: false },
    Style { most_digits: 19, has_signs: false, has_points: false },
    Style { most_digits: 19, has_signs: true, has_points: false },
    Style { most_digits: 10, has_signs: true, has_points: true },
    Style { most_digits: 15, has_signs: false, has_points: true },
];

/// These have odd signs, odd points, or values around 2^52, 2^53, 2^63 and 2^64.
const ODD_TOKENS: &str = "
    - -0 -00 -01 +1 --1 1- 1-1
    . -. .5 -.5 5. -0.0 0.0 1.2.3 1..2 ..1 1.-2 1e3 1.2345678.9
    .00000000000001. 0.000000000000001 .000000000000001
    4503599627370495 4503599627370497 9007199254740993
    9223372036854775807 9223372036854775808
    -9223372036854775807 -9223372036854775808 -9223372036854775809
    9999999999999999999 10000000000000000000 18446744073709551617 100000000000000000001
    000000000000000000000007 1000000000000000000000007 -000000000000000000000007
";

/// `tokens` plain numbers, each with separators in front of it.
fn plain(random: &mut Random, style: Style, tokens: usize) -> Vec<u8> {
    let gaps = random.pick(&[&[" "][..], &[" ", "\n"], &[" ", "\r\n", " \r\n", "\t", "\0"]]);
    let mut text = Vec::new();
    for _ in 0..tokens {
        text.extend(random.pick(gaps).bytes());
        if style.has_signs && random.one_in(2) {
            text.push(b'-');
        }
        let mut digits = vec![random.pick(b"12345678")];
        for _ in 0..random.below(style.most_digits) {
            digits.push(random.pick(b"001234567899"));
        }
        if style.has_points && !random.one_in(4) {
            digits.insert(random.below(digits.len()), b'.');
        }
        text.extend(digits);
    }
    text
}

fn check_as_each_type(text: &[u8], piece: usize, run: usize) {
    let scanner = || Scanner::with_limit(pieces(text, piece), text.len());
    check::<i64>(text, scanner(), run);
    check::<u64>(text, scanner(), run);
    check_decimals(text, scanner(), run);
}

#[test]
fn plain_input_keeps_its_values() {
    let mut random = Random(11);
    for style in STYLES {
        for piece in [50, 999, 9999, 9999, WHOLE, WHOLE] {
            let text = plain(&mut random, style, 2500);
            check_as_each_type(&text, piece, random.pick(&[1, 700]));
        }
    }
}

/// `token` among plain numbers. The first token is read before any batch can start, so it is a zero
/// of no interest.
fn planted(random: &mut Random, style: Style, token: &[u8]) -> Vec<u8> {
    let tokens_before = random.below(20);
    let tokens_after = random.below(6);
    let mut text = b"0".to_vec();
    text.extend(plain(random, style, tokens_before));
    text.push(b' ');
    text.extend(token);
    text.extend(plain(random, style, tokens_after));
    text.push(b'\n');
    text
}

#[test]
fn one_odd_token_among_plain_ones_agrees_with_parse() {
    let mut random = Random(12);
    for token in ODD_TOKENS.split_whitespace() {
        for style in STYLES.iter().flat_map(|&style| [style; 8]) {
            let text = planted(&mut random, style, token.as_bytes());
            check_as_each_type(&text, WHOLE, random.pick(&[1, 99]));
        }
    }
}

#[test]
fn one_odd_byte_among_plain_tokens_agrees_with_parse() {
    let mut random = Random(13);
    for byte in 0..=255 {
        for style in STYLES {
            let mut token = plain(&mut random, style, 1);
            let at = random.below(token.len());
            token[at] = byte;
            check_as_each_type(&planted(&mut random, style, &token), WHOLE, 1);
        }
    }
}

#[test]
fn a_stray_byte_is_seen_at_every_place_in_a_window() {
    let mut text = b"1234567 ".repeat(530);
    for at in (0..200).chain(4000..4200) {
        for stray in *b"-.:" {
            let digit = std::mem::replace(&mut text[at], stray);
            check::<i64>(&text, Scanner::with_limit(&text[..], 8192), 999);
            text[at] = digit;
        }
    }
}

#[test]
fn integers_and_decimals_take_turns() {
    let mut random = Random(14);
    for style in STYLES {
        let text = String::from_utf8(plain(&mut random, style, 3000)).unwrap();
        let mut scanner = Scanner::with_limit(text.as_bytes(), 9000);
        for token in text.split(|c| c <= ' ').filter(|token| !token.is_empty()) {
            match token.parse::<i64>() {
                Ok(integer) if random.one_in(2) => {
                    assert_eq!(scanner.read::<i64>().unwrap(), integer)
                }
                _ => assert_eq!(scanner.read::<f64>().unwrap(), token.parse::<f64>().unwrap()),
            }
        }
    }
}

#[test]
fn a_batch_left_half_used_does_not_outlive_its_bytes() {
    let mut random = Random(15);
    let text: String = (0..30_000).map(|index| format!(" {}", 10_000 + index)).collect();
    let mut scanner = Scanner::with_limit(text.as_bytes(), 600);
    // The buffer holds 100 tokens, so skipping about that many returns the cursor to its place.
    let mut to_skip = 0;
    for expected in 10_000..40_000 {
        if to_skip > 0 {
            to_skip -= 1;
            scanner.token().unwrap();
        } else {
            assert_eq!(scanner.read::<i32>().unwrap(), expected);
            to_skip = random.pick(&[0, 0, 0, 1, 97, 98, 99, 100]);
        }
    }
}
