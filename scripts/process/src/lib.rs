//! Runs programs under limits, and measures them. All of the tool's `unsafe` code is here.

mod dialogue;
pub mod launcher;
mod runner;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod warm;
mod wire;

pub use dialogue::Dialogue;
pub use runner::Runner;
pub use system::stack_allowed;
pub use warm::WarmPool;

use judge_support::files;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a program could not be run. How a program that did run has ended is an [`Ending`].
#[derive(Clone, Debug)]
pub enum Error {
    File(files::Error),
    /// The launcher ended before it had reported on the program.
    LauncherLost,
    /// The launcher's flag was given by someone other than the judge.
    LauncherMisused,
    /// `cause` is the operating system's message.
    NotStarted {
        program: String,
        cause: String,
    },
}

impl From<files::Error> for Error {
    fn from(error: files::Error) -> Error {
        Error::File(error)
    }
}

/// The most output that a program may write, unless its expected answer is near that.
pub const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of its stderr and debugging output is kept.
const LOG_LIMIT: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time, which other load barely changes.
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
}

/// Where a program's answer goes.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Output {
    #[default]
    Stdout,
    /// To the file named by `OUTPUT_PATH`, or to stdout if that stays empty.
    FileOrStdout,
    /// To that file alone, which leaves stdout free for debugging.
    File,
}

#[derive(Clone, Default)]
pub struct Program {
    /// The executable and its arguments, or for a shell command its one line and its arguments.
    pub words: Vec<OsString>,
    pub is_shell_line: bool,
    /// Each is `NAME=VALUE`.
    pub environment: Vec<OsString>,
    /// Whether it runs in an empty folder, as on a site, and not in the user's.
    pub runs_in_empty_folder: bool,
    pub output: Output,
    /// In bytes, or 0 for the judge's own.
    pub stack: u64,
}

impl Program {
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        Program { words: words.into_iter().map(Into::into).collect(), ..Program::default() }
    }

    pub fn shell(line: &str) -> Program {
        Program { is_shell_line: true, ..Program::new([line]) }
    }

    pub fn with_arguments(
        &self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Program {
        let mut program = self.clone();
        program.words.extend(arguments.into_iter().map(Into::into));
        program
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    /// It neither ran nor waited for a processor, for longer than its limit.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
    /// The judge had no more use for it.
    Stopped,
    NotStarted,
}

impl Ending {
    pub const SUCCESS: Ending = Ending::Exit(0);

    pub fn is_crash(self) -> bool {
        matches!(self, Ending::Signal(_) | Ending::Exit(_)) && self != Ending::SUCCESS
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

pub struct Outcome {
    pub ending: Ending,
    pub usage: Usage,
    pub answer: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What it printed, if its answer went to a file.
    pub printed: Vec<u8>,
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
    pub output_limit: u64,
}

impl<'a> Run<'a> {
    pub fn new(program: &'a Program, input: &'a [u8]) -> Run<'a> {
        Run {
            program,
            input: Input::Bytes(input),
            limits: Limits::GENEROUS,
            output_limit: OUTPUT_LIMIT,
        }
    }
}
