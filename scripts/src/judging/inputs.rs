//! Where inputs and their answers come from: a model, a format, the user's programs, or several.

use super::compare::trimmed;
use super::edits::smaller_text;
use super::helper::{Helper, Helpers};
use super::{Context, Setup};
use crate::format::Format;
use crate::models::{Model, Recipe, Size};
use crate::problem::{Listing, Problem, Role};
use crate::process::{Ending, Limits};
use crate::support::random::Random;
use crate::support::{Checked, Error, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// How often a format's input is drawn again when the validator refuses it.
const REDRAWS: usize = 12;
/// What a reference gets on a format's input: at least this, until it has once been too slow.
const PATIENCE: Duration = Duration::from_secs(3);
const SHORT_PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
pub enum Maker {
    Model(usize),
    Format(usize),
    Generator(usize),
}

pub struct Inputs<'a> {
    pub helpers: Helpers<'a>,
    pub problem: &'a Problem,
    pub listing: &'a Listing,
    pub format: Option<Format>,
    /// Each with its name. A recipe's shape is an index into these.
    pub shapes: Vec<(String, Maker)>,
    pub singlegens: Vec<Helper<'a>>,
    generators: Vec<Helper<'a>>,
    validator: Option<Helper<'a>>,
    reference: Option<Helper<'a>>,
    /// The length of the shortest input that the reference was too slow for.
    too_slow_from: AtomicUsize,
}

