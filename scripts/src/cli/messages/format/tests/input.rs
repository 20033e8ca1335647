//! The words for inputs that break a format.

use super::support::{parse, parse_function};
use crate::cli::messages::format::violation;
use judge_format::Format;

const GRAPH: &str = "
    N M
    A[N]
    M times: u v w
    where
    2 <= N <= 10^5
    0 <= M <= min(2*10^5, N*(N-1)/2)
    -10^9 <= A <= 10^9
    1 <= u, v <= N
    1 <= w <= 10
    simple u v
";

const QUERIES: &str = "
    T
    T times:
      N Q
      A[N]
      Q times:
        one of:
          1 i x
          2 l r
    where
    1 <= T <= 10^4
    1 <= N, Q <= 2*10^5
    0 <= A, x <= 10^9
    1 <= i <= N
    1 <= l <= r <= N
";

const UNTIL_END: &str = r#"
    until end, at most 2 times:
      k B[k]
      "push" x
    where
    0 <= k <= 5
    -1 <= B < 1
    -0.5 <= x <= 10
    x has 3 decimals
"#;

/// Why the input is refused.
fn complaint(fixture: &str, input: &str) -> String {
    complaint_of(&parse(fixture).unwrap(), input)
}

fn complaint_of(format: &Format, input: &str) -> String {
    violation(&format.validate(input.as_bytes()).unwrap_err())
}

#[test]
fn a_number_out_of_bounds_is_shown_with_its_line_and_rule() {
    assert_eq!(complaint(GRAPH, "1 0\n5"), "line 1: N = 1 breaks `2 <= N <= 10^5`");
    assert_eq!(complaint(GRAPH, "3 1\n0 0 0\n1 4 1"), "line 3: v = 4 breaks `1 <= u, v <= N`");
    assert_eq!(complaint(QUERIES, "1\n2 1\n0 0\n2 2 1"), "line 4: r = 1 breaks `1 <= l <= r <= N`");
    assert_eq!(
        complaint(UNTIL_END, "0\npush -0.501"),
        "line 2: x = -0.501 breaks `-0.5 <= x <= 10`"
    );
}

