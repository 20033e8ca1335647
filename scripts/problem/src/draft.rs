//! A problem that is not in the workspace yet.

use crate::account::{Left, Taken};
use crate::settings::Settings;
use judge_inference::{Caution, Doubt};
use judge_languages::{Language, Site, StatedLimits, LANGUAGES, LOCAL};
use judge_statement::Declaration;
use judge_support::json::Json;
use std::path::PathBuf;
use std::time::Duration;

/// BOJ puts this beside a time limit that is the same for every language.
pub const NO_EXTRA_TIME_MARK: &str = "추가 시간 없음";

#[derive(Default)]
pub struct Draft {
    pub(crate) title: String,
    /// Whether its link may be that of a page with several problems.
    pub(crate) may_share_link: bool,
    pub(crate) contest: Option<Contest>,
    /// Where this is not set, the user's default holds, or else Rust.
    pub language: Option<&'static Language>,
    pub function: Option<Declaration>,
    /// The text of its `input.format`. A whole program starts as the code that reads that input.
    pub format: Option<String>,
    /// The keys and values of its settings.
    pub(crate) settings: Vec<(String, Json)>,
    pub(crate) files: Vec<NewFile>,
    pub taken: Vec<Taken>,
    pub left: Vec<Left>,
    /// What could not be read from its statement for certain.
    pub doubts: Vec<Doubt>,
    pub cautions: Vec<Caution>,
}

/// The contest that a problem has come with.
pub struct Contest {
    /// What its folder should be named after.
    pub name: String,
    pub title: String,
}

pub struct NewFile {
    /// Its path in the problem's folder.
    pub name: String,
    pub contents: Contents,
}

pub enum Contents {
    Bytes(Vec<u8>),
    CopyOf(PathBuf),
}

impl Draft {
    pub(crate) fn set(&mut self, key: &str, value: Json) {
        self.settings.retain(|(old_key, _)| old_key != key);
        self.settings.push((key.into(), value));
    }

    pub fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, Json::Text(text.into()));
    }

    /// Sets the key, unless it does not take this value. Returns whether it was set.
    pub(crate) fn set_if_valid(&mut self, key: &str, value: Json) -> bool {
        let is_valid = Settings::read(&Json::Object(vec![(key.into(), value.clone())])).is_ok();
        if is_valid {
            self.set(key, value);
        }
        is_valid
    }

    /// A number that the key does not take is left out, and the account says so.
    pub(crate) fn set_number(&mut self, key: &str, number: f64) {
        let is_tiny = number < 1e-3;
        let value = Json::Number(if is_tiny { format!("{number:e}") } else { number.to_string() });
        let is_set = number.is_finite() && self.set_if_valid(key, value);
        if !is_set {
            self.left.push(Left::OutOfRange { key: key.into(), value: number });
        }
    }

    /// Like [`Draft::set_number`], for a number as the source has written it.
    pub(crate) fn set_written_number(&mut self, key: &'static str, written: &str) {
        match written.parse() {
            Ok(number) => self.set_number(key, number),
            Err(_) => self.left.push(Left::NotANumber { key, found: written.into() }),
        }
    }

    /// Sets a key that has a helper's flags in one string, if there are any.
    pub(crate) fn set_flags(&mut self, key: &str, flags: &[String]) {
        for flag in flags {
            if flag.is_empty() || flag.contains(char::is_whitespace) {
                self.left.push(Left::FlagIsNotAWord(flag.clone()));
            }
        }
        if !flags.is_empty() {
            self.set_text(key, &flags.join(" "));
        }
    }

    /// Switches the site's extra time off, if the source's `description` of the problem says so.
    /// Sources seldom keep that mark, so the account says when it may have been lost.
    pub(crate) fn set_extra_time(&mut self, description: &str) {
        if description.contains(NO_EXTRA_TIME_MARK) {
            self.set("extra-time", Json::Bool(false));
        } else if gives_extra_time(Site::of_link(self.text("url").unwrap_or_default())) {
            self.left.push(Left::ExtraTimeUnknown);
        }
    }

    /// Sets whichever limits the source states.
    pub(crate) fn set_limits(&mut self, milliseconds: Option<f64>, megabytes: Option<f64>) {
        if let Some(milliseconds) = milliseconds {
            self.set_number("time-limit-seconds", milliseconds / 1000.0);
        }
        if let Some(megabytes) = megabytes {
            self.set_number("memory-limit-mb", megabytes);
        }
    }

    /// Sets the link, and the site that it leads to.
    pub(crate) fn set_link(&mut self, url: &str) {
        self.set_text("site", Site::of_link(url).name);
        self.set_text("url", url);
    }

    /// What goes in front of a name for it that would not start with a letter.
    pub(crate) fn name_prefix(&self) -> &str {
        self.text("site").filter(|site| *site != LOCAL.name).unwrap_or("problem")
    }

    /// The value of a key that takes a string.
    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        let (_, value) = self.settings.iter().find(|(found, _)| found == key)?;
        value.text()
    }

    pub(crate) fn add_text(&mut self, name: &str, text: impl Into<Vec<u8>>) {
        self.files.push(NewFile { name: name.into(), contents: Contents::Bytes(text.into()) });
    }

    pub(crate) fn add_copy(&mut self, name: String, original: PathBuf) {
        self.files.push(NewFile { name, contents: Contents::CopyOf(original) });
    }
}

/// Whether the site gives any language more time than a problem states.
fn gives_extra_time(site: &Site) -> bool {
    let stated = StatedLimits { seconds: Some(1.0), ..StatedLimits::default() };
    LANGUAGES.iter().any(|language| {
        let limits = site.limits(Some(language), stated, StatedLimits::default());
        limits.believed.time > Duration::from_secs(1)
    })
}

/// The first line of a problem's README. The title stays text: Markdown acts on nothing in it.
pub fn markdown_heading(title: &str) -> String {
    let mut heading = String::from("# ");
    for c in title.chars() {
        if "\\`*_[]<>#|!&~$".contains(c) {
            heading.push('\\');
        }
        heading.push(if c.is_control() { ' ' } else { c });
    }
    heading + "\n"
}
