//! The small types that the syntax tree, the schema and the generator all use.

/// An index into a schema's repeats.
pub type RepeatId = usize;

/// What a variable stands for. All but the first three come only from a function's signature.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A number or a word that the input shows.
    Plain,
    /// The `i` of `N times as i`, which counts the rows from 1. The input does not show it.
    Counter,
    /// An element of an earlier row or list, such as `A[i-1]`. A rule compares it with this row.
    Recalled,
    /// The length of a JSON list, which the input does not show either. The list lies `depth`
    /// levels inside the JSON value that is being read.
    Length {
        depth: usize,
    },
    Bool,
    /// A JSON string that lies inside `depth` lists.
    Text {
        depth: usize,
    },
    /// A JSON string of one character.
    Char,
    /// The depth of a node in a binary tree, which follows its value in a row of two.
    NodeDepth,
}

/// How a reader knows that a repeat is over.
#[derive(Clone)]
pub enum Ending {
    /// It has had as many rows as its count says.
    Count,
    EndOfInput,
    /// A line of these words comes next.
    ClosingLine(Vec<String>),
}

/// How many digits follow a number's point.
#[derive(Clone, Copy)]
pub struct Decimals {
    pub count: u32,
    /// Whether a number must show them all. After `has up to`, it need not.
    pub is_exact: bool,
}

impl Decimals {
    pub const NONE: Decimals = Decimals { count: 0, is_exact: true };
}

/// Two numbers of one row, as the ends of an edge in a graph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    pub from: i128,
    pub to: i128,
}

impl Edge {
    pub fn is_loop(self) -> bool {
        self.from == self.to
    }

    pub fn reversed(self) -> Edge {
        Edge { from: self.to, to: self.from }
    }

    /// The edge with its lower end first, so that it equals its reverse.
    pub fn undirected(self) -> Edge {
        if self.from <= self.to {
            self
        } else {
            self.reversed()
        }
    }
}

/// What a formula calls the length of something that lies `depth` lists inside `name`. At depth 1
/// that is `len(name[])`.
pub fn length_name(name: &str, depth: usize) -> String {
    let mut length = format!("len({name}");
    for _ in 0..depth {
        length += "[]";
    }
    length + ")"
}
