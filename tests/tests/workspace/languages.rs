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
        .expect(1, &["expected \"-1\", got \"0\"", "nothing more can go", "printed:\n    debug:"]);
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

#[test]
#[ignore = "needs Python, Node.js, a JDK and a C and C++ compiler"]
fn whole_programs_in_each_language() {
    let sandbox = Sandbox::new();
    for (file, source) in [
        ("a.py", "print(input().split()[1])"),
        ("a.js", "console.log(require('fs').readFileSync(0, 'utf8').split(' ')[1])"),
        (
            "my try.java",
            "public class Main{ public static void main(String[] a) { System.out.println(0); } }",
        ),
        (
            "Own.java",
            "class Own { public static void main(String[] a) { System.out.println(0); } }",
        ),
        (
            "a.cpp",
            "#include <iostream>\nint main() { int n, m; std::cin >> n >> m; std::cout << m; }",
        ),
        ("a.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }"),
    ] {
        sandbox.write(file, source);
        sandbox
            .judge_with("verify ladder --case example-1 --time-limit 30 --solution", file)
            .expect(0, &[]);
    }
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn the_javascript_file_for_programmers() {
    let (sandbox, rustc) = (Sandbox::new(), std::env::var("WASM_RUSTC").unwrap_or("rustc".into()));
    let file = sandbox
        .judge_with("bundle game-map --for programmers --rustc", &rustc)
        .expect(0, &[])
        .stdout;
    assert!(
        file.len() < 50_000
            && file.starts_with("// Programmers lesson 1844")
            && !file.contains("require(")
    );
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
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.write("bare", "#!/bin/sh\nexec rustc --sysroot /nowhere \"$@\"\n");
    std::fs::set_permissions(sandbox.root.join("bare"), PermissionsExt::from_mode(0o755)).unwrap();
    let ran = sandbox.judge("bundle game-map --for programmers --rustc ./bare");
    assert_eq!(ran.expect(2, &["rustup target add wasm32-unknown-unknown"]).stdout, "");
}
