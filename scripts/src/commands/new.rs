//! `cargo judge new`

use crate::args::{Args, Command};
use crate::error::At;
use crate::workspace::Workspace;
use crate::{files, Error, Result};
use std::fs;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "new",
    operands: "NAME",
    most_operands: 1,
    summary: "Add a problem of your own to the workspace",
    flags: &[],
    examples: &["two-sum", "boj-1260"],
    run,
};

const TEMPLATES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("template/manifest.toml")),
    ("README.md", include_str!("template/readme.txt")),
    ("src/main.rs", include_str!("template/solution.rs")),
    // Git keeps no empty folder.
    ("cases/.gitkeep", ""),
];

/// Names that Cargo, Rust or Windows gives a meaning of its own, and this workspace's other crates.
const RESERVED: &str = "alloc build core deps examples incremental proc-macro std target test judge prove \
    workspace-tests judge-under-test aux con nul prn abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while yield";

fn run(args: &Args) -> Result<bool> {
    let workspace = Workspace::locate()?;
    let name = args
        .operands
        .first()
        .ok_or_else(|| Error::Usage("name the problem: cargo judge new NAME".into()))?;
    check_name(&workspace, name)?;
    let manifest = workspace.root.join("Cargo.toml");
    let joined =
        with_member(&fs::read_to_string(&manifest).at(&manifest)?, name).ok_or_else(|| {
            Error::Failed(format!("{} has no `members = [` list to join", manifest.display()))
        })?;

    let folder = workspace.root.join(name);
    fs::create_dir(&folder).at(&folder)?;
    fill(&folder, name)
        .and_then(|()| files::replace(&manifest, &joined))
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
    // This brings Cargo.lock up to date. If it cannot, the next cargo command does.
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let _ = std::process::Command::new(cargo)
        .args(["metadata", "--offline", "--format-version=1"])
        .current_dir(&workspace.root)
        .output();

    say!("Added {name}. Next:");
    say!("  1. write {name}/src/main.rs");
    say!("  2. save an example as {name}/cases/example-1.in and example-1.out");
    say!("  3. cargo judge verify {name}");
    Ok(true)
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    // Cargo treats - and _ alike, and some file systems ignore case.
    let key = |name: &str| name.to_lowercase().replace('_', "-");
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    let entries = files::list(&workspace.root)?;
    let why = if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.chars().all(is_allowed)
        || name.len() > 64
    {
        "use up to 64 of a-z, 0-9, - and _, and start with a letter, as in boj-1260"
    } else if is_device || RESERVED.split_whitespace().any(|word| word == key(name)) {
        "it is reserved"
    } else if entries
        .iter()
        .filter_map(|path| path.file_name()?.to_str())
        .any(|entry| key(entry) == key(name))
    {
        "it is taken"
    } else {
        return Ok(());
    };
    Err(Error::Usage(format!("cannot call a problem {name:?}: {why}")))
}

/// The workspace's manifest with `name` first among its members.
fn with_member(manifest: &str, name: &str) -> Option<String> {
    let is_key = |line: &&str| {
        line.trim_start()
            .strip_prefix("members")
            .is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    let line_start: usize =
        manifest.split_inclusive('\n').take_while(|line| !is_key(line)).map(str::len).sum();
    let (before, after) = manifest.split_at(line_start + manifest[line_start..].find('[')? + 1);
    if after.split(']').next()?.contains(&format!("\"{name}\"")) {
        return Some(manifest.into());
    }
    Some(format!(
        "{before}{}    \"{name}\",{after}",
        if manifest.contains("\r\n") { "\r\n" } else { "\n" }
    ))
}

fn fill(folder: &Path, name: &str) -> Result<()> {
    for (file, template) in TEMPLATES {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder)).at(&path)?;
        files::create(&path, &template.replace("{name}", name))?;
    }
    Ok(())
}
