//! Reads one sentence of the constraints.

use super::asides::{after_explanation, is_english_remark, is_korean_remark, without_asides};
use super::condition::has_free_indices;
use super::meaning::{Entry, Predicate, Rule};
use super::phrase::{match_whole, matches};
use super::reading::{Context, Reading};
use super::values::{count_rule, letter_rule};
use super::{comparison, english, graph, korean, subject};
use crate::names::Names;
use crate::notation::{Kind, Token};

/// No constraint that can be understood is longer. The search would be slow on one that is.
const MOST_TOKENS: usize = 70;

/// Sentences whose subject comes last. `N` stands for the count.
const COUNTS: [(&str, &str); 4] = [
    ("there is|exists exactly|only one @ in|among #", "N == 1"),
    ("there is|exists at least one @ in|among #", "N >= 1"),
    ("@ occurs|appears at least once in #", "N >= 1"),
    ("@ occurs|appears exactly once in #", "N == 1"),
];

/// A list of values runs to the end of its sentence, or to one of these words.
const AFTER_VALUES: &str = "of with whose each consisting containing 입니다";

/// The rules that a sentence states, or `None` if it is not understood.
pub fn translate(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    if tokens.len() > MOST_TOKENS || tokens.is_empty() {
        return None;
    }
    let shortened = without_asides(tokens);
    clause(tokens, context)
        .or_else(|| clause(&shortened, context))
        .or_else(|| two_clauses(&shortened, context))
        .or_else(|| is_korean_remark(tokens).then(Vec::new))
}

fn clause(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    if is_english_remark(tokens) {
        return Some(Vec::new());
    }
    let formula = match tokens {
        [formula @ .., last] if last.is("입니다") => formula,
        _ => tokens,
    };
    on_one_letter(tokens, context.names)
        .or_else(|| comparison::rules(formula, context.names))
        .or_else(|| about_subject(tokens, context))
        .or_else(|| on_count(tokens, context.names))
        .or_else(|| graph::promise(tokens, context.graphs, context.names))
}

/// Two clauses that are joined by a comma, a colon or a conjunction.
fn two_clauses(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    for at in 1..tokens.len().saturating_sub(1) {
        if !tokens[at].is_any(", and ; :") {
            continue;
        }
        let first = &tokens[..at];
        let mut second = &tokens[at + 1..];
        if second[0].is("and") {
            second = &second[1..];
        }
        let is_labelled = tokens[at].is(":") && is_korean_label(first);
        if is_labelled && second.iter().any(Token::is_relation) {
            return translate(second, context);
        }
        if let Some(rules) = both_clauses(first, second, context) {
            return Some(rules);
        }
    }
    None
}

fn is_korean_label(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.kind == Kind::Word) && !tokens[0].text.is_ascii()
}

fn both_clauses(first: &[Token], second: &[Token], context: &Context) -> Option<Vec<Rule>> {
    if first.len() < 2 || second.len() < 2 {
        return None;
    }
    let mut rules = clause(first, context)?;
    // Only these endings show that a Korean clause is complete without the remark after it.
    let is_complete = first.last()?.text.ends_with(['며', '고']);
    match clause(second, context) {
        Some(mut more) => rules.append(&mut more),
        None if is_complete && is_korean_remark(second) => {}
        None => return None,
    }
    Some(rules)
}

fn about_subject(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    let (subject, mut rest) = subject::find(tokens, context.names, context.task)?;
    if rest.is_empty() {
        return None;
    }
    let is_english = tokens.iter().all(|token| token.text.is_ascii());
    let phrases = if is_english { english::PREDICATES } else { korean::PREDICATES };
    let mut reading = Reading { context, subject, rules: Vec::new(), has_lower_bound: false };
    while !rest.is_empty() {
        rest = next_predicate(&mut reading, phrases, rest).or_else(|| after_explanation(rest))?;
    }
    Some(reading.rules)
}

/// Applies the first phrase that makes sense at the start of the tokens. Returns those that follow.
fn next_predicate<'a>(
    reading: &mut Reading,
    phrases: &[Entry],
    tokens: &'a [Token],
) -> Option<&'a [Token]> {
    for &(phrase, predicate) in phrases {
        let has_values = matches!(predicate, Predicate::OneOf | Predicate::MadeOf);
        let ends_in_values = has_values && phrase.ends_with(['@', '?']);
        for found in matches(phrase, tokens) {
            let takes_nothing = found.rest.len() == tokens.len();
            let may_end_values = found.rest.first().is_none_or(|next| next.is_any(AFTER_VALUES));
            if takes_nothing || (ends_in_values && !may_end_values) {
                continue;
            }
            // A predicate may change the reading before it fails.
            let mut trial = reading.clone();
            if trial.apply(predicate, &found.blanks).is_some() {
                *reading = trial;
                return Some(found.rest);
            }
        }
    }
    None
}

/// `S_1 != 0`, where `S` is a word.
fn on_one_letter(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let [word, sign, letter] = tokens else { return None };
    if letter.is_mention() || !sign.is_any("== !=") {
        return None;
    }
    letter_rule(word.mention.as_ref()?, &sign.text, letter, names)
}

fn on_count(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    COUNTS.iter().find_map(|(phrase, formula)| {
        let blanks = match_whole(phrase, tokens)?;
        let [list] = blanks[1] else { return None };
        let list = list.mention.as_ref().filter(|it| has_free_indices(it))?;
        count_rule(names.of(list), "", blanks[0], formula)
    })
}
