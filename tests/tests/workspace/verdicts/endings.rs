//! Programs that crash or do not compile.

use super::judge_script;
use crate::sandbox::Sandbox;
use judge_support::fixture::unindented;

#[test]
fn a_failing_exit_after_the_right_answer_is_a_runtime_error() {
    let ran = judge_script(&Sandbox::new(), "echo 0; exit 3");
    ran.expect(1, &["ladder: RE on example-1: exited with status 3"]);
}

#[test]
fn a_signal_after_the_right_answer_is_a_runtime_error() {
    let ran = judge_script(&Sandbox::new(), "echo 0; kill -SEGV $$");
    ran.expect(1, &["ladder: RE on example-1: crashed with a segmentation fault (signal 11)"]);
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    let program = "
        fn main() {
            oops
        }
    ";
    let sandbox = Sandbox::new();
    sandbox.write("mine.rs", unindented(program));
    sandbox.judge("verify ladder --solution mine.rs").expect(1, &[" CE ", "mine.rs:2:5"]);
}

#[test]
fn the_first_failure_stops_the_run() {
    let ran = Sandbox::new().judge_with("verify ladder --command", "exit 1");
    ran.expect(1, &["stopped at the first failure; --all runs every case", "0 passed, 1 failed"]);
}
