//! The plain part of YAML that problem packages use: nested keys with short values.

use crate::error::Result;
use judge_support::files;
use std::collections::HashMap;
use std::path::Path;

pub struct Yaml {
    /// Each value is under its keys joined by dots. A list's items are joined by spaces.
    values: HashMap<String, String>,
}

/// A key whose value goes on in the lines below it.
struct OpenKey {
    indent: usize,
    name: String,
}

impl Yaml {
    pub fn read(path: &Path) -> Result<Yaml> {
        Ok(Yaml::parse(&files::read_text(path)?))
    }

    fn parse(text: &str) -> Yaml {
        let mut values: HashMap<String, String> = HashMap::new();
        let mut open: Vec<OpenKey> = Vec::new();
        for line in text.lines() {
            let content = line.trim_start();
            let indent = line.len() - content.len();
            let value = if content.starts_with('#') {
                continue;
            } else if let Some(item) = content.strip_prefix("- ") {
                item
            } else if let Some((key, value)) = content.split_once(':') {
                open.retain(|outer| outer.indent < indent);
                open.push(OpenKey { indent, name: unquoted(key) });
                value
            } else {
                continue;
            };
            let path: Vec<&str> = open.iter().map(|key| key.name.as_str()).collect();
            *values.entry(path.join(".")).or_default() += &format!(" {}", unquoted(value));
        }
        Yaml { values }
    }

    /// The value under a key such as `limits.memory`, unless it is missing or empty.
    pub fn text(&self, key: &str) -> Option<&str> {
        let value = self.values.get(key)?.trim();
        (!value.is_empty()).then_some(value)
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.text(key)?.parse().ok()
    }
}

/// A value on one line, without its quotes, brackets and comment.
fn unquoted(text: &str) -> String {
    let text = text.trim();
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let inside = text[1..].rsplit_once(quote).map_or(text, |(inside, _)| inside);
            inside.replace("\\\"", "\"").replace("''", "'")
        }
        Some('[') => {
            let items: Vec<String> = text.split(['[', ']', ',']).map(unquoted).collect();
            items.join(" ").trim().into()
        }
        Some('#') => String::new(),
        _ => text.split(" #").next().unwrap_or_default().trim().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Yaml;

    #[test]
    fn nested_keys_lists_quotes_and_comments_are_read() {
        let yaml = Yaml::parse(
            "
            name: 'It''s A: B'  # the title
            limits:
              # time_limit: 9
              time_limit: 1.5 # seconds
            type:
              - pass-fail
              - interactive
            args: [float_tolerance, \"1e-6\"]
            ",
        );
        assert_eq!(yaml.text("name"), Some("It's A: B"));
        assert_eq!(yaml.number("limits.time_limit"), Some(1.5));
        assert_eq!(yaml.text("type"), Some("pass-fail interactive"));
        assert_eq!(yaml.text("args"), Some("float_tolerance 1e-6"));
        assert_eq!(yaml.text("limits"), None);
    }
}
