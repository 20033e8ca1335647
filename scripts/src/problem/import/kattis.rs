//! Kattis and ICPC packages, in the legacy format and the newer ones.

use super::yaml::Yaml;
use super::{Entry, Import};
use crate::languages::Language;
use crate::support::{Error, Result};

pub fn take(import: &mut Import) -> Result<()> {
    let yaml = Yaml::read(&import.remove(|name| name == "problem.yaml")[0].1)?;
    let kind = format!(
        "{} {}",
        yaml.text("type").unwrap_or_default(),
        yaml.text("validation").unwrap_or_default()
    );
    if let Some(word) = ["multi-pass", "submit-answer"].iter().find(|word| kind.contains(*word)) {
        return Err(Error::Usage(format!("problem.yaml: the judge cannot run a {word} problem")));
    } else if kind.contains("scor") {
        import.draft.left.push("the scoring: each case just passes or fails".into());
    }
    let draft = &mut import.draft;
    draft.title = yaml.text("name").or(yaml.text("name.en")).unwrap_or_default().into();
    draft.set_text("convention", "kattis");
    draft.set_number("memory-limit-mb", yaml.number("limits.memory").unwrap_or(2048.0));
    match yaml.number("limits.time_limit") {
        Some(seconds) => draft.set_number("time-limit-seconds", seconds),
        None => draft
            .left
            .push("a time limit, which the package does not state; it is set to 2 s".into()),
    }

    let is_interactive = kind.contains("interactive");
    let flags = flags(import, &yaml)?;
    import.take_cases("data/", is_interactive)?;
    let is_custom = kind.contains("custom") || is_interactive;
    let checker = import.remove(|name| {
        name.starts_with("output_validator/") || is_custom && name.starts_with("output_validators/")
    });
    if checker.is_empty() && !is_custom {
        take_comparison(import, &flags);
    } else if !take_folder(import, checker, if is_interactive { "interactor" } else { "checker" }) {
        return Err(Error::Usage(
            "the package has no output validator in a language that the judge has".into(),
        ));
    } else if !flags.is_empty() {
        import.draft.set_text("checker-flags", &flags);
    }
    let validators = import.remove(|name| {
        name.starts_with("input_validators/") || name.starts_with("input_format_validators/")
    });
    take_folder(import, validators, "validator");
    if !is_interactive {
        let accepted = import.remove(|name| {
            name.strip_prefix("submissions/accepted/").is_some_and(|rest| !rest.contains('/'))
        });
        import.take_reference(accepted);
    }
    import.take_testlib();
    Ok(())
}

/// The output validator's flags, which may be in problem.yaml or beside the cases.
fn flags(import: &mut Import, problem: &Yaml) -> Result<String> {
    let of = |yaml: &Yaml| {
        ["validator_flags", "output_validator_flags", "output_validator_args"]
            .iter()
            .find_map(|key| yaml.text(key))
            .map(String::from)
    };
    let mut found = Vec::new();
    for (_, path) in
        import.remove(|name| name.ends_with("/testdata.yaml") || name.ends_with("/test_group.yaml"))
    {
        found.extend(of(&Yaml::read(&path)?));
    }
    found.dedup();
    if found.len() > 1 {
        import.draft.left.push(format!("the flags of each group of cases; all use `{}`", found[0]));
    }
    Ok(of(problem).into_iter().chain(found.into_iter().take(1)).collect::<Vec<_>>().join(" "))
}

fn take_comparison(import: &mut Import, flags: &str) {
    let words: Vec<_> = flags.split_whitespace().collect();
    if !words.contains(&"space_change_sensitive") {
        import.draft.set_text("compare", "tokens");
    }
    if !words.contains(&"case_sensitive") {
        import.draft.set_true("ignore-case");
    }
    for pair in words.windows(2) {
        let key = pair[0].strip_prefix("float_").map(|key| key.replace('_', "-"));
        if let Some((key, number)) = key.zip(pair[1].parse().ok()) {
            import.draft.set_number(&key, number);
        }
    }
}

/// Takes the first program among `files`: a lone source, or a folder with all that is in it.
fn take_folder(import: &mut Import, files: Vec<Entry>, role: &str) -> bool {
    let first = files
        .iter()
        .find(|file| Language::is_source(&file.1))
        .map(|file| file.0.clone())
        .unwrap_or_default();
    let folder = format!("{}/", first.rsplit_once('/').unwrap_or_default().0);
    // The older folders hold several programs side by side.
    let is_one = folder.matches('/').count() > 1 || folder == "output_validator/";
    let belongs = |file: &Entry| {
        file.0 == first || file.0.starts_with(&folder) && (is_one || file.0.ends_with(".h"))
    };
    let (taken, others): (Vec<_>, Vec<_>) = files.into_iter().partition(belongs);
    match &taken[..] {
        [] => {}
        [only] => import.take_program(only, role),
        all => {
            all.iter().for_each(|(name, path)| {
                import.copy(path, format!("judge/{role}/{}", &name[folder.len()..]))
            });
            import.draft.taken.push(format!("{folder} as judge/{role}/"));
        }
    }
    import.leave(others, &format!("the judge runs one {role}, in a language that it has"));
    !taken.is_empty()
}
