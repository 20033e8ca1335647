//! Each kind of program in `judge/` and `stress/`, and how it is called. The solution prints its
//! input.

use super::stored_with;
use crate::programs::DOUBLE;
use crate::sandbox::Sandbox;

pub const PRINTS_THE_SIZE: &str = r#"
    fn main() {
        let arguments: Vec<u64> = std::env::args().skip(1).map(|a| a.parse().unwrap()).collect();
        let [seed, size] = arguments[..] else { panic!("expected a seed and a size") };
        assert!(seed < 1 << 31);
        assert!((2..=100).contains(&size));
        println!("{size}");
    }
"#;

pub const PRINTS_7: &str = r#"
    fn main() {
        println!("7");
    }
"#;

pub const REFUSES_13: &str = r#"
    fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        assert!(input.trim() != "13", "unlucky");
    }
"#;

/// Checks that the case has this input, and that a reference that doubles it gave its answer.
#[track_caller]
fn assert_case_is(sandbox: &Sandbox, case: &str, input: u32) {
    let answer = input * 2;
    let difference = format!(r#"expected "{answer}", got "{input}""#);
    let ran = sandbox.judge(&format!("verify old --case {case}"));
    ran.expect(1, &[&format!("WA on {case}:"), &difference]);
}

#[test]
fn every_generator_and_stored_input_gives_cases_that_the_reference_answers() {
    let files = [
        ("judge/generator.rs", PRINTS_THE_SIZE),
        ("judge/generator_seven.rs", PRINTS_7),
        ("judge/singlegen.rs", PRINTS_7),
        ("judge/singlegen_other.rs", PRINTS_7),
        ("judge/inputs/large.in", "500"),
        ("judge/reference.rs", DOUBLE),
    ];
    let sandbox = stored_with("", &files);
    assert_case_is(&sandbox, "generated-2a", 2);
    assert_case_is(&sandbox, "generated-full-a", 100);
    assert_case_is(&sandbox, "generator_seven-2a", 7);
    assert_case_is(&sandbox, "singlegen", 7);
    assert_case_is(&sandbox, "singlegen_other", 7);
    assert_case_is(&sandbox, "inputs/large", 500);
}

#[test]
fn a_generator_a_reference_and_a_validator_count_in_either_folder() {
    for folder in ["judge", "stress"] {
        let sandbox = stored_with("", &[("cases/a.in", "13"), ("cases/a.out", "13")]);
        sandbox.fixture(&format!("old/{folder}/generator.rs"), PRINTS_THE_SIZE);
        sandbox.fixture(&format!("old/{folder}/reference.rs"), DOUBLE);
        sandbox.fixture(&format!("old/{folder}/validator.rs"), REFUSES_13);

        assert_case_is(&sandbox, "generated-3a", 3);
        sandbox.judge("verify old --case a").expect(1, &["the case a is not valid", "unlucky"]);
    }
}

#[test]
#[ignore = "needs Python, and a C and C++ compiler"]
fn a_helper_may_be_in_any_language_and_include_a_file_beside_it() {
    let reference = r#"
        #include <iostream>
        #include "factor.h"
        int main() {
            int number;
            std::cin >> number;
            std::cout << number * FACTOR << "\n";
        }
    "#;
    let generator = "
        import sys
        print(sys.argv[2])
    ";
    let files = [
        ("judge/generator.py", generator),
        ("judge/reference.cpp", reference),
        ("judge/factor.h", "#define FACTOR 2"),
    ];
    assert_case_is(&stored_with("", &files), "generated-3a", 3);
}

/// It exits with the status that the output names, and says what its three files hold.
const TESTLIB_CHECKER: &str = r#"
    mod files;

    fn main() {
        let input = files::read(1);
        let output = files::read(2);
        let expected = files::read(3);
        eprintln!("input {input}, output {output}, expected {expected}");
        std::process::exit(output.parse().unwrap());
    }
"#;

const TESTLIB_CHECKER_FILES: &str = r#"
    pub fn read(argument: usize) -> String {
        let path = std::env::args().nth(argument).unwrap();
        std::fs::read_to_string(path).unwrap().trim().to_string()
    }
"#;

#[test]
fn a_testlib_checker_in_a_folder_gives_its_verdict_by_its_exit_status() {
    let files = [
        ("judge/checker/main.rs", TESTLIB_CHECKER),
        ("judge/checker/files.rs", TESTLIB_CHECKER_FILES),
    ];
    let sandbox = stored_with(r#"convention = "testlib""#, &files);
    let verify_with_status = |status: &str| {
        sandbox.case("old", "a", status, "anything");
        sandbox.judge("verify old")
    };

    verify_with_status("0").expect_passed(1).expect_no("not used");
    for status in ["1", "2", "4", "125"] {
        let message = format!("input {status}, output {status}, expected anything");
        let failure = format!("old: WA on a: the checker says: {message}");
        verify_with_status(status).expect_lines(1, &failure);
    }
    for status in ["3", "126"] {
        let fault = format!("the checker exited with status {status}");
        verify_with_status(status).expect(2, &[&fault]);
    }
}

#[test]
fn a_testlib_interactor_talks_with_the_solution_and_leaves_a_file_for_the_checker() {
    let interactor = r#"
        fn main() {
            let arguments: Vec<String> = std::env::args().collect();
            let input = std::fs::read_to_string(&arguments[1]).unwrap();
            println!("{}", input.trim());
            let mut reply = String::new();
            std::io::stdin().read_line(&mut reply).unwrap();
            std::fs::write(&arguments[2], reply).unwrap();
        }
    "#;
    let files = [
        ("src/main.rs", DOUBLES_ONE_LINE),
        ("judge/interactor.rs", interactor),
        ("judge/checker.rs", TESTLIB_CHECKER),
        ("judge/files.rs", TESTLIB_CHECKER_FILES),
        ("cases/no-answer-file.in", "0"),
        ("cases/rejected.in", "2"),
        ("cases/rejected.out", "anything"),
    ];
    let ran = stored_with("", &files).judge("verify old").expect_no("not used");
    ran.expect_table(1, "old | local | 1/2 committed | WA | 2 s, 512 MB").expect_lines(
        1,
        "old: WA on rejected: the checker says: input 2, output 4, expected anything",
    );
}

/// A solution for a dialogue, which cannot wait for the end of its input.
const DOUBLES_ONE_LINE: &str = r#"
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.trim().parse::<i64>().unwrap() * 2);
    }
