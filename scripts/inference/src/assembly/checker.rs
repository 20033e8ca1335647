//! Holds a layout and some rules to the samples.

use crate::page::Sample;
use judge_format::{DeadEnd, Error, Format, Rule, Violation};
use judge_signature::Signature;

pub struct Checker<'a> {
    /// A function has none.
    pub layout: String,
    pub signature: Option<&'a Signature>,
    pub samples: &'a [Sample],
}

pub enum Refusal {
    /// The rules are not a valid format.
    Mistake(Box<Error>),
    BrokenBySample,
}

impl Checker<'_> {
    pub fn parse(&self, rules: &[String]) -> Result<Format, Refusal> {
        // The rule that always holds keeps a function's file from being empty.
        let text = format!("{}\nwhere\n0 <= 1\n{}", self.layout, rules.join("\n"));
        match judge_parser::parse(&text, self.signature) {
            Ok(parsed) => parsed.map(Format::new).ok_or(Refusal::BrokenBySample),
            Err(error) => Err(Refusal::Mistake(Box::new(error))),
        }
    }

    pub fn check(&self, rules: &[String]) -> Result<Format, Refusal> {
        let format = self.parse(rules)?;
        if self.samples.iter().all(|sample| format.validate(&sample.input).is_ok()) {
            Ok(format)
        } else {
            Err(Refusal::BrokenBySample)
        }
    }

    /// Fails with the rule that kept a small input from being made, if one is to blame.
    pub fn can_generate(&self, rules: &[String]) -> Result<(), Option<String>> {
        const RANDOM_SHAPE: usize = 1;
        const SIZE: usize = 5;
        let format = self.check(rules).map_err(|_| None)?;
        let rule = match format.generate(RANDOM_SHAPE, Some(SIZE), 1) {
            Ok(_) => return Ok(()),
            Err(Error::NoInputFound(DeadEnd::NoValue { rule, .. })) => rule,
            Err(Error::NoInputFound(DeadEnd::Invalid(violation))) => match *violation {
                Violation::BrokenRule { rule, .. } | Violation::BrokenByList { rule, .. } => rule,
                _ => return Err(None),
            },
            Err(_) => return Err(None),
        };
        match rule {
            Rule::Written(text) => Err(Some(text)),
            _ => Err(None),
        }
    }
}
