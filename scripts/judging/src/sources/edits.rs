//! Shrinks an input whose format is unknown, by edits that suit most problems. The user's validator
//! then sorts out the results.
//!
//! An edit cuts lines or words, or brings a number nearer to zero. A cut may also lower a number on
//! the first line by as much as it cuts, since that is where an input usually counts its items.

use judge_support::spans;
use std::ops::Range;

/// No more than this many cuts are tried in one list, and no more numbers than this are lowered.
const MOST_OF_A_KIND: usize = 2000;
/// This many words at the start of the first line are tried as the count.
const COUNTS_TRIED: usize = 4;

type Word = Vec<u8>;

/// An input, as the words on each of its lines.
struct Table {
    lines: Vec<Vec<Word>>,
}

#[derive(Default)]
struct Edit {
    cut_lines: Range<usize>,
    /// A line, and the words to cut from it.
    cut_words: Option<(usize, Range<usize>)>,
    replacement: Option<Replacement>,
}

#[derive(Clone, Copy)]
struct Replacement {
    line: usize,
    word: usize,
    number: i128,
}

/// The results of each edit, the boldest first.
pub fn smaller_texts(input: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let table = Table::new(input);
    let mut cuts = table.cuts();
    // On a large input, what matters is to try every kind of bold cut before any fine one. So the
    // cuts are ordered by the power of two of their size, and those below 512 bytes are all alike.
    cuts.sort_by_key(|cut| table.bytes_cut(cut, input.len()).max(512).leading_zeros());
    let edits = cuts.into_iter().chain(table.lowered_numbers());
    edits.map(move |edit| table.edited(&edit))
}

impl Table {
    fn new(input: &[u8]) -> Table {
        let words = |line: &[u8]| {
            let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            words.map(Word::from).collect()
        };
        Table { lines: input.split_inclusive(|&byte| byte == b'\n').map(words).collect() }
    }

    fn number(&self, line: usize, word: usize) -> Option<i128> {
        std::str::from_utf8(&self.lines[line][word]).ok()?.parse().ok()
    }

    fn cuts(&self) -> Vec<Edit> {
        let first_line_length = self.lines.first().map_or(0, Vec::len);
        let mut cuts = Vec::new();
        for count_word in 0..first_line_length.min(COUNTS_TRIED) {
            let Some(count) = self.number(0, count_word) else { continue };
            // The first line holds the count, so these cuts leave it whole.
            for mut cut in self.plain_cuts(1) {
                let cut_words = cut.cut_words.as_ref().map_or(0, |(_, words)| words.len());
                let cut_items = (cut.cut_lines.len() + cut_words) as i128;
                if count >= cut_items {
                    let number = count - cut_items;
                    cut.replacement = Some(Replacement { line: 0, word: count_word, number });
                    cuts.push(cut);
                }
            }
        }
        cuts.extend(self.plain_cuts(0));
        cuts
    }

    /// The cuts of lines after the first, and of words from `first_line` on.
    fn plain_cuts(&self, first_line: usize) -> Vec<Edit> {
        let mut cuts = Vec::new();
        for span in spans(self.lines.len().saturating_sub(1)).take(MOST_OF_A_KIND) {
            cuts.push(Edit { cut_lines: span.start + 1..span.end + 1, ..Edit::default() });
        }
        for line in first_line..self.lines.len().min(MOST_OF_A_KIND) {
            for span in spans(self.lines[line].len()).take(MOST_OF_A_KIND) {
                cuts.push(Edit { cut_words: Some((line, span)), ..Edit::default() });
            }
        }
        cuts
    }

    /// About how many of the input's bytes the cut takes away.
    fn bytes_cut(&self, cut: &Edit, input_length: usize) -> usize {
        match &cut.cut_words {
            Some((line, words)) => self.lines[*line][words.start].len() * words.len(),
            None => input_length * cut.cut_lines.len() / self.lines.len(),
        }
    }

    fn lowered_numbers(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut numbers_seen = 0;
        for (line, words) in self.lines.iter().enumerate() {
            for word in 0..words.len() {
                let Some(value) = self.number(line, word) else { continue };
                for number in nearer_to_zero(value) {
                    let replacement = Some(Replacement { line, word, number });
                    edits.push(Edit { replacement, ..Edit::default() });
                }
                numbers_seen += 1;
                if numbers_seen == MOST_OF_A_KIND {
                    return edits;
                }
            }
        }
        edits
    }

    fn edited(&self, edit: &Edit) -> Vec<u8> {
        let mut text = Vec::new();
        for (index, words) in self.lines.iter().enumerate() {
            if edit.cut_lines.contains(&index) {
                continue;
            }
            let new_word;
            let mut words: Vec<&[u8]> = words.iter().map(Word::as_slice).collect();
            if let Some(replacement) = edit.replacement.filter(|it| it.line == index) {
                new_word = replacement.number.to_string();
                words[replacement.word] = new_word.as_bytes();
            }
            if let Some((_, cut)) = edit.cut_words.as_ref().filter(|(line, _)| *line == index) {
                words.drain(cut.clone());
            }
            text.extend_from_slice(&words.join(&b' '));
            text.push(b'\n');
        }
        text
    }
}

/// Zero, one, and then `value` less a half of itself, less a quarter, and so on.
fn nearer_to_zero(value: i128) -> Vec<i128> {
    let mut nearer = vec![0, value.signum()];
    let mut step = value / 2;
    while step != 0 {
        nearer.push(value - step);
        step /= 2;
    }
    nearer.retain(|&other| other != value);
    nearer
}

#[cfg(test)]
mod tests {
    use super::{nearer_to_zero, smaller_texts};

    fn gives(input: &[u8], wanted: &[u8]) -> bool {
        smaller_texts(input).any(|text| text == wanted)
    }

    #[test]
    fn the_count_follows_what_is_cut() {
        assert!(gives(b"3\n8 7 6\n", b"1\n6\n"));
        assert!(gives(b"9 2\na b\nc d\n", b"9 1\nc d\n"));
    }

    #[test]
    fn bytes_that_are_not_text_stay() {
        assert!(gives(b"3\n8 \xB0 6\n", b"3\n4 \xB0 6\n"));
    }

    #[test]
    fn a_number_is_lowered_in_ever_smaller_steps() {
        assert_eq!(nearer_to_zero(-20), [0, -1, -10, -15, -18, -19]);
        assert_eq!(nearer_to_zero(1), [0]);
    }
}
