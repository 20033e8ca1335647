//! What every layer of the judge uses. Nothing here knows about judging. Each module stands
//! alone, and its first line says what it has.

pub mod encoding;
pub mod files;
pub mod fixture;
pub mod hangul;
pub mod json;
pub mod paint;
pub mod parallel;
pub mod random;
mod spans;
pub mod staging;
pub mod suggest;
pub mod svg;
pub mod text;
pub mod transcript;

pub use spans::spans;
