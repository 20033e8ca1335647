//! Spells LaTeX's commands, and the signs of print, as plain text.

/// Each plain sign is given with its other spellings.
const SIGNS: [(&str, &str); 20] = [
    (" <= ", r"\le \leq \leqq \leqslant ≤ ≦ ⩽"),
    (" >= ", r"\ge \geq \geqq \geqslant ≥ ≧ ⩾"),
    (" < ", r"\lt ＜"),
    (" > ", r"\gt ＞"),
    (" != ", r"\ne \neq ≠"),
    ("=", "＝"),
    (" * ", r"\times \cdot × · ⋅ ∗"),
    ("-", "− – －"),
    ("…", r"\ldots \cdots \dots \vdots \ddots \dotsc \dotsb ⋯ ⋮ ︙"),
    (" in ", r"\in ∈"),
    (" sum ", r"\sum \Sigma ∑ Σ"),
    (" % ", r"\bmod"),
    ("(", r"\lfloor ⌊ （"),
    (")", r"\rfloor ⌋ ）"),
    ("|", r"\lvert \rvert \vert \mid ∣"),
    (",", "， 、"),
    ("'", "‘ ’"),
    ("\"", "“ ”"),
    (" ", r"\quad \qquad"),
    ("", "\\left \\right \\displaystyle \\rm \\it \\bf \\( \\) \\[ \\] \\! \u{200b}"),
];
/// These only choose a font for their argument.
const FONTS: &str = r"\mathrm \text \textrm \mathit \textit \texttt \mathtt \mathbf \operatorname";
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub fn to_plain(text: &str) -> String {
    let mut plain = String::new();
    // What to write in place of each closing brace that is still to come.
    let mut closings: Vec<&str> = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let sign = first_sign(rest);
        rest = &rest[sign.len()..];
        let is_among = |spellings: &str| spellings.split(' ').any(|it| it == sign);
        if let Some((spelled, _)) = SIGNS.iter().find(|(_, spellings)| is_among(spellings)) {
            plain += spelled;
        } else if let Some(argument) = rest.strip_prefix('{').filter(|_| is_among(FONTS)) {
            closings.push("");
            rest = argument;
        } else if let Some(argument) = rest.strip_prefix('{').filter(|_| is_among(r"\frac \dfrac"))
        {
            plain += "((";
            closings.push(")/(");
            rest = argument;
        } else if sign == "{" {
            plain.push('{');
            closings.push("}");
        } else if sign == "}" {
            let closing = closings.pop().unwrap_or("}");
            plain += closing;
            if let Some(denominator) = rest.strip_prefix('{').filter(|_| closing == ")/(") {
                closings.push("))");
                rest = denominator;
            }
        } else if let Some(digit) = RAISED_DIGITS.chars().position(|it| sign.starts_with(it)) {
            let is_first = !text[..text.len() - rest.len() - sign.len()]
                .ends_with(|it| RAISED_DIGITS.contains(it));
            plain += &format!("{}{digit}", if is_first { "^" } else { "" });
        } else if is_among(r"\, \; \: ~") || sign == "\\ " {
            plain.push(' ');
        } else {
            plain += sign.strip_prefix('\\').filter(|name| !name.is_empty()).unwrap_or(sign);
        }
    }
    plain.replace("{,}", ",").replace("not=", "!=")
}

/// The command or the character that the text starts with.
fn first_sign(text: &str) -> &str {
    let mut letters = text.chars();
    if letters.next() == Some('\\') {
        let name = letters.as_str().bytes().take_while(u8::is_ascii_alphabetic).count();
        if name > 0 {
            // A layout may have no blank after its dots, as in `a_1\ldotsa_N`.
            let dots = [r"\ldots", r"\cdots"].into_iter().find(|dots| text.starts_with(dots));
            return dots.unwrap_or(&text[..1 + name]);
        }
        letters.next();
    }
    &text[..text.len() - letters.as_str().len()]
}
