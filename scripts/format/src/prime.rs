//! Finds primes.

use judge_schema::arithmetic::Interval;

/// With these bases, the test of Miller and Rabin is exact for every number of 64 bits.
const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// Below this number, the first four bases are enough.
const FIRST_PSEUDOPRIME: u128 = 3_215_031_751;

/// The largest prime of at most 64 bits that does not exceed `bound`, or `bound` if there is none.
pub fn largest_prime(bound: i128) -> i128 {
    let top = bound.clamp(0, u64::MAX.into());
    (2..=top).rev().find(|&number| is_prime(number as u128)).unwrap_or(bound)
}

/// The largest prime of the interval up to `wanted`, or else the first above that.
pub fn nearest_prime(wanted: i128, interval: Interval) -> i128 {
    let mut candidates = (interval.low..=wanted).rev().chain(wanted..=interval.high);
    candidates.find(|&number| is_prime(number as u128)).unwrap_or(wanted)
}

/// A number beyond 64 bits is never taken for a prime.
pub fn is_prime(number: u128) -> bool {
    if number < 2 || number > u64::MAX.into() {
        return false;
    }
    if BASES.iter().any(|base| number % base == 0) {
        return BASES.contains(&number);
    }
    let twos = (number - 1).trailing_zeros();
    let odd_part = (number - 1) >> twos;
    let bases = if number < FIRST_PSEUDOPRIME { &BASES[..4] } else { &BASES };
    bases.iter().all(|&base| {
        let passes_at = |doublings: u32| power(base, odd_part << doublings, number) == number - 1;
        power(base, odd_part, number) == 1 || (0..twos).any(passes_at)
    })
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    if exponent == 0 {
        return 1;
    }
    let root = power(base, exponent / 2, modulus);
    let square = root * root % modulus;
    if exponent % 2 == 0 {
        square
    } else {
        square * base % modulus
    }
}

#[cfg(test)]
mod tests {
    use super::{is_prime, largest_prime};

    #[test]
    fn it_agrees_with_trial_division_and_with_known_primes() {
        for number in 2..3000 {
            assert_eq!(is_prime(number), (2..number).all(|divisor| number % divisor != 0));
        }
        assert_eq!(largest_prime(1_000_000_008), 1_000_000_007);
        assert_eq!(largest_prime(1 << 61), (1 << 61) - 1);
        assert!(!is_prime(151 * 751 * 28_351));
        assert_eq!(largest_prime(-5), -5);
    }
}
