//! Decodes a batch of integers, four at a time. `batch` has the pseudocode and an example.
//!
//! A tail holds only 16 digits. If a window has a longer span, the eight bytes before each tail,
//! called its *head*, are decoded too.
//!
//! Every `unsafe fn` here needs AVX2.
#![warn(unsafe_op_in_unsafe_fn)]

use super::avx2::{each, each_64, four_digits, has_avx2, is_byte, is_zero, minuses};
use super::avx2::{sixteen_digits, without_signs, Vector};
use super::avx2_window::{Four, Spans};
use super::batch::{Batch, SLOTS, WINDOW};
use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// Declines unless every token is up to 19 digits, perhaps after a minus, and fits an `i64`.
pub(super) fn try_integers(batch: &mut Batch) -> Option<usize> {
    if !has_avx2() {
        return None;
    }
    // SAFETY: the processor has just been asked for the features.
    unsafe { all_integers(batch) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn all_integers(batch: &mut Batch) -> Option<usize> {
    // SAFETY: AVX2 is on, and `count` and `spans` come from `list_spans`.
    unsafe {
        // Signed input nearly always shows a minus early, which saves a check that would fail.
        let unsigned =
            batch.is_clean(128, |bytes, _| bytes) && batch.is_clean(WINDOW, |bytes, _| bytes);
        let signed = !unsigned;
        if signed && !batch.is_clean(WINDOW, |bytes, before| without_signs(bytes, before)) {
            return None;
        }
        let spans = &mut [MaybeUninit::uninit(); SLOTS];
        let (count, widest) = batch.list_spans(spans);
        let are_plain = match (widest, signed) {
            (0..=16, false) => convert::<false, false>(batch, count, spans),
            (0..=16, true) => convert::<false, true>(batch, count, spans),
            (17..=24, false) => convert::<true, false>(batch, count, spans),
            (17..=24, true) => convert::<true, true>(batch, count, spans),
            _ => false,
        };
        are_plain.then(|| count)
    }
}

/// Decodes the last 16 bytes of each span, or 24 if `LONG`. Returns false if a token does not fit
/// an `i64`, or is `-` or `-0`.
#[inline(always)]
unsafe fn convert<const LONG: bool, const SIGNED: bool>(
    batch: &mut Batch,
    count: usize,
    spans: &Spans,
) -> bool {
    // SAFETY: the caller has AVX2, and passes what `decode_fours` needs.
    unsafe {
        let mut highest_head = each(0);
        let mut all_fit = each(u8::MAX);
        batch.decode_fours(count, spans, |four| {
            let even = four.tails(0);
            let odd = four.tails(1);
            let mut value = sixteen_digits(even, odd);
            let mut minus = minuses(even, odd);
            if LONG {
                // A head counts 10^16 times. That takes two steps, since a factor has 32 bits.
                let heads = heads(four);
                let head = four_digits(heads);
                let raised = _mm256_mul_epu32(_mm256_srli_epi64(head, 32), each_64(4_000_000));
                value = _mm256_add_epi64(value, _mm256_mul_epu32(raised, each_64(2_500_000_000)));
                minus = _mm256_or_si256(minus, is_byte(heads, b'-'));
                highest_head = _mm256_max_epu32(highest_head, head);
            }
            // The floor is -1, or 0 after a minus. An overflow, "-" and "-0" are not above it.
            let floor = if SIGNED { _mm256_cmpeq_epi64(minus, each(0)) } else { each_64(-1) };
            if LONG || SIGNED {
                all_fit = _mm256_and_si256(all_fit, _mm256_cmpgt_epi64(value, floor));
            }
            // Without a minus this is `-1 - !value`, which is `value`. With one it is `0 - value`.
            _mm256_sub_epi64(floor, _mm256_xor_si256(value, floor))
        });
        // Of the eight bytes of a head, only the last three may be more than zeros.
        let too_long = _mm256_cmpgt_epi32(highest_head, each_64(999 << 32));
        _mm256_movemask_epi8(all_fit) == -1 && is_zero(too_long)
    }
}

/// The eight bytes before the tail of each token, cleared outside its span.
#[inline(always)]
unsafe fn heads(four: &Four) -> Vector {
    // SAFETY: the caller has AVX2, and `BACK` bytes are readable before each end.
    unsafe {
        let head = |token: usize| four.ends[token].sub(24).cast::<i64>().read_unaligned();
        let bytes = _mm256_setr_epi64x(head(0), head(1), head(2), head(3));
        _mm256_and_si256(bytes, four.within([0, 1, 2, 3], [16; 4]))
    }
}
