//! Command lines for the user to copy.

use crate::problem::Workspace;

/// `word` as one argument for the user's shell.
pub fn quote(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        // PowerShell's form.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A call of this tool that works from the current directory. Cargo knows the `judge` alias only
/// inside the workspace.
pub fn judge_command(workspace: &Workspace, command: &str, words: &[String]) -> String {
    let script =
        |name: &str| quote(&workspace.root.join("scripts").join(name).display().to_string());
    let start = if std::env::var_os("CARGO_MANIFEST_DIR").is_none() {
        // It was installed, and is run without Cargo.
        format!("judge {command}")
    } else if std::env::current_dir().is_ok_and(|here| here.starts_with(&workspace.root)) {
        format!("cargo judge {command}")
    } else if command == "verify" && cfg!(unix) {
        script("verify.sh")
    } else {
        format!("cargo run -q --release --manifest-path {} -- {command}", script("Cargo.toml"))
    };
    words.iter().fold(start, |line, word| line + " " + &quote(word))
}
