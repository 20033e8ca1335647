//! Solutions in other languages. Most of these tests need more than Rust, so they run only with
//! `--ignored`, as CI does.

use crate::sandbox::{run, Sandbox};

/// `file` in tests/functions must pass as it is, and get `verdict` with each change.
fn check_function(file: &str, changes: &[(&str, &str, &str)]) {
    let sandbox = Sandbox::new();
    let source = sandbox.read(&format!("tests/functions/{file}"));
    let judge = |command: &str| {
        sandbox.judge(&format!(
            "{command} game-map --for programmers --time-limit 30 --solution {file}"
        ))
    };
    sandbox.write(file, format!("\u{feff}{}", source.replace('\n', "\r\n")));
    judge("verify").expect(0, &[]);
    judge("stress --runs 20").expect(0, &[]);

    sandbox.write(file, source.replace("return -1", "return 0"));
    judge("stress")
        .expect(1, &["expected -1, got 0", "nothing more can go", "printed:\n    debug:"]);
    for (from, to, verdict) in
        [("return cost", "return return", " CE "), ("solution", "other", " CE ")]
            .iter()
            .chain(changes)
    {
        sandbox.write(file, source.replace(from, to));
        judge("verify --case example-1").expect(i32::from(*verdict != " AC "), &[verdict]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_function() {
    let flood = "for _ in range(200): print('x' * 1000000)\n    print(";
    check_function(
        "solution.py",
        &[
            ("return cost", "return str(cost)", " WA "),
            ("return cost", "return 1 // 0", " RE "),
            ("print(", flood, " AC "),
        ],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_function() {
    check_function(
        "solution.js",
        &[
            ("return cost", "return `${cost}`", " WA "),
            ("function solution(maps)", "const solution = (maps) =>", " AC "),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_function() {
    check_function(
        "Solution.java",
        &[
            ("return cost", "return maps[99][0]", " RE "),
            ("class Solution", "public class Solution", " AC "),
        ],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_function() {
    check_function(
        "solution.cpp",
        &[("return cost", "throw 1", " RE "), ("> > maps", "> > &maps", " AC ")],
    );
}

const SIGNATURE: &str = "function = 'solution(n: int, big: long, x: double, on: bool, rows: [[int]], words: [string]) -> [string]'";

/// Each row of the table, with a program that prints its input's second word, and a function that
/// returns its words if its other arguments arrived whole.
const SOLUTIONS: [(&str, &str, &str, &str); 12] = [
    ("rust", "rs", "fn main() { println!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().split(' ').nth(1).unwrap()) }",
        "fn solution(n: i32, big: i64, x: f64, on: bool, rows: &[Vec<i32>], words: Vec<String>) -> Vec<String> { assert!(RIGHT); words }\nfn main() { panic!() }"),
    ("cpp", "cpp", "#include <iostream>\nint main() { int n, m; std::cin >> n >> m; std::cout << m; }",
        "#include <bits/stdc++.h>\nusing namespace std;\nvector<string> solution(int n, long long big, double x, bool on, vector<vector<int>> rows, vector<string> &words) { assert(RIGHT); return words; }\nint main() { return 1; }"),
    ("c", "c", "#include <stdio.h>\nint main(void) { int m; scanf(\"%*d %d\", &m); printf(\"%d\", m); }",
        "#include <assert.h>\n#include <stdbool.h>\nchar **solution(int n, long long big, double x, bool on, int **rows, size_t height, size_t width, char *words[], size_t count) { assert(RIGHT && height == 2 && width == 1); return words; }"),
    ("java", "java", "package a.b;\nclass Pair {}\npublic class Mine { static class In {} public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextLine().split(\" \")[1]); } }",
        "class Other { String[] solution(int n, long big, double x, boolean on, int[][] rows, String[] words) { return RIGHT ? words : null; } }"),
    ("kotlin", "kt", "fun main() = println(readLine()!!.split(\" \")[1])",
        "class Solution { fun solution(n: Int, big: Long, x: Double, on: Boolean, rows: Array<IntArray>, words: List<String>) = if (RIGHT) words else null }"),
    ("python", "py", "print(input().split()[1])", "def solution(n, big, x, on, rows, words):\n    assert RIGHT\n    return tuple(words)"),
    ("pypy", "py", "import __pypy__\nprint(input().split()[1])", "def solution(n, big, x, on, rows, words):\n    assert RIGHT\n    return words"),
    ("javascript", "js", "console.log(require('fs').readFileSync('dev/stdin', 'utf8').split(' ')[1])", "const solution = (n, big, x, on, rows, words) => RIGHT && words // end"),
    ("mjs", "mjs", "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8').split(' ')[1])", "export function solution(n, big, x, on, rows, words) { return RIGHT && words }"),
    ("go", "go", "package main\nimport \"fmt\"\nfunc main() { var n, m int; fmt.Scan(&n, &m); fmt.Println(m) }",
        "func solution(n int, big int64, x float64, on bool, rows [][]int, words []string) (all []string) { if RIGHT { all = append(all, words...) }; return }\nfunc main() { panic(1) }"),
    ("csharp", "cs", "Console.WriteLine(Console.ReadLine().Split()[1]);",
        "public class Solution { public string[] solution(int n, long big, double x, bool on, int[,] grid, string[] words) { var rows = new[] { null, new[] { grid[1, 0] } }; return RIGHT ? words : null; } }"),
    ("mono", "cs", "using System; class P { static void Main() { Console.WriteLine(Console.ReadLine().Split()[1]); } }",
        "class P { static void Main() {} static string[] solution(int n, long big, double x, bool on, int[][] rows, string[] words) { return RIGHT ? words : null; } }"),
];

#[test]
#[ignore = "needs every language"]
fn a_program_and_a_function_in_every_language() {
    let sandbox = Sandbox::new();
    let (start, words) =
        ("-7\n5000000000\n0.25\ntrue\n[[1], [-2]]\n", r#"["가 😀", "", "a\"],\\\n"]"#);
    let cases = [
        ("cases/a.in", &*format!("{start}{words}")),
        ("cases/a.out", words),
        ("cases/b.in", &format!("{start}[]")),
        ("cases/b.out", "[]"),
    ];
    sandbox.problem("echo", SIGNATURE, &cases);
    let table = sandbox.read("scripts/languages/src/language_table.rs");
    let rows = table.matches(": Language = Language {").count();
    assert_eq!(rows, SOLUTIONS.len(), "a language has no test");
    for (language, extension, program, function) in SOLUTIONS {
        let (file, flags) = (
            format!("my try.{extension}"),
            format!("--time-limit 30 --language {language} --solution"),
        );
        sandbox.write(&file, program);
        sandbox
            .judge_with(&format!("verify ladder --case example-1 {flags}"), &file)
            .expect(0, &[]);
        let right = "n == -7 && big / 1000 >= 5000000 && big / 1000 <= 5000000 && x == 0.25 && on && rows[1][0] == -2";
        sandbox.write(
            &file,
            function.replace(
                "RIGHT",
                &right.replace("&&", if extension == "py" { "and" } else { "&&" }),
            ),
        );
        sandbox.judge_with(&format!("verify echo {flags}"), &file).expect(0, &["2/2 committed"]);
    }
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn any_rust_function_reaches_programmers() {
    let (sandbox, rustc) = (Sandbox::new(), std::env::var("WASM_RUSTC").unwrap_or("rustc".into()));
    let calls = |signature: &str, source: &str, script: &str| {
        sandbox.problem(
            "any",
            &format!("site = 'programmers'\nfunction = '{signature}'"),
            &[("src/main.rs", source)],
        );
        sandbox.write(
            "calls.js",
            sandbox.judge_with("bundle any --rustc", &rustc).expect(0, &[]).stdout + script,
        );
        run(sandbox.program("node").arg("calls.js"), b"").expect(0, &[]).stdout
    };
    let source = "fn solution(rows: Vec<Vec<i32>>, tag: String) -> String {\nassert!(tag != \"no\", \"안 돼\"); format!(\"{tag}{}\", rows.concat().len()) }\nfn main() {}";
    let script = "console.log(solution([], '가😀\"'), solution([Array(1e6).fill(-1e9), []], ''));
        try { solution([], 'no') } catch (error) { console.log(error.message) } console.log(solution([[1]], 'a'))";
    assert_eq!(
        calls("solution(rows: [[int]], tag: string) -> string", source, script),
        "가😀\"0 1000000\npanicked at main.rs:2:1:\n안 돼\na1\n"
    );
    let source = "fn depth(n: i64) -> i64 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        fn solution(n: i64) -> Vec<i64> { vec![shared_io::deep(move || depth(n)), i64::MAX] }\nfn main() {}";
    assert_eq!(
        calls("solution(n: long) -> [long]", source, "console.log(solution(1e6))"),
        "[ 1000000, 9223372036854775807n ]\n"
    );
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn the_javascript_file_for_programmers() {
    let (sandbox, rustc) = (Sandbox::new(), std::env::var("WASM_RUSTC").unwrap_or("rustc".into()));
    let file = sandbox
        .judge_with("bundle game-map --for programmers --rustc", &rustc)
        .expect(0, &[])
        .stdout;
    // Programmers states no limit on a source, so this bound only keeps the file from growing.
    assert!(file.len() < 64_000 && file.starts_with("// game-map") && !file.contains("require("));
    sandbox.write("solution.js", file);
    // An empty context has no require, Buffer or atob.
    let calls = "const solution = require('vm').runInNewContext(require('fs').readFileSync('solution.js') + ';solution');
        const open = (rows, cols) => Array.from({ length: rows }, () => Array(cols).fill(1));
        for (let call = 0; call < 3000; call++) {
            const rows = call === 5 ? 2000 : call % 100 + 1, cols = call === 5 ? 2000 : call * 7 % 99 + 2;
            if (solution(open(rows, cols)) !== rows + cols - 1 || solution([[1, 0, 1]]) !== -1) throw call;
        }
        try { solution([[1, 1], [1]]); } catch (error) { console.log(error.message); }";
    run(sandbox.program("node").args(["-e", calls]), b"").expect(0, &["maps must be a rectangle"]);
}

#[test]
fn a_missing_interpreter_comes_with_the_command_that_installs_it() {
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.command(&["verify", "game-map", "--solution", "tests/functions/solution.js"]);
    run(command.env("PATH", &sandbox.home), b"")
        .expect(2, &["cannot run node", "apt install nodejs"]);
}

#[cfg(unix)]
#[test]
fn a_missing_wasm_target_comes_with_the_command_that_installs_it() {
    let sandbox = Sandbox::new();
    sandbox.script("bare", "exec rustc --sysroot /nowhere \"$@\"");
    let ran = sandbox.judge("bundle game-map --for programmers --rustc ./bare");
    assert_eq!(ran.expect(2, &["rustup target add wasm32-unknown-unknown"]).stdout, "");
}
