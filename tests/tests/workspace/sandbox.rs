//! A scratch copy of the workspace, so that no test can change the real one.

mod ran;

pub use judge_support::fixture::{replaced, unindented};
pub use ran::{run, Ran};

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

const CRATES: [&str; 6] = ["bomberman", "game-map", "ladder", "scripts", "shared-io", "tests"];

/// The root of the real workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

/// The entries of a folder, in order.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        paths.push(entry.unwrap().path());
    }
    paths.sort();
    paths
}

/// The PATH, with this folder in front.
pub fn path_with(folder: impl Into<PathBuf>) -> OsString {
    let path = env::var_os("PATH").unwrap();
    env::join_paths([folder.into()].into_iter().chain(env::split_paths(&path))).unwrap()
}

/// It is deleted when it is dropped.
pub struct Sandbox {
    /// The user's own directory, outside the workspace.
    pub home: PathBuf,
    /// The root of the copy.
    pub root: PathBuf,
}

impl Sandbox {
    /// The whole workspace as it is shipped. The problems that the user has added, and the cases
    /// that stress has saved, are left out.
    pub fn new() -> Sandbox {
        Sandbox::with_crates(&CRATES)
    }

    /// A workspace with no problems, which is much quicker to copy than the whole.
    pub fn empty() -> Sandbox {
        Sandbox::with_problems(&[])
    }

    /// A workspace with only these of the shipped problems.
    pub fn with_problems(problems: &[&str]) -> Sandbox {
        Sandbox::with_crates(&[problems, &["shared-io"]].concat())
    }

    fn with_crates(crates: &[&str]) -> Sandbox {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        // The spaces and the apostrophe expose any path that the judge fails to quote.
        let home = temporary_folder().join(format!("judge's test {}-{number}", std::process::id()));
        let sandbox = Sandbox { root: home.join("work space"), home };

        for folder in crates.iter().chain(&[".cargo"]) {
            copy(&root().join(folder), &sandbox.root.join(folder));
        }
        sandbox.write("Cargo.toml", root_manifest(crates));
        sandbox
    }

    /// Writes a file, given from the workspace's root.
    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Writes a file whose text is indented in the test's source.
    pub fn fixture(&self, file: &str, text: &str) {
        self.write(file, unindented(text));
    }

    /// Writes a shell script that can be run.
    #[cfg(unix)]
    pub fn script(&self, file: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(file, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.root.join(file), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Adds a problem with these lines under `[package.metadata.judge]`, and these files. Unless
    /// `src/main.rs` is among them, its solution prints nothing.
    pub fn problem(&self, name: &str, settings: &str, files: &[(&str, &str)]) {
        self.write(&format!("{name}/src/main.rs"), "fn main() {}\n");
        self.settings(name, settings);
        for (file, text) in files {
            self.write(&format!("{name}/{file}"), text);
        }
    }

    /// Gives a problem a new manifest, with these lines under `[package.metadata.judge]`.
    pub fn settings(&self, problem: &str, settings: &str) {
        let template = r#"
            [package]
            name = "NAME"
            edition = "2021"

            [package.metadata.judge]
            SETTINGS

            [dependencies]
            shared-io.workspace = true
        "#;
        let manifest = unindented(template).replace("NAME", problem).replace("SETTINGS", settings);
        self.write(&format!("{problem}/Cargo.toml"), manifest);
    }

    /// Gives the workspace these lines under `[workspace.metadata.judge]`.
    pub fn defaults(&self, lines: &str) {
        let manifest = self.read("Cargo.toml");
        self.write("Cargo.toml", format!("{manifest}\n[workspace.metadata.judge]\n{lines}\n"));
    }

    /// Adds `NAME.in` and `NAME.out` to a problem's cases.
    pub fn case(&self, problem: &str, name: &str, input: &str, answer: &str) {
        self.write(&format!("{problem}/cases/{name}.in"), input);
        self.write(&format!("{problem}/cases/{name}.out"), answer);
    }

    pub fn read(&self, file: &str) -> String {
        read(self.root.join(file))
    }

    /// Whether there is such a file or folder.
    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// A program to run in the workspace's root. Sandboxes share their builds.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR"));
        // `cargo judge` sets this, and the judge finds its workspace by it.
        command.env("CARGO_MANIFEST_DIR", self.root.join("scripts"));
        // Every solution that passes would otherwise keep all cores busy for two more seconds.
        command.env("JUDGE_EXTRA_SECONDS", "0.1");
        command
    }

    /// `cargo judge` with these words, not yet started.
    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_judge-under-test"));
        command.args(words);
        command
    }

