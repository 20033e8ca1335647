//! Reads HTML's names for characters, such as `&lt;`.

/// These are the ones that statements use.
const NAMED: [(&str, char); 27] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("thinsp", ' '),
    ("ensp", ' '),
    ("le", '≤'),
    ("leq", '≤'),
    ("ge", '≥'),
    ("geq", '≥'),
    ("ne", '≠'),
    ("times", '×'),
    ("middot", '·'),
    ("minus", '-'),
    ("ndash", '-'),
    ("mdash", '-'),
    ("hellip", '…'),
    ("plusmn", '±'),
    ("lsquo", '\''),
    ("rsquo", '\''),
    ("ldquo", '"'),
    ("rdquo", '"'),
    ("rarr", '→'),
    ("isin", '∈'),
    ("sum", '∑'),
];
const LONGEST: usize = 10;

/// The character that `text` starts with the name of, and that name's length.
pub fn at_start(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(LONGEST).position(|byte| byte == b';')?];
    let letter = if let Some(digits) = name.strip_prefix("#x").or(name.strip_prefix("#X")) {
        char::from_u32(u32::from_str_radix(digits, 16).ok()?)?
    } else if let Some(digits) = name.strip_prefix('#') {
        char::from_u32(digits.parse().ok()?)?
    } else {
        NAMED.iter().find(|(known, _)| *known == name)?.1
    };
    Some((letter, name.len() + 2))
}
