//! verify: what it runs, and what it says.

use crate::programs::ZERO;
use crate::sandbox::{read, replaced, root, run, Sandbox};

#[test]
fn the_shipped_problems_pass_in_a_short_report_without_colour() {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map", "ladder"]);
    let words = ["bomberman", "game-map", "ladder", "committed", "generated", " 0 failed"];
    let ran = sandbox.judge("verify").expect(0, &words).expect_no("\x1b");
    assert!(ran.stdout.lines().count() < 12, "{}", ran.stdout);
}

#[test]
fn the_shipped_problems_pass_on_boj() {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map", "ladder"]);
    let rows = ["bomberman  boj", "game-map   boj", "ladder     boj", "1 s, 192 MB"];
    sandbox.judge("verify --for boj").expect(0, &rows);
}

fn with_ladder() -> Sandbox {
    Sandbox::with_problems(&["ladder"])
}

#[test]
fn the_current_source_is_judged_and_the_file_to_paste_is_refreshed() {
    let sandbox = with_ladder();
    sandbox.write("ladder/src/main.rs", ZERO);
    let ran = sandbox.judge("verify ladder").expect_lines(
        1,
        r#"
        ladder: WA on example-2: line 1, column 1: expected "1", got "0"
          input:
            2 1 3
            1 1
          expected:
            1
          got:
            0
        "#,
    );
    assert_eq!(ran.after("replay:"), "cargo judge verify ladder --case example-2");
    assert!(sandbox.read("ladder/submit.rs").starts_with(ZERO.trim_end()));
}

#[test]
fn a_generated_case_can_be_run_by_its_name() {
    let sandbox = with_ladder();
    sandbox.write("ladder/src/main.rs", ZERO);
    sandbox
        .judge("verify ladder --case one-swap-needs-3-full-a")
        .expect_table(1, "ladder | boj | 0/1 generated | WA | 2 s, 512 MB")
        .expect(1, &[r#"expected "3", got "0""#]);
}

#[test]
fn a_source_that_does_not_compile_fails_with_the_compilers_message() {
    let sandbox = with_ladder();
    sandbox.write("ladder/src/main.rs", "fn main() { oops }");
    sandbox.judge("verify ladder").expect(1, &["CE", "cannot find value `oops`"]);
}

#[test]
fn a_users_rust_file_may_use_shared_io_or_hold_a_copy_of_it() {
    let sandbox = with_ladder();
    for file in ["ladder/src/main.rs", "ladder/submit.rs"] {
        let ran = sandbox.judge_with("verify ladder --case example-3 --solution", file);
        ran.expect_passed(1);
    }
}

/// A right solution to game-map, which crashes unless `condition` holds. The condition may use
/// the input's `text`, the `map`, and its `n` rows and `m` columns.
fn game_map_solution_asserting(condition: &str) -> String {
    let plain = read(root().join("tests/plain/game-map.rs"));
    replaced(&plain, "let mut cost", &format!("assert!({condition});\n    let mut cost"))
}

#[test]
fn a_users_program_gets_only_what_its_site_could_give() {
    let sandbox = Sandbox::with_problems(&["game-map"]);
    // The committed cases come in other forms too, and BOJ promises that the goal can be reached.
    let is_in_bojs_form = "
        !text.contains('[') && text.lines().skip(1).all(|row| row.len() > 1 && !row.contains(' '))
    ";
    let source = game_map_solution_asserting(is_in_bojs_form);
    let never_unreachable = replaced(&source, "cost[n - 1][m - 1]", "0.max(cost[n - 1][m - 1])");
    sandbox.write("../my try.rs", never_unreachable);

    let mut command = sandbox.command_line("verify game-map --for=boj");
    command.args(["--solution", "my try.rs"]).current_dir(&sandbox.home);
    run(&mut command, b"").expect(0, &["example-2 (the goal cannot be reached)"]);
}

#[test]
fn every_tiniest_input_is_a_case() {
    let sandbox = Sandbox::with_problems(&["game-map"]);
    sandbox.write("mine.rs", game_map_solution_asserting("map != [[1, 1, 0, 1, 0, 1]]"));
    sandbox.judge("verify game-map --solution mine.rs").expect(1, &["RE on tiny-"]);
}

#[test]
fn a_large_failure_is_shrunk_and_the_replay_uses_the_shrunk_input() {
    let sandbox = Sandbox::with_problems(&["game-map"]);
    sandbox.write("mine.rs", game_map_solution_asserting("n < 40"));
    // The least such map has a line of 5 bytes, and then 40 rows of 3.
    let report = ["shrunk from", "to 125 bytes", "    40 2\n"];
    let ran = sandbox.judge("verify 2178 --solution mine.rs").expect(1, &report);
    let replay = ran.after("replay:");
    assert!(replay.starts_with("cargo judge verify 2178 --solution mine.rs --input"), "{replay}");
}

#[test]
fn a_given_input_is_judged_against_the_reference() {
    let sandbox = with_ladder();
    let needs_three_rungs = "3 3 6\n1 2\n2 1\n6 1";
    let ran = sandbox.judge_reading("verify ladder --input -", needs_three_rungs);
    ran.expect_table(0, "ladder | boj | 1/1 given | AC | 2 s, 512 MB");

    sandbox.write("ladder/src/main.rs", ZERO);
    let ran = sandbox.judge_reading("verify ladder --input -", needs_three_rungs);
    ran.expect(1, &["0/1 given", r#"expected "3", got "0""#]);
}

#[test]
fn a_given_input_that_is_outside_the_sites_bounds_is_refused() {
    let sandbox = with_ladder();
    let given = |input| sandbox.judge_reading("verify ladder --input -", input);
    given("3 1 6\n9 9").expect(2, &["not a valid input", "a is 9"]);
    // The solution takes this size, but the reference backtracks, which can take many minutes.
    given("32 0 1000").expect_error("- is not a valid input for boj: N is 32, outside 2 to 10");
}

#[test]
fn the_last_of_the_extra_cases_can_be_run_by_its_name() {
    let ran = with_ladder().judge("verify ladder --case extra-4000");
    ran.expect_table(0, "ladder | boj | 1/1 generated | AC | 2 s, 512 MB");
}

#[cfg(unix)]
#[test]
fn a_variable_sets_the_time_for_the_extra_cases() {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", "", &[]);
    sandbox.case("it", "a", "1\n", "1\n");
    let verify = |seconds| {
        let mut command = sandbox.command_line("verify it --generator echo --command cat");
        crate::sandbox::run(command.env("JUDGE_EXTRA_SECONDS", seconds), b"")
    };
    assert_ne!(verify("0").expect(0, &[]).table(), verify("0.1").expect(0, &[]).table());
    verify("soon").expect(2, &["JUDGE_EXTRA_SECONDS", "seconds from 0 to 86400"]);
}

/// A solution gets as many extra cases as fit in the spare time of its first run.
#[cfg(unix)]
#[test]
fn a_solution_meets_the_same_extra_cases_again_even_if_it_now_runs_faster() {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", "", &[]);
    sandbox.case("it", "a", "1\n", "1\n");
    // The solution sleeps for as long as the file `pause` says, and then prints its input.
    let solution = "sleep $(cat pause); cat";
    let verify = || {
        let ran = sandbox.judge_with("verify it --generator echo --command", solution);
        ran.expect(0, &[" generated "]).table()
    };

    sandbox.write("pause", "0.05");
    let slow_run = verify();
    sandbox.write("pause", "0");
    assert_eq!(verify(), slow_run);
}
