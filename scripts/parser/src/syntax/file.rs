//! Parses a whole file: the layout, then `where`, then the rules.

use super::layout;
use super::rule;
use super::tree::File;
use crate::tokens::{self, Cursor};
use judge_schema::errors::{Error, ExpectedSyntax};

/// A function's file has no layout, so it may leave out the `where`.
pub fn parse(text: &str, is_function: bool) -> Result<File, Error> {
    let lines = tokens::lines(text)?;
    let (layout_lines, rule_lines) = match position_of_where(&lines) {
        Some(position) => (&lines[..position], &lines[position + 1..]),
        None if is_function => (&[][..], &lines[..]),
        None => (&lines[..], &[][..]),
    };
    if is_function && !layout_lines.is_empty() {
        return Err(layout_lines[0].error(ExpectedSyntax::OnlyRules));
    }

    let layout = layout::parse(layout_lines)?;
    let mut rules = Vec::new();
    for &line in rule_lines {
        rules.append(&mut rule::parse(line)?);
    }
    Ok(File { layout, rules })
}

fn position_of_where(lines: &[Cursor]) -> Option<usize> {
    lines.iter().position(|&(mut cursor)| {
        let has_keyword = cursor.eat("where :") || cursor.eat("where");
        has_keyword && cursor.is_at_end()
    })
}
