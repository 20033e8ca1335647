//! What each operator does to two numbers, and to two intervals.

use super::interval::Interval;

/// Any base but -1, 0 and 1 has saturated long before this power.
const SATURATING_EXPONENT: i128 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// `|x|` is the distance between x and 0.
    Distance,
    Gcd,
}

impl Operator {
    /// This never fails. The result saturates at the ends of [`Interval::ALL`], a division by zero
    /// gives zero, and a negative exponent counts as zero.
    pub fn apply(self, left: i128, right: i128) -> i128 {
        let value = match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left.saturating_mul(right),
            Operator::Divide => left.checked_div(right).unwrap_or(0),
            Operator::Remainder => left.checked_rem_euclid(right).unwrap_or(0),
            Operator::Power => {
                // The exponent keeps its parity, which decides the sign if the base is negative.
                let max_exponent = SATURATING_EXPONENT + right.rem_euclid(2);
                left.saturating_pow(right.clamp(0, max_exponent) as u32)
            }
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
            Operator::Distance => (left - right).abs(),
            Operator::Gcd => gcd(left.abs(), right.abs()),
        };
        Interval::ALL.nearest(value)
    }

    /// An interval that holds every possible result, and perhaps more. It is exact if both operands
    /// are single values.
    pub fn apply_to_intervals(self, left: Interval, right: Interval) -> Interval {
        if left.width() == 1 && right.width() == 1 {
            return Interval::single(self.apply(left.low, right.low));
        }
        let either_sign = |magnitude: i128| Interval { low: -magnitude, high: magnitude };
        match self {
            Operator::Divide if right.contains(0) => either_sign(left.magnitude()),
            Operator::Remainder => Interval { low: 0, high: right.magnitude().max(1) - 1 },
            Operator::Power if left.low < 0 => {
                either_sign(self.apply(left.magnitude(), right.high))
            }
            Operator::Distance => {
                let difference = Operator::Subtract.apply_to_ends(left, right);
                Interval { low: difference.nearest(0).abs(), high: difference.magnitude() }
            }
            Operator::Gcd => Interval { low: 0, high: left.magnitude().max(right.magnitude()) },
            _ => self.apply_to_ends(left, right),
        }
    }

    /// Where an operator is monotonic in each operand, its extremes are at the operands' ends.
    fn apply_to_ends(self, left: Interval, right: Interval) -> Interval {
        let results = [
            self.apply(left.low, right.low),
            self.apply(left.low, right.high),
            self.apply(left.high, right.low),
            self.apply(left.high, right.high),
        ];
        let mut interval = Interval::single(results[0]);
        for &result in &results {
            interval.low = interval.low.min(result);
            interval.high = interval.high.max(result);
        }
        interval
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
