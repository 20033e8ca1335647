//! Builds a valid input in one pass, each value within what the rules still allow.
//!
//! Rules that the bounds do not capture can still leave a pass stuck. It is then tried again, with
//! plainer choices and smaller sizes. Whatever comes out has been through `check`.

mod runs;

use super::check::{broken_rule, check};
use super::expr::{Expr, Span};
use super::layout::{Layout, Part};
use super::pattern::{Pattern, Piece};
use super::style::{uniform, Mood, Order, Shape, Sizes, Taste, MOODS, SHAPES};
use super::{Datum, MOST_BYTES};
use crate::Checked;
use judge_support::random::Random;

const MOST_PASSES: usize = 300;
/// What a number counts for, against a letter's 1.
const NUMBER: i128 = 8;
/// How many values are tried for one place, and how many such tries a whole input gets.
const TRIES: usize = 300;
const SPARE_TRIES: usize = 20_000_000;

pub fn generate(
    layout: &Layout,
    shape: usize,
    size: Option<usize>,
    random: &mut Random,
) -> Checked<Vec<Datum>> {
    let (mut complaint, mut spare_tries) = (String::new(), SPARE_TRIES);
    for pass in 0..MOST_PASSES {
        let (shape, size) = match pass {
            0 | 1 => (SHAPES[shape], size),
            2 | 3 => (Shape { mood: Mood::Uniform, order: Order::AsDrawn, ..SHAPES[shape] }, size),
            _ => (
                Shape { sizes: Sizes::Any, ..random.pick(&SHAPES) },
                Some(size.unwrap_or(1000).min(random.pick(&[1, 3, 10, 1000 / pass + 3]))),
            ),
        };
        let mut maker = Maker::new(layout, shape, size, random, spare_tries);
        let room =
            size.map_or(MOST_BYTES, |size| MOST_BYTES.min(4 * NUMBER * (size as i128 + 4).pow(2)));
        let mut data = Vec::new();
        let made = maker.block(&layout.parts, room, &mut data);
        spare_tries = maker.spare_tries.saturating_sub(maker.used as usize / 4);
        match made.and_then(|()| check(layout, &data)) {
            Ok(()) => return Ok(data),
            Err(why) => complaint = why,
        }
        if spare_tries == 0 && pass >= 8 {
            break;
        }
    }
    Err(format!("found no input that meets all the rules; in the last try, {complaint}"))
}

fn too_large() -> String {
    format!("it passed the limit of {} million numbers", MOST_BYTES / NUMBER / 1_000_000)
}

struct Maker<'a> {
    layout: &'a Layout,
    shape: Shape,
    size: Option<usize>,
    random: &'a mut Random,
    spans: Vec<Span>,
    /// For each name: how it is drawn, the values that are planned for it, and its last span with
    /// what that depended on.
    tastes: Vec<Taste>,
    planned: Vec<Vec<i128>>,
    remembered: Vec<Option<(Vec<Span>, Span)>>,
    totals: Vec<i128>,
    /// How many more times the place at hand will come.
    to_come: i128,
    used: i128,
    spare_tries: usize,
}

