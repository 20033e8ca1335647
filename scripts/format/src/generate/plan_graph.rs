//! Builds a list's graph before its rows are generated, so that it meets all its rules at once.

use super::distinct::distinct_values;
use super::generator::Generator;
use super::graph::{add_random_edges, duplicates_under, tree_edges, EdgeRules, Labels};
use super::sampler::{uniform, Distribution};
use super::shape::Order;
use crate::input::sorted_indices;
use judge_schema::arithmetic::{Interval, VariableId};
use judge_schema::errors::DeadEnd;
use judge_schema::{Edge, ListRule, Property, Repeat, RepeatId};

/// Gives each vertex of an acyclic graph a rank. An edge leads to a higher one.
#[derive(Clone, Copy)]
struct Ranks {
    /// This is odd, so no two vertices share a rank.
    multiplier: u64,
}

impl Ranks {
    const BY_NUMBER: Ranks = Ranks { multiplier: 1 };
    const AGAINST_NUMBER: Ranks = Ranks { multiplier: u64::MAX };

    fn allow(self, edge: Edge) -> bool {
        // No vertex may come to 0, which every multiplier leaves the lowest.
        let rank =
            |vertex: i128| (vertex as u64).wrapping_add(1 << 62).wrapping_mul(self.multiplier);
        rank(edge.from) < rank(edge.to)
    }
}

