//! Seeded random inputs against `str::parse` and `split`.

use super::{pieces, place, Readable, Scanner};
use std::fmt::Debug;
use std::io::Read;
use std::str::FromStr;

pub struct Xorshift(pub u64);

impl Xorshift {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A number, often at the edge of some type, and one time in `rarity` damaged.
    fn token(&mut self, longest: usize, rarity: usize) -> Vec<u8> {
        let mut token = match self.below(6) {
            0 if longest > 20 => {
                let edge = 1u128 << self.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]);
                (edge + self.below(3) as u128 - 1).to_string().into_bytes()
            }
            _ => (0..=self.below(longest)).map(|_| self.pick(b"0001234567899")).collect(),
        };
        if longest > 9 && self.below(3) == 0 {
            token.insert(0, self.pick(b"---+"));
        }
        if self.below(rarity) == 0 {
            let (at, byte) =
                (self.below(token.len() + 1), self.pick(b"--+/:.xe!\x7F\x80\xA0\xB0\xFF"));
            token.truncate(self.pick(&[at, 99, 99]));
            token.insert(at, byte);
        }
        token
    }

    fn text(&mut self, tokens: usize) -> Vec<u8> {
        let (longest, rarity) = (self.pick(&[1, 3, 9, 17, 21, 42]), self.pick(&[3, 50, 5000]));
        let mut text = b"0".to_vec();
        for _ in 0..tokens {
            for _ in 0..self.pick(&[1, 1, 1, 1, 2, 3]) {
                let any = self.below(0x21) as u8;
                text.push(self.pick(&[b' ', b' ', b'\n', any]));
            }
            text.extend(self.token(longest, rarity));
        }
        text
    }
}

/// Each token, with its line and column.
fn split(text: &[u8]) -> Vec<(&[u8], (usize, usize))> {
    let mut tokens = Vec::new();
    for (line, text) in text.split(|&byte| byte == b'\n').enumerate() {
        let mut column = 1;
        for token in text.split(|&byte| byte <= b' ') {
            tokens.extend(Some((token, (line + 1, column))).filter(|_| !token.is_empty()));
            column += token.len() + 1;
        }
    }
    tokens
}

fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

pub trait Subject: Readable + FromStr + PartialEq + Debug + Default + Clone {}
impl<T: Readable + FromStr + PartialEq + Debug + Default + Clone> Subject for T {}

/// Takes the tokens in runs of up to `run`, by `read` or `fill`, and steps over each bad one.
pub fn check<T: Subject>(text: &[u8], mut scanner: Scanner<impl Read>, run: usize) {
    let tokens = split(text);
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let expected: Vec<T> = rest.iter().take(run).map_while(|token| parse(token.0)).collect();
        let mut values = vec![T::default(); run.min(expected.len() + 1)];
        let result = if run == 1 {
            scanner.read().map(|value| values[0] = value)
        } else {
            scanner.fill(&mut values)
        };
        let context = || format!("near {:?} in {:?}", rest[0].1, String::from_utf8_lossy(text));
        assert_eq!(values[..expected.len()], expected, "{}", context());
        assert_eq!(result.is_ok(), expected.len() == run, "{}", context());
        let done = expected.len();
        rest = match (result, rest.get(done)) {
            (Err(error), Some(&(token, at))) => {
                assert_eq!((place(&error), scanner.token().unwrap()), (at, token), "{}", context());
                &rest[done + 1..]
            }
            _ => &rest[done..],
        };
    }
    scanner.finish().unwrap();
}

/// Like `check`, but it compares bits, so that the sign of a zero counts.
pub fn check_decimals(text: &[u8], mut scanner: Scanner<impl Read>, run: usize) {
    let finite = |token: &[u8]| parse::<f64>(token).filter(|value| value.is_finite());
    let expected: Vec<_> = split(text).iter().map(|token| finite(token.0)).collect();
    for good in expected.split(Option::is_none) {
        for chunk in good.chunks(run) {
            let mut values = vec![0f64; chunk.len()];
            scanner.fill(&mut values).unwrap();
            for (value, expected) in values.iter().zip(chunk.iter().flatten()) {
                assert_eq!(value.to_bits(), expected.to_bits(), "{value} for {expected}");
            }
        }
        assert!(scanner.read::<f64>().is_err(), "after {:?}", good.last());
        let _ = scanner.token();
    }
}

fn agrees_with_parse<T: Subject>(seed: u64) {
    let mut random = Xorshift(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    for _ in 0..25 {
        let text = random.text(14);
        for cut in 1..=text.len() {
            check::<T>(
                &text,
                Scanner::with_limit(pieces(&text, cut, usize::MAX), 512),
                random.pick(&[1, 1, 5, 99]),
            );
        }
        check::<T>(&text, Scanner::with_limit(pieces(&text, 1, 1), 64), 1);
        let text = random.text(1500);
        let (piece, limit) = (random.pick(&[7, 100, 5000]), random.pick(&[64, 300, 9000]));
        check::<T>(
            &text,
            Scanner::with_limit(pieces(&text, piece, piece), limit),
            random.pick(&[1, 3, 700]),
        );
    }
}

macro_rules! agreement_tests {
    ($($name:ident)*) => {
        mod agrees_with_parse {$(
            #[test]
            fn $name() {
                super::agrees_with_parse::<$name>(stringify!($name).bytes().fold(1, |seed, byte| seed * 131 + u64::from(byte)));
            }
        )*}
    };
}

agreement_tests!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize char);

