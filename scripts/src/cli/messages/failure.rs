//! Shows a failed case: its input, both answers, and hints at the cause.

use super::judging::invalid;
use super::statement::may_be_invalid;
use judge_judging::{Failure, Hint, Overflow};
use judge_support::text::{counted, printable, readable};

/// An excerpt shows no more than this many lines, of this many characters.
const EXCERPT_LINES: usize = 30;
const EXCERPT_WIDTH: usize = 120;

/// The input, both answers, whatever else the solution has written, and then the hints. Every line
/// is indented, and ends in a line break.
pub fn details(failure: &Failure, hints: &[Hint]) -> String {
    let outcome = &failure.judgement.outcome;
    let mut text = excerpt("input", &failure.input);
    if let Some(transcript) = &failure.judgement.transcript {
        text += &excerpt("dialogue (> from the solution, < to it)", transcript);
    } else {
        if let Some(expected) = &failure.expected {
            text += &excerpt("expected", expected);
        }
        text += &excerpt("got", &outcome.answer);
    }
    if !outcome.printed.is_empty() {
        text += &excerpt("printed", &outcome.printed);
    }
    if !outcome.stderr.is_empty() {
        text += &excerpt("stderr", &outcome.stderr);
    }
    for one in hints {
        text += &format!("  hint: {}\n", printable(&hint(one)));
    }
    text
}

fn hint(hint: &Hint) -> String {
    match hint {
        Hint::MayBeInvalid(doubts) => may_be_invalid(doubts),
        Hint::ReadsFile(file) => format!(
            "the source names {file}, which the site does not have: it gives the input on stdin. \
             Remove the line that opens that file"
        ),
        Hint::SmallerListing { this_number, smaller, why } => format!(
            "these are the bounds of problem {this_number}. \
             In {}, this input cannot come ({}); for that one, give --for {}",
            smaller.number(),
            invalid(why),
            smaller.name
        ),
        Hint::Overflow(Overflow { place, message }) => {
            format!("a debug build finds an overflow on this input, at {place}: {message}")
        }
        Hint::ArgumentsFromText(arguments) => {
            let lines: Vec<&[u8]> =
                arguments.trim_ascii_end().split(|&byte| byte == b'\n').collect();
            format!("the text was read as these arguments: {}", start_of(&lines.join(&b", "[..])))
        }
        Hint::NoTextSample => "the program has got the arguments as JSON; for it to get the \
            site's text, add a sample in the statement's text form with `cargo judge case`"
            .into(),
        Hint::TryPypy { listing } => format!(
            "{listing} offers PyPy too, which often runs loops several times as fast; \
             try it here with --language pypy"
        ),
        Hint::NamedFiles { input, output } => format!(
            "this problem's input is in {}, and its answer must go to {}",
            input.as_deref().unwrap_or("stdin"),
            output.as_deref().unwrap_or("stdout")
        ),
    }
}

/// The start of `bytes`, indented under `title`.
pub fn excerpt(title: &str, bytes: &[u8]) -> String {
    let bytes = bytes.trim_ascii_end();
    if bytes.is_empty() {
        return format!("  {title}: (nothing)\n");
    }
    let mut text = format!("  {title}:\n");
    let mut lines = bytes.split(|&byte| byte == b'\n');
    for line in lines.by_ref().take(EXCERPT_LINES) {
        text += &format!("    {}\n", start_of(line));
    }
    let hidden_lines = lines.count();
    if hidden_lines > 0 {
        text += &format!("    ... and {}\n", counted(hidden_lines, "more line"));
    }
    text
}

fn start_of(line: &[u8]) -> String {
    // A line may run to megabytes. A character has at most four bytes, so this is enough to tell
    // whether the line is too wide.
    const ENOUGH_BYTES: usize = 4 * (EXCERPT_WIDTH + 1);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let text = readable(&line[..line.len().min(ENOUGH_BYTES)]);
    let start: String = text.chars().take(EXCERPT_WIDTH).collect();
    let dots = if start.len() < text.len() { " ..." } else { "" };
    printable(&start) + dots
}

/// What shrinking has done to an input, from its sizes in bytes.
pub fn shrinking(before: usize, after: usize) -> String {
    let size = counted(after, "byte");
    if after < before {
        format!("shrunk from {before} to {size}")
    } else {
        format!("made simpler, but still {size}")
    }
}

#[cfg(test)]
mod tests {
    use super::shrinking;

    #[test]
    fn an_input_is_called_shrunk_only_if_it_is_shorter() {
        assert_eq!(shrinking(400, 12), "shrunk from 400 to 12 bytes");
        assert_eq!(shrinking(400, 400), "made simpler, but still 400 bytes");
    }
}
