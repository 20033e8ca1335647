//! The launcher's system calls on Linux and macOS.

use super::{Ending, Usage};
use std::ffi::{c_int, c_long, OsStr};
use std::io;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;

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
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn getpagesize() -> c_int;
}

pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(line);
    command
}

/// Keeps Ctrl-C from the launcher, which must outlive the judge to stop the solution.
pub fn detach(launcher: &mut Command) {
    launcher.process_group(0);
}

pub fn is_orphan(parent: u32) -> bool {
    parent_id() != parent
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    #[cfg(target_os = "linux")]
    {
        const SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer. It makes us adopt the solution's orphans.
        unsafe { prctl(SET_CHILD_SUBREAPER, 1 as c_long) };
    }
    // SAFETY: `setsid` is safe between fork and exec. The hook also makes std use a true fork,
    // whose child starts with little resident memory.
    unsafe {
        command.pre_exec(|| if setsid() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) })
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
        Usage { processor: span(usage.user) + span(usage.system), memory, ..Usage::default() },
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
    /// Zero where the system does not tell it cheaply.
    processor: Duration,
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

    /// Their resident memory now, and their processor time so far.
    pub fn usage(&self) -> Usage {
        let members = self.members();
        let memory = members.iter().map(|member| member.memory).sum();
        Usage {
            memory,
            processor: members.iter().map(|member| member.processor).sum(),
            ..Usage::default()
        }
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

#[cfg(target_os = "linux")]
fn all_processes() -> Vec<Process> {
    // SAFETY: the call takes nothing and cannot fail.
    let page = unsafe { getpagesize() } as u64;
    let read = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The fields follow the program's name, which may hold anything, in brackets.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        // The numbers are those of proc(5). Times are in hundredths of a second.
        let processor = Duration::from_millis(10 * (field(14)? + field(15)?));
        Some(Process { id, parent: field(4)? as c_int, memory: field(24)? * page, processor })
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}

#[cfg(not(target_os = "linux"))]
fn all_processes() -> Vec<Process> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]).stdout(std::process::Stdio::piped());
    let Ok(ps) = ps.spawn() else { return Vec::new() };
    let own_id = ps.id() as c_int;
    let table = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let read = |line: &str| {
        let mut fields = line.split_whitespace().map(|field| field.parse::<c_int>().ok());
        Some(Process {
            id: fields.next()??,
            parent: fields.next()??,
            memory: fields.next()?? as u64 * 1024,
            processor: Duration::ZERO,
        })
    };
    String::from_utf8_lossy(&table)
        .lines()
        .filter_map(read)
        .filter(|process| process.id != own_id)
        .collect()
}
