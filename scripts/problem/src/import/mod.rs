//! Drafts a problem from what other tools store, or from its statement. Nothing in a source is ever
//! run.

mod companion;
mod contest;
mod folder;
mod kattis;
mod statement;
mod testcase_ac;
mod twins;
mod yaml;

pub use companion::from_companion;
pub use statement::from_statement;
pub use twins::find_imported;

use crate::draft::Draft;
use crate::error::{Error, Result};
use folder::SourceFolder;
use judge_support::{encoding, files};
use std::path::Path;

/// The draft for a folder, or for a file of Competitive Companion's JSON.
pub fn from_path(name: &str) -> Result<Draft> {
    if !Path::new(name).is_dir() {
        let json = encoding::tidy(files::read_named(name)?);
        return from_companion(&json).map_err(|why| Error::NotCompanion { file: name.into(), why });
    }

    let mut source = SourceFolder::open(Path::new(name))?;
    if kattis::is_package(&source) {
        kattis::import(&mut source)?;
    } else if testcase_ac::is_problem(&source) {
        testcase_ac::import(&mut source)?;
    } else if source.has(&|file| file.starts_with("test/")) {
        // This is where online-judge-tools keeps the cases.
        source.take_cases("test/")?;
    } else {
        source.take_cases("")?;
    }
    if source.draft.files.is_empty() {
        return Err(Error::NothingToImport { folder: name.into() });
    }
    Ok(source.finish())
}
