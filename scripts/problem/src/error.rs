//! Why a problem could not be found, loaded, created or imported.

use crate::role::Role;
use judge_support::files;
use judge_support::json::SyntaxError;
use judge_support::suggest::UnknownName;
use std::path::PathBuf;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    File(files::Error),
    Build(judge_languages::Error),

    NotInWorkspace,
    /// No problem is named, and the current directory is in none. These are the ones there are.
    NoProblemNamed(Vec<String>),
    UnknownProblem(UnknownName),
    /// A file is named where a problem should be.
    FileForProblem(String),
    /// A short name may stand for any of these problems.
    AmbiguousName {
        word: String,
        candidates: Vec<String>,
    },
    /// Only this problem has the letter, but there are other contests, which may be the ones meant.
    LetterNeedsContest {
        letter: String,
        candidate: String,
    },
    NotInContest {
        word: String,
        contest: String,
        problems: Vec<String>,
    },
    /// A contest is named where one of its problems should be.
    ContestForProblem {
        contest: String,
        problems: Vec<String>,
    },
    /// The problem has a model, which knows its input only on the sites that are `listed`.
    UnknownListing {
        unknown: UnknownName,
        problem: String,
        listed: Vec<String>,
    },

    /// Cargo has refused a manifest with this message.
    Cargo {
        manifest: Option<PathBuf>,
        message: String,
    },
    /// The file is not TOML. The line is missing if Cargo has not told it.
    NotToml {
        file: PathBuf,
        line: Option<usize>,
        message: String,
    },
    Defaults {
        manifest: PathBuf,
        error: Box<SettingsError>,
    },
    /// The problem's own solution is needed as Rust, and is in another language.
    NotInRust {
        problem: String,
    },
    CargoOutput(SyntaxError),
    NotAPackage {
        manifest: PathBuf,
    },
    DependencyCycle {
        package: String,
    },
    /// A problem that is being created has no manifest yet.
    Settings {
        manifest: Option<PathBuf>,
        error: Box<SettingsError>,
    },
    Format {
        problem: String,
        error: Box<judge_format::Error>,
    },
    /// Its `input.format` is missing, or holds only comments.
    NoFormat {
        problem: String,
    },
    NoReadingCode {
        problem: String,
        why: judge_languages::NoReadingCode,
    },
    TwoHelpers {
        role: Role,
        first: PathBuf,
        second: PathBuf,
    },
    /// The JavaScript file is asked for, but this listing does not take a function.
    NoFunction {
        problem: String,
        listing: String,
    },

    BadName {
        name: String,
        why: NameError,
    },
    /// The site takes only functions, and the new problem has none.
    SiteNeedsFunction(&'static str),
    /// The site takes a `void` method's answer from an argument, and none can be changed.
    NothingToChange(&'static str),
    NoMembersList {
        manifest: PathBuf,
    },
    /// Cargo has refused the workspace with this crate in it, so the crate was taken out again.
    WouldBreakWorkspace {
        name: String,
        cause: Box<Error>,
    },
    /// What is to be imported is a file, but not one that Competitive Companion sends.
    NotCompanion {
        file: String,
        why: CompanionError,
    },
    NotStatement {
        file: String,
        why: judge_inference::Error,
    },
    NothingToImport {
        folder: String,
    },
    /// The files of the cases are named from the folder `below`.
    TwoAnswersToImport {
        below: &'static str,
        input: String,
        answers: [String; 2],
    },
    /// The YAML value that starts on this line is malformed, or uses an anchor, an alias or a tag.
    UnreadableYaml {
        file: PathBuf,
        line: usize,
    },
    /// A Kattis package is of this type, which the judge cannot run.
    UnsupportedKattisType(&'static str),
    NoKattisOutputValidator,
}

/// A mistake in a table of settings. A value is cut short, as `Json::brief` does it.
#[derive(Clone, Debug)]
pub enum SettingsError {
    NotATable {
        found: String,
    },
    UnknownKey(UnknownName),
    WrongValue {
        key: String,
        wanted: Wanted,
        found: String,
    },
    UnknownModel(UnknownName),
    /// No site or language has the name.
    UnknownRow(judge_languages::Error),
    /// The key `solution` is needed, and is missing.
    NoSolution,
    /// A mistake in the table of defaults for this language.
    InLanguage {
        language: String,
        error: Box<SettingsError>,
    },
    /// The key names a file or a folder that is not there.
    NoSuchPath {
        key: &'static str,
        path: PathBuf,
    },
    /// The language has no compiler to take flags.
    FlagsWithoutCompiler,
    Function(judge_signature::Error),
    /// A mistake in an entry of `sites`. The entries count from 1.
    InEntry {
        number: usize,
        error: Box<SettingsError>,
    },
    EntryWithoutSite,
    /// Two entries of `sites` go by this name.
    RepeatedListing(String),
    /// The model does not know the input of the listing with this name.
    ListingUnknownToModel {
        name: String,
        known: &'static [&'static str],
    },
    /// The model's inputs for this listing are not arguments of the listing's function.
    FunctionUnknownToModel {
        listing: String,
    },
    /// Only a model can turn a program's input into a function's arguments.
    TakesProgramNeedsModel,
}

/// What a key takes.
#[derive(Clone, Debug)]
pub enum Wanted {
    Text,
    /// A string that is one word.
    Name,
    /// The name of a file, with no folder.
    FileName,
    Bool,
    /// A number of seconds or of MB.
    Limit,
    Tolerance,
    OneOf(Vec<&'static str>),
    Tables,
}

/// Why a problem or a library cannot have some name.
#[derive(Clone, Debug)]
pub enum NameError {
    /// It is empty or too long.
    WrongLength,
    ForbiddenCharacter(char),
    /// A library's name is its crate's too, and this one is not fit for a crate.
    NotForCrate,
    Reserved,
    Taken,
    /// A package has it, although its folder has another name.
    TakenByPackage {
        manifest: PathBuf,
    },
}

/// Why a text is not what Competitive Companion sends.
#[derive(Clone, Debug)]
pub enum CompanionError {
    NotJson(SyntaxError),
    NoNameOrTests,
    /// The tests count from 1.
    IncompleteTest {
        number: usize,
        missing: &'static str,
    },
}

impl From<files::Error> for Error {
    fn from(error: files::Error) -> Error {
        Error::File(error)
    }
}

impl From<judge_languages::Error> for Error {
    fn from(error: judge_languages::Error) -> Error {
        Error::Build(error)
    }
}
