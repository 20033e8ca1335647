//! Parses `input.format`: the layout, then `where`, then the rules.

use super::cursor::{Cursor, Formula};
use super::expr::Relation;
use super::pattern::Pattern;
use crate::Checked;

const DEEPEST: usize = 16;
const LONGEST_LINE: usize = 400;
const MOST_LINES: usize = 200;

/// What a function's signature says of a value.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    Written,
    /// The length of the list that is this many levels inside the value at hand.
    Length(usize),
    Bool,
    /// A string, inside this many lists.
    Text(usize),
    /// The number of the pass through a repeated body, from 1.
    Counter,
}

pub enum Node {
    Literal(String),
    /// With its place in the file.
    Value(String, Role, String),
    Repeat {
        /// The number of passes, or with `until` the most.
        count: Formula,
        /// The closing line's words, which are none for the end of the input.
        until: Option<Vec<String>>,
        counter: Option<String>,
        body: Vec<Node>,
    },
    OneOf(Vec<Vec<Node>>),
    LineEnd,
}

/// A rule on the values of one list, or of one run of a repeated line.
#[derive(Clone, PartialEq, Debug)]
pub enum Shared<Count> {
    Distinct,
    Sorted,
    Descending,
    Permutation,
    Simple,
    Tree(Count),
    Connected(Count),
    /// Each of these letters is in exactly one place, or two if it is given twice.
    Once(Vec<u8>),
}

pub enum Statement {
    /// Each side may be several formulas, between commas.
    Chain(Vec<Vec<Formula>>, Vec<Relation>),
    Pattern(Vec<String>, Pattern<Formula>),
    /// With whether exactly that many are written.
    Decimals(Vec<String>, u32, bool),
    Shared(Shared<Formula>, Vec<String>),
    /// What is summed, and the most that the sum may be.
    Sum(Formula, Formula),
    /// For a function: a list whose rows differ in length, or whose rows are these few values.
    Ragged(String),
    Holds(String, Vec<String>),
}

pub struct Line {
    pub statement: Statement,
    pub place: String,
    pub text: String,
}

pub struct File {
    pub layout: Vec<Node>,
    pub rules: Vec<Line>,
}

pub fn parse(text: &str, is_function: bool) -> Checked<File> {
    let all = text.lines().enumerate().map(|(index, line)| Cursor {
        number: index + 1,
        line,
        rest: line,
    });
    let lines: Vec<Cursor> = all.filter(|cursor| !cursor.is_at_end()).collect();
    if let Some(cursor) =
        lines.iter().find(|cursor| cursor.line.len() > LONGEST_LINE).or(lines.get(MOST_LINES))
    {
        return Err(format!(
            "{}: the limits are {MOST_LINES} lines of {LONGEST_LINE} bytes",
            cursor.place()
        ));
    }
    let is_where = |&(mut cursor): &Cursor| {
        (cursor.eat("where :") || cursor.eat("where")) && cursor.is_at_end()
    };
    let (mut layout, rules) = match (lines.iter().position(is_where), is_function) {
        (Some(at), _) => (&lines[..at], &lines[at + 1..]),
        (None, true) => (&[][..], &lines[..]),
        (None, false) => (&lines[..], &[][..]),
    };
    if let Some(first) = layout.first().filter(|_| is_function) {
        return first.expected("only rules, since a function's signature is its layout");
    }
    let nodes = block(&mut layout, 0)?.into_iter().flat_map(|line| line.1).collect();
    if let Some(stray) = layout.first() {
        return stray.expected("a line that is indented like one above it");
    }
    Ok(File {
        layout: nodes,
        rules: rules.iter().map(|&cursor| rule(cursor)).collect::<Checked<_>>()?,
    })
}

fn indent(cursor: &Cursor) -> usize {
    cursor
        .line
        .chars()
        .take_while(|c| c.is_whitespace())
        .map(|c| if c == '\t' { 4 } else { 1 })
        .sum()
}

/// The lines that are indented like the first, each with its start.
fn block<'a>(lines: &mut &[Cursor<'a>], depth: usize) -> Checked<Vec<(Cursor<'a>, Vec<Node>)>> {
    let (level, mut parsed) = (lines.first().map(indent), Vec::new());
    while let Some((&first, rest)) =
        lines.split_first().filter(|(first, _)| Some(indent(first)) == level)
    {
        *lines = rest;
        parsed.push((first, statement(first, lines, depth)?));
    }
    Ok(parsed)
}

