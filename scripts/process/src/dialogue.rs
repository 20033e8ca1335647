//! Runs a solution and an interactor against each other, and records what they say.
//!
//! The two are not joined directly. A thread for each side relays what it writes to the other:
//!
//! ```text
//! solution's stdout    --> relay -->  interactor's stdin
//! interactor's stdout  --> relay -->  solution's stdin
//! ```
//!
//! A relay notes that its speaker has ended before it closes the listener's stdin. So when one
//! side's end causes the other's, their order is never in doubt.

use crate::error::Result;
use crate::launcher_handle::LauncherHandle;
use crate::outcome::{Ending, Outcome};
use crate::program::Program;
use crate::run::Run;
use crate::runner::Runner;
use crate::transcript::Transcript;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_millis(20);

pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub has_interactor_ended_first: bool,
    /// Whether they were stopped because each was waiting for the other.
    pub is_deadlock: bool,
    /// The last lines. Those from the solution start with `> `, and those to it with `< `.
    pub transcript: Vec<u8>,
}

impl Runner {
    /// Runs both programs until both have ended. The solution is stopped as soon as the interactor
    /// ends in any way but `accepted`.
    pub fn interact(&self, solution: &Run, interactor: &Run, accepted: Ending) -> Result<Dialogue> {
        let mut supervisor = Supervisor {
            solution: Party::start(&self.cache, solution)?,
            interactor: Party::start(&self.cache, interactor)?,
            accepted,
            longest_silence: solution.limits.time * 3 / 4,
            first_to_end: None,
            is_deadlock: false,
        };
        let transcript = Mutex::new(Transcript::new());
        let (end_sender, ends) = channel();
        thread::scope(|scope| {
            for relay in supervisor.relays() {
                scope.spawn(|| relay.run(&transcript, &end_sender));
            }
            supervisor.wait_for_both(&ends, &transcript);
        });
        Ok(Dialogue {
            solution: supervisor.solution.outcome.expect("the solution has ended")?,
            interactor: supervisor.interactor.outcome.expect("the interactor has ended")?,
            has_interactor_ended_first: supervisor.first_to_end == Some(Side::Interactor),
            is_deadlock: supervisor.is_deadlock,
            transcript: transcript.into_inner().unwrap().text(),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

/// One of the two programs.
struct Party<'a> {
    program: &'a Program,
    launcher: LauncherHandle,
    /// It is `None` while the program runs.
    outcome: Option<Result<Outcome>>,
}

impl<'a> Party<'a> {
    fn start(cache: &Path, run: &Run<'a>) -> Result<Party<'a>> {
        let launcher = LauncherHandle::start_attached(cache, run)?;
        Ok(Party { program: run.program, launcher, outcome: None })
    }

    fn collect_outcome(&mut self) {
        self.outcome = Some(self.launcher.wait_for_attached(self.program));
    }

    fn is_running(&self) -> bool {
        self.outcome.is_none()
    }

    fn is_busy(&self) -> bool {
        self.is_running() && !self.launcher.is_program_waiting()
    }

    fn has_ended_with(&self, ending: Ending) -> bool {
        matches!(&self.outcome, Some(Ok(outcome)) if outcome.ending == ending)
    }
}

/// Follows the two programs to their ends, and stops them when there is no point in going on.
struct Supervisor<'a> {
    solution: Party<'a>,
    interactor: Party<'a>,
    /// How the interactor ends if it accepts the solution.
    accepted: Ending,
    /// If neither side computes or speaks for longer than this, they are in a deadlock.
    longest_silence: Duration,
    first_to_end: Option<Side>,
    is_deadlock: bool,
}

impl Supervisor<'_> {
    fn relays(&mut self) -> [Relay; 2] {
        let from_solution = Relay {
            speaker: Side::Solution,
            from: self.solution.launcher.take_stdout(),
            to: self.interactor.launcher.take_stdin(),
        };
        let from_interactor = Relay {
            speaker: Side::Interactor,
            from: self.interactor.launcher.take_stdout(),
            to: self.solution.launcher.take_stdin(),
        };
        [from_solution, from_interactor]
    }

    fn wait_for_both(&mut self, ends: &Receiver<Side>, transcript: &Mutex<Transcript>) {
        let mut last_busy = Instant::now();
        while self.solution.is_running() || self.interactor.is_running() {
            if let Ok(side) = ends.recv_timeout(CHECK_EVERY) {
                self.note_end(side);
                last_busy = Instant::now();
            }
            if self.solution.is_busy() || self.interactor.is_busy() {
                last_busy = Instant::now();
            }
            let last_heard = transcript.lock().unwrap().last_heard;
            let silence = last_busy.max(last_heard).elapsed();
            if silence > self.longest_silence && !self.is_deadlock {
                self.is_deadlock = true;
                self.solution.launcher.stop_program();
                self.interactor.launcher.stop_program();
            }
        }
    }

    fn note_end(&mut self, side: Side) {
        if self.first_to_end.is_none() {
            self.first_to_end = Some(side);
        }
        match side {
            Side::Solution => self.solution.collect_outcome(),
            Side::Interactor => {
                self.interactor.collect_outcome();
                if !self.interactor.has_ended_with(self.accepted) {
                    self.solution.launcher.stop_program();
                }
            }
        }
    }
}

/// Carries one side's output to the other side.
struct Relay {
    speaker: Side,
    from: ChildStdout,
    to: ChildStdin,
}

impl Relay {
    /// Copies until the speaker ends, and then sends the speaker's side to `ends`.
    fn run(mut self, transcript: &Mutex<Transcript>, ends: &Sender<Side>) {
        let prefix = match self.speaker {
            Side::Solution => b"> ",
            Side::Interactor => b"< ",
        };
        let mut chunk = [0; 1 << 14];
        while let Ok(count @ 1..) = self.from.read(&mut chunk) {
            let said = &chunk[..count];
            transcript.lock().unwrap().add(prefix, said);
            // What is said to a listener that has gone is dropped. That is not the speaker's fault.
            let _ = self.to.write_all(said);
        }
        let _ = ends.send(self.speaker);
        // Only now may the listener find out that its input has ended.
        drop(self.to);
    }
}
