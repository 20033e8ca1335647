//! Reads one sentence of the constraints.

use super::comparison::{self, is_range_of_indices};
use super::formula::Speller;
use super::graph::{self, GraphFact};
use super::meaning::{Entry, Predicate, Rule};
use super::phrase::{match_whole, matches};
use super::predicate::{Context, Reading};
use super::values::{count_rule, letter_rule};
use super::{english, korean, subject};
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

/// The rules that a sentence states, or `None` if it is not understood.
pub fn translate(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    if tokens.len() > MOST_TOKENS || tokens.is_empty() {
        return None;
    }
    whole(tokens, context)
        .or_else(|| whole(&without_asides(tokens), context))
        .or_else(|| in_two_clauses(&without_asides(tokens), context))
        .or_else(|| is_korean_remark(tokens).then(Vec::new))
}

fn whole(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    if english::REMARKS.iter().any(|phrase| match_whole(phrase, tokens).is_some()) {
        return Some(Vec::new());
    }
    let formula =
        tokens.split_last().filter(|(last, _)| last.is("입니다")).map_or(tokens, |it| it.1);
    on_one_letter(tokens, context.names)
        .or_else(|| comparison::rules(formula, context.names))
        .or_else(|| about_subject(tokens, context))
        .or_else(|| on_count(tokens, context.names))
        .or_else(|| promise(tokens, context))
}

/// Drops what stands in brackets only to explain, and a range that every index has.
fn without_asides(tokens: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    let mut rest = tokens;
    if let Some(found) = matches("for all|each|every @ ,", tokens).iter().find(|it| {
        is_range_of_indices(it.blanks[0]) && !it.rest.first().is_some_and(|it| it.is_any("i j"))
    }) {
        rest = found.rest;
    }
    while let Some((first, later)) = rest.split_first() {
        let aside = matches("( @ )", rest).pop().filter(|found| is_aside(found.blanks[0]));
        if aside.is_none() {
            kept.push(first.clone());
        }
        rest = aside.map_or(later, |found| found.rest);
    }
    kept
}

fn is_aside(inside: &[Token]) -> bool {
    let is_whole_range = is_range_of_indices(inside) && inside[0].is_any("0 1") && inside.len() > 3;
    let is_gloss = inside
        .iter()
        .all(|it| it.kind == Kind::Word && !it.text.is_ascii() && it.mention.is_none());
    let is_other_name = inside[0].is("==");
    let explains_length =
        inside.iter().any(|it| it.is("length")) && inside.iter().any(|it| it.is_any("is denotes"));
    let restates =
        inside[0].is_any(english::RESTATEMENTS) && inside.len() > 3 && !inside[1].is_relation();
    is_whole_range || is_gloss || is_other_name || explains_length || restates
}

/// Two sentences that are joined by a comma, a colon or a conjunction.
fn in_two_clauses(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    for at in (1..tokens.len().saturating_sub(1)).filter(|&at| tokens[at].is_any(", and ; :")) {
        let second = &tokens[at + 1 + usize::from(tokens[at + 1].is("and"))..];
        let first = &tokens[..at];
        let is_label = tokens[at].is(":")
            && first.iter().all(|it| it.kind == Kind::Word)
            && !first[0].text.is_ascii();
        let is_clause = |part: &[Token]| part.len() > 1;
        if is_label && second.iter().any(Token::is_relation) {
            return translate(second, context);
        }
        if !is_clause(first) || !is_clause(second) {
            continue;
        }
        let ends_korean_clause = tokens[at - 1].text.ends_with(['며', '고']);
        if let Some(mut rules) = whole(first, context) {
            let Some(mut more) = whole(second, context)
                .or_else(|| (ends_korean_clause && is_korean_remark(second)).then(Vec::new))
            else {
                continue;
            };
            rules.append(&mut more);
            return Some(rules);
        }
    }
    None
}

