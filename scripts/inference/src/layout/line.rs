//! Reads one line of the picture, and finds the lists in it.

use crate::notation::{tokens, Kind, Style, Token, DOTS};

#[derive(Clone, PartialEq)]
pub struct Name {
    pub base: String,
    pub indices: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Cell {
    Literal(String),
    Value(Name),
    /// `A_1 A_2 ... A_N`. It is a word if no blanks stand between its values.
    Run {
        first: Name,
        last: Name,
        is_glued: bool,
    },
}

#[derive(Clone, PartialEq)]
pub enum Line {
    Cells(Vec<Cell>),
    /// It stands for the lines that are left out.
    Dots,
    Unreadable,
}

impl Cell {
    /// A run goes by its first value.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Cell::Literal(_) => None,
            Cell::Value(name) | Cell::Run { first: name, .. } => Some(name),
        }
    }
}

pub fn read(picture: &str) -> Vec<Line> {
    let mut lines: Vec<Vec<Token>> =
        picture.lines().map(|line| tokens(line, Style::Mathematics)).collect();
    lines.retain(|line| !line.is_empty());
    split_double_indices(&mut lines);
    let mut read: Vec<Line> = lines.iter().map(|tokens| line(tokens)).collect();
    read.dedup_by(|a, b| *a == Line::Dots && *b == Line::Dots);
    read
}

/// A table whose first cell is `A_{11}` has no commas between its indices.
fn split_double_indices(lines: &mut [Vec<Token>]) {
    let is_first_cell = |token: &&Token| token.indices == ["11"] || token.indices == ["00"];
    let tables: Vec<String> =
        lines.iter().flatten().filter(is_first_cell).map(|it| it.text.clone()).collect();
    for token in lines.iter_mut().flatten().filter(|token| tables.contains(&token.text)) {
        let [index] = &token.indices[..] else { continue };
        if let Some((row, column)) = index.split_at_checked(1) {
            token.indices = vec![row.into(), column.into()];
        }
    }
}

fn line(tokens: &[Token]) -> Line {
    if tokens.iter().all(|token| token.is(DOTS) || token.is_any(": . ： ・")) {
        return Line::Dots;
    }
    let mut cells = Vec::new();
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let Some((cell, length)) = run(rest).or_else(|| Some((single(first)?, 1))) else {
            return Line::Unreadable;
        };
        cells.push(cell);
        rest = &rest[length..];
    }
    Line::Cells(cells)
}

fn single(token: &Token) -> Option<Cell> {
    match token.kind {
        Kind::Word if token.text.is_ascii() => Some(Cell::Value(name_of(token))),
        Kind::Number | Kind::Literal => Some(Cell::Literal(token.text.clone())),
        Kind::Symbol if token.is_any("+ - ? ! *") => Some(Cell::Literal(token.text.clone())),
        _ => None,
    }
}

fn name_of(token: &Token) -> Name {
    Name { base: token.text.clone(), indices: token.indices.clone() }
}

/// The run that the tokens start with, and how many of them it takes. A run has dots, or else at
/// least three numbered values.
fn run(tokens: &[Token]) -> Option<(Cell, usize)> {
    let first = &tokens[0];
    let (_, outer) = first.indices.split_last()?;
    let is_member = |token: &Token| {
        token.text == first.text && token.indices.split_last().is_some_and(|(_, it)| it == outer)
    };
    let length = tokens.iter().take_while(|token| is_member(token) || token.is(DOTS)).count();
    let members = &tokens[..length];
    let last = members.last().filter(|last| is_member(last))?;

    let has_dots = members.iter().any(|token| token.is(DOTS));
    let is_glued = members.get(1)?.is_glued;
    let is_written_in_full = counts_up(members) && (length >= 3 || is_glued);
    if !has_dots && !is_written_in_full {
        return None;
    }
    Some((Cell::Run { first: name_of(first), last: name_of(last), is_glued }, length))
}

/// Whether each token's last index is a number, and one more than that of the token before it.
fn counts_up(tokens: &[Token]) -> bool {
    let number = |token: &Token| token.indices.last()?.parse::<i64>().ok();
    tokens.windows(2).all(|pair| match (number(&pair[0]), number(&pair[1])) {
        (Some(earlier), Some(later)) => earlier.checked_add(1) == Some(later),
        _ => false,
    })
}

/// The first index, which must be a number, and how many values there are from it to the last.
pub fn count_between(first: &str, last: &str) -> Option<(i128, String)> {
    let first = i128::from(first.parse::<u8>().ok()?);
    if let Ok(last) = last.parse::<i32>() {
        return Some((first, (i128::from(last) - first + 1).to_string()));
    }
    let (stem, offset) = split_offset(last).unwrap_or((last, 0));
    let count = match offset - first + 1 {
        0 => stem.into(),
        offset => format!("{stem}{offset:+}"),
    };
    Some((first, count))
}

/// Splits `N-1` into `N` and -1. The sign of an exponent starts no offset.
fn split_offset(index: &str) -> Option<(&str, i128)> {
    let (stem, offset) = index.split_at(index.rfind(['+', '-'])?);
    let offset = offset.parse::<i32>().ok()?;
    (!stem.ends_with('^')).then_some((stem, offset.into()))
}