impl Generator<'_> {
    /// Starts with a spanning tree or a route if the rules ask for one. Random edges make up the
    /// count.
    pub fn plan_edges(
        &mut self,
        repeat: &Repeat,
        ends: [VariableId; 2],
        count: usize,
    ) -> Result<(), DeadEnd> {
        let schema = self.schema;
        let [from, to] = ends;
        let list_rules = repeat.rules_on_pair(from, to);
        self.intervals = self.intervals_before(repeat.first_variable);
        let mut trial = self.intervals.clone();
        let ranges = [self.feasible(from)?, self.feasible(to)?];
        let labels = Interval::hull(&ranges);

        let route = self.ends_of_route(&list_rules, from, repeat)?;
        let ranks = self.ranks(&list_rules, ends, labels, route);
        let mut edge_rules = EdgeRules {
            from: ranges[0],
            to: ranges[1],
            duplicates: duplicates_under(&list_rules),
            allows: &mut |edge: Edge| {
                ranks.is_none_or(|it| it.allow(edge)) && schema.allows_edge(ends, edge, &mut trial)
            },
        };
        let mut edges = self.tree_for(&list_rules, labels, count);
        self.orient(&mut edges, &mut edge_rules);
        if let Some(route) = route.filter(|_| edges.is_empty()) {
            edges = self.route(route, labels, count, &mut edge_rules);
        }
        add_random_edges(self.random, &mut edges, count, &mut edge_rules);
        if edges.len() < count {
            return Err(self.no_value(from, list_rules[0].rule));
        }
        if self.shape.order == Order::AsDrawn {
            self.random.shuffle(&mut edges);
        }

        // Planned values are taken from the end, so the last edge goes in first.
        self.states[from].planned = edges.iter().rev().map(|edge| edge.from).collect();
        self.states[to].planned = edges.iter().rev().map(|edge| edge.to).collect();
        Ok(())
    }

    /// The ranks of an acyclic graph. They follow the vertices' numbers if a route, the shape or a
    /// comparison such as `u < v` gives the edges a direction.
    fn ranks(
        &mut self,
        list_rules: &[&ListRule],
        ends: [VariableId; 2],
        labels: Interval,
        route: Option<Edge>,
    ) -> Option<Ranks> {
        list_rules.iter().find(|rule| matches!(rule.property, Property::Acyclic))?;
        let mut trial = self.intervals.clone();
        let rising = Edge { from: labels.low, to: labels.high };
        let must_fall = !self.schema.allows_edge(ends, rising, &mut trial);
        let must_rise = !self.schema.allows_edge(ends, rising.reversed(), &mut trial);
        Some(if must_fall || route.is_some_and(|route| route.from > route.to) {
            Ranks::AGAINST_NUMBER
        } else if must_rise || route.is_some() || self.shape.order != Order::AsDrawn {
            Ranks::BY_NUMBER
        } else {
            Ranks { multiplier: self.random.bits() | 1 }
        })
    }

    /// Turns the edges that the rules allow only the other way round, and some of the others.
    fn orient(&mut self, edges: &mut [Edge], rules: &mut EdgeRules) {
        let is_shuffled = self.shape.order == Order::AsDrawn;
        for edge in edges {
            if !(rules.allows)(edge.reversed()) {
                continue;
            }
            let must_reverse = !(rules.allows)(*edge);
            if must_reverse || (is_shuffled && self.random.chance(50)) {
                *edge = edge.reversed();
            }
        }
    }

    /// A tree on the vertices that must be connected, or `count` edges of one for a forest.
    fn tree_for(&mut self, list_rules: &[&ListRule], labels: Interval, count: usize) -> Vec<Edge> {
        let is_forest = list_rules.iter().any(|it| matches!(it.property, Property::Forest));
        let vertices = match list_rules.iter().find_map(|it| it.vertices()) {
            Some(vertices) => vertices.numbers(&self.intervals),
            None if is_forest => labels,
            None => return Vec::new(),
        };
        // The edges that are dropped from a larger tree leave a forest of several.
        let most_vertices = if is_forest { 2 * count + 1 } else { count + 1 };
        let used = Interval {
            high: vertices.high.min(vertices.low + most_vertices as i128 - 1),
            ..vertices
        };
        let labelling = self.usual_labels();
        let mut edges = tree_edges(self.random, used, self.shape.tree, labelling);
        if edges.len() > count {
            self.random.shuffle(&mut edges);
            edges.truncate(count);
        }
        edges
    }

    fn usual_labels(&mut self) -> Labels {
        if self.shape.order != Order::AsDrawn {
            Labels::InOrder
        } else if self.random.chance(50) {
            // Solutions often root the tree at its first vertex.
            Labels::RootFirst
        } else {
            Labels::Shuffled
        }
    }

    /// The ends of the route that a rule asks for, in the direction of edges that start at `tail`.
    /// An end that follows the edges in the input is drawn now, and planned.
    fn ends_of_route(
        &mut self,
        list_rules: &[&ListRule],
        tail: VariableId,
        repeat: &Repeat,
    ) -> Result<Option<Edge>, DeadEnd> {
        for list_rule in list_rules {
            let Property::Route { from, to, .. } = &list_rule.property else { continue };
            let mut variables = from.variables();
            to.add_variables_to(&mut variables);
            for id in variables.into_iter().filter(|&id| id >= repeat.first_variable) {
                self.states[id].planned.clear();
                let value = self.variable(id, &[], Interval::ALL.high)?;
                self.states[id].planned.push(value.measure());
            }
            let ends = Edge { from: from.value(&self.intervals), to: to.value(&self.intervals) };
            return Ok(Some(if list_rule.variables[0] == tail { ends } else { ends.reversed() }));
        }
        Ok(None)
    }

    /// At most `count` edges that lead from one end to the other.
    fn route(
        &mut self,
        ends: Edge,
        labels: Interval,
        count: usize,
        rules: &mut EdgeRules,
    ) -> Vec<Edge> {
        if ends.is_loop() {
            return Vec::new();
        }
        // If edges may go only one way, each stop must lie between the last one and the goal.
        let Edge { from: low, to: high } = ends.undirected();
        let is_one_way = !(rules.allows)(ends) || !(rules.allows)(ends.reversed());
        let range = if is_one_way { Interval { low, high } } else { labels };
        let most_stops = range.width().min(count as i128 - 1);
        let stop_count = uniform(self.random, Interval { low: 0, high: most_stops }) as usize;
        let drawn = distinct_values(self.random, range, stop_count, Distribution::Uniform);
        let mut stops = drawn.unwrap_or_default();
        stops.retain(|&stop| stop != low && stop != high);
        if is_one_way {
            let distance = |at: usize| (stops[at] - ends.from).abs();
            let order = sorted_indices(stops.len(), &|a, b| distance(a).cmp(&distance(b)));
            stops = order.iter().map(|&at| stops[at]).collect();
        }

        let vertices = [&[ends.from], &stops[..], &[ends.to]].concat();
        let mut edges = Vec::new();
        for pair in vertices.windows(2) {
            let edge = Edge { from: pair[0], to: pair[1] };
            edges.push(if (rules.allows)(edge) { edge } else { edge.reversed() });
        }
        edges
    }

    /// Plans a tree's parents. Rules such as `P[0] == -1` or `P[i] < i` limit how its vertices may
    /// be numbered, so the labels get plainer until they fit.
    pub fn plan_parents(
        &mut self,
        id: RepeatId,
        parent: VariableId,
        vertices: Interval,
        rows: usize,
    ) {
        let has_root = vertices.width() == rows as i128;
        let first_choice = match self.usual_labels() {
            Labels::Shuffled if !has_root => Labels::RootFirst,
            labels => labels,
        };
        for labels in [first_choice, Labels::RootFirst, Labels::InOrder] {
            let mut parents =
                vec![self.schema.bounds[parent].low; vertices.width().max(0) as usize];
            for edge in tree_edges(self.random, vertices, self.shape.tree, labels) {
                parents[(edge.to - vertices.low) as usize] = edge.from;
            }
            let mut parents = parents.split_off(parents.len().saturating_sub(rows));
            let fits = parents.iter().enumerate().all(|(row, &value)| {
                self.history.start_row(self.schema, id, row, &mut self.intervals);
                self.intervals[parent] = Interval::single(value);
                self.schema.broken_comparison(parent, &self.intervals).is_none()
            });
            parents.reverse();
            self.states[parent].planned = parents;
            if fits {
                return;
            }
        }
    }
}
