//! shared-io against the standard library, on ten million integers.

use super::meter::checked;
use super::Score;
use crate::compile::Rustc;
use crate::files::Scratch;
use crate::program::Program;
use crate::random::Random;
use crate::run::{Input, Run, Usage};
use crate::term::{megabytes, milliseconds, Progress};
use crate::workspace::Workspace;
use crate::Result;
use std::fmt::Write;

const COUNT: usize = 10_000_000;
/// The writer prints this many integers again and again, so that making them costs nothing.
const WRITER_SAMPLE: usize = 100_000;
const ROUNDS: usize = 9;
const MOST_MEMORY: u64 = 3_000_000;

type Mix = (&'static str, fn(&mut Random) -> i64);

const MIXES: [Mix; 3] = [
    ("below 10^9", |random| random.below(1_000_000_000) as i64),
    ("any i64", |random| random.bits() as i64),
    ("1 to 9 digits", |random| {
        let least = 10usize.pow(random.below(9) as u32);
        random.within(least..=10 * least - 1) as i64
    }),
];

/// The integers' text, and the checksum that `subject.rs` makes of them.
fn integers(count: usize, draw: fn(&mut Random) -> i64, per_line: usize) -> (String, i64) {
    let (mut random, mut text, mut sum) = (Random::new(1), String::new(), 0i64);
    for index in 1..=count {
        let value = draw(&mut random);
        sum = sum.wrapping_add(value);
        let _ = write!(text, "{value}{}", if index % per_line == 0 { '\n' } else { ' ' });
    }
    (text, sum)
}

/// The best time and the highest memory for each mode. Modes take turns, so noise hits all alike.
fn race(
    workspace: &Workspace,
    rustc: &Rustc,
    modes: &[&str],
    input: Input,
    expected: &str,
    title: &str,
) -> Result<Vec<Usage>> {
    let subject =
        rustc.compile(workspace, &workspace.bundle(include_str!("subject.rs"))?, "subject.rs")?;
    let programs: Vec<Program> = modes
        .iter()
        .map(|mode| subject.with_argument(mode).with_argument(&COUNT.to_string()))
        .collect();
    let (progress, mut best) = (
        Progress::new(),
        vec![Usage { clock: std::time::Duration::MAX, ..Usage::default() }; modes.len()],
    );
    for round in 1..=ROUNDS {
        for (program, best) in programs.iter().zip(&mut best) {
            progress.show(&format!("{title}: round {round} of {ROUNDS}"));
            let usage = checked(
                workspace,
                Run { output_limit: 1 << 30, ..Run::new(program, input) },
                expected,
            )?
            .usage;
            (best.clock, best.memory) =
                (best.clock.min(usage.clock), best.memory.max(usage.memory));
        }
    }
    Ok(best)
}

fn speed_up(baseline: Usage, usage: Usage) -> f64 {
    baseline.clock.as_secs_f64() / usage.clock.as_secs_f64()
}

pub fn tokenizer(workspace: &Workspace, rustc: &Rustc, score: &Score) -> Result<()> {
    say!("\nTokenizer: {COUNT} integers, whole-process time, best of {ROUNDS}");
    say!("Baseline: read_to_string + split_ascii_whitespace + parse. The speed targets are for a file.");
    say!("mix            from  method   baseline       time   speed  target    memory  target");
    let scratch = Scratch::new(&workspace.cache)?;
    for (mix, draw) in MIXES {
        let (text, sum) = integers(COUNT, draw, 10);
        let path = scratch.write("integers", text)?;
        for (source, input) in [("file", Input::File(&path)), ("pipe", Input::Pipe(&path))] {
            let best = race(
                workspace,
                rustc,
                &["split", "read", "fill"],
                input,
                &sum.to_string(),
                &format!("{mix}, {source}"),
            )?;
            for (method, usage, target) in [("read", best[1], 3.0), ("fill", best[2], 5.0)] {
                let speed = speed_up(best[0], usage);
                say!(
                    "{mix:<14} {source}  {method}   {:>10} {:>10}  {speed:>5.2}x  {} {:>10}  {} {}",
                    milliseconds(best[0].clock),
                    milliseconds(usage.clock),
                    if source == "file" {
                        format!("{target}x {}", score.mark(speed >= target))
                    } else {
                        "     ".into()
                    },
                    megabytes(usage.memory),
                    megabytes(MOST_MEMORY),
                    score.mark(usage.memory < MOST_MEMORY)
                );
            }
        }
    }
    Ok(())
}

pub fn writer(workspace: &Workspace, rustc: &Rustc, score: &Score) -> Result<()> {
    const TARGET: f64 = 2.0;
    say!("\nWriter: {COUNT} integers to a file, whole-process time, best of {ROUNDS}");
    say!("Baseline: writeln! on a BufWriter.");
    say!("mix              baseline       time   speed  target");
    for (mix, draw) in MIXES {
        let (sample, _) = integers(WRITER_SAMPLE, draw, 1);
        let expected = sample.repeat(COUNT / WRITER_SAMPLE);
        let best = race(
            workspace,
            rustc,
            &["writeln", "writer"],
            Input::Bytes(sample.as_bytes()),
            &expected,
            mix,
        )?;
        let speed = speed_up(best[0], best[1]);
        let times = (milliseconds(best[0].clock), milliseconds(best[1].clock));
        say!(
            "{mix:<14} {:>10} {:>10}  {speed:>5.2}x  {TARGET}x {}",
            times.0,
            times.1,
            score.mark(speed >= TARGET)
        );
    }
    Ok(())
}
