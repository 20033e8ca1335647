//! `run`, which runs a solution on any input, and the build with overflow checks.

use crate::sandbox::Sandbox;

/// The solution that `new` starts a problem with prints the sum of a list.
fn with_new_problem() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.judge("new my-sum").expect(0, &[]);
    sandbox
}

#[test]
fn run_keeps_stdout_for_the_output_and_puts_the_measurements_on_stderr() {
    let ran = with_new_problem().judge_reading("run my-sum", "2 40 2").expect(0, &[" ms, ", " MB"]);
    assert_eq!(ran.stdout, "42\n");
}

#[test]
fn run_reports_a_crash_with_its_message() {
    let ran = with_new_problem().judge_reading("run my-sum", "2 40");
    ran.expect(1, &["RE", "the end of the input"]);
}

#[test]
fn an_overflow_is_named_with_its_line_by_verify_and_by_a_debug_run() {
    let sandbox = Sandbox::empty();
    sandbox.problem("square", "", &[]);
    sandbox.case("square", "a", "100000", "10000000000");
    sandbox.fixture(
        "square/src/main.rs",
        r#"
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let side: i32 = input.trim().parse().unwrap();
            println!("{}", side * side);
        }
        "#,
    );
    let place = "square/src/main.rs:4";
    sandbox.judge("verify square").expect(1, &["WA on a", "finds an overflow", place]);
    sandbox
        .judge("run square square/cases/a.in --debug")
        .expect(1, &["RE", place, "multiply with overflow"]);
}
