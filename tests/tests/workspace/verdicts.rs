//! Each verdict, and the stopping of runaway programs.

use crate::sandbox::{run, Ran, Sandbox};
use std::process::Stdio;
use std::time::Duration;

/// Judges a shell line on a case whose answer is 0.
fn ladder(sandbox: &Sandbox, line: &str) -> Ran {
    sandbox.judge_with("verify ladder --case example-1 --time-limit 1 --command", line)
}

/// Waits for `condition`, for far longer than it should take.
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    })
}

/// Whether the process whose id is in `file` is gone.
fn has_ended(sandbox: &Sandbox, file: &str) -> bool {
    run(
        sandbox.program("sh").args(["-c", &format!("test -s {file} && ! kill -0 $(cat {file})")]),
        b"",
    )
    .code
        == Some(0)
}

#[test]
fn each_ending_gets_its_verdict() {
    let sandbox = Sandbox::new();
    ladder(&sandbox, "printf '0 \\r\\n\\n'").expect(0, &[" AC "]);
    ladder(&sandbox, "echo 1").expect(1, &[" WA "]);
    ladder(&sandbox, "true").expect(1, &[" WA ", "got the end of the output"]);
    ladder(&sandbox, "yes").expect(1, &[" WA ", "too much output"]);
    ladder(&sandbox, "echo 0; exit 3").expect(1, &[" RE ", "status 3"]);
    ladder(&sandbox, "echo 0; kill -SEGV $$").expect(1, &[" RE ", "signal 11"]);
    ladder(&sandbox, "echo 0; echo note >&2").expect(0, &[" AC ", "writes to stderr"]);
    ladder(&sandbox, "echo 99; echo 0 > /dev/stdout").expect(1, &[" WA ", "got \"99\""]);
    ladder(&sandbox, "while :; do :; done").expect(1, &[" TLE "]);
    ladder(&sandbox, "yes >&2").expect(1, &[" TLE "]);
    sandbox.write("mine.rs", "fn main() { oops }");
    sandbox.judge("verify ladder --solution mine.rs").expect(1, &[" CE ", "mine.rs:1"]);
}

#[test]
fn memory_is_the_solutions_own() {
    let sandbox = Sandbox::new();
    let with = |megabytes: &str| {
        let body = format!("let used = std::hint::black_box(vec![1u8; {megabytes} << 20]); println!(\"{{}}\", 14 + used[0]);");
        sandbox.write("mine.rs", format!("fn main() {{ {body} }}"));
        sandbox.judge(
            "verify game-map --for boj --case example-boj-1 --time-limit 60 --solution mine.rs",
        )
    };
    let ran = with("100").expect(0, &[" AC "]);
    let peak: f64 = ran
        .after("game-map")
        .split(" ms ")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!((100.0..110.0).contains(&peak), "{peak}");
    with("200").expect(1, &[" MLE ", "192 MB"]);
    sandbox.judge("verify 2178 --case example-boj-1 --time-limit 60 --memory-limit 300 --solution mine.rs").expect(0, &["300 MB"]);
    with("1 << 40").expect(1, &[" MLE "]);
}

