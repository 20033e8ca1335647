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
