//! Words for mistakes in an `input.format`, and for inputs that break one.

use super::support::json_error;
use judge_format::{Error, Violation};

pub fn error(error: &Error) -> String {
    error.0.clone()
}

pub fn violation(violation: &Violation) -> String {
    match violation {
        Violation::NotJson(error) => json_error(error),
        Violation::Other(why) => why.clone(),
    }
}
