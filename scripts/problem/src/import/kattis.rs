//! Kattis and ICPC packages, in the legacy format and the newer ones.
//!
//! What a package calls an output validator is a checker or an interactor here, and its input
//! validator is the validator.

use super::folder::{split, SourceFolder};
use super::yaml::Yaml;
use crate::draft::{Draft, Left, Taken, WhyLeft};
use crate::error::{Error, Result};
use crate::role::Role;
use judge_languages::Language;
use judge_support::files::Entry;
use judge_support::json::Json;

/// What the package format gives a problem that states no memory limit.
const DEFAULT_MEGABYTES: f64 = 2048.0;

pub fn is_package(source: &SourceFolder) -> bool {
    source.has(&|name| name == "problem.yaml")
}

pub fn import(source: &mut SourceFolder) -> Result<()> {
    let yaml = Yaml::read(&source.remove(&|name| name == "problem.yaml")[0].path)?;
    // The legacy format says under `validation` what the newer ones say under `type`.
    let kind = ["type", "validation"].map(|key| yaml.text(key).unwrap_or_default()).join(" ");
    for unsupported in ["multi-pass", "submit-answer"] {
        if kind.contains(unsupported) {
            return Err(Error::UnsupportedKattisType(unsupported));
        }
    }
    // This is "scoring" or "score".
    if kind.contains("scor") {
        source.draft.left.push(Left::Scoring);
    }
    take_title_and_limits(&mut source.draft, &yaml);

    let is_interactive = kind.contains("interactive");
    let flags = output_validator_flags(source, &yaml)?;
    source.take_cases("data/", is_interactive)?;
    take_output_validator(source, &kind, &flags)?;

    let input_validators = source.remove(&|name| {
        name.starts_with("input_validators/") || name.starts_with("input_format_validators/")
    });
    take_first_program(source, input_validators, Role::Validator);
    if !is_interactive {
        // A submission that is a folder of files is not taken.
        let accepted = source.remove(&|name| {
            name.strip_prefix("submissions/accepted/").is_some_and(|rest| !rest.contains('/'))
        });
        source.take_reference(accepted);
    }
    source.take_testlib();
    Ok(())
}

fn take_title_and_limits(draft: &mut Draft, yaml: &Yaml) {
    draft.title = yaml.text("name").or(yaml.text("name.en")).unwrap_or_default().into();
    draft.set_text("convention", "kattis");
    draft.set_number("memory-limit-mb", yaml.number("limits.memory").unwrap_or(DEFAULT_MEGABYTES));
    match yaml.number("limits.time_limit") {
        Some(seconds) => draft.set_number("time-limit-seconds", seconds),
        None => draft.left.push(Left::MissingTimeLimit),
    }
}

/// The flags may be in problem.yaml, or beside each group of cases.
fn output_validator_flags(source: &mut SourceFolder, problem: &Yaml) -> Result<String> {
    let flags_in = |yaml: &Yaml| {
        let keys = ["validator_flags", "output_validator_flags", "output_validator_args"];
        keys.into_iter().find_map(|key| yaml.text(key)).map(String::from)
    };
    let group_files = source
        .remove(&|name| name.ends_with("/testdata.yaml") || name.ends_with("/test_group.yaml"));
    let mut of_groups = Vec::new();
    for file in group_files {
        if let Some(flags) = flags_in(&Yaml::read(&file.path)?) {
            of_groups.push(flags);
        }
    }
    of_groups.dedup();
    if of_groups.len() > 1 {
        source.draft.left.push(Left::FlagsOfGroups(of_groups[0].clone()));
    }
    let both = [flags_in(problem), of_groups.into_iter().next()];
    Ok(both.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn take_output_validator(source: &mut SourceFolder, kind: &str, flags: &str) -> Result<()> {
    let is_interactive = kind.contains("interactive");
    let is_declared = is_interactive || kind.contains("custom");
    // In the legacy format, the folder counts only if problem.yaml declares a validator.
    let files = source.remove(&|name| {
        name.starts_with("output_validator/")
            || (is_declared && name.starts_with("output_validators/"))
    });
    if files.is_empty() && !is_declared {
        imitate_default_validator(&mut source.draft, flags);
        return Ok(());
    }
    let role = if is_interactive { Role::Interactor } else { Role::Checker };
    if !take_first_program(source, files, role) {
        return Err(Error::NoKattisOutputValidator);
    }
    if !flags.is_empty() {
        source.draft.set_text("checker-flags", flags);
    }
    Ok(())
}

/// Sets the comparison that Kattis's default output validator makes with these flags.
fn imitate_default_validator(draft: &mut Draft, flags: &str) {
    let words: Vec<&str> = flags.split_whitespace().collect();
    if !words.contains(&"space_change_sensitive") {
        draft.set_text("compare", "tokens");
    }
    if !words.contains(&"case_sensitive") {
        draft.set("ignore-case", Json::Bool(true));
    }
    // `float_absolute_tolerance 1e-6` becomes `absolute-tolerance = 1e-6`, and so on.
    for pair in words.windows(2) {
        if let (Some(name), Ok(number)) = (pair[0].strip_prefix("float_"), pair[1].parse()) {
            draft.set_number(&name.replace('_', "-"), number);
        }
    }
}

/// Takes the first program among `files`, which is a lone source or a folder with all that is in
/// it. Returns whether there was one in a language that the judge has.
fn take_first_program(source: &mut SourceFolder, files: Vec<Entry>, role: Role) -> bool {
    let Some(first) = files.iter().find(|file| Language::is_source(&file.path)).cloned() else {
        source.leave(files, WhyLeft::OnlyOneRuns(role));
        return false;
    };
    let (folder, _) = first.name.rsplit_once('/').unwrap_or_default();
    // The folders with a plural name hold several programs side by side, which may share headers.
    let is_one_program = folder.contains('/') || folder == "output_validator";
    let folder = format!("{folder}/");
    let (program, others) = split(files, &|file| {
        let may_belong = is_one_program || file.name.ends_with(".h");
        file.name == first.name || (file.name.starts_with(&folder) && may_belong)
    });

    if program.len() == 1 {
        source.take_helper(&first, role.name());
    } else {
        let to = format!("judge/{}/", role.name());
        for file in program {
            source.draft.add_copy(format!("{to}{}", &file.name[folder.len()..]), file.path);
        }
        source.draft.taken.push(Taken::Helper { from: folder, to });
    }
    source.leave(others, WhyLeft::OnlyOneRuns(role));
    true
}
