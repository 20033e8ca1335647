//! One row of the system's list of processes.

use std::ffi::c_int;
use std::time::Duration;

pub struct ProcessInfo {
    pub id: c_int,
    pub parent: c_int,
    /// Resident memory, in bytes.
    pub memory: u64,
    pub cpu_time: Duration,
    /// Whether it runs, or waits only for a processor or a disk. So a program that a loaded machine
    /// starves is still busy, and is not taken for one that sleeps.
    pub is_busy: bool,
}