impl<'a> Maker<'a> {
    fn new(
        layout: &'a Layout,
        shape: Shape,
        size: Option<usize>,
        random: &'a mut Random,
        spare_tries: usize,
    ) -> Maker<'a> {
        let taste = |index: usize| {
            let is_first_of_row =
                !layout.names[index].scopes.is_empty() && layout.names[index].outlook.looks_ahead();
            Taste::new(match shape.mood {
                Mood::Mixed => random.pick(&MOODS),
                Mood::Widest if is_first_of_row => Mood::Lowest,
                Mood::Widest => Mood::Highest,
                mood => mood,
            })
        };
        let count = layout.names.len();
        let (tastes, totals) = ((0..count).map(taste).collect(), vec![0; layout.sources.len()]);
        let (planned, remembered) = (vec![Vec::new(); count], vec![None; count]);
        Maker {
            layout,
            shape,
            size,
            random,
            spans: layout.spans.clone(),
            tastes,
            planned,
            remembered,
            totals,
            to_come: 0,
            used: 0,
            spare_tries,
        }
    }

    fn stuck(&self, name: usize, source: usize) -> String {
        format!(
            "no value of {} met `{}`",
            self.layout.names[name].text, self.layout.sources[source]
        )
    }

    /// `room` is about how large the block may be.
    fn block(&mut self, parts: &[Part], room: i128, data: &mut Vec<Datum>) -> Checked<()> {
        let start = self.used;
        for (at, part) in parts.iter().enumerate() {
            let room = room - (self.used - start);
            let datum = match part {
                Part::Value(name) => self.value(*name, &parts[at..], room)?,
                Part::Repeat(index, body) => self.rows(
                    *index,
                    body,
                    room - least_size(
                        self.layout,
                        &parts[at + 1..],
                        &self.ahead_of(self.layout.repeats[*index].first_name),
                    ),
                )?,
                Part::OneOf(choices) => self.choice(choices, room)?,
                Part::Literal(_) | Part::LineEnd => Datum::Nothing,
            };
            self.used += 1;
            data.push(datum);
        }
        if self.used > 3 * MOST_BYTES {
            return Err(too_large());
        }
        Ok(())
    }

    /// The spans, with the names from `first` on not yet known.
    fn ahead_of(&self, first: usize) -> Vec<Span> {
        [&self.spans[..first], &self.layout.spans[first..]].concat()
    }

    fn choice(&mut self, choices: &[Vec<Part>], room: i128) -> Checked<Datum> {
        // One kind of line comes first and another last, as updates do before queries.
        let first = match self.shape.order {
            Order::AsDrawn => self.random.below(choices.len()),
            _ if self.to_come == 0 => choices.len() - 1,
            Order::Rising => 0,
            Order::Falling => choices.len() - 1,
        };
        let mut complaint = String::new();
        for chosen in (first..choices.len()).chain(0..first) {
            let mut inner = Vec::new();
            match self.block(&choices[chosen], room, &mut inner) {
                Ok(()) => return Ok(Datum::Choice(chosen, inner.into())),
                Err(why) => complaint = why,
            }
        }
        Err(complaint)
    }

    fn span(&mut self, name: usize) -> Checked<Span> {
        let inputs = &self.layout.names[name].outlook.inputs;
        if let Some((seen, span)) = &self.remembered[name] {
            if inputs.iter().map(|&input| &self.spans[input]).eq(seen) {
                return Ok(*span);
            }
        }
        let span = self
            .layout
            .span_of(name, &mut self.spans)
            .map_err(|source| self.stuck(name, source))?;
        self.remembered[name] =
            Some((inputs.iter().map(|&input| self.spans[input]).collect(), span));
        Ok(span)
    }

    /// The span of `name`, cut to what the sums and the room allow. `rest` starts with its part.
    fn affordable(&mut self, name: usize, rest: &[Part], room: i128) -> Checked<Span> {
        let (layout, mut span) = (self.layout, self.span(name)?);
        let is_size = layout.names[name].is_size || layout.names[name].pattern.is_some();
        let sums =
            || layout.sums.iter().filter(|sum| sum.at >= name && sum.term.names().contains(&name));
        if !is_size && sums().next().is_none() {
            return Ok(span);
        }
        let mut spans = self.ahead_of(name);
        for sum in sums() {
            let (least, left) = (
                sum.term.span(&layout.spans).low.max(0),
                sum.most.value(&spans).saturating_sub(self.totals[sum.source]),
            );
            let allowed = if self.is_greedy() {
                left - self.to_come.saturating_mul(least)
            } else {
                left / (self.to_come + 1)
            };
            span.high = span.last_where(|low| {
                spans[name] = Span { low, ..span };
                sum.term.span(&spans).low <= allowed
            });
        }
        if is_size {
            span.high = span.last_where(|value| {
                spans[name] = Span::at(value);
                least_size(layout, rest, &spans) <= room
            });
        }
        Ok(span)
    }

    /// Whether early passes take all that they can, and leave the later ones their least.
    fn is_greedy(&self) -> bool {
        matches!(self.shape.sizes, Sizes::NearlyMost | Sizes::Dense)
    }

    fn draw_size(&mut self, mut span: Span, is_first: bool) -> i128 {
        if let Some(size) = self.size.filter(|_| is_first || self.shape.sizes != Sizes::Dense) {
            let size =
                if is_first || self.shape.sizes != Sizes::Any { size } else { size + size / 2 };
            span.high = span.nearest(size as i128);
        }
        match (self.shape.sizes, is_first) {
            (Sizes::Least, _) | (Sizes::FirstMost, false) | (Sizes::FirstLeast, true) => span.low,
            (Sizes::NearlyMost, _) => span.nearest(span.high - self.random.below(2) as i128),
            (Sizes::Any, _) if self.size.is_none() && self.random.chance(70) => span.high,
            (Sizes::Any, _) => uniform(self.random, span).max(uniform(self.random, span)),
            _ => span.high,
        }
    }

    fn draw(&mut self, name: usize, span: Span) -> i128 {
        let names = &self.layout.names;
        if names[name].is_size || names[name].pattern.is_some() {
            let is_first =
                names[..name].iter().all(|other| !other.is_size) && names[name].scopes.is_empty();
            let has_others = self.layout.repeats.len() > 1
                || names[name + 1..].iter().any(|other| other.is_size || other.pattern.is_some());
            if is_first && !has_others && self.shape.sizes == Sizes::FirstLeast {
                return self.draw_size(span, false);
            }
            return self.draw_size(span, is_first);
        }
        let small =
            self.size.map_or(10, |size| size.max(2)) as i128 * 10i128.pow(names[name].decimals);
        self.tastes[name].draw(self.random, span, small)
    }

    fn value(&mut self, name: usize, rest: &[Part], room: i128) -> Checked<Datum> {
        let layout = self.layout;
        let (span, first) = match self.planned[name].pop() {
            Some(value) => (Span::at(value), value),
            None => self.affordable(name, rest, room).map(|span| (span, self.draw(name, span)))?,
        };
        let mut source = 0;
        for attempt in 0..if self.spare_tries > 0 { TRIES } else { 2 } {
            // The neighbours come first, since most such rules only rule out a value here and there.
            let step = (attempt as i128 + 1) / 2 * if attempt % 2 == 0 { 1 } else { -1 };
            let value = if attempt < TRIES / 2 { first + step } else { uniform(self.random, span) };
            if !span.contains(value) {
                continue;
            }
            let datum = match &layout.names[name].pattern {
                Some(_) if value > 3 * MOST_BYTES => {
                    return Err(format!("{} was too long to write", layout.names[name].text))
                }
                Some((pattern, _)) => Datum::Word(self.word(name, pattern, value, attempt > 0)),
                None => Datum::Number(value),
            };
            self.spans[name] = Span::at(datum.measure());
            let cost = if let Datum::Word(word) = &datum { word.len() } else { 1 };
            if let Some(broken) = broken_rule(layout, name, &datum, &self.spans) {
                (source, self.spare_tries) = (broken, self.spare_tries.saturating_sub(cost));
                if self.spare_tries == 0 && cost > 1000 {
                    break;
                }
                continue;
            }
            self.used += if matches!(datum, Datum::Word(_)) { cost as i128 } else { NUMBER - 1 };
            for sum in layout.sums.iter().filter(|sum| sum.at == name) {
                self.totals[sum.source] =
                    self.totals[sum.source].saturating_add(sum.term.value(&self.spans));
            }
            return Ok(datum);
        }
        Err(self.stuck(name, source))
    }

    /// A word of about `length` letters.
    fn word(
        &mut self,
        name: usize,
        pattern: &Pattern<Expr>,
        length: i128,
        is_retry: bool,
    ) -> Vec<u8> {
        let indices = |count: usize| Span { low: 0, high: count as i128 - 1 };
        let mut plain = Taste::new(Mood::Uniform);
        let taste = if is_retry { &mut plain } else { &mut self.tastes[name] };
        let pieces = match &pattern.alternatives[..] {
            [only] => only,
            all => &all[taste.draw(self.random, indices(all.len()), all.len() as i128) as usize],
        };
        let least = |piece: &Piece<Expr>| piece.least.value(&self.spans).clamp(0, 3 * MOST_BYTES);
        let mut spare = (length - pieces.iter().map(least).sum::<i128>()).max(0);
        let (mut word, is_choice) = (Vec::new(), pattern.alternatives.len() > 1);
        for (at, piece) in pieces.iter().enumerate() {
            let stretch =
                |piece: &Piece<Expr>| (piece.most.value(&self.spans) - least(piece)).max(0);
            let later = pieces[at + 1..].iter().map(stretch).fold(0, i128::saturating_add);
            let high = stretch(piece).min(spare);
            let extra = uniform(self.random, Span { low: (spare - later).clamp(0, high), high });
            spare -= extra;
            let letters = indices(piece.letters.len());
            for _ in 0..least(piece) + extra {
                let index = if is_choice || letters.width() == 1 {
                    uniform(self.random, letters)
                } else {
                    taste.draw(self.random, letters, 2)
                };
                word.push(piece.letters[index as usize]);
            }
        }
        word
    }
}

/// How large `parts` are at the least, with each name at the low end of its span.
fn least_size(layout: &Layout, parts: &[Part], spans: &[Span]) -> i128 {
    let size = |part: &Part| match part {
        Part::Value(name) => match &layout.names[*name].pattern {
            Some((pattern, _)) => {
                1 + spans[*name]
                    .low
                    .max(pattern.alternatives[0].iter().map(|piece| piece.least.value(spans)).sum())
            }
            None => NUMBER,
        },
        Part::Repeat(index, body) if layout.repeats[*index].until.is_some() => {
            least_size(layout, body, spans)
        }
        Part::Repeat(index, body) => layout.repeats[*index]
            .count
            .value(spans)
            .max(0)
            .saturating_mul(least_size(layout, body, spans)),
        Part::OneOf(choices) => {
            choices.iter().map(|choice| least_size(layout, choice, spans)).max().unwrap_or(0)
        }
        Part::Literal(_) | Part::LineEnd => 1,
    };
    parts.iter().map(size).fold(0, |sum, more| Span::ALL.nearest(sum + Span::ALL.nearest(more)))
}
