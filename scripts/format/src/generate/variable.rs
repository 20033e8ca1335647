//! Chooses the value of one variable. For a word, what is drawn here is its length.

use super::budget::{min_cost, MAX_COST, NUMBER_COST};
use super::generator::Generator;
use super::parts::Meaning;
use super::sampler::{uniform, Distribution, Sampler};
use super::shape::{Share, Sizes, Structure};
use super::word::{draw_word, place_odd_letter};
use crate::gaps::{nearest_in_piece, nearest_outside_gaps, pieces};
use crate::input::{sorted_indices, Value};
use crate::validate::broken_rule;
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::errors::DeadEnd;
use judge_schema::{Part, Variable};

/// How many values are tried for one variable. Half are neighbours of the first, and half random.
const TRIES: usize = 300;
const TRIES_WITHOUT_FUEL: usize = 2;
/// Once the fuel has run out, a word that is longer than this is not tried again.
const LONG_WORD: usize = 1000;

/// A number that stands in for a size is below its cap by at most one of this many parts.
const NEAR_CAP_PARTS: i128 = 20;
/// How far from zero a small value may be if no size was requested.
const DEFAULT_SMALL: usize = 10;
/// How often a random size is at its maximum if no size was requested, in percent.
const MAX_SIZE_CHANCE: usize = 70;

