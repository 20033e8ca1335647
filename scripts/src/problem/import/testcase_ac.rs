//! A problem's folder from the testcase-ac repository.

use super::yaml::Yaml;
use super::Import;
use crate::languages::Language;
use crate::problem::create::Contents;
use crate::support::Result;

pub fn take(import: &mut Import) -> Result<()> {
    let yaml = import
        .remove(|name| name == "metadata.yaml")
        .pop()
        .map(|file| Yaml::read(&file.1))
        .transpose()?
        .unwrap_or_default();
    let draft = &mut import.draft;
    draft.title = yaml.text("title").unwrap_or_default().into();
    yaml.text("externalLink").into_iter().for_each(|url| draft.set_link(url));
    yaml.number("timeLimitMs")
        .into_iter()
        .for_each(|time| draft.set_number("time-limit-seconds", time / 1000.0));
    yaml.number("memoryLimitMb")
        .into_iter()
        .for_each(|memory| draft.set_number("memory-limit-mb", memory));
    if yaml.text("outputOnly") == Some("true") {
        draft.files.push(("judge/inputs/empty.in".into(), Contents::Bytes(Vec::new())));
    }
    if yaml.text("isSpecialJudge") == Some("true")
        && !import.has(|name| name.starts_with("checker."))
    {
        import.draft.left.push(
            "a checker: the problem has several right answers, but the folder has none".into(),
        );
    }

    let is_source = |name: &str| Language::is_source(name.as_ref()) && !name.contains('/');
    for role in ["generator", "singlegen", "validator.", "checker."] {
        for file in import.remove(|name| name.starts_with(role) && is_source(name)) {
            import.take_program(&file, file.0.rsplit_once('.').unwrap_or_default().0);
        }
    }
    let correct = import.remove(|name| name.starts_with("correct"));
    import.take_reference(correct);
    let rejected = import.remove(|name| name.starts_with("rejected"));
    import.leave(rejected, "wrong on purpose; try them with --solution");
    // A `testcase_1.txt` is an input, and a `testcase_1.txt.out` its answer.
    for (name, _) in import
        .rest
        .iter_mut()
        .filter(|file| file.0.starts_with("testcase") && !file.0.contains(".in"))
    {
        *name = if name.contains(".out") {
            name.replace(".txt", "")
        } else {
            name.replace(".txt", "") + ".in"
        };
    }
    import.take_cases("", false)?;
    import.take_testlib();
    Ok(())
}
