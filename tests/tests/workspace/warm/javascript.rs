//! Warm runs of JavaScript, where each case gets a new context.

use super::{assert_function_runs_warm, assert_program_runs_warm};
use super::{verify_both_ways, GameMapSolution, ALL_ACCEPTED};

const FUNCTION: GameMapSolution = GameMapSolution::function("solution.js");
const PROGRAM: GameMapSolution = GameMapSolution::program("maze.js");

#[test]
#[ignore = "needs Node.js"]
fn a_program_runs_warm() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(process.env.JUDGE_MARKER ? n : 0);
        });
    "#;
    assert_program_runs_warm("a.js", program);
}

#[test]
#[ignore = "needs Node.js"]
fn a_function_runs_warm() {
    let function = "
        function solution(n) {
          return process.env.JUDGE_MARKER ? n : 0;
        }
    ";
    assert_function_runs_warm("a.js", function);
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_that_changes_a_prototype_is_accepted() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          Array.prototype.runs = ([].runs || 0) + 1;
          console.log(n * [].runs);
        });
    "#;
    verify_both_ways("a.js", program).expect(0, ALL_ACCEPTED);
}

/// If one case saw what another had left, this would be right on every case.
#[test]
#[ignore = "needs Node.js"]
fn a_global_does_not_reach_the_next_case() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n < 20 || globalThis.seen ? n : 0);
          globalThis.seen = true;
        });
    "#;
    verify_both_ways("a.js", program)
        .expect(1, r#"echo: WA on c20: line 1, column 1: expected "20", got "0""#);
}

/// A warm case has no timers. It must count as failed even if it catches the refusal.
#[test]
#[ignore = "needs Node.js"]
fn output_from_a_timer_counts() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n);
          try {
            if (n === 20) setTimeout(() => console.log("late"));
          } catch {}
        });
    "#;
    verify_both_ways("a.js", program).expect(
        1,
        r#"echo: WA on c20: line 2, column 1: expected the end of the output, got "late""#,
    );
}

#[test]
#[ignore = "needs Node.js"]
fn output_from_a_promise_counts() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n);
          if (n === 20) Promise.resolve().then(() => console.log("late"));
        });
    "#;
    verify_both_ways("a.js", program).expect(
        1,
        r#"echo: WA on c20: line 2, column 1: expected the end of the output, got "late""#,
    );
}

#[test]
#[ignore = "needs Node.js"]
fn an_unhandled_rejection_is_a_runtime_error() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n);
          if (n === 20) Promise.reject(1);
        });
    "#;
    verify_both_ways("a.js", program).expect(1, "echo: RE on c20: exited with status 1");
}

#[test]
#[ignore = "needs Node.js"]
fn a_failing_exit_code_after_the_right_answer_is_a_runtime_error() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n);
          if (n === 20) process.exitCode = 3;
        });
    "#;
    verify_both_ways("a.js", program).expect(1, "echo: RE on c20: exited with status 3");
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_that_needs_a_module_which_the_server_lacks_is_accepted() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n * require("path").sep.length);
        });
    "#;
    verify_both_ways("a.js", program).expect(0, ALL_ACCEPTED);
}

#[test]
#[ignore = "needs Node.js"]
fn an_endless_loop_exceeds_the_time_limit() {
    let program = r#"
        const lines = require("readline").createInterface({ input: process.stdin });
        lines.on("line", (line) => {
          const n = Number(line);
          console.log(n);
          while (n === 20) {}
        });
    "#;
    verify_both_ways("a.js", program).expect(1, "echo: TLE on c20: stopped after ");
}

#[test]
#[ignore = "needs Node.js"]
fn a_right_function_survives_stress() {
    FUNCTION.assert_survives_stress();
}

#[test]
#[ignore = "needs Node.js"]
fn a_right_program_survives_stress() {
    PROGRAM.assert_survives_stress();
}

#[test]
#[ignore = "needs Node.js"]
fn stress_catches_steps_that_cost_too_much() {
    FUNCTION.assert_stress_catches("cost + 1", "cost + 2");
    PROGRAM.assert_stress_catches("cost + 1", "cost + 2");
}

#[test]
#[ignore = "needs Node.js"]
fn stress_catches_a_start_that_costs_nothing() {
    FUNCTION.assert_stress_catches("[0, 0, 1]", "[0, 0, 0]");
    PROGRAM.assert_stress_catches("[0, 0, 1]", "[0, 0, 0]");
}
