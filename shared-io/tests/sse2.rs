//! The suite on the path for an x86-64 without AVX2.
#![cfg(target_arch = "x86_64")]
#![allow(dead_code)]

#[path = "../src/sse2.rs"]
mod lanes;
include!("suite/without_avx2.rs");
