//! The writer must print what std prints.

use shared_io::{Error, Integer, Writer};
use std::io::Write;

/// Multiplying by this spreads small numbers over all 64 bits.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// What `write` has put out by the time that its writer is dropped.
fn written(write: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> shared_io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut Writer::new(&mut text)).unwrap();
    String::from_utf8(text).unwrap()
}

/// Shows only the first line that differs, since the texts are long.
#[track_caller]
fn assert_same_lines(text: &str, expected: &str) {
    for (line, expected) in text.lines().zip(expected.lines()) {
        assert_eq!(line, expected);
    }
    assert_eq!(text.len(), expected.len());
}

#[track_caller]
fn check_integers<T: Integer + ToString>(values: impl IntoIterator<Item = T>) {
    let mut expected = String::new();
    let text = written(|out| {
        for value in values {
            out.int(value)?.byte(b'\n')?;
            expected += &(value.to_string() + "\n");
        }
        Ok(())
    });
    assert_same_lines(&text, &expected);
}

#[test]
fn integers_of_every_length_print_as_std_prints_them() {
    check_integers(i16::MIN..=i16::MAX);
    check_integers((0..100_000_000u32).step_by(997));
    check_integers((1..200_000u64).map(|index| index.wrapping_mul(SPREAD) as i64 >> (index % 64)));
}

#[test]
fn every_group_of_four_digits_prints_in_both_halves() {
    check_integers((0..10_000u32).map(|four| four * 10_001));
}

#[test]
fn integers_at_the_edges_print_as_std_prints_them() {
    for exponent in 0..39 {
        let power = 10i128.pow(exponent);
        check_integers([power - 1, power, power + 1, 1 - power, -power, -1 - power]);
    }
    check_integers([i64::MIN, i64::MAX]);
    check_integers([u64::MAX as u128, u64::MAX as u128 + 1, u128::MAX]);
    check_integers([i128::MIN; 5000]);
}

#[test]
fn fixed_decimals_print_as_std_prints_them() {
    let ties = [0.5, 2.5, 0.125, 0.375, 4503599627370495.5];
    let nearly_round = [-1e-9, 0.9999999, 9.995];
    let extremes = [0.0, -0.0, 1e22, 5e-324, f64::NAN, f64::INFINITY];
    let mut values = [&ties[..], &nearly_round, &extremes].concat();
    for index in 1..40_000u64 {
        let numerator = index.wrapping_mul(SPREAD) as i64 >> (index % 60);
        let denominator = [1e3, 1e9, 1024.0, 1e18, 1e30][index as usize % 5];
        values.push(numerator as f64 / denominator);
    }

    let mut expected = String::new();
    let text = written(|out| {
        for value in values {
            for decimals in [0, 1, 2, 6, 8, 9, 12, 16, 20] {
                out.fixed(value, decimals)?.byte(b'\n')?;
                expected += &format!("{value:.decimals$}\n");
            }
        }
        Ok(())
    });
    assert_same_lines(&text, &expected);
}

#[test]
fn bytes_longer_than_the_buffer_keep_their_order() {
    let long: String = (0..40_000).map(|index| format!("{index}\n")).collect();
    let text = written(|out| out.int(1)?.bytes(long.as_bytes())?.int(2)?.flush());
    assert_same_lines(&text, &format!("1{long}2"));
}

#[test]
fn writeln_and_join_keep_their_order() {
    let text = written(|out| {
        out.int(1)?;
        writeln!(out, "{:>3}", "é")?;
        out.join(['a', '가'], "--")?;
        out.join(Vec::<u8>::new(), " ")?;
        Ok(())
    });
    assert_eq!(text, "1  é\na--가");
}

#[test]
fn a_full_sink_is_an_error() {
    let mut room = [0; 2];
    let mut out = Writer::new(&mut room[..]);
    out.int(123).unwrap();
    assert!(matches!(out.flush(), Err(Error::Write(_))));
}
