//! What a format that was made from a statement cannot be sure of.
//!
//! Each doubt is a marked comment in the file. So it lasts until the user deletes that comment.

pub const NOT_UNDERSTOOD: &str = "# not understood:";
pub const ASSUMED: &str = "# assumed:";

#[derive(Clone, PartialEq, Debug)]
pub enum Doubt {
    /// These words of the statement have no rule. A generated input may break them.
    NotUnderstood(String),
    /// The samples meet this rule, but the constraints do not state it.
    Assumed(String),
}

/// The doubts that are left in the text of an `input.format`.
pub fn doubts_in(format: &str) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for line in format.lines().map(str::trim) {
        if let Some(words) = line.strip_prefix(NOT_UNDERSTOOD) {
            doubts.push(Doubt::NotUnderstood(words.trim().into()));
        } else if let Some((rule, _)) = line.split_once(ASSUMED).filter(|_| !line.starts_with('#'))
        {
            doubts.push(Doubt::Assumed(rule.trim().into()));
        }
    }
    doubts
}
