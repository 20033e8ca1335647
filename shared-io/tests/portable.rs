//! Runs the suite on the code that other processors than x86-64 use, whatever this one is.
// The feature `small` removes the part of `portable` that reads numbers.
#![cfg(not(feature = "small"))]
#![allow(dead_code)]

#[path = "../src/portable.rs"]
mod lanes;
include!("suite/without_avx2.rs");
