//! Gives a problem the code that reads its input: when it is new, or later from its `input.format`.

use crate::error::{Error, Result};
use crate::listing::Listing;
use crate::problem::Problem;
use judge_languages::{is_untouched, program_stub, reading_stub};
use judge_languages::{Language, NoReadingCode, Site, Stub};
use judge_support::files;
use std::path::PathBuf;

/// Whether a new problem's solution starts as reading code.
pub enum Reading {
    Written,
    /// The problem is a function, or has come with no format, or with one that is only comments.
    NotWanted,
    /// The user's defaults name a template, which comes first.
    OwnTemplate,
    BadFormat(Box<judge_format::Error>),
    Unsupported(NoReadingCode),
}

/// What has become of the reading code for a problem that is there already.
pub enum Restub {
    /// It has taken the place of this file, which held nothing of the user's.
    Written(PathBuf),
    NotWritten {
        code: String,
        solution: PathBuf,
        why: WhyKept,
    },
}

/// Why a solution has not been replaced.
pub enum WhyKept {
    /// It is not as the judge wrote it.
    UsersOwn,
    OtherLanguage,
    Missing,
}

/// The source that a new whole program starts as. `template` is the user's own.
pub fn first_source(
    language: &Language,
    site: &Site,
    template: Option<String>,
    format: Option<&str>,
    problem: &str,
) -> (Stub, Reading) {
    let reading = match judge_parser::parse(format.unwrap_or_default(), None) {
        Ok(None) => Reading::NotWanted,
        Err(error) => Reading::BadFormat(Box::new(error)),
        Ok(Some(parsed)) => match reading_stub(language, site, &parsed.schema, problem) {
            Ok(_) if template.is_some() => Reading::OwnTemplate,
            Ok(stub) => return (stub, Reading::Written),
            Err(why) => Reading::Unsupported(why),
        },
    };
    (program_stub(language, site, template, problem), reading)
}

impl Problem {
    /// Makes reading code from its format, and makes that its solution if no work would be lost.
    pub fn restub(&self, listing: &Listing, language: &Language) -> Result<Restub> {
        let code = self.reading_code(listing, language)?;
        let solution = self.solution_file().unwrap_or_else(|| self.folder.join("src/main.rs"));
        // Python and PyPy are two runtimes for the same source.
        let is_own_language =
            self.language().is_some_and(|own| own.extensions == language.extensions);
        let why = if !is_own_language {
            WhyKept::OtherLanguage
        } else if !solution.exists() {
            WhyKept::Missing
        } else if is_untouched(&files::read_tidy(&solution)?, language, listing.site, &self.name) {
            files::replace(&solution, code)?;
            return Ok(Restub::Written(solution));
        } else {
            WhyKept::UsersOwn
        };
        Ok(Restub::NotWritten { code, solution, why })
    }

    fn reading_code(&self, listing: &Listing, language: &Language) -> Result<String> {
        let unsupported = |why| Error::NoReadingCode { problem: self.name.clone(), why };
        if listing.signature().is_some() {
            return Err(unsupported(NoReadingCode::Function));
        }
        let Some(parsed) = self.parsed_format(listing)? else {
            return Err(Error::NoFormat { problem: self.name.clone() });
        };
        let stub = reading_stub(language, listing.site, &parsed.schema, &self.name);
        Ok(stub.map_err(unsupported)?.text)
    }
}
