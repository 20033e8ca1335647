//! Cuts a section of a statement into sentences.

use crate::page::Block;

/// A full stop after one of these does not end a sentence. It may even be a letter of the input.
const NOT_LAST_WORDS: [&str; 8] = ["i.e", "e.g", "is", "and", "or", "of", "either", ""];

pub fn sentences(blocks: &[&Block]) -> Vec<String> {
    let mut sentences = Vec::new();
    for item in items(blocks) {
        let mut rest = &item[..];
        while !rest.is_empty() {
            let (sentence, later) = rest.split_at(end_of_sentence(rest));
            if sentence.contains(char::is_alphanumeric) {
                sentences.push(sentence.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            rest = later.trim_start();
        }
    }
    sentences
}

/// The lines of the blocks, without the marks of a list. In Markdown, an item may go on over several.
fn items(blocks: &[&Block]) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut is_in_item = false;
    for line in blocks.iter().flat_map(|block| block.text.split('\n')).map(str::trim) {
        let unmarked = ["- ", "* ", "• "].iter().find_map(|mark| line.strip_prefix(mark));
        match items.last_mut() {
            Some(item)
                if is_in_item && unmarked.is_none() && !line.is_empty() && !item.ends_with('.') =>
            {
                *item += &format!(" {line}")
            }
            _ => {
                is_in_item = unmarked.is_some();
                items.push(unmarked.unwrap_or(line).into());
            }
        }
    }
    items
}

fn end_of_sentence(text: &str) -> usize {
    let ends_sentence = |&(at, _): &(usize, &str)| {
        let last_word = text[..at].rsplit(' ').next().unwrap_or_default();
        let goes_on =
            text[at + 2..].starts_with(|c: char| c.is_ascii_lowercase()) && last_word.is_ascii();
        let is_in_brackets = text[..at].matches('(').count() > text[..at].matches(')').count();
        !NOT_LAST_WORDS.contains(&last_word)
            && !last_word.ends_with(['.', ',', '\\'])
            && !goes_on
            && !is_in_brackets
    };
    text.match_indices(". ").find(ends_sentence).map_or(text.len(), |(at, _)| at + 1)
}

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
