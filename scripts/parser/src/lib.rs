//! Parses an `input.format`. INPUT-FORMAT.md is the user's guide to the language.
//!
//! ```text
//! N
//! A[N]
//! where
//! 1 <= N <= 3
//! 0 <= A <= 9
//! ```
//!
//! The file goes through three stages, each of which is a folder.
//!
//! 1. `tokens` cuts it into lines, and each line into names, numbers and symbols.
//! 2. `syntax` builds a tree of those. `A[N]` becomes "repeat the value `A`, `N` times".
//! 3. `resolve` ties each name in a rule to its variable in the layout, and works out the bounds
//!    of each variable. `N` is variable 0 and lies in 1..=3, and `A` is variable 1. The result is a
//!    schema, which is all that the rest of the judge knows of the file.

mod resolve;
mod syntax;
mod tokens;

use judge_schema::errors::Error;
use judge_schema::{Parsed, Schema};
use judge_signature::Signature;
use syntax::RowLengths;

/// Returns `None` if the text holds nothing but comments. For a function, the signature is the
/// layout, and the text holds only rules.
pub fn parse(text: &str, function: Option<&Signature>) -> Result<Option<Parsed>, Error> {
    let file = syntax::parse(text, function.is_some())?;
    if file.layout.is_empty() && file.rules.is_empty() {
        return Ok(None);
    }
    let Some(signature) = function else {
        let schema = resolve::resolve(&file.layout, &file.rules)?;
        return Ok(Some(Parsed { schema, ragged_schema: None }));
    };
    let mut first_error = None;
    for order in orders_to_try(signature) {
        let resolve_with = |row_lengths: RowLengths| {
            let parameters: Vec<_> = order.iter().map(|&at| &signature.parameters[at]).collect();
            let layout = syntax::layout_of_signature(&parameters, &file.rules, row_lengths);
            let schema = resolve::resolve(&layout, &file.rules)?;
            Ok(Schema { argument_order: order.clone(), ..schema })
        };
        match resolve_with(RowLengths::AsDeclared) {
            // Some rules make sense only for rectangles. Then only rectangles are valid.
            Ok(schema) => {
                let ragged_schema = resolve_with(RowLengths::Ragged).ok();
                return Ok(Some(Parsed { schema, ragged_schema }));
            }
            // An error about a name that is out of sight is the least telling.
            Err(error) => match first_error {
                None | Some(Error::NameNotVisible { .. }) => first_error = Some(error),
                Some(_) => {}
            },
        }
    }
    first_error.map_or(Ok(None), Err)
}

/// A rule on a list's values can name only what comes before the list. A function's arguments need
/// not be made in the order of its signature, so the others may go first.
fn orders_to_try(signature: &Signature) -> [Vec<usize>; 3] {
    let declared: Vec<usize> = (0..signature.parameters.len()).collect();
    let is_list = |position: &usize| signature.parameters[*position].kind.is_mutable();
    let (mut lists, others): (Vec<usize>, Vec<usize>) = declared.iter().copied().partition(is_list);
    let lists_last = [&others[..], &lists[..]].concat();
    lists.reverse();
    [declared, lists_last, [others, lists].concat()]
}
