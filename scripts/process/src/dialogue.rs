//! Runs a solution and an interactor against each other, and records what they say.
//!
//! A side sees its partner's output end only once the partner's end has been noted here, so the
//! order of the two is never in doubt.

use super::runner::Station;
use super::{wire, Ending, Outcome, Run, Runner};
use crate::Result;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{channel, Sender};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

const SOLUTION: usize = 0;
const INTERACTOR: usize = 1;

pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub has_interactor_ended_first: bool,
    /// Whether they were stopped because neither had anything to do.
    pub is_deadlock: bool,
    /// The last lines, each after `> ` from the solution or `< ` to it.
    pub transcript: Vec<u8>,
}

struct Transcript {
    lines: VecDeque<Vec<u8>>,
    left_out: usize,
    last_heard: Instant,
}

impl Transcript {
    fn add(&mut self, side: usize, bytes: &[u8]) {
        const LINES: usize = 24;
        const WIDTH: usize = 500;
        let arrow = [b"> ", b"< "][side];
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            match self.lines.back_mut() {
                Some(line) if line.starts_with(arrow) && !line.ends_with(b"\n") => {
                    line.truncate(WIDTH);
                    line.extend(part);
                }
                _ => self.lines.push_back([arrow, part].concat()),
            }
            if self.lines.len() > LINES {
                self.lines.pop_front();
                self.left_out += 1;
            }
        }
        self.last_heard = Instant::now();
    }

    fn text(&self) -> Vec<u8> {
        let gap =
            (self.left_out > 0).then(|| format!("({} earlier lines)", self.left_out).into_bytes());
        let lines: Vec<&[u8]> =
            gap.iter().chain(&self.lines).map(|line| line.trim_ascii_end()).collect();
        lines.join(&b'\n')
    }
}

fn relay(
    side: usize,
    mut from: ChildStdout,
    mut to: ChildStdin,
    transcript: &Mutex<Transcript>,
    ended: Sender<usize>,
) {
    let mut chunk = [0; 1 << 14];
    while let Ok(count @ 1..) = from.read(&mut chunk) {
        transcript.lock().unwrap().add(side, &chunk[..count]);
        // What is said to a partner that has gone is dropped, and is no fault of the speaker's.
        let _ = to.write_all(&chunk[..count]);
    }
    let _ = ended.send(side);
}

impl Runner {
    /// The solution is stopped as soon as the interactor ends in any way but `accepted`.
    pub fn interact(&self, solution: &Run, interactor: &Run, accepted: Ending) -> Result<Dialogue> {
        let runs = [solution, interactor];
        let mut stations = [
            Station::open(&self.cache, Some(solution))?,
            Station::open(&self.cache, Some(interactor))?,
        ];
        let transcript = Mutex::new(Transcript {
            lines: VecDeque::new(),
            left_out: 0,
            last_heard: Instant::now(),
        });
        let (sender, ended) = channel();
        let (mut outcomes, mut first, mut is_deadlock) = ([None, None], None, false);
        thread::scope(|scope| {
            for side in [SOLUTION, INTERACTOR] {
                let pipes =
                    stations[side].child.stdout.take().zip(stations[1 - side].child.stdin.take());
                let (transcript, sender) = (&transcript, sender.clone());
                scope.spawn(move || {
                    pipes.map(|(from, to)| relay(side, from, to, transcript, sender))
                });
            }
            let mut last_busy = Instant::now();
            while outcomes.iter().any(Option::is_none) {
                if let Ok(side) = ended.recv_timeout(Duration::from_millis(20)) {
                    let outcome = stations[side].finish(runs[side].program);
                    if side == INTERACTOR && !outcome.as_ref().is_ok_and(|it| it.ending == accepted)
                    {
                        stations[SOLUTION].dismiss();
                    }
                    (outcomes[side], first) = (Some(outcome), first.or(Some(side)));
                    last_busy = Instant::now();
                }
                let is_busy = |side: usize| {
                    outcomes[side].is_none() && !stations[side].file(wire::WAITING).exists()
                };
                if is_busy(SOLUTION) || is_busy(INTERACTOR) {
                    last_busy = Instant::now();
                }
                let silence = last_busy.max(transcript.lock().unwrap().last_heard).elapsed();
                if !is_deadlock && silence > solution.limits.time * 3 / 4 {
                    is_deadlock = true;
                    stations.iter().for_each(Station::dismiss);
                }
            }
        });
        let [solution, interactor] = outcomes.map(|outcome| outcome.expect("both have ended"));
        Ok(Dialogue {
            solution: solution?,
            interactor: interactor?,
            has_interactor_ended_first: first == Some(INTERACTOR),
            is_deadlock,
            transcript: transcript.into_inner().unwrap().text(),
        })
    }
}