fn indented<'a>(
    head: &Cursor,
    lines: &mut &[Cursor<'a>],
    depth: usize,
) -> Checked<Vec<(Cursor<'a>, Vec<Node>)>> {
    match lines.first() {
        Some(next) if indent(next) > indent(head) => block(lines, depth + 1),
        _ => head.expected("a line after the colon, or indented lines below"),
    }
}

fn statement(mut cursor: Cursor, lines: &mut &[Cursor], depth: usize) -> Checked<Vec<Node>> {
    let head = cursor.rest.split(['"', '#', ':']).next().unwrap_or_default();
    if depth > DEEPEST {
        return cursor.expected(&format!("at most {DEEPEST} levels"));
    } else if cursor.eat("one of") {
        cursor.take(":")?;
        cursor.end()?;
        return one_of(indented(&cursor, lines, depth)?);
    }
    let mut until = None;
    if cursor.eat("until") {
        let mut closing = Vec::new();
        while let Some(word) = cursor.literal()? {
            closing.push(word);
        }
        if closing.is_empty() && !cursor.eat("end") {
            return cursor.expected("`end`, or the closing line");
        }
        cursor.take(", at most")?;
        until = Some(closing);
    } else if !head.split_whitespace().any(|word| word == "times") {
        return items(cursor);
    }
    let count = cursor.formula()?;
    cursor.take("times")?;
    let counter = cursor.eat("as").then(|| cursor.name()).transpose()?;
    cursor.take(":")?;
    let body = match cursor.is_at_end() {
        true => indented(&cursor, lines, depth)?.into_iter().flat_map(|line| line.1).collect(),
        false => statement(cursor, lines, depth + 1)?,
    };
    Ok(vec![Node::Repeat { count, until, counter, body }])
}

fn one_of(lines: Vec<(Cursor, Vec<Node>)>) -> Checked<Vec<Node>> {
    let (mut choices, mut seen): (Vec<Vec<Node>>, _) = (Vec::new(), Vec::new());
    for (start, nodes) in lines {
        match nodes.first() {
            Some(Node::Literal(word)) if !seen.contains(word) => seen.push(word.clone()),
            _ => return start.expected("a line that starts with a literal of its own"),
        }
        choices.push(nodes);
    }
    Ok(vec![Node::OneOf(choices)])
}

fn items(mut cursor: Cursor) -> Checked<Vec<Node>> {
    let mut nodes = Vec::new();
    while !cursor.is_at_end() {
        if let Some(text) = cursor.literal()? {
            nodes.extend(text.split_whitespace().map(|word| Node::Literal(word.into())));
            continue;
        } else if !cursor.starts_with(char::is_alphabetic) {
            return cursor.expected("a name, a number or a quoted word");
        }
        let place = cursor.place();
        let value = Node::Value(cursor.name()?, Role::Written, place);
        if cursor.eat("[") {
            let count = cursor.formula()?;
            let counter = cursor.eat("as").then(|| cursor.name()).transpose()?;
            cursor.take("]")?;
            nodes.push(Node::Repeat { count, until: None, counter, body: vec![value] });
        } else {
            nodes.push(value);
        }
    }
    nodes.push(Node::LineEnd);
    Ok(nodes)
}

fn rule(mut cursor: Cursor) -> Checked<Line> {
    let (place, start) = (cursor.place(), cursor.rest);
    let statement = match keyword_rule(&mut cursor)? {
        Some(statement) => statement,
        None => described(&mut cursor)?.map_or_else(|| chain(&mut cursor), Ok)?,
    };
    cursor.end()?;
    Ok(Line { statement, place, text: start[..start.len() - cursor.rest.len()].trim().into() })
}

/// Names, with or without commas between them.
fn names(cursor: &mut Cursor, counts: std::ops::RangeInclusive<usize>) -> Checked<Vec<String>> {
    let mut names = Vec::new();
    while names.len() < *counts.start() || names.len() < *counts.end() && !cursor.is_at_end() {
        names.push(cursor.name()?);
        cursor.eat(",");
    }
    Ok(names)
}

