//! The words for a file that does not parse, or that exceeds a limit.

use super::support::{mistake, mistake_in_rule, parse};

#[test]
fn a_missing_symbol_is_named() {
    let unclosed = "
        N
        A[N
        where
    ";
    assert_eq!(mistake(unclosed), "line 2, column 4: expected `]`, found the end of the line");

    let no_colon = "
        N
        N times x
    ";
    assert_eq!(mistake(no_colon), r#"line 2, column 9: expected `:`, found "x""#);
}

#[test]
fn a_line_of_the_layout_says_what_it_lacks() {
    assert_eq!(
        mistake("N, M"),
        r#"line 1, column 2: expected a name, a number or a quoted word, found ",""#
    );
    assert_eq!(
        mistake(r#""push x"#),
        r#"line 1, column 2: expected a closing quote after this, found "push""#
    );
    assert_eq!(mistake("3 times as 1: x"), r#"line 1, column 12: expected a name, found "1:""#);
    assert_eq!(
        mistake("until EOF, at most 9 times: x"),
        r#"line 1, column 7: expected `end`, or the closing line, found "EOF,""#
    );
}

#[test]
fn a_block_must_be_indented_and_nothing_else_may_be() {
    let stray = "
        N
          M
    ";
    assert_eq!(
        mistake(stray),
        r#"line 2, column 3: expected a line that is indented like one above it, found "M""#
    );

    let no_body = "
        3 times:
        x
    ";
    assert_eq!(
        mistake(no_body),
        "line 1, column 9: expected a line after the colon, or indented lines below, \
         found the end of the line"
    );
}

#[test]
fn two_choices_may_not_start_alike() {
    let file = "
        one of:
          1 x
          1 y
    ";
    assert_eq!(
        mistake(file),
        r#"line 3, column 3: expected a line that starts with a literal of its own, found "1""#
    );
}

#[test]
fn an_unfinished_comparison_is_placed() {
    let file = "
        N
        where
        1 <= N <=
    ";
    assert_eq!(
        mistake(file),
        "line 3, column 10: expected a number or a name, found the end of the line"
    );
}

#[test]
fn a_rule_says_what_it_lacks() {
    assert_eq!(
        mistake_in_rule("N prime"),
        r#"line 4, column 3: expected a comparison such as `<=`, or `is` or `has`, found "prime""#
    );
    assert_eq!(
        mistake_in_rule("1 ≤ N >= 0"),
        r#"line 4, column 7: expected the end of the line, found ">=""#
    );
    assert_eq!(mistake_in_rule("sum A != 9"), r#"line 4, column 7: expected `<=`, found "!=""#);
    assert_eq!(
        mistake_in_rule("once S in A"),
        r#"line 4, column 6: expected quoted letters, found "S""#
    );
}

#[test]
fn a_pattern_says_what_it_lacks() {
    let backwards = "
        S
        where
        S is [z-a]
    ";
    assert_eq!(
        mistake(backwards),
        r#"line 3, column 9: expected a range that goes upwards, found "a]""#
    );
    assert_eq!(
        mistake_in_rule("S is short"),
        "line 4, column 6: expected a class such as [a-z]{1,100}, or a quoted word, \
         found \"short\""
    );
    assert_eq!(
        mistake_in_rule("S is [é]"),
        r#"line 4, column 7: expected printable ASCII letters and then `]`, found "é]""#
    );
}

#[test]
fn a_file_may_reach_its_limits_on_size_but_not_exceed_them() {
    let lines = |count: usize| "0\n".repeat(count);
    assert!(parse(&lines(200)).is_ok());
    assert_eq!(mistake(&lines(201)), "line 201, column 1: the limits are 200 lines of 400 bytes");

    let bytes = |count: usize| "0".repeat(count);
    assert!(parse(&bytes(400)).is_ok());
    assert_eq!(mistake(&bytes(401)), "line 1, column 1: the limits are 200 lines of 400 bytes");

    let levels = |count: usize| "1 times: ".repeat(count) + "0";
    assert!(parse(&levels(16)).is_ok());
    assert_eq!(
        mistake(&levels(17)),
        r#"line 1, column 154: expected at most 16 levels, found "0""#
    );
}

#[test]
fn names_and_comparisons_are_limited() {
    let names: Vec<String> = (0..101).map(|index| format!("x{index}")).collect();
    assert_eq!(mistake(&names.join("\n")), "line 101, column 1: the limit is 100 names");

    let side = ["N"; 32].join(",");
    assert_eq!(mistake_in_rule(&format!("{side} <= {side}")), "the limit is 1000 comparisons");
}

#[test]
fn numerals_and_decimals_are_limited() {
    assert_eq!(
        mistake_in_rule("N <= 2e30"),
        r#"line 4, column 6: expected a number up to 10^30, found "2e30""#
    );
    assert_eq!(
        mistake_in_rule("N has 19 decimals"),
        r#"line 4, column 7: expected a count from 1 to 18, found "19""#
    );
}