    /// `cargo judge` with the words of `line`, not yet started.
    pub fn command_line(&self, line: &str) -> Command {
        let words: Vec<&str> = line.split_whitespace().collect();
        self.command(&words)
    }

    /// Runs `cargo judge` with the words of `line`.
    pub fn judge(&self, line: &str) -> Ran {
        self.judge_reading(line, "")
    }

    /// Runs `cargo judge` with the words of `line`, and then `last` as one word.
    pub fn judge_with(&self, line: &str, last: &str) -> Ran {
        run(self.command_line(line).arg(last), b"")
    }

    /// Runs `cargo judge` with the words of `line`, and gives it `stdin`.
    pub fn judge_reading(&self, line: &str, stdin: &str) -> Ran {
        run(&mut self.command_line(line), stdin.as_bytes())
    }

    /// Like [`Sandbox::judge_reading`], but the system kills the judge in the middle of writing any
    /// file of over 1 MB.
    #[cfg(unix)]
    pub fn judge_with_small_files(&self, line: &str, stdin: &str) -> Ran {
        let mut shell = self.program("sh");
        shell.args(["-c", &format!("ulimit -c 0; ulimit -f 1024; exec \"$0\" {line}")]);
        run(shell.arg(env!("CARGO_BIN_EXE_judge-under-test")), stdin.as_bytes())
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // A panic here would hide the failure of the test itself.
        let _ = fs::remove_dir_all(&self.home);
    }
}

/// On macOS the temporary folder lies behind a link, and a process sees its current directory
/// without that link. The link is resolved here, so that both name the same path.
fn temporary_folder() -> PathBuf {
    let folder = env::temp_dir();
    if cfg!(unix) {
        folder.canonicalize().unwrap()
    } else {
        folder
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in entries(from) {
            copy(&entry, &to.join(entry.file_name().unwrap()));
        }
    } else if !is_saved_by_stress(from) {
        fs::copy(from, to).unwrap();
    }
}

fn is_saved_by_stress(file: &Path) -> bool {
    file.file_name().unwrap().to_string_lossy().starts_with("stress-")
}

/// The real workspace's manifest, with these members in place of its own.
fn root_manifest(members: &[&str]) -> String {
    let manifest = read(root().join("Cargo.toml"));
    let (before, rest) = manifest.split_once("members = [").unwrap();
    let (_, after) = rest.split_once(']').unwrap();
    let mut text = format!("{before}members = {members:?}");
    let mut is_left_out = false;
    for line in after.split_inclusive('\n') {
        if line.starts_with('[') {
            // The user's defaults would change what `new` and `verify` do.
            is_left_out = line.starts_with("[workspace.metadata") || line.starts_with("[profile");
        }
        if !is_left_out {
            text += line;
        }
    }
    // What Cargo builds in a sandbox need not be fast, and is built much sooner this way.
    text + "\n[profile.release]\nopt-level = 0\n"
}

/// A Rust program that reads all the numbers into `all`, and then runs `body`, which starts on the
/// program's first line.
pub fn with_numbers(body: &str) -> String {
    let text = "std::io::read_to_string(std::io::stdin()).unwrap()";
    let numbers = format!("{text}.split_whitespace().map(|word| word.parse().unwrap()).collect()");
    format!("fn main() {{ let all: Vec<i64> = {numbers}; {body} }}")
}

/// Compiles `source` with bare rustc, which must not warn, and returns the program. Only the
/// newest edition is optimised, because that takes several times as long.
pub fn compile(sandbox: &Sandbox, source: &Path, edition: &str) -> PathBuf {
    let program = sandbox.home.join(format!("program{}", env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    if edition == "2024" {
        rustc.arg("-O");
    }
    rustc.args(["--edition", edition, "-o"]).arg(&program).arg(source);

    let ran = run(&mut rustc, b"");
    assert_eq!(ran.stderr, "", "{} in edition {edition}", source.display());
    assert_eq!(ran.code, Some(0), "{} in edition {edition}", source.display());
    program
}
