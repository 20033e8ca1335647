//! Each site's flags and limits, and the habits of people who write for it.

use crate::sandbox::{Ran, Sandbox};

/// Judges `source` on a case whose answer is 0.
fn ladder(sandbox: &Sandbox, file: &str, source: impl AsRef<[u8]>) -> Ran {
    sandbox.write(file, source);
    sandbox.judge(&format!("verify ladder --case example-1 --solution {file}"))
}

#[cfg(unix)]
#[test]
fn the_limits_go_by_site_and_language() {
    let sandbox = Sandbox::new();
    sandbox.judge("new it --for boj").expect(0, &[]);
    sandbox.judge("new free --for hackerrank").expect(0, &[]);
    for (line, limits) in [
        ("it --language cpp", "2 s, 512 MB"),
        ("it --language java", "5 s, 1040 MB"),
        ("it --language pypy", "8 s, 1152 MB"),
        ("it --language js", "8 s, 1024 MB?"),
        ("it --language py --for codeforces", "2 s, 512 MB"),
        ("it --language py --for atcoder", "2 s?, 512 MB"),
        ("it --language py --time-limit 1", "1 s, 1056 MB"),
        ("free --language c", "2 s, 512 MB"),
        ("free --language py", "10 s, 512 MB"),
    ] {
        sandbox
            .judge(&format!("verify {line} --command true --input Cargo.toml"))
            .expect(0, &[&format!("  {limits}\n")]);
    }
}

#[test]
fn a_number_finds_the_problem_and_its_site() {
    let sandbox = Sandbox::new();
    sandbox.judge("verify 2178 --case example-1").expect(0, &["game-map  boj"]);
    let slow = "--time-limit 0.3 --solution tests/wrong/bomberman/simulates-every-second.rs";
    sandbox.judge(&format!("verify 16919 {slow}")).expect(1, &["TLE", "--for boj-16918"]);
    sandbox.judge(&format!("verify 16918 {}", slow.replace("0.3", "60"))).expect(0, &["boj-16918"]);
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn c_and_cpp_habits() {
    let sandbox = Sandbox::new();
    let opens = "#include <cstdio>\nint main() {\n#ifndef GUARD\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint m = 9; scanf(\"%*d %d\", &m); printf(\"%d\", m); }";
    sandbox.write("input.txt", "2 0 3");
    ladder(&sandbox, "a.cpp", opens.replace("GUARD", "ONLINE_JUDGE")).expect(0, &[]);
    ladder(&sandbox, "a.cpp", opens).expect(1, &["it gives the input on stdin"]);
    ladder(
        &sandbox,
        "a.cpp",
        "#include <cstdio>\nint main() { int concept = 0; printf(\"%d\", concept); }",
    )
    .expect(0, &["only as C++17"]);
    ladder(
        &sandbox,
        "a.cpp",
        "#include <cstdio>\nconsteval int f() { return 0; }\nint main() { printf(\"%d\", f()); }",
    )
    .expect(0, &[]);
    ladder(
        &sandbox,
        "a.c",
        b"#include <stdio.h>\nint main() { printf(\"%d\", (int)sizeof \"\xB0\xA1\" - 3); }",
    )
    .expect(0, &[]);
    ladder(&sandbox, "a.c", "int main() {\noops; }").expect(1, &["CE", "a.c:2"]);

    let uses_header = "#include <stdio.h>\n#include \"mine.h\"\nint main() { puts(ANSWER); }";
    sandbox.write("mine.h", "#define ANSWER \"0\"");
    ladder(&sandbox, "a.c", uses_header)
        .expect(0, &["a.c uses mine.h, which the site will not have"]);
    sandbox.write("mine.h", "#define ANSWER \"1\" ");
    ladder(&sandbox, "a.c", uses_header).expect(1, &[" WA "]);

    sandbox.write(
        "a.c",
        "int main(int n, char **words) {\nint side = 100000 * n; return side * side; }",
    );
    sandbox
        .judge("run ladder input.txt --debug --solution a.c")
        .expect(1, &["a.c:2", "signed integer overflow"]);
    sandbox.problem("it", "", &[("cases/a.in", ""), ("cases/a.out", "")]);
    sandbox.write("a.c", "int f(int n) { volatile int pad[9] = {n}; return f(n + 1) + pad[0]; }\nint main() { return f(0); }");
    sandbox
        .judge("verify it --solution a.c")
        .expect(1, &["RE on a: stack overflow: the stack is 8 MB"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_habits() {
    let sandbox = Sandbox::new();
    let main = |body: &str| {
        format!("package study;\npublic class Ladder {{ public static void main(String[] a) {{\n{body} }} }}")
    };
    ladder(&sandbox, "study/Ladder.java", main("System.out.println(0);"))
        .expect(0, &["`package study` removed", "class Ladder renamed to Main"]);
    ladder(&sandbox, "study/x.java", main("oops();")).expect(1, &["CE", "study/x.java:3"]);
    ladder(&sandbox, "study/x.java", main("a[1] = null;")).expect(1, &["RE", "study/x.java:3"]);
    for (answer, code) in [(0, 0), (10, 1)] {
        sandbox.write(
            "study/Help.java",
            format!("package study; class Help {{ static int answer = {answer}; }}"),
        );
        ladder(&sandbox, "study/Ladder.java", main("System.out.println(Help.answer);"))
            .expect(code, &["files beside it"]);
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn script_habits() {
    let sandbox = Sandbox::new();
    sandbox.write("heapq.py", "raise SystemExit('the site has its own')");
    for (answer, code) in [(0, 0), (10, 1)] {
        sandbox.write("help.py", format!("ANSWER = {answer}"));
        ladder(&sandbox, "a.py", "import heapq, help\nprint(help.ANSWER)")
            .expect(code, &["a.py uses help.py, which"]);
        sandbox.write("lib/help.js", format!("module.exports = {answer}"));
        ladder(&sandbox, "a.js", "console.log(require('./lib/help'))")
            .expect(code, &["a.js uses lib/help.js, which"]);
    }
    sandbox.write("a.py", "import sys\nsys.stdin = open('input.txt')");
    sandbox
        .judge("verify ladder --solution a.py")
        .expect(1, &["0 passed, 1 failed", "\"a.py\", line 2", "on stdin"]);

    let function =
        "def bomberMan(n, grid):\n    return ['OO'] if (n, grid) == (5, ['O.']) else None\n";
    for rest in [
        "",
        "print(bomberMan(5, []))",
        "r, c, n = input().split()\nprint(*bomberMan(int(n), [input()]))",
    ] {
        sandbox.write("a.py", format!("{function}{rest}"));
        sandbox
            .judge("verify bomberman --case second-5-is-not-the-start --solution a.py")
            .expect(0, &[]);
    }
    sandbox.write("a.py", "def solution(maps):\n    return maps[99]");
    let ran = sandbox.judge("verify game-map --solution a.py").expect(1, &["a.py\", line 2"]);
    assert!(!ran.stdout.contains("driver"), "{}", ran.stdout);
}
