//! The checksum on a generated file's last line, which tells a stale file from an edited one.

use judge_support::random::hash;

/// `text`, followed by a comment that holds its checksum.
pub fn sealed(text: &str) -> String {
    format!("{text}{}", checksum_line(text.as_bytes()))
}

/// Whether `bytes` are as [`sealed`] left them. Their lines must end with LF.
pub fn is_intact(bytes: &[u8]) -> bool {
    let line_length = checksum_line(b"").len();
    let (body, last_line) = bytes.split_at(bytes.len().saturating_sub(line_length));
    last_line == checksum_line(body).as_bytes()
}

/// The line has the same length for every body.
fn checksum_line(body: &[u8]) -> String {
    let checksum = hash(body) >> u32::BITS;
    format!("// Generated; edit src/main.rs instead. Checksum {checksum:08x}.\n")
}

#[cfg(test)]
mod tests {
    use super::{is_intact, sealed};

    #[test]
    fn a_sealed_file_is_intact_until_it_is_edited() {
        let file = sealed("fn main() {}\n");
        assert!(is_intact(file.as_bytes()));
        assert!(!is_intact(file.replace("{}", "{ }").as_bytes()));
        assert!(!is_intact(format!("{file}// A note.\n").as_bytes()));
    }

    #[test]
    fn a_file_shorter_than_the_checksum_line_is_not_intact() {
        assert!(!is_intact(b""));
        assert!(!is_intact(b"fn main() {}\n"));
    }
}
