//! Finds what a sentence speaks of.

use super::comparison::with_shared_suffixes;
use super::phrase::matches;
use crate::names::Names;
use crate::notation::{Kind, Mention, Token};

/// These may come before the names, and change nothing.
const OPENERS: &str = "all each every both of in value values element elements integer integers number numbers \
    string strings pair pairs word words array arrays sequence point points square squares tuple tuples \
    coordinates locations cell cells entries a an";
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
    pub is_letters: bool,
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
    let mut subject = Subject::of(Vec::new());
    let mut is_length = false;
    let mut rest = tokens;
    loop {
        let (first, later) = rest.split_first()?;
        // `words` is a name in "words is sorted", but not in "All words in s".
        let opens = later.first().is_some_and(|next| {
            next.is_any("of in") || next.mention.is_some() && first.text.len() > 1
        });
        if (first.mention.is_some() && !opens) || first.is_any("( [") {
            break;
        }
        is_length |= first.is_any("length lengths size");
        subject.is_letters |= first.is_any("character characters letter letters digit digits");
        subject.is_sum |= first.is_any("sum total");
        if !first.is_any(OPENERS)
            && !first.is_any(
                "length lengths size character characters letter letters digit digits sum total",
            )
        {
            return of_all_values(tokens, names);
        }
        rest = later;
    }
    // In "the N points (x_i, y_i)", the count is not the subject.
    if rest.get(1).is_some_and(|it| it.is_any(OPENERS)) && rest.get(2).is_some_and(|it| it.is("("))
    {
        rest = &rest[2..];
    }
    subject.is_tuple = rest[0].is_any("( [");
    subject.is_written_out = rest[0].text.is_empty();
    (subject.mentions, rest) = list(&rest[usize::from(subject.is_tuple)..])?;
    // The words or the numbers in a string are not the string.
    let opener = &tokens[..tokens.len() - rest.len()];
    let is_of_parts = opener
        .iter()
        .any(|it| it.mention.is_none() && it.is_any("word words number numbers integer integers"));
    if is_of_parts
        && subject.mentions.iter().any(|it| {
            names.of(it).is_word
                && names.of(it).depth() == it.indices.len()
                && opener.iter().any(|it| it.is_any("in of"))
        })
    {
        return None;
    }
    if subject.is_tuple {
        rest = rest.split_first().filter(|(close, _)| close.is_any(") ]"))?.1;
    }
    if is_length {
        subject.take_lengths();
        // The total length of a list is that of its words.
        for mention in subject.mentions.iter_mut().filter(|_| subject.is_sum) {
            mention
                .indices
                .resize(names.of(mention).depth().max(mention.indices.len()), "i".into());
        }
    }
    Some((subject, rest))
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

/// "All values in input", and "the coordinates" where there is only one list of rows.
fn of_all_values<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let mention =
        |at: usize| Mention { variables: vec![at], indices: Vec::new(), is_length: false };
    let all = matches("all input? values|numbers|inputs|integers in? input?", tokens);
    if let Some(found) = all.first() {
        let numbers = names.positions_where(&|it| !it.is_word);
        return Some((Subject::of(numbers.into_iter().map(mention).collect()), found.rest));
    }
    let rows = matches("all? points|coordinates|pairs|positions", tokens);
    let in_rows = names.positions_where(&|it| it.row.is_some());
    let is_one_pair =
        in_rows.len() == 2 && names.variables[in_rows[0]].row == names.variables[in_rows[1]].row;
    let lists = names.positions_where(&|it| it.depth() > 0 && it.row.is_none());
    let is_one_pair = is_one_pair && lists.len() <= usize::from(names.is_function);
    let subject =
        Subject { is_tuple: true, ..Subject::of(in_rows.into_iter().map(mention).collect()) };
    Some((subject, rows.first().filter(|_| is_one_pair)?.rest))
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
    let (found, is_length) = PHRASES.iter().find_map(|(phrase, is_length)| {
        Some((matches(phrase, tokens).into_iter().next()?, *is_length))
    })?;
    let mention = |&at: &usize| Mention { variables: vec![at], indices: Vec::new(), is_length };
    Some((Subject::of(variables.iter().map(mention).collect()), found.rest))
}

/// Words that describe the subject may come first, as in `가로의 길이 n은`.
fn korean<'a>(tokens: &'a [Token], names: &Names) -> Option<(Subject, &'a [Token])> {
    let start = tokens.iter().position(|token| token.mention.is_some())?;
    let describes = |token: &Token| {
        token.kind == Kind::Word && !CLAUSE_ENDINGS.iter().any(|it| token.text.ends_with(it))
    };
    let shared = with_shared_suffixes(&tokens[start..], names);
    let (mentions, rest) = list(&shared)?;
    let mut rest = &tokens[tokens.len() - rest.len()..];
    let mut subject = Subject::of(mentions);
    if let Some(found) = matches("합|총합", rest).first() {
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
