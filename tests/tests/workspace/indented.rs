//! Fixtures that are indented like the test around them.

use crate::sandbox::Sandbox;

/// A fixture's lines, without the indentation of the first one. Each ends in a line break.
pub fn unindent(fixture: &str) -> String {
    let lines = fixture.trim_start_matches('\n').trim_end();
    let indentation = &lines[..lines.len() - lines.trim_start().len()];
    let mut text = String::new();
    for line in lines.lines() {
        text += line.strip_prefix(indentation).unwrap_or(line);
        text += "\n";
    }
    text
}

/// Writes the files of a fixture. As in a transcript, each is a line `file PATH:` and an indented
/// block below it. A file gets no final line break, which is the harder case for the bundler.
pub fn write_files(sandbox: &Sandbox, fixture: &str) {
    let blocks = format!("\n{}", unindent(fixture));
    for block in blocks.split("\nfile ").skip(1) {
        let (path, contents) = block.split_once(":\n").unwrap();
        sandbox.write(path, unindent(contents).trim_end());
    }
}
