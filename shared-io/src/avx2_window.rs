//! The three passes of a batch: check the window, list its tokens, and decode them in fours.
//!
//! A token's *span* is everything since the token before it: separators, perhaps a minus, then
//! digits. In a window that has been checked, all but the digits can count as leading zeros, so no
//! pass needs to find where a token starts.
//!
//! Every `unsafe fn` here needs AVX2.
#![warn(unsafe_op_in_unsafe_fn)]

use super::avx2::{distances, each, each_64, is_zero, load, quarters, separators, Vector};
use super::batch::{Batch, BACK, SLOTS, WINDOW};
use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// Room for the length of each span. It is too large to clear for each batch.
pub(super) type Spans = [MaybeUninit<u16>; SLOTS];

/// Four tokens: where each ends, and in every quarter of `spans` their four lengths.
pub(super) struct Four {
    pub(super) ends: [*const u8; 4],
    pub(super) spans: Vector,
}

impl Batch<'_> {
    /// Whether the first `length` bytes are all separators and digits, once `excuse` has cleared
    /// what else it allows. That gets 32 bytes, and the byte before each.
    #[inline(always)]
    pub(super) unsafe fn is_clean(
        &self,
        length: usize,
        excuse: impl Fn(Vector, Vector) -> Vector,
    ) -> bool {
        let length = (length.min(self.length) + 31) & !31;
        let from = |start: usize| self.text[start..][..length].chunks_exact(32);
        // SAFETY: the caller has AVX2.
        unsafe {
            let (mut lowest, mut highest) = (each(u8::MAX), each(0));
            for (bytes, before) in from(BACK).zip(from(BACK - 1)) {
                let bytes = excuse(load(bytes), load(before));
                // Counted from '!', the separators wrap round to the top, and are never the lowest.
                lowest = _mm256_min_epu8(lowest, _mm256_sub_epi8(bytes, each(b'!')));
                highest = _mm256_max_epu8(highest, bytes);
            }
            is_zero(_mm256_subs_epu8(each(b'0' - b'!'), lowest))
                && is_zero(_mm256_subs_epu8(highest, each(b'9')))
        }
    }

    /// Lists the places in a clean window where a separator follows a token, and returns how many.
    #[inline(always)]
    unsafe fn list_ends(&mut self) -> usize {
        let length = self.length;
        assert!(length <= WINDOW);
        let blocks = self.text[BACK..][..(length + 63) & !63].chunks_exact(64);
        let (ends, mut count, mut carry) = (&mut self.ends[1..], 0, 1);
        for (index, block) in blocks.enumerate() {
            // SAFETY: the caller has AVX2.
            let blank = unsafe { separators(block) };
            let mut mask = blank & !(blank << 1 | carry);
            carry = blank >> 63;
            let mut slot = count;
            count += mask.count_ones() as usize;
            // Four at a time, needed or not: a branch for each end would be unpredictable.
            loop {
                for _ in 0..4 {
                    let end = (64 * index) as u16 + mask.trailing_zeros() as u16;
                    // SAFETY: no two ends are neighbours, so `slot` is below `WINDOW / 2 + 4`.
                    // Unless they are volatile, the stores get packed into a slower vector.
                    unsafe { ends.as_mut_ptr().add(slot).write_volatile(end) };
                    mask &= mask.wrapping_sub(1);
                    slot += 1;
                }
                if mask == 0 {
                    break;
                }
            }
        }
        // The last block may reach into stale bytes.
        count - ends[..count].iter().rev().take_while(|&&end| end as usize >= length).count()
    }

    /// Lists the ends and spans of a clean window. Returns how many tokens it has, and the most
    /// bytes that one needs loaded: its span without the first separator.
    #[inline(always)]
    pub(super) unsafe fn list_spans(&mut self, spans: &mut Spans) -> (usize, u16) {
        // SAFETY: the caller has AVX2.
        let count = unsafe { self.list_ends() };
        let mut widest = 1;
        for ((span, start), end) in spans.iter_mut().zip(&self.ends[..count]).zip(&self.ends[1..]) {
            widest = widest.max(*span.write(end - start));
        }
        // Copies of the last token fill up the last four.
        for spare in count..count + 3 {
            self.ends[spare + 1] = self.ends[spare];
            spans[spare] = spans[count.saturating_sub(1)];
        }
        (count, widest - 1)
    }

    /// Stores what `values_of` makes of every four tokens. `count` and `spans` must come from
    /// [`list_spans`](Self::list_spans). Then `BACK` bytes are readable before each end.
    #[inline(always)]
    pub(super) unsafe fn decode_fours(
        &mut self,
        count: usize,
        spans: &Spans,
        mut values_of: impl FnMut(&Four) -> Vector,
    ) {
        let window = self.text.as_ptr().wrapping_add(BACK);
        let tokens = self.ends[1..].chunks_exact(4).zip(spans.chunks_exact(4));
        let groups = self.values[..(count + 3) & !3].chunks_exact_mut(4);
        for (group, (ends, spans)) in groups.zip(tokens) {
            let end = |token: usize| window.wrapping_add(ends[token] as usize);
            // SAFETY: the caller has AVX2. The four spans are written, and as wide as an `i64`.
            // Four values are as wide as a vector.
            unsafe {
                let spans = each_64(spans.as_ptr().cast::<i64>().read_unaligned());
                let values = values_of(&Four { ends: [end(0), end(1), end(2), end(3)], spans });
                _mm256_storeu_si256(group.as_mut_ptr().cast(), values);
            }
        }
    }
}

