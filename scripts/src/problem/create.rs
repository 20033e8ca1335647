//! Adds a problem or a library to the workspace, whole or not at all.

use super::package::cargo;
use super::workspace::{list_in, Workspace};
use super::{naming, Problem, Settings};
use crate::languages::{Site, StatedLimits};
use crate::support::json::Json;
use crate::support::{files, At, Error, Result};
use judge_signature::Signature;
use std::fs;
use std::path::PathBuf;

pub enum Contents {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

/// A problem that is not in the workspace yet.
#[derive(Default)]
pub struct Draft {
    pub title: String,
    /// The members of its `[package.metadata.judge]`.
    settings: Vec<(String, Json)>,
    pub(super) files: Vec<(String, Contents)>,
    /// What an import took, and what it could not.
    pub taken: Vec<String>,
    pub left: Vec<String>,
}

impl Draft {
    fn set(&mut self, key: &str, value: Json) {
        self.settings.retain(|setting| setting.0 != key);
        self.settings.push((key.into(), value));
    }

    pub fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, Json::Text(text.into()));
    }

    pub(super) fn set_true(&mut self, key: &str) {
        self.set(key, Json::Bool(true));
    }

    /// A value that the setting does not take is left out, and named.
    pub(super) fn set_number(&mut self, key: &str, number: f64) {
        let value =
            Json::Number(if number < 1e-3 { format!("{number:e}") } else { number.to_string() });
        match Settings::read(&Json::Object(vec![(key.into(), value.clone())])) {
            Ok(_) if number.is_finite() => self.set(key, value),
            _ => self.left.push(format!("{key} = {number}, which is out of range")),
        }
    }

    /// Sets the link, and the site that it belongs to.
    pub(super) fn set_link(&mut self, url: &str) {
        self.set_text("site", Site::of_link(url).name);
        self.set_text("url", url);
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.settings.iter().find(|setting| setting.0 == key)?.1.text()
    }

    /// The problem that was made from the same page before, if there is one.
    pub fn twin(&self, workspace: &Workspace) -> Result<Option<String>> {
        let heading = format!("# {}\n", markdown(&self.title));
        let is_twin = |name: &String| match self.text("url") {
            Some(url) => {
                Problem::open(workspace, name).is_ok_and(|problem| problem.settings.url == url)
            }
            None => files::read_text(&workspace.root.join(name).join("README.md"))
                .is_ok_and(|text| text.starts_with(&heading)),
        };
        Ok(workspace.problems()?.into_iter().find(is_twin))
    }

    pub fn free_name(&self, workspace: &Workspace) -> String {
        naming::free_name(workspace, &self.title, self.text("site").unwrap_or("local"))
    }

    pub fn write(&mut self, workspace: &Workspace, name: &str) -> Result<()> {
        if self.text("function").is_some() && self.text("site").is_none() {
            self.set_text("site", "programmers");
        }
        let settings =
            Settings::read(&Json::Object(self.settings.clone())).map_err(Error::Usage)?;
        if !settings.site.is_some_and(Site::has_own_limits) {
            let StatedLimits { seconds: time, megabytes: memory } = settings.stated;
            self.set_number("time-limit-seconds", time.unwrap_or(StatedLimits::DEFAULT_SECONDS));
            self.set_number("memory-limit-mb", memory.unwrap_or(StatedLimits::DEFAULT_MEGABYTES));
        }
        let table: String =
            self.settings.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        let title = markdown(if self.title.is_empty() { name } else { &self.title });
        let statement = match self.text("url").filter(|url| url.starts_with("http")) {
            Some(url) => {
                format!("[The statement](<{}>).", url.replace(['<', '>', '\\', '\n', '\r'], ""))
            }
            None => "Link to the statement here.".into(),
        };
        let (main, format) = match &settings.function {
            Some(signature) => {
                (function_source(signature), include_str!("template/function.format"))
            }
            None => {
                (include_str!("template/solution.rs").into(), include_str!("template/input.format"))
            }
        };
        // The user's text goes in last, so that nothing in it is taken for a blank to fill.
        let fill = |template: &str| template.replace("{name}", name);
        let texts = [
            (
                "Cargo.toml",
                fill(include_str!("template/manifest.toml")).replace("{settings}\n", &table),
            ),
            (
                "README.md",
                format!("# {title}\n\n{statement} {}", fill(include_str!("template/readme.txt"))),
            ),
            ("src/main.rs", fill(&main)),
            ("input.format", format.into()),
            // Git keeps no empty folder.
            ("cases/.gitkeep", String::new()),
        ];
        self.files.extend(texts.map(|(file, text)| (file.into(), Contents::Bytes(text.into()))));
        add_crate(workspace, name, &self.files)
    }
}

/// `text` on one line, with nothing that Markdown would act on.
fn markdown(text: &str) -> String {
    let escaped = |c: char| match c {
        _ if c.is_control() => " ".into(),
        _ if "\\`*_[]<>#|!&~$".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

fn function_source(signature: &Signature) -> String {
    let parameter = |judge_signature::Parameter { name, kind }: &judge_signature::Parameter| {
        format!(
            "{name}{}: {}",
            if naming::is_keyword(name) { "_" } else { "" },
            judge_signature::Spelling::RUST.of(*kind)
        )
    };
    let parameters: Vec<_> = signature.parameters.iter().map(parameter).collect();
    let head = format!(
        "{}({}) -> {}",
        signature.name,
        parameters.join(", "),
        judge_signature::Spelling::RUST.of(signature.result)
    );
    include_str!("template/function.txt")
        .replace("{head}", &head)
        .replace("{function}", &signature.name)
}

impl Workspace {
    pub(crate) fn add_library(&self, name: &str) -> Result<()> {
        let file = |file: &str, template: &str| {
            (file.into(), Contents::Bytes(template.replace("{name}", name).into()))
        };
        add_crate(
            self,
            name,
            &[
                file("Cargo.toml", include_str!("template/library.toml")),
                file("src/lib.rs", include_str!("template/library.txt")),
            ],
        )
    }
}

/// The workspace's manifest with `name` first among its members.
fn with_member(manifest: &str, name: &str) -> Option<String> {
    let list = list_in(manifest, "members")?;
    if manifest[list.clone()].contains(&format!("\"{name}\"")) {
        return Some(manifest.into());
    }
    let (before, after) = manifest.split_at(list.start);
    Some(format!(
        "{before}{}    \"{name}\",{after}",
        if manifest.contains("\r\n") { "\r\n" } else { "\n" }
    ))
}

fn add_crate(workspace: &Workspace, name: &str, contents: &[(String, Contents)]) -> Result<()> {
    naming::check(workspace, name)?;
    let manifest = workspace.root.join("Cargo.toml");
    let joined =
        with_member(&fs::read_to_string(&manifest).at(&manifest)?, name).ok_or_else(|| {
            Error::Failed(format!("{} has no `members = [` list to join", manifest.display()))
        })?;

    // It is filled under a hidden name, so that an interruption leaves no half of a problem.
    let (draft, folder) = (files::Scratch::new(&workspace.root)?, workspace.root.join(name));
    for (file, contents) in contents {
        match contents {
            Contents::Bytes(bytes) => draft.write(file, bytes)?,
            Contents::CopyOf(path) => draft.write(file, files::read(path)?)?,
        };
    }
    fs::rename(&draft.path, &folder).at(&folder)?;
    files::replace(&manifest, joined).inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
    // This brings Cargo.lock up to date. If it cannot, the next cargo command does.
    let _ = cargo()
        .args(["metadata", "--offline", "--format-version=1"])
        .current_dir(&workspace.root)
        .output();
    Ok(())
}
