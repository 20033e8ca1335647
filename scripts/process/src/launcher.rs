//! The small process that stands between the judge and a program.
//!
//! The system counts a child's peak memory from its parent's at the fork, so the judge, which
//! holds large inputs, keeps fresh copies of itself to do the fork. A copy also enforces the
//! limits, and stops the program if the judge is interrupted.
//!
//! A launcher serves plan after plan from its stdin. Its programs share its stdout, a pipe, which
//! unlike a file loses nothing when it is opened again. After each it writes a report and a marker
//! there. An *attached* launcher runs one program, hands it stdin too, and reports on stderr.

use super::system::{self, Family};
use super::wire::{self, Plan, Report};
use super::{Ending, Limits, Output, Usage, LOG_LIMIT};
use crate::{Error, Result};
use judge_support::files::At;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument that makes the tool act as a launcher. It is not for users.
pub const FLAG: &str = "--launch";
const CHECK_EVERY: Duration = Duration::from_millis(50);
/// How far past its limit a program may run, so that a near miss can be told from a wide one.
const OVERRUN: f64 = 1.25;
/// What a program may wait beyond its limit.
const GRACE: Duration = Duration::from_millis(250);

struct Launcher {
    parent: u32,
    folder: PathBuf,
    is_attached: bool,
    watched: Mutex<Option<Watched>>,
}

/// What is known of the program that is running.
struct Watched {
    family: Family,
    limits: Limits,
    output_limit: u64,
    last_look: Instant,
    /// For how long it has neither run nor waited for a processor.
    idle: Duration,
    most_memory: u64,
    stopped: Option<Ending>,
}

/// Acts as a launcher. `words` are the judge's process id, a folder, and the marker.
pub fn launch(words: &[OsString]) -> Result<bool> {
    let misused = || Error::LauncherMisused;
    let [parent, folder, marker] = words else { return Err(misused()) };
    let parent = parent.to_str().and_then(|id| id.parse().ok()).ok_or_else(misused)?;
    let folder = PathBuf::from(folder);
    let own_plan = File::open(folder.join(wire::PLAN)).ok();
    let launcher = Arc::new(Launcher {
        parent,
        folder,
        is_attached: own_plan.is_some(),
        watched: Mutex::new(None),
    });
    let watcher = launcher.clone();
    thread::spawn(move || loop {
        thread::sleep(CHECK_EVERY);
        watcher.watched.lock().unwrap().iter_mut().for_each(|watched| watcher.look(watched));
    });

    system::become_launcher();
    if let Some(mut file) = own_plan {
        let plan = Plan::read(&mut file).at(&launcher.folder)?;
        let _ = io::stderr().write_all(&launcher.run(&plan).to_bytes());
    } else {
        while let Ok(plan) = Plan::read(&mut io::stdin()) {
            let trailer = [&launcher.run(&plan).to_bytes(), marker.as_encoded_bytes()].concat();
            system::restore_stdout();
            let _ = io::stdout().write_all(&trailer).and_then(|()| io::stdout().flush());
        }
    }
    if system::is_orphan(parent) {
        for name in [wire::INPUT, wire::ANSWER, wire::STDERR] {
            let _ = fs::remove_file(launcher.folder.join(name));
        }
    }
    Ok(true)
}

impl Launcher {
    fn run(&self, plan: &Plan) -> Report {
        self.try_run(plan).unwrap_or_else(|cause| {
            let _ = fs::write(self.folder.join(wire::STDERR), cause.to_string());
            Report { ending: Ending::NotStarted, usage: Usage::default() }
        })
    }

    fn try_run(&self, plan: &Plan) -> io::Result<Report> {
        let mut command = self.command(plan)?;
        let began = Instant::now();
        let (mut child, family) = system::spawn(&mut command, plan.program.stack)?;
        *self.watched.lock().unwrap() = Some(Watched {
            family,
            limits: plan.limits,
            output_limit: plan.output_limit,
            last_look: began,
            idle: Duration::ZERO,
            most_memory: 0,
            stopped: None,
        });
        if let Some(mut pipe) = child.stdin.take() {
            let input = plan.input.clone();
            thread::spawn(move || io::copy(&mut File::open(input)?, &mut pipe));
        }
        let (waited, wall_time) = (system::wait(child), began.elapsed());
        let watched = self.watched.lock().unwrap().take().expect("only this function takes it");
        let last = watched.family.clear_away();
        let (ending, usage) = waited?;
        let usage = Usage {
            cpu_time: usage.cpu_time.max(last.cpu_time),
            wall_time,
            memory: usage.memory.max(watched.most_memory).max(last.memory),
        };
        Ok(Report { ending: watched.stopped.unwrap_or(ending), usage })
    }

    fn command(&self, plan: &Plan) -> io::Result<Command> {
        let program = &plan.program;
        let (first, arguments) = program.words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = if program.is_shell_line {
            system::shell(first, arguments)
        } else {
            let mut command = Command::new(first);
            command.args(arguments);
            command
        };
        let variables =
            program.environment.iter().filter_map(|pair| pair.to_str()?.split_once('='));
        command.envs(variables);
        if program.output != Output::Stdout {
            command.env("OUTPUT_PATH", self.folder.join(wire::ANSWER));
        }
        if program.runs_in_empty_folder {
            command.current_dir(self.folder.join(wire::WORK));
        }
        let input = match (self.is_attached, plan.is_piped) {
            (true, _) => Stdio::inherit(),
            (_, true) => Stdio::piped(),
            _ => File::open(&plan.input)?.into(),
        };
        let stderr =
            File::options().create(true).append(true).open(self.folder.join(wire::STDERR))?;
        command.stdin(input).stderr(stderr);
        Ok(command)
    }

    /// Stops the program if it is past a limit.
    fn look(&self, watched: &mut Watched) {
        if watched.last_look.elapsed() < CHECK_EVERY / 2 {
            return;
        }
        let since = std::mem::replace(&mut watched.last_look, Instant::now()).elapsed();
        let (usage, is_busy) = watched.family.look();
        watched.most_memory = usage.memory.max(watched.most_memory);
        // A program that a busy machine starves is ready to run, and so is never idle. An attached
        // one may be waiting for its partner, which only the judge can tell.
        let waiting = self.folder.join(wire::WAITING);
        match (self.is_attached, is_busy) {
            (true, true) => drop(fs::remove_file(waiting)),
            (true, false) => drop(File::create(waiting)),
            (false, true) => {}
            (false, false) => watched.idle += since.min(2 * CHECK_EVERY),
        }

        let size = |name: &str| fs::metadata(self.folder.join(name)).map_or(0, |file| file.len());
        if size(wire::STDERR) > 16 * LOG_LIMIT {
            let log = File::options().write(true).open(self.folder.join(wire::STDERR));
            let _ = log.and_then(|log| log.set_len(LOG_LIMIT));
        }
        let is_unwanted = system::is_orphan(self.parent) || self.folder.join(wire::STOP).exists();
        let reasons = [
            (watched.most_memory > watched.limits.memory, Ending::OutOfMemory),
            (size(wire::ANSWER) > watched.output_limit, Ending::TooMuchOutput),
            (usage.cpu_time > watched.limits.time.mul_f64(OVERRUN), Ending::OutOfTime),
            (watched.idle > watched.limits.time + GRACE, Ending::Stalled),
            (is_unwanted, Ending::Stopped),
        ];
        watched.stopped =
            watched.stopped.or(reasons.iter().find(|reason| reason.0).map(|reason| reason.1));
        if watched.stopped.is_some() {
            watched.family.kill();
        }
    }
}
