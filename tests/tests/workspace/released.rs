//! What users have stored, and have written, for earlier releases. `stored_problems.rs` has format
//! 2.

use crate::programs::DOUBLE;
use crate::sandbox::{read, root, run, Sandbox};
use judge::problems::{built_in, Function, Judge, Limits};
use judge::workspace::Workspace;
use std::path::Path;

/// Storage format 1 has paired cases, two limits, and three programs in `stress/`.
#[test]
fn a_problem_in_format_1_opens_whole() {
    let manifest = r#"
        [package]
        name = "old"
        version.workspace = true
        edition.workspace = true

        [package.metadata.judge]
        time-limit-seconds = 3
        memory-limit-mb = 64

        [dependencies]
        shared-io.workspace = true
    "#;
    let wrong_from_30_on = r#"
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let number: i64 = input.trim().parse().unwrap();
            println!("{}", number % 30 * 2);
        }
    "#;
    let generator = r#"
        fn main() {
            let words = std::env::args().skip(1);
            let numbers: Vec<u64> = words.map(|word| word.parse().unwrap()).collect();
            let [seed, size] = numbers[..] else { panic!("expected a seed and a size") };
            assert!(seed < 1 << 31 && (2..=100).contains(&size));
            println!("{}", seed % 50 + size + 30);
        }
    "#;
    let refuses_30 = r#"
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            assert_ne!(input.trim().parse::<i64>().unwrap(), 30);
        }
    "#;
    let sandbox = Sandbox::empty();
    sandbox.fixture("old/Cargo.toml", manifest);
    sandbox.fixture("old/src/main.rs", wrong_from_30_on);
    sandbox.case("old", "one", "4\n", "8\n");
    sandbox.fixture("old/stress/generator.rs", generator);
    sandbox.fixture("old/stress/reference.rs", DOUBLE);
    sandbox.fixture("old/stress/validator.rs", refuses_30);

    sandbox.judge("verify old").expect(1, &["1/1 committed", "3 s, 64 MB", "WA on generated-2a"]);
    sandbox.judge("stress old --out small.in").expect(1, &["nothing more can go"]);
    assert_eq!(sandbox.read("small.in"), "31\n");
}

fn workspace() -> Workspace {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-cache");
    Workspace { root: root().into(), cache }
}

fn game_map_function() -> &'static Function {
    let programmers = built_in("game-map").unwrap().judge("game-map", None).unwrap();
    programmers.needs_function("game-map").unwrap()
}

/// A caller may take these apart without `..`, so no field or variant may come or go.
#[test]
fn the_exported_types_keep_their_fields_and_variants() {
    let programmers = built_in("game-map").unwrap().judge("game-map", None).unwrap();
    let Judge { name, limits, has_output_path, forbids_stderr: _, function } = programmers;
    let Limits { time, memory } = limits;
    let Function { python: _, javascript: _, java: _, cpp: _, exports: _, wrapper: _ } =
        function.unwrap();
    assert_eq!(name, "programmers");
    assert!(!has_output_path);
    assert_eq!(time.as_secs(), 2);
    assert_eq!(memory, 512 << 20);
    assert_eq!(limits.on_the_clock().as_millis(), 3250);

    match workspace().problem(Some(&"zzz".into())).unwrap_err() {
        judge::Error::Usage(text) => assert_eq!(text, "unknown problem \"zzz\""),
        judge::Error::Failed(text) | judge::Error::Compile(text) => panic!("not a usage: {text}"),
    }
}

#[test]
fn the_exported_workspace_finds_reads_and_bundles_a_problem() {
    let workspace = workspace();
    assert_eq!(workspace.problem(Some(&"./ladder/".into())).unwrap(), "ladder");
    assert_eq!(workspace.problem(Some(&"16918".into())).unwrap(), "bomberman");

    let source = workspace.main_source("ladder").unwrap();
    assert!(judge::bundle::needs_library(&source));
    assert_eq!(workspace.bundle(&source).unwrap(), read(root().join("ladder/submit.rs")));
}

/// The value is from the test vectors of FNV-1a.
#[test]
fn the_exported_hash_is_still_fnv_1a() {
    assert_eq!(judge::random::hash("a"), 0xAF63_DC4C_8601_EC8C);
}

#[test]
fn only_the_three_shipped_problems_are_built_in() {
    assert!(built_in("ladder").is_some());
    assert!(built_in("other").is_none());
}

