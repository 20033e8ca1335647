//! Spells LaTeX's commands, and the signs of print, as plain text.

/// Each plain sign is given with its other spellings.
const SIGNS: [(&str, &str); 23] = [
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
    ("{", r"\lbrace"),
    ("}", r"\rbrace"),
    (" implies ", r"\implies \Rightarrow ⇒"),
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
const FRACTIONS: &str = r"\frac \dfrac";
const SPACES: &str = r"\, \; \: ~";

/// What an open brace has started.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Plain,
    Font,
    Numerator,
    Denominator,
}

pub fn to_plain(text: &str) -> String {
    let mut writer =
        Writer { rest: text, plain: String::new(), groups: Vec::new(), is_raised: false };
    while !writer.rest.is_empty() {
        writer.take_sign();
    }
    writer.plain.replace("{,}", ",").replace("not=", "!=").replace(" _ ", "_")
}

struct Writer<'a> {
    rest: &'a str,
    plain: String,
    groups: Vec<Group>,
    /// Whether the last sign was a raised digit.
    is_raised: bool,
}

impl Writer<'_> {
    fn take_sign(&mut self) {
        let sign = first_sign(self.rest);
        self.rest = &self.rest[sign.len()..];
        let is_among = |spellings: &str| spellings.split(' ').any(|it| it == sign);
        let raised_digit = RAISED_DIGITS.chars().position(|it| sign.starts_with(it));

        if let Some(digit) = raised_digit {
            self.plain += if self.is_raised { "" } else { "^" };
            self.plain += &digit.to_string();
        } else if let Some((spelled, _)) = SIGNS.iter().find(|(_, others)| is_among(others)) {
            self.plain += spelled;
            if spelled.trim() == "sum" {
                self.skip_range();
            }
        } else if is_among(FONTS) {
            self.open(Group::Font);
        } else if is_among(FRACTIONS) {
            self.plain += "((";
            self.open(Group::Numerator);
        } else if sign == "{" {
            self.plain.push('{');
            self.groups.push(Group::Plain);
        } else if sign == "}" {
            self.close();
        } else if is_among(SPACES) || sign == "\\ " {
            self.plain.push(' ');
        } else {
            self.plain += sign.strip_prefix('\\').filter(|name| !name.is_empty()).unwrap_or(sign);
        }
        self.is_raised = raised_digit.is_some();
    }

    /// Skips the `_{i=1}^{N}` of a sum, if it starts at the first element.
    fn skip_range(&mut self) {
        let Some((start, from_end)) = self.rest.split_once("}^") else { return };
        if !["_{i=1", "_{i=0"].contains(&&*start.replace(' ', "")) {
            return;
        }
        self.rest = match from_end.strip_prefix('{') {
            Some(group) => group.split_once('}').map_or("", |(_, rest)| rest),
            None => &from_end[first_sign(from_end).len()..],
        };
    }

    /// Takes the brace that starts a command's argument.
    fn open(&mut self, group: Group) {
        if let Some(argument) = self.rest.strip_prefix('{') {
            self.rest = argument;
            self.groups.push(group);
        }
    }

    fn close(&mut self) {
        match self.groups.pop().unwrap_or(Group::Plain) {
            Group::Plain => self.plain.push('}'),
            Group::Font => {}
            Group::Numerator => {
                self.plain += ")/(";
                self.open(Group::Denominator);
                // A denominator of one digit needs no braces.
                if let Some(digit) =
                    self.rest.chars().next().filter(|_| !self.groups.contains(&Group::Denominator))
                {
                    self.plain += &format!("{digit}))");
                    self.rest = &self.rest[digit.len_utf8()..];
                }
            }
            Group::Denominator => self.plain += "))",
        }
    }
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
