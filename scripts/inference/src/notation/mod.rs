//! Cuts a statement's sentences and formulas into tokens. `latex` first spells its commands as
//! plain signs, and `lexer` does the rest.

mod latex;
mod lexer;
mod token;

pub use lexer::{tokens, Style};
pub use token::{has_any, Kind, Mention, Token, DOTS};
