//! Words for the rule that a message blames.

use judge_format::Rule;

/// The rule between backticks.
pub fn quoted(rule: &Rule) -> String {
    let text = match rule {
        Rule::Written(text) => text,
        Rule::OnlyLastWordMayBeEmpty => "only the last word of a line may be empty",
        Rule::NoCountIsNegative => "no count is negative",
        Rule::TrueOrFalse => "true or false",
    };
    format!("`{text}`")
}
