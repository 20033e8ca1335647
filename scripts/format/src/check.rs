//! Holds an input to every rule.

use super::expr::Span;
use super::layout::{Group, Layout, Part};
use super::syntax::Shared;
use super::{text, Datum};
use crate::Checked;
use judge_support::text::readable;
use std::collections::HashSet;

struct Checker<'a> {
    layout: &'a Layout,
    spans: Vec<Span>,
    /// By the rule that each comes from.
    totals: Vec<i128>,
    line: usize,
}

pub fn check(layout: &Layout, data: &[Datum]) -> Checked<()> {
    Checker { layout, spans: layout.spans.clone(), totals: vec![0; layout.sources.len()], line: 1 }
        .block(&layout.parts, data)
}

fn shown(layout: &Layout, name: usize, datum: &Datum) -> String {
    let value = match datum {
        Datum::Word(word) if word.len() > 30 => {
            format!("\"{}...\" ({} letters)", readable(&word[..30]), word.len())
        }
        Datum::Word(word) => format!("\"{}\"", readable(word)),
        _ => layout.spelled(name, datum.measure()),
    };
    format!("{} = {value}", layout.names[name].text)
}

/// The source of the first rule that a value breaks by itself. `spans` holds it already.
pub fn broken_rule(layout: &Layout, name: usize, datum: &Datum, spans: &[Span]) -> Option<usize> {
    let name = &layout.names[name];
    if let (Some((pattern, source)), Datum::Word(word)) = (&name.pattern, datum) {
        // A blank at either end of a line would be lost on the way.
        if !pattern.matches(word, spans) || !layout.is_function && word.trim_ascii() != word {
            return Some(*source);
        }
    }
    name.rules
        .iter()
        .map(|&rule| &layout.rules[rule])
        .find(|rule| !rule.may_hold(spans))
        .map(|rule| rule.source)
}

pub fn check_value(
    layout: &Layout,
    name: usize,
    datum: &Datum,
    spans: &[Span],
    line: usize,
) -> Checked<()> {
    match broken_rule(layout, name, datum, spans) {
        Some(source) => Err(format!(
            "line {line}: {} breaks `{}`",
            shown(layout, name, datum),
            layout.sources[source]
        )),
        None => Ok(()),
    }
}

