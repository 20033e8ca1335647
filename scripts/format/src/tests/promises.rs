//! The rules that coding tests need: each is validated, built at any size, and kept in a shrink.

use super::support::{parse, parse_function};
use crate::Format;

/// A format, and inputs that are written out by hand. A `/` stands for a line break.
struct Promise {
    signature: &'static str,
    format: &'static str,
    valid: &'static [&'static str],
    invalid: &'static [&'static str],
}

const fn program(
    format: &'static str,
    valid: &'static [&'static str],
    invalid: &'static [&'static str],
) -> Promise {
    Promise { signature: "", format, valid, invalid }
}

const NETWORK: Promise = Promise {
    signature: "f(n: int, links: [[int]]) -> int",
    format: "1 <= n <= 200/len(links) == len(links[]) == n/links in {0, 1}/\
            links[i][i] == 1/symmetric links",
    valid: &["2/[[1,0],[0,1]]", "3/[[1,1,0],[1,1,0],[0,0,1]]"],
    invalid: &["2/[[1,1],[0,1]]", "2/[[1,0],[0,0]]", "2/[[1,2],[2,1]]", "1/[[1,0],[0,1]]"],
};

const PARENTS: Promise = Promise {
    signature: "f(parent: [int]) -> int",
    format: "1 <= len(parent) <= 500/-1 <= parent < len(parent)/\
            parents parent on len(parent)",
    valid: &["[-1]", "[2,2,-1]"],
    invalid: &["[0]", "[-1,-1]", "[-1,2,1]", "[1,0]"],
};

