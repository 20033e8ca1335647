//! Measures and kills a program together with every process that it has started.

use super::calls;
#[cfg(target_os = "linux")]
use super::proc_fs::{all_processes, has_busy_thread};
use super::process_info::ProcessInfo;
#[cfg(not(target_os = "linux"))]
use super::ps::{all_processes, has_busy_thread};
use crate::outcome::Usage;
use crate::system::sample::Sample;
use std::ffi::c_int;

/// A process that we have no right to kill must not hold up the launcher for ever.
const MOST_KILL_ROUNDS: usize = 2000;

/// A launcher runs one program at a time, so that program's tree is all of the launcher's
/// descendants. They start in one process group, but may leave it.
pub struct ProcessTree {
    group: c_int,
}

impl ProcessTree {
    pub fn new(group: c_int) -> ProcessTree {
        ProcessTree { group }
    }

    /// The memory is what is resident now, and the processor time is all so far.
    pub fn sample(&mut self) -> Sample {
        let mut sample = Sample::default();
        for process in descendants() {
            sample.memory += process.memory;
            sample.cpu_time += process.cpu_time;
            sample.is_busy = sample.is_busy || process.is_busy || has_busy_thread(process.id);
        }
        sample
    }

    pub fn kill(&self) {
        for process in descendants() {
            calls::kill_process(process.id);
        }
        calls::kill_group(self.group);
    }

    /// Kills whatever the program left running when it ended. Returns the usage that waiting for
    /// the program has not counted, which on this system is none.
    pub fn kill_leftovers(&self) -> Usage {
        calls::kill_group(self.group);
        for _ in 0..MOST_KILL_ROUNDS {
            let has_children = calls::reap_without_waiting().is_ok();
            if !has_children {
                break;
            }
            self.kill();
        }
        Usage::default()
    }
}

/// The children of this process, their children, and so on.
fn descendants() -> Vec<ProcessInfo> {
    let mut others = all_processes();
    let mut descendants = Vec::new();
    let mut parents = vec![std::process::id() as c_int];
    while let Some(parent) = parents.pop() {
        while let Some(index) = others.iter().position(|process| process.parent == parent) {
            let child = others.remove(index);
            parents.push(child.id);
            descendants.push(child);
        }
    }
    descendants
}
