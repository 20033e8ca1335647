//! An account of what an import has made of its source, so that nothing is dropped in silence.

use crate::role::Role;
use judge_signature::Signature;

/// What an import has taken from its source.
pub enum Taken {
    Samples(usize),
    /// The samples of an interactive problem, which are kept only to be read.
    Dialogues(usize),
    Cases(usize),
    InputsWithoutAnswers(usize),
    /// A file or a folder of the source, and what it is called in the problem.
    Helper {
        from: String,
        to: String,
    },
    Testlib,
    Site(&'static str),
    Limits {
        seconds: f64,
        megabytes: f64,
    },
    Tolerance(f64),
    Signature(Signature),
    /// An `input.format`, in which this many sentences of the constraints are understood.
    Format {
        constraints: usize,
    },
    /// The site uses this file in place of stdin or stdout. `stream` is "input" or "output".
    NamedFile {
        stream: &'static str,
        file: String,
    },
}

/// What an import has not taken.
pub enum Left {
    Files {
        names: Vec<String>,
        why: WhyLeft,
    },
    OutOfRange {
        key: String,
        value: f64,
    },
    NotANumber {
        key: &'static str,
        found: String,
    },
    /// A statement does not show these.
    Site,
    Limits,
    Layout,
    /// A statement says that several answers are right.
    OtherAnswers,
    /// The problem needs this, and the source does not have it.
    MissingInteractor,
    MissingChecker,
    MissingReference,
    MissingTestlib,
    MissingTimeLimit,
    /// The problem gets this many MB in its place.
    MissingMemoryLimit(f64),
    /// The source does not tell whether the statement forbids extra time.
    ExtraTimeUnknown,
    /// The site's file for "input" or "output" has a name that a manifest does not take.
    NamedFile {
        stream: &'static str,
        file: String,
    },
    /// The package is in a version of its format that the judge does not know.
    UnknownVersion(String),
    /// The package sets a limit under this key that the judge does not apply.
    NotEnforced(&'static str),
    Scoring,
    /// This script builds or starts a program of the package.
    Script(String),
    /// The default output validator has no such flag.
    UnknownFlag(String),
    /// A manifest would read this flag as several, or as none.
    FlagIsNotAWord(String),
    /// The package wants exact spacing, and the judge forgives it at the ends of lines.
    SpacingAtEnds,
    /// The package wants exact spacing, and the judge forgives it where there is a tolerance.
    SpacingWithTolerance,
    /// The groups of cases have different flags for the checker. These are the ones that are used.
    FlagsOfGroups(String),
}

#[derive(Clone, Copy)]
pub enum WhyLeft {
    /// They are links that lead out of the source, or devices.
    NotPlainFiles,
    OfNoUse,
    OneReferenceIsEnough,
    OnlyOneRuns(Role),
    WrongOnPurpose,
    /// The site compiles them into every solution, or puts them beside it.
    AddedToSolutions,
    /// They are a program that judges a solution's source.
    ChecksSources,
    /// They are cases that give the solution arguments or files.
    NeedsMoreThanStdin,
    RepeatedCases,
    /// They are answers whose inputs the source lacks.
    NoInput,
    /// They are a validator whose flags are not the same for all cases.
    FlagsDiffer,
}
