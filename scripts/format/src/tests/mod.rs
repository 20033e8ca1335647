//! Tests of the whole pipeline, through `Format`.
//!
//! Each error and each violation is tested beside its wording, in the command line's `messages`.

mod fixtures;
mod generating;
mod hard;
mod nodes;
mod numbers;
mod promises;
mod shrinking;
mod support;
mod validating;
