//! An input in memory: a tree of values that mirrors the layout.

mod cells;
mod history;
mod number;
mod table;
mod value;

pub use cells::{Cells, Step};
pub use history::History;
pub use number::{parse_number, spell_number};
pub use table::{sorted_indices, Table};
pub use value::Value;
