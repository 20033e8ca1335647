//! The judge's own cost: against a bare shell loop, and warm runs against fresh processes. Each
//! figure is for the whole command, started as a user would start it.

use super::meter::compile;
use super::Score;
use crate::judging::Context;
use crate::support::files::{self, Scratch};
use crate::support::term::{milliseconds, readable};
use crate::support::{parallel, At, Error, Result};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const CASES: usize = 1000;
const ROUNDS: usize = 5;
const MOST_OVERHEAD: f64 = 2.0;
const LEAST_GAIN: f64 = 5.0;
const SUM: &str = "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap(); \
    println!(\"{}\", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()); }\n";

/// What each is, its file in tests/, and the site that takes it as a solution to game-map.
const WARMED: [(&str, &str, &str); 6] = [
    ("Python function", "functions/solution.py", "programmers"),
    ("JavaScript function", "functions/solution.js", "programmers"),
    ("Java function", "functions/Solution.java", "programmers"),
    ("Python program", "programs/maze.py", "boj"),
    ("JavaScript program", "programs/maze.js", "boj"),
    ("Java program", "programs/Main.java", "boj"),
];

/// How long a command takes, and what it prints. It must succeed.
fn timed(command: &mut Command) -> Result<(Duration, String)> {
    let began = Instant::now();
    let output = command.output().at(Path::new(command.get_program()))?;
    if !output.status.success() {
        return Err(Error::Failed(format!(
            "a measured command failed:\n{}",
            readable(&[output.stdout, output.stderr].concat()).trim_end()
        )));
    }
    Ok((began.elapsed(), readable(&output.stdout)))
}

/// The judge, for the workspace at `root`, with our cache.
fn judge(context: &Context, root: &Path) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe().at(Path::new("the judge's own path"))?);
    command.env("CARGO_MANIFEST_DIR", root.join("scripts"));
    command.env("CARGO_TARGET_DIR", context.workspace.cache.parent().unwrap_or(root));
    Ok(command)
}

pub fn overheads(context: &Context, score: &Score) -> Result<()> {
    tiny_cases(context, score)?;
    say!("\nWarm runs of right solutions to game-map, in cases a second. Baseline: the same with --fresh.");
    say!("solution             command   baseline      rate    gain  target");
    for (title, file, site) in WARMED {
        for name in ["verify", "stress"] {
            let rate = |flags: &[&str]| -> Result<f64> {
                let mut command = judge(context, &context.workspace.root)?;
                command
                    .args([name, "game-map", "--for", site, "--solution"])
                    .arg(context.workspace.root.join("tests").join(file));
                let (time, text) = timed(command.args(flags))?;
                let words: Vec<_> = text.lines().last().unwrap_or_default().split(' ').collect();
                let count = words
                    .windows(2)
                    .find(|pair| ["passed,", "runs,"].contains(&pair[1]))
                    .and_then(|pair| pair[0].parse::<f64>().ok());
                Ok(count.ok_or_else(|| Error::Failed(format!("{name} gave no count")))?
                    / time.as_secs_f64())
            };
            // This builds it, so that neither side pays for that.
            rate(if name == "verify" { &["--case", "example-1"] } else { &["--runs", "2"] })?;
            let (baseline, warm) = (
                rate(if name == "verify" { &["--fresh"] } else { &["--fresh", "--runs", "200"] })?,
                rate(&[])?,
            );
            let gain = warm / baseline;
            say!(
                "{title:<20} {name:<8} {baseline:>9.0} {warm:>9.0}  {gain:>5.1}x  {LEAST_GAIN}x {}",
                score.mark(gain >= LEAST_GAIN)
            );
        }
    }
    Ok(())
}

fn tiny_cases(context: &Context, score: &Score) -> Result<()> {
    let (root, cores) = (Scratch::new(&context.workspace.cache)?, parallel::cores());
    root.write("Cargo.toml", "[workspace]\n")?;
    root.write(
        "shared-io/src/lib.rs",
        files::read(&context.workspace.shared_io().join("lib.rs"))?,
    )?;
    root.write("sum/Cargo.toml", "[package]\nname = \"sum\"\nedition = \"2021\"\n")?;
    root.write("sum/src/main.rs", SUM)?;
    for case in 0..CASES {
        root.write(&format!("sum/cases/{}/{case}.in", case % cores), format!("{case} 1\n"))?;
        root.write(&format!("sum/cases/{}/{case}.out", case % cores), format!("{}\n", case + 1))?;
    }
    let mut bare = Command::new("sh");
    let script = r#"for part in sum/cases/*; do for input in "$part"/*.in; do "$0" <"$input" >/dev/null; done & done; wait"#;
    bare.args(["-c", script]).args(&compile(context, SUM)?.words).current_dir(&root.path);
    let (mut baseline, mut time) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        baseline = baseline.min(timed(&mut bare)?.0);
        time = time.min(timed(judge(context, &root.path)?.args(["verify", "sum"]))?.0);
    }
    let ratio = time.as_secs_f64() / baseline.as_secs_f64();
    say!("\nverify of {CASES} tiny cases of a native program, best of {ROUNDS}. Baseline: a bare shell loop on each of {cores} cores.");
    say!(
        "baseline {}, verify {}: {ratio:.2}x, target {MOST_OVERHEAD}x {}",
        milliseconds(baseline),
        milliseconds(time),
        score.mark(ratio <= MOST_OVERHEAD)
    );
    Ok(())
}
