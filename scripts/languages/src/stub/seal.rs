//! The checksum on the last line of reading code, which tells the judge's own text from the user's.

use crate::language::{Comments, Language};
use judge_support::random::hash;

const NOTICE: &str = "`cargo judge stub` replaces this file only until you edit it";

pub fn sealed(text: &str, language: &Language) -> String {
    format!("{text}{}", seal(text.as_bytes(), language))
}

/// Whether `bytes` are as [`sealed`] left them.
pub fn is_intact(bytes: &[u8], language: &Language) -> bool {
    let seal_length = seal(b"", language).len();
    let (body, end) = bytes.split_at(bytes.len().saturating_sub(seal_length));
    end == seal(body, language).as_bytes()
}

/// It has the same length for every body.
fn seal(body: &[u8], language: &Language) -> String {
    let comment = if language.comments == Comments::Hash { "#" } else { "//" };
    let checksum = hash(body) >> u32::BITS;
    format!("\n{comment} {NOTICE} ({checksum:08x}).\n")
}
