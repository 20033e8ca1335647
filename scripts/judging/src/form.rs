//! How a listing writes its inputs.

use crate::error::{Error, Invalid, Result, Validity};
use judge_models::Model;
use judge_problem::{Listing, Problem};
use judge_signature::Signature;
use judge_support::encoding;

#[derive(Clone, Copy)]
pub enum InputForm<'a> {
    /// Any text, as it is.
    Text,
    /// One JSON value on a line for each parameter of a function.
    Arguments(&'a Signature),
    /// The form that a model knows for the listing with this name. It can read its other forms too.
    OfModel { model: &'static dyn Model, listing: &'a str },
}

impl<'a> InputForm<'a> {
    pub fn of(problem: &Problem, listing: &'a Listing) -> InputForm<'a> {
        match (problem.settings.model, listing.signature()) {
            (Some(model), _) => InputForm::OfModel { model, listing: &listing.name },
            (None, Some(signature)) => InputForm::Arguments(signature),
            (None, None) => InputForm::Text,
        }
    }

    /// `input`, which may be untidy, written exactly as the site would give it.
    pub fn normalize(self, input: Vec<u8>) -> Validity<Vec<u8>> {
        match self {
            InputForm::Text => Ok(encoding::tidy(input)),
            InputForm::Arguments(signature) => {
                let normalized = signature.normalize(&encoding::tidy(input));
                normalized.map_err(|why| Invalid::Arguments(Box::new(why)))
            }
            InputForm::OfModel { model, listing } => {
                model.restate(listing, &input).map(String::into_bytes).map_err(Invalid::Model)
            }
        }
    }

    /// Whether the problem has other forms on other sites. Its own solution then reads them all.
    pub fn is_one_of_several(self) -> bool {
        matches!(self, InputForm::OfModel { .. })
    }

    /// A valid input as a function's arguments, for a site that takes a program or a function.
    pub fn to_arguments(self, input: &[u8]) -> Result<Vec<u8>> {
        match self {
            InputForm::OfModel { model, .. } => {
                model.arguments(input).map(String::into_bytes).map_err(Error::ModelCannotConvert)
            }
            // A manifest with no model cannot list such a site.
            InputForm::Text | InputForm::Arguments(_) => Ok(input.into()),
        }
    }
}
