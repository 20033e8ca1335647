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

/// The lines of the blocks, without the marks of a list. An item of Markdown may take several.
fn items(blocks: &[&Block]) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut is_in_item = false;
    for line in blocks.iter().flat_map(|block| block.text.split('\n')) {
        let is_indented = line.starts_with(' ');
        let line = line.trim();
        let unmarked = ["- ", "* ", "• "].iter().find_map(|mark| line.strip_prefix(mark));
        let may_continue = is_in_item && is_indented && unmarked.is_none() && !line.is_empty();
        match items.last_mut() {
            Some(item) if may_continue && !item.ends_with('.') => *item += &format!(" {line}"),
            _ => {
                is_in_item = unmarked.is_some();
                items.push(unmarked.unwrap_or(line).into());
            }
        }
    }
    items
}

fn end_of_sentence(text: &str) -> usize {
    let mut open_brackets = 0;
    for (at, character) in text.char_indices() {
        open_brackets += i32::from(character == '(') - i32::from(character == ')');
        let Some(after) = text[at..].strip_prefix(". ") else { continue };
        if open_brackets <= 0 && is_full_stop(&text[..at], after) {
            return at + 1;
        }
    }
    text.len()
}

/// Whether a dot between these two texts ends a sentence.
fn is_full_stop(before: &str, after: &str) -> bool {
    let last_word = before.rsplit(' ').next().unwrap_or_default();
    let may_be_last =
        !NOT_LAST_WORDS.contains(&last_word) && !last_word.ends_with(['.', ',', '\\']);
    // A Korean sentence may start with a name in lower case.
    let goes_on = after.starts_with(|c: char| c.is_ascii_lowercase()) && last_word.is_ascii();
    may_be_last && !goes_on
}
