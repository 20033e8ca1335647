//! `batch::decode`, four tokens at a time, where the processor has AVX2.
//!
//! Each token gets one 64-bit lane of two or three vectors, called words. Word 0 holds the
//! token's last eight bytes, last byte lowest; word 1 the eight before those, and so on. In that
//! order, one subtraction marks every byte up to the separator in front of the token.
//!
//! Every `unsafe fn` here needs AVX2.
#![warn(unsafe_op_in_unsafe_fn)]

use super::batch::{list_ends, BACK, NOT_PLAIN};
use std::arch::x86_64::*;

type Word = __m256i;

pub(super) fn try_decode(
    text: &[u8],
    length: usize,
    ends: &mut [u16],
    values: &mut [i64],
) -> Option<(usize, usize)> {
    let usable = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has just been asked for these features.
    usable.then(|| unsafe { decode_fours(text, length, ends, values) })
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn decode_fours(
    text: &[u8],
    length: usize,
    ends: &mut [u16],
    values: &mut [i64],
) -> (usize, usize) {
    assert!(text.len() >= BACK + length);
    // SAFETY: AVX2 is on. A block has 64 bytes, and a group four values. Every end is at most
    // `length`, so the `BACK` bytes from it lie in `text`.
    unsafe {
        let count = list_ends(text, length, ends, |block| blank_64(block.as_ptr().cast()));
        // The last group is filled up with copies of the last token.
        let last = ends[count.saturating_sub(1)].min(length as u16);
        ends[count..count + 3].copy_from_slice(&[last; 3]);
        let padded = (count + 3) & !3;
        let (far, near) = (text.as_ptr(), text.as_ptr().add(16));

        // Most input is short and unsigned, and gets a loop of its own.
        let mut plain = 0;
        for (ends, group) in ends[..padded].chunks_exact(4).zip(values.chunks_exact_mut(4)) {
            let ([low, high], too_long) = token_digits(load_words(near, ends));
            let no_digit = _mm256_adds_epu8(_mm256_max_epu8(low, high), _mm256_set1_epi8(0x7F - 9));
            if _mm256_movemask_epi8(_mm256_or_si256(no_digit, too_long)) != 0 {
                break;
            }
            _mm256_storeu_si256(group.as_mut_ptr().cast(), sixteen_digits(low, high));
            plain += 4;
        }
        let mut unusual = _mm256_setzero_si256();
        for (ends, group) in
            ends[plain..padded].chunks_exact(4).zip(values[plain..].chunks_exact_mut(4))
        {
            let [low, high] = load_words(near, ends);
            let four = match _mm256_movemask_epi8(token_digits([low, high]).1) {
                0 => signed_values([low, high]),
                _ => signed_values([low, high, load_words(far, ends)[0]]),
            };
            unusual =
                _mm256_or_si256(unusual, _mm256_cmpeq_epi64(four, _mm256_set1_epi64x(NOT_PLAIN)));
            _mm256_storeu_si256(group.as_mut_ptr().cast(), four);
        }
        (count, if _mm256_movemask_epi8(unusual) == 0 { count } else { plain.min(count) })
    }
}

#[inline(always)]
unsafe fn blank(word: Word) -> Word {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpeq_epi8(_mm256_min_epu8(word, _mm256_set1_epi8(0x20)), word) }
}

#[inline(always)]
unsafe fn blank_64(block: *const Word) -> u64 {
    // SAFETY: the caller has AVX2, and passes 64 readable bytes.
    unsafe {
        let first = _mm256_movemask_epi8(blank(_mm256_loadu_si256(block)));
        let second = _mm256_movemask_epi8(blank(_mm256_loadu_si256(block.add(1))));
        first as u32 as u64 | (second as u64) << 32
    }
}

#[inline(always)]
unsafe fn is_zero(word: Word) -> Word {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpeq_epi64(word, _mm256_setzero_si256()) }
}

