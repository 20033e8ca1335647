//! Textbook breadth-first search, with a queue and a table of costs.

use super::Map;
use crate::grid::Place;

pub struct Search<'a> {
    pub map: &'a Map,
    /// Every cell that joined the queue, in order.
    pub queue: Vec<Place>,
    /// For each cell taken from the queue, how many had joined once its neighbours were added.
    pub joined: Vec<usize>,
    /// The number of cells on a shortest walk to each cell, or 0 if it was not reached.
    costs: Vec<usize>,
}

/// Searches until the goal is taken from the queue, or the queue is empty.
pub fn search(map: &Map) -> Search<'_> {
    let grid = &map.0;
    let (mut queue, mut joined, mut costs) = (Vec::new(), Vec::new(), vec![0; grid.cells.len()]);
    if grid.get((0, 0)) {
        queue.push((0, 0));
        costs[0] = 1;
    }
    while let Some(&place) = queue.get(joined.len()) {
        if place == map.goal() {
            joined.push(queue.len());
            break;
        }
        for next in grid.neighbours(place) {
            if grid.get(next) && costs[grid.index(next)] == 0 {
                costs[grid.index(next)] = costs[grid.index(place)] + 1;
                queue.push(next);
            }
        }
        joined.push(queue.len());
    }
    Search { map, queue, joined, costs }
}

impl Search<'_> {
    pub fn cost(&self, place: Place) -> Option<usize> {
        Some(self.costs[self.map.0.index(place)]).filter(|&cost| cost > 0)
    }

    pub fn length(&self) -> Option<usize> {
        self.cost(self.map.goal())
    }

    /// A shortest walk, found from the goal by stepping to ever lower costs. Empty if there is none.
    pub fn path(&self) -> Vec<Place> {
        let back = |&place: &Place| {
            self.map
                .0
                .neighbours(place)
                .find(|&next| self.cost(next).map(|cost| cost + 1) == self.cost(place))
        };
        let mut path: Vec<_> =
            std::iter::successors(self.length().map(|_| self.map.goal()), back).collect();
        path.reverse();
        path
    }
}
