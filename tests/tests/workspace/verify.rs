//! verify: what it runs, and what it says.

use crate::sandbox::{entries, run, Sandbox};
use std::fs;

#[test]
fn all_problems_pass_on_all_their_judges() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .judge("verify")
        .expect(0, &["bomberman", "game-map", "ladder", "committed", "generated", " 0 failed"]);
    assert!(ran.stdout.lines().count() < 12 && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
    sandbox.judge("verify --for boj").expect(0, &["1 s, 192 MB"]);
}

#[test]
fn it_judges_the_current_source_and_refreshes_the_file() {
    let sandbox = Sandbox::new();
    let source = sandbox.read("ladder/src/main.rs").replace("Some(3)", "Some(4)");
    sandbox.write("ladder/src/main.rs", &source);
    let report = [
        "WA on one-swap-needs-three",
        "line 1, column 1: expected \"3\", got \"4\"",
        "    3 3 6\n",
    ];
    let ran = sandbox.judge("verify ladder").expect(1, &report);
    assert!(sandbox.read("ladder/submit.rs").starts_with(&source));
    assert!(ran.after("replay:").ends_with("verify ladder --case one-swap-needs-three"));
    sandbox.judge("verify ladder --case one-swap-needs-3-full-a").expect(1, &["0/1 generated"]);

    sandbox.write("ladder/src/main.rs", "fn main() { oops }");
    sandbox.judge("verify ladder").expect(1, &["CE", "cannot find value `oops`"]);
}

#[test]
fn missing_files_are_never_a_pass() {
    let sandbox = Sandbox::new();
    let cases = sandbox.root.join("ladder/cases");
    fs::remove_file(cases.join("no-room.out")).unwrap();
    fs::remove_file(cases.join("example-1.in")).unwrap();
    sandbox
        .judge("verify ladder")
        .expect(1, &["no-room.in has no no-room.out", "example-1.out has no example-1.in"]);
    entries(&cases).iter().for_each(|file| fs::remove_file(file).unwrap());
    sandbox.judge("verify ladder").expect(1, &["no cases"]);
}

#[test]
fn cases_may_be_saved_untidily() {
    let sandbox = Sandbox::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("bomberman/cases/wide.in", utf16("\u{feff}2 1 2\r\nO\r\n.\r\n"));
    sandbox.write("bomberman/cases/wide.out", utf16("\u{feff}O \r\nO\r\n\r\n"));
    sandbox.judge("verify bomberman --case wide").expect(0, &["1 passed"]);
    sandbox
        .judge("verify bomberman --case wide --solution tests/plain/bomberman.rs")
        .expect(0, &["1 passed"]);
}

#[test]
fn a_users_program_gets_only_what_its_judge_could_give() {
    let sandbox = Sandbox::new();
    let strict = "assert!(!text.contains('[') && text.lines().skip(1).all(|row| row.len() > 1 && !row.contains(' ')));";
    let source = sandbox
        .read("tests/plain/game-map.rs")
        .replace("    let rows:", &format!("{strict}\n    let rows:"));
    fs::write(
        sandbox.home.join("my try.rs"),
        source
            .replace("println!(\"{}\", cost", "println!(\"{}\", 0.max(cost")
            .replace("[m - 1]);", "[m - 1]));"),
    )
    .unwrap();
    let mut command =
        sandbox.command(&["verify", "game-map", "--for=boj", "--solution", "my try.rs"]);
    run(command.current_dir(&sandbox.home), b"")
        .expect(0, &["example-2 (the goal cannot be reached)"]);
}

#[test]
fn a_users_rust_file_may_use_shared_io() {
    let sandbox = Sandbox::new();
    for file in ["ladder/src/main.rs", "ladder/submit.rs"] {
        sandbox
            .judge_with("verify ladder --case example-3 --solution", file)
            .expect(0, &["1 passed"]);
    }
}

#[test]
fn a_given_input_is_judged_against_the_reference() {
    let sandbox = Sandbox::new();
    let given = |input| run(&mut sandbox.command(&["verify", "ladder", "--input", "-"]), input);
    given(b"3 3 6\n1 2\n2 1\n6 1").expect(0, &["1/1 given"]);
    given(b"3 1 6\n9 9").expect(2, &["not a valid input", "a is 9"]);
    // The solution takes this size, but backtracking over it can take many minutes.
    given(b"32 0 1000").expect(2, &["not a valid input for boj", "N is 32"]);
}

