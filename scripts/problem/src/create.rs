//! Fills in a new problem or a new library from the templates.

use crate::cargo::Package;
use crate::defaults::Defaults;
use crate::draft::{markdown_heading, Draft};
use crate::error::{Error, NameError, Result};
use crate::join::{add_crate, add_folder, in_contest, Added};
use crate::naming::{crate_name, is_fit_for_crate, Place};
use crate::reading::{first_source, Reading};
use crate::settings::Settings;
use crate::workspace::{Workspace, SETTINGS_FILE};
use judge_languages::{function_stub, Language, Site, StatedLimits, Stub, Takes};
use judge_languages::{LOCAL, PROGRAMMERS, RUST};
use judge_signature::{Answer, Void};
use judge_support::files;
use judge_support::json::Json;
use std::path::Path;

/// A problem that has been added.
pub struct NewProblem {
    pub site: &'static Site,
    pub language: &'static Language,
    /// The path of its solution in its folder.
    pub solution: String,
    /// Whether the solution starts as reading code, and why not if it does not.
    pub reading: Reading,
    pub added: Added,
}

/// Fills in the rest of the draft from the user's defaults and the templates, and writes it.
pub fn add_problem(
    workspace: &Workspace,
    defaults: &Defaults,
    place: &Place,
    draft: &mut Draft,
) -> Result<NewProblem> {
    place.check_free(workspace)?;
    let name = place.name();
    let language = draft.language.or(defaults.language).unwrap_or(&RUST);
    let site = complete_settings(draft, defaults)?;
    let own = defaults.of(language)?;

    let (Stub { file: solution, text }, reading) = match &draft.function {
        Some(declaration) => {
            (function_stub(language, site, declaration, &name)?, Reading::NotWanted)
        }
        None => {
            let template = own.template.as_deref().map(files::read_text).transpose()?;
            first_source(language, site, template, draft.format.as_deref(), &name)
        }
    };
    draft.add_text(&solution, text);
    add_other_files(draft, place, &solution);

    let added = if language.is_bundled() {
        let package = crate_name(workspace, place, draft.name_prefix())?;
        // The name is filled in before any text of the user's, which may look like a placeholder.
        let template = include_str!("template/manifest.toml").replace("{name}", &package);
        let mut manifest = template.replace("{settings}\n", &table(draft));
        if let Some(library) = &own.library {
            manifest += &dependency(workspace, place, library)?;
        }
        draft.add_text("Cargo.toml", manifest);
        in_contest(workspace, place, draft, &|| {
            add_crate(workspace, &name, &package, &draft.files)
        })?
    } else {
        let mut settings = format!("solution = {}\n", Json::Text(solution.clone()));
        if Language::of_file(Path::new(&solution)) != Some(language) {
            settings += &format!("language = \"{}\"\n", language.name);
        }
        draft.add_text(SETTINGS_FILE, settings + &table(draft));
        in_contest(workspace, place, draft, &|| add_folder(workspace, &name, &draft.files))?
    };
    Ok(NewProblem { site, language, solution, reading, added })
}

pub fn add_library(workspace: &Workspace, name: &str) -> Result<Added> {
    let place = Place::parse(name)?;
    if !is_fit_for_crate(name) {
        return Err(Error::BadName { name: name.into(), why: NameError::NotForCrate });
    }
    place.check_free(workspace)?;
    let package = crate_name(workspace, &place, "")?;
    let mut draft = Draft::default();
    draft.add_text("Cargo.toml", include_str!("template/library.toml").replace("{name}", name));
    draft.add_text("src/lib.rs", include_str!("template/library.txt").replace("{name}", name));
    add_crate(workspace, name, &package, &draft.files)
}

/// Checks the draft's settings, and writes out the defaults that the user will want to change.
/// Returns its site.
fn complete_settings(draft: &mut Draft, defaults: &Defaults) -> Result<&'static Site> {
    if let Some(declaration) = &draft.function {
        draft.set_text("function", &declaration.signature.to_string());
    }
    if draft.text("site").is_none() {
        let site = match (&draft.function, defaults.site) {
            (Some(_), Some(site)) if site.takes != Takes::Programs => Some(site),
            (Some(_), _) => Some(&PROGRAMMERS),
            // What is imported is a whole program.
            (None, Some(site)) if site.takes == Takes::Functions && !draft.files.is_empty() => None,
            (None, site) => site,
        };
        if let Some(site) = site {
            draft.set_text("site", site.name);
        }
    }
    let settings = Settings::read(&Json::Object(draft.settings.clone()));
    let settings =
        settings.map_err(|error| Error::Settings { manifest: None, error: Box::new(error) })?;
    let site = settings.top.site.unwrap_or(&LOCAL);
    if site.takes == Takes::Functions && draft.function.is_none() {
        return Err(Error::SiteNeedsFunction(site.name));
    }
    let answer = draft.function.as_ref().map(|it| it.signature.answer(site.functions.void));
    if site.functions.void == Void::ChangesArgument && answer == Some(Answer::Printed) {
        return Err(Error::NothingToChange(site.name));
    }
    if !site.has_own_limits() {
        let StatedLimits { seconds, megabytes, .. } = settings.top.limits;
        draft.set_number("time-limit-seconds", seconds.unwrap_or(StatedLimits::DEFAULT_SECONDS));
        draft.set_number("memory-limit-mb", megabytes.unwrap_or(StatedLimits::DEFAULT_MEGABYTES));
    }
    Ok(site)
}

/// The draft's settings as TOML.
fn table(draft: &Draft) -> String {
    draft.settings.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

/// The line of a manifest by which the crate in this place depends on a library.
fn dependency(workspace: &Workspace, place: &Place, library: &Path) -> Result<String> {
    let package = Package::read(workspace, library)?;
    let path = match library.strip_prefix(&workspace.root) {
        Ok(below_root) => format!("{}/{}", place.way_up(), below_root.display()),
        Err(_) => library.display().to_string(),
    };
    Ok(format!("{} = {{ path = {} }}\n", package.name(), Json::Text(path)))
}

fn add_other_files(draft: &mut Draft, place: &Place, solution: &str) {
    let name = place.name();
    let guide = include_str!("template/readme.txt")
        .replace("{name}", &name)
        .replace("{solution}", solution)
        .replace("{root}", place.way_up());
    draft.add_text("README.md", readme_start(draft, &name) + &guide);
    if let Some(format) = draft.format.clone() {
        draft.add_text("input.format", format);
    } else if draft.function.is_some() {
        draft.add_text("input.format", include_str!("template/function.format"));
    } else {
        draft.add_text("input.format", include_str!("template/input.format"));
    }
    // Git keeps no empty folder.
    draft.add_text("cases/.gitkeep", "");
}

/// The README's heading, and its link to the statement.
fn readme_start(draft: &Draft, name: &str) -> String {
    let heading = markdown_heading(if draft.title.is_empty() { name } else { &draft.title });
    match draft.text("url") {
        Some(url) if url.starts_with("http") => {
            let url = url.replace(['<', '>', '\\', '\n', '\r'], "");
            format!("{heading}\n[The statement](<{url}>). ")
        }
        _ => format!("{heading}\nLink to the statement here. "),
    }
}
