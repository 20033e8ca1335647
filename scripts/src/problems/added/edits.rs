//! Shrinks an input whose format is unknown. The user's validator sorts out the results.

use crate::shrink::spans;
use std::ops::Range;

/// Edits that suit most judges' inputs: cut lines or words, along with a count on the first line
/// that may describe them, or bring a number nearer to zero.
pub fn smaller_text(input: &str) -> impl Iterator<Item = String> + '_ {
    let table: Vec<Vec<String>> =
        input.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect();
    let counts = table.first().map_or(0, Vec::len).min(4);
    let mut edits: Vec<Edit> = Vec::new();
    for count in (0..counts).map(Some).chain([None]) {
        edits.extend(
            spans(table.len().saturating_sub(1))
                .map(|span| Edit::Lines(span.start + 1..span.end + 1, count)),
        );
        for (line, words) in
            table.iter().enumerate().filter(|&(line, _)| line > 0 || count.is_none())
        {
            edits.extend(spans(words.len()).map(|span| Edit::Words(line, span, count)));
        }
    }
    for (line, words) in table.iter().enumerate() {
        for (at, value) in
            words.iter().enumerate().filter_map(|(at, word)| Some((at, word.parse::<i128>().ok()?)))
        {
            let steps =
                (1..127).map(|halvings| value / (1 << halvings)).take_while(|&step| step != 0);
            let nearer = [0, value.signum()].into_iter().chain(steps.map(|step| value - step));
            edits.extend(
                nearer.filter(|&other| other != value).map(|other| Edit::Number(line, at, other)),
            );
        }
    }
    edits.into_iter().filter_map(move |edit| {
        let mut table = table.clone();
        let (cut, count) = match edit {
            Edit::Lines(span, count) => (table.drain(span).count(), count),
            Edit::Words(line, span, count) => (table[line].drain(span).count(), count),
            Edit::Number(line, at, value) => {
                table[line][at] = value.to_string();
                (0, None)
            }
        };
        if let Some(at) = count {
            table[0][at] = table[0][at].parse::<usize>().ok()?.checked_sub(cut)?.to_string();
        }
        Some(table.iter().map(|words| words.join(" ") + "\n").collect())
    })
}

/// A cut also names the word of the first line to reduce by as many as go, if any.
enum Edit {
    Lines(Range<usize>, Option<usize>),
    Words(usize, Range<usize>, Option<usize>),
    Number(usize, usize, i128),
}
