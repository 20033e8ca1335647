//! Takes a program's samples from their sections.

use super::markup::{Block, Kind};
use super::sections::{Section, Topic};

/// A button that is copied along with the text.
const BUTTONS: [&str; 2] = ["Copy", "복사"];

pub struct Sample {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Sample {
    pub fn has_decimals(&self) -> bool {
        let is_point =
            |it: &[u8]| it[0].is_ascii_digit() && it[1] == b'.' && it[2].is_ascii_digit();
        self.answer.windows(3).any(is_point)
    }
}

#[derive(Default)]
pub struct Samples {
    pub all: Vec<Sample>,
    /// Whether a copied text has several lines below an answer's heading.
    pub has_guessed_end: bool,
    /// How many inputs or answers had no partner.
    pub unpaired: usize,
}

pub fn read(sections: &[Section]) -> Samples {
    let mut samples = Samples::default();
    let mut input = None;
    for Section { topic, blocks } in sections {
        let mut code =
            blocks.iter().filter(|block| block.kind == Kind::Code).map(|it| it.text.clone());
        let answer = match topic {
            Topic::SampleInput => {
                samples.unpaired += usize::from(input.is_some());
                input = Some(code.next().unwrap_or_else(|| plain_lines(blocks).join("\n")));
                continue;
            }
            Topic::SampleOutput => {
                code.next().unwrap_or_else(|| plain_answer(blocks, &mut samples))
            }
            Topic::SamplePair => {
                input = code.next();
                code.next().unwrap_or_default()
            }
            _ => continue,
        };
        match input.take() {
            Some(input) => {
                samples.all.push(Sample { input: as_file(&input), answer: as_file(&answer) })
            }
            None => samples.unpaired += 1,
        }
    }
    samples.unpaired += usize::from(input.is_some());
    samples
}

fn plain_lines(blocks: &[Block]) -> Vec<&str> {
    let is_padding = |line: &&str| line.is_empty() || BUTTONS.contains(&line.trim());
    blocks.iter().map(|block| &block.text[..]).skip_while(is_padding).collect()
}

/// In a copied text, nothing marks where an answer ends and its explanation starts.
fn plain_answer(blocks: &[Block], samples: &mut Samples) -> String {
    /// An answer may be a few words, so it takes this many to show that there is no answer.
    const WORDS_OF_FIRST_SENTENCE: usize = 4;
    let lines = plain_lines(blocks);
    let words_in_answer = lines.first().map_or(0, |line| words(line));
    let ends_answer = |(at, line): (usize, &&str)| match at {
        0 => words(line) >= WORDS_OF_FIRST_SENTENCE && line.ends_with(['.', ' ']),
        // After a blank line, only more numbers or signs belong to the answer.
        _ if lines[at - 1].is_empty() => line.contains(char::is_alphabetic),
        _ => is_explanation(line, words_in_answer),
    };
    let length = lines.iter().enumerate().position(ends_answer).unwrap_or(lines.len());
    samples.has_guessed_end |= lines.iter().skip(1).any(|line| !line.is_empty()) || length == 0;
    lines[..length].join("\n")
}

/// A sentence has more words than the answer's first line, or it ends as no answer does. It may
/// also break off before a formula, or be one.
fn is_explanation(line: &str, words_in_answer: usize) -> bool {
    let has_letter = line.contains(char::is_alphabetic);
    let is_wordy = words(line) >= 3 && words_in_answer < 3;
    let ends_sentence =
        line.ends_with(['.', ':']) && (words(line) >= 2 || line.contains(['=', ',']));
    let breaks_off = line.ends_with(' ') && (has_letter || line.contains(['(', '=']));
    is_wordy || ends_sentence || breaks_off || !line.is_ascii()
}

fn words(line: &str) -> usize {
    let is_word = |word: &&str| word.len() >= 2 && word.contains(char::is_lowercase);
    line.split(' ').filter(is_word).count()
}

fn as_file(text: &str) -> Vec<u8> {
    let text = text.replace('\u{200b}', "");
    format!("{}\n", text.trim_start_matches('\n').trim_end()).into_bytes()
}
