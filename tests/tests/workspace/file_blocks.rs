//! Fixtures that hold several files in one text.

use crate::sandbox::{unindented, Sandbox};

/// Writes the files of a fixture. As in a golden file, each is a line `file PATH:` and an indented
/// block below it. A file gets no final line break, which is the harder case for the bundler.
pub fn write_files(sandbox: &Sandbox, fixture: &str) {
    let blocks = format!("\n{}", unindented(fixture));
    for block in blocks.split("\nfile ").skip(1) {
        let (path, contents) = block.split_once(":\n").unwrap();
        sandbox.write(path, unindented(contents).trim_end());
    }
}
