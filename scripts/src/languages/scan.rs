//! A rough reading of source in any language: enough to find a class, a function or a file name.

pub struct Scan {
    /// The source without its comments.
    pub text: String,
    /// Names, numbers and single symbols, without the strings.
    pub words: Vec<String>,
    pub strings: Vec<String>,
}

/// The length of the string that `rest` starts with. A quote that its line never closes is none.
fn string_length(rest: &str) -> Option<usize> {
    if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|triple| rest.starts_with(triple)) {
        return rest[3..].find(triple).map(|at| at + 6);
    }
    let (bytes, mut at) = (rest.as_bytes(), 1);
    while b"\"'".contains(&bytes[0]) && *bytes.get(at)? != b'\n' {
        if bytes[at] == bytes[0] {
            return Some(at + 1);
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    None
}

impl Scan {
    /// `comment` starts a comment that ends with its line.
    pub fn new(source: &[u8], comment: &str) -> Scan {
        let source = String::from_utf8_lossy(source);
        let (mut scan, mut rest) =
            (Scan { text: String::new(), words: Vec::new(), strings: Vec::new() }, &*source);
        while let Some(first) = rest.chars().next() {
            if rest.starts_with(comment) {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                continue;
            } else if comment == "//" && rest.starts_with("/*") {
                rest = rest[2..].split_once("*/").map_or("", |parts| parts.1);
                continue;
            }
            let name = rest.len()
                - rest
                    .trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '$')
                    .len();
            let string = string_length(rest);
            let token;
            (token, rest) = rest.split_at(string.unwrap_or(name.max(first.len_utf8())));
            scan.text += token;
            if string.is_some() {
                scan.strings.push(token.trim_matches(first).into());
            } else if !first.is_whitespace() {
                scan.words.push(token.into());
            }
        }
        scan
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|found| found == word)
    }

    /// Whether `sign` is in the text, other than as the end of a longer name.
    pub fn has_sign(&self, sign: &str) -> bool {
        let is_joined = |at: usize| {
            sign.starts_with(char::is_alphabetic)
                && self.text[..at].ends_with(char::is_alphanumeric)
        };
        self.text.match_indices(sign).any(|(at, _)| !is_joined(at))
    }

    /// A file that it may open in place of stdin.
    pub fn local_file(&self) -> Option<&str> {
        let is_data = |name: &&String| {
            !name.contains('\n')
                && [".txt", ".in", ".inp", ".dat"].iter().any(|end| name.ends_with(end))
        };
        self.strings.iter().filter(is_data).map(String::as_str).find(|name| !name.contains("out"))
    }
}
