//! Drafts a problem from its statement.

use crate::account::{Left, Taken};
use crate::draft::{Draft, NO_EXTRA_TIME_MARK};
use crate::error::{Error, Result};
use judge_inference::{Facts, Inferred, Sample, Statement};
use judge_languages::{Site, LEETCODE, LOCAL, PROGRAMMERS};
use judge_statement::Declaration;
use judge_support::json::Json;
use judge_support::{encoding, files};

/// `file` may be `-` for stdin. The `site` and the `function` are those that the user has given.
pub fn from_statement(
    file: &str,
    site: Option<&'static Site>,
    function: Option<Declaration>,
) -> Result<Draft> {
    let refused = |why| Error::NotStatement { file: file.into(), why };
    let statement = Statement::read(&encoding::text(files::read_named(file)?)).map_err(refused)?;
    let facts = statement.facts();
    let mut draft = Draft { title: facts.title.clone().unwrap_or_default(), ..Draft::default() };
    let site = take_site(&mut draft, &statement, site);

    let inferred = if statement.is_of_function() {
        let given = function.as_ref().map(|it| &it.signature);
        statement.as_function(given, site.unwrap_or(&PROGRAMMERS).functions.void)
    } else if function.is_some() {
        statement.without_layout()
    } else {
        statement.as_program()
    };
    let Inferred { samples, signature, format, cautions } = inferred.map_err(refused)?;

    take_samples(&mut draft, samples, facts);
    take_limits(&mut draft, facts, site.unwrap_or(&LOCAL));
    draft.taken.extend(signature.clone().map(Taken::Signature));
    draft.function = function.or(signature.map(Declaration::of_signature));
    if format.is_usable {
        draft.taken.push(Taken::Format { constraints: format.understood });
    } else {
        draft.left.push(Left::Layout);
    }
    if statement.allows_other_answers() {
        draft.left.push(Left::OtherAnswers);
    }
    draft.format = Some(format.text);
    draft.doubts = format.doubts;
    draft.cautions = cautions;
    Ok(draft)
}

/// Sets the site and the link, where the user or the text tells them.
fn take_site(
    draft: &mut Draft,
    statement: &Statement,
    given: Option<&'static Site>,
) -> Option<&'static Site> {
    let is_its_own = |link: &&String| match (given, Site::of_link(link).name) {
        (Some(given), name) => name == given.name,
        (None, name) => name != LOCAL.name,
    };
    let link = statement.facts().links.iter().find(is_its_own);
    // No other site that the judge knows has such examples.
    let by_form = statement.has_labelled_examples().then_some(&LEETCODE);
    let site = given.or(link.map(|link| Site::of_link(link))).or(by_form);
    match site {
        Some(site) => {
            draft.set_text("site", site.name);
            draft.taken.extend(given.is_none().then_some(Taken::Site(site.name)));
        }
        None if statement.is_of_function() => {}
        None => draft.left.push(Left::Site),
    }
    if let Some(link) = link {
        draft.set_text("url", link);
    }
    site
}

/// An interactive problem's sample is one dialogue, and not a case.
fn take_samples(draft: &mut Draft, samples: Vec<Sample>, facts: &Facts) {
    if facts.is_interactive {
        draft.set("interactive", Json::Bool(true));
        draft.left.push(Left::MissingInteractor);
        return;
    }
    draft.taken.push(Taken::Samples(samples.len()));
    for (index, Sample { input, answer }) in samples.into_iter().enumerate() {
        draft.add_text(&format!("cases/example-{}.in", index + 1), input);
        draft.add_text(&format!("cases/example-{}.out", index + 1), answer);
    }
}

fn take_limits(draft: &mut Draft, facts: &Facts, site: &Site) {
    if let Some(tolerance) = facts.tolerance {
        draft.set_number("tolerance", tolerance);
        draft.taken.push(Taken::Tolerance(tolerance));
    }
    if site.has_own_limits() {
        return;
    }
    draft.set_limits(facts.seconds.map(|seconds| seconds * 1000.0), facts.megabytes);
    if facts.text.contains(NO_EXTRA_TIME_MARK) {
        draft.set("extra-time", Json::Bool(false));
    }
    match (facts.seconds, facts.megabytes) {
        (Some(seconds), Some(megabytes)) => draft.taken.push(Taken::Limits { seconds, megabytes }),
        _ => draft.left.push(Left::Limits),
    }
}
