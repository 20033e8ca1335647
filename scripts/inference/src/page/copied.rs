//! Mends the formulas in a text that was copied from a browser.
//!
//! A page that is rendered by KaTeX, as AtCoder's is, is copied with line breaks inside its
//! formulas. With `·` for a blank and `∘` for a space of no width, `A_i ≤ 10^9` comes as:
//!
//! ```text
//! A·
//! i
//! ∘
//! ·≤10·
//! 9
//! ·
//! ```

const NO_WIDTH: &str = "\u{200b}";
/// No index or exponent is longer.
const LONGEST_SCRIPT: usize = 24;
/// The samples start at the first line with these words, and are left as they are.
const SAMPLES: &str = "Sample Input";

pub fn mend(text: &str) -> String {
    let text = &without_margin(text).replace('\u{a0}', " ");
    let (statement, samples) = text.split_at(text.find(SAMPLES).unwrap_or(text.len()));
    // The stroke of `≠` is a character of KaTeX's own font, on a line by itself.
    let joined = statement.replace("\n\u{e020}\n=", "≠");
    let lines: Vec<&str> = joined.lines().collect();
    if !is_torn(&lines) {
        return text.into();
    }
    let mut mended = String::new();
    let mut rest = &lines[..];
    while let Some((&line, later)) = rest.split_first() {
        rest = later;
        let mut piece = line;
        while let Some((script, length)) = script_after(piece, rest) {
            mended += piece.strip_suffix(' ').unwrap_or(piece);
            mended += &script;
            // What follows a script starts with one blank, which is not part of the text.
            piece = &rest[length][1..];
            rest = &rest[length + 1..];
        }
        let is_own_line = mended.is_empty() || mended.ends_with('\n');
        mended += piece;
        // Each formula starts a line, so a line that ends in one blank or a bracket goes on. So do
        // the dots in the middle of a word.
        let is_dots = matches!(piece, "…" | "⋯" | ".." | "...");
        let is_open = piece.ends_with([' ', '(', '{', ',', '|']) && !piece.ends_with("  ");
        if !is_open && (is_own_line || !is_dots) {
            mended.push('\n');
        }
    }
    mended + samples
}

/// People keep a statement indented, or as a comment above their solution.
fn without_margin(text: &str) -> String {
    let mut filled = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    let first = filled.next().unwrap_or_default();
    let mut margin =
        &first[..first.len() - first.trim_start_matches([' ', '\t', '#', '*', '/']).len()];
    for line in filled {
        let common = margin.bytes().zip(line.bytes()).take_while(|(a, b)| a == b).count();
        margin = &margin[..common];
    }
    let mut bare = String::new();
    for line in text.lines() {
        bare +=
            line.strip_prefix(margin).unwrap_or(if line == margin.trim_end() { "" } else { line });
        bare.push('\n');
    }
    bare
}

/// A torn text has a script, or a sentence that breaks off at a blank. If its headings end in
/// blanks too, an editor has put them all there.
fn is_torn(lines: &[&str]) -> bool {
    let breaks_off = |at: usize| {
        let is_in_sentence = lines[at]
            .strip_suffix(' ')
            .is_some_and(|it| it.ends_with(char::is_lowercase) && it.len() > 3);
        is_in_sentence || script_after(lines[at], &lines[at + 1..]).is_some()
    };
    let has_heading = lines.iter().any(|line| matches!(*line, "Constraints" | "Input"));
    has_heading && (0..lines.len()).any(breaks_off)
}

/// The index or the exponent that the `later` lines start with, and how many of them it takes.
fn script_after(base: &str, later: &[&str]) -> Option<(String, usize)> {
    let is_script =
        |line: &str| !line.is_empty() && line.len() <= LONGEST_SCRIPT && !line.contains(' ');
    let goes_on = |line: &str| line.starts_with(' ');
    match *later {
        _ if !base.ends_with(' ') => None,
        [index, NO_WIDTH | "", next, ..] if is_script(index) && goes_on(next) => {
            Some((format!("_{{{index}}}"), 2))
        }
        [exponent, next, ..] if is_script(exponent) && goes_on(next) => {
            Some((format!("^{{{exponent}}}"), 1))
        }
        _ => None,
    }
}
