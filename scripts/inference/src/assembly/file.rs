//! Writes the text of the `input.format`.

use super::entry::{Entry, Source};
use super::sentences::Sentences;
use crate::doubt::{doubts_in, ASSUMED, NOT_UNDERSTOOD};
use crate::outcome::InputFormat;
use judge_format::limits;

const HEADER: &str =
    "# This was made from the statement. scripts/INPUT-FORMAT.md has the language.\n";
const ADVICE: &str =
    "# Check each line that is assumed or not understood. Mend it, and then delete that comment.\n";
const NO_LAYOUT: &str = "# The layout of the input was not found. \
    Write it here, and give these constraints their rules.\n";
/// A function of booleans needs no bounds, but a file of only comments would generate nothing.
const ONLY_RULE: &str = "0 <= 1  # Any arguments are valid.\n";
/// The comments stand in one column, unless a rule is longer than this.
const WIDEST_RULE: usize = 44;
/// A longer comment is cut short, as a line of it would not be read anyway.
const LONGEST_COMMENT: usize = 500;

pub fn write(layout: &str, is_layout_assumed: bool, entries: &[Entry]) -> InputFormat {
    let rules = entries.iter().flat_map(|entry| &entry.lines).map(|line| line.text.len());
    let width = rules.filter(|&length| length <= WIDEST_RULE).max().unwrap_or(0);
    let mut body = String::new();
    for line in layout.lines() {
        body += line;
        if is_layout_assumed {
            body += &format!("  {ASSUMED} this is the order of the constraints");
        }
        body += "\n";
    }
    if !layout.is_empty() {
        body += "\nwhere\n";
    }
    for entry in entries {
        body += &lines_of(entry, width);
    }
    if layout.is_empty() && entries.iter().all(|entry| entry.lines.is_empty()) {
        body += ONLY_RULE;
    }
    let doubts = doubts_in(&body);
    let advice = if doubts.is_empty() { "" } else { ADVICE };
    let understood = entries.iter().filter(|entry| entry.is_understood()).count();
    InputFormat { text: format!("{HEADER}{advice}{body}"), is_usable: true, understood, doubts }
}

pub fn only_comments(sentences: &Sentences) -> InputFormat {
    let entries = sentences.constraints.iter().map(|it| Entry::open(&it.written));
    let body: String = entries.map(|entry| lines_of(&entry, 0)).collect();
    InputFormat {
        doubts: doubts_in(&body),
        text: format!("{HEADER}{NO_LAYOUT}{body}"),
        is_usable: false,
        understood: 0,
    }
}

fn comment_on(entry: &Entry) -> String {
    match &entry.source {
        Source::Statement(words) if entry.lines.is_empty() => {
            format!("# needs no rule: {}", one_line(words))
        }
        Source::Statement(words) => format!("# {}", one_line(words)),
        Source::NotUnderstood(words) => format!("{NOT_UNDERSTOOD} {}", one_line(words)),
        Source::Contradicted { words, rule } => {
            format!("{NOT_UNDERSTOOD} {} (a sample breaks `{rule}`)", one_line(words))
        }
        Source::Assumption(reason) => format!("{ASSUMED} {reason}"),
        Source::Shape => String::new(),
    }
}

/// The comment stands beside the entry's first rule, which is padded to this width.
fn lines_of(entry: &Entry, width: usize) -> String {
    let comment = comment_on(entry);
    let Some((first, others)) = entry.lines.split_first() else { return comment + "\n" };
    let mut text = format!("{:width$}  {comment}", first.text).trim_end().to_string();
    // The limit on a rule's line counts its comment too.
    if text.len() > limits::LINE_BYTES {
        text = format!("{comment}\n{}", first.text);
    }
    for line in others {
        text += &format!("\n{}", line.text);
    }
    text + "\n"
}

/// The statement's words stay a comment: nothing in them can start another line.
fn one_line(words: &str) -> String {
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    let is_kept = |&c: &char| !c.is_control() && c != '`' && c != ZERO_WIDTH_SPACE;
    let mut line: String = words.chars().filter(is_kept).take(LONGEST_COMMENT).collect();
    if words.chars().count() > LONGEST_COMMENT {
        line += " ...";
    }
    line
}
