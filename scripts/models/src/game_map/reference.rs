//! Textbook breadth-first search, with a queue and a table of costs. A cell's cost is the number of
//! cells on a shortest path from the start to it, with both ends counted.

use super::types::{Map, START};
use crate::grid::Place;

/// The entry in the table of costs for a cell that the search has not reached.
const UNREACHED: usize = 0;

/// A finished search, with enough of its history to replay each step. A step takes one cell from
/// the queue, and adds that cell's new neighbours.
pub struct Search<'a> {
    pub map: &'a Map,
    /// Every cell that joined the queue, in order. Step i takes `queue[i]`.
    pub queue: Vec<Place>,
    /// For each step, how many cells had joined the queue by the end of it.
    pub joined: Vec<usize>,
    costs: Vec<usize>,
}

/// Searches until the goal is taken from the queue, or the queue is empty.
pub fn search(map: &Map) -> Search<'_> {
    let Map(grid) = map;
    let mut queue = Vec::new();
    let mut joined = Vec::new();
    let mut costs = vec![UNREACHED; grid.cells.len()];
    if map.is_open(START) {
        queue.push(START);
        costs[grid.index(START)] = 1;
    }

    let mut step = 0;
    while let Some(&place) = queue.get(step) {
        if place == map.goal() {
            joined.push(queue.len());
            break;
        }
        for next in grid.neighbours(place) {
            if map.is_open(next) && costs[grid.index(next)] == UNREACHED {
                costs[grid.index(next)] = costs[grid.index(place)] + 1;
                queue.push(next);
            }
        }
        joined.push(queue.len());
        step += 1;
    }
    Search { map, queue, joined, costs }
}

impl Search<'_> {
    /// The cell's cost, or `None` if the search did not reach it.
    pub fn cost(&self, place: Place) -> Option<usize> {
        match self.costs[self.map.0.index(place)] {
            UNREACHED => None,
            cost => Some(cost),
        }
    }

    /// The number of cells on a shortest path to the goal, or `None` if there is no path.
    pub fn length(&self) -> Option<usize> {
        self.cost(self.map.goal())
    }

    /// A shortest path from the start to the goal. It is empty if there is none.
    pub fn path(&self) -> Vec<Place> {
        let mut path = Vec::new();
        if self.length().is_none() {
            return path;
        }
        let mut place = self.map.goal();
        path.push(place);
        while let Some(previous) = self.step_back(place) {
            path.push(previous);
            place = previous;
        }
        path.reverse();
        path
    }

    /// The first neighbour whose cost is lower by one. The start has none.
    fn step_back(&self, place: Place) -> Option<Place> {
        let lower_cost = self.cost(place)? - 1;
        self.map.0.neighbours(place).find(|&neighbour| self.cost(neighbour) == Some(lower_cost))
    }
}
