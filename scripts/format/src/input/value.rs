//! What an input has at one part of the layout.

/// A block of the layout has one value for each of its parts, in the same order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// This stands for a literal or the end of a line, which are the same in every input.
    Fixed,
    /// A number with decimals is held in units of its last decimal.
    Number(i128),
    Word(Vec<u8>),
    /// The values of a repeat, row after row. They are kept in one flat list because most rows are
    /// a single number. `Table` divides the list up.
    Rows(Vec<Value>),
    /// Which choice of a `one of` was taken, and the values of its block.
    Choice {
        index: usize,
        values: Box<[Value]>,
    },
}

impl Value {
    /// What a comparison sees: a number's value, or a word's length.
    pub fn measure(&self) -> i128 {
        match self {
            Value::Number(number) => *number,
            Value::Word(word) => word.len() as i128,
            Value::Fixed | Value::Rows(_) | Value::Choice { .. } => 0,
        }
    }
}
