//! The last lines that a solution and an interactor have said to each other. It scans every byte
//! of a dialogue, so it lives in an optimised crate.

use std::collections::VecDeque;
use std::time::Instant;

const MOST_LINES: usize = 24;
/// A line that keeps growing is cut back to this many bytes before each addition.
const LONGEST_LINE: usize = 500;

pub struct Transcript {
    /// Each starts with its speaker's prefix, and ends with a line break once it is complete.
    lines: VecDeque<Vec<u8>>,
    dropped_lines: usize,
    /// When either side last said anything.
    pub last_heard: Instant,
}

impl Default for Transcript {
    fn default() -> Transcript {
        Transcript { lines: VecDeque::new(), dropped_lines: 0, last_heard: Instant::now() }
    }
}

impl Transcript {
    /// Adds what the side with this `prefix` said, which may start or end in the middle of a line.
    pub fn add(&mut self, prefix: &[u8], bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            match self.lines.back_mut() {
                Some(line) if line.starts_with(prefix) && !line.ends_with(b"\n") => {
                    line.truncate(LONGEST_LINE);
                    line.extend_from_slice(piece);
                }
                _ => self.lines.push_back([prefix, piece].concat()),
            }
            if self.lines.len() > MOST_LINES {
                self.lines.pop_front();
                self.dropped_lines += 1;
            }
        }
        self.last_heard = Instant::now();
    }

    /// The lines, with no line break after the last.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        if self.dropped_lines > 0 {
            text = format!("({} earlier lines)\n", self.dropped_lines).into_bytes();
        }
        for line in &self.lines {
            text.extend_from_slice(line.trim_ascii_end());
            text.push(b'\n');
        }
        text.pop();
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{Transcript, MOST_LINES};

    #[test]
    fn a_line_that_arrives_in_pieces_is_joined_until_the_other_side_speaks() {
        let mut transcript = Transcript::default();
        transcript.add(b"> ", b"? 1");
        transcript.add(b"> ", b"0\n? 2");
        transcript.add(b"< ", b"less\n");
        assert_eq!(transcript.text(), b"> ? 10\n> ? 2\n< less");
    }

    #[test]
    fn the_earliest_lines_give_way_to_their_count() {
        let mut transcript = Transcript::default();
        transcript.add(b"> ", b"old\nold\n");
        transcript.add(b"< ", &b"new\n".repeat(MOST_LINES));
        let expected = format!("(2 earlier lines){}", "\n< new".repeat(MOST_LINES));
        assert_eq!(transcript.text(), expected.as_bytes());
    }
}
