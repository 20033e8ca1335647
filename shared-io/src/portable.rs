//! Steps on sixteen bytes as two 64-bit words, for any processor. `sse2` has the same functions,
//! and says what each of them promises.

/// A word with 1 in each byte.
const EACH: u64 = u64::MAX / 0xFF;

/// The top bit of each byte of `word` that is above `limit`, which must be below 0x80.
#[inline]
fn above(word: u64, limit: u64) -> u64 {
    (((word & (0x7F * EACH)) + (0x7F - limit) * EACH) | word) & (0x80 * EACH)
}

/// Bit `i` is set where byte `i` is at most `limit`. The multiplication moves the top bits of a
/// word's eight bytes into its highest byte.
#[inline]
fn at_most(bytes: u128, limit: u64) -> u16 {
    let gather = |word: u64| (above(word, limit).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16;
    !(gather(bytes as u64) | gather((bytes >> 64) as u64) << 8)
}

#[inline]
pub(super) fn separators(block: &[u8; 16]) -> u16 {
    at_most(u128::from_le_bytes(*block), 0x20)
}

#[inline]
pub(super) fn equal(block: &[u8; 16], byte: u8, ignored: u8) -> u16 {
    let differences = u128::from_le_bytes(*block) ^ u128::from_le_bytes([byte; 16]);
    at_most(differences & !u128::from_le_bytes([ignored; 16]), 0)
}

#[cfg(not(feature = "small"))]
#[inline]
pub(super) fn joined(front: &[u8; 16], back: &[u8; 16], count: usize) -> [u8; 16] {
    let from_front = u128::MAX >> (8 * count);
    let front = u128::from_le_bytes(*front) & from_front;
    let back = u128::from_le_bytes(*back) & !from_front;
    (front | back).to_le_bytes()
}

#[cfg(not(feature = "small"))]
#[inline]
pub(super) fn digits(block: &[u8; 16], count: usize) -> Option<u64> {
    let keep = u128::MAX << (128 - 8 * count);
    let ones = (u128::from_le_bytes(*block) ^ u128::from_le_bytes([b'0'; 16])) & keep;
    let first = ones as u64;
    let second = (ones >> 64) as u64;
    if above(first, 9) | above(second, 9) != 0 {
        return None;
    }
    // Each step joins neighbouring fields: digits into twos, fours, and then all eight.
    let eight = |ones: u64| {
        let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        fours.wrapping_mul(10_000 << 32 | 1) >> 32
    };
    Some(eight(first) * 100_000_000 + eight(second))
}
