//! The small process that stands between the judge and a solution.
//!
//! The system counts a child's peak memory from its parent's at the fork, so the judge, which
//! holds many inputs, starts a fresh copy of itself to do the fork. That copy also enforces the
//! limits, and stops the solution if the judge is interrupted.

use super::{system, Ending, Limits, Usage, LOG_LIMIT};
use crate::error::At;
use crate::program::Program;
use crate::{Error, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument that makes the tool act as a launcher. It is not for users.
pub const FLAG: &str = "--launch";
const CHECK_EVERY: Duration = Duration::from_millis(50);

pub struct Plan {
    pub parent: u32,
    pub limits: Limits,
    pub output_limit: u64,
    pub is_piped: bool,
    /// Gets the files `stdout`, `stderr` and perhaps `answer`.
    pub folder: PathBuf,
    pub input: PathBuf,
    pub program: Program,
}

impl Plan {
    pub fn to_words(&self) -> Vec<OsString> {
        let numbers = [
            self.parent.into(),
            self.limits.time.as_micros() as u64,
            self.limits.memory,
            self.output_limit,
            self.is_piped.into(),
            self.program.is_shell_line.into(),
            self.program.is_driven.into(),
        ];
        let numbers = numbers.map(|number| number.to_string()).join(" ");
        [
            &[numbers.into(), self.folder.clone().into(), self.input.clone().into()],
            &self.program.words[..],
        ]
        .concat()
    }

    fn from_words(words: &[OsString]) -> Option<Plan> {
        let [first, folder, input, _, ..] = words else { return None };
        let [parent, micros, memory, output_limit, piped, shell, driven] =
            numbers(first.to_str()?)?;
        Some(Plan {
            parent: parent as u32,
            limits: Limits { time: Duration::from_micros(micros), memory },
            output_limit,
            is_piped: piped == 1,
            folder: folder.into(),
            input: input.into(),
            program: Program {
                words: words[3..].into(),
                is_shell_line: shell == 1,
                is_driven: driven == 1,
            },
        })
    }

    fn command(&self) -> Result<Command> {
        let words = &self.program.words;
        let mut command = if self.program.is_shell_line {
            system::shell(&words[0])
        } else {
            Command::new(&words[0])
        };
        let log = |name: &str| {
            let path = self.folder.join(name);
            File::options().create(true).append(true).open(&path).at(&path)
        };
        let input = if self.is_piped {
            Stdio::piped()
        } else {
            File::open(&self.input).at(&self.input)?.into()
        };
        command.args(&words[1..]).stdin(input).stdout(log("stdout")?).stderr(log("stderr")?);
        Ok(command)
    }

    /// Whether the answer is over its limit. Logs that are over it are cut back instead.
    fn floods(&self) -> bool {
        let is_over = |name: &str| {
            fs::metadata(self.folder.join(name)).is_ok_and(|file| file.len() > self.output_limit)
        };
        let logs: &[&str] =
            if self.program.is_driven { &["stderr", "stdout"] } else { &["stderr"] };
        for log in logs.iter().filter(|log| is_over(log)) {
            let _ = File::options()
                .write(true)
                .open(self.folder.join(log))
                .and_then(|file| file.set_len(LOG_LIMIT));
        }
        is_over("answer") || !self.program.is_driven && is_over("stdout")
    }
}

fn numbers<const N: usize>(text: &str) -> Option<[u64; N]> {
    text.split_whitespace()
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

/// Runs the plan in `words`, and prints the line that [`read_report`] reads.
pub fn launch(words: &[OsString]) -> Result<bool> {
    let plan = Plan::from_words(words)
        .ok_or_else(|| Error::Usage(format!("{FLAG} is for the judge's own use")))?;
    let name = Path::new(&plan.program.words[0]);
    let mut command = plan.command()?;
    let began = Instant::now();
    let (mut child, family) = system::spawn(&mut command).at(name)?;
    if let Some(mut pipe) = child.stdin.take() {
        let mut input = File::open(&plan.input).at(&plan.input)?;
        thread::spawn(move || std::io::copy(&mut input, &mut pipe));
    }
    let (sender, ended) = channel();
    thread::spawn(move || sender.send((system::wait(child), began.elapsed())));

    let (mut stopped, mut most_memory) = (None, 0);
    let (waited, clock) = loop {
        match ended.recv_timeout(CHECK_EVERY) {
            Ok(result) => break result,
            Err(RecvTimeoutError::Timeout) => {}
            Err(cause) => return Err(Error::Failed(cause.to_string())),
        }
        let usage = family.usage();
        most_memory = usage.memory.max(most_memory);
        let is_late = usage.processor > plan.limits.time
            || began.elapsed() > plan.limits.on_the_clock()
            || system::is_orphan(plan.parent);
        stopped = stopped
            .or((most_memory > plan.limits.memory).then_some(Ending::OutOfMemory))
            .or(plan.floods().then_some(Ending::TooMuchOutput))
            .or(is_late.then_some(Ending::OutOfTime));
        if stopped.is_some() {
            family.kill();
        }
    };
    let last = family.clear_away();
    let stopped = stopped.or(plan.floods().then_some(Ending::TooMuchOutput));
    if system::is_orphan(plan.parent) {
        for name in ["input", "stdout", "stderr", "answer"] {
            let _ = fs::remove_file(plan.folder.join(name));
        }
        let _ = fs::remove_dir(&plan.folder);
    }

    let (ending, usage) = waited.at(name)?;
    let (kind, code) = match stopped.unwrap_or(ending) {
        Ending::Exit(code) => (0, code),
        Ending::Signal(signal) => (1, signal),
        Ending::OutOfTime => (2, 0),
        Ending::OutOfMemory => (3, 0),
        Ending::TooMuchOutput => (4, 0),
    };
    say!(
        "{kind} {} {} {} {}",
        code as u32,
        usage.processor.max(last.processor).as_micros(),
        clock.as_micros(),
        usage.memory.max(most_memory).max(last.memory)
    );
    Ok(true)
}

pub fn read_report(line: &str) -> Option<(Ending, Usage)> {
    let [kind, code, processor, clock, memory] = numbers(line)?;
    let code = code as i32;
    let endings = [
        Ending::Exit(code),
        Ending::Signal(code),
        Ending::OutOfTime,
        Ending::OutOfMemory,
        Ending::TooMuchOutput,
    ];
    let usage = Usage {
        processor: Duration::from_micros(processor),
        clock: Duration::from_micros(clock),
        memory,
    };
    Some((*endings.get(kind as usize)?, usage))
}