impl<'a> Inputs<'a> {
    pub fn new(
        context: &'a Context,
        problem: &'a Problem,
        listing: &'a Listing,
        setup: &'a Setup,
    ) -> Result<Inputs<'a>> {
        let helpers = Helpers { context, listing, setup, parts: problem.helper_files()? };
        let (format, generators) = (problem.format(listing)?, helpers.all(Role::Generator));
        let named = |names: Vec<&str>, maker: fn(usize) -> Maker| -> Vec<(String, Maker)> {
            names.iter().enumerate().map(|(index, &name)| (name.into(), maker(index))).collect()
        };
        let own_names = generators
            .iter()
            .map(|it| if it.name == "generator" { "generated" } else { &it.name })
            .collect();
        let shapes = [
            named(problem.settings.model.map(Model::shapes).unwrap_or_default(), Maker::Model),
            named(format.as_ref().map(Format::shapes).unwrap_or_default(), Maker::Format),
            named(own_names, Maker::Generator),
        ];
        Ok(Inputs {
            problem,
            listing,
            format,
            shapes: shapes.concat(),
            singlegens: helpers.all(Role::Singlegen),
            generators,
            validator: helpers.one(Role::Validator)?,
            reference: helpers.one(Role::Reference)?,
            too_slow_from: usize::MAX.into(),
            helpers,
        })
    }

    pub fn has_reference(&self) -> bool {
        self.reference.is_some() || self.problem.settings.model.is_some()
    }

    /// Whether anything can tell a valid input from another.
    pub fn can_shrink(&self) -> bool {
        self.problem.settings.model.is_some() || self.format.is_some() || self.validator.is_some()
    }

    /// `input`, which may be untidy, as the site would give it.
    pub fn restate(&self, input: Vec<u8>) -> Checked<Vec<u8>> {
        match (self.problem.settings.model, self.listing.signature()) {
            (Some(model), _) => Ok(model.restate(&self.listing.name, &input)?.into()),
            (None, Some(signature)) => signature
                .normalize(&judge_support::encoding::tidy(input))
                .map_err(|why| crate::cli::messages::signature::argument_error(&why)),
            (None, None) => Ok(judge_support::encoding::tidy(input)),
        }
    }

    /// Whether it is within the model's bounds for this listing. A case may well be outside them.
    pub fn is_within_model(&self, input: &[u8]) -> Checked<()> {
        self.problem
            .settings
            .model
            .map_or(Ok(()), |model| model.validate(&self.listing.name, input))
    }

    /// Whether the format and the validator accept it. Blanks that a person would not see are no reason to refuse.
    pub fn is_described(&self, input: &[u8]) -> Result<Checked<()>> {
        if let Some(Err(why)) = self.format.as_ref().map(|format| format.validate(input)) {
            return Ok(Err(format!(
                "input.format: {}",
                crate::cli::messages::format::violation(&why)
            )));
        }
        let verdict = self.ask_validator(input)?;
        if verdict.is_ok() {
            return Ok(verdict);
        }
        let trimmed = trimmed(input);
        Ok(if trimmed != input && self.ask_validator(&trimmed)?.is_ok() { Ok(()) } else { verdict })
    }

    fn ask_validator(&self, input: &[u8]) -> Result<Checked<()>> {
        let Some(validator) = &self.validator else { return Ok(Ok(())) };
        let outcome = validator.run(input, &[], Limits::GENEROUS)?;
        let valid = self.problem.settings.convention.accepted();
        Ok(if outcome.ending == valid { Ok(()) } else { Err(validator.complaint(&outcome, "")) })
    }

    pub fn validate(&self, input: &[u8]) -> Result<Checked<()>> {
        self.is_within_model(input).map_or_else(|why| Ok(Err(why)), |()| self.is_described(input))
    }

    /// The right answer, or `None` if there is no reference or it is too slow. The extremes of a
    /// format may be far beyond a plain reference, so for those it `is_hurried`.
    pub fn answer(&self, input: &[u8], is_hurried: bool) -> Result<Option<Vec<u8>>> {
        let Some(reference) = &self.reference else {
            return self
                .problem
                .settings
                .model
                .map(|model| Ok(model.answer(input).map_err(Error::Failed)?.into()))
                .transpose();
        };
        let allowed = Duration::from_secs_f64(self.listing.limits.seconds.unwrap_or_default());
        let time = match self.too_slow_from.load(Relaxed) {
            _ if !is_hurried => Limits::GENEROUS.time.max(3 * allowed),
            usize::MAX => PATIENCE.max(2 * allowed),
            length if length > 10_000 && input.len() >= length => return Ok(None),
            _ => SHORT_PATIENCE,
        };
        let outcome = reference.run(input, &[], Limits { time, ..Limits::GENEROUS })?;
        match outcome.ending {
            Ending::SUCCESS => Ok(Some(judge_support::encoding::tidy(outcome.answer))),
            Ending::OutOfTime | Ending::OutOfMemory => {
                self.too_slow_from.fetch_min(input.len(), Relaxed);
                Ok(None)
            }
            _ => Err(reference.fault(&outcome, input)),
        }
    }

    pub fn is_hurried(&self, recipe: Recipe) -> bool {
        matches!(self.shapes[recipe.shape].1, Maker::Format(_))
    }

    /// A valid input, or `None` if the shape has none at that size.
    pub fn generate(&self, recipe: Recipe) -> Result<Option<Vec<u8>>> {
        let size = if let Size::UpTo(size) = recipe.size { Some(size) } else { None };
        match (self.shapes[recipe.shape].1, self.problem.settings.model, &self.format) {
            (Maker::Model(shape), Some(model), _) => {
                match model.generate(&self.listing.name, Recipe { shape, ..recipe }) {
                    Some(input) => {
                        Ok(self.is_described(input.as_bytes())?.is_ok().then(|| input.into()))
                    }
                    None => Ok(None),
                }
            }
            (Maker::Format(shape), _, Some(format)) => {
                let mut random = Random::new(recipe.seed);
                for _ in 0..if size.is_some() { REDRAWS } else { 2 } {
                    let input = format
                        .generate(shape, size, random.bits())
                        .map_err(|why| self.problem.format_error(why))?;
                    if self.is_within_model(&input).is_ok() && self.ask_validator(&input)?.is_ok() {
                        return Ok(Some(input));
                    }
                }
                Ok(None)
            }
            // The seed fits any language's `int`.
            (Maker::Generator(index), ..) => self
                .output_of(
                    &self.generators[index],
                    &[(recipe.seed >> 33).to_string(), size.unwrap_or(100).to_string()],
                )
                .map(Some),
            _ => Ok(None),
        }
    }

    /// The input that a program of the user's prints, which must be valid.
    pub fn output_of(&self, generator: &Helper, arguments: &[String]) -> Result<Vec<u8>> {
        let outcome = generator.run(b"", arguments, Limits::GENEROUS)?;
        if outcome.ending != Ending::SUCCESS {
            return Err(generator.fault(&outcome, b""));
        }
        let why = match self.restate(outcome.answer.clone()) {
            Ok(input) => match self.validate(&input)? {
                Ok(()) => return Ok(input),
                Err(why) => why,
            },
            Err(why) => why,
        };
        let file = self.helpers.context.workspace.keep("input", "in", &outcome.answer)?;
        Err(Error::Usage(format!("the {}'s output, {file}, is not valid: {why}", generator.name)))
    }

    /// Inputs that are a step simpler than `input`, the boldest first. Some may be invalid.
    pub fn smaller_than(&self, input: Vec<u8>) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        match (self.problem.settings.model, &self.format) {
            (Some(model), _) => {
                Box::new(model.smaller(&self.listing.name, &input).map(String::into_bytes))
            }
            (None, Some(format)) => format.smaller(&input),
            (None, None) => {
                Box::new(smaller_text(&input).filter_map(|text| self.restate(text).ok()))
            }
        }
    }
}
