//! Runs a program on an input, under limits, and measures it.

pub mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use crate::error::At;
use crate::files::Scratch;
use crate::program::Program;
use crate::workspace::Workspace;
use crate::{Error, Result};
use std::fmt;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The most output that a program may write.
pub const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of its stderr and debugging output is kept.
const LOG_LIMIT: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// For programs that are not on trial, such as a generator.
    pub const GENEROUS: Limits = Limits::new(30, 4096);

    pub const fn new(seconds: u64, megabytes: u64) -> Limits {
        Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }

    /// The time limit is on processor time, which other load barely changes. The clock only
    /// stops a program that is clearly over it, or waits for ever.
    pub fn on_the_clock(self) -> Duration {
        self.time * 3 / 2 + Duration::from_millis(250)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exit(code) => write!(f, "exited with status {code}"),
            Ending::Signal(6) => f.write_str("aborted (signal 6)"),
            Ending::Signal(11) => f.write_str("crashed with a segmentation fault (signal 11)"),
            Ending::Signal(signal) => write!(f, "was killed by signal {signal}"),
            Ending::OutOfTime => f.write_str("ran out of time"),
            Ending::OutOfMemory => f.write_str("ran out of memory"),
            Ending::TooMuchOutput => f.write_str("was stopped for too much output"),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor: Duration,
    pub clock: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

pub struct Outcome {
    pub ending: Ending,
    pub usage: Usage,
    pub answer: String,
    pub stderr: String,
    /// What a driven function printed.
    pub printed: String,
}

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Bytes(&'a [u8]),
    File(&'a Path),
    /// The file's contents, through a pipe.
    Pipe(&'a Path),
}

pub struct Run<'a> {
    pub program: &'a Program,
    pub input: Input<'a>,
    pub limits: Limits,
    /// Whether `OUTPUT_PATH` names a file that may hold the answer.
    pub has_output_path: bool,
    pub output_limit: u64,
}

impl<'a> Run<'a> {
    pub fn new(program: &'a Program, input: Input<'a>) -> Run<'a> {
        Run {
            program,
            input,
            limits: Limits::GENEROUS,
            has_output_path: false,
            output_limit: OUTPUT_LIMIT,
        }
    }

    pub fn start(&self, workspace: &Workspace) -> Result<Outcome> {
        let scratch = Scratch::new(&workspace.cache)?;
        let input = match self.input {
            Input::Bytes(bytes) => scratch.write("input", bytes)?,
            Input::File(path) | Input::Pipe(path) => path.into(),
        };
        let plan = launcher::Plan {
            parent: std::process::id(),
            limits: self.limits,
            output_limit: self.output_limit,
            is_piped: matches!(self.input, Input::Pipe(_)),
            folder: scratch.0.clone(),
            input,
            program: self.program.clone(),
        };
        let tool = std::env::current_exe().at(Path::new("the judge's own path"))?;
        let mut command = Command::new(&tool);
        command.arg(launcher::FLAG).args(plan.to_words()).stdin(Stdio::null());
        command.env_remove("OUTPUT_PATH").env_remove("RUST_BACKTRACE");
        if self.has_output_path || self.program.is_driven {
            command.env("OUTPUT_PATH", scratch.0.join("answer"));
        }
        system::detach(&mut command);
        let report = command.output().at(&tool)?;
        let (ending, usage) = launcher::read_report(&String::from_utf8_lossy(&report.stdout))
            .ok_or_else(|| {
                let cause = String::from_utf8_lossy(&report.stderr);
                Error::Failed(format!(
                    "cannot run the program: {}",
                    cause.trim().trim_start_matches("error: ")
                ))
            })?;

        let most = if ending == Ending::TooMuchOutput { LOG_LIMIT } else { self.output_limit };
        let read = |name: &str, most: u64| {
            let mut bytes = Vec::new();
            // A file that is missing is one that the program did not write.
            let _ = std::fs::File::open(scratch.0.join(name))
                .and_then(|file| file.take(most).read_to_end(&mut bytes));
            String::from_utf8_lossy(&bytes).into_owned()
        };
        let filed = read("answer", most);
        let (answer, printed) = if self.program.is_driven || !filed.is_empty() {
            (filed, read("stdout", LOG_LIMIT))
        } else {
            (read("stdout", most), String::new())
        };
        Ok(Outcome { ending, usage, answer, stderr: read("stderr", LOG_LIMIT), printed })
    }
}
