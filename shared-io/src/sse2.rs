//! Steps on sixteen bytes with SSE2, which every x86-64 processor has. `portable` has the same
//! functions for other processors.

use std::arch::x86_64::*;

/// Bit `i` is set where `block[i]` is at most 0x20.
#[inline(always)]
pub(super) fn separators(block: &[u8; 16]) -> u16 {
    // SAFETY: x86-64 always has SSE2, and the load covers exactly `block`.
    unsafe {
        let bytes = _mm_loadu_si128(block.as_ptr().cast());
        let capped = _mm_min_epu8(bytes, _mm_set1_epi8(0x20));
        _mm_movemask_epi8(_mm_cmpeq_epi8(capped, bytes)) as u16
    }
}

/// Bit `i` is set where `block[i]` is `byte`, whatever their `ignored` bits.
#[inline(always)]
pub(super) fn equal(block: &[u8; 16], byte: u8, ignored: u8) -> u16 {
    // SAFETY: x86-64 always has SSE2, and the load covers exactly `block`.
    unsafe {
        let bytes = _mm_loadu_si128(block.as_ptr().cast());
        let bytes = _mm_or_si128(bytes, _mm_set1_epi8(ignored as i8));
        let wanted = _mm_set1_epi8((byte | ignored) as i8);
        _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, wanted)) as u16
    }
}

/// The 16 bytes from offset `count` on are a mask that keeps the last `count` bytes of a block.
static KEEP: [[u8; 16]; 2] = [[0; 16], [0xFF; 16]];

/// `front`, with its last `count` bytes taken from `back` instead. `count` is at most 15.
#[inline(always)]
pub(super) fn joined(front: &[u8; 16], back: &[u8; 16], count: usize) -> [u8; 16] {
    // SAFETY: x86-64 always has SSE2. Two loads cover the blocks, the third stays in `KEEP`'s 32
    // bytes, and any 16 bytes are a valid array.
    unsafe {
        let keep = _mm_loadu_si128(KEEP.as_ptr().cast::<u8>().add(count.min(16)).cast());
        let front = _mm_andnot_si128(keep, _mm_loadu_si128(front.as_ptr().cast()));
        let back = _mm_and_si128(keep, _mm_loadu_si128(back.as_ptr().cast()));
        std::mem::transmute::<__m128i, [u8; 16]>(_mm_or_si128(front, back))
    }
}

/// The number that the last `count` bytes of `block` spell, for `count` from 1 to 16, or `None`
/// if one of them is not a digit.
#[inline(always)]
pub(super) fn digits(block: &[u8; 16], count: usize) -> Option<u64> {
    // SAFETY: x86-64 always has SSE2. One load covers `block`, and the other stays in `KEEP`'s
    // 32 bytes.
    unsafe {
        let keep = _mm_loadu_si128(KEEP.as_ptr().cast::<u8>().add(count.min(16)).cast());
        let bytes = _mm_loadu_si128(block.as_ptr().cast());
        let ones = _mm_and_si128(keep, _mm_xor_si128(bytes, _mm_set1_epi8(b'0' as i8)));
        // The sum reaches a byte's top bit only if the byte is above 9.
        if _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(0x7F - 9))) != 0 {
            return None;
        }
        // Each step joins neighbouring fields: digits into twos, fours, and then eights.
        let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let packed = _mm_packs_epi32(fours, fours);
        let eights = _mm_madd_epi16(packed, _mm_set1_epi32(1 << 16 | 10_000));
        let halves = _mm_cvtsi128_si64(eights) as u64;
        Some((halves & 0xFFFF_FFFF) * 100_000_000 + (halves >> 32))
    }
}
