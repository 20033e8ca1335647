//! Finds what a sentence speaks of.

use super::chain::with_shared_suffixes;
use super::phrase::first_match;
use crate::names::Names;
use crate::notation::{has_any, Kind, Mention, Token};

/// These may come before the names, and change nothing.
const OPENERS: &str = "all each every both of in value values element elements integer integers \
    number numbers string strings pair pairs word words array arrays sequence point points square \
    squares tuple tuples coordinates locations cell cells entries a an";
/// These may come there too, and say what of the names is meant.
const LENGTHS: &str = "length lengths size";
const LETTERS: &str = "character characters letter letters digit digits";
const SUMS: &str = "sum total";
/// One of these ends a Korean subject.
const TOPIC_MARKS: &str = "은 는 이 가 : 에는 에 도";
/// A Korean sentence with one of these before its subject has a condition, or another subject.
const CLAUSE_ENDINGS: [&str; 7] = ["경우", "때", "면", "은", "를", "을", "에서"];

#[derive(Clone)]
pub struct Subject {
    pub mentions: Vec<Mention>,
    /// Whether the mentions are one thing together, as in `(x_i, y_i)`.
    pub is_tuple: bool,
    /// Whether it has several words, as `A_1, ..., A_N` has.
    pub is_written_out: bool,
    /// Whether it is the letters of its mentions, as in "each character of S".
    pub is_letters: bool,
    /// Whether it is the sum of its mentions.
    pub is_sum: bool,
}

impl Subject {
    fn of(mentions: Vec<Mention>) -> Subject {
        Subject {
            mentions,
            is_tuple: false,
            is_written_out: false,
            is_letters: false,
            is_sum: false,
        }
    }

    fn of_variables(variables: Vec<usize>) -> Subject {
        Subject::of(variables.into_iter().map(Mention::of).collect())
    }

    pub fn take_lengths(&mut self) {
        for mention in &mut self.mentions {
            mention.is_length = true;
        }
    }
}

/// The subject, and the tokens that follow it. `task` is the statement's story, which may tell what
/// a Korean description stands for.
pub fn find<'a>(
    tokens: &'a [Token],
    names: &Names,
    task: &[Token],
) -> Option<(Subject, &'a [Token])> {
    if tokens.iter().all(|token| token.text.is_ascii()) {
        of_nodes(tokens, names).or_else(|| english(tokens, names))
    } else {
        korean(tokens, names).or_else(|| described(tokens, names, task))
    }
}

fn english<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let start = (0..tokens.len()).find(|&at| !is_opener(&tokens[at..]))?;
    let (openers, mut rest) = tokens.split_at(start);
    if !starts_names(rest) {
        return of_all_values(tokens, names).or_else(|| of_all_pairs(tokens, names));
    }
    // In "the N points (x_i, y_i)", the count is not the subject.
    if matches!(rest, [_, noun, open, ..] if noun.is_any(OPENERS) && open.is("(")) {
        rest = &rest[2..];
    }
    let is_tuple = rest[0].is_any("( [");
    let is_written_out = rest[0].text.is_empty();
    let (mentions, mut rest) = list(&rest[usize::from(is_tuple)..])?;
    if is_of_parts_of_string(&tokens[..tokens.len() - rest.len()], &mentions, names) {
        return None;
    }
    if is_tuple {
        rest = first_match(")|]", rest)?.rest;
    }

    let opens_with = |words: &str| has_any(openers, words);
    let is_letters = opens_with(LETTERS);
    let is_sum = opens_with(SUMS);
    let mut subject = Subject { mentions, is_tuple, is_written_out, is_letters, is_sum };
    if opens_with(LENGTHS) {
        subject.take_lengths();
    }
    // The total length of a list is that of its words.
    if opens_with(LENGTHS) && is_sum {
        for mention in &mut subject.mentions {
            let levels = names.of(mention).depth().max(mention.indices.len());
            mention.indices.resize(levels, "i".into());
        }
    }
    Some((subject, rest))
}

/// Whether the first token is one that may come before the names.
fn is_opener(tokens: &[Token]) -> bool {
    let is_listed = [OPENERS, LENGTHS, LETTERS, SUMS].iter().any(|words| tokens[0].is_any(words));
    is_listed && !starts_names(tokens)
}

/// `words` is a name in "words is sorted", but not in "All words in s".
fn starts_names(tokens: &[Token]) -> bool {
    let first = &tokens[0];
    let leads_to_name =
        |next: &Token| next.is_any("of in") || (next.is_mention() && first.text.len() > 1);
    let is_name = first.is_mention() && !tokens.get(1).is_some_and(leads_to_name);
    is_name || first.is_any("( [")
}

