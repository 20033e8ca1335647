//! The judge's layers depend one way, and only the top one talks to the user.

use crate::sandbox::{entries, read, root};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The code in a module's files, without comments.
fn code(path: &Path) -> String {
    match path.extension() {
        // Drivers and templates are other programs' source.
        _ if ["drivers", "template", "subject.rs"].iter().any(|name| path.ends_with(name)) => {
            String::new()
        }
        None => entries(path).iter().map(|entry| code(entry)).collect(),
        Some(_) => read(path)
            .lines()
            .map(|line| line.split("//").next().unwrap().to_string() + "\n")
            .collect(),
    }
}

fn layers() -> BTreeMap<String, String> {
    let named = entries(&root().join("scripts/src"))
        .into_iter()
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_string(), code(&path)));
    named.filter(|(name, _)| name != "lib" && name != "main").collect()
}

/// The layers that are left once all that depend on none of the rest are taken away.
fn in_circles(layers: &BTreeMap<String, String>) -> BTreeSet<&str> {
    let mut left: BTreeSet<&str> = layers.keys().map(String::as_str).collect();
    let uses = |layer: &str, other: &str| {
        layer != other && layers[layer].contains(&format!("crate::{other}"))
    };
    while let Some(lowest) =
        left.iter().copied().find(|layer| !left.iter().any(|other| uses(layer, other)))
    {
        left.remove(lowest);
    }
    left
}

#[test]
fn no_two_layers_import_each_other() {
    let mut layers = layers();
    assert_eq!(in_circles(&layers), BTreeSet::new());
    for (name, code) in &layers {
        // Either would hide an import from the search above.
        assert!(!code.contains("\nuse crate::{") && !code.contains("super::super"), "{name}");
    }
    layers.get_mut("support").unwrap().push_str("use crate::judging::Trial;");
    assert!(in_circles(&layers).contains("support"));
}

#[test]
fn only_the_command_line_prints_or_sees_flags_and_only_process_is_unsafe() {
    for (name, code) in layers() {
        let signs: &[&str] = match name.as_str() {
            "cli" => &["unsafe {"],
            // The launcher's own output is its report to the judge.
            "process" => &["say!", "println!", "Args"],
            _ => &["say!", "println!", "stdout()", "stderr()", "Args", "unsafe {"],
        };
        assert_eq!(signs.iter().find(|sign| code.contains(**sign)), None, "{name}");
    }
}
