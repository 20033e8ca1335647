//! The writer against `to_string`.

use shared_io::{Error, Integer, Writer};

fn check<T: Integer + ToString>(values: impl Iterator<Item = T>) {
    let (mut text, mut expected) = (Vec::new(), String::new());
    let mut writer = Writer::new(&mut text);
    for value in values {
        writer.int(value).unwrap().byte(b' ').unwrap();
        expected += &(value.to_string() + " ");
    }
    drop(writer);
    assert!(text == expected.as_bytes());
}

#[test]
fn integers_print_as_std_prints_them() {
    check(i16::MIN..=i16::MAX);
    check((0..100_000_000u32).step_by(997));
    check((0..10_000u32).map(|four| four * 10_001));
    check(
        (0..39)
            .flat_map(|power| [-1, 0, 1].map(|step| 10i128.pow(power) + step))
            .flat_map(|value| [value, -value]),
    );
    check(
        (1..200_000u64)
            .map(|index| index.wrapping_mul(0x9E37_79B9_7F4A_7C15) as i64 >> (index % 64)),
    );
    check([i64::MIN, i64::MAX].into_iter());
    check([u64::MAX as u128, u64::MAX as u128 + 1, u128::MAX].into_iter());
    check([i128::MIN; 5000].into_iter());
}

#[test]
fn bytes_of_any_length_keep_their_order() {
    let (long, mut text) =
        ((0..200_000).map(|index| (index % 251) as u8).collect::<Vec<_>>(), Vec::new());
    Writer::new(&mut text).int(1).unwrap().bytes(&long).unwrap().int(2).unwrap().flush().unwrap();
    assert!(text == [b"1", &long[..], b"2"].concat());
}

#[test]
fn a_full_sink_is_an_error() {
    let mut room = [0; 2];
    let mut writer = Writer::new(&mut room[..]);
    assert!(matches!(writer.int(123).unwrap().flush(), Err(Error::Write(_))));
}

#[test]
fn fixed_decimals_print_as_std_prints_them() {
    let (mut text, mut expected) = (Vec::new(), String::new());
    let mut writer = Writer::new(&mut text);
    let odd = [
        0.0,
        -0.0,
        0.5,
        2.5,
        0.125,
        0.375,
        -1e-9,
        0.9999999,
        9.995,
        4503599627370495.5,
        1e22,
        5e-324,
        f64::NAN,
        f64::INFINITY,
    ];
    let spread = (1..40_000u64).map(|index| {
        let bits = index.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (bits as i64 >> (index % 60)) as f64 / [1e3, 1e9, 1024.0, 1e18, 1e30][index as usize % 5]
    });
    for value in odd.into_iter().chain(spread) {
        for decimals in [0, 1, 2, 6, 8, 9, 12, 16, 20] {
            writer.fixed(value, decimals).unwrap().byte(b'\n').unwrap();
            expected += &format!("{value:.decimals$}\n");
        }
    }
    drop(writer);
    assert_eq!(
        String::from_utf8(text).unwrap().lines().zip(expected.lines()).find(|(a, b)| a != b),
        None
    );
}

#[test]
fn writeln_and_join_keep_their_order() {
    use std::io::Write;
    let mut text = Vec::new();
    let mut write = || -> shared_io::Result<()> {
        let mut out = Writer::new(&mut text);
        out.int(1)?;
        writeln!(out, "{:>3}", "é")?;
        out.join(['a', '가'], "--")?.join(Vec::<u8>::new(), " ")?.flush()
    };
    write().unwrap();
    assert_eq!(text, "1  é\na--가".as_bytes());
}
