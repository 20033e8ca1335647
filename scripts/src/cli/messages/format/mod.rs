//! Words for mistakes in an `input.format`, and for inputs that break one.

mod file;
mod input;
mod rule;
#[cfg(test)]
mod tests;

pub use file::error;
pub use input::violation;
