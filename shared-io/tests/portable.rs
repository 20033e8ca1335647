//! The suite on the word-at-a-time path, whatever this processor is.
#![allow(dead_code)]

#[path = "../src/portable.rs"]
mod lanes;
include!("suite/without_avx2.rs");
