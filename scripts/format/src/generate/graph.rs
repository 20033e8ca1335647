//! Builds trees, and adds random edges to a graph.

use super::sampler::uniform;
use judge_schema::arithmetic::Interval;
use judge_schema::{Edge, ListRule, Property};
use judge_support::random::Random;
use std::collections::HashSet;

/// A graph is dense if it needs about one in this many of all the possible edges, or more.
const DENSE_RATIO: i128 = 4;
/// With this margin, a tiny graph always counts as dense.
const DENSE_MARGIN: i128 = 16;
/// A sparse graph gets this many draws for each edge, and `EXTRA_DRAWS` more in all.
const DRAWS_PER_EDGE: usize = 40;
const EXTRA_DRAWS: usize = 1000;

#[derive(Clone, Copy)]
pub enum TreeShape {
    Random,
    Path,
    Star,
    /// A path through half of the vertices, with the other half hanging from it.
    Caterpillar,
    Binary,
}

/// How the vertices of a tree are numbered.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    /// Each parent has a lower number than its children.
    InOrder,
    RootFirst,
    Shuffled,
}

/// The edges of a tree on the vertices of these `numbers`, each from a parent to its child.
pub fn tree_edges(
    random: &mut Random,
    numbers: Interval,
    shape: TreeShape,
    labelling: Labels,
) -> Vec<Edge> {
    let mut labels: Vec<i128> = (numbers.low..numbers.high + 1).collect();
    let vertices = labels.len();
    if labelling != Labels::InOrder {
        let first_shuffled = usize::from(labelling == Labels::RootFirst).min(vertices);
        random.shuffle(&mut labels[first_shuffled..]);
    }

    let mut edges = Vec::with_capacity(vertices);
    for child in 1..vertices {
        let parent = match shape {
            TreeShape::Random => random.below(child),
            TreeShape::Path => child - 1,
            TreeShape::Star => 0,
            TreeShape::Caterpillar if child <= vertices / 2 => child - 1,
            TreeShape::Caterpillar => random.below(vertices / 2 + 1),
            TreeShape::Binary => (child - 1) / 2,
        };
        edges.push(Edge { from: labels[parent], to: labels[child] });
    }
    edges
}

/// Whether two edges may have the same ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Duplicates {
    Allowed,
    /// They may if they run in opposite directions.
    OnlyReversed,
    /// They may not, and no edge may be a loop.
    Forbidden,
}

/// Which edges a graph may have.
pub struct EdgeRules<'a> {
    pub from: Interval,
    pub to: Interval,
    pub duplicates: Duplicates,
    /// Whether an edge meets the comparisons on its ends, such as `u < v`.
    pub allows: &'a mut dyn FnMut(Edge) -> bool,
}

/// Adds edges until there are `count`. There are fewer if the rules seem not to allow that many.
pub fn add_random_edges(
    random: &mut Random,
    edges: &mut Vec<Edge>,
    count: usize,
    rules: &mut EdgeRules,
) {
    if edges.len() >= count {
        return;
    }
    let mut seen = HashSet::with_capacity(count);
    for &edge in edges.iter() {
        seen.insert(rules.key_of(edge));
    }

    // In a dense graph, most draws would hit an edge that is taken. So each possible edge is tried
    // once instead, in random order.
    let possible = rules.from.width().saturating_mul(rules.to.width());
    let is_dense = rules.duplicates != Duplicates::Allowed
        && possible <= DENSE_RATIO * count as i128 + DENSE_MARGIN;
    let mut dense_order: Vec<usize> = Vec::new();
    let mut tries = DRAWS_PER_EDGE * count + EXTRA_DRAWS;
    if is_dense {
        tries = possible as usize;
        dense_order = (0..tries).collect();
        random.shuffle(&mut dense_order);
    }

    let mut tried = 0;
    while edges.len() < count && tried < tries {
        let edge = if is_dense { rules.nth_edge(dense_order[tried]) } else { rules.draw(random) };
        if rules.admit(edge, &mut seen) {
            edges.push(edge);
        }
        tried += 1;
    }
}

impl EdgeRules<'_> {
    fn draw(&self, random: &mut Random) -> Edge {
        let from = uniform(random, self.from);
        let to = uniform(random, self.to);
        Edge { from, to }
    }

    /// Numbers all the possible edges from 0.
    fn nth_edge(&self, index: usize) -> Edge {
        let targets = self.to.width() as usize;
        Edge {
            from: self.from.low + (index / targets) as i128,
            to: self.to.low + (index % targets) as i128,
        }
    }

    /// Two edges are duplicates if they have the same key.
    fn key_of(&self, edge: Edge) -> Edge {
        if self.duplicates == Duplicates::Forbidden {
            edge.undirected()
        } else {
            edge
        }
    }

    /// Whether the edge may join those that have been `seen`. If so, it is counted among them.
    pub fn admit(&mut self, edge: Edge, seen: &mut HashSet<Edge>) -> bool {
        let is_forbidden_loop = self.duplicates == Duplicates::Forbidden && edge.is_loop();
        if is_forbidden_loop || !(self.allows)(edge) {
            return false;
        }
        self.duplicates == Duplicates::Allowed || seen.insert(self.key_of(edge))
    }
}

pub fn duplicates_under(list_rules: &[&ListRule]) -> Duplicates {
    let mut duplicates = Duplicates::Allowed;
    for list_rule in list_rules {
        match list_rule.property {
            Property::Simple => return Duplicates::Forbidden,
            Property::Distinct => duplicates = Duplicates::OnlyReversed,
            _ => {}
        }
    }
    duplicates
}
