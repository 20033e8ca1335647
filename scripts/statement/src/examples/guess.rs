//! Finds the narrowest signature that a statement's examples fit.

use super::{blocks, table, value};
use judge_signature::{is_identifier, Parameter, Scalar, Signature, Type, PARAMETER_LIMIT};

/// The narrower types come first.
const SCALARS: [Scalar; 5] =
    [Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Bool, Scalar::Text];
const DEEPEST: usize = 4;

/// `name` is the function's, which examples do not show. Returns `None` if the text has no examples
/// with named arguments, or if some argument fits no type.
pub fn guess_signature(text: &str, name: &str) -> Option<Signature> {
    let has_blocks = blocks::has_blocks(text);
    let rows = if has_blocks { blocks::named_rows(text) } else { table::named_rows(text) };
    let (names, rows) = rows.split_first()?;
    let count = names.len().checked_sub(1)?;
    let is_even = !rows.is_empty() && rows.iter().all(|row| row.len() == names.len());
    if !is_even || !(1..=PARAMETER_LIMIT).contains(&count) {
        return None;
    }
    let column = |at: usize| -> Vec<&str> { rows.iter().map(|row| row[at]).collect() };

    let mut parameters: Vec<Parameter> = Vec::new();
    for (at, &written) in names[..count].iter().enumerate() {
        let is_usable = is_identifier(written) && parameters.iter().all(|it| it.name != written);
        let name = if is_usable { written.to_string() } else { format!("argument{}", at + 1) };
        // Only LeetCode has nodes, and only their names tell them from lists.
        let node = match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "root" if has_blocks => Some(Scalar::TreeNode),
            "head" if has_blocks => Some(Scalar::ListNode),
            _ => None,
        };
        parameters.push(Parameter { name, kind: type_of(&column(at), node)? });
    }
    let node = parameters.iter().map(|it| it.kind.scalar).find(|scalar| scalar.is_node());
    let answers = column(count);
    let has_null = answers.iter().any(|answer| answer.contains("null"));
    let result = type_of(&answers, node.filter(|&node| has_null || node == Scalar::ListNode))?;
    Some(Signature { name: name.into(), parameters, result: Some(result) })
}

/// The `likeliest` scalar is tried before any other.
fn type_of(cells: &[&str], likeliest: Option<Scalar>) -> Option<Type> {
    let mut kinds = Vec::from_iter(likeliest.map(Type::of));
    for depth in 0..=DEEPEST {
        kinds.extend(SCALARS.map(|scalar| Type { scalar, depth }));
    }
    kinds.into_iter().find(|&kind| cells.iter().all(|cell| value::read(cell, kind).is_ok()))
}
