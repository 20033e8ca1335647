//! Reads Programmers' table of examples, in which each row has the arguments and then the answer.
//!
//! A browser puts tabs between the cells, and Markdown has bars. A terminal may turn tabs into
//! spaces.

use super::cells;
use super::reader::{Example, Reader, Result};
use crate::paste_error::PasteFault;

/// The table's heading starts with this, and so do the headings of the explanations below it.
const HEADING: &str = "입출력";
/// What headers call the answer.
const ANSWER_NAMES: [&str; 8] =
    ["return", "result", "answer", "results", "output", "expected", "결과", "출력"];
/// What headers call a column that is neither an argument nor the answer.
const REMARK_NAMES: [&str; 7] = ["no", "no.", "#", "예제", "번호", "설명", "비고"];
/// The header of a table that has one example, with a row for each value.
const UPRIGHT_HEADER: [&str; 2] = ["매개변수", "값"];

pub fn has_dividers(text: &str) -> bool {
    text.lines().any(|line| line.trim().contains('\t') || line.trim_start().starts_with('|'))
}

pub fn read(reader: &Reader) -> Result<Vec<Example>> {
    let mut rows = rows_of(reader.text);
    if rows.first().is_some_and(|row| cells_of(row) == UPRIGHT_HEADER) {
        return upright_examples(reader, &rows);
    }
    let mut header = Vec::new();
    if !rows.is_empty() && has_header(reader, &rows)? {
        header = cells_of(rows[0]);
        // Several tables may have been copied, each with its header.
        rows.retain(|row| cells_of(row) != header);
    }
    if rows.is_empty() {
        return Err(reader.error(reader.text, PasteFault::NoRows));
    }
    rows.into_iter().map(|row| example(reader, row, cells_of(row), &header)).collect()
}

/// The header's names and then each row's cells, with the answer last. A column that only numbers
/// or explains the rows is left out.
pub fn named_rows(text: &str) -> Vec<Vec<&str>> {
    let mut rows: Vec<Vec<&str>> = rows_of(text).into_iter().map(cells_of).collect();
    if rows.first().is_some_and(|header| *header == UPRIGHT_HEADER) {
        let table = rows[1..].split(|row| *row == UPRIGHT_HEADER).next().unwrap_or_default();
        let column = |at: usize| table.iter().filter_map(|row| row.get(at).copied()).collect();
        rows = vec![column(0), column(1)];
    }
    let Some(header) = rows.first().cloned() else { return rows };
    rows.retain(|row| *row != header && row.len() == header.len());
    rows.insert(0, header.clone());

    let answer = header.iter().rposition(|name| is_answer_name(name));
    let is_remark = |at: usize| REMARK_NAMES.contains(&header[at].to_lowercase().as_str());
    let mut columns: Vec<usize> = (0..header.len()).filter(|&at| Some(at) != answer).collect();
    columns.retain(|&at| answer.is_none() || !is_remark(at));
    columns.extend(answer);
    rows.iter().map(|row| columns.iter().map(|&at| row[at]).collect()).collect()
}

fn upright_examples(reader: &Reader, rows: &[&str]) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for table in rows[1..].split(|row| cells_of(row) == UPRIGHT_HEADER) {
        let Some(first_row) = table.first() else {
            return Err(reader.error(rows[0], PasteFault::NoRows));
        };
        let mut names = Vec::new();
        let mut values = Vec::new();
        for cells in table.iter().map(|row| cells_of(row)) {
            names.extend(cells.first());
            values.extend(cells.iter().skip(1));
        }
        examples.push(example(reader, first_row, values, &names)?);
    }
    Ok(examples)
}

/// The lines of the table, without its heading or what follows it.
fn rows_of(text: &str) -> Vec<&str> {
    let is_heading =
        |line: &&str| line.trim_start_matches(['#', '[', '*', ' ']).starts_with(HEADING);
    let is_rule = |line: &&str| line.chars().all(|letter| "|-: ".contains(letter));
    let lines = cells::filled(text, |letter| letter == '\n').into_iter();
    let table = lines.skip_while(is_heading).take_while(|line| !is_heading(line));
    table.filter(|line| !is_rule(line)).collect()
}

fn cells_of(row: &str) -> Vec<&str> {
    if row.contains('\t') {
        row.split('\t').map(str::trim).filter(|cell| !cell.is_empty()).collect()
    } else if row.starts_with('|') {
        let cells = cells::filled(row, |letter| letter == '|');
        cells.into_iter().map(|cell| cell.trim_matches('`')).collect()
    } else {
        cells::filled(row, char::is_whitespace)
    }
}

fn is_answer_name(cell: &str) -> bool {
    ANSWER_NAMES.contains(&cell.to_lowercase().as_str())
}

/// A header has only words. So may a row of strings without quotes, so that alone is not enough.
fn has_header(reader: &Reader, rows: &[&str]) -> Result<bool> {
    let cells = cells_of(rows[0]);
    let is_word = |cell: &&str| {
        cell.starts_with(char::is_alphabetic) && cell.to_lowercase().parse::<bool>().is_err()
    };
    if !cells.iter().all(is_word) {
        return Ok(false);
    }
    let names_answer = cells.iter().any(|cell| is_answer_name(cell));
    if names_answer || example(reader, rows[0], cells, &[]).is_err() {
        return Ok(true);
    }
    if rows[1..].iter().any(|row| row.contains('"')) {
        return Err(reader.error(rows[0], PasteFault::MayBeHeader));
    }
    Ok(false)
}

/// The `header` may be empty. Without its word, the answer is the last cell.
fn example(reader: &Reader, row: &str, mut cells: Vec<&str>, header: &[&str]) -> Result<Example> {
    let parameters = reader.parameter_names();
    let is_parameter = |name: &str| parameters.iter().any(|parameter| parameter == name);
    let found = cells.len();
    let mut names = if header.len() == found { header.to_vec() } else { Vec::new() };
    let named_answer = names.iter().rposition(|name| is_answer_name(name) && !is_parameter(name));
    let answer_column = named_answer.unwrap_or(found.saturating_sub(1));

    // If the header names all that is needed, further columns are only remarks.
    let names_all = named_answer.is_some() && parameters.iter().all(|it| names.contains(&&**it));
    if found != parameters.len() + 1 && !names_all {
        return Err(reader.error(row, PasteFault::WrongCellCount { parameters, found }));
    }
    let answer = cells.remove(answer_column);
    if !names.is_empty() {
        names.remove(answer_column);
    }
    reader.example(&cells, &names, answer)
}
