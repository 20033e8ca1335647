//! Rows of bits, and grids of digits.

use super::random::Random;
use super::{outcome, pieces, place, Scanner};

#[test]
fn rows_of_bits_match_their_cells() {
    let mut random = Random(3);
    for width in (1..=200).flat_map(|width| [width; 20]) {
        let mut text: Vec<u8> = (0..width).map(|_| random.pick(b"..Oo")).collect();
        text.extend(random.pick(&["", "\nOOO", " ", "O", "x"]).bytes());
        // The first byte stays as it is, so that it cannot become part of a byte-order mark.
        if text.len() > 1 && random.one_in(2) {
            let at = 1 + random.below(text.len() - 1);
            text[at] = 0x21 + random.below(0xD0) as u8;
        }
        let piece = random.pick(&[1, 50, 999]);
        let mut scanner = Scanner::with_limit(pieces(&text, piece), 200);
        let mut row = vec![u64::MAX; width / 64 + 1];
        let result = scanner.read_bits(&mut row, width, b'.', b'O');

        let cells = text.iter().take(width).take_while(|cell| b".Oo".contains(cell)).count();
        let ends_there = text.get(width).map_or(true, |&byte| byte <= b' ');
        if cells == width && ends_there {
            result.unwrap();
            let mut expected = vec![0; row.len()];
            for at in (0..width).filter(|&at| text[at] != b'.') {
                expected[at / 64] |= 1 << (at % 64);
            }
            assert_eq!(row, expected);
        } else {
            assert_eq!(place(&result.unwrap_err()), (1, cells + 1));
        }
    }
}

/// A row of three cells, where `#` is a 1.
fn bits(input: &str) -> Result<u64, String> {
    outcome(input, |scanner| {
        let mut row = [0];
        scanner.read_bits(&mut row, 3, b'.', b'#')?;
        Ok(row[0])
    })
}

#[test]
fn a_bad_row_of_bits_names_its_cell() {
    assert_eq!(bits("##."), Ok(0b011));
    assert_eq!(
        bits("#x.").unwrap_err(),
        r#"line 1, column 2: expected '.' or '#' as cell 2 of 3, found "x.""#
    );
    assert_eq!(
        bits("#...").unwrap_err(),
        r#"line 1, column 4: expected the end of the row after cell 3, found ".""#
    );
}

/// Two rows of three digits from 0 to 2.
fn rows(input: &str) -> Result<Vec<u8>, String> {
    outcome(input, |scanner| Ok(scanner.read_digit_rows(2, 3, 2)?.cells))
}

#[test]
fn rows_of_digits_may_be_packed_or_spaced() {
    for input in ["102\n210", "1 0 2\r\n2 1 0\r\n", "102 \n\n 2\t1  0"] {
        assert_eq!(rows(input), Ok(vec![1, 0, 2, 2, 1, 0]), "{input:?}");
    }
}

#[test]
fn a_bad_row_of_digits_names_its_cell() {
    assert_eq!(
        rows("102\n213").unwrap_err(),
        r#"line 2, column 3: expected 0 to 2 as cell 3 of the row, found "3""#
    );
    assert_eq!(
        rows("10\n210").unwrap_err(),
        "line 1, column 3: expected 0 to 2 as cell 3 of the row, found the end of the line"
    );
    assert_eq!(
        rows("1 02\n210").unwrap_err(),
        r#"line 1, column 4: expected a row that is all packed or all spaced, found "2""#
    );
    assert_eq!(
        rows("102 1\n210").unwrap_err(),
        r#"line 1, column 5: expected the end of the row after cell 3, found "1""#
    );
}

/// The width and the cells of a nested list of 0s and 1s, at most three a side.
fn lists(input: &str) -> Result<(usize, Vec<u8>), String> {
    outcome(input, |scanner| {
        let grid = scanner.read_digit_lists(3, 1)?;
        scanner.finish()?;
        Ok((grid.cols, grid.cells))
    })
}

#[test]
fn lists_of_digits_may_be_copied_from_source_code() {
    for input in ["[[1,0],[0,1]]", "[[1, 0], [0, 1]],", "{ {1 ,0,},\n{0, 1,}, };"] {
        assert_eq!(lists(input), Ok((2, vec![1, 0, 0, 1])), "{input:?}");
    }
}

#[test]
fn a_bad_list_of_digits_names_its_place() {
    assert_eq!(
        lists("[[1,0],[1]]").unwrap_err(),
        r#"line 1, column 10: expected 0 or 1 as cell 2 of the row, found "]]""#
    );
    assert_eq!(
        lists("[[1,0],[1,-0]]").unwrap_err(),
        r#"line 1, column 11: expected 0 or 1 as cell 2 of the row, found "-0]]""#
    );
    assert_eq!(
        lists("[[1],[1],[1],[1]]").unwrap_err(),
        r#"line 1, column 14: expected ']' after at most 3 items, found "[1]]""#
    );
}
