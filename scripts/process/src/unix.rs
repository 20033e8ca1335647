//! The launcher's system calls on Linux and macOS.

use super::{Ending, Usage};
use std::ffi::{c_int, c_long, c_ulong, OsStr, OsString};
use std::io;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: i32,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user: TimeValue,
    system: TimeValue,
    peak_memory: c_long,
    /// Thirteen more counters, and the room that musl reserves.
    rest: [c_long; 29],
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn setsid() -> c_int;
    fn fcntl(file: c_int, command: c_int, ...) -> c_int;
    /// The limits are the one in force and the highest that it may be set to.
    fn getrlimit(resource: c_int, limits: *mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [c_ulong; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn getpagesize() -> c_int;
}

pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let mut script = line.to_owned();
    if !arguments.is_empty() {
        script.push(r#" "$@""#);
    }
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(script).arg("sh").args(arguments);
    command
}

/// Keeps Ctrl-C from the launcher, which must outlive the judge to stop the solution.
pub fn detach(launcher: &mut Command) {
    launcher.process_group(0);
}

pub fn is_orphan(parent: u32) -> bool {
    parent_id() != parent
}

pub fn become_launcher() {
    #[cfg(target_os = "linux")]
    {
        const SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer. It makes us adopt the solution's orphans.
        unsafe { prctl(SET_CHILD_SUBREAPER, 1 as c_long) };
    }
}

/// Makes the shared pipe wait for its reader again, whatever the last program set on it.
pub fn restore_stdout() {
    const SET_FLAGS: c_int = 4;
    // SAFETY: this command takes one integer.
    unsafe { fcntl(1, SET_FLAGS, 0) };
}

fn highest_stack() -> c_ulong {
    let mut limits = [0; 2];
    // SAFETY: the pointer is to a live value of the size that the call writes.
    unsafe { getrlimit(RLIMIT_STACK, &mut limits) };
    limits[1]
}

/// The stack that a program gets when `wanted` is asked for.
pub fn stack_allowed(wanted: u64) -> u64 {
    wanted.min(highest_stack() as _)
}

pub fn spawn(command: &mut Command, stack: u64) -> io::Result<(Child, Family)> {
    let limits = [stack_allowed(stack) as c_ulong, highest_stack()];
    // SAFETY: both calls are safe between fork and exec, and the pointer is to a live value. The
    // hook also makes std use a true fork, whose child starts with little resident memory.
    unsafe {
        command.pre_exec(move || {
            if setsid() < 0 || stack > 0 && setrlimit(RLIMIT_STACK, &limits) < 0 {
                return Err(io::Error::last_os_error());
            }
            Ok(())
        })
    };
    let child = command.spawn()?;
    let group = child.id() as c_int;
    Ok((child, Family { group }))
}

fn reap(pid: c_int, options: c_int) -> io::Result<(c_int, ResourceUsage)> {
    let (mut status, mut usage) = (0, ResourceUsage::default());
    // SAFETY: both pointers are to live values at least as large as the call writes.
    while unsafe { wait4(pid, &mut status, options, &mut usage) } < 0 {
        let cause = io::Error::last_os_error();
        if cause.kind() != io::ErrorKind::Interrupted {
            return Err(cause);
        }
    }
    Ok((status, usage))
}

pub fn wait(child: Child) -> io::Result<(Ending, Usage)> {
    let (status, usage) = reap(child.id() as c_int, 0)?;
    let status = ExitStatus::from_raw(status);
    let ending = status.signal().map_or(Ending::Exit(status.code().unwrap_or(-1)), Ending::Signal);
    let span =
        |time: TimeValue| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let memory = usage.peak_memory as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((
        ending,
        Usage { cpu_time: span(usage.user) + span(usage.system), memory, ..Usage::default() },
    ))
}

/// The solution and every process that it starts.
pub struct Family {
    group: c_int,
}

struct Process {
    id: c_int,
    parent: c_int,
    memory: u64,
    cpu_time: Duration,
    /// Whether it runs, or waits only for a processor or a disk.
    is_busy: bool,
}

impl Family {
    fn members(&self) -> Vec<Process> {
        let (mut others, mut members) = (all_processes(), Vec::new());
        let mut parents = vec![std::process::id() as c_int];
        while let Some(parent) = parents.pop() {
            let children: Vec<_>;
            (children, others) = others.into_iter().partition(|process| process.parent == parent);
            parents.extend(children.iter().map(|child| child.id));
            members.extend(children);
        }
        members
    }

    /// Their resident memory now and their processor time so far, and whether any is busy.
    pub fn look(&mut self) -> (Usage, bool) {
        let members = self.members();
        let memory = members.iter().map(|member| member.memory).sum();
        let cpu_time = members.iter().map(|member| member.cpu_time).sum();
        let is_busy = members.iter().any(|member| member.is_busy || has_busy_thread(member.id));
        (Usage { memory, cpu_time, ..Usage::default() }, is_busy)
    }

    pub fn kill(&self) {
        for target in self.members().iter().map(|member| member.id).chain([-self.group]) {
            stop(target);
        }
    }

    /// Stops whatever the solution left running, also in another process group. Returns the usage
    /// that [`wait`] has not counted, which here is none.
    pub fn clear_away(&self) -> Usage {
        stop(-self.group);
        // The call fails once we have no child left. The count bounds a child that we may not kill.
        for _ in (0..2000).take_while(|_| reap(-1, WNOHANG).is_ok()) {
            self.kill();
        }
        Usage::default()
    }
}

fn stop(target: c_int) {
    // SAFETY: the call takes no pointer, and `target` is one of our descendants or their group.
    unsafe { kill(target, SIGKILL) };
}

/// The processes, or the threads of one, that `folder` in /proc lists.
#[cfg(target_os = "linux")]
fn listed(folder: &str) -> impl Iterator<Item = Process> {
    // SAFETY: the call takes nothing and cannot fail.
    let page = unsafe { getpagesize() } as u64;
    let read = move |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The fields follow the program's name, which may hold anything, in brackets.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // The numbers are those of proc(5). Times, its own and its ended children's, are in
        // hundredths of a second.
        let cpu_time = Duration::from_millis(10 * (14..=17).map(field).sum::<Option<u64>>()?);
        let is_busy = matches!(*fields.first()?, "R" | "D");
        Some(Process {
            id,
            parent: field(4)? as c_int,
            memory: field(24)? * page,
            cpu_time,
            is_busy,
        })
    };
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(read)
}