fn about_subject(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    let (subject, mut rest) = subject::find(tokens, context.names, context.task)?;
    let is_english = tokens.iter().all(|token| token.text.is_ascii());
    let phrases = if is_english { english::PREDICATES } else { korean::PREDICATES };
    let mut reading = Reading { context, subject, rules: Vec::new(), has_lower_bound: false };
    if rest.is_empty() {
        return None;
    }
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
        for found in matches(phrase, tokens) {
            // A list of values runs to the end of its clause.
            let is_list = matches!(predicate, Predicate::OneOf | Predicate::MadeOf)
                && phrase.ends_with(['@', '?']);
            let is_cut_short = is_list
                && found
                    .rest
                    .first()
                    .is_some_and(|next| !next.is_any("of with consisting containing 입니다"));
            let mut trial = reading.clone();
            if found.rest.len() < tokens.len()
                && !is_cut_short
                && trial.apply(predicate, &found.blanks).is_some()
            {
                *reading = trial;
                return Some(found.rest);
            }
        }
    }
    None
}

/// A Korean clause may only say what its subject stands for, as in `예산을 나타내며,`.
fn after_explanation(tokens: &[Token]) -> Option<&[Token]> {
    let found =
        matches("@ 나타내며|의미하며|나타내는|들어있는|담긴|담고|담은 있는?", tokens).pop()?;
    let is_plain_word = |token: &Token| {
        token.kind == Kind::Word
            && !token.is_any(korean::SIGNS_OF_LIMIT)
            && !token.is_any("서로 중복~ 정렬~")
    };
    if found.blanks[0].iter().all(is_plain_word) {
        return Some(found.rest);
    }
    None
}

fn is_korean_remark(tokens: &[Token]) -> bool {
    let is_among = |phrases: &[&str], unless: &str| {
        let has_exception = tokens.iter().any(|token| token.is_any(unless));
        !has_exception && phrases.iter().any(|phrase| match_whole(phrase, tokens).is_some())
    };
    is_among(korean::INSTRUCTIONS, korean::SIGNS_OF_GIVEN)
        || is_among(korean::REMARKS, korean::SIGNS_OF_LIMIT)
}

fn on_one_letter(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let [word, sign, letter] = tokens else { return None };
    let is_letter = letter.mention.is_none() && sign.is_any("== !=");
    letter_rule(word.mention.as_ref().filter(|_| is_letter)?, &sign.text, letter, names)
}

fn on_count(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    COUNTS.iter().find_map(|(phrase, formula)| {
        let blanks = match_whole(phrase, tokens)?;
        let [list] = blanks[1] else { return None };
        count_rule(names.of(list.mention.as_ref()?), blanks[0], formula)
    })
}

fn promise(tokens: &[Token], context: &Context) -> Option<Vec<Rule>> {
    let is_known = |token: &Token| token.text.len() == 1 || token.is_any(english::GRAPH_WORDS);
    if !tokens
        .iter()
        .all(|token| is_known(token) || token.mention.is_some() || token.kind == Kind::Number)
    {
        return None;
    }
    // A sentence that names a list speaks of that list's graph.
    let mut lists =
        tokens.iter().filter_map(|token| Some(&context.names.of(token.mention.as_ref()?).fields));
    let fields = lists.find(|fields| !fields.is_empty());
    let is_meant = |graph: &&GraphFact| fields.is_none_or(|fields| fields.contains(&graph.ends[0]));
    let graphs: Vec<&GraphFact> = context.graphs.iter().filter(is_meant).collect();
    let mut rules = Vec::new();
    for (phrase, predicate) in english::PROMISES {
        let (Some(blanks), Predicate::Graph(properties)) = (match_whole(phrase, tokens), predicate)
        else {
            continue;
        };
        let speller = Speller::new(context.names, false, 0);
        let route: Vec<String> =
            blanks.iter().map(|end| speller.formula(end)).collect::<Option<_>>()?;
        for &property in *properties {
            rules.push(graph::rule(property, &graphs, &route, context.names)?);
        }
    }
    (!rules.is_empty()).then_some(rules)
}
