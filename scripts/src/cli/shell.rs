//! Writes command lines for the user to copy.

use judge_problem::Workspace;
use std::env;

/// A call of one of the judge's commands that works from the current directory.
pub fn judge_command(workspace: &Workspace, command: &str, words: &[String]) -> String {
    let mut line = invocation(workspace, command);
    for word in words {
        line += " ";
        line += &quote(word);
    }
    line
}

fn invocation(workspace: &Workspace, command: &str) -> String {
    let is_installed = env::var_os("CARGO_MANIFEST_DIR").is_none();
    // Cargo knows the `judge` alias only inside the workspace.
    let is_in_workspace = env::current_dir().is_ok_and(|here| here.starts_with(&workspace.root));
    let scripts = workspace.root.join("scripts");
    let in_scripts = |name: &str| quote(&scripts.join(name).display().to_string());

    if is_installed {
        format!("judge {command}")
    } else if is_in_workspace {
        format!("cargo judge {command}")
    } else if command == "verify" && cfg!(unix) {
        in_scripts("verify.sh")
    } else {
        format!("cargo run -q --release --manifest-path {} -- {command}", in_scripts("Cargo.toml"))
    }
}

/// `word` as one argument for the user's shell. On Windows, that is taken to be PowerShell.
fn quote(word: &str) -> String {
    let plain_marks = if cfg!(windows) { r"-_./:=+\" } else { "-_./:=+" };
    let is_plain = |c: char| c.is_alphanumeric() || plain_marks.contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let escaped_quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", word.replace('\'', escaped_quote))
}
