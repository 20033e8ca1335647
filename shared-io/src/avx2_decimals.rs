//! Decodes a batch of decimals, four at a time. The first two passes are those that `batch`
//! describes, except that the check allows points. The third pass does this for each token:
//!
//! ```text
//! places = how many bytes of the tail follow its point
//! digits = the integer that the tail spells once its point is taken out
//! value = digits / 10^places, negated if the tail holds a minus
//! ```
//!
//! `single::decimal_bits` says why the result is exact. Every `unsafe fn` here needs AVX2.
#![warn(unsafe_op_in_unsafe_fn)]

use super::avx2::{distances, each, each_64, has_avx2, is_byte, is_zero, minuses, quarters};
use super::avx2::{sixteen_digits, without_signs, Vector};
use super::batch::{Batch, SLOTS, WINDOW};
use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// The place of a point that is not there: further from the end than any byte of a tail.
const NO_POINT: u8 = 16;
/// From here on, an `f64` counts in steps of one.
const TWO_TO_52: f64 = (1u64 << 52) as f64;

/// Declines unless every token is as plain as `-1234.567890`, with a span of up to 17 bytes.
pub(super) fn try_decimals(batch: &mut Batch) -> Option<usize> {
    if !has_avx2() {
        return None;
    }
    // SAFETY: the processor has just been asked for the features.
    unsafe { all_decimals(batch) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn all_decimals(batch: &mut Batch) -> Option<usize> {
    // SAFETY: AVX2 is on, and `count` and `spans` come from `list_spans`.
    unsafe {
        let without_signs_and_points = |bytes: Vector, before: Vector| {
            _mm256_andnot_si256(is_byte(bytes, b'.'), without_signs(bytes, before))
        };
        let is_clean = batch.is_clean(WINDOW, without_signs_and_points);
        let spans = &mut [MaybeUninit::uninit(); SLOTS];
        let (count, widest) = is_clean.then(|| batch.list_spans(spans))?;
        if widest > 16 {
            return None;
        }

        // These three gather what is checked after the loop.
        let mut lowest = each(u8::MAX);
        let mut all_places = each(0);
        let mut all_digits = each(0);
        batch.decode_fours(count, spans, |four| {
            let even = four.tails(0);
            let odd = four.tails(1);
            let places = point_places(even, odd);
            let digits =
                sixteen_digits(without_points(even, places, 0), without_points(odd, places, 1));
            lowest = _mm256_min_epu8(lowest, _mm256_min_epu8(even, odd));
            all_places = _mm256_or_si256(all_places, places);
            all_digits = _mm256_or_si256(all_digits, digits);
            let magnitude = _mm256_div_pd(to_f64(digits), to_f64(divisors(places)));
            let positive = _mm256_cmpeq_epi64(minuses(even, odd), each(0));
            let sign = _mm256_andnot_si256(positive, each_64(i64::MIN));
            _mm256_or_si256(_mm256_castpd_si256(magnitude), sign)
        });

        // Bits 15 and 31 stand for the tails' last bytes. A digit there rules out "-" and ".".
        let non_digits = _mm256_movemask_epi8(_mm256_cmpgt_epi8(each(b'0'), lowest)) as u32;
        let end_in_digits = non_digits & (1 << 15 | 1 << 31) == 0;
        let at_most_one_point = is_zero(_mm256_srli_epi64(all_places, 5));
        let are_exact = is_zero(_mm256_srli_epi64(all_digits, 52));
        (end_in_digits && at_most_one_point && are_exact).then(|| count)
    }
}

/// For each of four tails, how many bytes follow its point. That is `NO_POINT` if it has none, and
/// at least 32 if it has several.
#[inline(always)]
unsafe fn point_places(even: Vector, odd: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        // Each point weighs `NO_POINT` plus its place.
        let weights = _mm256_add_epi8(distances([8, 0, 8, 0]), each(NO_POINT));
        let even = _mm256_sad_epu8(_mm256_and_si256(is_byte(even, b'.'), weights), each(0));
        let odd = _mm256_sad_epu8(_mm256_and_si256(is_byte(odd, b'.'), weights), each(0));
        let first_halves = _mm256_unpacklo_epi64(even, odd);
        let second_halves = _mm256_unpackhi_epi64(even, odd);
        let sums = _mm256_add_epi64(first_halves, second_halves);
        _mm256_xor_si256(sums, each_64(NO_POINT as i64))
    }
}

/// The tails of tokens `first` and `first + 2` without their points: the bytes in front of a point
/// move up by one.
#[inline(always)]
unsafe fn without_points(tails: Vector, places: Vector, first: u8) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        let place = _mm256_shuffle_epi8(places, quarters([8 * first; 4]));
        let stays = _mm256_cmpgt_epi8(place, distances([8, 0, 8, 0]));
        _mm256_blendv_epi8(_mm256_bslli_epi128(tails, 1), tails, stays)
    }
}

/// Ten to the power of each place, and 1 for `NO_POINT`.
#[inline(always)]
unsafe fn divisors(places: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        let units = _mm256_setr_epi32(1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000);
        let eights = _mm256_setr_epi32(1, 100_000_000, 1, 1, 1, 1, 1, 1);
        _mm256_mul_epu32(
            _mm256_permutevar8x32_epi32(units, places),
            _mm256_permutevar8x32_epi32(eights, _mm256_srli_epi64(places, 3)),
        )
    }
}

/// Converts integers below 2^52. Putting one into the low bits of `TWO_TO_52` adds it to that
/// number, which is then subtracted again.
#[inline(always)]
unsafe fn to_f64(integers: Vector) -> __m256d {
    // SAFETY: the caller has AVX2.
    unsafe {
        let base = _mm256_set1_pd(TWO_TO_52);
        _mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(integers), base), base)
    }
}
