//! Runs cases in a runtime that is already started.
//!
//! A server reads a line of arguments on stdin for each case, runs the program afresh on the file
//! named by `JUDGE_INPUT`, and follows its output with `\nSTATUS MEMORY` and `JUDGE_MARKER`. Only
//! a quick, clean run counts. The caller gives anything else to a fresh process.

use super::runner::Station;
use super::{wire, Ending, Input, Limits, Outcome, Program, Run, Usage};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{channel, Receiver};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// What a server may take to start, beyond its first case.
const START_UP: Duration = Duration::from_secs(2);
/// A case that takes longer gains nothing here.
const LONGEST: Duration = Duration::from_millis(500);
/// Warm runs end when this many more were of no use than one in ten.
const MOST_MISSES: usize = 4;

pub struct WarmPool {
    server: Program,
    cache: PathBuf,
    idle: Mutex<Vec<Server>>,
    tries: AtomicUsize,
    misses: AtomicUsize,
}

struct Server {
    station: Station,
    replies: Receiver<Vec<u8>>,
}

impl WarmPool {
    pub fn new(cache: &Path, server: Program) -> WarmPool {
        WarmPool {
            server,
            cache: cache.into(),
            idle: Mutex::default(),
            tries: 0.into(),
            misses: 0.into(),
        }
    }

    /// Notes that a fresh process succeeded where a warm run had not.
    pub fn count_miss(&self) {
        self.misses.fetch_add(1, Relaxed);
    }

    pub fn is_useful(&self) -> bool {
        self.misses.load(Relaxed) < MOST_MISSES + self.tries.load(Relaxed) / 10
    }

    /// The outcome, if the program succeeded well within its limits. `arguments` need no quoting.
    pub fn run(&self, run: &Run, arguments: &[String]) -> Option<Outcome> {
        let Input::Bytes(input) = run.input else { return None };
        self.tries.fetch_add(1, Relaxed);
        let patience = LONGEST.min(run.limits.time / 4);
        let idle = self.idle.lock().unwrap().pop();
        let (mut server, wait) = match idle {
            Some(server) => (server, patience),
            None => (self.start(run)?, patience + START_UP),
        };
        server.station.lay_out(input).ok()?;
        let began = Instant::now();
        let request = arguments.join(" ") + "\n";
        server.station.child.stdin.as_mut()?.write_all(request.as_bytes()).ok()?;
        let mut stdout = server.replies.recv_timeout(wait).ok()?;
        let trailer = stdout.split_off(stdout.iter().rposition(|&byte| byte == b'\n')?);
        let (status, memory) = std::str::from_utf8(&trailer).ok()?.trim().split_once(' ')?;
        let usage =
            Usage { wall_time: began.elapsed(), memory: memory.parse().ok()?, ..Usage::default() };
        if usage.memory > run.limits.memory / 2 || stdout.len() as u64 >= run.output_limit {
            return None;
        }
        let (answer, printed) = server.station.answer(run, stdout);
        let ending = Ending::Exit(status.parse().ok()?);
        self.idle.lock().unwrap().push(server);
        (ending == Ending::SUCCESS && usage.wall_time <= patience).then_some(Outcome {
            ending,
            usage,
            answer,
            printed,
            stderr: Vec::new(),
        })
    }

    fn start(&self, run: &Run) -> Option<Server> {
        let limits = Limits { time: Duration::from_secs(86_400), ..run.limits };
        let mut station =
            Station::open(&self.cache, Some(&Run { program: &self.server, limits, ..*run }))
                .ok()?;
        let (mut pipe, marker, most) =
            (station.child.stdout.take()?, station.marker.clone(), run.output_limit);
        let (sender, replies) = channel();
        std::thread::spawn(move || {
            while let Ok(reply) = wire::read_to_marker(&mut pipe, &marker, most, || ()) {
                let _ = sender.send(reply);
            }
        });
        Some(Server { station, replies })
    }
}
