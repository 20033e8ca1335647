//! Parses a number in a formula: `100`, `200_000`, `0.5` or `2e5`.

use super::tree::Formula;
use crate::errors::{Error, ExpectedSyntax};
use crate::limits;
use crate::tokens::{is_name_char, Cursor};

pub fn parse(cursor: &mut Cursor) -> Result<Formula, Error> {
    let start = *cursor;
    // Letters are taken too, so that `2N` is refused and not read as `2`.
    let text = cursor.eat_while(|c| is_name_char(c) || c == '.');
    match number(text) {
        Some(number) => Ok(number),
        None => Err(start.error(ExpectedSyntax::NumberWithinLimit)),
    }
}

/// Returns `None` if the text is no number, or one beyond the limits.
fn number(text: &str) -> Option<Formula> {
    let text = text.replace('_', "");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));

    let unscaled: i128 = format!("{whole}{fraction}").parse().ok()?;
    let scale = 10i128.checked_pow(exponent.parse().ok()?)?;
    let digits = unscaled.checked_mul(scale)?;
    let decimals = fraction.len() as u32;
    if digits > limits::BOUND || decimals > limits::DECIMALS {
        return None;
    }
    Some(Formula::Number { digits, decimals })
}
