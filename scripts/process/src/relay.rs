//! Carries one side's output to the other side of a dialogue.

use judge_support::transcript::Transcript;
use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::Sender;
use std::sync::Mutex;

const CHUNK: usize = 1 << 16;
/// The transcript takes this many bytes of what is said to a listener that has ended. Recording
/// more would only slow a flood on its way to the output limit.
const MOST_UNHEARD_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub enum Side {
    Solution,
    Interactor,
}

/// What a relay reports about its speaker.
pub enum Event {
    /// It has exceeded its output limit. What it writes beyond that is dropped.
    TooMuchOutput,
    /// It has ended, and all that it wrote has been passed on through this pipe. The listener sees
    /// the end of its input when the pipe is dropped.
    Delivered(ChildStdin),
}

pub struct Relay {
    pub speaker: Side,
    pub from: ChildStdout,
    pub to: ChildStdin,
    /// In bytes.
    pub output_limit: u64,
}

impl Relay {
    /// Copies until the speaker ends.
    pub fn run(mut self, transcript: &Mutex<Transcript>, events: &Sender<(Side, Event)>) {
        let prefix = match self.speaker {
            Side::Solution => b"> ",
            Side::Interactor => b"< ",
        };
        let mut room = self.output_limit as usize;
        let mut has_exceeded_limit = false;
        let mut unheard_bytes = 0;
        let mut chunk = [0; CHUNK];
        while let Ok(count @ 1..) = self.from.read(&mut chunk) {
            let said = &chunk[..count.min(room)];
            room -= said.len();
            if unheard_bytes < MOST_UNHEARD_BYTES {
                transcript.lock().unwrap().add(prefix, said);
            }
            // What is said to a listener that has ended is dropped. The speaker gets no SIGPIPE,
            // because only timing decides whether the listener has ended yet.
            if self.to.write_all(said).is_err() {
                unheard_bytes += said.len();
            }
            if said.len() < count && !has_exceeded_limit {
                has_exceeded_limit = true;
                let _ = events.send((self.speaker, Event::TooMuchOutput));
            }
        }
        let _ = events.send((self.speaker, Event::Delivered(self.to)));
    }
}
