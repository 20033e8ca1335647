//! `new --from`, on small packages that are written here. Each problem asks to double a number.

use crate::programs::DOUBLE;
use crate::sandbox::{entries, with_numbers, Ran, Sandbox};

/// The package lies outside the workspace, in a repository of its own.
const PACKAGE: &str = "../repo/package";

fn with_package(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    for (file, text) in files {
        sandbox.fixture(&format!("{PACKAGE}/{file}"), text);
    }
    sandbox.write("right.rs", DOUBLE);
    sandbox
}

fn import(sandbox: &Sandbox) -> Ran {
    sandbox.judge(&format!("new it --from {PACKAGE}"))
}

#[test]
fn a_folder_gives_its_cases_and_its_inputs_without_answers() {
    let sandbox = with_package(&[
        ("test/sample-1.in", "2"),
        ("test/sample-1.out", "4"),
        ("test/random-1.in", "3"),
        ("main.py", ""),
    ]);
    import(&sandbox).expect_lines(
        0,
        "
        Added it.
          took 1 case
          took 1 input with no answer, in judge/inputs/
          did not take main.py: of no use to the judge
        ",
    );
    sandbox
        .judge("verify it --solution right.rs")
        .expect_table(0, "it | local | 2/2 committed | AC | 2 s, 512 MB")
        .expect(0, &["1 case went unchecked"]);
}

#[test]
fn a_kattis_package_gives_its_title_limit_tolerance_and_reference() {
    let settings = r#"
        # A comment
        name: "Twice: *it*" # Another comment
        validator_flags: float_tolerance 1e-3
        limits:
          memory: 64
    "#;
    let sandbox = with_package(&[
        ("problem.yaml", settings),
        ("data/secret/group/1.in", "2"),
        ("data/secret/group/1.ans", "4.0001"),
        ("submissions/accepted/a.rs", DOUBLE),
    ]);
    import(&sandbox).expect(0, &["a.rs as judge/reference.rs", "did not take a time limit"]);
    assert_eq!(sandbox.read("it/README.md").lines().next(), Some(r"# Twice: \*it\*"));
    let row = "it | local | 1/1 committed | AC | 2 s, 64 MB";
    sandbox.judge("verify it --solution right.rs").expect_table(0, row);
}

#[test]
fn a_kattis_output_validator_of_several_files_becomes_the_checker() {
    let settings = "
        name:
          en: Twice
        limits:
          time_limit: 1.5
    ";
    let accepts_any_digit = "
        mod verdict;

        fn main() {
            let output = std::io::read_to_string(std::io::stdin()).unwrap();
            verdict::give(output.trim().len() == 1);
        }
    ";
    let verdict = "
        pub fn give(is_right: bool) {
            std::process::exit(if is_right { 42 } else { 43 });
        }
    ";
    let sandbox = with_package(&[
        ("problem.yaml", settings),
        ("data/secret/group/1.in", "2"),
        ("data/secret/group/1.ans", "any digit"),
        ("output_validator/main.rs", accepts_any_digit),
        ("output_validator/verdict.rs", verdict),
    ]);
    import(&sandbox).expect(0, &["as judge/checker/"]);
    let verify = "verify it --solution right.rs";
    sandbox.judge(verify).expect_table(0, "it | local | 1/1 committed | AC | 1.5 s, 2048 MB");

    sandbox.write("it/cases/secret/group/1.in", "20");
    sandbox.judge(verify).expect(1, &["WA on secret/group/1: the checker says"]);
}

#[test]
fn a_problem_of_testcase_ac_gives_its_number_limits_cases_and_programs() {
    let metadata = r#"
        title: "두 배"
        externalLink: "https://www.acmicpc.net/problem/99"
        timeLimitMs: 500
        memoryLimitMb: 128
    "#;
    let generator = r#"
        // This mention of testlib.h makes the import look for that file.
        fn main() {
            let seed = std::env::args().nth(1).unwrap();
            println!("{}", seed.len());
        }
    "#;
    let wrong_from_1000 = with_numbers(r#"println!("{}", all[0].min(999) * 2)"#);
    let sandbox = with_package(&[
        ("metadata.yaml", metadata),
        ("sample_1.in", "2"),
        ("sample_1.out", "4"),
        ("testcase_1.txt", "3"),
        ("correct_a.rs", DOUBLE),
        ("rejected_a.rs", &wrong_from_1000),
        ("generator_a.rs", generator),
        ("singlegen_big.rs", r#"fn main() { println!("1000") }"#),
        ("../third_party/testlib/testlib.h", "// a stand-in"),
    ]);
    import(&sandbox).expect(0, &["took testlib.h", "did not take rejected_a.rs"]);
    assert_eq!(sandbox.read("it/judge/testlib.h"), "// a stand-in\n");
    sandbox
        .judge(&format!("verify 99 --solution {PACKAGE}/rejected_a.rs"))
        .expect(1, &["boj", "2/2 committed", "0.5 s, 128 MB", "WA on singlegen_big"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_out_of_the_package_is_not_followed() {
    let sandbox = with_package(&[
        ("a.in", "2"),
        ("a.out", "4"),
        ("../private/b.in", "3"),
        ("../private/b.out", "6"),
    ]);
    let link = sandbox.root.join(PACKAGE).join("outside");
    std::os::unix::fs::symlink("../private", link).unwrap();
    import(&sandbox).expect_lines(
        0,
        "
        Added it.
          took 1 case
          did not take outside: not plain files inside the source
        ",
    );
    assert!(sandbox.has("it/cases/a.in"));
    assert!(!sandbox.has("it/cases/outside"));
}

#[test]
fn a_failed_import_says_why_and_leaves_nothing() {
    let sandbox = with_package(&[
        ("ambiguous/a.in", ""),
        ("ambiguous/a.out", ""),
        ("ambiguous/a.ans", ""),
        ("empty/notes.txt", ""),
    ]);
    sandbox.write(&format!("{PACKAGE}/unfinished.json"), r#"{"name": 1"#);
    let folders = entries(&sandbox.root);
    let manifest = sandbox.read("Cargo.toml");

    for (source, reason) in [
        ("ambiguous", "a.in has two answers"),
        ("empty", "holds no cases"),
        ("unfinished.json", "line 1, column 11"),
        ("missing", "cannot read"),
    ] {
        sandbox.judge(&format!("new it --from {PACKAGE}/{source}")).expect(2, &[reason]);
    }
    assert_eq!(entries(&sandbox.root), folders);
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
}
