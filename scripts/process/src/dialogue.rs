//! Runs a solution and an interactor against each other, and records what they say.
//!
//! The two are not joined directly. A thread for each side relays what it writes to the other:
//!
//! ```text
//! solution's stdout    --> relay -->  interactor's stdin
//! interactor's stdout  --> relay -->  solution's stdin
//! ```
//!
//! A side sees the end of its input only if the other has ended well. So one side's failure never
//! causes the other's, and it does not matter which of them ends first.
//!
//! | This side has ended | The other side |
//! |---|---|
//! | The solution, without failing | sees the end of its input, and runs to its own end. |
//! | The solution, with a failure | gets all that was written, and is stopped if it waits for more. |
//! | The interactor, accepting | sees the end of its input, and runs to its own end. |
//! | The interactor, in any other way | is stopped. |

use crate::error::Result;
use crate::launcher_handle::LauncherHandle;
use crate::outcome::{Ending, Outcome};
use crate::program::Program;
use crate::relay::{Event, Relay, Side};
use crate::run::Run;
use crate::runner::Runner;
use judge_support::transcript::Transcript;
use std::path::Path;
use std::process::ChildStdin;
use std::sync::mpsc::{channel, Receiver};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_millis(20);
/// However short the time limit is, an interactor may pause for this long over the last words of a
/// solution that has failed.
const LEAST_PATIENCE: Duration = Duration::from_secs(2);

pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// Whether they were stopped because each was waiting for the other.
    pub is_deadlock: bool,
    /// The last lines. Those from the solution start with `> `, and those to it with `< `.
    pub transcript: Vec<u8>,
}

/// One of the two programs of a dialogue.
pub struct Speaker<'a> {
    pub run: &'a Run<'a>,
    /// Whether an outcome is a good one: a solution has not failed, or an interactor has accepted.
    pub has_ended_well: &'a dyn Fn(&Outcome) -> bool,
}

impl Runner {
    /// Runs both programs until both have ended.
    pub fn interact(&self, solution: Speaker, interactor: Speaker) -> Result<Dialogue> {
        let mut supervisor = Supervisor {
            longest_silence: solution.run.limits.time * 3 / 4,
            solution: Party::start(&self.cache, solution)?,
            interactor: Party::start(&self.cache, interactor)?,
            is_deadlock: false,
            was_interactor_waiting: false,
        };
        let transcript = Mutex::new(Transcript::default());
        let (sender, events) = channel();
        thread::scope(|scope| {
            for relay in supervisor.relays() {
                scope.spawn(|| relay.run(&transcript, &sender));
            }
            supervisor.wait_for_both(&events, &transcript);
        });

        let solution = supervisor.solution.outcome.take().expect("the solution has ended");
        let interactor = supervisor.interactor.outcome.take().expect("the interactor has ended");
        Ok(Dialogue {
            solution: self.unless_disk_was_full(solution)?,
            interactor: self.unless_disk_was_full(interactor)?,
            is_deadlock: supervisor.is_deadlock,
            transcript: transcript.into_inner().unwrap().text(),
        })
    }
}

/// A speaker that has been started.
struct Party<'a> {
    program: &'a Program,
    output_limit: u64,
    has_ended_well: &'a dyn Fn(&Outcome) -> bool,
    launcher: LauncherHandle,
    /// It is `None` while the program runs.
    outcome: Option<Result<Outcome>>,
    has_exceeded_output_limit: bool,
    /// Whether it has ended, and all that it wrote has been passed on.
    is_delivered: bool,
    /// After the delivery, this keeps the other side from seeing the end of its input.
    pipe_to_listener: Option<ChildStdin>,
}

impl<'a> Party<'a> {
    fn start(cache: &Path, speaker: Speaker<'a>) -> Result<Party<'a>> {
        Ok(Party {
            program: speaker.run.program,
            output_limit: speaker.run.output_limit,
            has_ended_well: speaker.has_ended_well,
            launcher: LauncherHandle::start_attached(cache, speaker.run)?,
            outcome: None,
            has_exceeded_output_limit: false,
            is_delivered: false,
            pipe_to_listener: None,
        })
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::TooMuchOutput => {
                self.has_exceeded_output_limit = true;
                self.launcher.stop_program();
            }
            Event::Delivered(pipe) => {
                self.is_delivered = true;
                self.pipe_to_listener = Some(pipe);
            }
        }
    }

