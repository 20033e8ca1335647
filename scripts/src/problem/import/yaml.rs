//! The plain part of YAML that problem packages use: nested keys with short values.

use crate::support::{files, Result};
use std::collections::HashMap;
use std::path::Path;

/// Each value under its keys joined by dots. A list's items are joined by spaces.
#[derive(Default)]
pub struct Yaml(HashMap<String, String>);

fn scalar(text: &str) -> String {
    let text = text.trim();
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => text[1..]
            .rsplit_once(quote)
            .map_or(text, |parts| parts.0)
            .replace("\\\"", "\"")
            .replace("''", "'"),
        Some('[') => {
            text.split(['[', ']', ',']).map(scalar).collect::<Vec<_>>().join(" ").trim().into()
        }
        Some('#') => String::new(),
        _ => text.split(" #").next().unwrap_or_default().trim().into(),
    }
}

impl Yaml {
    pub fn read(path: &Path) -> Result<Yaml> {
        let (mut yaml, mut open) = (Yaml::default(), Vec::<(usize, String)>::new());
        for line in
            files::read_text(path)?.lines().filter(|line| !line.trim_start().starts_with('#'))
        {
            let indent = line.len() - line.trim_start().len();
            let value = if let Some(item) = line.trim_start().strip_prefix("- ") {
                item
            } else if let Some((key, value)) = line.split_once(':') {
                open.retain(|outer| outer.0 < indent);
                open.push((indent, scalar(key)));
                value
            } else {
                continue;
            };
            let path: Vec<_> = open.iter().map(|level| level.1.as_str()).collect();
            *yaml.0.entry(path.join(".")).or_default() += &format!(" {}", scalar(value));
        }
        Ok(yaml)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.text(key)?.parse().ok()
    }
}
