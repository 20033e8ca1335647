//! The state of one attempt to generate an input. The other files of this folder add its
//! methods.

use super::parts::{Meaning, Parts};
use super::sampler::{Distribution, Sampler};
use super::shape::{Shape, Structure, Values, MIXED_DISTRIBUTIONS};
use crate::gaps::has_gaps;
use crate::input::History;
use judge_schema::arithmetic::{Interval, RuleId, VariableId};
use judge_schema::errors::DeadEnd;
use judge_schema::{Schema, Variable};
use judge_support::random::Random;

/// What kind of input is wanted.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub shape: Shape,
    /// About how large each count may be. With `None`, only the rules and the budget limit it.
    pub size: Option<usize>,
    /// The most that each of these variables may be, where the rules allow that.
    pub caps: &'a [(VariableId, i128)],
}

pub struct Generator<'a> {
    pub schema: &'a Schema,
    pub parts: &'a Parts,
    pub shape: Shape,
    pub size: Option<usize>,
    pub random: &'a mut Random,
    /// The latest value of each variable that has been drawn.
    pub intervals: Vec<Interval>,
    /// What is kept for each variable, by its id.
    pub states: Vec<VariableState>,
    pub history: History,
    /// How far the walk is in each repeat, by its id.
    pub progress: Vec<Progress>,
    /// The total so far of each `sum`, by the id of its rule.
    pub totals: Vec<i128>,
    /// About how many more times the walk will come through the current block.
    pub visits_left: i128,
    /// The cost of what has been generated so far.
    pub cost: i128,
    /// How much more work may be wasted on values that are rejected.
    pub fuel: usize,
    /// Whether the shape's graph or list has found a place in the input.
    pub has_structure: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub rows: i128,
    pub later_rows: i128,
}

pub struct VariableState {
    pub sampler: Sampler,
    pub has_gaps: bool,
    /// This chooses among the pieces between those gaps.
    pub piece_sampler: Sampler,
    /// Whether the planned values may come in any order.
    pub is_plan_unordered: bool,
    /// Values that were built ahead for the current list. The next one is last.
    pub planned: Vec<i128>,
    pub cap: Option<i128>,
    /// The largest value or length that it has had.
    pub largest: i128,
    /// Every row of a list tends to have the same feasible interval, so the last one is kept.
    last_feasible: Option<Interval>,
    /// What the variable's dependencies were when `last_feasible` was worked out.
    last_dependencies: Vec<Interval>,
}

impl<'a> Generator<'a> {
    pub fn new(
        schema: &'a Schema,
        parts: &'a Parts,
        request: Request,
        random: &'a mut Random,
        fuel: usize,
    ) -> Generator<'a> {
        let mut states = Vec::new();
        for (id, variable) in schema.variables.iter().enumerate() {
            let distribution = distribution_of(variable, parts, id, request.shape, random);
            states.push(VariableState {
                sampler: Sampler::new(distribution),
                has_gaps: has_gaps(schema, id),
                piece_sampler: Sampler::new(distribution),
                is_plan_unordered: false,
                planned: Vec::new(),
                cap: request.caps.iter().find(|(capped, _)| *capped == id).map(|(_, cap)| *cap),
                largest: 0,
                last_feasible: None,
                last_dependencies: Vec::new(),
            });
        }
        Generator {
            schema,
            parts,
            shape: request.shape,
            size: request.size,
            random,
            intervals: schema.bounds.clone(),
            states,
            history: History::new(schema),
            progress: vec![Progress::default(); schema.repeats.len()],
            totals: vec![0; schema.rules.len()],
            visits_left: 0,
            cost: 0,
            fuel,
            has_structure: false,
        }
    }

    /// The intervals, with the variables from `first_unknown` on reset to their bounds. Those
    /// variables may still hold the values of an earlier row.
    pub fn intervals_before(&self, first_unknown: VariableId) -> Vec<Interval> {
        let mut intervals = self.schema.bounds.clone();
        intervals[..first_unknown].copy_from_slice(&self.intervals[..first_unknown]);
        intervals
    }

    /// The values that the comparisons allow a variable, given the earlier values.
    pub fn feasible(&mut self, id: VariableId) -> Result<Interval, DeadEnd> {
        if let Some(interval) = self.cached_feasible(id) {
            return Ok(interval);
        }
        let interval = match self.schema.feasible(id, &mut self.intervals) {
            Ok(interval) => interval,
            Err(rule) => return Err(self.no_value(id, rule)),
        };
        let state = &mut self.states[id];
        state.last_feasible = Some(interval);
        state.last_dependencies.clear();
        for &dependency in &self.schema.variables[id].lookahead.dependencies {
            state.last_dependencies.push(self.intervals[dependency]);
        }
        Ok(interval)
    }

    fn cached_feasible(&self, id: VariableId) -> Option<Interval> {
        let state = &self.states[id];
        let interval = state.last_feasible?;
        let dependencies = &self.schema.variables[id].lookahead.dependencies;
        for (position, &dependency) in dependencies.iter().enumerate() {
            if self.intervals[dependency] != state.last_dependencies[position] {
                return None;
            }
        }
        Some(interval)
    }

    pub fn burn_fuel(&mut self, amount: usize) {
        self.fuel = self.fuel.saturating_sub(amount);
    }

    pub fn no_value(&self, id: VariableId, rule: RuleId) -> DeadEnd {
        let name = self.schema.variables[id].name.clone();
        DeadEnd::NoValue { name, rule: self.schema.rules[rule].clone() }
    }
}

fn distribution_of(
    variable: &Variable,
    parts: &Parts,
    id: VariableId,
    shape: Shape,
    random: &mut Random,
) -> Distribution {
    if variable.is_word() && matches!(shape.structure, Structure::NearMatch(_)) {
        return Distribution::Lowest;
    }
    if parts.meanings[id] == Meaning::Parent && shape.structure == Structure::TwoArms {
        return Distribution::NextToHighest;
    }
    let starts_range = !variable.is_top_level() && variable.lookahead.has_later_variables();
    match shape.values {
        Values::All(distribution) => distribution,
        Values::WidestRanges if starts_range => Distribution::Lowest,
        Values::WidestRanges => Distribution::Highest,
        Values::Mixed => random.pick(&MIXED_DISTRIBUTIONS),
        Values::FarApart | Values::SameQuery => {
            by_meaning(parts.meanings[id], parts.is_in_list(variable), shape)
        }
    }
}

/// Puts starts, goals and queries where a hard shape has the most work for them.
fn by_meaning(meaning: Meaning, is_in_list: bool, shape: Shape) -> Distribution {
    let varies = is_in_list && matches!(shape.values, Values::FarApart);
    let is_of_graph = matches!(shape.structure, Structure::Graph(_));
    match meaning {
        Meaning::NearEnd if varies => Distribution::NearBottom,
        Meaning::FarEnd | Meaning::Index if varies => Distribution::NearTop,
        Meaning::NearEnd => Distribution::Lowest,
        // In a graph, the lowest vertex is the start. It is also the hub of a tree.
        Meaning::Index if is_of_graph => Distribution::Lowest,
        Meaning::FarEnd | Meaning::Index | Meaning::Parent => Distribution::Highest,
        Meaning::Other if is_in_list && !varies => Distribution::Constant,
        Meaning::Other | Meaning::OfEdge | Meaning::Key => Distribution::Uniform,
    }
}
