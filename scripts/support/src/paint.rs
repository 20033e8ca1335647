//! Coloured text for a terminal.

use std::env;
use std::io::{self, IsTerminal};

/// Each value is the number in the colour's ANSI escape code.
#[derive(Clone, Copy)]
pub enum Colour {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

/// Colours text if it holds `true`, and leaves it plain otherwise.
#[derive(Clone, Copy)]
pub struct Painter(pub bool);

impl Painter {
    /// Colours only if stdout is a terminal that can show colour, and `NO_COLOR` is not set.
    pub fn for_stdout() -> Painter {
        let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let has_colour = match env::var_os("TERM") {
            Some(terminal) => terminal != "dumb",
            // The old Windows console prints escape codes as text. Windows Terminal sets this.
            None => !cfg!(windows) || env::var_os("WT_SESSION").is_some(),
        };
        Painter(io::stdout().is_terminal() && has_colour && !is_refused)
    }

    pub fn paint(self, colour: Colour, text: &str) -> String {
        if self.0 {
            format!("\x1b[{}m{text}\x1b[0m", colour as u8)
        } else {
            text.into()
        }
    }

    /// Paints good news green, and bad news red.
    pub fn grade(self, is_good: bool, text: &str) -> String {
        self.paint(if is_good { Colour::Green } else { Colour::Red }, text)
    }
}
