//! Words for what cannot go into the file to paste.

use super::message::Message;
use super::support::file_error;
use judge_bundler::{Error, Fault, Refusal};

pub fn error(error: &Error) -> Message {
    match error {
        Error::File(error) => file_error(error),
        Error::Refused(why) => Message::compile_error(refusal(why)),
        Error::Source { file, line, fault: why } => {
            Message::compile_error(format!("{file}:{line}: {}", fault(why)))
        }
    }
}

fn refusal(refusal: &Refusal) -> String {
    const SO: &str = "so it cannot go into one file";
    match refusal {
        Refusal::ProceduralMacro { package } => format!("{package} is a procedural macro, {SO}"),
        Refusal::BuildScript { package } => format!("{package} has a build script, {SO}"),
        Refusal::NoLibrary { package } => format!("{package} has no library, {SO}"),
        Refusal::NotAPathDependency { package } => format!(
            "{package} is not a path dependency, and a site has no crates.io; \
             copy the crate into the workspace, or do without it"
        ),
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::NotUtf8 => "this is not UTF-8, and Rust source must be".into(),
        Fault::Unreadable(error) => format!("cannot read {}", file_error(error).text),
        Fault::Other(why) => why.clone(),
    }
}
