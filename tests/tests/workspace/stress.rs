//! stress on the shipped problems: what it finds, prints and stores.

use crate::sandbox::{Ran, Sandbox};
use std::fs;

/// This solution takes the grid at second 5 for the first one. They differ on two cells with one
/// bomb, and on no smaller grid.
const STRESS_WRONG: &str =
    "stress bomberman --solution tests/wrong/bomberman/second-5-is-the-start.rs";

/// Runs a command that the judge has printed. All that follows `last_word` is one path, which may
/// be in quotes.
fn run_printed(sandbox: &Sandbox, command: &str, last_word: &str) -> Ran {
    let words = command.strip_prefix("cargo judge ").unwrap();
    let (start, path) = words.split_once(last_word).unwrap();
    sandbox.judge_with(&format!("{start}{last_word}"), path.trim().trim_matches('\''))
}

#[test]
fn the_shipped_solutions_agree_with_their_references() {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map", "ladder"]);
    for problem in ["game-map", "game-map --for boj", "ladder", "bomberman"] {
        let ran = sandbox.judge(&format!("stress {problem} --runs 100"));
        ran.expect(0, &["No difference from the reference in 100 runs"]);
    }
}

#[test]
fn whatever_the_seed_a_failure_is_shrunk_to_the_least_grid_and_the_report_repeats() {
    let sandbox = Sandbox::new();
    for seed in 0..8 {
        let line = format!("{STRESS_WRONG} --seed {seed} --out small.in --force");
        let report = ["WA: line", "expected:", "got:", "nothing more can go"];
        let ran = sandbox.judge(&line).expect(1, &report);

        let input = sandbox.read("small.in");
        let least = ["1 2 5\nO.\n", "1 2 5\n.O\n", "2 1 5\nO\n.\n", "2 1 5\n.\nO\n"];
        assert!(least.contains(&input.as_str()), "seed {seed} gives {input}");
        assert_eq!(sandbox.judge(&line).stdout, ran.stdout);
    }
}

#[test]
fn the_printed_commands_replay_and_explain_the_failure() {
    let sandbox = Sandbox::new();
    let ran = sandbox.judge(STRESS_WRONG).expect(1, &[]);
    let replay = run_printed(&sandbox, ran.after("replay:"), "--input");
    replay.expect_table(1, "bomberman | hackerrank | 0/1 given | WA | 5 s, 512 MB");
    let explanation = run_printed(&sandbox, ran.after("explain:"), "bomberman");
    explanation.expect(0, &["after two blasts"]);
}

#[test]
fn a_shrunk_map_stays_valid_for_its_site() {
    let sandbox = Sandbox::new();
    let wrong = "tests/wrong/game-map/start-not-counted.rs";
    let ran =
        sandbox.judge(&format!("stress game-map --for boj --solution {wrong} --out small.in"));
    ran.expect(1, &["WA"]);
    // The solution is wrong on smaller maps too, but BOJ promises two rows and two columns.
    assert_eq!(sandbox.read("small.in"), "2 2\n11\n11\n");
}

#[cfg(unix)]
#[test]
fn a_hang_is_shrunk_too() {
    let sandbox = Sandbox::with_problems(&["bomberman"]);
    let stress = "stress bomberman --time-limit 0.05 --out small.in --command";
    sandbox.judge_with(stress, "sleep 100").expect(1, &["TLE"]);
    assert_eq!(sandbox.read("small.in"), "1 1 1\n.\n");
}

#[test]
fn save_takes_a_name_that_no_file_has_and_saves_a_failure_only_once() {
    let sandbox = Sandbox::new();
    // The problem has this failure among its cases already.
    fs::remove_dir_all(sandbox.root.join("bomberman/cases")).unwrap();
    sandbox.write("bomberman/cases/stress-1.out", "precious");
    for _ in 0..2 {
        sandbox.judge(&format!("{STRESS_WRONG} --save")).expect(1, &["stress-2.in"]);
    }

    assert_eq!(sandbox.read("bomberman/cases/stress-1.out"), "precious");
    assert!(!sandbox.has("bomberman/cases/stress-3.in"));
    // The two cells may be a row or a column.
    assert_eq!(sandbox.read("bomberman/cases/stress-2.out").replace('\n', ""), "OO");
    sandbox.judge("verify bomberman --case stress-2").expect_passed(1);
}

#[test]
fn out_replaces_a_file_only_with_force() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.in", "precious");
    let refusal = "mine.in exists and is left as it is; add --force to replace it";
    sandbox.judge(&format!("{STRESS_WRONG} --out mine.in")).expect(1, &[refusal]);
    assert_eq!(sandbox.read("mine.in"), "precious");

    let ran = sandbox.judge(&format!("{STRESS_WRONG} --out mine.in --force"));
    let ran = ran.expect_lines(1, "written to mine.in");
    let shown_input = sandbox.read("mine.in").replace('\n', "\n    ");
    ran.expect(1, &[&format!("  input:\n    {}\n  expected:", shown_input.trim_end())]);
}
