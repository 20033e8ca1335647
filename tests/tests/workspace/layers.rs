//! The judge's code depends one way, and only the command line talks to the user.
//!
//! Each layer is a crate, so it can use only the layers that its manifest names. These tests check
//! those names, and look inside the layers.

use crate::sandbox::{entries, read, root};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The `src` folder of the command line, and that of each layer below it.
fn layers() -> Vec<PathBuf> {
    let scripts = root().join("scripts");
    let crates = entries(&scripts).into_iter().chain([scripts]);
    crates.map(|folder| folder.join("src")).filter(|folder| folder.is_dir()).collect()
}

fn layer_name(layer: &Path) -> &str {
    layer.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

/// A layer's code, by the path of each module from `crate`. Comments and tests are left out.
type Modules = BTreeMap<Vec<String>, String>;

fn modules(layer: &Path) -> Modules {
    let mut modules = Modules::new();
    collect_modules(layer, &["crate".into()], &mut modules);
    modules
}

fn collect_modules(folder: &Path, parent: &[String], modules: &mut Modules) {
    // These hold tests, or the source of other programs.
    const LEFT_OUT: [&str; 3] = ["tests", "drivers", "template"];
    for entry in entries(folder) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let mut path = parent.to_vec();
        if !["lib", "mod"].contains(&name) {
            path.push(name.into());
        }
        if LEFT_OUT.contains(&name) || entry.ends_with("bench/subject.rs") {
            continue;
        } else if entry.is_dir() {
            collect_modules(&entry, &path, modules);
        } else if entry.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(path, code_of(&read(&entry)));
        }
    }
}

fn code_of(source: &str) -> String {
    let before_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

/// `code`, with each import such as `a::{b, c}` spelled out as `a::b a::c`.
fn without_groups(code: &str) -> String {
    let mut spelled_out = String::new();
    let mut rest = code;
    while let Some((before, after)) = rest.split_once("::{") {
        let (before_path, path) = before.rsplit_once(char::is_whitespace).unwrap_or(("", before));
        let (group, after_group) = after.split_once('}').unwrap();
        spelled_out += before_path;
        for item in group.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            spelled_out += &format!(" {path}::{item} ");
        }
        rest = after_group;
    }
    spelled_out + rest
}

/// The paths in `code` that start at `crate` or `super`, each spelled out from `crate`.
fn paths_in(module: &[String], code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    // A path that follows a quote is part of a string.
    for word in code.split(|c: char| !c.is_alphanumeric() && !"_:\"".contains(c)) {
        let mut path = match word.split_once("::") {
            Some(("crate", _)) => Vec::new(),
            Some(("super", _)) => module.to_vec(),
            _ => continue,
        };
        for segment in word.split("::") {
            if segment == "super" {
                path.pop();
            } else {
                path.push(segment.into());
            }
        }
        paths.push(path);
    }
    paths
}

/// What breaks the order among `modules`. Where a module and a path that it uses part ways, the
/// first depends on a sibling, or on its own parent, which depends on it in turn.
fn disorder(modules: &Modules) -> Vec<String> {
    let mut faults = Vec::new();
    let mut imports = BTreeSet::new();
    for (module, code) in modules {
        for path in paths_in(module, &without_groups(code)) {
            let shared = module.iter().zip(&path).take_while(|(ours, theirs)| ours == theirs);
            let fork = shared.count();
            if fork == module.len() {
                continue;
            }
            match path.get(..=fork).filter(|sibling| modules.contains_key(*sibling)) {
                Some(sibling) => {
                    imports.insert((module[..=fork].join("::"), sibling.join("::")));
                }
                None => faults.push(format!("{} imports from its parent", module.join("::"))),
            }
        }
    }
    for (from, to) in circular(imports) {
        faults.push(format!("{from} imports {to}, round a circle"));
    }
    faults.dedup();
    faults
}

/// Takes away each import that nothing leads to, or that leads nowhere. Only circles are left.
fn circular(mut imports: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            let is_led_to = before.iter().any(|(_, other)| other == from);
            let leads_on = before.iter().any(|(other, _)| other == to);
            is_led_to && leads_on
        });
        if imports == before {
            return imports;
        }
    }
}