impl Four {
    /// The last 16 bytes of tokens `first` and `first + 2`, cleared outside their spans.
    #[inline(always)]
    pub(super) unsafe fn tails(&self, first: usize) -> Vector {
        let (low, high) = (first as u8, first as u8 + 2);
        // SAFETY: the caller has AVX2, and `BACK` bytes are readable before each end.
        unsafe {
            let tail = |token: usize| self.ends[token].sub(16).cast();
            let bytes = _mm256_loadu2_m128i(tail(first + 2), tail(first));
            _mm256_and_si256(bytes, self.within([low, low, high, high], [8, 0, 8, 0]))
        }
    }

    /// Marks the bytes that lie in their spans, for a vector whose quarter `i` stops `gaps[i]`
    /// bytes short of the end of token `tokens[i]`.
    #[inline(always)]
    pub(super) unsafe fn within(&self, tokens: [u8; 4], gaps: [u8; 4]) -> Vector {
        // SAFETY: the caller has AVX2.
        unsafe {
            let low_bytes = _mm256_add_epi8(quarters(tokens), quarters(tokens));
            _mm256_cmpgt_epi8(_mm256_shuffle_epi8(self.spans, low_bytes), distances(gaps))
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::batch::{Batch, Decoder, BACK, DECIMALS, INTEGERS, SLOTS};

    fn count(decode: Decoder, window: &str) -> Option<usize> {
        let text = format!("{:BACK$}{window}{:64}", "", "");
        let (ends, values) = (&mut [0; SLOTS], &mut [0; SLOTS]);
        decode(&mut Batch { text: text.as_bytes(), length: window.len(), ends, values })
    }

    /// The results would be right without batches too, so only this notices if they all decline.
    #[test]
    fn everyday_input_is_taken_wherever_there_is_avx2() {
        let taken = count(INTEGERS, " 1 2 3\n");
        assert_eq!(taken, crate::avx2::has_avx2().then(|| 3));
        for window in [" -1 0\r\n 7 8", " 1 999999999999999999\n3\n", " -9223372036854775807 1 2 "]
        {
            assert_eq!(count(INTEGERS, window), taken, "{window}");
        }
        assert_eq!(count(DECIMALS, " -1234.567890 5\r\n0.25\n"), taken);
    }
}
