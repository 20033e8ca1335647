//! Decodes every integer in a window of the buffer.
//!
//! Reading token by token is slow because each token starts where the last one ended. So a batch
//! takes two passes, neither with such a chain: list where tokens end, from a mask of the
//! separators, then turn the bytes before each end into a number.
//!
//! This is only a shortcut. A token that is not plainly an `i64` is marked [`NOT_PLAIN`] and left
//! to `str::parse`, so every error comes from one place.

use super::{bits::lanes_64, lanes};
use std::convert::TryInto;

/// Stands in for the value of a token that needs a closer look.
pub(super) const NOT_PLAIN: i64 = i64::MIN;
/// The most input that one batch covers.
pub(super) const WINDOW: usize = 4096;
/// The most tokens that fit a window, and room for the writes that run past the last.
pub(super) const SLOTS: usize = WINDOW / 2 + 40;
/// How far before a token's end a load may start.
pub(super) const BACK: usize = 32;

/// Decodes the tokens that end in `text[BACK..][..length]`, which starts with a separator and has
/// 64 spare bytes after it. Returns how many there are, and how many of the first are surely plain.
pub(super) fn decode(
    text: &[u8],
    length: usize,
    ends: &mut [u16],
    values: &mut [i64],
) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(counts) = super::avx2::try_decode(text, length, ends, values) {
        return counts;
    }
    let count = list_ends(text, length, ends, |block| lanes_64(block, lanes::separators));
    let (mut previous, mut plain) = (0, count);
    for (index, (value, &end)) in values.iter_mut().zip(&ends[..count]).enumerate() {
        let text = &text[end as usize..][..BACK];
        // Most tokens are a few digits, one separator after the last token.
        let short = match end - previous - 1 {
            length @ 1..=16 => lanes::digits(text[16..].try_into().unwrap(), length as usize),
            _ => None,
        };
        *value =
            short.map(|value| value as i64).or_else(|| plain_value(text)).unwrap_or_else(|| {
                plain = plain.min(index);
                NOT_PLAIN
            });
        previous = end;
    }
    (count, plain)
}

/// Lists the places in the window where a separator follows a token, and returns how many.
#[inline(always)]
pub(super) fn list_ends(
    text: &[u8],
    length: usize,
    ends: &mut [u16],
    separators: impl Fn(&[u8]) -> u64,
) -> usize {
    let (mut count, mut carry) = (0, 1);
    for (index, block) in text[BACK..][..(length + 63) & !63].chunks_exact(64).enumerate() {
        let blank = separators(block);
        let mut mask = blank & !(blank << 1 | carry);
        carry = blank >> 63;
        let slots = &mut ends[count..count + 32];
        count += mask.count_ones() as usize;
        // Eight at a time, needed or not: a branch for each end would be unpredictable.
        for eight in slots.chunks_exact_mut(8) {
            for slot in eight {
                *slot = (64 * index) as u16 + mask.trailing_zeros() as u16;
                mask &= mask.wrapping_sub(1);
            }
            if mask == 0 {
                break;
            }
        }
    }
    // The last block may reach into stale bytes.
    count - ends[..count].iter().rev().take_while(|&&end| end as usize >= length).count()
}

/// The value of the token at the end of `text`, which is `BACK` bytes long.
#[inline(always)]
fn plain_value(text: &[u8]) -> Option<i64> {
    let (head, tail) = (text[..16].try_into().ok()?, text[16..].try_into().ok()?);
    let length = ((lanes::separators(tail) as u32) << 16 | lanes::separators(head) as u32 | 1)
        .leading_zeros() as usize;
    let negative = *text.get(BACK - length)? == b'-';
    let magnitude = match length - negative as usize {
        count @ 1..=16 => lanes::digits(tail, count)?,
        count @ 17..=19 => {
            lanes::digits(head, count - 16)? * 10u64.pow(16) + lanes::digits(tail, 16)?
        }
        _ => return None,
    } as i64;
    // This leaves out overflow, and "-0", which an unsigned type refuses.
    (magnitude >= negative as i64).then(|| magnitude * (1 - 2 * negative as i64))
}
