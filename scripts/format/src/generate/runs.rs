//! One run of a list or a repeated line, with the rules that its rows share.

use super::{least_size, too_large, Maker, TRIES};
use crate::expr::Span;
use crate::layout::Part;
use crate::pairs::{self, Pair, Repeats};
use crate::style::{Mood, Order, Sizes};
use crate::syntax::Shared;
use crate::text::is_closing_line;
use crate::Checked;
use crate::{Datum, MOST_BYTES};
use std::collections::HashSet;

impl<'a> Maker<'a> {
    pub(super) fn rows(&mut self, index: usize, body: &[Part], room: i128) -> Checked<Datum> {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        self.spans = self.ahead_of(repeat.first_name);
        let each = least_size(layout, body, &self.spans).max(1);
        let mut count = repeat.count.value(&self.spans).max(0);
        if repeat.until.is_some() {
            count = self
                .draw_size(Span { low: 1, high: count.min(room / each).max(1) }, self.to_come == 0);
        }
        if count.saturating_mul(each) > 3 * MOST_BYTES {
            return Err(too_large());
        }
        let unplanned = self.plan(index, count as usize)?;
        let (outer, start) = (self.to_come, self.used);
        let mut seen = vec![HashSet::new(); unplanned.len()];
        let mut rows = Vec::with_capacity(count as usize * body.len());
        for pass in 1..=count {
            let (left, at) = (room - (self.used - start), rows.len());
            let room = if self.is_greedy() {
                left - (count - pass) * each
            } else {
                left / (count - pass + 1)
            };
            for attempt in 0.. {
                self.to_come = outer.saturating_mul(count).saturating_add(count - pass);
                repeat.counter.into_iter().for_each(|counter| self.spans[counter] = Span::at(pass));
                self.block(body, room, &mut rows)?;
                let key = |names: &[usize]| {
                    names
                        .iter()
                        .map(|&name| rows[at + layout.names[name].slot].clone())
                        .collect::<Vec<_>>()
                };
                let is_closing = is_closing_line(layout, repeat, body, &rows[at..]);
                let is_new = !is_closing
                    && unplanned.iter().zip(&seen).all(|(names, seen)| !seen.contains(&key(names)));
                if is_new || attempt == 20 * TRIES || self.spare_tries == 0 {
                    unplanned
                        .iter()
                        .zip(&mut seen)
                        .for_each(|(names, seen)| seen.extend([key(names)]));
                    break;
                }
                // The mood gives too few different rows.
                self.tastes[repeat.first_name..]
                    .iter_mut()
                    .for_each(|taste| taste.mood = Mood::Uniform);
                self.shape.sizes = if attempt > 8 { Sizes::Any } else { self.shape.sizes };
                self.spare_tries = self.spare_tries.saturating_sub(8 * body.len());
                rows.truncate(at);
            }
        }
        self.to_come = outer;
        self.arrange(index, body.len(), &mut rows);
        Ok(Datum::Rows(rows))
    }

