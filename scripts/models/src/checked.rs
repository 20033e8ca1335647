//! Checks on an input, which fail with a complaint for the user to read.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// `Err` says why an input is not acceptable, as a validator would.
pub type Checked<T> = Result<T, String>;

pub fn require(holds: bool, complaint: &str) -> Checked<()> {
    if holds {
        Ok(())
    } else {
        Err(complaint.into())
    }
}

/// `name` is what the complaint calls the value.
pub fn require_within<T>(name: &str, value: T, bounds: RangeInclusive<T>) -> Checked<()>
where
    T: PartialOrd + Display,
{
    if bounds.contains(&value) {
        Ok(())
    } else {
        Err(format!("{name} is {value}, outside {} to {}", bounds.start(), bounds.end()))
    }
}
