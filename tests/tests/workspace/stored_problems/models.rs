//! Manifests that name a model, and leave the sites, the numbers and the limits to it. The three
//! whole ones are those that were shipped in storage format 2.

use super::stored_with;
use crate::programs::ZERO;
use crate::sandbox::Sandbox;

const LADDER: &str = r#"
    [package]
    name = "ladder"
    description = "Fewest rungs that send every line home: BOJ 15684"
    version.workspace = true
    edition.workspace = true
    rust-version.workspace = true

    [package.metadata.judge]
    model = "ladder"

    [dependencies]
    shared-io.workspace = true

    [lints.rust]
    unsafe_code = "forbid"
"#;

const GAME_MAP: &str = r#"
    [package]
    name = "game-map"
    description = "Shortest path through a grid: Programmers 1844 and BOJ 2178"
    version.workspace = true
    edition.workspace = true
    rust-version.workspace = true

    [package.metadata.judge]
    model = "game-map"

    [dependencies]
    shared-io.workspace = true

    [lints.rust]
    unsafe_code = "forbid"
"#;

const BOMBERMAN: &str = r#"
    [package]
    name = "bomberman"
    description = "The Bomberman Game: HackerRank and BOJ 16919"
    version.workspace = true
    edition.workspace = true
    rust-version.workspace = true

    [package.metadata.judge]
    model = "bomberman"

    [dependencies]
    shared-io.workspace = true

    [lints.rust]
    unsafe_code = "forbid"
"#;

/// A shipped problem as it was in storage format 2, when none had an `input.format`.
fn shipped(problem: &str, manifest: &str) -> Sandbox {
    let sandbox = Sandbox::with_problems(&[problem]);
    sandbox.fixture(&format!("{problem}/Cargo.toml"), manifest);
    sandbox.write(&format!("{problem}/input.format"), "");
    sandbox
}

/// Checks the one row that verify prints for the first example, when `words` choose the problem.
#[track_caller]
fn assert_row(sandbox: &Sandbox, words: &str, row: &str) {
    sandbox.judge(&format!("verify {words} --case example-1")).expect_table(0, row);
}

#[test]
fn ladder_is_on_boj() {
    let sandbox = shipped("ladder", LADDER);
    for words in ["ladder", "ladder --for boj", "15684"] {
        assert_row(&sandbox, words, "ladder | boj | 1/1 committed | AC | 2 s, 512 MB");
    }
}

#[test]
fn game_map_is_on_programmers_and_boj() {
    let sandbox = shipped("game-map", GAME_MAP);
    for words in ["game-map", "game-map --for programmers", "1844"] {
        assert_row(&sandbox, words, "game-map | programmers | 1/1 committed | AC | 2 s?, 512 MB?");
    }
    for words in ["game-map --for boj", "2178"] {
        assert_row(&sandbox, words, "game-map | boj | 1/1 committed | AC | 1 s, 192 MB");
    }
}

#[test]
fn bomberman_is_on_hackerrank_and_twice_on_boj() {
    let sandbox = shipped("bomberman", BOMBERMAN);
    for words in ["bomberman", "bomberman --for hackerrank", "bomber-man"] {
        assert_row(&sandbox, words, "bomberman | hackerrank | 1/1 committed | AC | 5 s, 512 MB");
    }
    for words in ["bomberman --for boj", "16919"] {
        assert_row(&sandbox, words, "bomberman | boj | 1/1 committed | AC | 2 s, 512 MB");
    }
    for words in ["bomberman --for boj-16918", "16918"] {
        assert_row(&sandbox, words, "bomberman | boj-16918 | 1/1 committed | AC | 2 s, 512 MB");
    }
}

#[test]
fn a_model_alone_gives_the_site_the_generators_the_reference_and_the_explanation() {
    let sandbox = stored_with(r#"model = "ladder""#, &[]);
    sandbox
        .judge("verify 15684 --case one-swap-needs-3-full-a")
        .expect_table(1, "old | boj | 0/1 generated | WA | 2 s, 512 MB")
        .expect(1, &[r#"expected "3""#]);

    // This is the statement's first example, and the solution is right on it.
    sandbox.write("example.in", "2 0 3\n");
    sandbox.write("old/src/main.rs", ZERO);
    sandbox.judge("explain old example.in").expect(0, &["Answer: 0"]);
}

#[test]
fn beside_a_model_the_manifest_may_choose_a_site_and_replace_its_limits() {
    let sandbox = shipped("game-map", GAME_MAP);
    sandbox.settings(
        "game-map",
        r#"
        model = "game-map"
        site = "boj"
        time-limit-seconds = 3
        "#,
    );
    assert_row(&sandbox, "game-map", "game-map | boj | 1/1 committed | AC | 3 s, 192 MB");
}
