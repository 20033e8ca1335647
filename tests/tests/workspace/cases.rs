//! No case is passed over in silence, and none is altered.

use crate::sandbox::{with_numbers, Sandbox};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

fn with_echo(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "echo",
        "",
        &[&[("src/main.rs", ECHO), ("cases/a.in", "1\n"), ("cases/a.out", "1\n")], files].concat(),
    );
    sandbox
}

#[test]
fn cases_are_found_by_any_usual_name() {
    for (input, answer) in [
        ("B.IN", "b.Ans"),
        ("b.in.txt", "b.out.txt"),
        ("input1.txt", "output1.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("more/b.in", "more/b.out"),
    ] {
        with_echo(&[(&format!("cases/{input}"), "1"), (&format!("cases/{answer}"), "2")])
            .judge("verify echo")
            .expect(1, &["expected \"2\", got \"1\""]);
    }
}

#[test]
fn what_goes_unused_is_named_and_two_answers_are_an_error() {
    let sandbox = with_echo(&[
        ("cases/b.txt", ""),
        ("judge/cheker.py", ""),
        ("judge/reference.rs", "mod help; fn main() {}"),
        ("judge/help.rs", ""),
    ]);
    sandbox.judge("verify echo").expect(0, &["not used: cases/b.txt, judge/cheker.py\n"]);
    sandbox.write("echo/cases/a.ans", "1");
    sandbox.judge("verify echo").expect(1, &["a.in has two answers"]);
}

#[test]
fn a_validator_that_refuses_a_committed_case_fails_the_run() {
    let validator = with_numbers("assert!(all[0] < 5, \"too large\")");
    let sandbox =
        with_echo(&[("judge/validator.rs", &validator), ("cases/b.in", "7"), ("cases/b.out", "7")]);
    for flags in ["", "--solution echo/src/main.rs"] {
        sandbox
            .judge(&format!("verify echo {flags}"))
            .expect(1, &["the case b is not valid", "too large"]);
    }
}

#[test]
fn bytes_stay_bytes() {
    let sandbox = with_echo(&[]);
    sandbox.write("echo/cases/a.in", b"\xB0\xA1\n");
    sandbox.write("echo/cases/a.out", b"\xB0\xA1\n");
    sandbox.judge("verify echo").expect(0, &[]);
    sandbox.write("echo/cases/a.out", b"\xB3\xAA\n");
    sandbox.judge("verify echo").expect(1, &[r#"expected "\xb3\xaa", got "\xb0\xa1""#]);
}

#[test]
fn a_case_is_read_only_when_it_runs_and_one_past_the_limit_is_refused() {
    let sandbox = with_echo(&[("cases/huge.out", "")]);
    std::fs::File::create(sandbox.root.join("echo/cases/huge.in"))
        .unwrap()
        .set_len((1 << 30) + 1)
        .unwrap();
    sandbox.judge("verify echo --case a").expect(0, &[]);
    sandbox.judge("verify echo").expect(2, &["huge.in is over the limit of 1 GB"]);
}

#[test]
fn a_generator_that_ignores_its_seed_is_found_out() {
    let sandbox = with_echo(&[
        ("judge/generator.rs", "fn main() { println!(\"1\") }"),
        ("judge/reference.rs", ECHO),
    ]);
    sandbox.judge("stress echo --runs 20").expect(0, &["1 distinct input.", "warning"]);
    sandbox.judge("verify echo").expect(0, &["warning: `generated` has only 1 distinct input"]);
}
