//! What decides a generated input.

use judge_support::random::Random;
use std::fmt;
use std::ops::RangeInclusive;

/// Everything that decides a generated input. The same recipe always gives the same input.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// Which generator to use, as an index into the model's shapes.
    pub shape: usize,
    pub size: Size,
    /// An odd number asks for the input's twin: its transpose, or its mirror image.
    pub twin: usize,
    pub seed: u64,
}

/// How large a generated input is.
#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Each dimension is random, from half of this number up to it, within the problem's bounds.
    UpTo(usize),
    /// Each dimension is at the problem's upper bound.
    Full,
}

/// Writes the size as it stands in the name of a generated case.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Size::UpTo(side) => write!(f, "{side}"),
            Size::Full => f.write_str("full-"),
        }
    }
}

/// What a generator is given: seeded random numbers, and the size to aim at.
pub struct Dice {
    pub random: Random,
    pub size: Size,
}

impl Dice {
    /// Draws a dimension that suits the size and lies within `bounds`.
    pub fn side(&mut self, bounds: RangeInclusive<usize>) -> usize {
        let (least, most) = bounds.into_inner();
        match self.size {
            Size::Full => most,
            Size::UpTo(side) => {
                let shortest = (side / 2).clamp(least, most);
                let longest = side.clamp(least, most);
                self.random.within(shortest..=longest)
            }
        }
    }
}