#[test]
fn the_exported_judges_are_the_sites_in_each_manifest() {
    let sandbox = Sandbox::with_problems(&["bomberman", "game-map", "ladder"]);
    for name in ["bomberman", "game-map", "ladder"] {
        let problem = built_in(name).unwrap();
        // This error lists all of a problem's sites, in order.
        let Err(error) = problem.judge(name, Some("zzz")) else { panic!("{name} is on zzz") };
        sandbox.judge(&format!("verify {name} --for zzz")).expect_error(&error.to_string());

        for Judge { name: site, limits, .. } in problem.judges() {
            let ran = sandbox.judge(&format!("run {name} --for {site} --command exit"));
            let stated =
                format!("{site}: {} s, {} MB)", limits.time.as_secs(), limits.memory >> 20);
            assert!(ran.stderr.replace('?', "").contains(&stated), "{stated} is not in {ran:?}");
        }
    }
}

#[test]
fn the_exported_boj_16918_has_its_own_bounds() {
    let bomberman = built_in("bomberman").unwrap();
    let is_valid_on = |site: &str, input: &str| {
        let judge = bomberman.judge("bomberman", Some(site)).unwrap();
        bomberman.validate(&judge, input).unwrap().is_ok()
    };
    assert!(is_valid_on("boj-16918", "1 1 200\nO\n"));
    assert!(!is_valid_on("boj-16918", "1 1 201\nO\n"));
    assert!(is_valid_on("boj", "1 1 201\nO\n"));
}

/// Runs a shell line that starts a driver, on the statement's two examples.
#[track_caller]
fn assert_answers_the_examples(sandbox: &Sandbox, line: &str) {
    for (example, answer) in [("example-1", "11\n"), ("example-2", "-1\n")] {
        let input = read(root().join(format!("game-map/cases/{example}.in")));
        let mut shell = sandbox.program("sh");
        shell.args(["-c", line]).env("OUTPUT_PATH", "answer.txt");
        run(&mut shell, input.as_bytes()).expect(0, &[]);
        assert_eq!(sandbox.read("answer.txt"), answer);
    }
}

fn right_solution(file: &str) -> String {
    read(root().join("tests/functions").join(file))
}

#[test]
#[ignore = "needs Python"]
fn the_exported_python_driver_works_as_it_is() {
    let sandbox = Sandbox::empty();
    sandbox.write("driver.py", game_map_function().python);
    sandbox.write("solution.py", right_solution("solution.py"));
    assert_answers_the_examples(&sandbox, "python3 driver.py");
}

#[test]
#[ignore = "needs Node.js"]
fn the_exported_javascript_driver_works_as_it_is() {
    let sandbox = Sandbox::empty();
    sandbox.write("driver.cjs", game_map_function().javascript);
    sandbox.write("solution.cjs", right_solution("solution.js"));
    assert_answers_the_examples(&sandbox, "node driver.cjs");
}

#[test]
#[ignore = "needs a JDK"]
fn the_exported_java_driver_works_as_it_is() {
    let sandbox = Sandbox::empty();
    sandbox.write("Driver.java", game_map_function().java);
    sandbox.write("Solution.java", right_solution("Solution.java"));
    run(sandbox.program("javac").args(["Driver.java", "Solution.java"]), b"").expect(0, &[]);
    assert_answers_the_examples(&sandbox, "java -cp . Driver");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_exported_cpp_driver_works_as_it_is() {
    let sandbox = Sandbox::empty();
    sandbox.write("driver.cpp", game_map_function().cpp);
    sandbox.write("solution.cpp", right_solution("solution.cpp"));
    run(sandbox.program("c++").args(["driver.cpp", "-o", "driver"]), b"").expect(0, &[]);
    assert_answers_the_examples(&sandbox, "./driver");
}

#[test]
#[ignore = "needs Node.js and the wasm32 target, on rustc or on $WASM_RUSTC"]
fn the_exported_exports_and_wrapper_make_a_javascript_solution() {
    let function = game_map_function();
    let sandbox = Sandbox::empty();
    let source = workspace().main_source("game-map").unwrap() + function.exports;
    sandbox.write("solver.rs", workspace().bundle(&source).unwrap());
    let mut rustc = sandbox.program(std::env::var("WASM_RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition", "2021", "--target", "wasm32-unknown-unknown"]);
    rustc.args(["--crate-type", "cdylib", "-C", "strip=symbols", "solver.rs"]);
    run(&mut rustc, b"").expect(0, &[]);

    let to_base64 = r#"require("fs").readFileSync("solver.wasm", "base64").replace(/=/g, "")"#;
    let base64 = run(sandbox.program("node").args(["-p", to_base64]), b"").expect(0, &[]).stdout;
    let module = format!("{:?},", base64.trim());
    sandbox.write("solution.cjs", function.wrapper.replace("  // MODULE", &module));
    sandbox.write("driver.cjs", function.javascript);
    assert_answers_the_examples(&sandbox, "node driver.cjs");
}
