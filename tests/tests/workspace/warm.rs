//! Warm runs give the verdicts that fresh processes give. They serve Python, JavaScript and Java.

use crate::sandbox::{Ran, Sandbox};

/// Both ways must find the same first failure, or none. Returns the warm one's report.
fn both_ways(sandbox: &Sandbox, line: &str, file: &str, source: &str, verdict: &str) -> Ran {
    sandbox.write(file, source);
    let [warm, fresh] =
        ["", "--fresh"].map(|flag| sandbox.judge(&format!("{line} {flag} --solution {file}")));
    let finding = |ran: &Ran| {
        ran.stdout
            .lines()
            .find(|line| line.contains(" on c") || line.starts_with("Run "))
            .map(|line| line.split(':').take(2).collect::<String>())
    };
    assert_eq!(
        (warm.code, finding(&warm)),
        (fresh.code, finding(&fresh)),
        "{source}\n{}",
        warm.stdout
    );
    warm.expect(
        i32::from(verdict != "AC"),
        &[if verdict == "AC" && line.starts_with("stress") { "No difference" } else { verdict }],
    )
}

/// `frame` prints `n`, which is the right answer. Only late cases, which run warm, misbehave.
fn check(file: &str, frame: &str, bodies: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "time-limit-seconds = 2\nmemory-limit-mb = 128", &[]);
    for n in 10..32 {
        ["in", "out"]
            .iter()
            .for_each(|end| sandbox.write(&format!("echo/cases/c{n}.{end}"), format!("{n}\n")));
    }
    for (body, verdict) in bodies {
        both_ways(&sandbox, "verify echo", file, &frame.replace("BODY", body), verdict);
    }
}

/// The right function and program for game-map, and each with a known mistake.
fn check_game_map(function: &str, program: &str, mistakes: [(&str, &str); 2]) {
    let sandbox = Sandbox::new();
    for (site, path) in [
        ("programmers", format!("tests/functions/{function}")),
        ("boj", format!("tests/programs/{program}")),
    ] {
        let (source, file) = (sandbox.read(&path), path.rsplit('/').next().unwrap());
        let line = format!("stress game-map --for {site} --runs 30");
        both_ways(&sandbox, &line, file, &source, "AC");
        for (from, to) in mistakes {
            assert!(source.contains(from));
            both_ways(&sandbox, &line, file, &source.replace(from, to), "WA");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let bodies = [
        ("import math\nmath.seen = getattr(math, 'seen', 0) + 1\nn *= math.seen", "AC"),
        ("import math\nif n > 20 and not hasattr(math, 'seen'): n = 0\nmath.seen = 1", "WA"),
        ("import atexit\nif n == 20: atexit.register(print, 'late')", "WA"),
        ("import threading, time\nif n == 20: threading.Thread(target=lambda: (time.sleep(0.02), print('late'))).start()", "WA"),
        ("if n == 20: print(n); raise SystemExit(3)", "RE"),
        ("if n == 20: held = b'x' * (200 << 20)", "MLE"),
        ("while n == 20: pass", "TLE"),
        ("import os\nif 'JUDGE_MARKER' in os.environ: n = 0  # wrong only when warm", "AC"),
    ];
    check("a.py", "n = int(input())\nBODY\nprint(n)", &bodies);
    check_game_map(
        "solution.py",
        "maze.py",
        [("cost + 1", "cost + 2"), ("(0, 0, 1)", "(0, 0, 0)")],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let bodies = [
        ("Array.prototype.seen = ([].seen || 0) + 1; n *= [].seen", "AC"),
        ("if (n > 20 && !globalThis.seen) n = 0; globalThis.seen = 1", "WA"),
        ("if (n == 20) try { setTimeout(() => console.log('late')) } catch {}", "WA"),
        ("if (n == 20) Promise.resolve().then(() => console.log('late'))", "WA"),
        ("if (n == 20) Promise.reject(1)", "RE"),
        ("if (n == 20) process.exitCode = 3", "RE"),
        ("n += require('path').sep.length - 1", "AC"),
        ("while (n == 20);", "TLE"),
    ];
    check("a.js", "require('readline').createInterface({ input: process.stdin }).on('line', (line) => { let n = +line; BODY; console.log(n) })", &bodies);
    check_game_map(
        "solution.js",
        "maze.js",
        [("cost + 1", "cost + 2"), ("[0, 0, 1]", "[0, 0, 0]")],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let bodies = [
        ("n *= ++seen;", "AC"),
        ("if (n > 20 && seen++ == 0) n = 0;", "WA"),
        ("if (n == 20) new Thread(() -> System.out.println(0)).start();", "WA"),
        ("if (n == 20) { System.out.write('2'); System.out.write('0'); return; }", "WA"),
        ("if (n == 20) { System.out.println(n); System.exit(3); }", "RE"),
        ("try { System.out.println(n); System.exit(0); } catch (Throwable caught) {}", "AC"),
    ];
    let frame = "public class Main { static int seen; public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); BODY System.out.println(n); } }";
    check("Main.java", frame, &bodies);
    check_game_map("Solution.java", "Main.java", [("cost + 1", "cost + 2"), (", 1})", ", 0})")]);
}
