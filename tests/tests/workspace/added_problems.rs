//! The journey of a problem that the user adds.

use crate::sandbox::{entries, run, with_numbers, Sandbox};

const GENERATOR: &str = r#"fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let values: Vec<String> = (0..numbers[1] + 3).map(|index| (numbers[0] * (index + 7) % 211).to_string()).collect();
    println!("{}\n{}", values.len(), values.join(" "));
}"#;

fn with_sum_problem() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.judge("new my-sum").expect(0, &["Added my-sum"]);
    sandbox.write("my-sum/cases/one.in", "3\n1 2 -7\n");
    sandbox.write("my-sum/cases/one.out", "-4\n");
    sandbox
}

#[test]
fn a_new_problem_verifies_bundles_and_builds() {
    let sandbox = with_sum_problem();
    sandbox.judge("new no-cases").expect(0, &[]);
    sandbox.judge("verify no-cases").expect(1, &["no cases"]);
    sandbox.judge("verify my-sum").expect(0, &["1/1 committed", "2 s, 512 MB"]);
    assert!(
        sandbox.judge("bundle my-sum").expect(0, &["mod shared_io"]).stdout
            == sandbox.read("my-sum/submit.rs")
    );
    assert!(sandbox.read("my-sum/README.md").starts_with("# my-sum"));
    let mut cargo = sandbox.program(env!("CARGO"));
    run(cargo.args(["run", "--quiet", "--offline", "--locked", "--package", "my-sum"]), b"2 20 22")
        .expect(0, &["42"]);
    sandbox.judge("explain my-sum").expect(2, &["no explanation"]);
}

#[test]
fn limits_come_from_the_manifest() {
    let sandbox = with_sum_problem();
    let manifest = sandbox.read("my-sum/Cargo.toml");
    sandbox.write(
        "my-sum/Cargo.toml",
        manifest.replace("= 2\n", "=1.5 # slow\n").replace("512", "64").replace('\n', "\r\n"),
    );
    sandbox.judge("verify my-sum").expect(0, &["1.5 s, 64 MB"]);
    sandbox.write("my-sum/Cargo.toml", manifest.replace("512", "\"lots\""));
    sandbox
        .judge("verify my-sum")
        .expect(2, &["Cargo.toml", "memory-limit-mb takes a positive number"]);
    let (start, rest) = manifest.split_once("[package.metadata.judge]").unwrap();
    let rest = &rest[rest.find("[dependencies]").unwrap()..];
    for table in [
        "[package.metadata]\njudge = { time-limit-seconds = 7 }",
        "metadata.judge.time-limit-seconds = 7",
    ] {
        sandbox.write("my-sum/Cargo.toml", format!("{start}{table}\n{rest}"));
        sandbox.judge("verify my-sum").expect(0, &["7 s, 512 MB"]);
    }
    sandbox.write("my-sum/Cargo.toml", manifest.replace("time-limit-seconds", "time-limit-second"));
    sandbox.judge("verify my-sum").expect(2, &["did you mean \"time-limit-seconds\""]);
}

#[test]
fn stress_works_with_a_generator_and_a_reference() {
    let sandbox = with_sum_problem();
    sandbox.judge("stress my-sum").expect(2, &["--generator"]);
    sandbox.write("gen.rs", GENERATOR);
    sandbox.judge("stress my-sum --generator gen.rs").expect(2, &["--reference"]);
    sandbox.write("right.rs", with_numbers("println!(\"{}\", all[1..].iter().sum::<i64>());"));
    let stress = "stress my-sum --runs 20 --generator gen.rs --reference right.rs";
    sandbox.judge(stress).expect(0, &["No difference"]);

    sandbox.write(
        "wrong.rs",
        with_numbers(
            "println!(\"{}\", all[1..].iter().map(|&value| value as i8 as i64).sum::<i64>());",
        ),
    );
    sandbox
        .judge(&format!("{stress} --solution wrong.rs"))
        .expect(1, &["WA", "give a --validator"]);
    sandbox.write(
        "valid.rs",
        with_numbers("assert!(all[0] > 0 && all[0] as usize == all.len() - 1);"),
    );
    sandbox
        .judge(&format!("{stress} --solution wrong.rs --validator valid.rs --save"))
        .expect(1, &["nothing more can go"]);
    assert_eq!(
        [sandbox.read("my-sum/cases/stress-1.in"), sandbox.read("my-sum/cases/stress-1.out")],
        ["1\n128\n", "128\n"]
    );

    sandbox.write("my-sum/judge/generator.rs", GENERATOR);
    sandbox.judge("verify my-sum").expect(0, &["2/2 committed", "went unchecked"]);
    sandbox.judge("verify my-sum --solution wrong.rs").expect(1, &["WA on stress-1"]);
    sandbox.write("my-sum/judge/reference.rs", sandbox.read("right.rs"));
    sandbox.judge("stress my-sum --runs 5").expect(0, &[]);
    sandbox.judge("verify my-sum").expect(0, &["2/2 committed", " generated "]);
}

#[cfg(unix)]
#[test]
fn helpers_may_be_commands() {
    let sandbox = with_sum_problem();
    let stress = |reference| {
        run(
            &mut sandbox.command(&[
                "stress",
                "my-sum",
                "--runs",
                "9",
                "--generator",
                "echo 2",
                "--reference",
                reference,
            ]),
            b"",
        )
    };
    stress("read n a b; echo $((a + b))").expect(0, &["No difference"]);
    stress("echo broken >&2; exit 4").expect(2, &["the reference exited with status 4", "broken"]);
}

