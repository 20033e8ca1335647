//! Reads what people copy from a problem's statement.
//!
//! `declaration` reads a function's first line in the site's own language, and `examples` reads the
//! statement's examples. `paste_error` says where such a text cannot be read, and why.

mod declaration;
mod examples;
mod paste_error;

pub use declaration::{Declaration, Dialect};
pub use examples::{allows_other_answers, guess_signature, read_examples, Example};
pub use paste_error::{PasteError, PasteFault};
