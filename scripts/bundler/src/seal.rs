//! A checksum on a generated file's last line, which tells a stale file from an edited one.

use judge_support::random::hash;

fn last_line(body: &[u8]) -> String {
    format!("// Generated; edit src/main.rs instead. Checksum {:08x}.\n", hash(body) >> 32)
}

pub fn sealed(text: &str) -> String {
    format!("{text}{}", last_line(text.as_bytes()))
}

/// Whether `bytes`, with LF line ends, are as [`sealed`] left them.
pub fn is_intact(bytes: &[u8]) -> bool {
    let (body, last) = bytes.split_at(bytes.len().saturating_sub(last_line(b"").len()));
    last == last_line(body).as_bytes()
}
