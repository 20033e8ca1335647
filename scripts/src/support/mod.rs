//! The errors of the layers that are still modules of this crate.

mod error;
pub mod term;

pub use error::{At, Checked, Error, Result};
pub use judge_support::{files, json, parallel, random, spans};

pub mod suggest {
    use super::Error;
    use judge_support::suggest::UnknownName;

    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        let known: Vec<&str> = known.into_iter().collect();
        Error::Usage(crate::cli::messages::support::unknown(kind, &UnknownName::new(name, &known)))
    }
}
