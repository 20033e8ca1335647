//! Helps the tests of several crates to write a fixture or an expected output. The judge itself
//! does not use it.

/// `text` without the indentation that its lines share. If it starts on the line after its opening
/// quote, that first line break goes too. Every line of the result ends in a line break.
pub fn unindented(text: &str) -> String {
    let text = text.strip_prefix('\n').unwrap_or(text).trim_end_matches(' ');
    let indentation = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let shared = text.lines().filter(|line| !line.is_empty()).map(indentation).min().unwrap_or(0);

    let mut result = String::new();
    for line in text.lines() {
        result += line.get(shared..).unwrap_or_default();
        result += "\n";
    }
    result
}

/// `text` with `to` in place of `from`. Unlike `str::replace`, this fails if `from` is not there,
/// so that a test cannot go on in silence with a fixture that it did not change.
#[track_caller]
pub fn replaced(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from:?} is not in:\n{text}");
    text.replace(from, to)
}

#[test]
fn only_the_shared_indentation_is_removed() {
    let text = "
        T times:
          N

        where
    ";
    assert_eq!(unindented(text), "T times:\n  N\n\nwhere\n");
    assert_eq!(unindented("one line"), "one line\n");
}
