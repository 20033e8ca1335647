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

/// Returns `None` if some line is unreadable, or has dots that belong to no repeat.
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
        let (indices, length) = similar_rows(lines, period);
        let [first, .., last] = indices[..] else { continue };
        let has_dots = length > indices.len() * period;
        // Two rows are enough if each is a list.
        let is_table = matches!(cells(&lines[0]), Some([Cell::Run { .. }]));
        if has_dots || indices.len() >= 3 || is_table {
            let (first_index, count) = count_between(first, last)?;
            let last_row = &lines[length - period..length];
            return Some(Repeated { length, last_row, first_index, count });
        }
    }
    None
}

/// The indices of the first row and of the rows like it that follow, and how many lines they take
/// with the dots among them. A row has `period` lines.
fn similar_rows(lines: &[Line], period: usize) -> (Vec<&str>, usize) {
    let first_row = &lines[..period];
    let Some(first_index) = index_of(first_row) else { return (Vec::new(), 0) };
    let mut indices = vec![first_index];
    let mut end = period;
    loop {
        let start = end + usize::from(lines.get(end) == Some(&Line::Dots));
        let Some(row) = lines.get(start..start + period) else { break };
        let Some(index) = index_of(row) else { break };
        if !are_alike(first_row, row) || indices.contains(&index) {
            break;
        }
        indices.push(index);
        end = start + period;
    }
    (indices, end)
}

/// The first index of the row's first name.
fn index_of(row: &[Line]) -> Option<&str> {
    let cells = cells(&row[0])?;
    let name = cells.iter().find_map(Cell::name)?;
    // The only index of a list runs along its line, and does not number the row.
    let is_own_index = matches!(cells, [Cell::Run { .. }, ..]) && name.indices.len() == 1;
    name.indices.first().filter(|_| !is_own_index).map(String::as_str)
}

/// Whether the rows have the same names, whatever their indices are.
fn are_alike(row: &[Line], other: &[Line]) -> bool {
    row.iter().zip(other).all(|(line, other)| bases(line).is_some() && bases(line) == bases(other))
}

fn bases(line: &Line) -> Option<Vec<&str>> {
    Some(cells(line)?.iter().filter_map(Cell::name).map(|name| &name.base[..]).collect())
}

/// The body of a repeat is its last row, or the other pictures if that row only stands for them.
fn body(row: &[Line], other_pictures: &[Vec<Line>]) -> Option<Vec<Node>> {
    if !is_placeholder(row) {
        return row.iter().map(|line| Some(Node::Line(cells(line)?.to_vec()))).collect();
    }
    if let Some(choices) = choices(other_pictures) {
        return Some(vec![Node::OneOf(choices)]);
    }
    let [only] = other_pictures else { return None };
    nest(only, &[])
}

fn is_placeholder(row: &[Line]) -> bool {
    let [Line::Cells(cells)] = row else { return false };
    let [Cell::Value(name)] = &cells[..] else { return false };
    PLACEHOLDERS.contains(&name.base.to_lowercase().as_str())
}

/// The lines of the pictures, if there are several and each starts with a literal.
fn choices(pictures: &[Vec<Line>]) -> Option<Vec<Vec<Cell>>> {
    let mut choices = Vec::new();
    for line in pictures.iter().flatten() {
        let cells = cells(line)?;
        if !matches!(cells, [Cell::Literal(_), ..]) {
            return None;
        }
        choices.push(cells.to_vec());
    }
    (choices.len() > 1).then_some(choices)
}
