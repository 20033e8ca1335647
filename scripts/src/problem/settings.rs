//! `[package.metadata.judge]`

use crate::languages::{Site, StatedLimits};
use crate::models::{self, Model, MODELS};
use crate::process::Ending;
use crate::support::json::Json;
use crate::support::suggest::unknown;
use crate::support::Checked;
use judge_signature::Signature;

const KEYS: [&str; 14] = [
    "model",
    "site",
    "url",
    "time-limit-seconds",
    "memory-limit-mb",
    "function",
    "compare",
    "ignore-case",
    "tolerance",
    "absolute-tolerance",
    "relative-tolerance",
    "convention",
    "checker-flags",
    "small",
];

/// How an answer is compared with the expected one.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Comparison {
    pub by_tokens: bool,
    pub ignores_case: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

/// How a checker, an interactor and a validator are called, and what their exit statuses mean.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Convention {
    #[default]
    Testlib,
    Kattis,
}

impl Convention {
    /// How such a program ends when it finds nothing wrong.
    pub fn accepted(self) -> Ending {
        match self {
            Convention::Testlib => Ending::SUCCESS,
            Convention::Kattis => Ending::Exit(42),
        }
    }
}

#[derive(Default)]
pub struct Settings {
    pub model: Option<&'static dyn Model>,
    pub site: Option<&'static Site>,
    pub url: String,
    pub stated: StatedLimits,
    pub function: Option<Signature>,
    pub comparison: Comparison,
    pub convention: Convention,
    pub checker_flags: Vec<String>,
    pub is_small: bool,
}

impl Settings {
    pub fn read(table: &Json) -> Checked<Settings> {
        if !matches!(table, Json::Null | Json::Object(_)) {
            return Err(format!("expected a table, found {}", table.brief()));
        }
        let mut settings = Settings::default();
        for (key, value) in table.members() {
            settings.set(key, value)?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Json) -> Checked<()> {
        let wrong = |wanted: &str| format!("{key} takes {wanted}, not {}", value.brief());
        let text = || value.text().ok_or_else(|| wrong("a string"));
        let limit = || {
            value
                .number()
                .filter(|number| (0.001..=1e6).contains(number))
                .map(Some)
                .ok_or_else(|| wrong("a positive number"))
        };
        let tolerance = || {
            value
                .number()
                .filter(|&number: &f64| number >= 0.0)
                .map(Some)
                .ok_or_else(|| wrong("a number such as 1e-6"))
        };
        let truth =
            || if let Json::Bool(truth) = value { Ok(*truth) } else { Err(wrong("true or false")) };
        let is_second = |words: [&str; 2]| {
            let found = words.iter().position(|&word| Some(word) == value.text());
            found
                .map(|at| at == 1)
                .ok_or_else(|| wrong(&format!("{:?} or {:?}", words[0], words[1])))
        };
        match key {
            "model" => {
                let name = text()?;
                self.model = Some(models::named(name).ok_or_else(|| {
                    unknown("model", name, MODELS.map(|model| model.0)).to_string()
                })?);
            }
            "site" => {
                self.site = Some(
                    Site::named(text()?)
                        .map_err(|error| crate::support::Error::from(error).to_string())?,
                )
            }
            "url" => self.url = text()?.into(),
            "time-limit-seconds" => self.stated.seconds = limit()?,
            "memory-limit-mb" => self.stated.megabytes = limit()?,
            "function" => {
                self.function = Some(Signature::parse(text()?).map_err(|why| {
                    format!("function: {}", crate::cli::messages::signature::error(&why))
                })?)
            }
            "compare" => self.comparison.by_tokens = is_second(["lines", "tokens"])?,
            "ignore-case" => self.comparison.ignores_case = truth()?,
            "tolerance" => {
                (self.comparison.absolute, self.comparison.relative) = (tolerance()?, tolerance()?)
            }
            "absolute-tolerance" => self.comparison.absolute = tolerance()?,
            "relative-tolerance" => self.comparison.relative = tolerance()?,
            "convention" => {
                self.convention = if is_second(["testlib", "kattis"])? {
                    Convention::Kattis
                } else {
                    Convention::Testlib
                }
            }
            "checker-flags" => {
                self.checker_flags = text()?.split_whitespace().map(String::from).collect()
            }
            "small" => self.is_small = truth()?,
            _ => return Err(unknown("key", key, KEYS).to_string()),
        }
        Ok(())
    }
}