#[test]
fn a_missing_or_malformed_number_is_named() {
    assert_eq!(
        complaint(GRAPH, "2 0\n5"),
        "line 2: expected the integer A, found the end of the input"
    );
    assert_eq!(
        complaint(GRAPH, "2 0\n5\n5"),
        "line 2: expected the integer A, found the end of the line"
    );
    assert_eq!(complaint(GRAPH, "2 0\n5 05"), r#"line 2: expected the integer A, found "05""#);
    assert_eq!(
        complaint(UNTIL_END, "0\npush 1.50"),
        r#"line 2: expected x, with 3 decimals, found "1.50""#
    );
}

#[test]
fn a_word_too_many_is_shown() {
    assert_eq!(
        complaint(GRAPH, "2 0\n5 5 5"),
        r#"line 2: expected the end of the line, found "5""#
    );
    assert_eq!(
        complaint(GRAPH, "2 0\n5 5\n1"),
        r#"line 3: expected the end of the input, found "1""#
    );
}

#[test]
fn a_wrong_literal_is_shown_with_the_right_ones() {
    assert_eq!(complaint(UNTIL_END, "0\npop 1.000"), r#"line 2: expected "push", found "pop""#);
    assert_eq!(
        complaint(QUERIES, "1\n2 1\n0 0\n3 1 1"),
        r#"line 4: expected one of 1, 2, found "3""#
    );
}

#[test]
fn a_word_that_does_not_match_is_shown_with_its_pattern() {
    let grid = "
        r c n
        r times: row # a comment
        where
        1 <= r, c <= 200
        1 <= n <= 10^9
        row is [.#]{c}
    ";
    assert_eq!(complaint(grid, "1 2 1\n.O"), r#"line 2: row = ".O" breaks `row is [.#]{c}`"#);
}

#[test]
fn a_long_word_is_cut_short() {
    let word = "
        S
        where
        S is [a]{1,9}
    ";
    let letters = |count: usize| "a".repeat(count);
    assert_eq!(
        complaint(word, &letters(50)),
        format!(r#"line 1: S = "{}..." (50 letters) breaks `S is [a]{{1,9}}`"#, letters(30))
    );
    assert_eq!(
        complaint(GRAPH, &letters(50)),
        format!(r#"line 1: expected the integer N, found "{}""#, letters(40))
    );
}

#[test]
fn a_rule_that_holds_in_every_format_is_quoted_like_any_other() {
    let list = "
        N
        A[N]
        where
        N <= 9
        0 <= A <= 9
    ";
    assert_eq!(complaint(list, "-1"), "line 1: N = -1 breaks `no count is negative`");

    let words = "
        S T
        where
        S, T is [a]{0,9}
    ";
    assert_eq!(
        complaint(words, ""),
        r#"line 1: S = "" breaks `only the last word of a line may be empty`"#
    );
}

#[test]
fn the_edge_that_spoils_a_graph_is_shown() {
    assert_eq!(
        complaint(GRAPH, "3 2\n0 0 0\n1 2 1\n2 1 1"),
        "line 4: u = 2, v = 1 breaks `simple u v`"
    );
    let tree = "
        N
        N-1 times: u v
        where
        1 <= N <= 10^5
        tree u v on N
        u < v
    ";
    assert_eq!(complaint(tree, "4\n1 2\n2 3\n1 3"), "line 4: u = 1, v = 3 breaks `tree u v on N`");
}

#[test]
fn a_graph_that_falls_apart_is_blamed_as_a_whole() {
    let connected = "
        N M
        M times: u v
        where
        1 <= N <= 500
        0 <= M <= 10^5
        connected u v on N
        simple u v
    ";
    assert_eq!(
        complaint(connected, "4 3\n1 2\n2 3\n1 3"),
        "line 2: the values from here on break `connected u v on N`"
    );
}

#[test]
fn the_value_that_spoils_a_list_is_shown() {
    let lists = "
        N
        P[N]
        B[N]
        where
        1 <= N <= 1000
        permutation P
        1 <= B <= N + 1
        sorted B
        distinct B
    ";
    assert_eq!(complaint(lists, "2\n2 2\n1 2"), "line 2: P = 2 breaks `permutation P`");
    assert_eq!(complaint(lists, "2\n2 1\n2 1"), "line 3: B = 1 breaks `sorted B`");
}

#[test]
fn the_term_that_takes_a_sum_over_its_bound_is_shown() {
    let tests = "
        T
        T times: N
        where
        1 <= T, N <= 5
        sum N <= 6
    ";
    assert_eq!(complaint(tests, "2\n3\n4"), "line 3: N = 4 breaks `sum N <= 6`");
}

#[test]
fn an_until_needs_a_row_and_must_end_in_time() {
    let pairs = "
        until 0 0, at most 100 times: a b
        where
        0 <= a, b <= 2
    ";
    assert_eq!(
        complaint(pairs, "1 1\n"),
        "line 2: expected the closing line 0 0 after at most 100 times, found the end of the input"
    );
    assert_eq!(complaint(pairs, "0 0\n"), "line 1: expected 1 to 100 here, found 0");
    assert_eq!(complaint(pairs, "1 1\n-0 0\n0 0\n"), "line 2: the closing line comes too soon");
    assert_eq!(
        complaint(UNTIL_END, &"0\npush 1.000\n".repeat(3)),
        r#"line 5: expected the end of the input after at most 2 times, found "0""#
    );
}

#[test]
fn a_huge_count_of_empty_rows_is_not_followed_to_its_end() {
    let empty_rows = r#"
        N
        N times: 0 times: "x"
        where
        0 <= N <= 10^18
    "#;
    assert_eq!(
        complaint(empty_rows, "1000000000000000000"),
        "line 2: expected more input, found the end of the input"
    );
}

#[test]
fn each_argument_of_a_function_counts_as_a_line() {
    let rules = "
        2 <= n <= 9
        0 <= len(rows), len(rows[]) <= 4
        0 <= rows <= n
        edges holds u v
        tree u v on n
    ";
    let format = parse_function("f(n: int, rows: [[int]], edges: [[int]]) -> int", rules).unwrap();
    let complaint = |input: &str| complaint_of(&format, input);
    assert_eq!(complaint("2 [[3]] [[2,1]]"), "line 2: rows = 3 breaks `0 <= rows <= n`");
    assert_eq!(complaint("2 [[true]] [[2,1]]"), "line 2: rows cannot be true");
    assert_eq!(complaint("2 [] [[2,1,1]]"), "line 3: expected a row of 2 values, found [2,1,1]");
    assert_eq!(complaint("2 []"), "expected 3 JSON values, found 2");
    assert_eq!(complaint("2\n[1 2]"), "line 2, column 4: expected ',' or ']'");
}

#[test]
fn rows_must_have_one_length_if_another_parameter_depends_on_it() {
    let rules = "
        1 <= len(rows), len(rows[]) <= 4
        0 <= rows <= 9
        0 <= column < len(rows[])
    ";
    let format = parse_function("f(rows: [[int]], column: int) -> int", rules).unwrap();
    assert_eq!(complaint_of(&format, "[[1,2],[3]] 0"), "line 1: expected 2 here, found 1");
}