#[test]
fn children_are_stopped_too() {
    let sandbox = Sandbox::new();
    ladder(&sandbox, "sleep 100 & echo $! > waited; wait").expect(1, &[" TLE "]);
    ladder(&sandbox, "sleep 100 & echo $! > left; echo 0").expect(0, &[" AC "]);
    assert!(eventually(|| has_ended(&sandbox, "waited") && has_ended(&sandbox, "left")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_its_process_group_is_stopped() {
    let sandbox = Sandbox::new();
    ladder(&sandbox, "setsid sh -c 'echo $$ > away; exec sleep 100' & until test -s away; do sleep 0.01; done; echo 0").expect(0, &[]);
    assert!(has_ended(&sandbox, "away"));
}

#[test]
fn a_solution_does_not_outlive_the_judge() {
    let sandbox = Sandbox::new();
    let words = [
        "verify",
        "ladder",
        "--case",
        "example-1",
        "--time-limit",
        "100",
        "--command",
        "echo $$ > id; exec sleep 100",
    ];
    let mut judge = sandbox.command(&words).stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| sandbox.root.join("id").exists()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(eventually(|| has_ended(&sandbox, "id")));
}

#[test]
fn only_hackerrank_has_an_output_path() {
    let sandbox = Sandbox::new();
    let on = |judge: &str, line| {
        sandbox.judge_with(
            &format!("verify bomberman --case second-5-is-not-the-start --for {judge} --command"),
            line,
        )
    };
    on("hackerrank", "echo OO > \"$OUTPUT_PATH\"; echo debug; echo debug >&2").expect(0, &[]);
    on("hackerrank", "echo OO").expect(0, &[]);
    on("hackerrank", "yes > \"$OUTPUT_PATH\"").expect(1, &["too much output"]);
    on("boj", "echo OO$OUTPUT_PATH").expect(0, &[]);
}

#[test]
fn output_cannot_steer_the_terminal() {
    let ran = ladder(&Sandbox::new(), "printf '\\033[2J\\377'; printf '\\033[H' >&2")
        .expect(1, &["\\u{1b}[2J"]);
    assert!(!ran.stdout.contains('\x1b'));
}

/// With eight busy loops on its one processor, the solution's share is about a tenth, so the clock
/// goes far past its limit.
#[cfg(target_os = "linux")]
#[test]
fn a_starved_program_is_not_a_slow_one() {
    let sandbox = Sandbox::new();
    let ticks = "std::fs::read_to_string(\"/proc/self/stat\").unwrap().split(' ').skip(13).take(2).map(|word| word.parse::<u32>().unwrap()).sum::<u32>()";
    sandbox.write("mine.rs", format!("fn main() {{ while {ticks} < 20 {{}} println!(\"0\") }}"));
    let words = "verify ladder --case example-1 --time-limit 0.4 --solution mine.rs";
    sandbox.judge(words).expect(0, &[]);
    let script = format!("for _ in 1 2 3 4 5 6 7 8; do (while :; do :; done) & all=\"$all $!\"; done; \"$0\" {words}; status=$?; kill $all; exit $status");
    let status = crate::sandbox::read("/proc/self/status");
    let first = status
        .split("Cpus_allowed_list:")
        .nth(1)
        .unwrap()
        .trim_start()
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .unwrap();
    run(
        sandbox.program("taskset").args([
            "-c",
            first,
            "sh",
            "-c",
            &script,
            env!("CARGO_BIN_EXE_judge-under-test"),
        ]),
        b"",
    )
    .expect(0, &[" AC "]);
}

#[test]
fn a_failure_stops_the_run_but_a_tle_hides_no_wrong_answer() {
    let sandbox = Sandbox::new();
    sandbox
        .judge_with("verify ladder --command", "exit 1")
        .expect(1, &["0 passed, 1 failed", "--all"]);
    let line = "read n m h; test $m = 0 && test $h = 3 && exec sleep 100; echo 0";
    sandbox
        .judge_with("verify ladder --time-limit 0.3 --command", line)
        .expect(1, &["WA on example-2", "TLE on example-1", "asleep"]);
}

#[test]
fn a_stack_overflow_is_named_and_deep_avoids_it() {
    let sandbox = Sandbox::new();
    let depth = "fn depth(n: u64) -> u64 { let pad = std::hint::black_box([n; 8]); if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(pad)[0] / n } }";
    let with_main = |body: &str| {
        let source = format!("{depth}\nfn main() {{ {body} }}");
        sandbox.problem(
            "deep",
            "",
            &[("src/main.rs", &source), ("cases/a.in", ""), ("cases/a.out", "1000000")],
        );
    };
    with_main("println!(\"{}\", depth(1_000_000))");
    sandbox
        .judge("verify deep")
        .expect(1, &["RE on a: stack overflow: the stack is 8 MB on local"]);
    #[cfg(target_os = "linux")]
    sandbox.judge("verify deep --for codeforces").expect(0, &[]);
    with_main("shared_io::deep(|| println!(\"{}\", depth(1_000_000)))");
    sandbox.judge("verify deep").expect(0, &[]);
}