const PROMISES: [Promise; 29] = [
    NETWORK,
    PARENTS,
    Promise {
        signature: "f(start: [int], end: [int], last: int) -> int",
        format: "1 <= last <= 10^9/1 <= len(start) == len(end) <= 500/\
            0 <= start[i] < end[i] <= last",
        valid: &["[0,4]/[1,5]/5"],
        invalid: &["[0,4]/[1,4]/5", "[0,4]/[1,6]/5", "[0]/[1,5]/5"],
    },
    Promise {
        signature: "f(edges: [[int]], n: int) -> int",
        format: "1 <= n <= 500/edges holds u v/0 <= u, v < n/tree u v on n",
        valid: &["[]/1", "[[0,2],[1,2]]/3"],
        invalid: &["[[1,2],[2,3]]/3", "[[0,1],[1,0]]/3"],
    },
    Promise {
        signature: "f(map: [[int]]) -> int",
        format: "1 <= len(map), len(map[]) <= 99/0 <= map <= 1/\
            route from (0, 0) to (len(map) - 1, len(map[]) - 1) in map avoiding 0",
        valid: &["[[1]]", "[[1,0],[1,1]]"],
        invalid: &["[[0]]", "[[1,0],[0,1]]", "[[0,1],[1,1]]"],
    },
    Promise {
        signature: "f(rows: [string]) -> int",
        format: "1 <= len(rows) <= 99/rows is [ab]{1,99}/len(rows[i]) == len(rows[0])/\
            rows[0][0] == \"a\"",
        valid: &[r#"["ab","bb"]"#],
        invalid: &[r#"["ab","b"]"#, r#"["bb","ab"]"#],
    },
    Promise {
        signature: "f(k: int, grid: [[int]]) -> int",
        format: "1 <= len(grid), len(grid[]) <= 99/1 <= k <= len(grid)/\
            1 <= grid <= len(grid) * len(grid[])/distinct grid[][]",
        valid: &["1/[[1,4],[3,2]]"],
        invalid: &["1/[[1,4],[3,1]]"],
    },
    program(
        "N/A[N]/where/1 <= N <= 500/|A| <= 10^9/A[i] < A[i+1]",
        &["3/-5 0 7"],
        &["3/-5 0 0", "2/1 0", "1/-1000000001"],
    ),
    program(
        "N/A[N]/where/1 <= N <= 500/0 <= A <= 2/A[1] == 0/A[i-1] != A[i]",
        &["3/0 1 0"],
        &["3/1 0 1", "3/0 1 1"],
    ),
    program("N/P[N]/where/2 <= N <= 500/permutation P/P[i] != i", &["3/2 3 1"], &["3/3 2 1"]),
    program("N/P[N]/where/1 <= N <= 500/P == -1 or 1 <= P <= N", &["2/-1 2"], &["2/0 2", "2/1 3"]),
    program(
        "Q/Q times: t x/where/1 <= Q <= 500/t in {5, 1000, 10^9}/\
            t == 5 and 0 <= x <= 1 or t > 5 and 7 <= x <= 9",
        &["2/5 1/1000 7"],
        &["1/6 7", "1/5 7", "1/1000 1"],
    ),
    program(
        "N/A[N]/where/1 <= N <= 500/A <= 10^12/prime A/distinct A",
        &["2/2 1000000007"],
        &["1/1", "1/3215031751", "2/3 3"],
    ),
    program(
        "N/N times: a b/where/1 <= N <= 500/1 <= a, b <= 10^9/a % 1000 == 0/\
            gcd(a, b) == 1",
        &["1/2000 3"],
        &["1/2001 2", "1/2000 5"],
    ),
    program(
        "T/T times:/  N K/  A[N]/where/1 <= T <= 500/1 <= N <= 500/1 <= K <= 10^5/\
            1 <= A <= 999/sum A == K per test/sum N <= 2000",
        &["2/2 5/2 3/1 4/4"],
        &["2/2 5/2 2/1 4/5", "1/2 5/2 4"],
    ),
    program("N/A[N]/where/1 <= N <= 500/|A| <= 9/sum A == 0", &["2/5 -5"], &["2/5 -4", "2/-5 4"]),
    program(
        "N/S/where/1 <= N <= 500/S is [ab]{2*N}/count(\"a\" in S) == N/S[1] != \"a\"",
        &["2/baab"],
        &["2/babb", "2/abab"],
    ),
    program(
        "N S/where/1 <= N <= 500/S is [a-c]{1,999}/|S| == N/1 <= count(\"c\" in S) < 3",
        &["2 ac", "2 cc"],
        &["3 ac", "2 ab", "3 ccc"],
    ),
    program(
        "H W/H times: row/where/2 <= H, W <= 500/row is [.#SG]{W}/once \"SG\" in row/\
            route from \"S\" to \"G\" in row avoiding \"#\"",
        &["2 2/S#/.G"],
        &["2 2/S#/#G", "2 3/#.S/G##"],
    ),
    program(
        "N M/M times: u v/where/1 <= N <= 500/0 <= M <= 999/1 <= u, v <= N/\
            acyclic u v/distinct u v",
        &["3 3/2 1/2 3/3 1"],
        &["3 3/1 2/2 3/3 1", "2 1/2 2"],
    ),
    program(
        "N M/M times: u v/where/1 <= N <= 500/0 <= M <= 999/0 <= u < v < N/forest u v",
        &["4 2/0 1/2 3"],
        &["4 3/0 1/1 2/0 2"],
    ),
    program(
        "N M/M times: u v/s t/where/2 <= N <= 500/1 <= M <= 999/1 <= u, v, s, t <= N/\
            s != t/route from s to t along u -> v",
        &["3 2/2 3/1 2/1 3"],
        &["3 2/2 3/1 2/3 1"],
    ),
    program(
        "N M/M times: u v/where/2 <= N <= 500/1 <= M <= 999/1 <= u < v <= N/\
            simple u v/route from N to 1 along u v",
        &["3 2/2 3/1 2"],
        &["3 1/2 3"],
    ),
    program(
        "N M/M times: u v/where/2 <= N <= 500/1 <= M <= 999/1 <= u, v <= N/\
            acyclic u v/route from N to 1 along u -> v",
        &["3 2/3 2/2 1"],
        &["3 2/2 3/1 2"],
    ),
    program(
        "N M/M times: u v/where/1 <= N <= 500/M <= 999/connected u v on N from 0",
        &["2 1/1 0"],
        &["2 1/1 2", "3 2/0 1/0 1"],
    ),
    program(
        "N/A[N]/where/2 <= N <= 500/1 <= A <= N/count(distinct A) == N - 1",
        &["3/3 1 3"],
        &["3/1 2 3", "3/2 2 2"],
    ),
    program(
        "N/N times: k B[k]/where/1 <= N <= 99/0 <= k < N/1 <= B <= N/B[i][j] != i/\
            distinct B",
        &["2/1 2/1 1"],
        &["2/1 1/0", "3/2 2 2/0/0"],
    ),
    program("N/P[N-1]/where/1 <= N <= 500/parents P on N", &["3/3 1"], &["3/3 2", "3/0 1"]),
    program(
        "N/P[N]/where/1 <= N <= 500/parents P on N/P[i] < i",
        &["3/0 1 1"],
        &["3/0 3 1", "3/0 0 1"],
    ),
];

impl Promise {
    fn parse(&self) -> Format {
        let text = self.format.replace('/', "\n");
        if self.signature.is_empty() {
            parse(&text)
        } else {
            parse_function(self.signature, &text)
        }
    }
}

/// Takes the first smaller input that still `fails`, until there is none.
fn shrunk(format: &Format, mut input: Vec<u8>, fails: fn(&str) -> bool) -> String {
    let text = |input: &[u8]| String::from_utf8(input.to_vec()).unwrap();
    assert!(fails(&text(&input)));
    while let Some(next) = format.smaller(&input).find(|next| fails(&text(next))) {
        input = next;
    }
    text(&input)
}

fn generated(format: &Format, shape: &str, size: usize) -> Vec<u8> {
    super::support::generate(format, shape, Some(size)).into_bytes()
}

#[test]
fn each_rule_accepts_and_refuses_what_it_should() {
    for promise in PROMISES {
        let format = promise.parse();
        let outcome = |input: &str| format.validate(input.replace('/', "\n").as_bytes());
        for input in promise.valid {
            assert_eq!(outcome(input), Ok(()), "{}: {input}", promise.format);
        }
        for input in promise.invalid {
            assert!(outcome(input).is_err(), "{}: {input}", promise.format);
        }
    }
}

/// An attempt that fails is followed by smaller ones, so this is what shows that they are built.
#[test]
fn nearly_every_shape_is_built_at_the_first_attempt() {
    use crate::generate::{generate_exactly, Request, SHAPES};
    for promise in PROMISES {
        let format = promise.parse();
        let fails = |shape: &&crate::Shape| {
            let request = Request { shape: **shape, size: Some(40), caps: &[] };
            generate_exactly(&format.schema, &format.parts, request, 1).is_none()
        };
        let failed: Vec<&str> = SHAPES.iter().filter(fails).map(|shape| shape.name).collect();
        assert!(failed.len() <= 2, "{}: {failed:?}", promise.format);
    }
}

#[test]
fn a_length_follows_the_size_through_the_number_that_it_is_tied_to() {
    let rules = "1 <= n <= 10^5\nlen(ar) == n\n1 <= ar <= 9";
    let format = parse_function("f(n: int, ar: [int]) -> int", rules);
    assert_eq!(generated(&format, "largest", 3), b"3\n[9,9,9]\n");

    let rules = "1 <= k <= len(ar) <= 10^5\n1 <= ar <= 9";
    let format = parse_function("f(k: int, ar: [int]) -> int", rules);
    assert_eq!(generated(&format, "largest", 3), b"3\n[9,9,9]\n");
}

#[test]
fn every_large_input_shrinks_to_a_few_bytes() {
    for promise in PROMISES {
        let format = promise.parse();
        let smallest = shrunk(&format, generated(&format, "near-top", 12), |_| true);
        assert!(smallest.len() <= 30, "{}: {smallest}", promise.format);
    }
}

#[test]
fn a_symmetric_table_shrinks_to_one_link() {
    let format = NETWORK.parse();
    let has_three_and_a_link = |text: &str| {
        let n: usize = text.lines().next().unwrap().parse().unwrap();
        n >= 3 && text.lines().nth(1).unwrap().matches('1').count() > n
    };
    let smallest = shrunk(&format, generated(&format, "largest", 9), has_three_and_a_link);
    assert_eq!(smallest.matches('1').count(), 5, "{smallest}");
}

#[test]
fn a_path_of_parents_keeps_its_depth_while_it_shrinks() {
    let has_grandparent = |text: &str| {
        let list = text.trim().trim_matches(['[', ']']);
        let parents: Vec<i64> = list.split(',').map(|it| it.parse().unwrap()).collect();
        parents.iter().any(|&parent| parent >= 0 && parents[parent as usize] >= 0)
    };
    let format = PARENTS.parse();
    let smallest = shrunk(&format, generated(&format, "near-top", 60), has_grandparent);
    assert_eq!(smallest.split(',').count(), 3, "{smallest}");
}
