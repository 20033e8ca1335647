//! What the judge and its launcher tell each other: a plan, a report, and a few files.

use super::{Ending, Limits, Output, Program, Usage};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Duration;

// The files in a launcher's folder.
/// The folder that a program runs in when it is apart.
pub const WORK: &str = "work";
/// Its name suits the Node programs that read `./dev/stdin`, which sites accept.
pub const INPUT: &str = "work/dev/stdin";
pub const ANSWER: &str = "answer";
pub const STDERR: &str = "stderr";
/// The plan of an attached program, whose launcher's stdin is taken.
pub const PLAN: &str = "plan";
/// The judge makes it to have the program stopped.
pub const STOP: &str = "stop";
/// It is there while an attached program waits.
pub const WAITING: &str = "waiting";

pub struct Plan {
    pub limits: Limits,
    pub output_limit: u64,
    pub input: PathBuf,
    pub is_piped: bool,
    pub program: Program,
}

fn to_bytes(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn read_numbers<const N: usize>(source: &mut impl Read) -> io::Result<[u64; N]> {
    let mut bytes = [[0; 8]; N];
    source.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.map(u64::from_le_bytes))
}

fn read_word(source: &mut impl Read) -> io::Result<OsString> {
    let ([length], mut bytes) = (read_numbers(source)?, Vec::new());
    source.take(length).read_to_end(&mut bytes)?;
    // SAFETY: the bytes are from `as_encoded_bytes`, in the same build of this program.
    Ok(unsafe { OsString::from_encoded_bytes_unchecked(bytes) })
}

impl Plan {
    pub fn to_bytes(&self) -> Vec<u8> {
        let program = &self.program;
        let mut bytes = to_bytes(&[
            self.limits.time.as_micros() as u64,
            self.limits.memory,
            self.output_limit,
            self.is_piped.into(),
            program.is_shell_line.into(),
            program.runs_in_empty_folder.into(),
            program.output as u64,
            program.stack,
            program.words.len() as u64,
            program.environment.len() as u64,
        ]);
        let words = program.words.iter().chain(&program.environment).map(OsString::as_os_str);
        for word in words.chain([self.input.as_os_str()]) {
            bytes.extend((word.len() as u64).to_le_bytes());
            bytes.extend(word.as_encoded_bytes());
        }
        bytes
    }

    pub fn read(source: &mut impl Read) -> io::Result<Plan> {
        let [micros, memory, output_limit, piped, shell, apart, output, stack, words, variables] =
            read_numbers(source)?;
        let mut list =
            |count: u64| (0..count).map(|_| read_word(source)).collect::<io::Result<_>>();
        let program = Program {
            words: list(words)?,
            environment: list(variables)?,
            is_shell_line: shell == 1,
            runs_in_empty_folder: apart == 1,
            output: [Output::Stdout, Output::FileOrStdout, Output::File][output as usize % 3],
            stack,
        };
        let limits = Limits { time: Duration::from_micros(micros), memory };
        Ok(Plan {
            limits,
            output_limit,
            is_piped: piped == 1,
            program,
            input: read_word(source)?.into(),
        })
    }
}

pub struct Report {
    pub ending: Ending,
    pub usage: Usage,
}

fn endings(code: i32) -> [Ending; 8] {
    use Ending::*;
    [Exit(code), Signal(code), OutOfTime, Stalled, OutOfMemory, TooMuchOutput, Stopped, NotStarted]
}

impl Report {
    pub const LENGTH: usize = 40;

    pub fn to_bytes(&self) -> Vec<u8> {
        let code =
            if let Ending::Exit(code) | Ending::Signal(code) = self.ending { code } else { 0 };
        // An ending that is missing from the list must not read back as a success.
        let kind =
            endings(code).iter().position(|&ending| ending == self.ending).unwrap_or(usize::MAX);
        let Usage { cpu_time, wall_time, memory } = self.usage;
        to_bytes(&[
            kind as u64,
            code as u64,
            cpu_time.as_micros() as u64,
            wall_time.as_micros() as u64,
            memory,
        ])
    }

    pub fn read(mut bytes: &[u8]) -> Option<Report> {
        let [kind, code, cpu_time, wall_time, memory] = read_numbers(&mut bytes).ok()?;
        let [cpu_time, wall_time] = [cpu_time, wall_time].map(Duration::from_micros);
        Some(Report {
            ending: *endings(code as i32).get(kind as usize)?,
            usage: Usage { cpu_time, wall_time, memory },
        })
    }
}

/// Reads what one run wrote to a pipe that many runs share: all up to `marker`, which is left off.
/// Of that it keeps the first `most` bytes and the last few, and calls `on_excess` if there is more.
pub fn read_to_marker(
    pipe: &mut impl Read,
    marker: &str,
    most: u64,
    mut on_excess: impl FnMut(),
) -> io::Result<Vec<u8>> {
    const TAIL: usize = 256;
    let (mut bytes, mut chunk) = (Vec::new(), [0; 1 << 16]);
    while !bytes.ends_with(marker.as_bytes()) {
        match pipe.read(&mut chunk)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => bytes.extend_from_slice(&chunk[..count]),
        }
        if bytes.len() > most as usize + TAIL {
            bytes.drain(most as usize..bytes.len() - TAIL);
            on_excess();
        }
    }
    bytes.truncate(bytes.len() - marker.len());
    Ok(bytes)
}