/// Two words, from the 16 bytes at each of four `ends` in `text`.
#[inline(always)]
unsafe fn load_words(text: *const u8, ends: &[u16]) -> [Word; 2] {
    // SAFETY: the caller has AVX2, and 16 bytes are readable at each end.
    unsafe {
        let at = |index: usize| text.add(ends[index] as usize).cast();
        let reverse = _mm256_broadcastsi128_si256(_mm_set_epi64x(
            0x0001_0203_0405_0607,
            0x0809_0A0B_0C0D_0E0F,
        ));
        let even = _mm256_shuffle_epi8(_mm256_loadu2_m128i(at(2), at(0)), reverse);
        let odd = _mm256_shuffle_epi8(_mm256_loadu2_m128i(at(3), at(1)), reverse);
        [_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
    }
}

/// The words with digits turned into 0 to 9 and all bytes outside the token cleared, and a mask
/// of the tokens that reach beyond the words.
#[inline(always)]
unsafe fn token_digits<const N: usize>(mut words: [Word; N]) -> ([Word; N], Word) {
    // SAFETY: the caller has AVX2.
    unsafe {
        let mut open = _mm256_set1_epi8(-1);
        for word in &mut words {
            let stops = blank(*word);
            let inside = _mm256_andnot_si256(stops, _mm256_add_epi64(stops, open));
            open = _mm256_and_si256(open, is_zero(stops));
            *word = _mm256_and_si256(inside, _mm256_xor_si256(*word, _mm256_set1_epi8(b'0' as i8)));
        }
        (words, open)
    }
}

#[inline(always)]
unsafe fn signed_values<const N: usize>(words: [Word; N]) -> Word {
    // SAFETY: the caller has AVX2.
    unsafe {
        let zero = _mm256_setzero_si256();
        let (mut digits, mut bad) = token_digits(words);
        let (mut signs, mut carried) = (zero, zero);
        for (&word, digits) in words.iter().zip(&mut digits).rev() {
            // A minus is a sign only where a separator stands in front of it.
            let first = _mm256_or_si256(_mm256_srli_epi64(blank(word), 8), carried);
            carried = _mm256_slli_epi64(blank(word), 56);
            let sign = _mm256_and_si256(
                first,
                _mm256_cmpeq_epi8(*digits, _mm256_set1_epi8((b'-' ^ b'0') as i8)),
            );
            *digits = _mm256_andnot_si256(sign, *digits);
            signs = _mm256_or_si256(signs, sign);
            bad = _mm256_or_si256(bad, _mm256_subs_epu8(*digits, _mm256_set1_epi8(9)));
        }
        let mut value = sixteen_digits(digits[0], digits[1]);
        if let Some(&top) = digits.get(2) {
            // Three more digits at most, times 10^16 = (5^8)^2 * 2^16.
            bad = _mm256_or_si256(bad, _mm256_srli_epi64(top, 24));
            let factor = _mm256_set1_epi64x(5i64.pow(8));
            let top = _mm256_mul_epu32(_mm256_mul_epu32(four_digits(top), factor), factor);
            value = _mm256_add_epi64(value, _mm256_slli_epi64(top, 16));
        }
        // `unsigned` is -1 without a sign and 0 with one, so overflow, "-" and "-0" are not above it.
        let unsigned = is_zero(signs);
        let good = _mm256_and_si256(is_zero(bad), _mm256_cmpgt_epi64(value, unsigned));
        let value = _mm256_sub_epi64(unsigned, _mm256_xor_si256(value, unsigned));
        _mm256_blendv_epi8(_mm256_set1_epi64x(NOT_PLAIN), value, good)
    }
}

#[inline(always)]
unsafe fn four_digits(digits: Word) -> Word {
    // SAFETY: the caller has AVX2.
    unsafe {
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(100 << 16 | 1))
    }
}

#[inline(always)]
unsafe fn sixteen_digits(low: Word, high: Word) -> Word {
    // SAFETY: the caller has AVX2.
    unsafe {
        let fours = _mm256_packus_epi32(four_digits(low), four_digits(high));
        let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
        let high = _mm256_mul_epu32(
            _mm256_unpackhi_epi32(eights, eights),
            _mm256_set1_epi64x(100_000_000),
        );
        _mm256_add_epi64(high, _mm256_unpacklo_epi32(eights, _mm256_setzero_si256()))
    }
}
