//! What a check finds out about a running program.

use std::time::Duration;

/// The totals for a program and every process that it has started.
#[derive(Default)]
pub struct Sample {
    pub cpu_time: Duration,
    /// In bytes.
    pub memory: u64,
    /// Whether any of them is at work, and not asleep or blocked on a pipe.
    pub is_busy: bool,
}
