//! Stage 2: parses the lines into a tree, by recursive descent. Names are still only text here.

mod cells;
mod chain;
mod commas;
mod file;
mod formula;
mod formula_tree;
mod graph;
mod layout;
mod numeral;
mod pattern;
mod rule;
mod signature;
mod total;
mod tree;

pub use file::parse;
pub use formula_tree::{Element, Formula};
pub use signature::{layout_of_signature, RowLengths};
pub use tree::{Bound, Cell, CellsProperty, Extent, Range, RouteEnd};
pub use tree::{Chain, ListProperty, Node, PatternPiece, RuleLine, Statement, VertexCount};
