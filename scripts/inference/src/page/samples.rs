//! Takes a program's samples from their sections.

use super::markup::{Block, Kind};
use super::sections::{Section, Topic};

/// A button that is copied along with the text.
const BUTTONS: [&str; 2] = ["Copy", "복사"];

pub struct Sample {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

#[derive(Default)]
pub struct Samples {
    pub all: Vec<Sample>,
    /// Whether an answer was followed by text that was taken for its explanation.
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
    let lines = plain_lines(blocks);
    let answer_is_prose = lines.first().is_some_and(|line| is_prose(line));
    let ends_answer = |line: &&&str| line.is_empty() || (is_prose(line) && !answer_is_prose);
    let length = lines.iter().take_while(|line| !ends_answer(line)).count();
    let has_more = lines[length..].iter().any(|line| !line.is_empty());
    samples.has_guessed_end |= has_more || (answer_is_prose && length > 1);
    lines[..length].join("\n")
}

/// A sentence has several words, or else it breaks off before a formula.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    let words = line.split(' ').filter(is_word).count();
    let has_lower_case = line.contains(|c: char| c.is_lowercase() || !c.is_ascii());
    let is_long = words >= 3 || (words == 2 && line.ends_with(['.', ':']));
    has_lower_case && (is_long || line.ends_with(' ') || !line.is_ascii())
}

fn as_file(text: &str) -> Vec<u8> {
    let text = text.replace('\u{200b}', "");
    format!("{}\n", text.trim_start_matches('\n').trim_end()).into_bytes()
}
