//! Smaller versions of an input that are likely to be valid still.
//!
//! An edit changes one thing, and the rest of the input is then refitted to it. Cutting positions
//! from a count removes those rows from every list that it counts, moves the indices behind them
//! down, and joins each removed vertex of a graph to a neighbour, so that a tree stays a tree.

use super::expr::{Expr, Span};
use super::layout::{Layout, Part, Repeat};
use super::syntax::Shared;
use super::Datum;
use judge_support::spans;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Single values are tried only in inputs of up to this many, and no cut is finer than this part.
const MOST_CELLS: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Name(usize),
    /// A repeat that ends with a closing line or with the input.
    Run(usize),
}

#[derive(Clone)]
enum Change {
    /// Positions, from 0, to take from a size, a word or a run.
    Cut(Range<usize>),
    Set(i128),
    Halve,
    /// Letters to replace by the first of their class.
    Blank(Range<usize>),
}

/// A change to some of the occurrences of a target.
struct Edit(Target, Range<usize>, Change);

pub fn smaller(layout: &Layout, data: Vec<Datum>) -> impl Iterator<Item = Vec<Datum>> + '_ {
    let mut found = std::collections::BTreeMap::new();
    collect(layout, &layout.parts, &data, &mut |target, measure| {
        found.entry(target).or_insert_with(Vec::new).push(measure)
    });
    let is_small = found.values().map(Vec::len).sum::<usize>() <= MOST_CELLS;
    let (mut cuts, mut rest) = (Vec::new(), Vec::new());
    for (&target, measures) in &found {
        let name = if let Target::Name(name) = target { Some(&layout.names[name]) } else { None };
        let is_word = name.is_some_and(|name| name.pattern.is_some());
        for (at, &measure) in measures.iter().enumerate().take(MOST_CELLS) {
            let edit = |change: Change| Edit(target, at..at + 1, change);
            let stretches = || {
                spans(measure.clamp(0, 1 << 40) as usize).take(MOST_CELLS / measures.len().min(100))
            };
            if is_word || name.is_none_or(|name| name.is_size) {
                cuts.extend(
                    stretches().map(|span| (measure / span.len() as i128, edit(Change::Cut(span)))),
                );
            }
            if is_word {
                rest.extend(stretches().map(|span| edit(Change::Blank(span))));
            } else if is_small && name.is_some_and(|name| !name.is_size) {
                let steps = (0..127)
                    .map(|halvings| measure / (1 << halvings))
                    .take_while(|&step| step != 0);
                rest.extend(steps.map(|step| edit(Change::Set(measure - step))));
            }
        }
    }
    // The largest shares go first, whichever count they belong to.
    cuts.sort_by_key(|cut| cut.0);
    let values = found.iter().filter(|(target, _)| matches!(target, Target::Name(name) if !layout.names[*name].is_size && layout.names[*name].pattern.is_none()));
    let in_bulk: Vec<_> = values
        .flat_map(|(&target, measures)| {
            let stretches =
                spans(measures.len()).filter(|span| span.len() > 1).take(MOST_CELLS / 8);
            [Edit(target, 0..measures.len(), Change::Halve)]
                .into_iter()
                .chain(stretches.map(move |span| Edit(target, span, Change::Set(0))))
        })
        .collect();
    cuts.into_iter().map(|cut| cut.1).chain(in_bulk).chain(rest).filter_map(move |edit| {
        let mut refit = Refit {
            layout,
            edit,
            seen: 0,
            spans: layout.spans.clone(),
            cut: None,
            recounts: HashMap::new(),
        };
        refit.block(&layout.parts, &data)
    })
}

fn collect(layout: &Layout, parts: &[Part], data: &[Datum], add: &mut impl FnMut(Target, i128)) {
    for pair in parts.iter().cycle().zip(data) {
        match pair {
            (Part::Value(name), datum) => add(Target::Name(*name), datum.measure()),
            (Part::OneOf(choices), Datum::Choice(chosen, inner)) => {
                collect(layout, &choices[*chosen], inner, add)
            }
            (Part::Repeat(index, body), Datum::Rows(rows)) => {
                if layout.repeats[*index].until.is_some() {
                    add(Target::Run(*index), (rows.len() / body.len()) as i128);
                }
                collect(layout, body, rows, add);
            }
            _ => {}
        }
    }
}

