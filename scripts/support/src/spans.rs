//! The order in which shrinking tries to cut a list.

use std::ops::Range;

/// Stretches of `0..length` to try cutting. Their widths are the powers of two, from the widest
/// that fits down to a single place.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let powers = usize::BITS - length.leading_zeros();
    let widths = (0..powers).rev().map(|power| 1 << power);
    widths.flat_map(move |width: usize| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

#[cfg(test)]
mod tests {
    use super::spans;

    #[test]
    fn spans_go_from_wide_to_single() {
        assert_eq!(spans(3).collect::<Vec<_>>(), [0..2, 2..3, 0..1, 1..2, 2..3]);
        assert_eq!(spans(0).count(), 0);
    }
}
