//! What a program writes, and where it writes it.

use super::judge_script;
use crate::sandbox::{Ran, Sandbox};

#[test]
fn spaces_and_empty_lines_after_the_answer_are_accepted() {
    judge_script(&Sandbox::new(), r"printf '0 \r\n\n'").expect_passed(1);
}

#[test]
fn another_number_is_a_wrong_answer() {
    let expected = r#"ladder: WA on example-1: line 1, column 1: expected "0", got "1""#;
    judge_script(&Sandbox::new(), "echo 1").expect(1, &[expected]);
}

#[test]
fn no_output_is_a_wrong_answer() {
    let expected = r#"WA on example-1: line 1, column 1: expected "0", got the end of the output"#;
    judge_script(&Sandbox::new(), "true").expect(1, &[expected]);
}

#[test]
fn endless_output_is_a_wrong_answer() {
    let expected = "ladder: WA on example-1: was stopped for too much output";
    judge_script(&Sandbox::new(), "yes").expect(1, &[expected]);
}

/// On one processor, both cases go through the same launcher. The second sleeps for long enough
/// that the launcher checks whether it should be stopped.
#[cfg(target_os = "linux")]
#[test]
fn endless_output_on_one_case_does_not_stop_the_next() {
    let cases = [
        ("cases/a.in", "flood\n"),
        ("cases/a.out", "done\n"),
        ("cases/b.in", "sleep\n"),
        ("cases/b.out", "done\n"),
    ];
    let script = "read task; test $task = flood && exec yes; sleep 0.2; echo done";
    let sandbox = Sandbox::new();
    sandbox.problem("it", "", &cases);
    let mut judge = super::on_one_processor(&sandbox, env!("CARGO_BIN_EXE_judge-under-test"));
    judge.args(["verify", "it", "--all", "--command", script]);
    let expected = ["it: WA on a: was stopped for too much output", "1 passed, 1 failed"];
    crate::sandbox::run(&mut judge, b"").expect(1, &expected);
}

/// The script answers only once the file that holds its stderr has shrunk.
#[cfg(target_os = "linux")]
#[test]
fn a_flood_on_stderr_is_not_kept_on_the_disk() {
    let script = "
        head -c 2000000 /dev/zero >&2
        until test $(wc -c < /proc/$$/fd/2) -lt 2000000; do sleep 0.05; done
        echo 0
    ";
    judge_script(&Sandbox::new(), script).expect_passed(1);
}

#[test]
fn writing_to_stderr_is_accepted_with_a_note() {
    let ran = judge_script(&Sandbox::new(), "echo 0; echo note >&2");
    ran.expect_passed(1).expect(0, &["ladder: it writes to stderr"]);
}

#[test]
fn opening_stdout_again_does_not_erase_earlier_output() {
    let ran = judge_script(&Sandbox::new(), "echo 99; echo 0 > /dev/stdout");
    ran.expect(1, &[r#"ladder: WA on example-1: line 1, column 1: expected "0", got "99""#]);
}

#[test]
fn escape_codes_in_the_output_do_not_reach_the_terminal() {
    let script = r"
        printf '\033[2J\377'
        printf '\033[H' >&2
    ";
    let ran = judge_script(&Sandbox::new(), script).expect(1, &[r"\u{1b}[2J", r"\u{1b}[H"]);
    assert!(!ran.stdout.contains('\x1b'));
}

/// Judges a shell line as `site` would, on one case of bomberman, whose answer is `OO`.
fn judge_on(site: &str, script: &str) -> Ran {
    let line = format!("verify bomberman --case second-5-is-not-the-start --for {site} --command");
    Sandbox::new().judge_with(&line, script)
}

#[test]
fn hackerrank_takes_the_answer_from_the_output_path_and_ignores_stdout() {
    let script = r#"echo OO > "$OUTPUT_PATH"; echo debug; echo debug >&2"#;
    judge_on("hackerrank", script).expect_passed(1);
}

#[test]
fn hackerrank_takes_the_answer_from_stdout_if_the_output_path_is_not_used() {
    judge_on("hackerrank", "echo OO").expect_passed(1);
}

#[test]
fn endless_output_to_the_output_path_is_a_wrong_answer() {
    let expected = "WA on second-5-is-not-the-start: was stopped for too much output";
    judge_on("hackerrank", r#"yes > "$OUTPUT_PATH""#).expect(1, &[expected]);
}

#[test]
fn other_sites_set_no_output_path() {
    judge_on("boj", "echo OO$OUTPUT_PATH").expect_passed(1);
}
