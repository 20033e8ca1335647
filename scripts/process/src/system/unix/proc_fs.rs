//! Lists processes on Linux, by reading `/proc`.

use super::calls;
use super::process_info::ProcessInfo;
use std::ffi::c_int;
use std::fs::{self, DirEntry};
use std::ops::RangeInclusive;
use std::time::Duration;

// These are the numbers that proc(5) gives to the fields of a `stat` file.
const STATE: usize = 3;
const PARENT: usize = 4;
/// The user and system times of the process itself, and of the children that it has waited for.
const TIMES: RangeInclusive<usize> = 14..=17;
const RESIDENT_PAGES: usize = 24;

const MILLISECONDS_PER_TICK: u64 = 10;

pub fn all_processes() -> Vec<ProcessInfo> {
    list("/proc")
}

/// A process's own state is only that of its first thread, so this looks at all of them.
pub fn has_busy_thread(process: c_int) -> bool {
    let threads = list(&format!("/proc/{process}/task"));
    threads.iter().any(|thread| thread.is_busy)
}

/// Whether one of its threads is blocked on reading a pipe, or on waiting for a child. A thread's
/// `wchan` names the kernel's function in which it sleeps, unless the kernel hides that.
pub fn waits_for_pipe_or_child(process: c_int) -> bool {
    let folder = format!("/proc/{process}/task");
    list(&folder).iter().any(|thread| {
        let function = fs::read_to_string(format!("{folder}/{}/wchan", thread.id));
        function.is_ok_and(|name| name.ends_with("pipe_read") || name == "do_wait")
    })
}

/// The processes or threads that have an entry in `folder`.
fn list(folder: &str) -> Vec<ProcessInfo> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries.flatten().filter_map(|entry| read_entry(&entry)).collect()
}

/// It gives `None` if the entry is not a process, or if the process has gone since it was listed.
fn read_entry(entry: &DirEntry) -> Option<ProcessInfo> {
    let id = entry.file_name().to_str()?.parse().ok()?;
    let stat = fs::read(entry.path().join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The line reads `ID (NAME) STATE PARENT ...`, and the name may hold spaces and brackets.
    let (_, after_name) = stat.rsplit_once(')')?;
    // Every process is read again and again, so the many later fields are left unsplit.
    let fields = after_name.trim_start().split(' ');
    let fields: Vec<&str> = fields.take(RESIDENT_PAGES - STATE + 1).collect();
    let number_in = |field: usize| fields.get(field - STATE)?.parse::<u64>().ok();

    let state = *fields.first()?;
    let mut ticks = 0;
    for field in TIMES {
        ticks += number_in(field)?;
    }
    Some(ProcessInfo {
        id,
        parent: number_in(PARENT)? as c_int,
        memory: number_in(RESIDENT_PAGES)? * calls::page_size(),
        cpu_time: Duration::from_millis(ticks * MILLISECONDS_PER_TICK),
        // R is running or ready to run, and D is waiting for a disk.
        is_busy: matches!(state, "R" | "D"),
    })
}
