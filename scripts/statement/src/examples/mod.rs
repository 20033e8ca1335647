//! Reads the examples that people copy from a statement.
//!
//! `table` reads the rows of Programmers' table, and `blocks` reads LeetCode's `Input:` and
//! `Output:`. Both cut the text into `cells`, and have `value` read each by its type. Where
//! there is no signature to give the types, `guess` finds them in the cells.

mod blocks;
mod cells;
mod guess;
mod reader;
mod table;
mod value;

pub use guess::guess_signature;
pub use reader::Example;

use crate::paste_error::PasteError;
use judge_signature::{Signature, Type};
use reader::Reader;

/// The examples in `text`, or `None` if it is neither a table nor blocks. `answer` is the type of
/// the function's answer.
pub fn read_examples(
    text: &str,
    signature: &Signature,
    answer: Type,
) -> Option<Result<Vec<Example>, PasteError>> {
    let reader = Reader { text, signature, answer };
    if blocks::has_blocks(text) {
        return Some(blocks::read(&reader));
    }
    if signature.arguments(text.as_bytes()).is_ok() {
        return None;
    }
    let rows = table::read(&reader);
    let is_table = table::has_dividers(text) || rows.is_ok();
    is_table.then_some(rows)
}

/// Whether an explanation among the examples seems to say that several answers are right.
pub fn allows_other_answers(text: &str) -> bool {
    const SIGNS: [&str; 11] = [
        "any order",
        "also accepted",
        "also be accepted",
        "also are accepted",
        "also a valid",
        "also be a valid",
        "also correct",
        "also a correct",
        "another correct",
        "other valid",
        "other accepted",
    ];
    let text = text.to_lowercase();
    SIGNS.iter().any(|sign| text.contains(sign))
}

#[cfg(test)]
mod tests;
