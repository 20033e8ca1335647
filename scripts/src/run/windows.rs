//! The launcher's system calls on Windows.
//!
//! The launcher puts itself in a job object, which the solution and its children inherit. The job
//! accounts for them all, and kills them when the launcher ends.

use super::{Ending, Usage};
use std::ffi::{c_void, OsStr};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::time::Duration;

type Handle = *mut c_void;

const BASIC_ACCOUNTING: i32 = 1;
const EXTENDED_LIMITS: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;

#[repr(C)]
#[derive(Default)]
struct Accounting {
    /// In units of 100 ns.
    user_time: u64,
    kernel_time: u64,
    period_times: [u64; 2],
    counts: [u32; 4],
}

#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    time_limits: [u64; 2],
    flags: u32,
    working_set_limits: [usize; 2],
    process_limit: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory_limits: [usize; 2],
    peak_process_memory: usize,
    peak_job_memory: usize,
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(attributes: *mut c_void, name: *mut u16) -> Handle;
    fn SetInformationJobObject(job: Handle, class: i32, info: *const c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: Handle,
        class: i32,
        info: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn GetCurrentProcess() -> Handle;
    fn GetProcessTimes(
        process: Handle,
        start: *mut u64,
        end: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: Handle, counters: *mut MemoryCounters, size: u32) -> i32;
    fn TerminateProcess(process: Handle, code: u32) -> i32;
}

pub fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{}\"", line.to_string_lossy()));
    command
}

/// Nothing to do: Ctrl-C ends the launcher too, and with it the job.
pub fn detach(_launcher: &mut Command) {}

pub fn is_orphan(_parent: u32) -> bool {
    false
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    let limits = ExtendedLimits { flags: KILL_ON_JOB_CLOSE, ..ExtendedLimits::default() };
    // SAFETY: the pointer is to a live structure of the size given. The job stays open until we exit.
    let has_joined = unsafe {
        let job = CreateJobObjectW(null_mut(), null_mut());
        SetInformationJobObject(
            job,
            EXTENDED_LIMITS,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        ) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    };
    if !has_joined {
        return Err(io::Error::last_os_error());
    }
    let child = command.spawn()?;
    let leader = child.as_handle().try_clone_to_owned()?;
    Ok((child, Family { leader, is_shell: command.get_program() == "cmd" }))
}

/// Asks about the launcher's own job. `T` must be the structure that `class` fills.
fn query<T: Default>(class: i32) -> T {
    let mut info = T::default();
    // SAFETY: the call writes at most the size given, and both structures hold only integers.
    unsafe {
        QueryInformationJobObject(
            null_mut(),
            class,
            (&raw mut info).cast(),
            size_of::<T>() as u32,
            null_mut(),
        )
    };
    info
}

/// The job's processor time, and the most memory that any process in it has committed.
fn job_usage() -> Usage {
    let times = query::<Accounting>(BASIC_ACCOUNTING);
    let processor = Duration::from_nanos((times.user_time + times.kernel_time) * 100);
    let memory = query::<ExtendedLimits>(EXTENDED_LIMITS).peak_process_memory as u64;
    Usage { processor, memory, ..Usage::default() }
}

/// One process's processor time and peak resident memory.
fn process_usage(process: &impl AsRawHandle) -> Usage {
    let ([mut start, mut end, mut kernel, mut user], mut counters) =
        ([0; 4], MemoryCounters::default());
    // SAFETY: the handle is open, and each pointer is to a live value of the size that is written.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of_val(&counters) as u32,
        );
    }
    let processor = Duration::from_nanos((kernel + user) * 100);
    Usage { processor, memory: counters.peak_working_set as u64, ..Usage::default() }
}

pub fn wait(mut child: Child) -> io::Result<(Ending, Usage)> {
    Ok((Ending::Exit(child.wait()?.code().unwrap_or(-1)), process_usage(&child)))
}

/// The solution and every process that it starts.
pub struct Family {
    leader: OwnedHandle,
    /// A shell's own figures leave out the program it runs, so the job's are used.
    is_shell: bool,
}

impl Family {
    pub fn usage(&self) -> Usage {
        if self.is_shell {
            job_usage()
        } else {
            process_usage(&self.leader)
        }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateProcess(self.leader.as_raw_handle(), 1) };
    }

    /// The job ends with the launcher, so this only takes the last reading.
    pub fn clear_away(&self) -> Usage {
        self.usage()
    }
}
