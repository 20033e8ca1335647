//! Tells a tag of HTML from a comparison such as `a<b`.

/// No real tag is longer, unless it holds a picture's data. The search for its end stops here.
const LONGEST_TAG: usize = 4_000_000;

pub struct Tag<'a> {
    /// This is in lower case.
    pub name: String,
    pub is_closing: bool,
    pub attributes: &'a str,
    /// How many bytes the whole tag takes.
    pub length: usize,
}

impl<'a> Tag<'a> {
    /// The tag or the comment that `text` starts with.
    pub fn at_start(text: &'a str) -> Option<Tag<'a>> {
        let inside = text.strip_prefix('<')?;
        if inside.starts_with("!--") {
            let length = text.find("-->").map_or(text.len(), |end| end + "-->".len());
            return Some(Tag { name: "!".into(), is_closing: false, attributes: "", length });
        }
        let is_closing = inside.starts_with('/');
        let from_name = &inside[usize::from(is_closing)..];
        let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '!' | ':');
        let after_name = from_name.trim_start_matches(is_name);
        let name = from_name[..from_name.len() - after_name.len()].to_ascii_lowercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!') {
            return None;
        }

        let attributes = &after_name[..end_of_attributes(after_name)?];
        let has_none = matches!(attributes.trim(), "" | "/") || name == "!doctype";
        let has_some = attributes.starts_with(char::is_whitespace) && attributes.contains('=');
        let length = text.len() - after_name.len() + attributes.len() + 1;
        (has_none || has_some).then_some(Tag { name, is_closing, attributes, length })
    }

    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        let (_, rest) = self.attributes.split_once(&format!(" {name}="))?;
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        rest[1..].split(quote).next()
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.attribute("class").is_some_and(|all| all.split(' ').any(|it| it == class))
    }
}

/// Where the first `>` outside quotes is. There is none if a `<` comes first.
fn end_of_attributes(text: &str) -> Option<usize> {
    let mut quote = None;
    let mut previous = b' ';
    for (at, byte) in text.bytes().enumerate().take(LONGEST_TAG) {
        match (quote, byte) {
            (None, b'>') => return Some(at),
            (None, b'<') => return None,
            (None, b'"' | b'\'') if previous == b'=' => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        previous = byte;
    }
    None
}
