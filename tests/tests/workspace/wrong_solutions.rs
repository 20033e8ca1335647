//! The cases are as strong as claimed: each known-wrong solution gets the verdict it declares.

use crate::sandbox::{entries, read, Sandbox};
use judge::problems::built_in;

/// The failing input of these cannot be small.
const NEED_A_LARGE_INPUT: [&str; 2] = ["array-one-short.rs", "cost-in-a-byte.rs"];

fn check(name: &str) {
    let sandbox = Sandbox::new();
    // The limit is lifted so that a busy machine cannot fail the test.
    sandbox
        .judge(&format!("verify {name} --time-limit 60 --solution tests/plain/{name}.rs"))
        .expect(0, &[]);

    // Committed cases would end a run before the generators had their turn.
    let generators_only = Sandbox::new();
    std::fs::remove_dir_all(generators_only.root.join(name).join("cases")).unwrap();

    let files = entries(&sandbox.root.join("tests/wrong").join(name));
    assert!(files.len() >= 5);
    for file in files {
        let source = read(&file);
        let declared = |label: &str| source.lines().find_map(|line| line.strip_prefix(label));
        let verdict = declared("//! Verdict: ").expect("a wrong solution declares its verdict");
        let is_too_slow = verdict == "TLE" || verdict == "MLE";
        let flags =
            declared("//! Flags: ").unwrap_or(if is_too_slow { "" } else { "--time-limit 60" });
        let judge = |sandbox: &Sandbox, command: &str| {
            sandbox
                .judge_with(&format!("{command} {name} {flags} --solution"), file.to_str().unwrap())
        };

        let failure = format!("\n{name}: {verdict} on ");
        let ran = judge(&sandbox, "verify").expect(1, &[&failure]);
        if let Some((_, sizes)) = ran.stdout.split_once("shrunk from ") {
            let words: Vec<_> = sizes.split(' ').collect();
            assert_ne!(words[0], words[2], "an input of the same size is not called shrunk");
        }
        if is_too_slow {
            continue;
        }
        let ran = judge(&generators_only, "verify").expect(1, &[&failure]);
        let needs_luck = ran.stdout.contains(&format!("{failure}extra-"));
        assert!(!needs_luck, "only the extra cases catch {}", file.display());

        if !NEED_A_LARGE_INPUT.iter().any(|name| file.ends_with(name)) {
            let ran =
                judge(&sandbox, &format!("stress --force --out small.in --seed {}", source.len()))
                    .expect(1, &["nothing more can go"]);
            let (input, problem) = (sandbox.read("small.in"), built_in(name).unwrap());
            assert!(input.len() <= 64, "{}", ran.stdout);
            assert_eq!(problem.validate(&problem.judges()[0], &input).unwrap(), Ok(()));
        }
    }
}

#[test]
fn game_map() {
    check("game-map");
}

#[test]
fn ladder() {
    check("ladder");
}

#[test]
fn bomberman() {
    check("bomberman");
}
