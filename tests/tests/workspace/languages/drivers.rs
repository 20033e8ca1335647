//! Each language's driver passes every type of argument to a function, and takes its result back.
//! Each function returns its list of words, but only if its other arguments have arrived whole.

use super::{assert_each_language_has_a_test, verify};
use crate::sandbox::Sandbox;
use judge_support::fixture::unindented;

const SIGNATURE: &str =
    "solution(n: int, big: long, x: double, on: bool, rows: [[int]], words: [string]) -> [string]";
const OTHER_ARGUMENTS: &str = "
    -7
    5000000000
    0.25
    true
    [[1], [-2]]
";
const AWKWARD_WORDS: &str = r#"["가 😀", "", "a\"],\\\n"]"#;

#[track_caller]
fn assert_returns_its_words(language: &str, extension: &str, function: &str) {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", &format!("function = '{SIGNATURE}'"), &[]);
    for (case, words) in [("awkward", AWKWARD_WORDS), ("empty", "[]")] {
        sandbox.write(&format!("echo/cases/{case}.in"), unindented(OTHER_ARGUMENTS) + words);
        sandbox.write(&format!("echo/cases/{case}.out"), words);
    }
    verify(&sandbox, "echo", language, extension, function).expect_passed(2);
}

#[test]
fn each_language_is_tested() {
    assert_each_language_has_a_test(include_str!("drivers.rs"), "every_type_reaches_NAME");
}

#[test]
#[ignore = "needs Rust, but runs with the other languages"]
fn every_type_reaches_rust() {
    let function = r#"
        fn solution(
            n: i32,
            big: i64,
            x: f64,
            on: bool,
            rows: &[Vec<i32>],
            words: Vec<String>,
        ) -> Vec<String> {
            assert!(n == -7 && big == 5000000000 && x == 0.25 && on && rows[1][0] == -2);
            words
        }

        fn main() {
            panic!("only the function should run");
        }
    "#;
    assert_returns_its_words("rust", "rs", function);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn every_type_reaches_cpp() {
    let function = "
        #include <bits/stdc++.h>
        using namespace std;

        vector<string> solution(int n, long long big, double x, bool on,
                                vector<vector<int>> rows, vector<string> &words) {
            assert(n == -7 && big == 5000000000 && x == 0.25 && on && rows[1][0] == -2);
            return words;
        }

        // Only the function should run.
        int main() { return 1; }
    ";
    assert_returns_its_words("cpp", "cpp", function);
}

#[test]
#[ignore = "needs a C compiler"]
fn every_type_reaches_c() {
    let function = "
        #include <assert.h>
        #include <stdbool.h>

        char **solution(int n, long long big, double x, bool on,
                        int **rows, size_t height, size_t width, char *words[], size_t count) {
            assert(n == -7 && big == 5000000000 && x == 0.25 && on && rows[1][0] == -2);
            assert(height == 2 && width == 1);
            return words;
        }
    ";
    assert_returns_its_words("c", "c", function);
}

#[test]
#[ignore = "needs a JDK"]
fn every_type_reaches_java() {
    let function = "
        class Other {
            String[] solution(int n, long big, double x, boolean on, int[][] rows, String[] words) {
                boolean isRight =
                    n == -7 && big == 5000000000L && x == 0.25 && on && rows[1][0] == -2;
                return isRight ? words : null;
            }
        }
    ";
    assert_returns_its_words("java", "java", function);
}

#[test]
#[ignore = "needs Kotlin"]
fn every_type_reaches_kotlin() {
    let function = "
        class Solution {
            fun solution(
                n: Int, big: Long, x: Double, on: Boolean,
                rows: Array<IntArray>, words: List<String>
            ): List<String>? {
                val isRight = n == -7 && big == 5000000000L && x == 0.25 && on && rows[1][0] == -2
                return if (isRight) words else null
            }
        }
    ";
    assert_returns_its_words("kotlin", "kt", function);
}

#[test]
#[ignore = "needs Python"]
fn every_type_reaches_python() {
    let function = "
        def solution(n, big, x, on, rows, words):
            assert n == -7 and big == 5000000000 and x == 0.25 and on and rows[1][0] == -2
            return tuple(words)
    ";
    assert_returns_its_words("python", "py", function);
}

#[test]
#[ignore = "needs PyPy"]
fn every_type_reaches_pypy() {
    let function = "
        def solution(n, big, x, on, rows, words):
            assert n == -7 and big == 5000000000 and x == 0.25 and on and rows[1][0] == -2
            return words
    ";
    assert_returns_its_words("pypy", "py", function);
}

#[test]
#[ignore = "needs Node.js"]
fn every_type_reaches_javascript() {
    let function = "
        const solution = (n, big, x, on, rows, words) =>
          n === -7 && big === 5000000000 && x === 0.25 && on && rows[1][0] === -2 && words
        // The driver follows this comment, which has no line break at its end.
    ";
    assert_returns_its_words("javascript", "js", function);
}

#[test]
#[ignore = "needs Node.js"]
fn every_type_reaches_mjs() {
    let function = "
        export function solution(n, big, x, on, rows, words) {
          return n === -7 && big === 5000000000 && x === 0.25 && on && rows[1][0] === -2 && words;
        }
    ";
    assert_returns_its_words("mjs", "mjs", function);
}

#[test]
#[ignore = "needs Go"]
fn every_type_reaches_go() {
    let function = r#"
        func solution(
            n int, big int64, x float64, on bool, rows [][]int, words []string,
        ) (all []string) {
            if n == -7 && big == 5000000000 && x == 0.25 && on && rows[1][0] == -2 {
                // With no words this stays nil, which must count as an empty list.
                all = append(all, words...)
            }
            return
        }

        func main() { panic("only the function should run") }
    "#;
    assert_returns_its_words("go", "go", function);
}

#[test]
#[ignore = "needs .NET"]
fn every_type_reaches_csharp() {
    let function = "
        public class Solution {
            public string[] solution(
                int n, long big, double x, bool on, int[,] rows, string[] words
            ) {
                bool isRight = n == -7 && big == 5000000000 && x == 0.25 && on && rows[1, 0] == -2;
                return isRight ? words : null;
            }
        }
    ";
    assert_returns_its_words("csharp", "cs", function);
}

#[test]
#[ignore = "needs Mono"]
fn every_type_reaches_mono() {
    let function = "
        class Program {
            static void Main() {}

            static string[] solution(
                int n, long big, double x, bool on, int[][] rows, string[] words
            ) {
                bool isRight = n == -7 && big == 5000000000 && x == 0.25 && on && rows[1][0] == -2;
                return isRight ? words : null;
            }
        }
    ";
    assert_returns_its_words("mono", "cs", function);
}
