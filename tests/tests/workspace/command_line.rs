//! Help, and wrong calls.

use crate::sandbox::{run, Sandbox};

#[test]
fn every_command_has_help_with_examples() {
    let sandbox = Sandbox::new();
    let usage = sandbox.judge("").expect(0, &["Usage: cargo judge", "Examples:"]);
    for command in [
        "verify", "stress", "explain", "bundle", "bench", "new", "run", "generate", "case",
        "listen",
    ] {
        assert!(usage.stdout.contains(&format!("cargo judge {command} ")));
        sandbox
            .judge(&format!("{command} --help"))
            .expect(0, &[&format!("Usage: cargo judge {command}"), "Examples:"]);
    }
}

#[test]
fn a_wrong_call_exits_2_with_one_line() {
    let sandbox = Sandbox::new();
    for (line, complaint) in [
        ("verfy", "did you mean \"verify\""),
        ("verify lader", "did you mean \"ladder\""),
        ("bundle GameMap", "did you mean \"game-map\""),
        ("stress bomb", "did you mean \"bomberman\""),
        ("verify ladder --solutoin x", "did you mean \"--solution\""),
        ("verify ladder --case exampel-1", "did you mean \"example-1\""),
        ("verify ladder --for hackerrank", "ladder is on boj"),
        ("verify ladder --wasm", "no JavaScript file"),
        ("verify ladder --solution", "needs a value"),
        ("verify ladder --solution missing.rs", "cannot read missing.rs"),
        ("verify ladder --solution Cargo.toml", "as a command"),
        ("verify ladder --solution a.rs --command b", "not both"),
        ("verify --solution a.rs", "name a problem"),
        ("verify ladder bomberman --command b", "one problem"),
        ("verify ladder --edition 2020", "2015, 2018"),
        ("verify ladder --rustc no-such-compiler", "cannot run no-such-compiler"),
        ("verify ladder --time-limit nan", "takes seconds"),
        ("verify ladder --for boj --for boj", "twice"),
        ("stress ladder --runs 0", "from 1"),
        ("verify mine.py", "--solution mine.py"),
        ("verify ladder --memory-limit 0", "takes MB"),
        ("verify ladder --command x --language cobol", "unknown language \"cobol\"\n"),
        ("new x --for bojj", "did you mean \"boj\""),
        ("generate ladder --size huge", "takes full"),
        ("bundle", "name a problem"),
        ("bundle ladder bomberman", "unexpected"),
        ("explain ladder missing.in", "cannot read missing.in"),
        ("bench --only tokeniser", "did you mean \"tokenizer\""),
    ] {
        let ran = sandbox.judge(line).expect(2, &[complaint]);
        assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1), "{line}");
    }
}

#[test]
fn inside_a_problem_its_name_may_be_left_out() {
    let sandbox = Sandbox::new();
    let inside = |words: &[&str]| {
        run(sandbox.command(words).current_dir(sandbox.root.join("ladder/cases")), b"")
    };
    assert!(!inside(&["verify", "--case", "no-room"])
        .expect(0, &["ladder"])
        .stdout
        .contains("game-map"));
    inside(&["bundle"]).expect(0, &["Ladder manipulation"]);
    inside(&["stress", "--runs", "3"]).expect(0, &["ladder on boj"]);
    inside(&["explain", "no-room.in"]).expect(0, &["Answer: -1"]);
    inside(&["explain", "game-map"]).expect(0, &["Answer: 11"]);
}

#[test]
fn bench_refuses_to_time_a_wrong_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("ladder/src/main.rs", "fn main() { println!(\"7\"); }");
    sandbox.judge("bench ladder --only growth").expect(1, &["a measured program is wrong"]);
}
