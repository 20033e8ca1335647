//! Draws numbers from an interval.

use crate::prime::largest_prime;
use judge_schema::arithmetic::Interval;
use judge_support::random::Random;

/// One draw of 64 bits is even enough for an interval that is narrower than this.
const NARROW_WIDTH: i128 = 1 << 40;
/// `NearTop` and `NearBottom` draw from one of this many equal parts of the interval.
const NEAR_END_PARTS: i128 = 100;
/// `FewValues` and `Periodic` draw this many values for their pool.
const POOL_SIZES: std::ops::RangeInclusive<usize> = 2..=4;
/// A skewed pool has this many more copies of its common value.
const COMMON_VALUE_COPIES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Distribution {
    Lowest,
    Highest,
    NextToHighest,
    /// A bound, a value next to a bound, or zero.
    NearBounds,
    NearTop,
    NearBottom,
    Uniform,
    /// Every order of magnitude is as likely as any other.
    LogUniform,
    /// A value near zero.
    Small,
    /// One value, again and again.
    Constant,
    /// A few values, in random order.
    FewValues,
    /// A few values, in turn.
    Periodic,
    /// The largest prime that the first draw allows, again and again.
    LargestPrime,
}

pub fn uniform(random: &mut Random, interval: Interval) -> i128 {
    let width = interval.width();
    let bits = random.bits();
    if (0..NARROW_WIDTH).contains(&width) {
        return interval.low + i128::from(bits % width as u64);
    }
    let wide_bits = (u128::from(bits) << u64::BITS) | u128::from(random.bits());
    interval.low + (wide_bits % width as u128) as i128
}

/// Draws all the values of one variable in one input.
pub struct Sampler {
    pub distribution: Distribution,
    /// The values that `Constant`, `FewValues` and `Periodic` keep to. The first draw fills it.
    pool: Vec<i128>,
    draws_from_pool: usize,
}

impl Sampler {
    pub fn new(distribution: Distribution) -> Sampler {
        Sampler { distribution, pool: Vec::new(), draws_from_pool: 0 }
    }

    /// `small` is how far from zero a `Small` value may be.
    pub fn draw(&mut self, random: &mut Random, interval: Interval, small: i128) -> i128 {
        let Interval { low, high } = interval;
        match self.distribution {
            Distribution::Lowest => low,
            Distribution::Highest => high,
            Distribution::NextToHighest => interval.nearest(high - 1),
            Distribution::NearBounds => {
                interval.nearest(random.pick(&[low, low, low + 1, high, high, high - 1, 0]))
            }
            Distribution::NearTop | Distribution::NearBottom => {
                let end = if self.distribution == Distribution::NearTop { high } else { low };
                let distance = (interval.width() / NEAR_END_PARTS).max(2);
                uniform(random, interval.around(end, distance))
            }
            Distribution::Uniform => uniform(random, interval),
            Distribution::LogUniform => {
                let bits = random.below(interval.width().ilog2() as usize + 2);
                uniform(random, interval.around(interval.nearest(0), 1 << bits))
            }
            Distribution::Small => uniform(random, interval.around(interval.nearest(0), small)),
            Distribution::LargestPrime => {
                if self.pool.is_empty() {
                    self.pool.push(largest_prime(high));
                }
                interval.nearest(self.pool[0])
            }
            Distribution::Constant | Distribution::FewValues | Distribution::Periodic => {
                if self.pool.is_empty() {
                    self.fill_pool(random, interval, small);
                }
                // The interval may have changed since the pool was filled.
                interval.nearest(self.draw_from_pool(random))
            }
        }
    }

    fn fill_pool(&mut self, random: &mut Random, interval: Interval, small: i128) {
        let is_constant = self.distribution == Distribution::Constant;
        let size = if is_constant { 1 } else { random.within(POOL_SIZES) };
        let mut source = Sampler::new(random.pick(&[Distribution::Uniform, Distribution::Small]));
        for _ in 0..size {
            self.pool.push(source.draw(random, interval, small));
        }
        // At times one value is far more common than the rest, as open cells are in a maze.
        if self.distribution == Distribution::FewValues && random.chance(50) {
            let common = self.pool[0];
            let mut skewed = vec![interval.low, interval.high];
            skewed.extend_from_slice(&self.pool);
            skewed.extend_from_slice(&[common; COMMON_VALUE_COPIES]);
            self.pool = skewed;
        }
    }

    fn draw_from_pool(&mut self, random: &mut Random) -> i128 {
        self.draws_from_pool += 1;
        if self.distribution == Distribution::FewValues {
            random.pick(&self.pool)
        } else {
            self.pool[self.draws_from_pool % self.pool.len()]
        }
    }
}