fn keyword_rule(cursor: &mut Cursor) -> Checked<Option<Statement>> {
    let mut ahead = *cursor;
    // Any of these words can be a name too, as in `sum <= 100`.
    let keyword = ahead
        .name()
        .ok()
        .filter(|_| ahead.starts_with(|c| c.is_alphabetic() || c == '"' || c == '('));
    let shared = |kind: Shared<Formula>, names: Vec<String>| Statement::Shared(kind, names);
    let statement = match keyword.as_deref() {
        _ if { ahead }.eat("is") || { ahead }.eat("has") => return Ok(None),
        Some("distinct") => shared(Shared::Distinct, names(&mut ahead, 1..=8)?),
        Some("sorted") => shared(Shared::Sorted, names(&mut ahead, 1..=8)?),
        Some("descending") => shared(Shared::Descending, names(&mut ahead, 1..=8)?),
        Some("permutation") => shared(Shared::Permutation, names(&mut ahead, 1..=1)?),
        Some("simple") => shared(Shared::Simple, names(&mut ahead, 2..=2)?),
        Some(kind @ ("tree" | "connected")) => {
            let ends = names(&mut ahead, 2..=2)?;
            ahead.take("on")?;
            shared(
                if kind == "tree" { Shared::Tree } else { Shared::Connected }(ahead.formula()?),
                ends,
            )
        }
        Some("once") => {
            let Some(letters) = ahead.literal()? else { return ahead.expected("quoted letters") };
            ahead.take("in")?;
            shared(Shared::Once(letters.into()), names(&mut ahead, 1..=1)?)
        }
        Some("sum") => {
            let term = ahead.formula()?;
            if !ahead.eat("<=") && !ahead.eat("≤") {
                return ahead.expected("`<=`");
            }
            Statement::Sum(term, ahead.formula()?)
        }
        Some("ragged") => Statement::Ragged(ahead.name()?),
        _ => return Ok(None),
    };
    *cursor = ahead;
    Ok(Some(statement))
}

/// A rule with `is`, `has` or `holds` after its names.
fn described(cursor: &mut Cursor) -> Checked<Option<Statement>> {
    let (mut ahead, mut subjects) = (*cursor, Vec::new());
    while subjects.is_empty() || ahead.eat(",") {
        let Ok(name) = ahead.name() else { return Ok(None) };
        subjects.push(name);
    }
    let statement = if ahead.eat("is") {
        Statement::Pattern(subjects, ahead.pattern()?)
    } else if ahead.eat("has") {
        let is_exact = !ahead.eat("up to");
        let Ok(decimals @ 1..=18) = { ahead }.take_while(|c| c.is_ascii_digit()).parse() else {
            return ahead.expected("a count from 1 to 18");
        };
        ahead.take_while(|c| c.is_ascii_digit());
        if !ahead.eat("decimal") {
            ahead.take("decimals")?;
        }
        Statement::Decimals(subjects, decimals, is_exact)
    } else if subjects.len() == 1 && ahead.eat("holds") {
        Statement::Holds(subjects.remove(0), names(&mut ahead, 1..=16)?)
    } else {
        return Ok(None);
    };
    *cursor = ahead;
    Ok(Some(statement))
}

fn chain(cursor: &mut Cursor) -> Checked<Statement> {
    use Relation::*;
    const UP: [(&str, Relation); 7] = [
        ("<=", AtMost),
        ("≤", AtMost),
        ("<", Less),
        ("==", Equal),
        ("=", Equal),
        ("!=", Unequal),
        ("≠", Unequal),
    ];
    const DOWN: [(&str, Relation); 3] = [(">=", AtMost), ("≥", AtMost), (">", Less)];
    let (mut sides, mut relations, mut symbols) = (Vec::new(), Vec::new(), &UP[..]);
    loop {
        let mut side = vec![cursor.formula()?];
        while cursor.eat(",") {
            side.push(cursor.formula()?);
        }
        sides.push(side);
        if relations.is_empty() && cursor.starts_with(|c| c == '>' || c == '≥') {
            symbols = &DOWN;
        }
        match symbols.iter().find(|(symbol, _)| cursor.eat(symbol)) {
            Some(&(_, relation)) => relations.push(relation),
            None if relations.is_empty() => {
                return cursor.expected("a comparison such as `<=`, or `is` or `has`")
            }
            None => break,
        }
    }
    if symbols == DOWN {
        sides.reverse();
        relations.reverse();
    }
    Ok(Statement::Chain(sides, relations))
}
