//! Solutions in other languages. Most of these tests need more than Rust, so they run only with
//! `--ignored`, as CI does.

mod compilers;
mod drivers;
mod functions;
mod missing_tools;
mod pasting;
#[cfg(unix)]
mod precompiled;
mod programs;
mod reading;
mod stubs;
mod wasm;

use crate::sandbox::{read, root, Ran, Sandbox};
use judge_support::fixture::unindented;

/// Verifies `source` on `target`, which is a problem and perhaps some flags. The file has a space
/// in its name and no line break at its end, and neither may trouble a compiler or a driver.
fn verify(sandbox: &Sandbox, target: &str, language: &str, extension: &str, source: &str) -> Ran {
    let file = format!("my try.{extension}");
    sandbox.write(&file, unindented(source).trim_end());
    let line = format!("verify {target} --time-limit 30 --language {language} --solution");
    sandbox.judge_with(&line, &file)
}

/// For each language, `tests` must define `test_name` with that language in place of `NAME`.
#[track_caller]
fn assert_each_language_has_a_test(tests: &str, test_name: &str) {
    let table = read(root().join("scripts/languages/src/language_table.rs"));
    let rows: Vec<&str> = table.split(": Language = Language {").skip(1).collect();
    assert!(!rows.is_empty(), "the table's rows were not found");
    for row in rows {
        // A row's first string is its name.
        let language = row.split('"').nth(1).unwrap();
        let wanted = test_name.replace("NAME", language);
        assert!(tests.contains(&format!("fn {wanted}()")), "the test {wanted} is missing");
    }
}
