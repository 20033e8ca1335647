//! Each construct of `input.format`. Every invalid input here differs from a valid one in a way
//! that only one construct forbids.

use super::stored_with;
use crate::sandbox::Sandbox;

struct Format {
    sandbox: Sandbox,
}

impl Format {
    fn new(text: &str) -> Format {
        Format::with_settings("", text)
    }

    /// It also checks that the format generates an input, which it then accepts.
    fn with_settings(settings: &str, text: &str) -> Format {
        let format = Format { sandbox: stored_with(settings, &[("input.format", text)]) };
        let generated = format.sandbox.judge("generate old --size 5").expect(0, &[]).stdout;
        format.accepts(&generated);
        format
    }

    #[track_caller]
    fn accepts(&self, input: &str) {
        self.sandbox.judge_reading("verify old --input -", input).expect(0, &["1/1 given"]);
    }

    #[track_caller]
    fn refuses(&self, input: &str, reason: &str) {
        let ran = self.sandbox.judge_reading("verify old --input -", input);
        ran.expect(2, &["is not a valid input", reason]);
    }
}

#[test]
fn the_manuals_example_has_nested_blocks_a_choice_of_lines_and_sums() {
    let format = Format::new(
        "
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
        sum N <= 2*10^5
        sum Q <= 2*10^5
        0 <= A, x <= 10^9
        1 <= i <= N
        1 <= l <= r <= N
        ",
    );
    format.accepts("2\n2 2\n5 6\n1 2 9\n2 1 2\n1 1\n0\n2 1 1\n");
    format.refuses("1\n2 1\n5\n1 2 9\n", "line 3: expected the integer A");
    format.refuses("1\n2 1\n5 6\n3 1 2\n", "line 4: expected one of 1, 2");
    format.refuses("1\n2 1\n5 6\n1 3 9\n", "`1 <= i <= N`");
    format.refuses("1\n2 1\n5 6\n2 2 1\n", "`1 <= l <= r <= N`");
    format.refuses("1\n2 1\n5 1000000001\n2 1 2\n", "`0 <= A, x <= 10^9`");
}

#[test]
fn a_sum_is_over_the_whole_input() {
    let format = Format::new(
        "
        T
        T times: N
        where
        1 <= T, N <= 9
        sum N <= 10
        ",
    );
    format.accepts("2\n5\n5\n");
    format.refuses("2\n5\n6\n", "`sum N <= 10`");
}

