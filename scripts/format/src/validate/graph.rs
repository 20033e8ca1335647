//! Checks the rules on a graph's connections and cycles.

use judge_schema::arithmetic::Interval;
use judge_schema::Edge;
use std::collections::HashMap;

/// A graph whose vertices are numbered from 0, in the order in which its edges name them. So a huge
/// range of labels costs nothing.
pub struct Graph {
    numbers: HashMap<i128, usize>,
    edges: Vec<[usize; 2]>,
}

/// What is left once each edge has joined its two ends.
pub struct Components {
    /// The first edge whose ends were joined already.
    pub first_cycle: Option<usize>,
    joins: usize,
}

impl Components {
    /// Whether these vertices are all in one component. No edge has an end outside them.
    pub fn connect(&self, vertices: Interval) -> bool {
        vertices.width() <= self.joins as i128 + 1
    }
}

impl Graph {
    pub fn new(edges: &[Edge]) -> Graph {
        let mut graph = Graph { numbers: HashMap::new(), edges: Vec::with_capacity(edges.len()) };
        for edge in edges {
            let ends = [graph.number(edge.from), graph.number(edge.to)];
            graph.edges.push(ends);
        }
        graph
    }

    fn number(&mut self, label: i128) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(label).or_insert(next)
    }

    /// This joins the vertices in a union-find forest.
    pub fn components(&self) -> Components {
        let mut parents: Vec<usize> = (0..self.numbers.len()).collect();
        let mut components = Components { first_cycle: None, joins: 0 };
        for (row, &[from, to]) in self.edges.iter().enumerate() {
            let from_root = find_root(&mut parents, from);
            let to_root = find_root(&mut parents, to);
            if from_root == to_root {
                components.first_cycle.get_or_insert(row);
            } else {
                parents[from_root] = to_root;
                components.joins += 1;
            }
        }
        components
    }

    /// This removes vertices that no edge leads to, for as long as there are any. A cycle stays.
    pub fn is_acyclic(&self) -> bool {
        let successors = self.successors(true);
        let mut incoming = vec![0; successors.len()];
        for &[_, to] in &self.edges {
            incoming[to] += 1;
        }
        let mut sources: Vec<usize> = (0..incoming.len()).filter(|&it| incoming[it] == 0).collect();
        let mut removed = 0;
        while let Some(vertex) = sources.pop() {
            removed += 1;
            for &next in &successors[vertex] {
                incoming[next] -= 1;
                if incoming[next] == 0 {
                    sources.push(next);
                }
            }
        }
        removed == successors.len()
    }

    pub fn has_route(&self, from: i128, to: i128, is_directed: bool) -> bool {
        let (Some(&start), Some(&goal)) = (self.numbers.get(&from), self.numbers.get(&to)) else {
            return from == to;
        };
        let mut successors = self.successors(is_directed);
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            if vertex == goal {
                return true;
            }
            // Each edge is taken out as it is followed, so the search ends.
            stack.append(&mut successors[vertex]);
        }
        false
    }

    fn successors(&self, is_directed: bool) -> Vec<Vec<usize>> {
        let mut successors = vec![Vec::new(); self.numbers.len()];
        for &[from, to] in &self.edges {
            successors[from].push(to);
            if !is_directed {
                successors[to].push(from);
            }
        }
        successors
    }
}

/// This halves the path as it goes, which keeps the trees of the forest shallow.
fn find_root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}
