//! Each key of the manifest. `helpers` has the keys for checkers, and `models` has `model`.

use super::stored_with;

const ONE_CASE: &[(&str, &str)] = &[("cases/a.in", "1"), ("cases/a.out", "1")];

#[test]
fn each_site_gives_its_default_limits() {
    for (settings, row) in [
        ("", "old | local | 1/1 committed | AC | 2 s, 512 MB"),
        (r#"site = "local""#, "old | local | 1/1 committed | AC | 2 s, 512 MB"),
        (r#"site = "boj""#, "old | boj | 1/1 committed | AC | 2 s, 512 MB"),
        (r#"site = "atcoder""#, "old | atcoder | 1/1 committed | AC | 2 s, 512 MB"),
        (r#"site = "codeforces""#, "old | codeforces | 1/1 committed | AC | 2 s, 512 MB"),
        (r#"site = "hackerrank""#, "old | hackerrank | 1/1 committed | AC | 5 s, 512 MB"),
        (r#"site = "programmers""#, "old | programmers | 1/1 committed | AC | 2 s?, 512 MB?"),
    ] {
        stored_with(settings, ONE_CASE).judge("verify old").expect_table(0, row);
    }
}

#[test]
fn the_link_names_the_problem_and_the_stated_limits_replace_the_sites() {
    let settings = r#"
        site = "hackerrank"
        url = "https://www.hackerrank.com/challenges/plus-minus"
        time-limit-seconds = 0.75
        memory-limit-mb = 64
    "#;
    let row = "old | hackerrank | 1/1 committed | AC | 0.75 s, 64 MB";
    stored_with(settings, ONE_CASE).judge("verify plus-minus").expect_table(0, row);
}

/// Each of these cases has an output that differs from its answer in one way.
const NEAR_MISSES: [(&str, &str, &str); 4] = [
    ("spacing", "1  2", "1 2"),
    ("letter-case", "YES", "Yes"),
    ("small-absolute-error", "0.0015", "0.001"),
    ("small-relative-error", "1000.5", "1000.0"),
];

/// The names of the near misses that these settings accept.
fn accepted_with(settings: &str) -> Vec<&'static str> {
    let sandbox = stored_with(settings, &[]);
    let mut accepted = Vec::new();
    for (name, output, answer) in NEAR_MISSES {
        sandbox.case("old", name, output, answer);
        let ran = sandbox.judge(&format!("verify old --case {name}"));
        if ran.code == Some(0) {
            accepted.push(name);
        } else {
            ran.expect(1, &[&format!("WA on {name}")]);
        }
    }
    accepted
}

#[test]
fn by_default_answers_are_compared_by_lines_and_exactly() {
    let defaults = r#"
        compare = "lines"
        ignore-case = false
    "#;
    assert_eq!(accepted_with(""), [""; 0]);
    assert_eq!(accepted_with(defaults), [""; 0]);
}

#[test]
fn comparing_by_tokens_accepts_other_spacing() {
    assert_eq!(accepted_with(r#"compare = "tokens""#), ["spacing"]);
}

#[test]
fn ignore_case_accepts_other_letter_case() {
    assert_eq!(accepted_with("ignore-case = true"), ["letter-case"]);
}

#[test]
fn a_tolerance_accepts_its_kind_of_error_and_compares_by_tokens() {
    let absolute = "small-absolute-error";
    let relative = "small-relative-error";
    assert_eq!(accepted_with("tolerance = 1e-3"), ["spacing", absolute, relative]);
    assert_eq!(accepted_with("absolute-tolerance = 1e-3"), ["spacing", absolute]);
    assert_eq!(accepted_with("relative-tolerance = 1e-3"), ["spacing", relative]);
}

#[test]
fn a_function_takes_every_type_and_its_result_is_compared_as_a_value() {
    let signature = "f(a: int, b: long, c: double, d: bool, e: string, g: [[int]]) -> [string]";
    let solution = r#"
        fn f(a: i32, b: i64, c: f64, d: bool, e: String, g: Vec<Vec<i32>>) -> Vec<String> {
            println!("This line is ignored.");
            vec![format!("{a} {b} {c} {d}"), e, format!("{g:?}")]
        }

        fn main() {
            shared_io::call(f);
        }
    "#;
    let arguments = r#"
        -1
        10000000000
        0.5
        true
        "a b"
        [[1, 2], []]
    "#;
    let result = r#"[ "-1 10000000000 0.5 true", "a\u0020b", "[[1, 2], []]" ]"#;
    let files = [("src/main.rs", solution), ("cases/a.in", arguments), ("cases/a.out", result)];
    let sandbox = stored_with(&format!("function = \"{signature}\""), &files);
    sandbox.judge("verify old").expect_table(0, "old | local | 1/1 committed | AC | 2 s, 512 MB");
}

#[test]
fn small_gives_a_file_under_10_kb_with_no_unsafe_code() {
    let a_plus_b = "
        fn main() {
            shared_io::run(|scanner| {
                let a: i64 = scanner.read()?;
                let b: i64 = scanner.read()?;
                shared_io::print_line(a + b)
            });
        }
    ";
    let sandbox = stored_with("small = true", &[("src/main.rs", a_plus_b)]);
    let ran = sandbox.judge("bundle old").expect(0, &["mod shared_io"]).expect_no("unsafe {");
    assert!(ran.stdout.len() < 10 << 10, "it has {} bytes", ran.stdout.len());
}
