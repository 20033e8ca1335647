//! A request to run a program once: its input and its limits.

use crate::program::Program;
use std::path::Path;
use std::time::Duration;

/// The most bytes that a program may write, unless its expected answer is nearly as long.
pub const OUTPUT_LIMIT: u64 = 64 << 20;

pub struct Run<'a> {
    pub program: &'a Program,
    pub input: Input<'a>,
    pub limits: Limits,
    /// In bytes.
    pub output_limit: u64,
}

impl<'a> Run<'a> {
    /// A run with generous limits.
    pub fn new(program: &'a Program, input: &'a [u8]) -> Run<'a> {
        Run {
            program,
            input: Input::Bytes(input),
            limits: Limits::GENEROUS,
            output_limit: OUTPUT_LIMIT,
        }
    }
}

/// What a program gets as its stdin.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A temporary file that holds these bytes.
    Bytes(&'a [u8]),
    File(&'a Path),
    /// A pipe that carries this file's contents.
    Pipe(&'a Path),
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time, which other load on the machine barely changes.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// The limits for programs that are not being judged, such as a generator.
    pub const GENEROUS: Limits = Limits::new(30, 4096);

    pub const fn new(seconds: u64, megabytes: u64) -> Limits {
        Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }
}
