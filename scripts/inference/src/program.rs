//! Infers a problem whose solution reads text.

use crate::assembly::{self, Checker, Sentences};
use crate::layout::{self, Layout};
use crate::notation::{tokens, Kind as TokenKind, Style, Token};
use crate::outcome::{Caution, Error, Inferred};
use crate::page::{Kind, Page, Sample, Topic};

pub fn infer(page: &Page, wants_layout: bool) -> Result<Inferred, Error> {
    let samples = page.samples();
    if samples.all.is_empty() && !page.facts.is_interactive {
        return Err(Error::NoStatement);
    }
    let mut cautions = Vec::new();
    if samples.has_guessed_end {
        cautions.push(Caution::EndOfAnswerGuessed);
    }
    if samples.unpaired > 0 {
        cautions.push(Caution::UnpairedSamples(samples.unpaired));
    }
    let sentences = Sentences::of(page, &mut cautions);

    let pictures = pictures(page);
    let pictures: Vec<&str> = pictures.iter().map(String::as_str).collect();
    let mut layouts = layout::candidates(&pictures);
    let is_layout_assumed = layouts.is_empty();
    if is_layout_assumed {
        layouts.extend(single_values(&sentences, &samples.all));
    }
    let has_inputs = wants_layout && !samples.all.is_empty() && !page.facts.is_interactive;
    let assemble = |Layout { text, names }: Layout| {
        let checker = Checker { layout: text, signature: None, samples: &samples.all };
        assembly::assemble(&checker, names, &sentences, is_layout_assumed)
    };
    let format = layouts.into_iter().filter(|_| has_inputs).find_map(assemble);
    let format = format.unwrap_or_else(|| assembly::only_comments(&sentences));
    Ok(Inferred { samples: samples.all, signature: None, format, cautions })
}

/// The blocks of code in the section on the input. A copied text has only its lines, of which those
/// that are not sentences make the pictures.
fn pictures(page: &Page) -> Vec<String> {
    let blocks = page.blocks(Topic::Input);
    let code = blocks.iter().filter(|block| block.kind == Kind::Code);
    let pictures: Vec<String> = code.map(|block| block.text.clone()).collect();
    if !pictures.is_empty() {
        return pictures;
    }
    let lines: Vec<&str> = blocks.iter().map(|block| block.text.trim()).collect();
    let stretches = lines.split(|line| is_sentence(line)).map(|lines| lines.join("\n"));
    stretches.filter(|picture| !picture.trim().is_empty()).collect()
}

fn is_sentence(line: &str) -> bool {
    let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_lowercase);
    let is_korean = line.contains(|letter| ('가'..='힣').contains(&letter));
    is_korean || line.split([' ', ',', '.', ':']).filter(is_word).count() >= 2
}

/// With no picture, an input may still be the names of the constraints, in their order.
fn single_values(sentences: &Sentences, samples: &[Sample]) -> Option<Layout> {
    let mut names = Vec::new();
    for sentence in &sentences.constraints {
        let tokens = tokens(&sentence.meant, Style::Code);
        for (at, token) in tokens.iter().enumerate() {
            if is_variable(&tokens, at) && !names.contains(&token.text) {
                names.push(token.text.clone());
            }
        }
    }
    let sample = std::str::from_utf8(&samples.first()?.input).ok()?;
    let mut layout = layout::of_single_values(&names, sample).filter(|_| !names.is_empty())?;
    layout.names.style = Style::Code;
    Some(layout)
}

/// A variable stands beside a comparison or in a list before one, or has a Korean particle.
fn is_variable(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    if token.kind != TokenKind::Word || !token.text.is_ascii() || !token.indices.is_empty() {
        return false;
    }
    let follows_relation = tokens[..at].last().is_some_and(Token::is_relation);
    let Some(next) = tokens.get(at + 1) else { return follows_relation };
    let is_in_list =
        next.is(",") && tokens.get(at + 3).is_some_and(|it| it.is_relation() || it.is(","));
    let has_particle = next.is_glued && !next.text.is_ascii();
    follows_relation || next.is_relation() || is_in_list || has_particle
}
