//! Layouts and constraints in AtCoder's manner.

use super::support::{assert_translates, atcoder, infer, lines};
use crate::Doubt;

#[test]
fn a_picture_becomes_a_layout() {
    for (picture, sample, layout) in [
        ("N K / A_1 A_2 ... A_N", "2 7 / 4 5", "N K / A[N]"),
        (r"N / p_2 \ldots p_N", "3 / 1 1", "N / p[N-1]"),
        (r"N / a_0 a_1 \cdots a_{2N-1}", "1 / 4 5", "N / a[2*N]"),
        (r"N / u_1 v_1 / \vdots / u_{N-1} v_{N-1}", "2 / 1 2", "N / N-1 times: u v"),
        ("H W / A_{11} ... A_{1W} / : / A_{H1} ... A_{HW}", "1 2 / 4 5", "H W / H times: A[W]"),
        ("H W / c_{1,1}...c_{1,W} / : / c_{H,1}...c_{H,W}", "1 2 / .#", "H W / H times: c"),
        ("H W / c_{1,1} ... c_{1,W} / : / c_{H,1} ... c_{H,W}", "1 2 / .#", "H W / H times: c"),
        (
            "K / d_1 / A_{1,1} ... A_{1,d_1} / : / d_K / A_{K,1} ... A_{K,d_K}",
            "1 / 2 / 4 5",
            "K / K times: /   d /   A[d]",
        ),
        ("x_1 y_1 x_2 y_2", "1 2 3 4", "x_1 y_1 x_2 y_2"),
        ("a_1 b_1 / a_2 b_2 / a_3 b_3", "1 2 / 3 4 / 5 6", "3 times: a b"),
        (
            r"T / \mathrm{case}_1 / : / \mathrm{case}_T // N / A_1 ... A_N",
            "1 / 2 / 4 5",
            "T / T times: /   N /   A[N]",
        ),
        (
            "Q / query_1 / : / query_Q // 1 x // 2 x y",
            "2 / 1 5 / 2 5 6",
            "Q / Q times: /   one of: /     1 x /     2 x y",
        ),
    ] {
        let inferred = infer(&atcoder(&[], picture, sample), None);
        assert_eq!(lines(&inferred).split(" / where").next(), Some(layout), "{picture}");
    }
}

#[test]
fn a_picture_that_the_samples_do_not_follow_leaves_the_samples_and_the_words() {
    let inferred = infer(&atcoder(&["1 ≤ N ≤ 9"], "N / A_1 ... A_N", "3 / 1 2"), None);
    assert_eq!(inferred.samples.len(), 1);
    assert!(!inferred.format.is_usable);
    assert_eq!(lines(&inferred), "");
    assert_eq!(inferred.format.doubts, [Doubt::NotUnderstood("1 ≤ N ≤ 9".into())]);
}

#[test]
fn constraints_on_numbers_become_rules() {
    let picture = "N K / A_1 ... A_N / B_1 ... B_N / P_2 ... P_N";
    let sample = "3 7 / 1 2 3 / 2 4 6 / 1 2";
    assert_translates(
        &|constraint| infer(&atcoder(&[constraint], picture, sample), None),
        &[
            (r"1 \leq N \leq 2 \times 10^{5}", "1 <= N <= 2 * 10^5"),
            (r"1 ≦ N, K ≦ 200\,000", "1 <= N, K <= 200000"),
            (r"1 \le K \le \frac{N(N+9)}{2}", "1 <= K <= ((N * (N + 9)) / (2))"),
            ("1≤N≤9, 1≤K≤2NK", "1 <= N <= 9 / 1 <= K <= 2 * N * K"),
            (r"|A_i| \leq 10^9\ (1 \leq i \leq N)", "|A| <= 10^9"),
            ("A_i &lt; B_i", "A[i] < B[i]"),
            ("1 ≤ P_i &lt; i", "1 <= P[i-1] < i"),
            ("1 ≤ A_1 &lt; A_2 &lt; ... &lt; A_N ≤ K", "1 <= A[i] < A[i+1] <= K"),
            ("A_1 + ... + A_N ≤ 99", "sum A <= 99"),
            (r"\sum_{i=1}^{N} A _ i ≤ \min\lbrace 99, 2K \rbrace", "sum A <= min(99, 2 * K)"),
            ("1 = A_1 &lt; ... &lt; A_N = 3", "1 <= A[i] < A[i+1] <= 3 / 1 == A[1] / A[N] == 3"),
            (r"i ≠ j \implies A_i ≠ A_j", "distinct A"),
            ("In a query of type 2, 1 ≤ K ≤ 9.", "1 <= K <= 9"),
            ("K is a prime between 2 and 11 (inclusive).", "prime K / 2 <= K <= 11"),
            ("B_i is an even number.", "B % 2 == 0"),
            ("A_i = 1, 2 or 3", "A in {1, 2, 3}"),
            ("A_1, ..., A_N are all different.", "distinct A"),
            ("(A_1, ..., A_N) is a permutation of (1, 2, ..., N).", "1 <= A <= N / permutation A"),
            ("All values in input are integers.", ""),
            ("A_1, ..., A_N, B_1, ..., B_N are all different.", "?"),
            ("The answer is at most 10^{18}.", "?"),
            ("K is even.", "?"),
            (r"A_1 \times ... \times A_N ≤ 99", "?"),
            ("The sum of A_i is 1, 2 or 3.", "?"),
            ("The sum of A_i and B_i is distinct.", "?"),
            ("A_1 is sorted.", "?"),
            ("1 ≤ K ≤ 9 (where K is prime)", "?"),
            ("K = -'-9223372036854775808', 7", "?"),
        ],
    );
}

