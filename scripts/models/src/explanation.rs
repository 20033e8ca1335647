//! What `cargo judge explain` shows.

use judge_support::paint::Painter;
use std::io;

/// How the reference reaches its answer on one input.
pub trait Explanation {
    /// Writes the steps, which end in the answer.
    fn tell(&self, page: &mut Page) -> io::Result<()>;

    /// A picture of the result, as a whole SVG file.
    fn svg(&self) -> String;
}

/// Where the text of an explanation goes, and how it looks.
pub struct Page<'a> {
    pub out: &'a mut dyn io::Write,
    pub painter: Painter,
    /// Whether to show every step and every cell, however many there are. `--all` sets it.
    pub shows_all: bool,
}
