//! Reads of several tokens are checked like any other.

use super::{first_error, outcome, Index, Scanner};

#[test]
fn each_part_is_checked_at_its_place() {
    assert_eq!(
        first_error::<(u8, f64)>("1 2.5\n2 x"),
        "line 2, column 3: expected a number (f64), found \"x\""
    );
    assert_eq!(
        first_error::<[u8; 2]>("1 2 3"),
        "line 1, column 6: expected an integer (u8), found the end of the input"
    );
    assert_eq!(
        first_error::<Index>("1 2 0 4"),
        "line 1, column 5: expected an index from 1, found \"0\""
    );
}

#[test]
fn a_huge_count_is_an_error_about_the_input_and_not_a_failed_allocation() {
    assert_eq!(
        outcome("1 2", |scanner| scanner.read_vec::<u8>(usize::MAX)).unwrap_err(),
        "line 1, column 4: expected an integer (u8), found the end of the input"
    );
}

#[test]
fn a_word_is_read_as_any_bytes_or_as_characters() {
    let mut scanner = Scanner::new(&b"\xB0\xA1 \xEA\xB0\x80x"[..]);
    assert_eq!(scanner.read::<Vec<u8>>().unwrap(), [0xB0, 0xA1]);
    assert_eq!(scanner.read::<Vec<char>>().unwrap(), ['가', 'x']);
}

#[test]
fn read_rest_stops_before_trailing_separators() {
    let pairs = outcome("1 2\r\n3 4 \r\n", |scanner| scanner.read_rest::<(Index, i8)>());
    assert_eq!(pairs, Ok(vec![(Index(0), 2), (Index(2), 4)]));
}

#[test]
fn a_separator_is_no_token() {
    let mut scanner = Scanner::new(&b"a  "[..]);
    assert!(scanner.has_token().unwrap());
    scanner.token().unwrap();
    assert!(!scanner.has_token().unwrap());
}
