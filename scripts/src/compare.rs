//! Compares an answer with the expected one, forgiving trailing whitespace.

/// The first place where two answers differ. Lines and columns count from 1.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub line: usize,
    pub column: usize,
    pub expected: String,
    pub found: String,
}

pub fn first_difference(expected: &str, found: &str) -> Option<Difference> {
    let (mut expected, mut found) = (lines(expected), lines(found));
    for line in 1.. {
        let (wanted, got) = (expected.next(), found.next());
        if wanted != got {
            let pairs = wanted.unwrap_or("").chars().zip(got.unwrap_or("").chars());
            let same = pairs.take_while(|(a, b)| a == b).count();
            return Some(Difference {
                line,
                column: same + 1,
                expected: quote(wanted, same),
                found: quote(got, same),
            });
        }
        wanted?;
    }
    None
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The part of a line around character `at`.
fn quote(line: Option<&str>, at: usize) -> String {
    const AROUND: usize = 15;
    let Some(line) = line else { return "the end of the output".into() };
    let start = at.saturating_sub(AROUND);
    let part: String = line.chars().skip(start).take(2 * AROUND).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{part:?}{}", dots(start > 0), dots(line.chars().count() > start + 2 * AROUND))
}
