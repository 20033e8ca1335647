//! Each test here shows one behaviour of the scanner on a small input.

use super::{first_error, pieces, place, Error, Scanner};
use std::io::{self, Read};

#[test]
fn an_error_says_where_it_is_what_was_expected_and_what_was_found() {
    assert_eq!(
        first_error::<i32>(b"1\r\n 2 12x 4"),
        "line 2, column 4: expected an integer (i32), found \"12x\""
    );
    assert_eq!(
        first_error::<i64>(b"5 - 3"),
        "line 1, column 3: expected an integer (i64), found \"-\""
    );
    assert_eq!(
        first_error::<u8>(b"255 256 "),
        "line 1, column 5: expected an integer (u8), found \"256\""
    );
    assert_eq!(
        first_error::<u8>(b"7\n"),
        "line 2, column 1: expected an integer (u8), found the end of the input"
    );
    assert_eq!(
        first_error::<f64>(b"1e308 1e999"),
        "line 1, column 7: expected a number (f64), found \"1e999\""
    );
    assert_eq!(
        first_error::<char>("é ab"),
        "line 1, column 4: expected a single character, found \"ab\""
    );
    assert_eq!(
        first_error::<String>(b"ok \xFF"),
        "line 1, column 4: expected a word in UTF-8, found \"\u{fffd}\""
    );
}

#[test]
fn what_was_found_is_escaped_and_cut_short() {
    assert_eq!(
        first_error::<u8>("1\x7F"),
        r#"line 1, column 1: expected an integer (u8), found "1\u{7f}""#
    );
    assert_eq!(
        first_error::<u8>("1\u{a0}2"),
        r#"line 1, column 1: expected an integer (u8), found "1\u{a0}2""#
    );
    assert_eq!(
        first_error::<u8>("9".repeat(90)),
        r#"line 1, column 1: expected an integer (u8), found "999999999999999999999999"..."#
    );
}

#[test]
fn a_byte_order_mark_is_skipped_only_at_the_start() {
    assert_eq!(
        first_error::<u8>("\u{feff}1 x"),
        r#"line 1, column 3: expected an integer (u8), found "x""#
    );
    assert_eq!(
        first_error::<u8>("\u{feff}"),
        "line 1, column 1: expected an integer (u8), found the end of the input"
    );
    assert_eq!(
        first_error::<u8>("1 \u{feff}2"),
        r#"line 1, column 3: expected an integer (u8), found "\u{feff}2""#
    );
    assert_eq!(
        first_error::<u8>(b"\xEF\xBB"),
        "line 1, column 1: expected an integer (u8), found \"\u{fffd}\""
    );
}

#[test]
fn utf16_is_refused_by_name() {
    for input in [b"\xFF\xFE1\0", b"\xFE\xFF\x001"] {
        assert_eq!(
            first_error::<u8>(input),
            "line 1, column 1: expected UTF-8 text, found UTF-16 (save it as UTF-8)"
        );
    }
}

#[test]
fn an_endless_token_or_line_is_refused() {
    let endless = || Scanner::with_limit(b" 1 ".chain(io::repeat(b'0')), 1 << 19);
    let mut scanner = endless();
    assert_eq!(scanner.read::<u8>().unwrap(), 1);
    let error = scanner.read::<u8>().unwrap_err().to_string();
    assert!(
        error.starts_with("line 1, column 4: expected at most 524288 bytes in one piece"),
        "{error}"
    );
    assert!(endless().line().is_err());
    assert!(Scanner::new(io::repeat(b'0')).read_in("N", 0..=1).is_err());
    assert!(Scanner::new(io::repeat(b'.')).read_bits(&mut [0; 2], 70, b'.', b'O').is_err());
}

#[test]
fn the_buffer_grows_with_a_token() {
    let long_word = io::repeat(b'a').take(10_000_000);
    let mut scanner = Scanner::new(b"1 ".chain(long_word).chain(&b"\n2 x"[..]));
    assert_eq!(scanner.read::<u8>().unwrap(), 1);
    assert_eq!(scanner.read::<String>().unwrap().len(), 10_000_000);
    assert_eq!(scanner.read::<u8>().unwrap(), 2);
    assert_eq!(place(&scanner.read::<u8>().unwrap_err()), (2, 3));
}

#[test]
fn the_limit_is_exact() {
    for (length, fits) in [(100, true), (101, false)] {
        let input = format!("{}{} ", " ".repeat(70), "0".repeat(length));
        assert_eq!(Scanner::with_limit(input.as_bytes(), 100).token().is_ok(), fits);
        assert_eq!(Scanner::with_limit(input.as_bytes(), 100).read::<u8>().is_ok(), fits);
    }
}

/// Stands for an interactive judge that sends nothing more until it has our reply.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the scanner asked for input that it did not need");
    }
}

#[test]
fn a_token_is_handed_over_as_soon_as_it_ends() {
    let after = |sent: &'static str| Scanner::new(sent.as_bytes().chain(Waiting));
    assert_eq!(after("7\n").read::<u8>().unwrap(), 7);
    assert_eq!(after("7\n").read_in("N", 0..=9).unwrap(), 7);
    assert_eq!(after("a ").token().unwrap(), b"a");
    assert_eq!(after("\n").line().unwrap(), b"");
    assert!(after("x\n").read::<u8>().is_err());

    let mut numbers = [0u8; 3];
    after("1 2 3\n").fill(&mut numbers).unwrap();
    assert_eq!(numbers, [1, 2, 3]);

    let mut row = [0];
    after(".O\n").read_bits(&mut row, 2, b'.', b'O').unwrap();
    assert_eq!(row, [0b10]);
}

#[test]
fn a_failing_reader_is_reported() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    assert!(matches!(Scanner::new(b"12".chain(Broken)).read::<u8>(), Err(Error::Read(_))));
}

#[test]
fn a_line_comes_without_its_line_break() {
    let mut scanner = Scanner::new(pieces(b"a b \r\n\nlast", 1));
    for expected in ["a b ", "", "last"] {
        assert_eq!(scanner.line().unwrap(), expected.as_bytes());
    }
    assert!(scanner.line().is_err());
}

#[test]
fn a_token_can_be_rejected_after_the_fact() {
    let mut scanner = Scanner::new(&b"1\n 22 3"[..]);
    scanner.fill(&mut [0u8; 2]).unwrap();
    assert_eq!(
        scanner.reject("an odd number").to_string(),
        "line 2, column 2: expected an odd number, found \"22\""
    );
    assert_eq!(scanner.read::<u8>().unwrap(), 22);
    assert_eq!(place(&scanner.finish().unwrap_err()), (2, 5));
}

#[test]
fn a_read_may_start_inside_a_token_that_was_decoded_ahead() {
    let mut scanner = Scanner::new(&b" 1 -234 5 6 "[..]);
    assert_eq!(scanner.read::<i32>().unwrap(), 1);
    assert!(scanner.eat(b'-').unwrap());
    scanner.advance(1);
    let mut rest = [0; 3];
    scanner.fill::<i32>(&mut rest).unwrap();
    assert_eq!(rest, [34, 5, 6]);
}
