//! Whole reports, for each verdict and each command. Each test plays one file in
//! `tests/golden/`. After a change that is meant to alter a report, run the tests with
//! `UPDATE_GOLDEN=1`, and read the difference in Git.

use crate::playback::play;
use crate::sandbox::{read, root};

#[track_caller]
fn assert_plays_as_written(name: &str) {
    let path = root().join("tests/golden").join(name);
    let written = read(&path);
    let played = play(&written);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, &played).unwrap();
        return;
    }
    // The first command that differs is easier to read than two whole files.
    for (played, written) in played.split("\n$ ").zip(written.split("\n$ ")) {
        assert!(played == written, "{name} has\n\n$ {written}\nbut now it is\n\n$ {played}");
    }
    assert_eq!(played, written);
}

macro_rules! golden_files {
    ($($test:ident: $file:literal,)*) => {
        $(
            #[test]
            fn $test() {
                assert_plays_as_written($file);
            }
        )*

        #[test]
        fn every_golden_file_is_played() {
            let mut played = [$($file),*].map(|file| root().join("tests/golden").join(file));
            played.sort();
            assert_eq!(crate::sandbox::entries(&root().join("tests/golden")), played);
        }
    };
}

golden_files! {
    an_accepted_solution_gets_a_table: "accepted.txt",
    a_wrong_answer_shows_both_answers: "wrong-answer.txt",
    a_slow_solution_is_stopped: "time-limit.txt",
    a_slow_case_is_explained: "hard-shapes.txt",
    too_much_memory_is_named: "memory-limit.txt",
    a_crash_is_named_with_its_cause: "runtime-error.txt",
    a_compile_error_points_at_the_users_file: "compile-error.txt",
    a_statement_gives_samples_and_a_format: "statement.txt",
    a_likely_cause_gets_a_hint: "hints.txt",
    a_problem_may_be_in_any_language: "any-language.txt",
    examples_are_taken_as_they_are_copied: "examples.txt",
    a_contests_problems_stay_together: "contest.txt",
    a_rust_problem_pastes_into_leetcode: "leetcode.txt",
    a_checker_decides_the_verdict: "checker.txt",
    an_interactor_shows_the_dialogue: "interactor.txt",
    a_function_is_judged_by_its_values: "function.txt",
    a_format_generates_validates_and_shrinks: "format.txt",
    faults_in_a_problems_folder_are_named: "folder.txt",
    many_problems_get_one_row_each: "many-problems.txt",
    stress_shrinks_and_stores_a_failure: "stress.txt",
    run_shows_output_time_and_memory: "run.txt",
    explain_shows_each_method: "explain.txt",
    bundle_prints_the_file_to_paste: "bundle.txt",
    new_creates_and_imports_problems: "new.txt",
    stub_writes_reading_code: "stub.txt",
    every_command_has_help: "help.txt",
    a_wrong_call_gets_one_line: "wrong-calls.txt",
}
