//! Finds smaller versions of a valid input.
//!
//! `edits` lists small changes to try, and `apply` makes one and then refits the rest of the input
//! to it. Cutting positions from a count removes those rows from every list that it counts, and
//! moves the indices behind them down. Here the second position is cut from `N`:
//!
//! ```text
//! N     3          2
//! A[N]  5 6 7  ->  5 7
//! i     3          2
//! ```
//!
//! In a graph, `contract` merges each removed vertex into a neighbour, so that a tree stays a tree.
//! `mend` does the like for permutations, parents, totals and tables.
//! A refitted input is likely to be valid, but not sure to be, so `candidates` validates each.

mod apply;
mod candidates;
mod contract;
mod edits;
mod mend;

pub use candidates::Candidates;
