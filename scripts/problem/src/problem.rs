//! One problem's folder.

use crate::cargo::{self, Package};
use crate::cases::{self, Cases};
use crate::error::{Error, Result, SettingsError};
use crate::helpers::HelperFiles;
use crate::listing::{listings, Listing};
use crate::model_sites;
use crate::settings::Settings;
use crate::workspace::{is_binary_crate, Workspace, SETTINGS_FILE};
use judge_format::Format;
use judge_inference::{doubts_in, Doubt};
use judge_languages::{Language, Site, RUST};
use judge_schema::Parsed;
use judge_support::files;
use judge_support::suggest::UnknownName;
use std::path::PathBuf;

pub struct Problem {
    /// Its folder's path from the workspace's root.
    pub name: String,
    pub folder: PathBuf,
    pub settings: Settings,
    /// There is at least one, and the first is the problem's home.
    pub listings: Vec<Listing>,
    /// This is `None` if it is not a crate.
    pub(crate) package: Option<Package>,
}

impl Problem {
    /// Reads the problem's manifest, and nothing else yet.
    pub fn open(workspace: &Workspace, name: &str) -> Result<Problem> {
        let folder = workspace.root.join(name);
        let settings_file = folder.join(SETTINGS_FILE);
        let is_crate = is_binary_crate(&folder) || !settings_file.exists();
        let package = if is_crate { Some(Package::read(workspace, &folder)?) } else { None };
        let (manifest, table) = match &package {
            Some(package) => (folder.join("Cargo.toml"), package.judge_settings().clone()),
            None => (settings_file.clone(), cargo::read_table(workspace, &settings_file)?),
        };
        let in_manifest = |error: SettingsError| Error::Settings {
            manifest: Some(manifest.clone()),
            error: Box::new(error),
        };
        let mut settings = Settings::read(&table).map_err(in_manifest)?;
        if !is_crate && settings.solution.is_none() {
            return Err(in_manifest(SettingsError::NoSolution));
        }
        model_sites::complete(&mut settings);
        let listings = listings(&settings).map_err(in_manifest)?;
        Ok(Problem { name: name.into(), folder, settings, listings, package })
    }

    pub fn is_crate(&self) -> bool {
        self.package.is_some()
    }

    /// The file that its settings name as its solution.
    pub fn solution_file(&self) -> Option<PathBuf> {
        Some(self.folder.join(self.settings.solution.as_ref()?))
    }

    /// The language of its own solution, if the judge knows that file's extension.
    pub fn language(&self) -> Option<&'static Language> {
        match self.solution_file() {
            Some(file) => self.settings.language.or(Language::of_file(&file)),
            None => Some(&RUST),
        }
    }

    /// The listing with this name, or the home one if there is no name.
    ///
    /// A model knows the input's form only on its own sites. Any other problem can be tried by the
    /// rules of any site.
    pub fn listing(&self, name: Option<&str>) -> Result<Listing> {
        let home = &self.listings[0];
        let Some(name) = name else { return Ok(home.clone()) };
        if let Some(listing) = self.listing_called(name) {
            return Ok(listing.clone());
        }
        let listed: Vec<&str> = self.listings.iter().map(|listing| listing.name.as_str()).collect();
        let unknown = UnknownName::new(name, &listed);
        if self.settings.model.is_none() {
            // The error for a site would not know of an entry that has a name of its own.
            let suggestion = unknown.suggestion.as_deref();
            let is_near_own_name = suggestion.is_some_and(|near| Site::named(near).is_err());
            match Site::named(name) {
                Ok(site) => return Ok(home.moved_to(site)),
                Err(error) if !is_near_own_name => return Err(error.into()),
                Err(_) => {}
            }
        }
        Err(Error::UnknownListing {
            unknown,
            problem: self.name.clone(),
            listed: listed.into_iter().map(String::from).collect(),
        })
    }

    /// The listing that the manifest has under this name, or with this site and number.
    pub fn listing_called(&self, name: &str) -> Option<&Listing> {
        let named = self.listings.iter().find(|listing| listing.is_named(name));
        named.or_else(|| self.listings.iter().find(|listing| listing.has_site_and_number(name)))
    }

    /// The listing that has this number on its site.
    pub fn listing_numbered(&self, number: &str) -> Option<&Listing> {
        self.listings.iter().find(|listing| !number.is_empty() && listing.number() == number)
    }

    /// The problem's `input.format`, unless that is missing or holds only comments.
    pub fn format(&self, listing: &Listing) -> Result<Option<Format>> {
        Ok(self.parsed_format(listing)?.map(Format::new))
    }

    pub(crate) fn parsed_format(&self, listing: &Listing) -> Result<Option<Parsed>> {
        let path = self.folder.join("input.format");
        if !path.exists() {
            return Ok(None);
        }
        let text = files::read_text(&path)?;
        let parsed = judge_parser::parse(&text, listing.signature());
        parsed.map_err(|error| self.format_error(error))
    }

    /// The lines of its `input.format` that are marked as assumed or not understood.
    pub fn format_doubts(&self) -> Vec<Doubt> {
        doubts_in(&files::read_text(&self.folder.join("input.format")).unwrap_or_default())
    }

    /// Places an error in this problem's `input.format`.
    pub fn format_error(&self, error: judge_format::Error) -> Error {
        Error::Format { problem: self.name.clone(), error: Box::new(error) }
    }

    /// The committed cases.
    pub fn cases(&self) -> Result<Cases> {
        Cases::in_folder(&self.folder.join("cases"))
    }

    /// Whether one of the statement's examples has this input.
    pub fn has_example(&self, input: &[u8]) -> bool {
        self.cases().is_ok_and(|cases| cases.has_example(input))
    }

    /// Adds a case as `STEM-N`, unless the same case is there already. Returns its input's path.
    pub fn save_case(&self, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
        cases::save(&self.folder.join("cases"), stem, input, answer)
    }

    /// The user's helpers and stored inputs.
    pub fn helper_files(&self) -> Result<HelperFiles> {
        HelperFiles::in_problem(&self.folder)
    }
}