/// The row of DESIGN.md's table of layers that has this crate. The top row is 0.
fn row_of(layer_name: &str) -> usize {
    let design = read(root().join("scripts/DESIGN.md"));
    let folder = if layer_name == "scripts" { "src/cli" } else { layer_name };
    let label = format!("[`{folder}/`]");
    let mut rows = design.lines().filter(|line| line.starts_with("| [`"));
    rows.position(|row| row.contains(&label)).unwrap_or_else(|| panic!("no row has {label}"))
}

fn layers_named_in(manifest: &str) -> Vec<&str> {
    let dependencies = manifest.lines().filter_map(|line| line.strip_prefix("judge-"));
    dependencies.map(|rest| rest.split([' ', '.', '=']).next().unwrap()).collect()
}

#[test]
fn each_layer_depends_only_on_those_below_it_in_the_designs_table() {
    let mut dependencies = 0;
    for layer in layers() {
        let name = layer_name(&layer);
        let row = row_of(name);
        for used in layers_named_in(&read(layer.with_file_name("Cargo.toml"))) {
            assert!(row_of(used) > row, "{name} depends on {used}, which is not below it");
            dependencies += 1;
        }
    }
    assert!(dependencies > 0, "no manifest was understood");
}

/// At `opt-level = 1`, rustc reuses the generic functions that a crate's dependencies have already
/// compiled. One unoptimised dependency made the generator take 40% more instructions.
#[test]
fn an_optimised_layer_depends_on_no_unoptimised_one() {
    let workspace = read(root().join("Cargo.toml"));
    let release = workspace.split("[profile.test]").next().unwrap();
    let is_optimised = |name: &str| release.contains(&format!("judge-{name} = {{ opt-level = 1"));
    let mut optimised = layers();
    optimised.retain(|layer| is_optimised(layer_name(layer)));
    assert!(!optimised.is_empty(), "no profile was understood");
    for layer in optimised {
        let manifest = read(layer.with_file_name("Cargo.toml"));
        let outside_tests = manifest.split("[dev-dependencies]").next().unwrap();
        for used in layers_named_in(outside_tests) {
            assert!(is_optimised(used), "{} depends on {used}", layer_name(&layer));
        }
    }
}

#[test]
fn the_modules_of_each_layer_depend_one_way() {
    for layer in &layers() {
        let faults = disorder(&modules(layer));
        assert!(faults.is_empty(), "in {}:\n{}", layer_name(layer), faults.join("\n"));
    }
}

#[test]
fn a_circle_and_an_import_from_a_parent_are_found() {
    let modules = [
        ("crate", "mod a; mod b; mod c; mod d; pub struct Shared;"),
        ("crate::a", "mod inner;"),
        ("crate::a::inner", "use crate::{b::B, d};"),
        ("crate::b", "fn f() { super::a::g() }"),
        ("crate::c", "use crate::{b, Shared};"),
        ("crate::d", ""),
    ];
    let modules = modules.map(|(path, code)| {
        let path = path.split("::").map(String::from).collect();
        (path, code.to_string())
    });
    let expected = [
        "crate::c imports from its parent",
        "crate::a imports crate::b, round a circle",
        "crate::b imports crate::a, round a circle",
    ];
    assert_eq!(disorder(&modules.into()), expected);
}

/// Whether `code` has `call` as a name of its own, and not as a method or the end of a longer name.
fn calls(code: &str, call: &str) -> bool {
    let is_part_of_name = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    code.match_indices(call).any(|(at, _)| !code[..at].ends_with(is_part_of_name))
}

#[test]
fn only_the_command_line_prints() {
    const SIGNS: [&str; 6] = ["print!", "println!", "eprint!", "eprintln!", "stdout()", "stderr()"];
    for layer in layers() {
        let name = layer_name(&layer);
        for (module, code) in modules(&layer) {
            let module = module.join("::");
            // What a launcher writes is its report to the judge.
            if name == "scripts" || (name == "process" && module == "crate::launcher") {
                continue;
            }
            let code = code.replace("stdout().is_terminal()", "");
            let found = SIGNS.iter().find(|sign| calls(&code, sign));
            assert_eq!(found, None, "in {name}, {module}");
        }
    }
}

#[test]
fn only_the_layer_that_runs_processes_may_be_unsafe() {
    for layer in layers() {
        let manifest = read(layer.with_file_name("Cargo.toml"));
        let is_safe = manifest.contains("unsafe_code = \"forbid\"");
        assert_eq!(is_safe, layer_name(&layer) != "process", "{}", layer_name(&layer));
    }
}
