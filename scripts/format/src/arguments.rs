//! An input as a function's arguments: one JSON value a line. Each list's length is a name of the
//! layout that the text does not show.

use super::cursor::Formula;
use super::layout::{Layout, Part};
use super::syntax::{Line, Node, Role, Statement};
use super::{text, Datum};
use crate::Checked;
use judge_signature::{Scalar, Signature};
use judge_support::json::Json;

/// Where a function's names are declared.
pub const PLACE: &str = "the signature";

/// The layout that a signature stands for. A list's rows have one length, unless they are ragged.
pub fn nodes(signature: &Signature, rules: &[Line], are_all_ragged: bool) -> Vec<Node> {
    let mut nodes = Vec::new();
    for judge_signature::Parameter { name, kind } in &signature.parameters {
        let statements = || rules.iter().map(|line| &line.statement);
        let is_ragged = are_all_ragged
            || statements().any(|it| matches!(it, Statement::Ragged(list) if list == name));
        let fields = statements().find_map(|it| match it {
            Statement::Holds(list, fields) if list == name && kind.depth >= 2 => {
                Some(fields.clone())
            }
            _ => None,
        });
        let depth = kind.depth - usize::from(fields.is_some());
        let role = match kind.scalar {
            Scalar::Bool => Role::Bool,
            Scalar::Text => Role::Text(if fields.is_some() { 0 } else { depth }),
            _ => Role::Written,
        };
        let value = |name: String, role: Role| Node::Value(name, role, PLACE.into());
        // A row of fields starts with a literal, which tells it from a lone value.
        let mut body: Vec<Node> = match fields {
            Some(fields) => [Node::Literal(String::new())]
                .into_iter()
                .chain(fields.into_iter().map(|field| value(field, role)))
                .collect(),
            None => vec![value(name.clone(), role)],
        };
        let length = |level: usize| format!("len({name}{})", "[]".repeat(level));
        for level in (0..depth).rev() {
            let declared =
                if is_ragged { level..level + 1 } else { 0..if level == 0 { depth } else { 0 } };
            let repeat = Node::Repeat {
                count: Formula::Name(length(level), PLACE.into()),
                until: None,
                counter: None,
                body,
            };
            body = declared
                .map(|inner| value(length(inner), Role::Length(inner - level)))
                .chain([repeat])
                .collect();
        }
        nodes.extend(body.into_iter().chain([Node::LineEnd]));
    }
    nodes
}

fn is_line_end(part: &Part) -> bool {
    matches!(part, Part::LineEnd)
}

pub fn read(layout: &Layout, input: &[u8]) -> Checked<Vec<Datum>> {
    let (values, mut data) =
        (judge_support::json::parse_all(input).map_err(|_| "it is not JSON")?, Vec::new());
    let parameters: Vec<_> = layout.parts.split_inclusive(is_line_end).collect();
    if values.len() != parameters.len() {
        return Err(format!("expected {} JSON values, found {}", parameters.len(), values.len()));
    }
    for (index, (parts, value)) in parameters.into_iter().zip(&values).enumerate() {
        absorb(layout, parts, value, &mut data)
            .map_err(|why| format!("line {}: {why}", index + 1))?;
    }
    Ok(data)
}

fn absorb(layout: &Layout, parts: &[Part], value: &Json, data: &mut Vec<Datum>) -> Checked<()> {
    if let [Part::Literal(_), fields @ ..] = parts {
        if value.items().len() != fields.len() {
            return Err(format!(
                "expected a row of {} values, found {}",
                fields.len(),
                value.brief()
            ));
        }
        data.push(Datum::Nothing);
        return fields
            .chunks(1)
            .zip(value.items())
            .try_for_each(|(field, item)| absorb(layout, field, item, data));
    }
    for part in parts {
        let datum = match part {
            Part::Value(name) => scalar(layout, *name, value).ok_or_else(|| {
                format!("{} cannot be {}", layout.names[*name].text, value.brief())
            })?,
            Part::Repeat(_, body) => {
                let mut rows = Vec::new();
                value.items().iter().try_for_each(|item| absorb(layout, body, item, &mut rows))?;
                Datum::Rows(rows)
            }
            _ => Datum::Nothing,
        };
        data.push(datum);
    }
    Ok(())
}

fn scalar(layout: &Layout, name: usize, value: &Json) -> Option<Datum> {
    Some(match (layout.names[name].role, value) {
        (Role::Length(levels), Json::List(_)) => {
            let inner = (0..levels).try_fold(value, |list, _| list.items().first());
            Datum::Number(inner.map_or(layout.spans[name].low, |list| list.items().len() as i128))
        }
        (Role::Bool, Json::Bool(truth)) => Datum::Number((*truth).into()),
        (Role::Text(_), Json::Text(word)) | (Role::Written, Json::Number(word))
            if layout.names[name].pattern.is_some() =>
        {
            Datum::Word(word.clone().into())
        }
        (Role::Written, Json::Number(digits)) => {
            Datum::Number(text::number(digits.as_bytes(), layout.names[name].decimals)?.0)
        }
        _ => return None,
    })
}

pub fn write(layout: &Layout, mut data: &[Datum]) -> Vec<u8> {
    let mut text = String::new();
    for parts in layout.parts.split_inclusive(is_line_end) {
        text += &format!("{}\n", emit(layout, parts, &data[..parts.len()]));
        data = &data[parts.len()..];
    }
    text.into()
}

fn emit(layout: &Layout, parts: &[Part], data: &[Datum]) -> Json {
    let mut values = parts.iter().zip(data).filter_map(|pair| match pair {
        (Part::Repeat(_, body), Datum::Rows(rows)) => {
            Some(Json::List(rows.chunks(body.len()).map(|row| emit(layout, body, row)).collect()))
        }
        (Part::Value(name), datum) => match (layout.names[*name].role, datum) {
            (Role::Length(_), _) => None,
            (Role::Bool, _) => Some(Json::Bool(datum.measure() == 1)),
            (Role::Written, Datum::Word(digits)) => {
                Some(Json::Number(String::from_utf8_lossy(digits).into()))
            }
            (_, Datum::Word(word)) => Some(Json::Text(String::from_utf8_lossy(word).into())),
            _ => Some(Json::Number(layout.spelled(*name, datum.measure()))),
        },
        _ => None,
    });
    match parts {
        [Part::Literal(_), ..] => Json::List(values.collect()),
        _ => values.next().unwrap_or(Json::Null),
    }
}