    /// Builds the values of a run's graphs and distinct numbers ahead of it. Returns the distinct
    /// names that must be drawn until they differ instead.
    fn plan(&mut self, index: usize, count: usize) -> Checked<Vec<&'a [usize]>> {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        let (mut unplanned, mut done): (Vec<&[usize]>, Vec<usize>) = (Vec::new(), Vec::new());
        let mut groups: Vec<_> = repeat
            .groups
            .iter()
            .filter(|group| {
                count > 0
                    && !matches!(group.kind, Shared::Sorted | Shared::Descending | Shared::Once(_))
            })
            .collect();
        groups.sort_by_key(|group| group.kind == Shared::Distinct);
        for group in groups {
            let is_free = |&name: &usize| {
                let is_known =
                    |input: &usize| *input < repeat.first_name || group.names.contains(input);
                layout.names[name].pattern.is_none()
                    && !layout.names[name].is_size
                    && layout.names[name].outlook.inputs.iter().all(is_known)
            };
            let columns = match group.names[..] {
                _ if group.names.iter().all(|name| done.contains(name)) => continue,
                _ if group.kind == Shared::Distinct && !group.names.iter().all(is_free) => None,
                [name] => {
                    let span = self.span(name)?;
                    Some(vec![pairs::distinct(self.random, span, count, self.tastes[name].mood)
                        .ok_or_else(|| self.stuck(name, group.source))?])
                }
                [a, b] => {
                    let edges = self.edges(index, [a, b], count)?;
                    Some(
                        [0, 1].map(|end| edges.iter().rev().map(|edge| edge[end]).collect()).into(),
                    )
                }
                _ => None,
            };
            match columns {
                Some(columns) => {
                    group
                        .names
                        .iter()
                        .zip(columns)
                        .for_each(|(&name, column)| self.planned[name] = column);
                    done.extend(&group.names);
                }
                None => unplanned.push(&group.names),
            }
        }
        Ok(unplanned)
    }

    fn edges(&mut self, index: usize, ends: [usize; 2], count: usize) -> Checked<Vec<Pair>> {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        let groups = || {
            repeat.groups.iter().filter(|group| {
                group.names.len() == 2 && group.names.iter().all(|name| ends.contains(name))
            })
        };
        let repeats = match (
            groups().any(|it| it.kind == Shared::Simple),
            groups().any(|it| it.kind == Shared::Distinct),
        ) {
            (true, _) => Repeats::Never,
            (_, true) => Repeats::NotInOrder,
            _ => Repeats::Allowed,
        };
        self.spans = self.ahead_of(repeat.first_name);
        let spans = [self.span(ends[0])?, self.span(ends[1])?];
        let mut known = self.ahead_of(repeat.first_name);
        let mut allows = |pair: Pair| {
            (known[ends[0]], known[ends[1]]) = (Span::at(pair[0]), Span::at(pair[1]));
            ends.iter()
                .flat_map(|&end| &layout.names[end].rules)
                .all(|&rule| layout.rules[rule].may_hold(&known))
        };
        let vertices = groups().find_map(|group| match &group.kind {
            Shared::Tree(vertices) | Shared::Connected(vertices) => {
                Some(vertices.value(&self.spans))
            }
            _ => None,
        });
        let is_orderly = self.shape.order != Order::AsDrawn;
        let mut edges = pairs::tree(
            self.random,
            vertices.unwrap_or(0).clamp(0, count as i128 + 1) as usize,
            self.shape.tree,
            is_orderly,
        );
        for edge in &mut edges {
            let turned = [edge[1], edge[0]];
            if allows(turned) && (!allows(*edge) || !is_orderly && self.random.chance(50)) {
                *edge = turned;
            }
        }
        pairs::extend(self.random, &mut edges, (count, repeats), spans, allows);
        if edges.len() < count {
            return Err(self.stuck(ends[0], groups().next().map_or(0, |group| group.source)));
        } else if !is_orderly {
            self.random.shuffle(&mut edges);
        }
        Ok(edges)
    }

    /// Puts a run's rows in order, and its lone letters in their places.
    fn arrange(&mut self, index: usize, width: usize, rows: &mut Vec<Datum>) {
        let (layout, repeat) = (self.layout, &self.layout.repeats[index]);
        let mut is_ordered = false;
        for group in &repeat.groups {
            let slots: Vec<_> = group.names.iter().map(|&name| layout.names[name].slot).collect();
            match &group.kind {
                // A second order can only hold if its values move on their own.
                Shared::Sorted | Shared::Descending => sort_rows(
                    rows,
                    width,
                    &slots,
                    group.kind == Shared::Descending,
                    std::mem::replace(&mut is_ordered, true),
                ),
                Shared::Once(letters) => self.place_once(
                    group.names[0],
                    letters,
                    rows.iter_mut().skip(slots[0]).step_by(width),
                ),
                _ => {}
            }
        }
        if !is_ordered && self.shape.order != Order::AsDrawn && repeat.counter.is_none() {
            sort_rows(rows, width, &[0], self.shape.order == Order::Falling, false);
        }
    }

    fn place_once<'d>(
        &mut self,
        name: usize,
        lone: &[u8],
        words: impl Iterator<Item = &'d mut Datum>,
    ) {
        let pieces = self.layout.names[name].pattern.iter().flat_map(|pattern| pattern.0.pieces());
        let others: Vec<u8> = pieces
            .flat_map(|piece| piece.letters.clone())
            .filter(|letter| !lone.contains(letter))
            .collect();
        let mut cells: Vec<&mut u8> = words
            .flat_map(|datum| if let Datum::Word(word) = datum { &mut word[..] } else { &mut [] })
            .collect();
        let stand_ins: Vec<u8> = lone
            .iter()
            .map(|_| if others.is_empty() { b'?' } else { self.random.pick(&others) })
            .collect();
        for cell in &mut cells {
            **cell =
                lone.iter().position(|letter| letter == *cell).map_or(**cell, |at| stand_ins[at]);
        }
        let all = Span { low: 0, high: cells.len() as i128 - 1 };
        let mut places =
            pairs::distinct(self.random, all, lone.len(), Mood::Uniform).unwrap_or_default();
        // Opposite corners make the longest way.
        if places.len() == 2 && self.shape.sizes == Sizes::Most {
            places = vec![all.low, all.high];
        }
        places.into_iter().zip(lone).for_each(|(place, &letter)| *cells[place as usize] = letter);
    }
}

/// Sorts by the values in `slots`, and moves those alone or whole rows.
fn sort_rows(
    rows: &mut Vec<Datum>,
    width: usize,
    slots: &[usize],
    is_falling: bool,
    moves_alone: bool,
) {
    let key = |row: usize| slots.iter().map(move |slot| row * width + slot).map(|at| &rows[at]);
    let mut order: Vec<usize> = (0..rows.len() / width).collect();
    order.sort_by(|&a, &b| if is_falling { key(b).cmp(key(a)) } else { key(a).cmp(key(b)) });
    let from = |at: usize| {
        if moves_alone && !slots.contains(&(at % width)) {
            at
        } else {
            order[at / width] * width + at % width
        }
    };
    *rows =
        (0..rows.len()).map(|at| std::mem::replace(&mut rows[from(at)], Datum::Nothing)).collect();
}
