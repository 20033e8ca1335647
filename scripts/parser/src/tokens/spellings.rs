//! The other ways in which statements write a symbol: in print, at full width, and in LaTeX.

/// The ways to write `symbol`, besides the plain one.
pub fn other_spellings(symbol: &str) -> &'static [&'static str] {
    match symbol {
        "<=" => &["≤", "≦", "⩽", "＜＝", r"\le", r"\leq", r"\leqq", r"\leqslant"],
        ">=" => &["≥", "≧", "⩾", "＞＝", r"\ge", r"\geq", r"\geqq", r"\geqslant"],
        "<" => &["＜", r"\lt"],
        ">" => &["＞", r"\gt"],
        "=" => &["＝"],
        "!=" => &["≠", r"\ne", r"\neq"],
        "+" => &["＋"],
        // These are the minus sign, the en dash and the full-width hyphen.
        "-" => &["\u{2212}", "\u{2013}", "\u{ff0d}"],
        // The last three are the middle dot, the dot operator and the bullet operator.
        "*" => &["×", "∗", "＊", r"\times", r"\cdot", "\u{b7}", "\u{22c5}", "\u{2219}"],
        "/" => &["／"],
        "^" => &["**", "＾"],
        "," => &["，"],
        "(" => &["（", r"\left("],
        ")" => &["）", r"\right)"],
        "min" => &[r"\min"],
        "max" => &[r"\max"],
        "gcd" => &[r"\gcd"],
        "in" => &["∈", r"\in"],
        "->" => &["→", r"\to"],
        _ => &[],
    }
}

/// The digit or the minus that a raised character stands for.
pub fn lowered(c: char) -> Option<char> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    const LOWERED: &str = "0123456789-";
    let index = RAISED.chars().position(|raised| raised == c)?;
    LOWERED.chars().nth(index)
}