#[test]
fn a_bad_name_touches_nothing() {
    let sandbox = Sandbox::new();
    let state = || (entries(&sandbox.home), entries(&sandbox.root), sandbox.read("Cargo.toml"));
    let before = state();
    let taken = [
        "ladder",
        "game_map",
        "shared_io",
        "scripts",
        "tests",
        "judge",
        "target",
        "workspace-tests",
    ];
    let unsafe_names = [
        "../out",
        "a/b",
        ".",
        "",
        "a b",
        "a\"b",
        "Ladder",
        "1260",
        "né",
        "fn",
        "std",
        "con",
        "com1",
        &"a".repeat(65),
    ];
    for name in taken.into_iter().chain(unsafe_names) {
        sandbox.judge_with("new", name).expect(2, &["cannot call a problem"]);
    }
    assert_eq!(state(), before);
}

#[test]
fn a_copy_of_a_problem_is_judged_the_same() {
    let sandbox = Sandbox::new();
    std::fs::rename(sandbox.root.join("ladder"), sandbox.root.join("rungs")).unwrap();
    sandbox
        .judge("verify rungs --solution tests/wrong/ladder/stops-at-two.rs --all")
        .expect(1, &["rungs    boj", " generated ", "WA on"]);
    sandbox.judge("explain rungs").expect(0, &["Add 3 rungs"]);
}

#[test]
fn the_workspace_is_the_one_the_user_is_in() {
    let sandbox = Sandbox::new();
    let installed = |folder: &std::path::Path| {
        run(
            sandbox.command(&["new", "here"]).env_remove("CARGO_MANIFEST_DIR").current_dir(folder),
            b"",
        )
    };
    installed(&sandbox.home).expect(2, &["not in a workspace", "git clone"]);
    installed(&sandbox.root.join("ladder/src")).expect(0, &[]);
    assert!(sandbox.root.join("here/src/main.rs").is_file());
}

#[test]
fn an_unfinished_problem_stops_no_other() {
    let sandbox = with_sum_problem();
    for number in 0..6 {
        sandbox.problem(&format!("empty-{number}"), "", &[]);
    }
    sandbox.problem("broken", "oops = ", &[]);
    sandbox.problem("half", "", &[("src/main.rs", "fn main() { oops }")]);
    sandbox.judge("verify my-sum").expect(0, &[]);
    let ran = sandbox.judge("verify").expect(
        2,
        &["could not judge broken", "broken/Cargo.toml", "half: CE", "empty-5: no cases"],
    );
    assert!(
        ran.after("my-sum").contains(" AC ") && ran.after("ladder").contains(" cases "),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_pasted_sample_is_saved_and_any_input_can_be_run() {
    let sandbox = with_sum_problem();
    let paste = |text: &str| run(&mut sandbox.command(&["case", "my-sum"]), text.as_bytes());
    paste("2\r\n1\u{a0}2\r\n---\r\n3").expect(0, &["example-1.in"]);
    paste("1\n5\n---\n5\n").expect(0, &["example-2.in"]);
    paste("1\n5\n").expect(2, &["nothing was saved"]);
    assert_eq!(
        [sandbox.read("my-sum/cases/example-1.in"), sandbox.read("my-sum/cases/example-1.out")],
        ["2\n1 2\n", "3\n"]
    );
    assert_eq!(
        run(&mut sandbox.command(&["run", "my-sum"]), b"2 40 2")
            .expect(0, &[" ms, ", " MB"])
            .stdout,
        "42\n"
    );
    run(&mut sandbox.command(&["run", "my-sum"]), b"2 40")
        .expect(1, &["RE", "the end of the input"]);
}

#[test]
fn an_overflow_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    let source = with_numbers("\nlet side = all[0] as i32;\nprintln!(\"{}\", side * side);");
    sandbox.problem(
        "square",
        "",
        &[("src/main.rs", &source), ("cases/a.in", "100000"), ("cases/a.out", "10000000000")],
    );
    sandbox
        .judge("verify square")
        .expect(1, &["WA on a", "finds an overflow", "square/src/main.rs:3"]);
    sandbox
        .judge("run square square/cases/a.in --debug")
        .expect(1, &["RE", "square/src/main.rs:3", "multiply with overflow"]);
}

#[test]
fn a_function_is_written_in_rust() {
    let sandbox = Sandbox::new();
    sandbox
        .judge_with("new tags --function", "solution(rows: [[int]], type: string) -> string")
        .expect(0, &[]);
    sandbox.write("tags/cases/a.in", "[[1, 2], []]\n\"가\\n\"\n");
    sandbox.write("tags/cases/a.out", "\"\\uAC00\\n2\"");
    sandbox
        .judge("verify tags")
        .expect(1, &["programmers", "RE on a", "tags/src/main.rs:6", "not yet implemented"]);
    let source = sandbox.read("tags/src/main.rs");
    assert!(source.contains("fn solution(rows: Vec<Vec<i32>>, type_: String) -> String"));
    sandbox.write(
        "tags/src/main.rs",
        source.replace("todo!()", "println!(\"debug\"); format!(\"{type_}{}\", rows.len())"),
    );
    sandbox.judge("verify tags").expect(0, &["1/1 committed"]);
    sandbox.write("tags/cases/a.in", "[1]\n\"\"");
    sandbox.judge("verify tags").expect(1, &["rows is [[int]], so it cannot hold 1"]);
    sandbox.judge_with("new other --function", "solution(x: float) -> int").expect(2, &["no type"]);
    assert!(!sandbox.root.join("other").exists());
}
