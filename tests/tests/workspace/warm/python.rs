//! Warm runs of Python, where each case gets a fork. The rules that hold for every language are
//! tested here too.

use super::{assert_function_runs_warm, assert_program_runs_warm};
use super::{passed_cases, verify_both_ways, GameMapSolution, ALL_ACCEPTED};
use crate::sandbox::{run, Sandbox};
use judge_support::fixture::unindented;

const FUNCTION: GameMapSolution = GameMapSolution::function("solution.py");
const PROGRAM: GameMapSolution = GameMapSolution::program("maze.py");

#[test]
#[ignore = "needs Python"]
fn a_program_runs_warm() {
    let program = r#"
        import os
        n = int(input())
        print(n if "JUDGE_MARKER" in os.environ else 0)
    "#;
    assert_program_runs_warm("a.py", program);
}

#[test]
#[ignore = "needs Python"]
fn a_function_runs_warm() {
    let function = r#"
        import os
        def solution(n):
            return n if "JUDGE_MARKER" in os.environ else 0
    "#;
    assert_function_runs_warm("a.py", function);
}

#[test]
#[ignore = "needs Python"]
fn no_case_runs_warm_with_the_fresh_flag() {
    let program = r#"
        import os
        n = int(input())
        print(n if "JUDGE_MARKER" in os.environ else 0)
    "#;
    assert_eq!(passed_cases("", "--fresh", "a.py", program), 0);
}

#[test]
#[ignore = "needs Python"]
fn stress_runs_both_a_solution_and_its_reference_warm() {
    let program = r#"
        import os
        if "JUDGE_MARKER" in os.environ:
            open(os.environ["NOTES"] + "/ROLE ran warm", "w").close()
        print(input())
    "#;
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "", &[("input.format", "N\nwhere\n1 <= N <= 1000\n")]);
    sandbox.write("echo/judge/reference.py", unindented(program).replace("ROLE", "reference"));
    sandbox.write("a.py", unindented(program).replace("ROLE", "solution"));

    let mut stress = sandbox.command(&["stress", "echo", "--runs", "10", "--solution", "a.py"]);
    run(stress.env("NOTES", &sandbox.home), b"").expect(0, &["No difference"]);
    assert!(sandbox.home.join("solution ran warm").exists());
    assert!(sandbox.home.join("reference ran warm").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_is_wrong_only_when_warm_is_accepted() {
    let program = r#"
        import os
        n = int(input())
        print(0 if "JUDGE_MARKER" in os.environ else n)
    "#;
    verify_both_ways("a.py", program).expect(0, ALL_ACCEPTED);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_changes_a_module_is_accepted() {
    let program = r#"
        import math
        math.runs = getattr(math, "runs", 0) + 1
        print(int(input()) * math.runs)
    "#;
    verify_both_ways("a.py", program).expect(0, ALL_ACCEPTED);
}

/// If one case saw what another had left, this would be right on every case.
#[test]
#[ignore = "needs Python"]
fn a_change_to_a_module_does_not_reach_the_next_case() {
    let program = r#"
        import math
        n = int(input())
        print(n if n < 20 or hasattr(math, "seen") else 0)
        math.seen = True
    "#;
    verify_both_ways("a.py", program)
        .expect(1, r#"echo: WA on c20: line 1, column 1: expected "20", got "0""#);
}

#[test]
#[ignore = "needs Python"]
fn output_from_an_exit_handler_counts() {
    let program = r#"
        import atexit
        n = int(input())
        if n == 20:
            atexit.register(print, "late")
        print(n)
    "#;
    verify_both_ways("a.py", program).expect(
        1,
        r#"echo: WA on c20: line 2, column 1: expected the end of the output, got "late""#,
    );
}

#[test]
#[ignore = "needs Python"]
fn output_from_a_thread_that_outlasts_the_script_counts() {
    let program = r#"
        import threading, time
        def print_late():
            time.sleep(0.02)
            print("late")
        n = int(input())
        print(n)
        if n == 20:
            threading.Thread(target=print_late).start()
    "#;
    verify_both_ways("a.py", program).expect(
        1,
        r#"echo: WA on c20: line 2, column 1: expected the end of the output, got "late""#,
    );
}

#[test]
#[ignore = "needs Python"]
fn a_failing_exit_after_the_right_answer_is_a_runtime_error() {
    let program = "
        n = int(input())
        print(n, flush=True)
        if n == 20:
            raise SystemExit(3)
    ";
    verify_both_ways("a.py", program).expect(1, "echo: RE on c20: exited with status 3");
}

#[test]
#[ignore = "needs Python"]
fn too_much_memory_exceeds_the_limit() {
    let program = r#"
        n = int(input())
        if n == 20:
            held = b"x" * (200 << 20)
        print(n)
    "#;
    verify_both_ways("a.py", program).expect(1, "echo: MLE on c20: used ");
}

#[test]
#[ignore = "needs Python"]
fn an_endless_loop_exceeds_the_time_limit() {
    let program = "
        n = int(input())
        print(n, flush=True)
        while n == 20:
            pass
    ";
    verify_both_ways("a.py", program).expect(1, "echo: TLE on c20: stopped after ");
}

#[test]
#[ignore = "needs Python"]
fn a_right_function_survives_stress() {
    FUNCTION.assert_survives_stress();
}

#[test]
#[ignore = "needs Python"]
fn a_right_program_survives_stress() {
    PROGRAM.assert_survives_stress();
}

#[test]
#[ignore = "needs Python"]
fn stress_catches_steps_that_cost_too_much() {
    FUNCTION.assert_stress_catches("cost + 1", "cost + 2");
    PROGRAM.assert_stress_catches("cost + 1", "cost + 2");
}

#[test]
#[ignore = "needs Python"]
fn stress_catches_a_start_that_costs_nothing() {
    FUNCTION.assert_stress_catches("(0, 0, 1)", "(0, 0, 0)");
    PROGRAM.assert_stress_catches("(0, 0, 1)", "(0, 0, 0)");
}
