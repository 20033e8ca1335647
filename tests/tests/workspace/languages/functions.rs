//! The verdicts of functions for Programmers. Each test changes one of the right solutions to
//! game-map in `tests/functions`.

use crate::sandbox::{read, root, Ran, Sandbox};
use judge_support::fixture::replaced;

const PYTHON: &str = "solution.py";
const JAVASCRIPT: &str = "solution.js";
const JAVA: &str = "Solution.java";
const CPP: &str = "solution.cpp";
const ALL: [&str; 4] = [PYTHON, JAVASCRIPT, JAVA, CPP];

fn right_solution(file: &str) -> String {
    read(root().join("tests/functions").join(file))
}

/// The right solution as a Windows editor may save it: with a byte order mark and CRLF.
fn saved_on_windows(file: &str) -> String {
    format!("\u{feff}{}", right_solution(file).replace('\n', "\r\n"))
}

fn judge(command: &str, file: &str, source: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write(file, source);
    let flags = "--for programmers --time-limit 30";
    sandbox.judge(&format!("{command} game-map {flags} --solution {file}"))
}

/// Verifies a solution with `from` changed to `to`, on one case whose answer is 11.
#[track_caller]
fn verify_changed(file: &str, from: &str, to: &str) -> Ran {
    judge("verify --case example-1", file, &replaced(&right_solution(file), from, to))
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C++ compiler"]
fn a_right_function_that_was_saved_on_windows_is_accepted() {
    for file in ALL {
        judge("verify", file, &saved_on_windows(file)).expect(0, &[" AC ", " passed, 0 failed"]);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C++ compiler"]
fn a_right_function_survives_stress() {
    for file in ALL {
        let ran = judge("stress --runs 20", file, &saved_on_windows(file));
        ran.expect(0, &["No difference from the reference in 20 runs"]);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C++ compiler"]
fn stress_shrinks_a_wrong_result_and_shows_what_the_function_printed() {
    for file in ALL {
        let source = replaced(&right_solution(file), "return -1", "return 0");
        let expected = ["nothing more can go", "expected -1, got 0", "printed:\n    debug:"];
        judge("stress", file, &source).expect(1, &expected);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C++ compiler"]
fn a_syntax_error_is_a_compile_error() {
    for file in ALL {
        verify_changed(file, "return cost", "return return").expect(1, &[" CE "]);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C++ compiler"]
fn a_function_with_another_name_is_a_compile_error() {
    for file in ALL {
        verify_changed(file, "solution", "other").expect(1, &[" CE "]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_string_is_not_a_number() {
    let ran = verify_changed(PYTHON, "return cost", "return str(cost)");
    ran.expect(1, &["WA on example-1: ", r#"expected 11, got "11""#]);
}

#[test]
#[ignore = "needs Python"]
fn a_python_exception_is_a_runtime_error() {
    let ran = verify_changed(PYTHON, "return cost", "return 1 // 0");
    ran.expect(1, &["RE on example-1: exited with status 1", "ZeroDivisionError"]);
}

#[test]
#[ignore = "needs Python"]
fn a_function_may_print_more_than_the_output_limit() {
    let print_200_mb_first = "for _ in range(200): print('x' * 1000000)\n    print(";
    verify_changed(PYTHON, "print(", print_200_mb_first).expect_passed(1);
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_string_is_not_a_number() {
    let ran = verify_changed(JAVASCRIPT, "return cost", "return `${cost}`");
    ran.expect(1, &["WA on example-1: ", r#"expected 11, got "11""#]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_function_may_be_an_arrow() {
    let ran = verify_changed(JAVASCRIPT, "function solution(maps)", "const solution = (maps) =>");
    ran.expect_passed(1);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_exception_is_a_runtime_error() {
    let ran = verify_changed(JAVA, "return cost", "return maps[99][0]");
    ran.expect(1, &["RE on example-1: exited with status 1", "ArrayIndexOutOfBoundsException"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_may_be_public() {
    let ran = verify_changed(JAVA, "class Solution", "public class Solution");
    ran.expect_passed(1);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_exception_is_a_runtime_error() {
    verify_changed(CPP, "return cost", "throw 1").expect(1, &["RE on example-1: "]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_function_may_take_a_reference() {
    verify_changed(CPP, "> > maps", "> > &maps").expect_passed(1);
}