#[test]
fn constraints_on_graphs_become_rules() {
    let picture = "N M / u_1 v_1 / : / u_M v_M";
    let bounds = "1 ≤ u_i, v_i ≤ N";
    assert_translates(
        &|constraint| infer(&atcoder(&[bounds, constraint], picture, "3 2 / 1 2 / 2 3"), None),
        &[
            ("The given graph is a tree.", "tree u v on N"),
            ("The graph is connected and has no self-loops.", "connected u v on N / u != v"),
            ("It is a simple connected undirected graph.", "connected u v on N / simple u v"),
            ("G does not contain directed cycles.", "acyclic u v"),
            ("There exists a path from vertex 1 to vertex N.", "route from 1 to N along u -> v"),
            ("If i ≠ j, (u_i, v_i) ≠ (u_j, v_j).", "distinct u v"),
            ("(u_i, v_i) ≠ (v_j, u_j)", "simple u v"),
            ("0≤u_i,v_i≤9, u_i≠v_i", "0 <= u, v <= 9 / u != v"),
            ("The graph is connected and bipartite.", "?"),
            ("The graph is not connected.", "?"),
            ("(u_i, v_i) ≠ (u_{i+1}, v_{i+1})", "u[i] != u[i+1] or v[i] != v[i+1]"),
            ("The graph is connected and has no cycles.", "connected u v on N / forest u v"),
            ("The graph is connected and acyclic.", "?"),
            ("The graph is connected and has at most 5 edges.", "?"),
            ("The graph may contain multiple edges but no self-loops.", "?"),
        ],
    );
}

#[test]
fn constraints_on_words_become_rules() {
    assert_translates(
        &|constraint| infer(&atcoder(&[constraint], "N / S / X", "2 / ab / 10"), None),
        &[
            ("S consists of lowercase letters (<code>a</code>-<code>z</code>).", "S is [a-z]+"),
            ("S is a string of length N consisting of a, b and ?.", "len(S) == N / S is [?ab]+"),
            ("Each character of X is <code>0</code> or <code>1</code>.", "X is [01]+"),
            ("X consists of the letters 0 and 1.", "X is [01]+"),
            ("S contains exactly one <code>a</code>.", r#"count("a" in S) == 1"#),
            ("1 ≤ X &lt; 10^{100}", "X is [1-9][0-9]{0,99}"),
            ("1 ≤ |S| ≤ 99", "1 <= len(S) <= 99"),
            ("S is a palindrome.", "?"),
            ("S contains one a and one b.", "?"),
        ],
    );
}

#[test]
fn a_count_is_of_each_row_or_of_the_whole_table() {
    let picture = "H / S_1 / : / S_H";
    assert_translates(
        &|constraint| infer(&atcoder(&[constraint], picture, "2 / ab / ac"), None),
        &[
            ("Each S_i contains at least one <code>a</code>.", r#"count("a" in S[i]) >= 1"#),
            ("There is exactly one <code>b</code> among S_1, ..., S_H.", r#"count("b" in S) == 1"#),
            ("S_1 contains at least one <code>b</code>.", "?"),
            ("There is at least one <code>b</code> in S_1.", "?"),
        ],
    );
}

#[test]
fn a_free_index_speaks_of_every_numbered_name() {
    assert_translates(
        &|constraint| infer(&atcoder(&[constraint], "x_1 y_1 x_2 y_2", "1 2 3 4"), None),
        &[
            ("x_i = 1 or 3", "x_1 in {1, 3} / x_2 in {1, 3}"),
            ("1 ≤ y_i &lt; 10^{100}", "y_1 is [1-9][0-9]{0,99} / y_2 is [1-9][0-9]{0,99}"),
        ],
    );
}

/// Each of these makes some search quadratic or worse, unless that search is bounded.
#[test]
fn a_hostile_statement_is_read_in_good_time() {
    let conditions = format!("{}N ≤ ?{}", "if i, ".repeat(11), " (i)".repeat(11));
    for constraint in [conditions, "( a. ".repeat(200_000), "(".repeat(990) + "N"] {
        let inferred = infer(&atcoder(&[&constraint], "N", "2"), None);
        assert_eq!(inferred.format.understood, 0);
    }
    let rows: String = (1..100_000).map(|row| format!("a_{{{row}}}\n")).collect();
    for picture in [rows, "a ".repeat(4000)] {
        assert!(!infer(&atcoder(&[], &picture, "2"), None).format.is_usable);
    }
}

#[test]
fn a_missing_bound_is_assumed_aloud() {
    let inferred = infer(&atcoder(&["N ≤ 9"], "N / A_1 ... A_N", "2 / -4 5"), None);
    assert_eq!(inferred.format.doubts, [Doubt::Assumed("-4 <= A <= 5".into())]);
}

#[test]
fn a_statements_words_stay_a_comment() {
    let hostile = "N is&#10;where&#13;N == 1 # \u{1b}[2J";
    let inferred = infer(&atcoder(&["1 ≤ N ≤ 9", hostile], "N", "2"), None);
    assert_eq!(lines(&inferred), "N / where / 1 <= N <= 9");
    assert!(!inferred.format.text.contains(['\r', '\u{1b}']));
}