#[test]
fn trailing_whitespace_is_forgiven_and_nothing_else() {
    let place = |expected, found| {
        judge::compare::first_difference(expected, found).map(|at| (at.line, at.column))
    };
    assert_eq!(place("a\nb\n", "a \t\r\nb  \n\n\n"), None);
    assert_eq!(place("a\nb\n", "a\nb"), None);
    assert_eq!(place("a b\n", "a  b\n"), Some((1, 3)));
    assert_eq!(place("a\n", " a\n"), Some((1, 1)));
    assert_eq!(place("a\nb\n", "a\n\nb\n"), Some((2, 1)));
    assert_eq!(place("a\nbc\n", "a\nb\n"), Some((2, 2)));
    assert_eq!(place("a\n", "a\nb\n"), Some((2, 1)));
    assert_eq!(place("0\n", ""), Some((1, 1)));
}

#[cfg(unix)]
#[test]
fn the_script_works_from_anywhere_and_its_replay_command_runs() {
    let sandbox = Sandbox::new();
    let shell =
        |line: &str| run(sandbox.program("sh").args(["-c", line]).current_dir(&sandbox.home), b"");
    std::os::unix::fs::symlink("work space/scripts/verify.sh", sandbox.home.join("link")).unwrap();
    // The script builds a judge of its own, which need not be fast.
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml").replace("level = 1", "level = 0"));
    fs::write(sandbox.home.join("it's $mine"), "0\n").unwrap();
    let ran =
        shell(r#"./link ladder --command 'cat "it'\''s \$mine"'"#).expect(1, &["WA on example-2"]);
    shell(ran.after("replay:")).expect(1, &["expected \"1\", got \"0\"", "0 passed, 1 failed"]);
}

#[cfg(unix)]
#[test]
fn an_unchanged_source_is_compiled_once() {
    let sandbox = Sandbox::new();
    sandbox.script("spy", "echo \"$*\" >> \"$0.log\"\nexec rustc \"$@\"");
    for edition in ["2018", "2018", "2015"] {
        sandbox
            .judge_with("verify ladder --case no-room --rustc ./spy --edition", edition)
            .expect(0, &[]);
    }
    let log = sandbox.read("spy.log");
    let builds: Vec<_> = log.lines().filter(|line| line.contains("Main.rs")).collect();
    assert_eq!(builds, ["--edition 2018 -O Main.rs", "--edition 2015 -O Main.rs"]);
}

#[test]
fn a_deleted_build_and_an_edited_include_are_built_again() {
    let sandbox = Sandbox::new();
    let verify = || {
        let mut command =
            sandbox.command(&["verify", "ladder", "--case", "example-1", "--solution", "mine.rs"]);
        run(command.env("CARGO_TARGET_DIR", sandbox.home.join("target")), b"")
    };
    sandbox.write("mine.rs", "fn main() { print!(include_str!(\"answer.txt\")) }");
    sandbox.write("answer.txt", "0");
    verify().expect(0, &["answer.txt, which the site will not have"]);
    for build in entries(&sandbox.home.join("target/judge-cache/builds")) {
        fs::remove_file(build.join(format!("Main{}", std::env::consts::EXE_SUFFIX))).unwrap();
    }
    verify().expect(0, &[]);
    sandbox.write("answer.txt", "1");
    verify().expect(1, &[" WA "]);
}

#[test]
fn every_tiniest_input_is_a_case_and_a_large_failure_is_shrunk() {
    let sandbox = Sandbox::new();
    let plain = sandbox.read("tests/plain/game-map.rs");
    let with_guard = |guard: &str| {
        sandbox.write(
            "mine.rs",
            plain.replace("    let mut cost", &format!("    assert!({guard});\n    let mut cost")),
        )
    };
    with_guard("map != [[1, 1, 0, 1, 0, 1]]");
    sandbox.judge("verify game-map --solution mine.rs").expect(1, &["RE on tiny-"]);
    with_guard("n < 40");
    let ran = sandbox
        .judge("verify 2178 --solution mine.rs")
        .expect(1, &["shrunk from", "to 125 bytes", "    40 2\n"]);
    assert!(ran.after("replay:").contains("verify 2178 --solution mine.rs --input"));
}

#[test]
fn a_quick_solution_meets_the_same_extra_cases_each_time() {
    let sandbox = Sandbox::new();
    let count =
        || sandbox.judge("verify ladder").expect(0, &[]).stdout.lines().last().unwrap().to_string();
    assert_eq!(count(), count());
    sandbox.judge("verify ladder --case extra-4000").expect(0, &["1/1 generated"]);
}