/// The words or the numbers in a string are not the string. `phrase` is the whole subject.
fn is_of_parts_of_string(phrase: &[Token], mentions: &[Mention], names: &Names) -> bool {
    const PARTS: &str = "word words number numbers integer integers";
    let is_string = |it: &Mention| names.of(it).is_word && names.of(it).depth() == it.indices.len();
    phrase.iter().any(|token| !token.is_mention() && token.is_any(PARTS))
        && has_any(phrase, "in of")
        && mentions.iter().any(is_string)
}

/// The names that the tokens start with.
fn list(tokens: &[Token]) -> Option<(Vec<Mention>, &[Token])> {
    let mut mentions = vec![tokens.first()?.mention.clone()?];
    let mut rest = &tokens[1..];
    loop {
        let joints = rest.iter().take_while(|token| token.is_any(", and each 와 과 및")).count();
        match rest.get(joints).and_then(|token| token.mention.clone()) {
            Some(mention) if joints > 0 => mentions.push(mention),
            _ => return Some((mentions, rest)),
        }
        rest = &rest[joints + 1..];
    }
}

/// "All values in input" are all the numbers.
fn of_all_values<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let found = first_match("all input? values|numbers|inputs|integers in? input?", tokens)?;
    let numbers = names.positions_where(&|it| !it.is_word);
    Some((Subject::of_variables(numbers), found.rest))
}

/// "The coordinates" need no name where the only list is one of pairs.
fn of_all_pairs<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let found = first_match("all? points|coordinates|pairs|positions", tokens)?;
    let [x, y] = names.positions_where(&|it| it.row.is_some())[..] else { return None };
    // A function's pairs are the fields of a list, which is a variable too.
    let lists = names.positions_where(&|it| it.depth() > 0 && it.row.is_none());
    let has_other_list = lists.len() > usize::from(names.is_function);
    if has_other_list || names.variables[x].row != names.variables[y].row {
        return None;
    }
    Some((Subject { is_tuple: true, ..Subject::of_variables(vec![x, y]) }, found.rest))
}

/// LeetCode speaks of a tree or a linked list by its nodes.
fn of_nodes<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    const PHRASES: [(&str, bool); 5] = [
        ("total? number of nodes|node in|of each|both? binary|linked? tree|trees|list|lists", true),
        ("total? number of nodes", true),
        ("all? values in|of tree|list", false),
        ("each|every node|nodes value?", false),
        ("binary|linked? tree|list", false),
    ];
    let variables = names.positions_where(&|it| it.is_node);
    if variables.is_empty() {
        return None;
    }
    let mut subject = Subject::of_variables(variables);
    for (phrase, is_length) in PHRASES {
        let Some(found) = first_match(phrase, tokens) else { continue };
        if is_length {
            subject.take_lengths();
        }
        return Some((subject, found.rest));
    }
    None
}

/// Words that describe the subject may come first, as in `가로의 길이 n은`.
fn korean<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let start = tokens.iter().position(Token::is_mention)?;
    let describes = |token: &Token| {
        token.kind == Kind::Word && !CLAUSE_ENDINGS.iter().any(|it| token.text.ends_with(it))
    };
    let shared = with_shared_suffixes(&tokens[start..], names);
    let (mentions, rest) = list(&shared)?;
    let mut rest = &tokens[tokens.len() - rest.len()..];
    let mut subject = Subject::of(mentions);
    if let Some(found) = first_match("합|총합", rest) {
        subject.is_sum = true;
        rest = found.rest;
    }
    let (mark, rest) = rest.split_first()?;
    (mark.is_any(TOPIC_MARKS) && tokens[..start].iter().all(describes)).then_some((subject, rest))
}

/// `전체 학생의 수는` speaks of `n` if the story has `전체 학생의 수 n`.
fn described<'a>(
    tokens: &'a [Token],
    names: &Names,
    task: &[Token],
) -> Option<(Subject, &'a [Token])> {
    let mark = tokens.iter().position(|token| token.is_any("은 는"))?;
    let description = tokens.get(mark.checked_sub(2)?..mark)?;
    let is_described =
        |window: &&[Token]| window[..2].iter().zip(description).all(|(a, b)| a.text == b.text);
    let mut mentions =
        task.windows(3).filter(is_described).filter_map(|window| window[2].mention.clone());
    let mention = mentions.next().filter(|it| names.of(it).depth() == 0)?;
    Some((Subject::of(vec![mention]), &tokens[mark + 1..]))
}
