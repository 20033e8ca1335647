//! Seeded random input must be read as the reference reads it.

use super::random::Random;
use super::reference::{check, check_decimals, parse, split, Value};
use super::{cut_at, pieces, Scanner, WHOLE};

fn agrees_with_parse<T: Value>(type_name: &str) {
    let seed = type_name.bytes().fold(1, |seed, byte| seed * 131 + u64::from(byte));
    let mut random = Random(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    for _ in 0..25 {
        let short = random.text(14);
        for cut in 1..=short.len() {
            let run = random.pick(&[1, 1, 5, 99]);
            check::<T>(&short, Scanner::with_limit(cut_at(&short, cut), 512), run);
        }
        check::<T>(&short, Scanner::with_limit(pieces(&short, 1), 64), 1);

        let long = random.text(1500);
        let piece = random.pick(&[7, 100, 5000]);
        let limit = random.pick(&[64, 300, 9000]);
        let run = random.pick(&[1, 3, 700]);
        check::<T>(&long, Scanner::with_limit(pieces(&long, piece), limit), run);
    }
}

macro_rules! agreement_tests {
    ($($name:ident)*) => {
        mod agrees_with_parse {$(
            #[test]
            fn $name() {
                super::agrees_with_parse::<$name>(stringify!($name));
            }
        )*}
    };
}

agreement_tests!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize char);

#[test]
fn words_agree_with_parse() {
    agrees_with_parse::<String>("String");
}

#[test]
fn every_spelling_of_a_decimal_agrees_with_parse() {
    let text = b"0.1 -2.5e-3 +7 .5 5. 1e 1,5 inf 0x1 123456789012345678901234567890 - 4.9e-324";
    for cut in 1..text.len() {
        let run = 1 + cut % 3;
        check::<f64>(text, Scanner::with_limit(cut_at(text, cut), 64), run);
    }
}

#[test]
fn decimals_are_bit_for_bit_what_parse_gives() {
    let mut random = Random(7);
    let mut text = Vec::new();
    for _ in 0..60_000 {
        let longest = random.pick(&[4, 9, 12, 17, 21]);
        let mut token = random.token(longest, 40);
        if !random.one_in(8) {
            token.insert(random.below(token.len() + 1), b'.');
        }
        text.extend(random.pick(&[" ", " ", "\n", "\r\n"]).bytes());
        text.extend(random.pick(&["", "-"]).bytes());
        text.extend(token);
    }
    text.extend(b" -0.0 9007199254740993 9007199254740992.5 0.9007199254740993 1");
    for (piece, run) in [(WHOLE, 1), (100, 1), (WHOLE, 50)] {
        check_decimals(&text, Scanner::new(pieces(&text, piece)), run);
    }
}

#[test]
fn inputs_many_times_the_buffer_keep_their_values_and_places() {
    let mut random = Random(5);
    for run in [1, 1000, 1, 1000, 1, 1000] {
        let text = random.text(60_000);
        check::<i64>(&text, Scanner::new(&text[..]), run);
    }
    let densest = b"1 ".repeat(100_000);
    check::<u8>(&densest, Scanner::new(&densest[..]), 1000);
}

#[test]
fn every_byte_is_checked_at_every_place_in_a_number() {
    for length in 1..=25 {
        let mut text = b"0 ".to_vec();
        for at in 0..length {
            for byte in 0..=255 {
                let mut token = vec![b'1'; length];
                token[at] = byte;
                text.extend(token);
                text.push(b' ');
            }
        }
        check::<i64>(&text, Scanner::with_limit(&text[..], 256), 1);
    }
}

#[test]
fn kinds_of_read_can_be_mixed() {
    let mut random = Random(9);
    for _ in 0..100 {
        let text = random.text(400);
        let piece = random.pick(&[1, 33, 5000]);
        let mut scanner = Scanner::with_limit(pieces(&text, piece), 2000);
        for token in split(&text) {
            let number = parse::<i64>(token.text);
            let is_taken = match random.pick(&["token", "read_in", "read", "read"]) {
                "read_in" => {
                    let digits = token.text.iter().filter(|byte| byte.is_ascii_digit()).count();
                    let expected = number.filter(|&number| digits <= 19 && number >= -999);
                    assert_eq!(scanner.read_in("x", -999..=i64::MAX).ok(), expected);
                    expected.is_some()
                }
                "read" => {
                    assert_eq!(scanner.read().ok(), number);
                    number.is_some()
                }
                _ => false,
            };
            if !is_taken {
                assert_eq!(scanner.token().unwrap(), token.text);
            }
        }
    }
}
