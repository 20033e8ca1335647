//! Words for what is wrong with a workspace, a problem's folder, or its manifest.

use super::format;
use super::import::companion_error;
use super::languages;
use super::message::Message;
use super::reading;
use super::signature;
use super::support::{file_error, json_error, unknown};
use judge_problem::{
    CaseFault, Error, NameError, SettingsError, Wanted, NAME_LIMIT, SETTINGS_FILE,
};
use judge_support::files::short_path;
use judge_support::text::listed;

pub fn error(error: &Error) -> Message {
    let text = match error {
        Error::File(error) => return file_error(error),
        Error::Build(error) => return languages::error(error),

        Error::NotInWorkspace => "this folder is not in a workspace; `git clone` the repository \
            that the judge came from, and run it inside the clone"
            .into(),
        Error::NoProblemNamed(known) => format!("name a problem: {}", known.join(", ")),
        Error::UnknownProblem(name) => unknown("problem", name),
        Error::FileForProblem(file) => format!(
            "{file} is a file, not a problem; to judge it, name a problem and add --solution {file}"
        ),
        Error::AmbiguousName { word, candidates } => {
            format!("{word} may be {}; name one", listed(candidates, "or"))
        }
        Error::LetterNeedsContest { letter, candidate } => format!(
            "only {candidate} has the letter {letter}, but you may mean another contest; \
             name the problem, or go into its contest's folder"
        ),
        Error::NotInContest { word, contest, problems } => {
            format!("{contest} has no problem {word}, only {}", listed(problems, "and"))
        }
        Error::ContestForProblem { contest, problems } => {
            format!("{contest} is a contest; name one of its problems: {}", problems.join(", "))
        }
        Error::UnknownListing { unknown: name, problem, listed: sites } => {
            format!("{} ({problem} is on {})", unknown("judge", name), listed(sites, "and"))
        }

        Error::Cargo { manifest: Some(manifest), message } => {
            format!("Cargo cannot read {}: {message}", short_path(manifest))
        }
        Error::Cargo { manifest: None, message } => message.clone(),
        Error::NotToml { file, line, message } => {
            let line = line.map_or(String::new(), |line| format!(", line {line}"));
            format!("{}{line}: {message}", short_path(file))
        }
        Error::Defaults { manifest, error } => format!(
            "{}, [workspace.metadata.judge]: {}",
            short_path(manifest),
            settings_error(error)
        ),
        Error::NotInRust { problem } => {
            format!("this needs a solution in Rust, and {problem} has none")
        }
        Error::CargoOutput(error) => {
            return Message::failure(format!("cargo metadata: {}", json_error(error)));
        }
        Error::NotAPackage { manifest } => format!("{} has no [package]", short_path(manifest)),
        Error::DependencyCycle { package } => {
            format!("{package} depends on itself, round a circle")
        }
        Error::Settings { manifest: Some(manifest), error }
            if manifest.ends_with(SETTINGS_FILE) =>
        {
            format!("{}: {}", short_path(manifest), settings_error(error))
        }
        Error::Settings { manifest: Some(manifest), error } => {
            format!("{}, [package.metadata.judge]: {}", short_path(manifest), settings_error(error))
        }
        Error::Settings { manifest: None, error } => settings_error(error),
        Error::Format { problem, error } => {
            format!("{problem}/input.format: {}", format::error(error))
        }
        Error::NoFormat { problem } => {
            format!("describe the input in {problem}/input.format first")
        }
        Error::NoReadingCode { problem, why } => {
            format!("{problem} gets no reading code: {}", reading::unsupported(why))
        }
        Error::TwoHelpers { role, first, second } => format!(
            "there is more than one {}: {} and {}",
            role.name(),
            short_path(first),
            short_path(second)
        ),
        Error::NoFunction { problem, listing } => {
            format!("{listing} takes {problem} as a program, so there is no JavaScript file for it")
        }

        Error::BadName { name, why } => {
            format!("cannot call a problem {name:?}: {}", name_error(why))
        }
        Error::SiteNeedsFunction(site) => {
            format!("{site} takes a function; add --function with the line that it shows")
        }
        Error::NothingToChange(site) => format!(
            "the method returns nothing and has no list or node to change, so {site} would have \
             no answer to judge"
        ),
        Error::NoMembersList { manifest } => {
            let text = format!("{} has no `members = [` list to join", manifest.display());
            return Message::failure(text);
        }
        Error::WouldBreakWorkspace { name, cause } => {
            let cause = self::error(cause).text;
            let text = format!("{name} is not added, because Cargo would then stop: {cause}");
            return Message::failure(text);
        }
        Error::NotCompanion { file, why } => format!(
            "{file} is neither a folder nor Competitive Companion's JSON: {}",
            companion_error(why)
        ),
        Error::NotStatement { file, why } => super::statement::error(file, why),
        Error::NothingToImport { folder } => {
            format!("{folder} holds no cases, Kattis package or problem of testcase-ac")
        }
        Error::TwoAnswersToImport { below, input, answers } => {
            format!("{below}{}", two_answers(input, answers))
        }
        Error::UnreadableYaml { file, line } => format!(
            "{}, line {line}: expected plain YAML, with closed quotes and brackets, \
             and with no anchor, alias or tag",
            short_path(file)
        ),
        Error::UnsupportedKattisType(kind) => {
            format!("problem.yaml: the judge cannot run a {kind} problem")
        }
        Error::NoKattisOutputValidator => {
            "the package has no output validator in a language that the judge has".into()
        }
    };
    Message::wrong_call(text)
}

