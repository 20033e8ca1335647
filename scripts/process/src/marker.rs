//! Many runs write to the same pipe, one after another. A marker shows where each one's output
//! ends:
//!
//! ```text
//! output of run 1, trailer, marker, output of run 2, trailer, marker, ...
//! ```
//!
//! The trailer tells how the run ended. It is a launcher's report, or a warm server's status line.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};

/// How many bytes are always kept from the end of a run. They hold its trailer and its marker.
const TAIL: usize = 256;

/// A marker is random, so that no program prints it by chance.
pub fn random() -> String {
    let bits = RandomState::new().hash_one(0_u8);
    format!("<{bits:016x}>")
}

/// Reads one run's output and trailer, and leaves off the marker.
///
/// If the output is much longer than `limit` bytes, its middle is dropped, and `on_excess` is
/// called each time that happens.
pub fn read_until(
    pipe: &mut dyn Read,
    marker: &str,
    limit: u64,
    on_excess: &mut dyn FnMut(),
) -> io::Result<Vec<u8>> {
    let limit = limit as usize;
    let mut bytes = Vec::new();
    let mut chunk = [0; 1 << 16];
    while !bytes.ends_with(marker.as_bytes()) {
        let count = pipe.read(&mut chunk)?;
        if count == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        bytes.extend_from_slice(&chunk[..count]);
        if bytes.len() > limit + TAIL {
            bytes.drain(limit..bytes.len() - TAIL);
            on_excess();
        }
    }
    bytes.truncate(bytes.len() - marker.len());
    Ok(bytes)
}
