//! Programmers does not take Rust, so `bundle` wraps a Rust function, as WebAssembly, in a
//! JavaScript file. These tests call that file from Node.

use crate::sandbox::{run, Sandbox};
use judge_support::fixture::unindented;

const TAG_SIGNATURE: &str = "solution(rows: [[int]], tag: string) -> string";
const TAG_AND_COUNT: &str = r#"
    fn solution(rows: Vec<Vec<i32>>, tag: String) -> String {
        assert!(tag != "no", "안 돼");
        format!("{tag}{}", rows.concat().len())
    }

    fn main() {}
"#;

/// The JavaScript file that `bundle` prints for `target`, which is a problem and perhaps flags.
fn bundle(sandbox: &Sandbox, target: &str) -> String {
    let rustc = std::env::var("WASM_RUSTC").unwrap_or("rustc".into());
    sandbox.judge_with(&format!("bundle {target} --rustc"), &rustc).expect(0, &[]).stdout
}

/// What Node prints for `script`.
fn node(sandbox: &Sandbox, script: &str) -> String {
    sandbox.write("calls.js", script);
    run(sandbox.program("node").arg("calls.js"), b"").expect(0, &[]).stdout
}

/// What `calls` prints when it follows the bundle of a Rust `function`.
fn call_rust(signature: &str, function: &str, calls: &str) -> String {
    let sandbox = Sandbox::new();
    let settings = format!("site = 'programmers'\nfunction = '{signature}'");
    sandbox.problem("any", &settings, &[("src/main.rs", &unindented(function))]);
    node(&sandbox, &(bundle(&sandbox, "any") + calls))
}

/// What `calls` prints when `solution` is game-map's. The file is loaded in an empty context, which
/// has no `require`, `Buffer` or `atob`.
fn call_game_map(calls: &str) -> String {
    let load = r#"
        const source = require("fs").readFileSync("solution.js", "utf8");
        const solution = require("vm").runInNewContext(source + ";solution");
    "#;
    let sandbox = Sandbox::new();
    sandbox.write("solution.js", bundle(&sandbox, "game-map --for programmers"));
    node(&sandbox, &format!("{load}{calls}"))
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn any_text_and_a_large_list_reach_the_function() {
    let calls = r#"
        console.log(solution([], '가😀"'));
        console.log(solution([Array(1e6).fill(-1e9), []], ""));
    "#;
    let expected = r#"
        가😀"0
        1000000
    "#;
    assert_eq!(call_rust(TAG_SIGNATURE, TAG_AND_COUNT, calls), unindented(expected));
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn a_panic_becomes_an_error_and_the_next_call_works() {
    let calls = r#"
        try {
          solution([], "no");
        } catch (error) {
          console.log(error.message);
        }
        console.log(solution([[1]], "a"));
    "#;
    let expected = "
        panicked at main.rs:2:5:
        안 돼
        a1
    ";
    assert_eq!(call_rust(TAG_SIGNATURE, TAG_AND_COUNT, calls), unindented(expected));
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn deep_recursion_works_and_only_a_huge_long_becomes_a_bigint() {
    let function = "
        fn depth(n: i64) -> i64 {
            if n == 0 {
                return 0;
            }
            std::hint::black_box(depth(n - 1)) + 1
        }

        fn solution(n: i64) -> Vec<i64> {
            vec![shared_io::deep(move || depth(n)), i64::MAX]
        }

        fn main() {}
    ";
    let printed = call_rust("solution(n: long) -> [long]", function, "console.log(solution(1e6));");
    assert_eq!(printed, "[ 1000000, 9223372036854775807n ]\n");
}

#[test]
#[ignore = "needs the wasm32 target, on rustc or on $WASM_RUSTC"]
fn game_maps_file_is_small_and_stands_alone() {
    let file = bundle(&Sandbox::new(), "game-map --for programmers");
    assert!(file.starts_with("// game-map"));
    assert!(!file.contains("require("));
    // Programmers states no limit on a source, so this bound only keeps the file from growing.
    assert!(file.len() < 64_000, "it has {} bytes", file.len());
}

/// One map is far larger than the rest, so the memory has to grow between two calls.
#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn game_maps_file_answers_thousands_of_calls() {
    let calls = "
        let rightCalls = 0;
        for (let call = 0; call < 3000; call++) {
          const rows = call === 5 ? 2000 : (call % 100) + 1;
          const columns = call === 5 ? 2000 : ((call * 7) % 99) + 2;
          const openMap = Array.from({ length: rows }, () => Array(columns).fill(1));
          if (solution(openMap) === rows + columns - 1) rightCalls++;
          if (solution([[1, 0, 1]]) === -1) rightCalls++;
        }
        console.log(rightCalls);
    ";
    assert_eq!(call_game_map(calls), "6000\n");
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn game_maps_file_refuses_rows_of_different_lengths() {
    let calls = "
        try {
          solution([[1, 1], [1]]);
        } catch (error) {
          console.log(error.message);
        }
    ";
    let printed = call_game_map(calls);
    assert!(printed.contains("maps must be a rectangle"), "{printed}");
}
