//! What the workspace's tests and `cargo prove` share.

pub mod proofs;
pub mod solutions;
