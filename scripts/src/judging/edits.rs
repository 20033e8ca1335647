//! Shrinks an input whose format is unknown. The user's validator sorts out the results.

use crate::support::spans;
use std::ops::Range;

type Table = Vec<Vec<Vec<u8>>>;

/// A cut also names the word of the first line to reduce by as many as go, if any.
enum Edit {
    Lines(Range<usize>, Option<usize>),
    Words(usize, Range<usize>, Option<usize>),
    Number(usize, usize, i128),
}

fn number(word: &[u8]) -> Option<i128> {
    std::str::from_utf8(word).ok()?.parse().ok()
}

/// Edits that suit most judges' inputs: cut lines or words, along with a count on the first line
/// that may describe them, or bring a number nearer to zero.
pub fn smaller_text(input: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    /// No cut is finer than this part of a list, and no more numbers than this are lowered.
    const FINEST: usize = 2000;
    let lines = input.split_inclusive(|&byte| byte == b'\n');
    let table: Table = lines
        .map(|line| {
            line.split(u8::is_ascii_whitespace)
                .filter(|word| !word.is_empty())
                .map(Vec::from)
                .collect()
        })
        .collect();
    let counts = table.first().map_or(0, Vec::len).min(4);
    let mut edits: Vec<Edit> = Vec::new();
    for count in (0..counts).map(Some).chain([None]) {
        edits.extend(
            spans(table.len().saturating_sub(1))
                .take(FINEST)
                .map(|span| Edit::Lines(span.start + 1..span.end + 1, count)),
        );
        for (line, words) in
            table.iter().enumerate().take(FINEST).filter(|&(line, _)| line > 0 || count.is_none())
        {
            edits
                .extend(spans(words.len()).take(FINEST).map(|span| Edit::Words(line, span, count)));
        }
    }
    // On a large input, what matters is to try every kind of bold cut before any fine one.
    edits.sort_by_key(|edit| {
        match edit {
            Edit::Lines(span, _) => input.len() * span.len() / table.len(),
            Edit::Words(line, span, _) => table[*line][span.start].len() * span.len(),
            Edit::Number(..) => 0,
        }
        .leading_zeros()
        .min(usize::BITS - 10)
    });
    let cells = table
        .iter()
        .enumerate()
        .flat_map(|(line, words)| words.iter().enumerate().map(move |(at, word)| (line, at, word)));
    for (line, at, value) in
        cells.filter_map(|(line, at, word)| Some((line, at, number(word)?))).take(FINEST)
    {
        let steps = (1..127).map(|halvings| value / (1 << halvings)).take_while(|&step| step != 0);
        let nearer = [0, value.signum()].into_iter().chain(steps.map(|step| value - step));
        edits.extend(
            nearer.filter(|&other| other != value).map(|other| Edit::Number(line, at, other)),
        );
    }
    edits.into_iter().filter_map(move |edit| applied(table.clone(), edit))
}

fn applied(mut table: Table, edit: Edit) -> Option<Vec<u8>> {
    let (cut, count, lowered) = match edit {
        Edit::Lines(span, count) => (table.drain(span).count(), count, None),
        Edit::Words(line, span, count) => (table[line].drain(span).count(), count, None),
        Edit::Number(line, at, value) => (0, None, Some((line, at, value))),
    };
    let changed = match count {
        Some(at) => Some((
            0,
            at,
            number(&table[0][at]).filter(|&count| count >= cut as i128)? - cut as i128,
        )),
        None => lowered,
    };
    if let Some((line, at, value)) = changed {
        table[line][at] = value.to_string().into();
    }
    Some(table.iter().flat_map(|words| [words.join(&b' '), vec![b'\n']].concat()).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_count_follows_what_is_cut_and_bytes_stay() {
        let all: Vec<_> = super::smaller_text(b"3\n8 \xB0 6\n").collect();
        for wanted in [&b"1\n6\n"[..], b"2\n8 6\n", b"3\n4 \xB0 6\n"] {
            assert!(all.iter().any(|found| found == wanted), "{wanted:?}");
        }
    }
}
