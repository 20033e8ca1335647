//! A batch takes only a window in which every token is plain. So these inputs are plain throughout,
//! or but for one token.

use super::properties::{check, check_decimals, Xorshift};
use super::{pieces, Scanner};

#[derive(Clone, Copy)]
struct Style {
    longest: usize,
    signed: bool,
    pointed: bool,
}

const fn style(longest: usize, signed: bool, pointed: bool) -> Style {
    Style { longest, signed, pointed }
}

/// One for each loop that decodes, and more on both sides of its widest span.
const STYLES: [Style; 9] = [
    style(1, false, false),
    style(9, false, false),
    style(9, true, false),
    style(15, true, false),
    style(16, false, false),
    style(19, false, false),
    style(19, true, false),
    style(10, true, true),
    style(15, false, true),
];

const ODD_TOKENS: &str = "- -0 -00 -01 +1 --1 1- 1-1 . -. .5 -.5 5. -0.0 0.0 1.2.3 1..2 ..1 1.-2 1e3 \
    1.2345678.9 .00000000000001. 0.000000000000001 .000000000000001 4503599627370495 4503599627370497 \
    9007199254740993 9223372036854775807 9223372036854775808 -9223372036854775807 -9223372036854775808 \
    -9223372036854775809 9999999999999999999 10000000000000000000 18446744073709551617 \
    100000000000000000001 000000000000000000000007 1000000000000000000000007 -000000000000000000000007";

fn plain(random: &mut Xorshift, style: Style, tokens: usize) -> Vec<u8> {
    let gaps = random.pick(&[&[" "][..], &[" ", "\n"], &[" ", "\r\n", " \r\n", "\t", "\0"]]);
    let mut text = Vec::new();
    for _ in 0..tokens {
        text.extend(random.pick(gaps).bytes());
        if style.signed && random.below(2) == 0 {
            text.push(b'-');
        }
        let mut digits = vec![random.pick(b"12345678")];
        digits.extend((0..random.below(style.longest)).map(|_| random.pick(b"001234567899")));
        if style.pointed && random.below(4) > 0 {
            digits.insert(random.below(digits.len()), b'.');
        }
        text.extend(digits);
    }
    text
}

fn check_as_each_type(text: &[u8], piece: usize, run: usize) {
    let scanner = || Scanner::with_limit(pieces(text, piece, piece), text.len());
    check::<i64>(text, scanner(), run);
    check::<u64>(text, scanner(), run);
    check_decimals(text, scanner(), run);
}

#[test]
fn plain_input_keeps_its_values() {
    let mut random = Xorshift(11);
    for style in STYLES {
        for piece in [50, 999, 9999, 9999, usize::MAX, usize::MAX] {
            let text = plain(&mut random, style, 2500);
            check_as_each_type(&text, piece, random.pick(&[1, 700]));
        }
    }
}

/// The first token arrives before any batch can start, so it is a zero of no interest.
fn planted(random: &mut Xorshift, style: Style, token: &[u8]) -> Vec<u8> {
    let (before, after) = (random.below(20), random.below(6));
    [b"0", &plain(random, style, before)[..], b" ", token, &plain(random, style, after), b"\n"]
        .concat()
}

#[test]
fn one_odd_token_among_plain_ones_is_judged_as_parse_does() {
    let mut random = Xorshift(12);
    for token in ODD_TOKENS.split_whitespace() {
        for style in STYLES.iter().flat_map(|&style| [style; 8]) {
            let text = planted(&mut random, style, token.as_bytes());
            check_as_each_type(&text, usize::MAX, random.pick(&[1, 99]));
        }
    }
}

#[test]
fn one_odd_byte_among_plain_tokens_is_judged_as_parse_does() {
    let mut random = Xorshift(13);
    for byte in 0..=255 {
        for style in STYLES {
            let mut token = plain(&mut random, style, 1);
            let at = random.below(token.len());
            token[at] = byte;
            check_as_each_type(&planted(&mut random, style, &token), usize::MAX, 1);
        }
    }
}

#[test]
fn a_stray_is_seen_at_every_place_in_a_window() {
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
    let mut random = Xorshift(14);
    for style in STYLES {
        let text = String::from_utf8(plain(&mut random, style, 3000)).unwrap();
        let mut scanner = Scanner::with_limit(text.as_bytes(), 9000);
        for token in text.split(|c| c <= ' ').filter(|token| !token.is_empty()) {
            match token.parse::<i64>() {
                Ok(integer) if random.below(2) == 0 => {
                    assert_eq!(scanner.read::<i64>().unwrap(), integer)
                }
                _ => assert_eq!(scanner.read::<f64>().unwrap(), token.parse::<f64>().unwrap()),
            }
        }
    }
}

#[test]
fn a_batch_left_half_used_does_not_outlive_its_bytes() {
    let mut random = Xorshift(15);
    let text: String = (0..30_000).map(|index| format!(" {}", 10_000 + index)).collect();
    let (mut scanner, mut skipped) = (Scanner::with_limit(text.as_bytes(), 600), 0);
    for expected in 10_000..40_000 {
        if skipped > 0 {
            skipped -= 1;
            scanner.token().unwrap();
        } else {
            assert_eq!(scanner.read::<i32>().unwrap(), expected);
            skipped = random.pick(&[0, 0, 0, 1, 97, 98, 99, 100]);
        }
    }
}
