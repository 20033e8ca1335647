//! Finds the lines of the picture that repeat.

use super::line::{count_between, Cell, Line};

/// A repeated block has at most this many lines.
const LONGEST_PERIOD: usize = 4;
/// A line with one of these names stands for another picture.
const PLACEHOLDERS: [&str; 6] = ["query", "case", "test", "testcase", "operation", "event"];

#[derive(Clone)]
pub enum Node {
    Line(Vec<Cell>),
    Repeat {
        count: String,
        first_index: i128,
        body: Vec<Node>,
    },
    /// Each of these starts with a literal of its own.
    OneOf(Vec<Vec<Cell>>),
}

pub fn nest(lines: &[Line], other_pictures: &[Vec<Line>]) -> Option<Vec<Node>> {
    let mut nodes = Vec::new();
    let mut rest = lines;
    while !rest.is_empty() {
        match repeat_at_start(rest) {
            Some(Repeated { length, last_row, first_index, count }) => {
                let body = body(last_row, other_pictures)?;
                nodes.push(Node::Repeat { count, first_index, body });
                rest = &rest[length..];
            }
            None => {
                nodes.push(Node::Line(cells(&rest[0])?.to_vec()));
                rest = &rest[1..];
            }
        }
    }
    // A lone count with one more picture is the number of tests.
    if let ([Node::Line(cells)], [test]) = (&nodes[..], other_pictures) {
        if let [Cell::Value(count)] = &cells[..] {
            let body = nest(test, &[])?;
            nodes.push(Node::Repeat { count: count.base.clone(), first_index: 1, body });
        }
    }
    Some(nodes)
}

fn cells(line: &Line) -> Option<&[Cell]> {
    match line {
        Line::Cells(cells) => Some(cells),
        Line::Dots | Line::Unreadable => None,
    }
}

struct Repeated<'a> {
    /// How many lines of the picture it takes.
    length: usize,
    last_row: &'a [Line],
    first_index: i128,
    count: String,
}

/// Rows that differ only in their index repeat, if there are dots among them or there are three.
fn repeat_at_start(lines: &[Line]) -> Option<Repeated<'_>> {
    for period in 1..=LONGEST_PERIOD.min(lines.len()) {
        let first_row = &lines[..period];
        let Some(first_index) = index_of(first_row) else { continue };
        let mut indices = vec![first_index];
        let mut has_dots = false;
        let mut end = period;
        loop {
            let start = end + usize::from(lines.get(end) == Some(&Line::Dots));
            let row = lines.get(start..start + period).filter(|row| are_alike(first_row, row));
            let Some(index) = row.and_then(index_of).filter(|it| !indices.contains(it)) else {
                break;
            };
            indices.push(index);
            has_dots |= start > end;
            end = start + period;
        }
        let is_table = cells(&lines[0]).is_some_and(|cells| matches!(cells, [Cell::Run { .. }]));
        if has_dots || indices.len() >= 3 || (is_table && indices.len() == 2) {
            let (first_index, count) = count_between(first_index, indices[indices.len() - 1])?;
            return Some(Repeated {
                length: end,
                last_row: &lines[end - period..end],
                first_index,
                count,
            });
        }
    }
    None
}

/// The first index of the row's first name.
fn index_of(row: &[Line]) -> Option<&str> {
    let name = cells(&row[0])?.iter().find_map(Cell::name)?;
    let is_own_index = matches!(cells(&row[0])?, [Cell::Run { .. }, ..]) && name.indices.len() == 1;
    name.indices.first().filter(|_| !is_own_index).map(String::as_str)
}

fn are_alike(row: &[Line], other: &[Line]) -> bool {
    let bases = |line: &Line| -> Option<Vec<String>> {
        Some(cells(line)?.iter().filter_map(Cell::name).map(|name| name.base.clone()).collect())
    };
    row.iter().zip(other).all(|(line, other)| bases(line).is_some() && bases(line) == bases(other))
}

/// The body of a repeat is its last row, or the other pictures if that row only stands for them.
fn body(row: &[Line], other_pictures: &[Vec<Line>]) -> Option<Vec<Node>> {
    let is_placeholder = match row {
        [Line::Cells(cells)] => {
            matches!(&cells[..], [Cell::Value(name)] if PLACEHOLDERS.contains(&&*name.base.to_lowercase()))
        }
        _ => false,
    };
    if !is_placeholder {
        return row.iter().map(|line| Some(Node::Line(cells(line)?.to_vec()))).collect();
    }
    let lines: Vec<&Line> = other_pictures.iter().flatten().collect();
    let choice = |line: &&Line| {
        cells(line).filter(|it| matches!(it, [Cell::Literal(_), ..])).map(<[Cell]>::to_vec)
    };
    match (lines.iter().map(choice).collect::<Option<Vec<_>>>(), other_pictures) {
        (Some(choices), _) if choices.len() > 1 => Some(vec![Node::OneOf(choices)]),
        (_, [only]) => nest(only, &[]),
        _ => None,
    }
}
