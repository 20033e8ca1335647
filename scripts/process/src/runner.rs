//! The judge's side of its launchers.

use super::wire::{self, Plan, Report};
use super::{launcher, system, Ending, Input, Outcome, Output, Program, Run, LOG_LIMIT};
use crate::{Error, Result};
use judge_support::files::At;
use judge_support::files::{self, Scratch};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

/// Runs programs, from any number of threads.
pub struct Runner {
    /// Where its scratch folders go.
    pub cache: PathBuf,
    idle: Mutex<Vec<Station>>,
}

impl Runner {
    pub fn new(cache: &Path) -> Runner {
        Runner { cache: cache.into(), idle: Mutex::default() }
    }

    pub fn run(&self, run: &Run) -> Result<Outcome> {
        let idle = self.idle.lock().unwrap().pop();
        let mut station = idle.map_or_else(|| Station::open(&self.cache, None), Ok)?;
        let outcome = station.serve(run)?;
        self.idle.lock().unwrap().push(station);
        Ok(outcome)
    }
}

/// A launcher and its folder.
pub(super) struct Station {
    pub child: Child,
    pub marker: String,
    scratch: Scratch,
}

fn lost() -> Error {
    Error::LauncherLost
}

impl Station {
    /// With a run, the launcher is attached to it: the program starts at once, on our two pipes.
    /// Its environment names the input file and the marker.
    pub fn open(cache: &Path, attached: Option<&Run>) -> Result<Station> {
        let scratch = Scratch::new(cache)?;
        let input = scratch.write(wire::INPUT, "")?;
        let marker = format!("<{:016x}>", RandomState::new().hash_one(&scratch.path));
        let tool = std::env::current_exe().at(Path::new("the judge's own path"))?;
        let mut command = Command::new(&tool);
        command
            .args([launcher::FLAG, &std::process::id().to_string()])
            .arg(&scratch.path)
            .arg(&marker);
        command.env_remove("OUTPUT_PATH").env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(run) = attached {
            command.env("JUDGE_INPUT", &input).env("JUDGE_MARKER", &marker);
            scratch.write(wire::PLAN, plan(run, input).to_bytes())?;
        }
        system::detach(&mut command);
        Ok(Station { child: command.spawn().at(&tool)?, marker, scratch })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.path.join(name)
    }

    /// Saves the next input, and clears away whatever the last run left in its folder.
    pub fn lay_out(&self, input: &[u8]) -> Result<PathBuf> {
        let (path, work) = (self.file(wire::INPUT), self.file(wire::WORK));
        for stray in files::list(&work)?.iter().filter(|entry| !path.starts_with(entry)) {
            let _ = fs::remove_file(stray).or_else(|_| fs::remove_dir_all(stray));
        }
        // Some file systems wait for the disk when a file is truncated and written again.
        let _ = fs::remove_file(&path);
        fs::write(&path, input).or_else(|_| self.scratch.write(wire::INPUT, input).map(drop))?;
        Ok(path)
    }

    /// Has the launcher stop its program.
    pub fn dismiss(&self) {
        let _ = File::create(self.file(wire::STOP));
    }

    /// The start of one of the run's files, which is then removed if it held anything.
    fn take(&self, name: &str, most: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        // A file that is missing is one that the program did not write.
        let _ =
            File::open(self.file(name)).and_then(|file| file.take(most).read_to_end(&mut bytes));
        if !bytes.is_empty() {
            let _ = fs::remove_file(self.file(name));
        }
        bytes
    }

    /// The answer among what the program wrote, and the rest of its stdout.
    pub fn answer(&self, run: &Run, mut stdout: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
        let filed = match run.program.output {
            Output::Stdout => Vec::new(),
            _ => self.take(wire::ANSWER, run.output_limit + 1),
        };
        if filed.is_empty() && run.program.output != Output::File {
            return (stdout, Vec::new());
        }
        stdout.truncate(LOG_LIMIT as usize);
        (filed, stdout)
    }

    fn serve(&mut self, run: &Run) -> Result<Outcome> {
        let input = match run.input {
            Input::Bytes(bytes) => self.lay_out(bytes)?,
            Input::File(path) | Input::Pipe(path) => path.into(),
        };
        let stop = self.file(wire::STOP);
        let (Some(plans), Some(pipe)) = (&mut self.child.stdin, &mut self.child.stdout) else {
            return Err(lost());
        };
        plans.write_all(&plan(run, input).to_bytes()).map_err(|_| lost())?;

        let is_log = run.program.output == Output::File;
        let mut has_flooded = false;
        let on_excess = || has_flooded = has_flooded || !is_log && File::create(&stop).is_ok();
        let most = if is_log { LOG_LIMIT } else { run.output_limit };
        let mut stdout =
            wire::read_to_marker(pipe, &self.marker, most, on_excess).map_err(|_| lost())?;
        let trailer = stdout.split_off(stdout.len().saturating_sub(Report::LENGTH));
        let mut report = Report::read(&trailer).ok_or_else(lost)?;
        if has_flooded {
            fs::remove_file(&stop).at(&stop)?;
        }
        let (mut answer, printed) = self.answer(run, stdout);
        if has_flooded || answer.len() as u64 > run.output_limit {
            report.ending = Ending::TooMuchOutput;
            answer.truncate(LOG_LIMIT as usize);
        }
        Ok(Outcome { answer, printed, ..self.outcome(run.program, report)? })
    }

    /// Waits for an attached launcher's program to end.
    pub fn finish(&mut self, program: &Program) -> Result<Outcome> {
        let mut report = Vec::new();
        let _ = self.child.stderr.take().map(|mut pipe| pipe.read_to_end(&mut report));
        self.outcome(program, Report::read(&report).ok_or_else(lost)?)
    }

    fn outcome(&self, program: &Program, Report { ending, usage }: Report) -> Result<Outcome> {
        let stderr = self.take(wire::STDERR, LOG_LIMIT);
        if ending == Ending::NotStarted {
            let (name, cause) =
                (program.words[0].to_string_lossy(), String::from_utf8_lossy(&stderr));
            return Err(Error::NotStarted { program: name.into(), cause: cause.into() });
        }
        Ok(Outcome { ending, usage, stderr, answer: Vec::new(), printed: Vec::new() })
    }
}

fn plan(run: &Run, input: PathBuf) -> Plan {
    Plan {
        limits: run.limits,
        output_limit: run.output_limit,
        input,
        is_piped: matches!(run.input, Input::Pipe(_)),
        program: run.program.clone(),
    }
}

impl Drop for Station {
    fn drop(&mut self) {
        self.dismiss();
        // This closes its stdin first, which ends an idle launcher.
        let _ = self.child.wait();
    }
}
