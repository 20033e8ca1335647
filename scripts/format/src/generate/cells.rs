//! Makes finished cells meet their rules, by changing as few as it must.
//!
//! The number of different values goes first. Then come single letters, counts and routes, each of
//! which leaves alone the cells that an earlier one has settled. A symmetric table is mirrored
//! last.

use super::distinct::distinct_values;
use super::generator::Generator;
use super::sampler::{uniform, Distribution};
use super::shape::Sizes;
use crate::input::{Cells, Step, Value};
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::{CellProperty, CellRule, Part, Position, Spot};
use judge_support::random::Random;

/// This many numbers from each end of a variable's range may replace another value.
const SPARE_NUMBERS: i128 = 3;

struct Painter<'a> {
    random: &'a mut Random,
    intervals: &'a [Interval],
    cells: Cells,
    is_settled: Vec<bool>,
    /// Values that a cell may have.
    palette: Vec<i128>,
    counts: Vec<Count>,
}

/// How many cells may hold a value.
struct Count {
    value: i128,
    allowed: Interval,
}

impl Generator<'_> {
    /// `value` is what has been generated at `part`.
    pub fn meet_cell_rules(&mut self, rules: &[CellRule], part: &Part, value: &mut Value) {
        let mut done = Vec::new();
        for id in rules.iter().map(|rule| rule.variable) {
            if done.contains(&id) {
                continue;
            }
            done.push(id);
            let own = rules.iter().filter(|rule| rule.variable == id);
            let properties: Vec<&CellProperty> = own.map(|rule| &rule.property).collect();
            let cells = self.painted(id, Cells::of(id, part, value), &properties);
            cells.store(id, part, value);
        }
    }

    fn painted(&mut self, id: VariableId, mut cells: Cells, properties: &[&CellProperty]) -> Cells {
        let palette = self.palette(id);
        for property in properties {
            let allowed = match property {
                CellProperty::Distinct => Interval::single(cells.values.len() as i128),
                CellProperty::Variety { min, max } => min.up_to(max, &self.intervals),
                _ => continue,
            };
            let spares = self.different_values(id, cells.values.len(), &palette);
            cells.fit_variety(allowed, &mut spares.into_iter());
        }
        let mut painter = Painter {
            random: self.random,
            intervals: &self.intervals,
            is_settled: vec![false; cells.values.len()],
            cells,
            palette,
            counts: Vec::new(),
        };
        for property in properties {
            painter.note_count(property);
        }
        for property in properties {
            if let CellProperty::Letter { position, letter, is_there } = property {
                painter.set_letter(position, *letter, *is_there);
            }
        }
        painter.meet_counts(matches!(self.shape.sizes, Sizes::Max | Sizes::Ratio(..)));
        for property in properties {
            if let CellProperty::Route { from, to, walls } = property {
                painter.open_route(from, to, walls);
            }
        }
        if properties.iter().any(|property| matches!(property, CellProperty::Symmetric)) {
            painter.cells.mirror();
        }
        painter.cells
    }

    /// The letters of a word, or some numbers that the comparisons allow.
    fn palette(&mut self, id: VariableId) -> Vec<i128> {
        let mut palette = Vec::new();
        if let Some(pattern) = &self.schema.variables[id].pattern {
            for piece in pattern.pieces() {
                palette.extend(piece.letters.iter().map(|&letter| i128::from(letter)));
            }
            return palette;
        }
        let whole = self.range_in_any_row(id);
        for step in 0..SPARE_NUMBERS.min(whole.width()) {
            for number in [whole.low + step, whole.high - step] {
                self.intervals[id] = Interval::single(number);
                if self.schema.broken_comparison(id, &self.intervals).is_none() {
                    palette.push(number);
                }
            }
        }
        palette
    }

    /// What a number may be, whichever row it is in.
    fn range_in_any_row(&mut self, id: VariableId) -> Interval {
        let schema = self.schema;
        for repeat in schema.variables[id].repeats() {
            if let Some(counter) = schema.repeats[repeat].counter {
                // Only the repeats that have ended may forget which row they are in.
                if self.progress[repeat].later_rows == 0 {
                    self.intervals[counter] = schema.bounds[counter];
                }
            }
        }
        self.feasible(id).unwrap_or(schema.bounds[id])
    }

    /// Up to `count` values or letters that a cell may have.
    fn different_values(&mut self, id: VariableId, count: usize, palette: &[i128]) -> Vec<i128> {
        let is_word = self.schema.variables[id].is_word();
        let range =
            if is_word { Interval::indices(palette.len()) } else { self.range_in_any_row(id) };
        let count = range.width().min(count as i128) as usize;
        let distribution = self.states[id].sampler.distribution;
        let drawn = distinct_values(self.random, range, count, distribution).unwrap_or_default();
        drawn.into_iter().map(|it| if is_word { palette[it as usize] } else { it }).collect()
    }
}