struct Refit<'a> {
    layout: &'a Layout,
    edit: Edit,
    /// How many occurrences of the edit's target have gone by.
    seen: usize,
    spans: Vec<Span>,
    /// The size that has lost positions, while its value is in force.
    cut: Option<(usize, Range<usize>)>,
    /// Counts whose lists have lost rows of their own accord.
    recounts: HashMap<usize, i128>,
}

impl Refit<'_> {
    fn change_for(&mut self, target: Target) -> Option<Change> {
        self.seen += usize::from(target == self.edit.0);
        (target == self.edit.0 && self.edit.1.contains(&(self.seen - 1)))
            .then(|| self.edit.2.clone())
    }

    fn block(&mut self, parts: &[Part], data: &[Datum]) -> Option<Vec<Datum>> {
        let refit = |pair: (&Part, &Datum)| match pair {
            (Part::Value(name), datum) => self.value(*name, datum),
            (Part::OneOf(choices), Datum::Choice(chosen, inner)) => {
                Some(Datum::Choice(*chosen, self.block(&choices[*chosen], inner)?.into()))
            }
            (Part::Repeat(index, body), Datum::Rows(rows)) => self.rows(*index, body, rows),
            _ => Some(Datum::Nothing),
        };
        let mut fitted: Vec<Datum> = parts.iter().zip(data).map(refit).collect::<Option<_>>()?;
        for (part, datum) in
            parts.iter().zip(&mut fitted).filter(|_| !self.recounts.is_empty()).collect::<Vec<_>>()
        {
            if let Some(count) =
                if let Part::Value(name) = part { self.recounts.remove(name) } else { None }
            {
                *datum = Datum::Number(count);
            }
        }
        Some(fitted)
    }

    /// The values that are gone, if `name` is an index into what was cut.
    fn cut_for(&self, name: usize) -> Option<Range<i128>> {
        let ((size, cut), own) = (self.cut.as_ref()?, &self.layout.names[name]);
        let is_index = !own.is_size
            && own.rules.iter().any(|&rule| self.layout.rules[rule].right.names().contains(size));
        let first = self.layout.spans[name].low.clamp(0, 1);
        is_index.then(|| first + cut.start as i128..first + cut.end as i128)
    }

    /// What to take from `length` items to leave `wanted`: at the cut, if there is one.
    fn surplus(&self, length: usize, wanted: i128) -> Range<usize> {
        let kept = wanted.clamp(0, length as i128) as usize;
        let start = self.cut.as_ref().map_or(kept, |cut| cut.1.start.min(kept));
        start..start + length - kept
    }

    fn value(&mut self, name: usize, datum: &Datum) -> Option<Datum> {
        let layout = self.layout;
        self.cut = self.cut.take().filter(|cut| cut.0 != name);
        self.spans[name] = layout.spans[name];
        layout.names[name]
            .rules
            .iter()
            .for_each(|&rule| layout.rules[rule].narrow(name, &mut self.spans));
        let (span, change) = (
            Some(self.spans[name]).filter(|span| !span.is_empty())?,
            self.change_for(Target::Name(name)),
        );
        let fitted = match datum {
            Datum::Word(word) => {
                let mut word = word.clone();
                match &change {
                    Some(Change::Cut(cut)) => drop(word.drain(cut.clone())),
                    Some(Change::Blank(blanked)) => word[blanked.clone()]
                        .fill(layout.names[name].pattern.as_ref()?.0.pieces().last()?.letters[0]),
                    _ => drop(word.drain(self.surplus(word.len(), span.high))),
                }
                Datum::Word(word)
            }
            _ => {
                Datum::Number(span.nearest(match (&change, self.cut_for(name), datum.measure()) {
                    (Some(Change::Cut(cut)), _, value) => {
                        Some(value - cut.len() as i128).filter(|&rest| span.contains(rest))?
                    }
                    (Some(Change::Set(value)), ..) => *value,
                    (Some(Change::Halve), _, value) => value / 2,
                    (_, Some(cut), value) => value - (value.min(cut.end) - cut.start).max(0),
                    (.., value) => value,
                }))
            }
        };
        if let Some(Change::Cut(cut)) = change {
            self.cut = Some((name, cut));
        }
        self.spans[name] = Span::at(fitted.measure());
        Some(fitted)
    }

    fn rows(&mut self, index: usize, body: &[Part], rows: &[Datum]) -> Option<Datum> {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        let contracted = self.contracted(repeat, body.len(), rows);
        let mut kept: Vec<&[Datum]> =
            contracted.as_deref().unwrap_or(rows).chunks(body.len()).collect();
        match (
            &repeat.count,
            repeat.until.as_ref().and_then(|_| self.change_for(Target::Run(index))),
        ) {
            (_, Some(Change::Cut(cut))) => drop(kept.drain(cut)),
            (Expr::Name(count), _) if contracted.is_some() && repeat.until.is_none() => {
                self.recounts.insert(*count, kept.len() as i128);
            }
            (count, _) => drop(kept.drain(self.surplus(kept.len(), count.value(&self.spans)))),
        }
        let mut fitted = Vec::with_capacity(kept.len() * body.len());
        for (pass, row) in kept.iter().enumerate() {
            repeat
                .counter
                .into_iter()
                .for_each(|counter| self.spans[counter] = Span::at(pass as i128 + 1));
            fitted.extend(self.block(body, row)?);
        }
        // What is left of a permutation keeps its order.
        for group in repeat
            .groups
            .iter()
            .filter(|group| group.kind == Shared::Permutation && fitted.len() < rows.len())
            .collect::<Vec<_>>()
        {
            let (name, mut order) = (group.names[0], (0..kept.len()).collect::<Vec<_>>());
            let slot = layout.names[name].slot;
            order.sort_by_key(|&row| &kept[row][slot]);
            for (rank, row) in order.into_iter().enumerate() {
                fitted[row * body.len() + slot] =
                    Datum::Number(layout.spans[name].low + rank as i128);
            }
        }
        Some(Datum::Rows(fitted))
    }

    /// If the rows are edges and vertices were cut: the rows, with each such vertex merged into the
    /// nearest that stays, and without the loops and repeats that this makes.
    fn contracted(&self, repeat: &Repeat, width: usize, rows: &[Datum]) -> Option<Vec<Datum>> {
        let is_graph = |names: &[usize]| {
            names.len() == 2 && names.iter().all(|&name| self.cut_for(name).is_some())
        };
        let group = repeat.groups.iter().find(|group| {
            is_graph(&group.names) && !matches!(group.kind, Shared::Sorted | Shared::Descending)
        })?;
        let (gone, slots) = (
            self.cut_for(group.names[0])?,
            [0, 1].map(|end| self.layout.names[group.names[end]].slot),
        );
        let ends = |row: &[Datum]| slots.map(|slot| row[slot].measure());
        let mut neighbours: HashMap<i128, Vec<i128>> = HashMap::new();
        let mut waiting: Vec<(i128, i128)> = Vec::new();
        for (from, to) in rows
            .chunks(width)
            .map(ends)
            .flat_map(|[a, b]| [(a, b), (b, a)])
            .filter(|edge| gone.contains(&edge.1))
        {
            if gone.contains(&from) {
                neighbours.entry(from).or_default().push(to)
            } else {
                waiting.push((to, from))
            }
        }
        let mut owners = HashMap::new();
        while let Some((vertex, owner)) = waiting.pop() {
            owners.entry(vertex).or_insert(owner);
            waiting
                .extend(neighbours.remove(&vertex).into_iter().flatten().map(|next| (next, owner)));
        }
        let (mut seen, mut kept) = (HashSet::new(), Vec::new());
        for row in rows.chunks(width) {
            let [old_a, old_b] = ends(row);
            let [Some(a), Some(b)] = [old_a, old_b].map(|end| {
                if gone.contains(&end) {
                    owners.get(&end).copied()
                } else {
                    Some(end)
                }
            }) else {
                continue;
            };
            // An edge keeps its direction, low to high or high to low, since a rule may ask for it.
            let pair = if (a < b) == (old_a < old_b) { [a, b] } else { [b, a] };
            let key = if group.kind == Shared::Distinct { pair } else { [a.min(b), a.max(b)] };
            if (a != b || old_a == old_b) && seen.insert(key) {
                let start = kept.len();
                kept.extend_from_slice(row);
                (0..2).for_each(|end| kept[start + slots[end]] = Datum::Number(pair[end]));
            }
        }
        Some(kept)
    }
}
