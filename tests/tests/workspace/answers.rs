//! Tolerances, checkers and interactors.

use crate::sandbox::{with_numbers, Sandbox};

fn with_case(settings: &str, input: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("it", settings, &[("cases/a.in", input), ("cases/a.out", answer)]);
    sandbox
}

#[test]
fn a_near_miss_names_the_setting_that_forgives_it() {
    for (answer, output, setting, flag) in [
        ("0.3333333", "0.33333333333", "tolerance = 1e-6", "--tolerance 1e-6"),
        ("Yes", "YES", "ignore-case = true", "--ignore-case"),
        ("1\n2", "1 2", "compare = \"tokens\"", "--compare tokens"),
    ] {
        let (sandbox, line) = (with_case("", "", answer), format!("echo {output}"));
        sandbox.judge_with("verify it --command", &line).expect(1, &[setting, flag]);
        sandbox.judge_with(&format!("verify it {flag} --command"), &line).expect(0, &[]);
        sandbox.problem("it", setting, &[]);
        sandbox.judge_with("verify it --command", &line).expect(0, &[]);
        sandbox.judge_with("verify it --command", "echo nan").expect(1, &[" WA "]);
    }
    with_case("", "", "1\u{a0}2")
        .judge_with("verify it --command", "echo 1 2")
        .expect(1, &["non-breaking space"]);
}

#[test]
fn a_checker_decides_unless_it_is_at_fault() {
    let sandbox = with_case("", "10", "5 5");
    let with = |body: &str, line: &str| {
        sandbox.script("check", body);
        sandbox.judge_with("verify it --checker check --command", line)
    };
    let sum = "read n < \"$1\"; read a b < \"$2\"; grep -q '5 5' \"$3\" && test $((a + b)) = $n || { echo \"$a + $b is not $n\" >&2; exit 1; }";
    with(sum, "echo 3 7").expect(0, &[]);
    with("cmp \"$2\" \"$3\"", "echo '5 5 '; echo").expect(0, &[]);
    with(sum, "echo 3 8").expect(1, &["WA on a: the checker says: 3 + 8 is not 10"]);
    for fault in [
        "echo lost >&2; exit 3",
        "kill -SEGV $$",
        "echo 'Traceback (most recent call last):' >&2; exit 1",
    ] {
        assert!(!with(fault, "echo 5 5").expect(2, &["the checker"]).stdout.contains("WA"));
    }

    sandbox.problem("it", "convention = 'kattis'\nchecker-flags = 'x y'", &[]);
    let sum = "read a b; test \"$4$5\" = xy && test $((a + b)) = 10 && exit 42; echo wrong sum > \"$3/judgemessage.txt\"; exit 43";
    with(sum, "echo 3 7").expect(0, &[]);
    with(sum, "echo 3 8").expect(1, &["says: wrong sum"]);
    with("exit 0", "echo 3 7").expect(2, &["the checker exited with status 0"]);
}

#[test]
fn a_checker_serves_stress_and_shrinking() {
    let sandbox = with_case("", "10", "5 5");
    let checker = "fn main() { let sum = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap().split_whitespace()
        .map(|word| word.parse::<i64>().unwrap()).sum::<i64>(); std::process::exit((sum(1) != sum(2)) as i32) }";
    let reference = with_numbers("println!(\"0 {}\", all[0])");
    sandbox.problem(
        "it",
        "",
        &[
            ("input.format", "n\nwhere\n2 <= n <= 99"),
            ("judge/checker.rs", checker),
            ("judge/reference.rs", &reference),
        ],
    );
    sandbox.judge_with("stress it --runs 30 --command", "read n; echo 1 $((n - 1))").expect(0, &[]);
    sandbox
        .judge_with("stress it --out small.in --command", "read n; echo $((n % 7)) 0")
        .expect(1, &["the checker says"]);
    assert_eq!(sandbox.read("small.in"), "7\n");
}

const INTERACTOR: &str = "read secret < \"$1\"; for _ in 1 2 3 4; do read guess || { echo 'no guess' >&2; exit 1; }
    test \"$guess\" = $secret && { echo yes; exit 0; }; echo no; done; echo 'out of guesses' >&2; exit 1";
const COUNTING: &str =
    "for n in 1 2 3 4 5; do echo $n; read reply; test \"$reply\" = yes && break; done";

#[test]
fn whichever_side_of_a_dialogue_fails_first_decides() {
    let sandbox = Sandbox::new();
    sandbox.problem("it", "time-limit-seconds = 0.5", &[("cases/a.in", "3\n")]);
    sandbox.script("talk", INTERACTOR);
    let with = |line: &str| sandbox.judge_with("verify it --interactor talk --command", line);
    with(COUNTING).expect(0, &["1/1 committed"]);
    with("while echo 1; do read reply || exit 9; done")
        .expect(1, &["WA on a: the interactor says: out of guesses", "> 1\n    < no\n"]);
    with("echo 1; exit 9").expect(1, &["RE on a: exited with status 9"]);
    with(&format!("{COUNTING}; exit 9")).expect(1, &["RE on a"]);
    with("true").expect(1, &["WA on a", "no guess"]);
    with("echo $$ > id; read nothing").expect(1, &["TLE on a: both sides are waiting", "flush"]);
    crate::sandbox::run(sandbox.program("sh").args(["-c", "kill -0 $(cat id)"]), b"")
        .expect(1, &[]);
    with("yes 1 | head -4; while :; do :; done").expect(1, &["WA on a"]);

    sandbox.write("it/input.format", "secret\nwhere\n1 <= secret <= 99");
    sandbox
        .judge_with("stress it --out small.in --interactor talk --command", COUNTING)
        .expect(1, &["nothing more can go"]);
    assert_eq!(sandbox.read("small.in"), "5\n");
    sandbox.script("talk", "exit 3");
    with(COUNTING).expect(2, &["the interactor exited with status 3"]);
}
