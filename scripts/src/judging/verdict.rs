//! What one run comes to.

use crate::languages::AppliedLimits;
use crate::process::{Ending, Outcome};
use crate::support::term::{excerpt, megabytes, milliseconds, readable};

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

/// What runtimes say when one allocation is too large to start on, and when the stack is full.
const OUT_OF_MEMORY: [&str; 7] = [
    "memory allocation of",
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "Cannot allocate memory",
    "OutOfMemoryException",
    "out of memory",
];
const OUT_OF_STACK: [&str; 6] = [
    "overflowed its stack",
    "StackOverflow",
    "Stack overflow",
    "stack-overflow",
    "stack overflow",
    "Maximum call stack size",
];
/// Windows's `STATUS_STACK_OVERFLOW`.
const STACK_STATUS: Ending = Ending::Exit(0xC000_00FD_u32 as i32);

pub struct Judged {
    pub verdict: Verdict,
    pub reason: String,
    pub outcome: Outcome,
    /// What was said, in a dialogue.
    pub transcript: Option<Vec<u8>>,
    /// Whether it had a process of its own, so that its time and memory mean something.
    pub is_fresh: bool,
}

impl Judged {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ran into a limit, which makes it slow to repeat.
    pub fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            || self.outcome.ending == Ending::TooMuchOutput
    }

    /// The input, both answers, and whatever else the solution wrote.
    pub fn details(&self, input: &[u8], expected: Option<&[u8]>) -> String {
        let Outcome { answer, printed, stderr, .. } = &self.outcome;
        let answers = match &self.transcript {
            Some(transcript) => excerpt("dialogue (> from the solution, < to it)", transcript),
            None => {
                expected.map(|expected| excerpt("expected", expected)).unwrap_or_default()
                    + &excerpt("got", answer)
            }
        };
        let logs =
            [("printed", printed), ("stderr", stderr)].into_iter().filter(|log| !log.1.is_empty());
        logs.fold(excerpt("input", input) + &answers, |text, (title, log)| {
            text + &excerpt(title, log)
        })
    }
}

/// The verdict and its reason, if the run failed whatever its answer is. `stack` describes the stack.
pub fn mishap(outcome: &Outcome, terms: &AppliedLimits, stack: &str) -> Option<(Verdict, String)> {
    let (limits, usage, ending) = (terms.enforced, outcome.usage, outcome.ending);
    let stderr = if ending.is_crash() { readable(&outcome.stderr) } else { String::new() };
    let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    let is_segfault = matches!(ending, Ending::Signal(11) | Ending::Exit(139));
    let over_time = format!("over the limit of {} s", limits.time.as_secs_f64());
    Some(match ending {
        _ if says(&["RecursionError"]) => (Verdict::RuntimeError, "stack overflow: past Python's limit on recursion, which is 1000 calls until sys.setrecursionlimit raises it".into()),
        _ if says(&OUT_OF_STACK) || ending == STACK_STATUS || is_segfault && (terms.stack / 10 * 9..terms.stack * 2 + (8 << 20)).contains(&usage.memory) => {
            (Verdict::RuntimeError, format!("stack overflow: {stack}"))
        }
        _ if usage.memory > limits.memory => {
            (Verdict::MemoryLimit, format!("used {}, over the limit of {} MB", megabytes(usage.memory), limits.memory >> 20))
        }
        _ if says(&OUT_OF_MEMORY) => (Verdict::MemoryLimit, "asked for more memory than there is".into()),
        Ending::TooMuchOutput => (Verdict::WrongAnswer, crate::cli::messages::process::ending(ending)),
        Ending::OutOfTime => (Verdict::TimeLimit, format!("stopped after {}, {over_time}", milliseconds(usage.cpu_time))),
        Ending::Stalled => (Verdict::TimeLimit, format!("stopped after {}, mostly asleep or waiting, {over_time}", milliseconds(usage.wall_time))),
        _ if usage.cpu_time > limits.time => {
            let percent = (usage.cpu_time.as_secs_f64() / limits.time.as_secs_f64() - 1.0) * 100.0;
            let took = milliseconds(usage.cpu_time);
            (Verdict::TimeLimit, format!("took {took}, {percent:.0}% {over_time}; that is near, and this machine is not the site's"))
        }
        _ if is_segfault => (Verdict::RuntimeError, format!("{}: a bad index or pointer, or else a stack overflow ({stack})", crate::cli::messages::process::ending(ending))),
        _ if ending.is_crash() => (Verdict::RuntimeError, crate::cli::messages::process::ending(ending)),
        _ => return None,
    })
}
