//! A range of integers.

/// The integers from `low` to `high`, both included. It is empty if `low` exceeds `high`.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    /// This is far beyond any bound that a file may give, yet two of its values can be added
    /// without overflow.
    pub const ALL: Interval = Interval { low: -(1 << 120), high: 1 << 120 };

    pub fn single(value: i128) -> Interval {
        Interval { low: value, high: value }
    }

    /// The indices of a list of that length.
    pub fn indices(length: usize) -> Interval {
        Interval { low: 0, high: length as i128 - 1 }
    }

    /// The least interval that holds all of these. It is empty if there are none.
    pub fn hull(pieces: &[Interval]) -> Interval {
        let mut hull = pieces.first().copied().unwrap_or(Interval::indices(0));
        for piece in pieces {
            hull.low = hull.low.min(piece.low);
            hull.high = hull.high.max(piece.high);
        }
        hull
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// How many values it holds.
    pub fn width(self) -> i128 {
        self.high - self.low + 1
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// The largest absolute value in it.
    pub fn magnitude(self) -> i128 {
        self.low.abs().max(self.high.abs())
    }

    /// The value in it that is nearest to `value`.
    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    /// The part of it that lies within `distance` of `centre`.
    pub fn around(self, centre: i128, distance: i128) -> Interval {
        Interval { low: self.nearest(centre - distance), high: self.nearest(centre + distance) }
    }

    /// Finds the highest value that `holds` is true of, by binary search. `holds` must then be true
    /// of all lower values too. If it is true of none, the result is `low`.
    pub fn highest_where(self, holds: &mut dyn FnMut(i128) -> bool) -> i128 {
        let Interval { mut low, mut high } = self;
        if holds(high) {
            return high;
        }
        while low < high {
            let middle = high - (high - low) / 2;
            if holds(middle) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// The mirror image of [`Interval::highest_where`].
    pub fn lowest_where(self, holds: &mut dyn FnMut(i128) -> bool) -> i128 {
        let negated = Interval { low: -self.high, high: -self.low };
        -negated.highest_where(&mut |value| holds(-value))
    }
}
