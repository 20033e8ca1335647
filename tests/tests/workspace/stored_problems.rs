//! A problem in storage format 2 opens whole, and each of its parts takes effect.
//!
//! That is all that scripts/PROBLEM-FOLDER.md and scripts/INPUT-FORMAT.md described at commit
//! 4bcc1af. Users have such folders, so these fixtures never change: if a test here fails, mend the
//! judge. `released.rs` does the same for storage format 1.

mod cases;
mod formats;
mod helpers;
mod models;
mod settings;

use crate::programs::{DOUBLE, ECHO};
use crate::sandbox::{replaced, Sandbox};

/// A workspace with one problem, `old`, which holds just these files.
fn stored(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    for (file, text) in files {
        sandbox.fixture(&format!("old/{file}"), text);
    }
    sandbox
}

/// The same, with a manifest that holds these settings, and a solution that prints its input.
fn stored_with(settings: &str, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = stored(&[&[("src/main.rs", ECHO)], files].concat());
    sandbox.settings("old", settings);
    sandbox
}

#[test]
fn a_folder_with_only_a_manifest_and_a_solution_opens() {
    let manifest = r#"
        [package]
        name = "old"
        version.workspace = true
        edition.workspace = true
    "#;
    let sandbox = stored(&[("Cargo.toml", manifest), ("src/main.rs", DOUBLE)]);
    let ran = sandbox.judge_reading("run old", "21");
    assert_eq!(ran.expect(0, &["(limits on local: 2 s, 512 MB)"]).stdout, "42\n");
}

#[test]
fn a_folder_with_every_part_passes_and_leaves_no_file_unused() {
    let manifest = r#"
        [package]
        name = "old"
        description = "A solution to old"
        version.workspace = true
        edition.workspace = true

        [package.metadata.judge]
        site = "boj"
        url = "https://www.acmicpc.net/problem/99"
        time-limit-seconds = 1.5
        memory-limit-mb = 128
        compare = "tokens"
        ignore-case = true
        tolerance = 1e-6
        convention = "testlib"
        checker-flags = ""
        small = false

        [dependencies]
        shared-io.workspace = true

        [lints.rust]
        unsafe_code = "forbid"
    "#;
    let format = "
        n
        where
        1 <= n <= 100
    ";
    let sandbox = stored(&[
        ("Cargo.toml", manifest),
        ("README.md", "# old"),
        ("src/main.rs", DOUBLE),
        ("input.format", format),
        ("cases/example-1.in", "4"),
        ("cases/example-1.out", "8"),
        ("judge/inputs/large.in", "100"),
        ("judge/generator.rs", helpers::PRINTS_THE_SIZE),
        ("judge/singlegen.rs", helpers::PRINTS_7),
        ("judge/reference.rs", DOUBLE),
        ("judge/validator.rs", helpers::REFUSES_13),
    ]);
    let ran = sandbox.judge("verify").expect(0, &[" generated ", " 0 failed"]);
    let ran = ran.expect_no("not used").expect_no("unchecked");
    let first_row = "old | boj | 2/2 committed | AC | 1.5 s, 128 MB";
    assert_eq!(ran.table().lines().next(), Some(first_row));
}

#[test]
fn a_stored_submit_file_is_known_by_its_checksum_to_be_stale_and_not_edited() {
    let submit_file = r#"
        fn main() {
            println!("1");
        }
        // Generated; edit src/main.rs instead. Checksum 4af5076e.
    "#;
    let warning = "may have been edited by hand";
    let sandbox = stored_with("", &[("submit.rs", submit_file)]);
    let ran = sandbox.judge("bundle old").expect(0, &["std::io::copy"]).expect_no(warning);
    assert_eq!(sandbox.read("old/submit.rs"), ran.stdout);

    sandbox.fixture("old/submit.rs", &replaced(submit_file, r#""1""#, r#""2""#));
    sandbox.judge("bundle old").expect(0, &[warning]);
}