fn settings_error(error: &SettingsError) -> String {
    match error {
        SettingsError::NotATable { found } => format!("expected a table, found {found}"),
        SettingsError::UnknownKey(key) => unknown("key", key),
        SettingsError::WrongValue { key, wanted: kind, found } => {
            format!("{key} takes {}, not {found}", wanted(kind))
        }
        SettingsError::UnknownModel(name) => unknown("model", name),
        SettingsError::UnknownRow(error) => languages::error(error).text,
        SettingsError::NoSolution => {
            "it needs the key solution, such as solution = \"main.py\"".into()
        }
        SettingsError::InLanguage { language, error } => {
            format!("{language}: {}", settings_error(error))
        }
        SettingsError::NoSuchPath { key, path } => {
            format!("there is no {key} at {}", short_path(path))
        }
        SettingsError::FlagsWithoutCompiler => "it has no compiler, so it takes no flags".into(),
        SettingsError::Function(error) => format!("function: {}", signature::error(error)),
        SettingsError::InEntry { number, error } => {
            format!("entry {number} of sites: {}", settings_error(error))
        }
        SettingsError::EntryWithoutSite => "it needs the key site".into(),
        SettingsError::RepeatedListing(name) => {
            format!("two entries of sites are called {name}; give one a name of its own")
        }
        SettingsError::ListingUnknownToModel { name, known } => {
            format!("the model knows the input on {}, and not on {name}", listed(known, "and"))
        }
        SettingsError::FunctionUnknownToModel { listing } => {
            format!("the model's inputs on {listing} are not arguments of that entry's function")
        }
        SettingsError::TakesProgramNeedsModel => "takes-program needs a model, \
            which turns a program's input into the function's arguments"
            .into(),
    }
}

fn wanted(wanted: &Wanted) -> String {
    match wanted {
        Wanted::Text => "a string".into(),
        Wanted::Name => "one word, such as \"boj-easy\"".into(),
        Wanted::FileName => "a file's name with no folder, such as \"milk.in\"".into(),
        Wanted::Bool => "true or false".into(),
        Wanted::Limit => "a number from 0.001 to 1000000".into(),
        Wanted::Tolerance => "a number such as 1e-6".into(),
        Wanted::OneOf(names) => {
            let quoted: Vec<String> = names.iter().map(|name| format!("{name:?}")).collect();
            listed(&quoted, "or")
        }
        Wanted::Tables => "tables, each under [[package.metadata.judge.sites]]".into(),
    }
}

fn name_error(why: &NameError) -> String {
    match why {
        NameError::WrongLength => format!("a name has from 1 to {NAME_LIMIT} characters"),
        NameError::ForbiddenCharacter(forbidden) => format!(
            "{forbidden:?} cannot stand there; use letters, digits, - and _, as in 1260 or two-sum"
        ),
        NameError::NotForCrate => {
            "a library's name starts with a letter, and has only a-z, 0-9, - and _".into()
        }
        NameError::Reserved => "it is reserved".into(),
        NameError::Taken => "it is taken".into(),
        NameError::TakenByPackage { manifest } => {
            format!("it is taken by the package in {}", short_path(manifest))
        }
    }
}

pub fn case_fault(fault: &CaseFault) -> String {
    match fault {
        CaseFault::TwoAnswers { input, answers } => two_answers(input, answers),
        CaseFault::NoAnswer { input, case } if input.ends_with(".in") => {
            format!("{input} has no {case}.out")
        }
        CaseFault::NoAnswer { input, .. } => format!("{input} has no answer"),
        CaseFault::NoInput { answer } => {
            match answer.strip_suffix(".out").or(answer.strip_suffix(".ans")) {
                Some(stem) => format!("{answer} has no {stem}.in"),
                None => format!("{answer} has no input"),
            }
        }
    }
}

fn two_answers(input: &str, [first, second]: &[String; 2]) -> String {
    format!("{input} has two answers, {first} and {second}")
}