"#;

const KATTIS: &str = r#"
    convention = "kattis"
    checker-flags = "first second"
"#;

/// Kattis calls a checker and an interactor alike, so this serves as either. It prints the input,
/// reads a line, and accepts that if it is the expected answer.
const KATTIS_OUTPUT_VALIDATOR: &str = r#"
    fn main() {
        let arguments: Vec<String> = std::env::args().collect();
        let input = std::fs::read_to_string(&arguments[1]).unwrap();
        let expected = std::fs::read_to_string(&arguments[2]).unwrap();
        println!("{}", input.trim());
        let mut output = String::new();
        std::io::stdin().read_line(&mut output).unwrap();
        if output.trim() == expected.trim() {
            std::process::exit(42);
        }
        let message = format!("output {}, flags {:?}", output.trim(), &arguments[4..]);
        std::fs::write(format!("{}judgemessage.txt", arguments[3]), message).unwrap();
        std::process::exit(43);
    }
"#;

#[test]
fn a_kattis_checker_or_interactor_gets_the_flags_and_leaves_its_message_in_a_file() {
    for role in ["checker", "interactor"] {
        let sandbox = stored_with(KATTIS, &[("src/main.rs", DOUBLES_ONE_LINE)]);
        sandbox.fixture(&format!("old/judge/{role}.rs"), KATTIS_OUTPUT_VALIDATOR);
        sandbox.case("old", "right", "2\n", "4\n");
        sandbox.case("old", "wrong", "3\n", "7\n");

        let message = r#"output 6, flags ["first", "second"]"#;
        sandbox
            .judge("verify old")
            .expect_table(1, "old | local | 1/2 committed | WA | 2 s, 512 MB")
            .expect_lines(1, &format!("old: WA on wrong: the {role} says: {message}"));
    }
}

#[test]
fn a_kattis_validator_accepts_with_42_and_not_with_0() {
    let exits_with_the_input = "
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            std::process::exit(input.trim().parse().unwrap());
        }
    ";
    let sandbox = stored_with(KATTIS, &[("judge/validator.rs", exits_with_the_input)]);
    sandbox.case("old", "valid", "42", "42");
    sandbox.case("old", "invalid", "0", "0");
    sandbox.judge("verify old --case valid").expect_passed(1);
    sandbox.judge("verify old --case invalid").expect(1, &["the case invalid is not valid"]);
}
