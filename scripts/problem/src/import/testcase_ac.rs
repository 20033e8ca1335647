//! A problem's folder from the testcase-ac repository.

use super::folder::SourceFolder;
use super::yaml::Yaml;
use crate::draft::{Left, WhyLeft};
use crate::error::Result;
use judge_languages::Language;
use std::path::Path;

pub fn is_problem(source: &SourceFolder) -> bool {
    let is_right_solution = |name: &str| name.starts_with("correct") && !name.contains('/');
    source.has(&|name| name == "metadata.yaml" || is_right_solution(name))
}

pub fn import(source: &mut SourceFolder) -> Result<()> {
    if let Some(file) = source.remove(&|name| name == "metadata.yaml").pop() {
        take_metadata(source, &Yaml::read(&file.path)?);
    }

    // Its helpers already have the names that they have here.
    let is_source = |name: &str| Language::is_source(Path::new(name)) && !name.contains('/');
    for start in ["generator", "singlegen", "validator.", "checker."] {
        for file in source.remove(&|name| name.starts_with(start) && is_source(name)) {
            let (stem, _) = file.name.rsplit_once('.').unwrap_or_default();
            source.take_helper(&file, stem);
        }
    }
    let correct = source.remove(&|name| name.starts_with("correct"));
    source.take_reference(correct);
    let rejected = source.remove(&|name| name.starts_with("rejected"));
    source.leave(rejected, WhyLeft::WrongOnPurpose);

    for file in &mut source.remaining {
        if file.name.starts_with("testcase") && !file.name.contains(".in") {
            file.name = usual_case_name(&file.name);
        }
    }
    source.take_cases("", false)?;
    source.take_testlib();
    Ok(())
}

fn take_metadata(source: &mut SourceFolder, yaml: &Yaml) {
    let has_checker = source.has(&|name| name.starts_with("checker."));
    let draft = &mut source.draft;
    draft.title = yaml.text("title").unwrap_or_default().into();
    if let Some(url) = yaml.text("externalLink") {
        draft.set_link(url);
    }
    draft.set_limits(yaml.number("timeLimitMs"), yaml.number("memoryLimitMb"));
    if yaml.text("outputOnly") == Some("true") {
        draft.add_text("judge/inputs/empty.in", "");
    }
    if yaml.text("isSpecialJudge") == Some("true") && !has_checker {
        draft.left.push(Left::MissingChecker);
    }
}

/// There, `testcase_1.txt` is an input, and `testcase_1.txt.out` is its answer.
fn usual_case_name(name: &str) -> String {
    let without_txt = name.replace(".txt", "");
    if name.contains(".out") {
        without_txt
    } else {
        without_txt + ".in"
    }
}
