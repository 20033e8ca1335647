//! What every layer uses, and that knows nothing of judging.

mod error;
pub mod files;
pub mod json;
pub mod parallel;
pub mod random;
pub mod suggest;
pub mod svg;
pub mod term;

pub use error::{At, Checked, Error, Result};
use std::ops::Range;

/// Stretches of `0..length` to try cutting: long ones first, then each single place.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = (0..usize::BITS - length.leading_zeros()).rev().map(|power| 1 << power);
    widths.flat_map(move |width: usize| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn spans_go_from_long_to_single() {
        let all: Vec<_> = super::spans(3).collect();
        assert_eq!(all, [0..2, 2..3, 0..1, 1..2, 2..3]);
        assert_eq!(super::spans(0).count(), 0);
    }
}
