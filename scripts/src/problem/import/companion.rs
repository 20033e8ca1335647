//! What the Competitive Companion browser extension sends.

use crate::languages::Site;
use crate::problem::create::{Contents, Draft};
use crate::support::json::Json;
use crate::support::term::counted;
use crate::support::Checked;

pub fn from_companion(bytes: &[u8]) -> Checked<Draft> {
    let (problem, mut draft) = (
        judge_support::json::parse(bytes)
            .map_err(|why| crate::cli::messages::support::json_error(&why))?,
        Draft::default(),
    );
    let (Some(title), Json::List(tests)) = (problem.get("name").text(), problem.get("tests"))
    else {
        return Err("expected a `name` and a list of `tests`".into());
    };
    draft.title = title.into();
    let url = problem.get("url").text().filter(|url| !url.is_empty());
    url.into_iter().for_each(|url| draft.set_link(url));
    // For a site whose limits go by language, the extension makes some up.
    if !url.is_some_and(|url| Site::of_link(url).has_own_limits()) {
        problem
            .get("timeLimit")
            .number()
            .into_iter()
            .for_each(|time: f64| draft.set_number("time-limit-seconds", time / 1000.0));
        problem
            .get("memoryLimit")
            .number()
            .into_iter()
            .for_each(|memory| draft.set_number("memory-limit-mb", memory));
    }
    for (index, test) in tests.iter().enumerate() {
        for (field, extension) in [("input", "in"), ("output", "out")] {
            let text = test
                .get(field)
                .text()
                .ok_or_else(|| format!("test {} has no `{field}`", index + 1))?;
            draft.files.push((
                format!("cases/example-{}.{extension}", index + 1),
                Contents::Bytes(text.into()),
            ));
        }
    }
    draft.taken.push(counted(tests.len(), "sample"));
    if *problem.get("interactive") == Json::Bool(true) {
        draft.left.push("an interactor, which the problem needs and the page does not give; write judge/interactor.*".into());
    }
    for side in ["input", "output"] {
        if let Some(file) = problem.get(side).get("fileName").text() {
            draft.left.push(format!(
                "the site's {side} file {file}; here the solution uses stdin and stdout"
            ));
        }
    }
    Ok(draft)
}
