//! The syntax tree of a file.

use super::formula_tree::Formula;
use judge_schema::arithmetic::Relation;
use judge_schema::errors::Place;
use judge_schema::{Decimals, Ending, Role};

pub struct File {
    pub layout: Vec<Node>,
    pub rules: Vec<RuleLine>,
}

/// A part of the layout. Lines do not nest in the tree: each is its items and then a `LineEnd`.
pub enum Node {
    Literal(String),
    Variable {
        name: String,
        role: Role,
        place: Place,
    },
    /// `A[N]`, `N times:` or `until`. For `until`, `count` is the most rows that there may be.
    Repeat {
        count: Formula,
        ending: Ending,
        counter: Option<String>,
        body: Vec<Node>,
    },
    /// Each choice starts with a literal of its own.
    OneOf(Vec<Vec<Node>>),
    LineEnd,
}

/// A line after `where`.
#[derive(Clone)]
pub struct RuleLine {
    pub statement: Statement,
    pub place: Place,
    /// The line without its comment, for messages to quote.
    pub text: String,
}

#[derive(Clone)]
pub enum Statement {
    /// `1 <= l < r <= N`
    Chain(Chain),
    /// `x == -1 or 1 <= x <= N`. The chains of one branch are joined by `and`.
    Either(Vec<Vec<Chain>>),
    /// `S is [a-z]{1,100}`
    Pattern { names: Vec<String>, alternatives: Vec<Vec<PatternPiece>> },
    /// `x has 3 decimals`
    Decimals { names: Vec<String>, decimals: Decimals },
    /// `distinct A`, `tree u v on N` and the like.
    List { property: ListProperty, names: Vec<String> },
    /// `symmetric A`, `count("#" in row) <= 9` and the like.
    Cells { property: CellsProperty, name: String },
    /// `sum N <= 10^5`
    Sum { term: Formula, range: Range, is_per_test: bool },
    /// `prime N`
    Prime { names: Vec<String> },
    /// `ragged A`
    Ragged { list: String },
    /// `edges holds u v w`
    Holds { list: String, fields: Vec<String> },
}

/// These are the schema's properties of a list, before their names are resolved.
#[derive(Clone)]
pub enum ListProperty {
    Distinct,
    Sorted,
    Descending,
    Permutation,
    Simple,
    Forest,
    Acyclic,
    Tree(VertexCount),
    Connected(VertexCount),
    Parents(VertexCount),
    Route { from: Formula, to: Formula, is_directed: bool },
}

/// `on N`, or `on N from 0`.
#[derive(Clone)]
pub struct VertexCount {
    pub count: Formula,
    pub first: Option<i128>,
}

/// These are the schema's properties of cells, before their names are resolved.
#[derive(Clone)]
pub enum CellsProperty {
    /// With no cell, it counts the different values.
    Count {
        cell: Option<Cell>,
        range: Range,
        extent: Extent,
    },
    /// `distinct A[][]` has two dimensions.
    Distinct {
        dimensions: usize,
    },
    Symmetric,
    Letter {
        indices: Vec<Formula>,
        letter: u8,
        is_there: bool,
    },
    Route {
        from: RouteEnd,
        to: RouteEnd,
        walls: Vec<Cell>,
    },
}

/// Which of a name's values are counted together.
#[derive(Clone, Copy)]
pub enum Extent {
    /// Those of its whole list or table.
    Whole,
    /// Those of each row or word, as in `count("a" in S[i])`.
    EachRow,
    /// Those of the innermost list, which is what `once` counts.
    InnermostList,
}

#[derive(Clone, Copy)]
pub enum Cell {
    Letter(u8),
    Number(i128),
}

#[derive(Clone)]
pub enum RouteEnd {
    Marked(Cell),
    /// A row and a column.
    At(Vec<Formula>),
}

/// The bounds of a total or a count. At least one is given.
#[derive(Clone, Default)]
pub struct Range {
    pub min: Option<Bound>,
    pub max: Option<Bound>,
}

#[derive(Clone)]
pub struct Bound {
    pub formula: Formula,
    /// Whether the value itself is left out, as after `<`.
    pub is_strict: bool,
}

/// Comparisons in a row, from the lowest side to the highest.
#[derive(Clone)]
pub struct Chain {
    /// A side may have several formulas, as the middle one has in `1 <= N, M <= 100`.
    pub sides: Vec<Vec<Formula>>,
    /// The relation between each side and the next.
    pub relations: Vec<Relation>,
}

impl Chain {
    pub fn of_two(left: Formula, relation: Relation, right: Formula) -> Chain {
        Chain { sides: vec![vec![left], vec![right]], relations: vec![relation] }
    }
}

/// From `min_length` to `max_length` letters out of a class. A literal has a piece for each letter.
#[derive(Clone)]
pub struct PatternPiece {
    /// These are in rising order, and there is at least one.
    pub letters: Vec<u8>,
    pub min_length: Formula,
    pub max_length: Formula,
}
