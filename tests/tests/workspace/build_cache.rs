//! The judge compiles a source again when it must, and only then.

use crate::programs::ZERO;
use crate::sandbox::{entries, run, Ran, Sandbox};
use std::fs;

/// Judges `mine.rs` on a case whose answer is 0, with a cache that no other test shares.
fn verify(sandbox: &Sandbox, options: &str) -> Ran {
    let line = format!("verify ladder --case example-1 --solution mine.rs {options}");
    run(sandbox.command_line(&line).env("CARGO_TARGET_DIR", sandbox.home.join("target")), b"")
}

#[cfg(unix)]
#[test]
fn an_unchanged_source_is_compiled_once_for_each_edition() {
    let sandbox = Sandbox::with_problems(&["ladder"]);
    sandbox.write("mine.rs", ZERO);
    sandbox.script(
        "spy",
        r#"
        echo "$*" >> "$0.log"
        exec rustc "$@"
        "#,
    );
    for edition in ["2018", "2018", "2015"] {
        verify(&sandbox, &format!("--rustc ./spy --edition {edition}")).expect_passed(1);
    }

    let calls = sandbox.read("spy.log");
    let builds: Vec<&str> = calls.lines().filter(|call| call.contains("Main.rs")).collect();
    assert_eq!(builds, ["--edition 2018 -O Main.rs", "--edition 2015 -O Main.rs"]);
}

#[test]
fn a_program_that_was_deleted_from_the_cache_is_built_again() {
    let sandbox = Sandbox::with_problems(&["ladder"]);
    sandbox.write("mine.rs", ZERO);
    verify(&sandbox, "").expect_passed(1);

    let builds = entries(&sandbox.home.join("target/judge-cache/builds"));
    assert_eq!(builds.len(), 1);
    fs::remove_file(builds[0].join(format!("Main{}", std::env::consts::EXE_SUFFIX))).unwrap();
    verify(&sandbox, "").expect_passed(1);
}

#[test]
fn a_source_is_built_again_when_a_file_that_it_includes_is_edited() {
    let sandbox = Sandbox::with_problems(&["ladder"]);
    sandbox.fixture(
        "mine.rs",
        r#"
        fn main() {
            print!(include_str!("answer.txt"));
        }
        "#,
    );
    sandbox.write("answer.txt", "0");
    verify(&sandbox, "").expect(0, &["answer.txt, which the site will not have"]);

    sandbox.write("answer.txt", "1");
    verify(&sandbox, "").expect(1, &[r#"expected "0", got "1""#]);
}
