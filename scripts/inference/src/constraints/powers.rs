//! Restores the powers that a copy has flattened.

/// A browser copies 10⁵ as `105`, and 2³¹ as `231`. Nobody has those numbers as bounds, so they are
/// taken for the powers. Returns `None` if the sentence has none.
pub fn restore_powers(sentence: &str) -> Option<String> {
    let mut restored = String::new();
    let mut rest = sentence;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &from_number[..from_number.len() - rest.len()];
        let is_whole = !before.ends_with([',', '.', '^']) && !rest.starts_with(",0");
        restored += before;
        restored += &match number.parse::<u32>() {
            Ok(103..=109 | 1010..=1018) if is_whole => format!("10^{}", &number[2..]),
            Ok(230..=232 | 253 | 263) if is_whole => format!("2^{}", &number[1..]),
            _ => number.into(),
        };
    }
    restored += rest;
    (restored != sentence).then_some(restored)
}

/// Whether the sentence has a number such as `220`, which may be 2²⁰ and may be just that.
pub fn may_hide_power(sentence: &str) -> bool {
    let mut numbers = sentence.split(|c: char| !c.is_ascii_digit() && c != ',');
    numbers.any(|number| matches!(number.parse(), Ok(102 | 210..=264 | 10_100 | 101_000)))
}