impl Painter<'_> {
    fn note_count(&mut self, property: &CellProperty) {
        let CellProperty::Count { value, min, max } = property else { return };
        let mut allowed = Interval {
            low: min.value(self.intervals).max(0),
            high: max.value(self.intervals).min(self.cells.values.len() as i128),
        };
        if let Some(position) = self.counts.iter().position(|count| count.value == *value) {
            let earlier = self.counts.remove(position).allowed;
            allowed = Interval {
                low: allowed.low.max(earlier.low),
                high: allowed.high.min(earlier.high),
            };
        }
        if !allowed.is_empty() {
            self.counts.push(Count { value: *value, allowed });
        }
    }

    fn set_letter(&mut self, position: &Position, letter: i128, is_there: bool) {
        let Some(cell) = self.cells.at(position, self.intervals) else { return };
        if is_there {
            self.cells.values[cell] = letter;
        } else if self.cells.values[cell] == letter {
            self.cells.values[cell] = self.filler(&[letter]);
        }
        self.is_settled[cell] = true;
    }

    /// A value that is not `unwanted`. If it can be, it is one that no count limits from above.
    fn filler(&mut self, unwanted: &[i128]) -> i128 {
        let size = self.cells.values.len() as i128;
        let is_scarce = |value: i128| {
            self.counts.iter().any(|count| count.value == value && count.allowed.high < size)
        };
        let mut choices = self.palette.clone();
        choices.retain(|value| !unwanted.contains(value));
        if choices.iter().any(|&value| !is_scarce(value)) {
            choices.retain(|&value| !is_scarce(value));
        }
        if choices.is_empty() {
            return unwanted[0];
        }
        self.random.pick(&choices)
    }

    /// Each counted value keeps as many of its cells as it may, and takes any more that it needs
    /// from the rest. What is left of its surplus gets another value.
    fn meet_counts(&mut self, prefers_corners: bool) {
        if self.counts.is_empty() {
            return;
        }
        let size = self.cells.values.len();
        let indices = Interval::indices(size);
        let order = distinct_values(self.random, indices, size, Distribution::Uniform);
        let mut order: Vec<usize> =
            order.unwrap_or_default().iter().map(|&it| it as usize).collect();
        // A start and a goal in opposite corners make the longest way.
        let singles = self.counts.iter().filter(|count| count.allowed.high == 1).count();
        let uses_corners = prefers_corners && singles == 2 && size > 1;
        if uses_corners {
            order.splice(0..0, [0, size - 1]);
        }

        let mut missing = Vec::new();
        for index in 0..self.counts.len() {
            let Count { value, allowed } = self.counts[index];
            let moves = uses_corners && allowed.high == 1;
            missing.push(self.settle_cells(value, allowed, if moves { &[] } else { &order }));
        }
        let mut free = order.into_iter();
        for (count, &missing) in self.counts.iter().zip(&missing) {
            for _ in 0..missing {
                let Some(cell) = free.find(|&cell| !self.is_settled[cell]) else { break };
                self.cells.values[cell] = count.value;
                self.is_settled[cell] = true;
            }
        }
        self.replace_surplus();
    }

    /// Settles the cells that must keep a value, taking them in this order. Returns how many more
    /// cells need that value.
    fn settle_cells(&mut self, value: i128, allowed: Interval, order: &[usize]) -> i128 {
        let found = self.cells.count(value) as i128;
        let is_limited = allowed.high < self.cells.values.len() as i128;
        let mut missing = match (allowed.contains(found), is_limited) {
            (true, true) => found,
            (false, true) if found > allowed.high => uniform(self.random, allowed),
            _ => allowed.low,
        };
        for (cell, &is_settled) in self.is_settled.iter().enumerate() {
            missing -= i128::from(is_settled && self.cells.values[cell] == value);
        }
        for &cell in order {
            if missing > 0 && self.cells.values[cell] == value && !self.is_settled[cell] {
                self.is_settled[cell] = true;
                missing -= 1;
            }
        }
        missing
    }

    fn replace_surplus(&mut self) {
        let size = self.cells.values.len();
        for index in 0..self.counts.len() {
            let Count { value, allowed } = self.counts[index];
            if allowed.high == size as i128 {
                continue;
            }
            let filler = self.filler(&[value]);
            for cell in 0..size {
                if self.cells.values[cell] == value && !self.is_settled[cell] {
                    self.cells.values[cell] = filler;
                }
            }
        }
    }

    /// Removes the fewest walls that it takes, so that the route still winds among the others.
    fn open_route(&mut self, from: &Spot, to: &Spot, walls: &[i128]) {
        let Some(start) = self.cells.find(from, self.intervals) else { return };
        let Some(goal) = self.cells.find(to, self.intervals) else { return };
        let step_onto = |cell: usize| match walls.contains(&self.cells.values[cell]) {
            false => Step::Free,
            true if self.is_settled[cell] => Step::Impossible,
            true => Step::ThroughWall,
        };
        let in_the_way = self.cells.walls_between(start, goal, &step_onto).unwrap_or_default();
        let floor = self.filler(walls);
        for cell in in_the_way {
            self.cells.values[cell] = floor;
        }
    }
}
