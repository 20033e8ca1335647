//! Programs that would still compile after a careless bundling, and then print something else. Also
//! the comparison with Cargo's build that `bundle` makes, in case one slips through.
//!
//! The solution is always the problem `it`, and its library is `algo`.

mod cross_check;
mod editions;
mod kept;
mod macros;
mod names;

use crate::file_blocks::write_files;
use crate::libraries::{add_dependencies, error_of_bundle, output_under_cargo};
use crate::sandbox::{compile, run, unindented, Sandbox};
use std::process::Command;

/// It stands in each library, and nothing uses it.
const UNUSED: &str = "pub fn never_called() {}";

fn with_library(fixture: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.judge("new algo --lib").expect(0, &[]);
    sandbox.judge("new it").expect(0, &[]);
    // No program here uses shared-io, whose build would take most of each test's time.
    for manifest in ["algo/Cargo.toml", "it/Cargo.toml"] {
        sandbox.write(manifest, sandbox.read(manifest).replace("shared-io.workspace = true", ""));
    }
    add_dependencies(&sandbox, "it", r#"algo = { path = "../algo" }"#);
    write_files(&sandbox, fixture);
    sandbox.write("algo/src/lib.rs", format!("{}\n{UNUSED}", sandbox.read("algo/src/lib.rs")));
    sandbox
}

/// Returns the pasted file.
#[track_caller]
fn assert_both_builds_print(sandbox: &Sandbox, expected: &str) -> String {
    assert_eq!(output_under_cargo(sandbox), unindented(expected), "under Cargo");
    let bundled = sandbox.judge("bundle it").expect(0, &[]).stdout;
    let program = compile(sandbox, &sandbox.root.join("it/submit.rs"), "2021");
    let output = run(&mut Command::new(program), b"").expect(0, &[]).stdout;
    assert_eq!(output, unindented(expected), "{bundled}");
    // If a pruned bundle did not compile, the judge would have taken the library whole.
    assert!(!bundled.contains(UNUSED), "{bundled}");
    bundled
}

/// Cargo must build the program, or the refusal would prove nothing.
#[track_caller]
fn assert_refused(fixture: &str, start_of_error: &str) {
    let sandbox = with_library(fixture);
    output_under_cargo(&sandbox);
    let error = error_of_bundle(&sandbox);
    assert!(error.starts_with(start_of_error), "{error}");
}

#[test]
fn a_new_problem_may_use_unsafe_under_cargo_as_in_the_judge() {
    let files = r#"
        file it/src/main.rs:
            fn main() {
                println!("{}", unsafe { [4].get_unchecked(0) });
            }
    "#;
    assert_both_builds_print(&with_library(files), "4");
}

#[test]
fn verify_warns_of_unsafe_code_that_an_older_manifest_forbids() {
    let files = r#"
        file it/src/main.rs:
            mod fast;
            fn main() { fast::run() }

        file it/src/fast.rs:
            pub fn run() { unsafe { std::hint::assert_unchecked(true) } }
    "#;
    let sandbox = with_library(files);
    sandbox.case("it", "sample", "", "");
    let manifest = sandbox.read("it/Cargo.toml") + "\n[lints.rust]\nunsafe_code = \"forbid\"\n";
    sandbox.write("it/Cargo.toml", manifest);
    sandbox.judge("verify it").expect(0, &["Cargo will refuse it; delete `unsafe_code"]);
}