#[test]
fn words_and_fractions_agree_with_parse() {
    agrees_with_parse::<String>(1);
    let text = b"0.1 -2.5e-3 +7 .5 5. 1e 1,5 inf 0x1 123456789012345678901234567890 - 4.9e-324";
    for cut in 1..text.len() {
        check::<f64>(text, Scanner::with_limit(pieces(text, cut, usize::MAX), 64), 1 + cut % 3);
    }
}

#[test]
fn decimals_are_bit_for_bit_what_parse_gives() {
    let (mut random, mut text) = (Xorshift(7), Vec::new());
    for _ in 0..60_000 {
        let longest = random.pick(&[4, 9, 12, 17, 21]);
        let mut token = random.token(longest, 40);
        if random.below(8) > 0 {
            token.insert(random.below(token.len() + 1), b'.');
        }
        text.extend(
            [
                random.pick(&[&b" "[..], b" ", b"\n", b"\r\n"]),
                random.pick(&[&b""[..], b"-"]),
                &token,
            ]
            .concat(),
        );
    }
    text.extend(b" -0.0 9007199254740993 9007199254740992.5 0.9007199254740993 1");
    for (piece, run) in [(usize::MAX, 1), (100, 1), (usize::MAX, 50)] {
        check_decimals(&text, Scanner::new(pieces(&text, piece, piece)), run);
    }
}

#[test]
fn inputs_many_times_the_buffer_keep_their_values_and_places() {
    let mut random = Xorshift(5);
    for run in [1, 1000, 1, 1000, 1, 1000] {
        let text = random.text(60_000);
        check::<i64>(&text, Scanner::new(&text[..]), run);
    }
    let densest = b"1 ".repeat(100_000);
    check::<u8>(&densest, Scanner::new(&densest[..]), 1000);
}

#[test]
fn every_byte_is_judged_at_every_place_in_a_number() {
    for length in 1..=25 {
        let mut text = b"0 ".to_vec();
        for (at, byte) in (0..length).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            text.extend(
                (0..length).map(|index| if index == at { byte } else { b'1' }).chain([b' ']),
            );
        }
        check::<i64>(&text, Scanner::with_limit(&text[..], 256), 1);
    }
}

#[test]
fn kinds_of_read_can_be_mixed() {
    let mut random = Xorshift(9);
    for _ in 0..100 {
        let (text, piece) = (random.text(400), random.pick(&[1, 33, 5000]));
        let mut scanner = Scanner::with_limit(pieces(&text, piece, piece), 2000);
        for (token, _) in split(&text) {
            let number = parse::<i64>(token);
            let is_taken = match random.below(4) {
                0 => false,
                1 => {
                    let digits = token.iter().filter(|byte| byte.is_ascii_digit()).count();
                    let expected = number.filter(|&number| digits <= 19 && number >= -999);
                    assert_eq!(scanner.read_in("x", -999..=i64::MAX).ok(), expected);
                    expected.is_some()
                }
                _ => {
                    assert_eq!(scanner.read().ok(), number);
                    number.is_some()
                }
            };
            if !is_taken {
                assert_eq!(scanner.token().unwrap(), token);
            }
        }
    }
}

#[test]
fn rows_of_bits_match_their_cells() {
    let mut random = Xorshift(3);
    for width in (1..=200).flat_map(|width| [width; 20]) {
        let mut text: Vec<u8> = (0..width).map(|_| random.pick(b"..Oo")).collect();
        text.extend(random.pick(&[&b""[..], b"\nOOO", b" ", b"O", b"x"]));
        if random.below(2) == 0 {
            let at = random.below(text.len()).max(1).min(text.len() - 1);
            text[at] = 0x21 + random.below(0xD0) as u8;
        }
        let (piece, mut row) = (random.pick(&[1, 50, 999]), vec![u64::MAX; width / 64 + 1]);
        let result = Scanner::with_limit(pieces(&text, piece, piece), 200)
            .read_bits(&mut row, width, b'.', b'O');
        let cells = text.iter().take(width).take_while(|cell| b".Oo".contains(cell)).count();
        if cells == width && text.get(width) <= Some(&b' ') {
            result.unwrap();
            assert!(
                (0..64 * row.len())
                    .all(|at| (row[at / 64] >> (at % 64) & 1 == 1)
                        == (at < width && text[at] != b'.'))
            );
        } else {
            assert_eq!(place(&result.unwrap_err()), (1, cells + 1));
        }
    }
}
