//! The steps on 32 bytes that both kinds of batch use. `batch` has the pseudocode and an example.
//!
//! A token's *tail* is the 16 bytes before its end, so a vector holds two tails. Of four tokens,
//! `even` holds the tails of tokens 0 and 2, and `odd` those of tokens 1 and 3. A *quarter* is 8
//! bytes of a vector, and a result for token `i` fills quarter `i`.
//!
//! Every `unsafe fn` here needs AVX2.
#![warn(unsafe_op_in_unsafe_fn)]

use std::arch::x86_64::*;

pub(super) type Vector = __m256i;

/// Whether the processor has all that a batch needs.
pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

/// For each byte, how many bytes lie between it and the end of its token, given that quarter `i`
/// stops `gaps[i]` bytes short of that end.
#[inline(always)]
pub(super) unsafe fn distances(gaps: [u8; 4]) -> Vector {
    let within_quarter = i64::from_le_bytes([7, 6, 5, 4, 3, 2, 1, 0]);
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_add_epi8(quarters(gaps), each_64(within_quarter)) }
}

/// The number that each four bytes spell. Bytes below `'0'` count as zeros.
#[inline(always)]
pub(super) unsafe fn four_digits(bytes: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        let digits = _mm256_subs_epu8(bytes, each(b'0'));
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
    }
}

/// The numbers that four tails spell. Packing puts the even and the odd tokens back in order.
#[inline(always)]
pub(super) unsafe fn sixteen_digits(even: Vector, odd: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        let fours = _mm256_packus_epi32(four_digits(even), four_digits(odd));
        let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
        let first_eight = _mm256_mul_epu32(eights, each_64(100_000_000));
        _mm256_add_epi64(first_eight, _mm256_srli_epi64(eights, 32))
    }
}

/// For each of four tails, a quarter that is not zero if it has a minus.
#[inline(always)]
pub(super) unsafe fn minuses(even: Vector, odd: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_packs_epi16(is_byte(even, b'-'), is_byte(odd, b'-')) }
}

/// Clears every minus that starts a token. `before` holds the byte before each of `bytes`.
#[inline(always)]
pub(super) unsafe fn without_signs(bytes: Vector, before: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe {
        let signs = _mm256_and_si256(is_byte(bytes, b'-'), is_separator(before));
        _mm256_andnot_si256(signs, bytes)
    }
}

/// Bit `i` is set where `block[i]` is a separator.
#[inline(always)]
pub(super) unsafe fn separators(block: &[u8]) -> u64 {
    // SAFETY: the caller has AVX2.
    unsafe {
        let first = _mm256_movemask_epi8(is_separator(load(block)));
        let second = _mm256_movemask_epi8(is_separator(load(&block[32..])));
        first as u32 as u64 | (second as u64) << 32
    }
}

/// Marks the separators with 0xFF. It marks bytes above 0x7F too, but no clean window has one.
#[inline(always)]
unsafe fn is_separator(bytes: Vector) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpgt_epi8(each(b'!'), bytes) }
}

/// Marks the bytes that equal `byte` with 0xFF.
#[inline(always)]
pub(super) unsafe fn is_byte(bytes: Vector, byte: u8) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_cmpeq_epi8(bytes, each(byte)) }
}

#[inline(always)]
pub(super) unsafe fn is_zero(vector: Vector) -> bool {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_testz_si256(vector, vector) != 0 }
}

/// A vector with `byte` in each byte.
#[inline(always)]
pub(super) unsafe fn each(byte: u8) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_set1_epi8(byte as i8) }
}

/// A vector with `value` in each quarter.
#[inline(always)]
pub(super) unsafe fn each_64(value: i64) -> Vector {
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_set1_epi64x(value) }
}

/// A vector whose quarter `i` is filled with `bytes[i]`.
#[inline(always)]
pub(super) unsafe fn quarters(bytes: [u8; 4]) -> Vector {
    let eight = |index: usize| i64::from_le_bytes([bytes[index]; 8]);
    // SAFETY: the caller has AVX2.
    unsafe { _mm256_setr_epi64x(eight(0), eight(1), eight(2), eight(3)) }
}

#[inline(always)]
pub(super) unsafe fn load(bytes: &[u8]) -> Vector {
    // SAFETY: the caller has AVX2, and the load covers exactly the slice.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}
