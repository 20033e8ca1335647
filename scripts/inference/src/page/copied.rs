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

pub fn mend(text: &str) -> String {
    // The stroke of `≠` is a character of KaTeX's own font, on a line by itself.
    let joined = text.replace("\n\u{e020}\n=", "≠");
    let lines: Vec<&str> = joined.lines().collect();
    if !(0..lines.len()).any(|at| script_at(&lines[at..]).is_some() || breaks_formula(&lines[at..]))
    {
        return text.into();
    }
    let mut mended = String::new();
    let mut is_in_sample = false;
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        if line.starts_with("Sample ") {
            is_in_sample = true;
        }
        at += 1;
        if is_in_sample {
            mended += line;
            mended.push('\n');
            continue;
        }
        // What follows a script starts with one blank, which is not part of the text.
        let mut piece = line;
        while let Some((script, length)) =
            script_at(&[&[piece], &lines[at..lines.len().min(at + 4)]].concat())
        {
            mended += piece.strip_suffix(' ').unwrap_or(piece);
            mended += &script;
            piece = &lines[at + length][1..];
            at += length + 1;
        }
        mended += piece;
        // Each formula starts a line, so one that ends in a blank or a bracket goes on.
        if !piece.ends_with([' ', '(', ',', '|']) {
            mended.push('\n');
        }
    }
    mended
}

/// The index or the exponent that follows the first line, and how many lines it takes.
fn script_at(lines: &[&str]) -> Option<(String, usize)> {
    let is_script =
        |line: &str| !line.is_empty() && line.len() <= LONGEST_SCRIPT && !line.contains(' ');
    let goes_on = |line: &str| line.starts_with(' ');
    match *lines {
        [base, ..] if !base.ends_with(' ') => None,
        [_, index, NO_WIDTH | "", next, ..] if is_script(index) && goes_on(next) => {
            Some((format!("_{{{index}}}"), 2))
        }
        [_, exponent, next, ..] if is_script(exponent) && goes_on(next) => {
            Some((format!("^{{{exponent}}}"), 1))
        }
        _ => None,
    }
}

/// Whether the first line is a lone name that ends in a blank, as in the layout `N·`, `M`.
fn breaks_formula(lines: &[&str]) -> bool {
    let is_name = |line: &str| line.len() == 1 && line.chars().all(char::is_alphabetic);
    matches!(*lines, [first, second, ..] if first.strip_suffix(' ').is_some_and(is_name) && is_name(second.trim_end()))
}
