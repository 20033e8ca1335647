//! The launcher's system calls on Windows.
//!
//! Each run gets a job object, which the solution and its children belong to. The job accounts for
//! them all, and kills them when it is closed.

use super::{Ending, Usage};
use std::ffi::{c_void, OsStr, OsString};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::time::Duration;

type Handle = *mut c_void;

const BASIC_ACCOUNTING: i32 = 1;
const EXTENDED_LIMITS: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const CREATE_SUSPENDED: u32 = 4;

#[repr(C)]
#[derive(Default)]
struct Accounting {
    /// In units of 100 ns.
    user_time: u64,
    kernel_time: u64,
    period_times: [u64; 2],
    page_faults: u32,
    processes: u32,
    counts: [u32; 2],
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
    fn GetProcessTimes(
        process: Handle,
        start: *mut u64,
        end: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: Handle, counters: *mut MemoryCounters, size: u32) -> i32;
    fn TerminateJobObject(job: Handle, code: u32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: Handle) -> i32;
}

/// The arguments are the judge's own numbers and paths, which hold no quote.
pub fn shell(line: &OsStr, arguments: &[OsString]) -> Command {
    let quoted: String =
        arguments.iter().map(|word| format!(" \"{}\"", word.to_string_lossy())).collect();
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{}{quoted}\"", line.to_string_lossy()));
    command
}

/// Nothing to do: Ctrl-C ends the launcher too, and with it the job.
pub fn detach(_launcher: &mut Command) {}

pub fn is_orphan(_parent: u32) -> bool {
    false
}

pub fn become_launcher() {}

pub fn restore_stdout() {}

/// The stack is fixed when a program is linked. This is Microsoft's linker's default.
pub fn stack_allowed(_wanted: u64) -> u64 {
    1 << 20
}

pub fn spawn(command: &mut Command, _stack: u64) -> io::Result<(Child, Family)> {
    // SAFETY: both arguments may be null.
    let job = unsafe { CreateJobObjectW(null_mut(), null_mut()) };
    if job.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(job) };
    // It stays suspended until it is in the job, so that no child of its can be outside.
    let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let limits = ExtendedLimits { flags: KILL_ON_JOB_CLOSE, ..ExtendedLimits::default() };
    let size = size_of_val(&limits) as u32;
    // SAFETY: both handles are open, and the pointer is to a live structure of the size given.
    let has_started = unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            EXTENDED_LIMITS,
            (&raw const limits).cast(),
            size,
        ) != 0
            && AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
            && NtResumeProcess(child.as_raw_handle()) >= 0
    };
    if !has_started {
        let cause = io::Error::last_os_error();
        let _ = child.kill();
        return Err(cause);
    }
    let leader = child.as_handle().try_clone_to_owned()?;
    Ok((child, Family { job, leader, last_processor: Duration::ZERO }))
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
    let cpu_time = Duration::from_nanos((kernel + user) * 100);
    Usage { cpu_time, memory: counters.peak_working_set as u64, ..Usage::default() }
}

pub fn wait(mut child: Child) -> io::Result<(Ending, Usage)> {
    Ok((Ending::Exit(child.wait()?.code().unwrap_or(-1)), process_usage(&child)))
}

/// The solution and every process that it starts.
pub struct Family {
    job: OwnedHandle,
    leader: OwnedHandle,
    last_processor: Duration,
}

impl Family {
    /// `T` must be the structure that `class` fills.
    fn query<T: Default>(&self, class: i32) -> T {
        let (job, mut info) = (self.job.as_raw_handle(), T::default());
        // SAFETY: the call writes at most the size given, and both structures hold only integers.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut info).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        info
    }

    /// A lone process's memory is what was resident. A job only tells what was committed.
    fn usage(&self) -> Usage {
        let (own, job) = (process_usage(&self.leader), self.query::<Accounting>(BASIC_ACCOUNTING));
        let cpu_time = Duration::from_nanos((job.user_time + job.kernel_time) * 100);
        let committed = self.query::<ExtendedLimits>(EXTENDED_LIMITS).peak_job_memory as u64;
        let memory = if job.processes > 1 { committed.max(own.memory) } else { own.memory };
        Usage { cpu_time: cpu_time.max(own.cpu_time), memory, ..own }
    }

    /// Their usage so far, and whether they have run since the last look.
    pub fn look(&mut self) -> (Usage, bool) {
        let usage = self.usage();
        (usage, std::mem::replace(&mut self.last_processor, usage.cpu_time) < usage.cpu_time)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Stops whatever the solution left running, and returns the usage of them all.
    pub fn clear_away(&self) -> Usage {
        self.kill();
        self.usage()
    }
}
