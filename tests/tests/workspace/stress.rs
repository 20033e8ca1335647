//! stress: what it finds, prints and stores.

use crate::sandbox::{Ran, Sandbox};

const HUNT: &str = "stress bomberman --solution tests/wrong/bomberman/second-5-is-the-start.rs";

/// Runs the `cargo judge` command printed after `label`. Its last word is a path.
fn follow(sandbox: &Sandbox, ran: &Ran, label: &str, last_flag: &str) -> Ran {
    let line = ran.after(label).strip_prefix("cargo judge ").unwrap();
    let (start, path) = line.split_at(line.find(last_flag).unwrap() + last_flag.len());
    sandbox.judge_with(start, path.trim().trim_matches('\''))
}

#[test]
fn our_solutions_survive() {
    let sandbox = Sandbox::new();
    for line in ["game-map", "game-map --for boj", "ladder", "bomberman"] {
        sandbox
            .judge(&format!("stress {line} --runs 100"))
            .expect(0, &["No difference from the reference in 100 runs"]);
    }
}

#[test]
fn a_failure_is_shrunk_and_can_be_replayed_and_explained() {
    let sandbox = Sandbox::new();
    for seed in 0..8 {
        let line = format!("{HUNT} --seed {seed} --out {seed}.in");
        let ran = sandbox
            .judge(&line)
            .expect(1, &["WA: line", "expected:", "got:", "nothing more can go"]);
        let input = sandbox.read(&format!("{seed}.in"));
        assert!(input.starts_with("1 2 5\n") || input.starts_with("2 1 5\n"), "{input}");
        assert_eq!(sandbox.judge(&line).stdout, ran.stdout);
        follow(&sandbox, &ran, "replay:", "--input").expect(1, &[" WA "]);
        follow(&sandbox, &ran, "explain:", "bomberman").expect(0, &["after two blasts"]);
    }
}

#[test]
fn a_shrunk_map_stays_valid_for_its_judge() {
    let sandbox = Sandbox::new();
    sandbox.judge("stress game-map --for boj --solution tests/wrong/game-map/start-not-counted.rs --out small.in").expect(1, &[]);
    assert_eq!(sandbox.read("small.in"), "2 2\n11\n11\n");
}

#[cfg(unix)]
#[test]
fn a_hang_is_shrunk_too() {
    let sandbox = Sandbox::new();
    sandbox
        .judge_with("stress bomberman --time-limit 0.05 --out small.in --command", "sleep 100")
        .expect(1, &["TLE"]);
    assert_eq!(sandbox.read("small.in"), "1 1 1\n.\n");
}

#[test]
fn nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    std::fs::remove_dir_all(sandbox.root.join("bomberman/cases")).unwrap();
    for file in ["mine.in", "bomberman/cases/stress-1.out"] {
        sandbox.write(file, "precious");
    }
    for _ in 0..2 {
        sandbox
            .judge(&format!("{HUNT} --save --out mine.in"))
            .expect(1, &["stress-2.in", "mine.in exists", "--force"]);
    }
    assert_eq!(
        [sandbox.read("mine.in"), sandbox.read("bomberman/cases/stress-1.out")],
        ["precious"; 2]
    );
    assert!(!sandbox.root.join("bomberman/cases/stress-3.in").exists());
    assert_eq!(sandbox.read("bomberman/cases/stress-2.out").replace('\n', ""), "OO");
    sandbox.judge("verify bomberman --case stress-2").expect(0, &[]);
    sandbox.judge(&format!("{HUNT} --out mine.in --force")).expect(1, &["written to mine.in"]);
    assert_eq!(sandbox.read("mine.in"), sandbox.read("bomberman/cases/stress-2.in"));
}
