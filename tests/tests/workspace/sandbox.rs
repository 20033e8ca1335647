//! A scratch copy of the workspace, so that no test can change the real one.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

const CRATES: [&str; 6] = ["bomberman", "game-map", "ladder", "scripts", "shared-io", "tests"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.as_ref().display()))
}

/// The entries of a folder, in order.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        entries(from).iter().for_each(|entry| copy(entry, &to.join(entry.file_name().unwrap())));
    } else if !is_saved_by_stress(from) {
        fs::copy(from, to).unwrap();
    }
}

fn is_saved_by_stress(file: &Path) -> bool {
    file.file_name().unwrap().to_string_lossy().starts_with("stress-")
}

/// On macOS it lies behind a link, which a process does not see in its current directory.
fn temporary_folder() -> PathBuf {
    let folder = std::env::temp_dir();
    if cfg!(unix) {
        folder.canonicalize().unwrap()
    } else {
        folder
    }
}

pub struct Sandbox {
    /// The user's own directory, outside the workspace.
    pub home: PathBuf,
    pub root: PathBuf,
}

impl Sandbox {
    /// The problems that the user has added, and the cases that stress has saved, are left out.
    pub fn new() -> Sandbox {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "judge's test {}-{}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let home = temporary_folder().join(name);
        let sandbox = Sandbox { root: home.join("work space"), home };
        for entry in CRATES.into_iter().chain([".cargo"]) {
            copy(&root().join(entry), &sandbox.root.join(entry));
        }
        let manifest = read(root().join("Cargo.toml"));
        let (before, rest) = manifest.split_once("members = [").unwrap();
        let after = rest.split_once(']').unwrap().1;
        sandbox.write("Cargo.toml", format!("{before}members = {CRATES:?}{after}"));
        sandbox
    }

    /// Writes a file, given from the workspace's root.
    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Adds a problem with these lines under `[package.metadata.judge]`, and these files.
    pub fn problem(&self, name: &str, settings: &str, files: &[(&str, &str)]) {
        let package = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n\n[package.metadata.judge]\n{settings}\n");
        self.write(
            &format!("{name}/Cargo.toml"),
            package + "\n[dependencies]\nshared-io.workspace = true\n",
        );
        self.write(&format!("{name}/src/main.rs"), "fn main() {}\n");
        files.iter().for_each(|(file, text)| self.write(&format!("{name}/{file}"), text));
    }

    #[cfg(unix)]
    pub fn script(&self, file: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(file, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.root.join(file), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        read(self.root.join(file))
    }

    /// A program to run in the workspace's root. Sandboxes share their builds.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR"));
        command.env("CARGO_MANIFEST_DIR", self.root.join("scripts"));
        command
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_judge-under-test"));
        command.args(words);
        command
    }

    /// `cargo judge` with the words of `line`.
    pub fn judge(&self, line: &str) -> Ran {
        run(&mut self.command(&line.split_whitespace().collect::<Vec<_>>()), b"")
    }

    /// `cargo judge` with the words of `line`, and then `last` as one word.
    pub fn judge_with(&self, line: &str, last: &str) -> Ran {
        run(self.command(&line.split_whitespace().collect::<Vec<_>>()).arg(last), b"")
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.home);
    }
}

/// A Rust program that reads all the numbers into `all`, and then runs `body`.
pub fn with_numbers(body: &str) -> String {
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()";
    format!("fn main() {{ let all: Vec<i64> = {read}; {body} }}")
}

/// Compiles `source` with bare rustc, which must not warn, and returns the program. Only the
/// newest edition is optimised, which takes several times as long.
pub fn compile(sandbox: &Sandbox, source: &Path, edition: &str) -> PathBuf {
    let program = sandbox.home.join(format!("program{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    rustc.args((edition == "2024").then_some("-O"));
    let ran = run(rustc.args(["--edition", edition, "-o"]).arg(&program).arg(source), b"");
    assert_eq!(
        (ran.code, &*ran.stderr),
        (Some(0), ""),
        "{} in edition {edition}",
        source.display()
    );
    program
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program may refuse its input before it has read all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Ran {
    /// Checks the exit code, and that each of `parts` is on stdout or stderr.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Ran {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, Some(code), "{all}");
        for part in parts {
            assert!(all.contains(part), "{part:?} is not in:\n{all}");
        }
        self
    }

    /// The rest of the line of stdout that starts with `label`.
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        let rest = self.stdout.lines().find_map(|line| line.trim_start().strip_prefix(label));
        rest.unwrap_or_else(|| panic!("no {label:?} in {self:?}")).trim()
    }
}
