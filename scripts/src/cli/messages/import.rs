//! Words for what an import has taken from its source, and what it has not.

use super::support::json_error;
use judge_languages::StatedLimits;
use judge_problem::{CompanionError, Left, Taken, WhyLeft, NO_EXTRA_TIME_MARK};
use judge_support::text::counted;

/// The words that follow "took".
pub fn taken(taken: &Taken) -> String {
    match taken {
        Taken::Samples(count) => counted(*count, "sample"),
        Taken::Dialogues(count) => {
            format!("{} to read, in dialogues/", counted(*count, "sample dialogue"))
        }
        Taken::Cases(count) => counted(*count, "case"),
        Taken::InputsWithoutAnswers(count) => {
            format!("{} with no answer, in judge/inputs/", counted(*count, "input"))
        }
        Taken::Helper { from, to } => format!("{from} as {to}"),
        Taken::Testlib => "testlib.h".into(),
        Taken::Site(site) => format!("the site, {site}"),
        Taken::Limits { seconds, megabytes } => {
            format!("the limits, {seconds} s and {megabytes} MB")
        }
        Taken::Tolerance(tolerance) => format!("a tolerance of {tolerance:e}"),
        Taken::Signature(signature) => format!("the signature, {signature}"),
        Taken::Format { constraints } => {
            format!("{} into input.format", counted(*constraints, "constraint"))
        }
        Taken::NamedFile { stream, file } => format!("{file} as the solution's {stream} file"),
    }
}

/// The words that follow "did not take".
pub fn left(left: &Left) -> String {
    match left {
        Left::Files { names, why } => format!("{}: {}", first_few(names), why_left(*why)),
        Left::OutOfRange { key, value } => format!("{key} = {value}, which is out of range"),
        Left::NotANumber { key, found } => format!("{key} = {found:?}, which is not a number"),
        Left::Site => {
            "a site, as the text has no link to one; give --for next time, or set site".into()
        }
        Left::Limits => {
            "the limits, which the text does not show; check them in the settings".into()
        }
        Left::Layout => {
            "the input's layout, so nothing is generated until input.format has it".into()
        }
        Left::OtherAnswers => {
            "a checker, though other answers seem to be right too; if only their \
            order differs, set `compare = \"any-order\"`, and otherwise write judge/checker.*"
                .into()
        }
        Left::MissingInteractor => "an interactor, which the problem needs and the page does not \
            give; write judge/interactor.*, and its inputs in cases/"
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
        Left::MissingMemoryLimit(megabytes) => {
            format!("a memory limit, which the package does not state; it is set to {megabytes} MB")
        }
        Left::ExtraTimeUnknown => format!(
            "the mark {NO_EXTRA_TIME_MARK}, which the source does not keep; \
             if the statement has it, set extra-time = false"
        ),
        Left::NamedFile { stream, file } => format!(
            "the site's {stream} file {file:?}, which is not a plain file name; \
             set {stream}-file yourself"
        ),
        Left::UnknownVersion(version) => {
            format!("what is new in version {version} of the format; it is read as 2025-09")
        }
        Left::NotEnforced(key) => {
            format!("{key} in problem.yaml, which the judge does not enforce")
        }
        Left::Script(file) => {
            format!("the script {file}; the judge builds and runs the sources beside it")
        }
        Left::UnknownFlag(flag) => {
            format!("the flag {flag:?}, which the default output validator does not have")
        }
        Left::FlagIsNotAWord(flag) => {
            format!("the flag {flag:?} as one argument: flags are split at spaces")
        }
        Left::SpacingAtEnds => "all of space_change_sensitive: \
            blanks at the end of a line or of the answer are forgiven"
            .into(),
        Left::SpacingWithTolerance => {
            "space_change_sensitive: with a tolerance, any spacing is accepted".into()
        }
        Left::Scoring => "the scoring: each case just passes or fails".into(),
        Left::FlagsOfGroups(used) if used.is_empty() => {
            "the flags of each group of cases; all are judged with none".into()
        }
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
        WhyLeft::AddedToSolutions => {
            "the site adds them to each solution, but here a solution must stand alone".into()
        }
        WhyLeft::ChecksSources => "the judge does not check a solution's source".into(),
        WhyLeft::NeedsMoreThanStdin => "the judge gives a solution no arguments or files".into(),
        WhyLeft::NoInput => "their inputs are missing, so those cases cannot be run".into(),
        WhyLeft::RepeatedCases => "the same files as another case's".into(),
        WhyLeft::FlagsDiffer => {
            "the cases need different flags, and the judge gives a validator one set".into()
        }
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
