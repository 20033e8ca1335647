//! Works out a problem's samples, signature and `input.format` from its statement, by rules.
//!
//! ```text
//! text --page--> sections --layout or function--> names --constraints--> rules --assembly--> format
//! ```
//!
//! `page` finds the parts of the statement. For a `program`, `layout` reads the picture of its
//! input. For a `function`, the signature takes that place. Either gives the `names` of the input's
//! variables. `constraints` then translates each sentence, with the tokens of `notation`, and
//! `assembly` keeps the rules that the samples meet. Whatever was not understood, or had to be
//! assumed, becomes a `doubt`.

mod assembly;
mod constraints;
mod doubt;
mod function;
mod layout;
mod names;
mod notation;
mod outcome;
mod page;
mod program;
#[cfg(test)]
mod tests;

pub use doubt::{doubts_in, Doubt};
pub use outcome::{Caution, Error, Inferred, InputFormat};
pub use page::{Facts, Sample};

use judge_signature::{Signature, Void};
use page::{Page, Topic};

/// The largest statement, in megabytes. A saved page with its scripts has one or two.
pub const MEGABYTES_LIMIT: usize = 20;

/// A text that has been cut into the parts of a statement.
pub struct Statement {
    page: Page,
}

impl Statement {
    pub fn read(text: &str) -> Result<Statement, Error> {
        if text.len() > MEGABYTES_LIMIT << 20 {
            return Err(Error::TooLarge);
        }
        Ok(Statement { page: Page::read(text) })
    }

    pub fn facts(&self) -> &Facts {
        &self.page.facts
    }

    /// Whether its examples are a function's arguments, and not the text of an input.
    pub fn is_of_function(&self) -> bool {
        self.page.samples().all.is_empty() && !self.page.examples().trim().is_empty()
    }

    /// Whether its examples have the labels `Input:` and `Output:`, as LeetCode's do.
    pub fn has_labelled_examples(&self) -> bool {
        self.is_of_function() && self.page.has_labelled_examples()
    }

    pub fn as_program(&self) -> Result<Inferred, Error> {
        self.with_cautions(program::infer(&self.page, true))
    }

    /// This is for a function whose samples are text, as on HackerRank. Its format has no layout.
    pub fn without_layout(&self) -> Result<Inferred, Error> {
        self.with_cautions(program::infer(&self.page, false))
    }

    /// `signature` is the one that the user has given. `void` is the site's way with no result.
    pub fn as_function(
        &self,
        signature: Option<&Signature>,
        void: Void,
    ) -> Result<Inferred, Error> {
        self.with_cautions(function::infer(&self.page, signature, void))
    }

    /// Adds the cautions that programs and functions share.
    fn with_cautions(&self, outcome: Result<Inferred, Error>) -> Result<Inferred, Error> {
        let is_garbled = self.facts().text.contains(char::REPLACEMENT_CHARACTER);
        let mut inferred = match outcome {
            Err(Error::NoStatement) if is_garbled => return Err(Error::NotUtf8),
            outcome => outcome?,
        };
        for (index, sample) in inferred.samples.iter().enumerate() {
            if sample.answer.trim_ascii().is_empty() {
                inferred.cautions.push(Caution::EmptyAnswer(index + 1));
            }
        }
        let is_of_program = !self.is_of_function();
        if is_of_program
            && self.facts().tolerance.is_none()
            && inferred.samples.iter().any(Sample::has_decimals)
        {
            inferred.cautions.push(Caution::NoTolerance);
        }
        if self.page.has_more_problems {
            inferred.cautions.push(Caution::SeveralProblems);
        }
        Ok(inferred)
    }

    /// Whether it seems to say that several answers are right.
    pub fn allows_other_answers(&self) -> bool {
        const SIGNS: [&str; 11] = [
            "print any",
            "output any",
            "return any",
            "any of them",
            "any one of them",
            "any output",
            "also considered correct",
            "also be considered correct",
            "multiple solutions",
            "multiple answers",
            "아무거나",
        ];
        let topics = [Topic::Task, Topic::Output, Topic::Examples, Topic::SampleOutput];
        let text = topics.map(|topic| self.page.text(topic)).concat().to_lowercase();
        judge_statement::allows_other_answers(&text) || SIGNS.iter().any(|sign| text.contains(sign))
    }
}
