//! Help, wrong calls, and the words that may be left out.

use crate::programs::ZERO;
use crate::sandbox::{run, Ran, Sandbox};

const COMMANDS: [&str; 10] =
    ["verify", "stress", "explain", "bundle", "bench", "new", "run", "generate", "case", "listen"];

#[test]
fn the_usage_has_an_example_of_every_command() {
    let usage = Sandbox::empty().judge("").expect(0, &["Usage: cargo judge"]).stdout;
    let (_, examples) = usage.split_once("Examples:").unwrap();
    for command in COMMANDS {
        assert!(examples.contains(&format!("cargo judge {command} ")), "{command} in {examples}");
    }
}

#[test]
fn every_command_has_help_with_examples() {
    let sandbox = Sandbox::empty();
    for command in COMMANDS {
        let usage = format!("Usage: cargo judge {command}");
        sandbox.judge(&format!("{command} --help")).expect(0, &[&usage, "Examples:"]);
    }
}

/// Checks that each call exits with 2 and prints only one line, on stderr, with the words given.
/// tests/golden/wrong-calls.txt holds such lines whole, but it is played only on Unix.
#[track_caller]
fn assert_each_gets_one_line(calls: &[(&str, &str)]) {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map", "ladder"]);
    for (call, words) in calls {
        let ran = sandbox.judge(call).expect(2, &[words]);
        assert_eq!(ran.stdout, "", "{call}");
        assert_eq!(ran.stderr.lines().count(), 1, "{call}");
    }
}

#[test]
fn a_misspelt_word_gets_a_suggestion() {
    assert_each_gets_one_line(&[
        ("verfy", r#"did you mean "verify"?"#),
        ("verify lader", r#"did you mean "ladder"?"#),
        ("bundle GameMap", r#"did you mean "game-map"?"#),
        ("stress bomb", r#"did you mean "bomberman"?"#),
        ("verify ladder --solutoin x", r#"did you mean "--solution"?"#),
        ("verify ladder --case exampel-1", r#"did you mean "example-1"?"#),
        ("new x --for bojj", r#"did you mean "boj"?"#),
        ("bench --only tokeniser", r#"did you mean "tokenizer"?"#),
    ]);
}

#[test]
fn a_word_that_is_like_no_known_one_gets_no_suggestion() {
    let ran =
        Sandbox::with_problems(&["ladder"]).judge("verify ladder --command x --language cobol");
    ran.expect_error(r#"unknown language "cobol""#);
}

#[test]
fn an_option_with_a_wrong_value_says_what_it_takes() {
    assert_each_gets_one_line(&[
        ("verify ladder --solution", "--solution needs a value"),
        ("verify ladder --edition 2020", "--edition takes 2015, 2018"),
        ("verify ladder --time-limit nan", "--time-limit takes seconds"),
        ("verify ladder --memory-limit 0", "--memory-limit takes MB"),
        ("stress ladder --runs 0", "--runs takes a whole number from 1"),
        ("generate ladder --size huge", "--size takes full"),
    ]);
}

#[test]
fn words_that_do_not_go_together_are_refused() {
    assert_each_gets_one_line(&[
        ("verify ladder --solution a.rs --command b", "give --solution or --command, not both"),
        ("verify ladder --for boj --for boj", "--for is given twice"),
        ("verify ladder bomberman --command b", "--command goes with one problem"),
        ("verify ladder --for hackerrank", "ladder is on boj"),
        ("verify ladder --wasm", "no JavaScript file"),
        ("bundle ladder bomberman", r#"unexpected "bomberman""#),
    ]);
}

#[test]
fn a_call_that_needs_a_problem_asks_for_one() {
    assert_each_gets_one_line(&[
        ("bundle", "name a problem: bomberman, game-map, ladder"),
        ("verify --solution a.rs", "name a problem: bomberman, game-map, ladder"),
        ("verify mine.py", "name a problem and add --solution mine.py"),
    ]);
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    assert_each_gets_one_line(&[
        ("verify ladder --solution missing.rs", "cannot read missing.rs"),
        ("explain ladder missing.in", "cannot read missing.in"),
        ("verify ladder --solution Cargo.toml", "give any other program as a command"),
        ("verify ladder --rustc no-such-compiler", "cannot run no-such-compiler"),
    ]);
}

fn judge_inside_ladder(sandbox: &Sandbox, line: &str) -> Ran {
    run(sandbox.command_line(line).current_dir(sandbox.root.join("ladder/cases")), b"")
}

#[test]
fn inside_a_problem_its_name_may_be_left_out() {
    let sandbox = Sandbox::with_problems(&["game-map", "ladder"]);
    let inside = |line| judge_inside_ladder(&sandbox, line);
    inside("verify --case no-room")
        .expect_table(0, "ladder | boj | 1/1 committed | AC | 2 s, 512 MB");
    inside("stress --runs 3").expect(0, &["ladder on boj"]);
    inside("explain no-room.in").expect(0, &["Answer: -1"]);
    assert_eq!(inside("bundle").expect(0, &[]).stdout, sandbox.read("ladder/submit.rs"));
}

#[test]
fn inside_a_problem_another_may_still_be_named() {
    let sandbox = Sandbox::with_problems(&["game-map", "ladder"]);
    judge_inside_ladder(&sandbox, "explain game-map").expect(0, &["Answer: 11"]);
}

#[test]
fn bench_refuses_to_time_a_wrong_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("ladder/src/main.rs", ZERO);
    sandbox.judge("bench ladder --only growth").expect(1, &["a measured program is wrong"]);
}
