//! Times, sizes and limits, as every report writes them.

use judge_languages::AppliedLimits;
use std::time::Duration;

/// A measured time.
pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

/// A measured amount of memory.
pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

pub fn time_limit(limit: Duration) -> String {
    format!("{} s", limit.as_secs_f64())
}

pub fn memory_limit(bytes: u64) -> String {
    format!("{} MB", bytes >> 20)
}

/// Both limits, with `?` after one that no source confirms.
pub fn limits(limits: &AppliedLimits) -> String {
    let AppliedLimits { believed, enforced, .. } = limits;
    let doubt = |is_confirmed: bool| if is_confirmed { "" } else { "?" };
    let time = time_limit(believed.time) + doubt(believed.time == enforced.time);
    let memory = memory_limit(believed.memory) + doubt(believed.memory == enforced.memory);
    format!("{time}, {memory}")
}