#[cfg(target_os = "linux")]
fn all_processes() -> Vec<Process> {
    listed("/proc").collect()
}

/// A process's own state is only its first thread's.
#[cfg(target_os = "linux")]
fn has_busy_thread(id: c_int) -> bool {
    listed(&format!("/proc/{id}/task")).any(|thread| thread.is_busy)
}

/// Here a process's state covers its threads.
#[cfg(not(target_os = "linux"))]
fn has_busy_thread(_id: c_int) -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
fn all_processes() -> Vec<Process> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "time=", "-o", "state="])
        .stdout(std::process::Stdio::piped());
    let Ok(ps) = ps.spawn() else { return Vec::new() };
    let own_id = ps.id() as c_int;
    let table = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let read = |line: &str| {
        let [id, parent, kilobytes, time, state] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let seconds =
            time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
        Some(Process {
            id: id.parse().ok()?,
            parent: parent.parse().ok()?,
            memory: kilobytes.parse::<u64>().ok()? * 1024,
            cpu_time: Duration::from_secs_f64(seconds.unwrap_or_default()),
            is_busy: state.starts_with(['R', 'U']),
        })
    };
    String::from_utf8_lossy(&table)
        .lines()
        .filter_map(read)
        .filter(|process| process.id != own_id)
        .collect()
}
