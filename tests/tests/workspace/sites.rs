//! Each site's limits, and the numbers that the sites give to problems. The expected limits follow
//! the table in scripts/SITES.md.

use crate::sandbox::Sandbox;

/// Checks the limits that each set of options gives to a problem that `new` has added for `site`.
#[cfg(unix)]
#[track_caller]
fn assert_limits(site: &str, options_and_limits: &[(&str, &str)]) {
    let sandbox = Sandbox::empty();
    sandbox.judge(&format!("new it --for {site}")).expect(0, &[]);
    sandbox.case("it", "a", "", "");
    for (options, limits) in options_and_limits {
        // With a command as the solution, the language need not be installed.
        let ran = sandbox.judge(&format!("verify it --command true {options}"));
        let table = ran.expect(0, &[]).table();
        assert!(table.ends_with(&format!(" | {limits}\n")), "{options} gives {table}");
    }
}

#[cfg(unix)]
#[test]
fn boj_allows_more_to_slower_languages() {
    assert_limits(
        "boj",
        &[
            ("--language cpp", "2 s, 512 MB"),
            ("--language java", "5 s, 1040 MB"),
            ("--language pypy", "8 s, 1152 MB"),
            ("--language js", "8 s, 1024 MB?"),
        ],
    );
}

#[cfg(unix)]
#[test]
fn hackerrank_has_limits_of_its_own_for_each_language() {
    assert_limits(
        "hackerrank",
        &[("--language c", "2 s, 512 MB"), ("--language py", "10 s, 512 MB")],
    );
}

#[cfg(unix)]
#[test]
fn a_problem_may_be_tried_by_the_rules_of_another_site() {
    assert_limits(
        "boj",
        &[
            ("--language py --for codeforces", "2 s, 512 MB"),
            ("--language py --for atcoder", "2 s?, 512 MB"),
        ],
    );
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_command_line_gets_no_allowance_for_the_language() {
    assert_limits("boj", &[("--language py --time-limit 1", "1 s, 1056 MB")]);
}

#[test]
fn a_number_finds_the_problem_and_its_site() {
    let ran = Sandbox::with_problems(&["game-map", "ladder"]).judge("verify 2178 --case example-1");
    ran.expect_table(0, "game-map | boj | 1/1 committed | AC | 1 s, 192 MB");
}

#[test]
fn a_solution_that_is_too_slow_is_pointed_to_the_easier_problem_which_it_passes() {
    let sandbox = Sandbox::new();
    let slow = "--solution tests/wrong/bomberman/simulates-every-second.rs";
    let harder = sandbox.judge(&format!("verify 16919 {slow} --time-limit 0.3"));
    harder.expect(1, &["TLE", "--for boj-16918"]);
    let easier = sandbox.judge(&format!("verify 16918 {slow} --time-limit 60"));
    easier.expect(0, &["boj-16918"]);
}
