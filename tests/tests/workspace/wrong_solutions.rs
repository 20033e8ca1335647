//! The cases are as strong as claimed: each solution in `tests/wrong` gets the verdict that its
//! header declares.

use crate::sandbox::{entries, read, Ran, Sandbox};
use judge::problems::built_in;
use std::path::PathBuf;

/// These solutions fail only on a large input, so shrinking cannot make their failure small.
const NEED_A_LARGE_INPUT: [&str; 2] = ["array-one-short.rs", "cost-in-a-byte.rs"];
const MAX_SHRUNK_BYTES: usize = 64;
/// With this limit, a busy machine cannot turn another verdict into TLE.
const GENEROUS_TIME_LIMIT: &str = "--time-limit 60";

struct WrongSolution {
    problem: &'static str,
    file: PathBuf,
    source: String,
}

impl WrongSolution {
    /// The rest of the header line that starts with `label`.
    fn declared(&self, label: &str) -> Option<&str> {
        self.source.lines().find_map(|line| line.strip_prefix(label))
    }

    fn verdict(&self) -> &str {
        self.declared("//! Verdict: ").expect("a wrong solution declares its verdict")
    }

    fn exceeds_a_limit(&self) -> bool {
        ["TLE", "MLE"].contains(&self.verdict())
    }

    fn flags(&self) -> &str {
        match self.declared("//! Flags: ") {
            Some(flags) => flags,
            None if self.exceeds_a_limit() => "",
            None => GENEROUS_TIME_LIMIT,
        }
    }

    /// What a report says just before the name of the case that failed.
    fn failure_heading(&self) -> String {
        format!("\n{}: {} on ", self.problem, self.verdict())
    }

    fn run(&self, sandbox: &Sandbox, command: &str) -> Ran {
        let line = format!("{command} {} {} --solution", self.problem, self.flags());
        sandbox.judge_with(&line, self.file.to_str().unwrap())
    }

    fn assert_gets_its_verdict(&self, sandbox: &Sandbox) {
        self.run(sandbox, "verify").expect(1, &[&self.failure_heading()]);
    }

    /// The extra cases are run only while time allows, so a mistake must not depend on them.
    fn assert_generated_cases_catch_it(&self, without_committed_cases: &Sandbox) {
        let heading = self.failure_heading();
        let ran = self.run(without_committed_cases, "verify").expect(1, &[&heading]);
        let needs_an_extra_case = ran.stdout.contains(&format!("{heading}extra-"));
        assert!(!needs_an_extra_case, "only the extra cases catch {}", self.file.display());
    }

    fn assert_stress_finds_a_small_valid_input(&self, sandbox: &Sandbox) {
        // Any seed will do. This one differs from file to file, and is the same on every run.
        let seed = self.source.len();
        let command = format!("stress --force --out small.in --seed {seed}");
        let ran = self.run(sandbox, &command).expect(1, &["nothing more can go"]);

        let input = sandbox.read("small.in");
        assert!(input.len() <= MAX_SHRUNK_BYTES, "{}", ran.stdout);
        let problem = built_in(self.problem).unwrap();
        assert_eq!(problem.validate(&problem.judges()[0], &input).unwrap(), Ok(()));
    }
}

fn assert_only_the_plain_solution_passes(problem: &'static str) {
    let sandbox = Sandbox::new();
    let plain = format!("tests/plain/{problem}.rs");
    sandbox
        .judge(&format!("verify {problem} {GENEROUS_TIME_LIMIT} --solution {plain}"))
        .expect(0, &[]);

    // A committed case would end a run before the generators had their turn.
    let without_committed_cases = Sandbox::new();
    std::fs::remove_dir_all(without_committed_cases.root.join(problem).join("cases")).unwrap();

    let files = entries(&sandbox.root.join("tests/wrong").join(problem));
    assert!(files.len() >= 5);
    for file in files {
        let needs_a_large_input = NEED_A_LARGE_INPUT.iter().any(|name| file.ends_with(name));
        let solution = WrongSolution { problem, source: read(&file), file };
        solution.assert_gets_its_verdict(&sandbox);
        // Each run of such a solution lasts until it reaches the limit, so one run must do.
        if solution.exceeds_a_limit() {
            continue;
        }
        solution.assert_generated_cases_catch_it(&without_committed_cases);
        if !needs_a_large_input {
            solution.assert_stress_finds_a_small_valid_input(&sandbox);
        }
    }
}

#[test]
fn each_wrong_game_map_solution_is_caught() {
    assert_only_the_plain_solution_passes("game-map");
}

#[test]
fn each_wrong_ladder_solution_is_caught() {
    assert_only_the_plain_solution_passes("ladder");
}

#[test]
fn each_wrong_bomberman_solution_is_caught() {
    assert_only_the_plain_solution_passes("bomberman");
}
