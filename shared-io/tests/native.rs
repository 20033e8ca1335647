//! Runs the suite on the crate as it is built here, which has batches if this processor has AVX2.

use shared_io::{Error, FromJson, Index, Readable, Scanner, ToJson};
use std::io::{self, Write};

mod suite;

#[cfg(all(not(feature = "small"), target_arch = "x86_64"))]
fn can_run_batches() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(any(feature = "small", not(target_arch = "x86_64")))]
fn can_run_batches() -> bool {
    false
}

/// Without batches the suite still passes, but it shows nothing about them. This says so on the
/// real stderr, which the test harness does not capture.
#[test]
fn a_run_without_batches_says_so() {
    if !can_run_batches() {
        let notice = "SKIPPED, as this build or processor has no AVX2: the suite on batches";
        writeln!(io::stderr(), "{notice}").unwrap();
    }
}
