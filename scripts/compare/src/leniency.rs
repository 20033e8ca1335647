//! The differences that a problem forgives.

use judge_support::text::readable;

/// The default forgives nothing.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Leniency {
    pub ignores_case: bool,
    /// A number is right if its error is within either of these.
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

impl Leniency {
    /// The same, with this as both its absolute and its relative tolerance.
    pub fn with_tolerance(self, tolerance: Option<f64>) -> Leniency {
        Leniency { absolute_tolerance: tolerance, relative_tolerance: tolerance, ..self }
    }

    /// What this forgives, and where it says nothing, what `other` does.
    pub fn or(self, other: Leniency) -> Leniency {
        Leniency {
            ignores_case: self.ignores_case || other.ignores_case,
            absolute_tolerance: self.absolute_tolerance.or(other.absolute_tolerance),
            relative_tolerance: self.relative_tolerance.or(other.relative_tolerance),
        }
    }

    pub fn has_tolerance(self) -> bool {
        self.absolute_tolerance.is_some() || self.relative_tolerance.is_some()
    }

    /// NaN is near nothing, not even NaN.
    pub(crate) fn is_near(self, expected: f64, found: f64) -> bool {
        // The subtraction rounds too, and that must not fail an error of exactly the tolerance.
        const SLACK: f64 = 1.0 + 1e-9;
        let absolute = self.absolute_tolerance.unwrap_or(0.0);
        let relative = self.relative_tolerance.unwrap_or(0.0) * expected.abs();
        let is_within = (expected - found).abs() <= absolute.max(relative) * SLACK;
        expected == found || (expected.is_finite() && is_within)
    }
}

pub fn is_same_text(expected: &[u8], found: &[u8], ignores_case: bool) -> bool {
    let lowercase = |text: &[u8]| readable(text).to_lowercase();
    expected == found || (ignores_case && lowercase(expected) == lowercase(found))
}
