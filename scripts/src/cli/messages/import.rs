//! Words for what an import has taken from its source, and what it has not.

use super::support::json_error;
use judge_languages::StatedLimits;
use judge_problem::{CompanionError, Left, Taken, WhyLeft};
use judge_support::text::counted;

/// The words that follow "took".
pub fn taken(taken: &Taken) -> String {
    match taken {
        Taken::Samples(count) => counted(*count, "sample"),
        Taken::Cases(count) => counted(*count, "case"),
        Taken::InputsWithoutAnswers(count) => {
            format!("{} with no answer, in judge/inputs/", counted(*count, "input"))
        }
        Taken::Helper { from, to } => format!("{from} as {to}"),
        Taken::Testlib => "testlib.h".into(),
    }
}

/// The words that follow "did not take".
pub fn left(left: &Left) -> String {
    match left {
        Left::Files { names, why } => format!("{}: {}", first_few(names), why_left(*why)),
        Left::OutOfRange { key, value } => format!("{key} = {value}, which is out of range"),
        Left::MissingInteractor => "an interactor, which the problem needs and the page does not \
            give; write judge/interactor.*"
            .into(),
        Left::MissingChecker => {
            "a checker: the problem has several right answers, but the folder has none".into()
        }
        Left::MissingReference => {
            "a reference: there is no right solution in a language that the judge has".into()
        }
        Left::MissingTestlib => "testlib.h, which was not found; save it in judge/".into(),
        Left::MissingTimeLimit => format!(
            "a time limit, which the package does not state; it is set to {} s",
            StatedLimits::DEFAULT_SECONDS
        ),
        Left::NamedFile { stream, file } => {
            format!("the site's {stream} file {file}; here the solution uses stdin and stdout")
        }
        Left::Scoring => "the scoring: each case just passes or fails".into(),
        Left::FlagsOfGroups(used) => format!("the flags of each group of cases; all use `{used}`"),
    }
}

fn why_left(why: WhyLeft) -> String {
    match why {
        WhyLeft::NotPlainFiles => "not plain files inside the source".into(),
        WhyLeft::OfNoUse => "of no use to the judge".into(),
        WhyLeft::OneReferenceIsEnough => "one reference is enough".into(),
        WhyLeft::OnlyOneRuns(role) => {
            format!("the judge runs one {}, in a language that it has", role.name())
        }
        WhyLeft::WrongOnPurpose => "wrong on purpose; try them with --solution".into(),
    }
}

fn first_few(names: &[String]) -> String {
    const NAMED: usize = 6;
    if names.len() <= NAMED {
        return names.join(", ");
    }
    format!("{} and {} more", names[..NAMED].join(", "), names.len() - NAMED)
}

pub fn companion_error(error: &CompanionError) -> String {
    match error {
        CompanionError::NotJson(error) => json_error(error),
        CompanionError::NoNameOrTests => "expected a `name` and a list of `tests`".into(),
        CompanionError::IncompleteTest { number, missing } => {
            format!("test {number} has no `{missing}`")
        }
    }
}