#[test]
fn a_line_may_hold_a_count_with_its_list_or_literals_or_nothing() {
    let format = Format::new(
        r#"
        # This is a comment.
        k B[k]  # So is this.
        ""
        "push" 0 x
        where
        1 <= k, B, x <= 9
        "#,
    );
    format.accepts("2 7 8\n\npush 0 1\n");
    format.refuses("2 7 8 9\n\npush 0 1\n", "line 1: expected the end of the line");
    format.refuses("2 7 8\npush 0 1\n", "line 2: expected the end of the line");
    format.refuses("2 7 8\n\npop 0 1\n", r#"line 3: expected "push""#);
    format.refuses("2 7 8\n\npush 1 1\n", r#"line 3: expected "0""#);
}

#[test]
fn an_index_counts_from_1_in_a_repeated_line_and_in_a_list() {
    let format = Format::new(
        "
        N
        N times as i: A[i]
        P[N as j]
        where
        1 <= N, A <= 9
        1 <= P <= j
        ",
    );
    format.accepts("2\n5\n6 7\n1 2\n");
    format.refuses("2\n5\n6\n1 2\n", "line 3: expected the integer A");
    format.refuses("2\n5\n6 7\n2 2\n", "`1 <= P <= j`");
}

#[test]
fn lines_may_repeat_until_the_end() {
    let format = Format::new(
        "
        until end, at most 2 times:
          a b
        where
        1 <= a, b <= 9
        ",
    );
    format.accepts("1 2\n3 4\n");
    format.refuses("1 2\n3 4\n5 6\n", "after at most 2 times");
    format.refuses("", "expected 1 to 2 here, found 0");
}

#[test]
fn lines_may_repeat_until_a_closing_line() {
    let format = Format::new(
        "
        until 0 0, at most 2 times: a b
        where
        1 <= a, b <= 9
        ",
    );
    format.accepts("1 2\n3 4\n0 0\n");
    format.refuses("1 2\n3 4\n5 6\n0 0\n", "the closing line 0 0 after at most 2 times");
    format.refuses("1 2\n", "the end of the input");
}

#[test]
fn each_comparison_holds_just_up_to_its_bound() {
    let format = Format::new(
        "
        a b c d e f
        where
        1 <= a, b, c, d, e, f <= 9
        a < 5
        b <= 5
        c > 5
        d >= 5
        e == 5
        f != 5
        ",
    );
    format.accepts("4 5 6 5 5 4\n");
    format.refuses("5 5 6 5 5 4\n", "`a < 5`");
    format.refuses("4 6 6 5 5 4\n", "`b <= 5`");
    format.refuses("4 5 5 5 5 4\n", "`c > 5`");
    format.refuses("4 5 6 4 5 4\n", "`d >= 5`");
    format.refuses("4 5 6 5 4 4\n", "`e == 5`");
    format.refuses("4 5 6 5 5 5\n", "`f != 5`");
}

#[test]
fn a_bound_may_use_every_operator() {
    let format = Format::new(
        "
        N M x
        where
        1 <= N, M <= 9
        N*M <= 20
        0 <= x <= N^2 + N*M - N/2 + N%3 + min(N, M) + 10 * max(N, M)
        ",
    );
    // For N = 5 and M = 4, the bound is 25 + 20 - 2 + 2 + 4 + 50.
    format.accepts("5 4 99\n");
    format.refuses("5 4 100\n", "x = 100");
    format.refuses("5 5 0\n", "`N*M <= 20`");
}

#[test]
fn a_bound_may_be_as_large_as_10_to_the_30() {
    let format = Format::new(
        "
        x
        where
        -10^30 <= x <= 10^30
        ",
    );
    format.accepts("-1000000000000000000000000000000\n");
    format.refuses("1000000000000000000000000000001\n", "`-10^30 <= x <= 10^30`");
}

#[test]
fn a_word_comes_from_a_class_and_has_a_length() {
    let format = Format::new(
        "
        S i
        M
        row
        where
        S is [a-z]{1,3}
        1 <= i <= len(S)
        1 <= M <= 9
        row is [.#]{M}
        ",
    );
    format.accepts("abc 3\n2\n.#\n");
    format.refuses("aBc 3\n2\n.#\n", "`S is [a-z]{1,3}`");
    format.refuses("abcd 3\n2\n.#\n", "`S is [a-z]{1,3}`");
    format.refuses("ab 3\n2\n.#\n", "`1 <= i <= len(S)`");
    format.refuses("abc 3\n2\n.#.\n", "`row is [.#]{M}`");
}

#[test]
fn a_pattern_may_have_pieces_and_alternatives_and_with_a_space_takes_the_rest_of_the_line() {
    let format = Format::new(
        r#"
        x text
        where
        x is [1-9][0-9]{0,99} | "0"
        text is [a-z ]{1,9}
        "#,
    );
    format.accepts("120 a b c\n");
    format.accepts("0 a\n");
    format.refuses("012 a\n", r#"x = "012""#);
    format.refuses("0 a b c d e f\n", "`text is [a-z ]{1,9}`");
}

#[test]
fn a_decimal_has_an_exact_or_a_greatest_number_of_places() {
    let format = Format::new(
        "
        x y
        where
        0 <= x, y <= 9
        x has 3 decimals
        y has up to 3 decimals
        ",
    );
    format.accepts("1.250 1.25\n");
    format.refuses("1.25 1.25\n", "expected x, with 3 decimals");
    format.refuses("1.250 1.2501\n", "expected y");
    format.refuses("9.001 1.25\n", "`0 <= x, y <= 9`");
}

#[test]
fn a_list_may_be_distinct_sorted_descending_or_a_permutation() {
    let format = Format::new(
        "
        N
        A[N]
        B[N]
        C[N]
        D[N]
        where
        1 <= N, A, B, C, D <= 9
        distinct A
        sorted B
        descending C
        permutation D
        ",
    );
    format.accepts("2\n7 5\n5 5\n7 5\n2 1\n");
    format.refuses("2\n7 7\n5 5\n7 5\n2 1\n", "`distinct A`");
    format.refuses("2\n7 5\n5 4\n7 5\n2 1\n", "`sorted B`");
    format.refuses("2\n7 5\n5 5\n5 7\n2 1\n", "`descending C`");
    format.refuses("2\n7 5\n5 5\n7 5\n3 1\n", "`permutation D`");
}

#[test]
fn pairs_may_be_distinct() {
    let format = Format::new(
        "
        N
        N times: x y
        where
        1 <= N, x, y <= 9
        distinct x y
        ",
    );
    format.accepts("3\n1 2\n2 1\n1 1\n");
    format.refuses("2\n1 2\n1 2\n", "`distinct x y`");
}

#[test]
fn a_letter_may_have_a_fixed_number_of_places_in_a_grid() {
    let format = Format::new(
        r#"
        N M
        N times: row
        where
        2 <= N, M <= 9
        row is [.SL]{M}
        once "SLL" in row
        "#,
    );
    format.accepts("2 2\nSL\n.L\n");
    format.refuses("2 2\nSL\nSL\n", r#"`once "SLL" in row`"#);
    format.refuses("2 2\nSL\n..\n", r#"`once "SLL" in row`"#);
}

#[test]
fn edges_may_form_a_tree() {
    let format = Format::new(
        "
        N
        N-1 times: u v
        where
        2 <= N <= 9
        1 <= u, v <= N
        tree u v on N
        ",
    );
    format.accepts("4\n1 2\n3 2\n4 1\n");
    format.refuses("4\n1 2\n3 2\n3 1\n", "`tree u v on N`");
}

#[test]
fn a_graph_may_be_simple_and_connected() {
    let format = Format::new(
        "
        N M
        M times: u v
        where
        2 <= N <= 9
        1 <= M <= 20
        1 <= u, v <= N
        simple u v
        connected u v on N
        ",
    );
    format.accepts("3 3\n1 2\n2 3\n3 1\n");
    format.refuses("3 3\n1 2\n2 3\n3 3\n", "`simple u v`");
    format.refuses("3 3\n1 2\n2 3\n3 2\n", "`simple u v`");
    format.refuses("4 3\n1 2\n2 3\n3 1\n", "`connected u v on N`");
}

#[test]
fn a_functions_format_bounds_the_lengths_of_lists_and_names_the_values_of_a_row() {
    let format = Format::with_settings(
        r#"function = "solution(A: [[int]], edges: [[int]]) -> int""#,
        "
        1 <= len(A) <= 3
        1 <= len(A[]) <= len(A)
        0 <= A <= 9
        1 <= len(edges) <= 3
        edges holds u v w
        1 <= u < v <= 5
        0 <= w <= 9
        ",
    );
    format.accepts("[[1, 2], [3, 4]]\n[[1, 2, 0]]\n");
    format.refuses("[[1], [1], [1], [1]]\n[[1, 2, 0]]\n", "`1 <= len(A) <= 3`");
    format.refuses("[[1, 2]]\n[[1, 2, 0]]\n", "`1 <= len(A[]) <= len(A)`");
    format.refuses("[[1]]\n[[1, 2]]\n", "expected a row of 3 values");
    format.refuses("[[1]]\n[[2, 2, 0]]\n", "`1 <= u < v <= 5`");
}

#[test]
fn generated_rows_differ_in_length_only_if_the_list_is_ragged() {
    let needs_a_rectangle = r#"
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let lengths: Vec<usize> = input.split("],").map(|row| row.split(',').count()).collect();
            assert!(lengths.iter().all(|&length| length == lengths[0]), "the rows differ");
            println!("0");
        }
    "#;
    let rectangle = "
        2 <= len(A) <= 3
        1 <= len(A[]) <= 3
        0 <= A <= 0
    ";
    let ragged = "
        2 <= len(A) <= 3
        1 <= len(A[]) <= 3
        0 <= A <= 0
        ragged A
    ";
    let verify_with = |format| {
        let files = [("src/main.rs", needs_a_rectangle), ("input.format", format)];
        stored_with(r#"function = "solution(A: [[int]]) -> int""#, &files).judge("verify")
    };
    verify_with(rectangle).expect(0, &[" generated "]);
    verify_with(ragged).expect(1, &["RE on", "the rows differ"]);
}