    /// A program can end long before its delivery does, if the other side is not reading.
    fn update_outcome(&mut self) {
        if self.is_running() && (self.is_delivered || self.launcher.has_ended()) {
            self.outcome = Some(self.launcher.wait_for_attached(self.program));
        }
        if let Some(Ok(outcome)) = &mut self.outcome {
            if self.has_exceeded_output_limit {
                outcome.ending = Ending::TooMuchOutput;
            }
        }
    }

    fn is_running(&self) -> bool {
        self.outcome.is_none()
    }

    fn is_busy(&self) -> bool {
        self.is_running() && !self.launcher.is_program_waiting()
    }

    fn has_ended_well(&self) -> bool {
        matches!(&self.outcome, Some(Ok(outcome)) if (self.has_ended_well)(outcome))
    }

    /// Lets the `listener` see the end of its input, once this side's output has been delivered.
    fn leave(&mut self, listener: &Party) {
        self.pipe_to_listener = None;
        listener.launcher.count_idle_time();
    }
}

/// Follows the two programs to their ends, and stops them when there is no point in going on.
struct Supervisor<'a> {
    solution: Party<'a>,
    interactor: Party<'a>,
    /// If neither side computes or speaks for longer than this, they are in a deadlock.
    longest_silence: Duration,
    is_deadlock: bool,
    /// Whether the last check found the interactor waiting for more from a failed solution.
    was_interactor_waiting: bool,
}

impl Supervisor<'_> {
    fn relays(&mut self) -> [Relay; 2] {
        let from_solution = Relay {
            speaker: Side::Solution,
            from: self.solution.launcher.take_stdout(),
            to: self.interactor.launcher.take_stdin(),
            output_limit: self.solution.output_limit,
        };
        let from_interactor = Relay {
            speaker: Side::Interactor,
            from: self.interactor.launcher.take_stdout(),
            to: self.solution.launcher.take_stdin(),
            output_limit: self.interactor.output_limit,
        };
        [from_solution, from_interactor]
    }

    fn wait_for_both(&mut self, events: &Receiver<(Side, Event)>, transcript: &Mutex<Transcript>) {
        // This is the time for which neither side has computed since one of them last spoke. A
        // runtime that wakes for a moment now and then does not start it again.
        let mut silence = Duration::ZERO;
        let mut last_check = Instant::now();
        while !self.solution.is_delivered || !self.interactor.is_delivered {
            if let Ok((side, event)) = events.recv_timeout(CHECK_EVERY) {
                match side {
                    Side::Solution => self.solution.note(event),
                    Side::Interactor => self.interactor.note(event),
                }
                silence = Duration::ZERO;
            }
            self.solution.update_outcome();
            self.interactor.update_outcome();
            if !self.solution.is_busy() && !self.interactor.is_busy() {
                silence += last_check.elapsed();
            }
            last_check = Instant::now();
            silence = silence.min(transcript.lock().unwrap().last_heard.elapsed());

            match (self.solution.is_running(), self.interactor.is_running()) {
                (true, true) => self.check_both(silence),
                (true, false) => self.check_solution_alone(),
                (false, true) => self.check_interactor_alone(silence),
                (false, false) => {}
            }
        }
    }

    fn check_both(&mut self, silence: Duration) {
        if silence > self.longest_silence {
            self.is_deadlock = true;
            self.solution.launcher.stop_program();
            self.interactor.launcher.stop_program();
        }
    }

    fn check_solution_alone(&mut self) {
        if self.interactor.has_ended_well() {
            self.interactor.leave(&self.solution);
        } else {
            self.solution.launcher.stop_program();
        }
    }

    fn check_interactor_alone(&mut self, silence: Duration) {
        if self.solution.has_ended_well() {
            self.solution.leave(&self.interactor);
            return;
        }
        // Processes are looked at one by one, and may wake each other in between. So one check is
        // not enough. Where the system does not show what they wait for, a long silence does.
        let is_waiting =
            self.solution.is_delivered && self.interactor.launcher.is_program_waiting_for_input();
        let is_still_waiting = is_waiting && self.was_interactor_waiting;
        self.was_interactor_waiting = is_waiting;
        if is_still_waiting || silence > self.longest_silence.max(LEAST_PATIENCE) {
            self.interactor.launcher.stop_program();
        }
    }
}
