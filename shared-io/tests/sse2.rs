//! Runs the suite on the code that an x86-64 processor without AVX2 uses.
#![cfg(target_arch = "x86_64")]
#![allow(dead_code)]

#[path = "../src/sse2.rs"]
mod lanes;
include!("suite/without_avx2.rs");
