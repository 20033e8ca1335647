//! shared-io against the standard library, on ten million numbers.

use super::meter::{checked, compile};
use super::Score;
use crate::cli::output::Progress;
use crate::judging::Context;
use crate::process::{Input, Output, Program, Run, Usage};
use crate::support::files::Scratch;
use crate::support::random::Random;
use crate::support::term::{megabytes, milliseconds};
use crate::support::Result;
use std::fmt::Write;
use std::time::Duration;

const COUNT: usize = 10_000_000;
/// The writer prints this many numbers again and again, so that making them costs nothing.
const WRITER_SAMPLE: usize = 100_000;
const ROUNDS: usize = 9;
const MOST_MEMORY: u64 = 3_000_000;

struct Mix {
    name: &'static str,
    /// The type that `subject.rs` reads it as.
    kind: &'static str,
    draw: fn(&mut Random) -> String,
    /// For `read`, for `fill` and for the writer.
    targets: [f64; 3],
}

const fn integers(name: &'static str, draw: fn(&mut Random) -> String) -> Mix {
    Mix { name, kind: "i64", draw, targets: [4.0, 6.0, 2.0] }
}

const MIXES: [Mix; 5] = [
    integers("below 10^9", |random| random.below(1_000_000_000).to_string()),
    integers("any i64", |random| (random.bits() as i64).to_string()),
    integers("1 to 9 digits", |random| {
        let least = 10usize.pow(random.below(9) as u32);
        random.within(least..=10 * least - 1).to_string()
    }),
    integers("signed, to 10^9", |random| {
        (random.within(0..=2_000_000_000) as i64 - 1_000_000_000).to_string()
    }),
    Mix {
        name: "decimals",
        kind: "f64",
        draw: |random| {
            format!(
                "{}{}.{:06}",
                random.pick(&["", "-"]),
                random.below(10_000),
                random.below(1_000_000)
            )
        },
        targets: [3.0; 3],
    },
];

/// The numbers' text, and the checksum that `subject.rs` makes of them.
fn numbers(count: usize, mix: &Mix, per_line: usize) -> (String, u64) {
    let (mut random, mut text, mut sum) = (Random::new(1), String::new(), 0u64);
    for index in 1..=count {
        let word = (mix.draw)(&mut random);
        let bits = word
            .parse::<i64>()
            .map(|value| value as u64)
            .or_else(|_| word.parse().map(f64::to_bits));
        sum = sum.wrapping_add(bits.unwrap_or_default());
        let _ = write!(text, "{word}{}", if index % per_line == 0 { '\n' } else { ' ' });
    }
    (text, sum)
}

/// The best time and the highest memory for each mode. Modes take turns, so noise hits all alike.
fn race(
    context: &Context,
    modes: &[&str],
    kind: &str,
    input: Input,
    expected: &str,
) -> Result<Vec<Usage>> {
    let subject = compile(context, include_str!("subject.rs"))?;
    let (progress, mut best) = (
        Progress::new(),
        vec![Usage { wall_time: Duration::MAX, ..Usage::default() }; modes.len()],
    );
    for round in 1..=ROUNDS {
        for (mode, best) in modes.iter().zip(&mut best) {
            progress.show(&format!("round {round} of {ROUNDS}"));
            let program = subject.with_arguments([mode, kind, &COUNT.to_string()]);
            // A pipe's speed is its reader's too, so output goes to a file.
            let program = Program { output: Output::File, ..program };
            let usage = checked(
                context,
                Run { input, output_limit: 1 << 30, ..Run::new(&program, b"") },
                expected,
            )?
            .usage;
            (best.wall_time, best.memory) =
                (best.wall_time.min(usage.wall_time), best.memory.max(usage.memory));
        }
    }
    Ok(best)
}

/// The two times, their ratio, and how that stands against the target if there is one.
fn compared(score: &Score, baseline: Usage, usage: Usage, target: Option<f64>) -> String {
    let speed = baseline.wall_time.as_secs_f64() / usage.wall_time.as_secs_f64();
    let mark = target
        .map_or(" ".repeat(7), |target| format!("{target:>3}x {}", score.mark(speed >= target)));
    format!(
        "{:>10} {:>10}  {speed:>5.2}x  {mark}",
        milliseconds(baseline.wall_time),
        milliseconds(usage.wall_time)
    )
}

pub fn tokenizer(context: &Context, score: &Score) -> Result<()> {
    say!("\nTokenizer: {COUNT} numbers, whole-process time, best of {ROUNDS}");
    say!("Baseline: read_to_string + split_ascii_whitespace + parse. The speed targets are for a file.");
    say!("mix              from  method   baseline       time   speed   target    memory  target");
    let scratch = Scratch::new(&context.workspace.cache)?;
    let print = |name: &str,
                 source: &str,
                 method: &str,
                 [baseline, usage]: [Usage; 2],
                 target: Option<f64>| {
        let (memory, mark) = (megabytes(usage.memory), score.mark(usage.memory < MOST_MEMORY));
        say!(
            "{name:<16} {source}  {method:<6} {} {memory:>9}  {} {mark}",
            compared(score, baseline, usage, target),
            megabytes(MOST_MEMORY)
        );
    };
    for mix in &MIXES {
        let (text, sum) = numbers(COUNT, mix, 10);
        let path = scratch.write(mix.name, text)?;
        let best = race(
            context,
            &["split", "read", "tuples", "fill"],
            mix.kind,
            Input::File(&path),
            &sum.to_string(),
        )?;
        for (method, usage, target) in [
            ("read", best[1], mix.targets[0]),
            ("tuples", best[2], mix.targets[0]),
            ("fill", best[3], mix.targets[1]),
        ] {
            print(mix.name, "file", method, [best[0], usage], Some(target));
        }
        let best = race(
            context,
            &["split", "read", "fill"],
            mix.kind,
            Input::Pipe(&path),
            &sum.to_string(),
        )?;
        print(mix.name, "pipe", "read", [best[0], best[1]], None);
        print(mix.name, "pipe", "fill", [best[0], best[2]], None);
        let _ = std::fs::remove_file(path);
    }

    let (mut random, mut text, mut sums) = (Random::new(1), String::new(), String::new());
    for _ in 0..COUNT / 2 {
        let [a, b] = [(); 2].map(|()| random.bits() % 10u64.pow(18));
        let _ = (writeln!(text, "{a} {b}"), writeln!(sums, "{}", a + b));
    }
    let best = race(
        context,
        &["split-sums", "sums"],
        "i64",
        Input::File(&scratch.write("pairs", text)?),
        &sums,
    )?;
    print("pairs, sums out", "file", "tuples", [best[0], best[1]], Some(4.5));
    Ok(())
}

pub fn writer(context: &Context, score: &Score) -> Result<()> {
    say!("\nWriter: {COUNT} numbers to a file, whole-process time, best of {ROUNDS}");
    say!("Baseline: writeln! on a BufWriter.");
    say!("mix                baseline       time   speed   target");
    for mix in &MIXES {
        let (sample, _) = numbers(WRITER_SAMPLE, mix, 1);
        let best = race(
            context,
            &["writeln", "writer"],
            mix.kind,
            Input::Bytes(sample.as_bytes()),
            &sample.repeat(COUNT / WRITER_SAMPLE),
        )?;
        say!("{:<16} {}", mix.name, compared(score, best[0], best[1], Some(mix.targets[2])));
    }
    Ok(())
}
