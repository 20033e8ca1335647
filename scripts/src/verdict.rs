//! Judges one run, and reports it when it fails.

use crate::compare::first_difference;
use crate::problems::Judge;
use crate::run::{Ending, Outcome};
use crate::term::{excerpt, megabytes, milliseconds};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "RE", "CE"][self as usize]
    }
}

/// What runtimes say when one allocation is too large to start on.
const OUT_OF_MEMORY: [&str; 5] = [
    "memory allocation of",
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "Cannot allocate memory",
];

pub struct Judged {
    pub verdict: Verdict,
    pub reason: String,
    pub outcome: Outcome,
}

impl Judged {
    pub fn new(judge: &Judge, outcome: Outcome, expected: &str) -> Judged {
        let (verdict, reason) = decide(judge, &outcome, expected);
        Judged { verdict, reason, outcome }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ran into a limit, which makes it slow to repeat.
    pub fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            || self.outcome.ending == Ending::TooMuchOutput
    }

    /// The input, both answers, and whatever else the solution wrote.
    pub fn details(&self, input: &str, expected: &str) -> String {
        let Outcome { answer, printed, stderr, .. } = &self.outcome;
        let logs =
            [("printed", printed), ("stderr", stderr)].into_iter().filter(|log| !log.1.is_empty());
        let answers =
            excerpt("input", input) + &excerpt("expected", expected) + &excerpt("got", answer);
        logs.fold(answers, |text, (title, log)| text + &excerpt(title, log))
    }
}

fn decide(judge: &Judge, outcome: &Outcome, expected: &str) -> (Verdict, String) {
    let (limits, usage) = (judge.limits, outcome.usage);
    let has_crashed = matches!(outcome.ending, Ending::Signal(_))
        || matches!(outcome.ending, Ending::Exit(code) if code != 0);
    let over_time = format!("over the limit of {} s", limits.time.as_secs_f64());
    match outcome.ending {
        _ if usage.memory > limits.memory => {
            (Verdict::MemoryLimit, format!("used {}, over the limit of {} MB", megabytes(usage.memory), limits.memory >> 20))
        }
        _ if has_crashed && OUT_OF_MEMORY.iter().any(|sign| outcome.stderr.contains(sign)) => {
            (Verdict::MemoryLimit, "asked for more memory than there is".into())
        }
        Ending::TooMuchOutput => (Verdict::WrongAnswer, outcome.ending.to_string()),
        Ending::OutOfTime => (Verdict::TimeLimit, format!("stopped after {}, {over_time}", milliseconds(usage.clock))),
        _ if usage.processor > limits.time => (Verdict::TimeLimit, format!("took {}, {over_time}", milliseconds(usage.processor))),
        _ if has_crashed => (Verdict::RuntimeError, outcome.ending.to_string()),
        _ => match first_difference(expected, &outcome.answer) {
            Some(at) => (
                Verdict::WrongAnswer,
                format!("line {}, column {}: expected {}, got {}", at.line, at.column, at.expected, at.found),
            ),
            None if judge.forbids_stderr && !outcome.stderr.is_empty() => (
                Verdict::RuntimeError,
                format!("the answer is right, but {} is reported to count any output on stderr as a runtime error", judge.name),
            ),
            None => (Verdict::Accepted, String::new()),
        },
    }
}