impl Checker<'_> {
    fn block(&mut self, parts: &[Part], data: &[Datum]) -> Checked<()> {
        for pair in parts.iter().zip(data) {
            match pair {
                (Part::LineEnd, _) => self.line += 1,
                (Part::Value(name), datum) => self.value(*name, datum)?,
                (Part::OneOf(choices), Datum::Choice(chosen, inner)) => {
                    self.block(&choices[*chosen], inner)?
                }
                (Part::Repeat(index, body), Datum::Rows(rows)) => self.rows(*index, body, rows)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn value(&mut self, name: usize, datum: &Datum) -> Checked<()> {
        self.spans[name] = Span::at(datum.measure());
        check_value(self.layout, name, datum, &self.spans, self.line)?;
        for sum in self.layout.sums.iter().filter(|sum| sum.at == name) {
            let total = &mut self.totals[sum.source];
            *total = total.saturating_add(sum.term.value(&self.spans));
            if *total > sum.most.value(&self.spans) {
                return Err(format!(
                    "line {}: {} breaks `{}`",
                    self.line,
                    shown(self.layout, name, datum),
                    self.layout.sources[sum.source]
                ));
            }
        }
        Ok(())
    }

    fn rows(&mut self, index: usize, body: &[Part], rows: &[Datum]) -> Checked<()> {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        let (found, count) = ((rows.len() / body.len()) as i128, repeat.count.value(&self.spans));
        if !(if repeat.until.is_some() { 1 } else { count }..=count).contains(&found) {
            return Err(format!(
                "line {}: expected {}{count} here, found {found}",
                self.line,
                if repeat.until.is_some() { "1 to " } else { "" }
            ));
        }
        let mut lines = vec![self.line];
        for (pass, row) in rows.chunks(body.len()).enumerate() {
            if let Some(counter) = repeat.counter {
                self.value(counter, &Datum::Number(pass as i128 + 1))?;
            }
            if text::is_closing_line(layout, repeat, body, row) {
                return Err(format!("line {}: the closing line comes too soon", self.line));
            }
            self.block(body, row)?;
            lines.extend((!repeat.groups.is_empty()).then_some(self.line));
        }
        let last = rows.chunks(body.len()).last().filter(|_| repeat.until == Some(Vec::new()));
        if last.is_some_and(|row| text::written(layout, body, row).trim_ascii().is_empty()) {
            return Err(format!("line {}: an empty line at the end cannot be seen", self.line));
        }
        self.line += usize::from(repeat.closing_line().is_some());
        for group in &repeat.groups {
            let cells = |row: usize| {
                group
                    .names
                    .iter()
                    .map(move |&name| &rows[row * body.len() + layout.names[name].slot])
            };
            let source = &layout.sources[group.source];
            match first_breach(group, found as usize, &cells, &self.spans) {
                None => {}
                Some(row) if row == found as usize => {
                    return Err(format!(
                        "line {}: the values from here on break `{source}`",
                        lines[0]
                    ))
                }
                Some(row) => {
                    let values: Vec<_> = group
                        .names
                        .iter()
                        .zip(cells(row))
                        .map(|(&name, datum)| shown(layout, name, datum))
                        .collect();
                    return Err(format!(
                        "line {}: {} breaks `{source}`",
                        lines[row],
                        values.join(", ")
                    ));
                }
            }
        }
        Ok(())
    }
}

/// The first row that breaks the rule, or `count` if only all of them together do.
fn first_breach<'a, Cells>(
    group: &Group,
    count: usize,
    cells: &impl Fn(usize) -> Cells,
    spans: &[Span],
) -> Option<usize>
where
    Cells: Iterator<Item = &'a Datum>,
{
    let edge = |row: usize| {
        let mut ends = cells(row).map(Datum::measure);
        let (a, b) = (ends.next().unwrap_or_default(), ends.next().unwrap_or_default());
        (a.min(b), a.max(b))
    };
    match &group.kind {
        Shared::Distinct | Shared::Permutation => {
            let mut order: Vec<usize> = (0..count).collect();
            order.sort_by(|&a, &b| cells(a).cmp(cells(b)));
            order
                .windows(2)
                .filter(|pair| cells(pair[0]).eq(cells(pair[1])))
                .map(|pair| pair[1])
                .min()
        }
        Shared::Sorted => (1..count).find(|&row| cells(row - 1).gt(cells(row))),
        Shared::Descending => (1..count).find(|&row| cells(row - 1).lt(cells(row))),
        Shared::Simple => {
            let mut seen = HashSet::with_capacity(count);
            (0..count).find(|&row| edge(row).0 == edge(row).1 || !seen.insert(edge(row)))
        }
        Shared::Tree(vertices) | Shared::Connected(vertices) => {
            let mut parts = vertices.value(spans);
            if parts > count as i128 + 1 {
                return Some(count);
            }
            let mut leaders: Vec<usize> = (0..=parts.max(0) as usize).collect();
            for row in 0..count {
                let (a, b) = (
                    leader(&mut leaders, edge(row).0 as usize),
                    leader(&mut leaders, edge(row).1 as usize),
                );
                if a == b && matches!(group.kind, Shared::Tree(_)) {
                    return Some(row);
                }
                leaders[a] = b;
                parts -= i128::from(a != b);
            }
            (parts > 1).then_some(count)
        }
        Shared::Once(letters) => {
            let wanted = |letter: &u8| letters.iter().filter(|other| *other == letter).count();
            let all = || {
                (0..count).flat_map(cells).flat_map(|datum| {
                    if let Datum::Word(word) = datum {
                        &word[..]
                    } else {
                        &[]
                    }
                })
            };
            letters
                .iter()
                .any(|letter| all().filter(|found| *found == letter).count() != wanted(letter))
                .then_some(count)
        }
    }
}

/// The root of `vertex` in a union-find forest, whose paths it halves.
fn leader(leaders: &mut [usize], mut vertex: usize) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}