impl Generator<'_> {
    /// `rest_of_block` starts with the variable's own part, and `budget` is for all of it.
    pub fn variable(
        &mut self,
        id: VariableId,
        rest_of_block: &[Part],
        budget: i128,
    ) -> Result<Value, DeadEnd> {
        if !self.states[id].planned.is_empty() {
            return self.planned_value(id);
        }
        let mut interval = self.affordable(id, rest_of_block, budget)?;
        if !self.states[id].has_gaps {
            let drawn = self.draw(id, interval);
            return self.first_valid_value(id, drawn, interval);
        }

        // A size must stay near what is asked for. Any other number gives each piece its chance.
        let mut drawn;
        if is_size_or_word(&self.schema.variables[id]) {
            drawn = self.draw(id, interval);
            drawn = nearest_outside_gaps(self.schema, id, drawn, interval, &mut self.intervals);
        } else {
            interval = self.draw_piece(id, interval);
            drawn = self.draw(id, interval);
            drawn = nearest_in_piece(self.schema, id, drawn, interval, &self.intervals);
        }
        self.first_valid_value(id, drawn, interval)
    }

    /// If the next value breaks a rule on its row, such as `P[i] != i`, a later one may not.
    fn planned_value(&mut self, id: VariableId) -> Result<Value, DeadEnd> {
        let last = self.states[id].planned.len() - 1;
        let mut swaps = if self.states[id].is_plan_unordered { last.min(TRIES) } else { 0 };
        loop {
            let planned = self.states[id].planned[last];
            let outcome = self.first_valid_value(id, planned, Interval::single(planned));
            if outcome.is_ok() || swaps == 0 {
                self.states[id].planned.pop();
                return outcome;
            }
            swaps -= 1;
            self.states[id].planned.swap(swaps, last);
        }
    }

    fn draw_piece(&mut self, id: VariableId, whole: Interval) -> Interval {
        let pieces = pieces(self.schema, id, whole, &mut self.intervals);
        if pieces.len() < 2 {
            return pieces.first().copied().unwrap_or(whole);
        }
        let order = sorted_indices(pieces.len(), &|a, b| pieces[a].low.cmp(&pieces[b].low));
        let indices = Interval::indices(pieces.len());
        let drawn = self.states[id].piece_sampler.draw(self.random, indices, indices.width());
        pieces[order[drawn as usize]]
    }

    /// The feasible interval, lowered at its top to what the sums and the budget allow.
    fn affordable(
        &mut self,
        id: VariableId,
        rest_of_block: &[Part],
        budget: i128,
    ) -> Result<Interval, DeadEnd> {
        let schema = self.schema;
        let mut interval = self.feasible(id)?;
        let affects_cost = is_size_or_word(&schema.variables[id]);
        let is_summed = schema.sums.iter().any(|sum| sum.term.uses(id));
        if !affects_cost && !is_summed {
            return Ok(interval);
        }

        let mut trial = self.intervals_before(id);
        for sum in &schema.sums {
            if sum.term.uses(id) {
                interval = self.within_sum(sum, id, interval, &mut trial);
            }
        }
        if affects_cost {
            interval.high = interval.highest_where(&mut |value| {
                trial[id] = Interval::single(value);
                min_cost(schema, rest_of_block, &trial) <= budget
            });
        }
        Ok(interval)
    }

    fn draw(&mut self, id: VariableId, mut interval: Interval) -> i128 {
        let variable = &self.schema.variables[id];
        if let Some(cap) = self.states[id].cap {
            interval.high = interval.nearest(cap);
            // A plain number has a cap only if it stands in for a size, so it must be near that.
            if !is_size_or_word(variable) {
                interval.low = interval.nearest(cap - cap / NEAR_CAP_PARTS);
            }
        }
        if let Some(share) = self.share_of(id) {
            let size = self.size.map_or(interval.high, |size| interval.nearest(size as i128));
            let is_only_test = self.parts.test_count == Some(id) && !self.schema.sums.is_empty();
            return if is_only_test { interval.low } else { interval.nearest(share.of(size)) };
        }
        if is_size_or_word(variable) {
            let is_first_size = self.counts_as_first_size(id);
            return self.draw_size(interval, is_first_size);
        }
        if let Some(size) = self.size.filter(|_| variable.is_below_later_size) {
            interval.high = interval.nearest(size as i128);
        }
        let small = match self.size {
            Some(size) => size.max(2),
            None => DEFAULT_SMALL,
        };
        let unit = 10i128.pow(variable.decimals.count);
        self.states[id].sampler.draw(self.random, interval, small as i128 * unit)
    }

    /// The share of its maximum that the variable takes, if the shape's sizes are in a ratio.
    fn share_of(&self, id: VariableId) -> Option<Share> {
        let Sizes::Ratio(first, later) = self.shape.sizes else { return None };
        let variable = &self.schema.variables[id];
        let is_length =
            self.parts.meanings[id] == Meaning::Index && !self.parts.is_in_list(variable);
        match self.parts.sizes.iter().position(|&size| size == id) {
            Some(0) => Some(first),
            Some(_) => Some(later),
            None if is_length && later != Share::Full => Some(later),
            None => is_size_or_word(variable).then_some(Share::Full),
        }
    }

    fn counts_as_first_size(&self, id: VariableId) -> bool {
        let variables = &self.schema.variables;
        let is_first =
            variables[id].is_top_level() && !variables[..id].iter().any(|earlier| earlier.is_size);
        if !is_first || self.shape.sizes != Sizes::FirstMin {
            return is_first;
        }
        // `FirstMin` aims at a large input. If there is no other size, this one must be large.
        self.schema.repeats.len() > 1 || variables[id + 1..].iter().any(is_size_or_word)
    }

    pub fn draw_size(&mut self, mut interval: Interval, is_first_size: bool) -> i128 {
        if let Some(max_size) = self.max_size(is_first_size) {
            interval.high = interval.nearest(max_size as i128);
        }
        match self.shape.sizes {
            Sizes::Min => interval.low,
            Sizes::FirstMin if is_first_size => interval.low,
            Sizes::FirstMax if !is_first_size => interval.low,
            Sizes::Max | Sizes::Dense | Sizes::FirstMin | Sizes::FirstMax | Sizes::Ratio(..) => {
                interval.high
            }
            Sizes::NearMax => interval.nearest(interval.high - self.random.below(2) as i128),
            Sizes::Random => {
                if self.size.is_none() && self.random.chance(MAX_SIZE_CHANCE) {
                    return interval.high;
                }
                // The larger of two draws leans towards large inputs.
                let first = uniform(self.random, interval);
                let second = uniform(self.random, interval);
                first.max(second)
            }
        }
    }

    /// The limit that the requested size puts on a count or a length, if it puts any.
    fn max_size(&self, is_first_size: bool) -> Option<usize> {
        let size = self.size?;
        match self.shape.sizes {
            Sizes::Dense if !is_first_size => None,
            // This lets a random graph have more edges than vertices.
            Sizes::Random if !is_first_size => Some(size + size / 2),
            _ => Some(size),
        }
    }

    /// Tries `drawn` and then other values in the interval, until one meets the variable's rules.
    /// An interval cannot express a rule such as `x % 2 == 1`, so `drawn` may well break one.
    fn first_valid_value(
        &mut self,
        id: VariableId,
        drawn: i128,
        interval: Interval,
    ) -> Result<Value, DeadEnd> {
        let tries = if self.fuel > 0 { TRIES } else { TRIES_WITHOUT_FUEL };
        let mut last_broken_rule = 0;
        // A number that is the only one in its interval needs no second try.
        let is_settled = interval.width() == 1 && !self.schema.variables[id].is_word();
        for index in 0..if is_settled { 1 } else { tries } {
            // Neighbours come first, because most such rules only exclude a value here and there.
            let measure = if index < TRIES / 2 {
                drawn + zigzag(index)
            } else {
                uniform(self.random, interval)
            };
            if !interval.contains(measure) {
                continue;
            }
            let is_retry = index > 0;
            let value = self.value_of_measure(id, measure, is_retry)?;
            self.intervals[id] = Interval::single(value.measure());
            let Some(rule) = broken_rule(self.schema, id, &value, &self.intervals) else {
                self.account_for(id, &value);
                return Ok(value);
            };
            last_broken_rule = rule;
            let wasted = if let Value::Word(word) = &value { word.len() } else { 1 };
            self.burn_fuel(wasted);
            if self.fuel == 0 && wasted > LONG_WORD {
                break;
            }
        }
        Err(self.no_value(id, last_broken_rule))
    }

    /// The number `measure`, or a word of about that length.
    fn value_of_measure(
        &mut self,
        id: VariableId,
        measure: i128,
        is_retry: bool,
    ) -> Result<Value, DeadEnd> {
        let variable = &self.schema.variables[id];
        let Some(pattern) = &variable.pattern else { return Ok(Value::Number(measure)) };
        if measure > MAX_COST {
            return Err(DeadEnd::WordTooLong { name: variable.name.clone() });
        }
        // The variable's own sampler might give the same rejected letters again.
        let mut plain = Sampler::new(Distribution::Uniform);
        let sampler = if is_retry { &mut plain } else { &mut self.states[id].sampler };
        let mut word = draw_word(self.random, sampler, pattern, measure, &self.intervals);
        if let Structure::NearMatch(place) = self.shape.structure {
            place_odd_letter(&mut word, pattern, place);
        }
        Ok(Value::Word(word))
    }

    /// Adds an accepted value to the cost and to the sums.
    fn account_for(&mut self, id: VariableId, value: &Value) {
        self.states[id].largest = self.states[id].largest.max(value.measure());
        // The walk adds 1 more for every part.
        self.cost += match value {
            Value::Word(word) => word.len() as i128,
            _ => NUMBER_COST - 1,
        };
        for sum in &self.schema.sums {
            if sum.last_variable == id {
                let term = sum.term.value(&self.intervals);
                self.totals[sum.rule] = self.totals[sum.rule].saturating_add(term);
            }
        }
    }
}

/// Whether the variable's measure decides how large the input is.
fn is_size_or_word(variable: &Variable) -> bool {
    variable.is_size || variable.is_word()
}

/// The sequence 0, -1, 1, -2, 2 and so on.
fn zigzag(index: usize) -> i128 {
    let distance = index.div_ceil(2) as i128;
    if index % 2 == 0 {
        distance
    } else {
        -distance
    }
}
