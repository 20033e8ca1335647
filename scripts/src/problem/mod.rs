//! A problem is a folder of optional parts. This layer loads such folders, and makes them.

mod cases;
mod create;
pub mod import;
mod listings;
mod naming;
mod package;
mod pairing;
mod parts;
mod settings;
mod submission;
mod workspace;

pub use cases::{CaseFiles, Cases};
pub use create::Draft;
pub use parts::{Parts, Role};
pub use settings::{Comparison, Convention, Settings};
pub use workspace::Workspace;

use crate::format::Format;
use crate::languages::{Call, Site, StatedLimits};
use crate::models::Model;
use crate::support::suggest::unknown;
use crate::support::{files, Error, Result};
use judge_signature::Signature;
use listings::Listing;
use package::Package;
use std::path::PathBuf;

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub settings: Settings,
    /// The first is its home.
    pub venues: Vec<Venue>,
    package: Package,
}

/// A problem as one site has it.
#[derive(Clone)]
pub struct Venue {
    /// What `--for` calls it, and what the site does.
    pub name: String,
    pub number: String,
    pub site: &'static Site,
    pub stated: StatedLimits,
    pub function: Option<Signature>,
    pub takes_program: bool,
}

impl Venue {
    fn listed(listing: &Listing, stated: StatedLimits) -> Result<Venue> {
        Ok(Venue {
            name: listing.name.into(),
            number: listing.number.into(),
            site: Site::named(listing.site)?,
            stated: stated.or(listing.stated),
            function: listing
                .function
                .map(Signature::parse)
                .transpose()
                .map_err(|why| Error::Failed(crate::cli::messages::signature::error(&why)))?,
            takes_program: listing.takes_program,
        })
    }

    fn on(site: &'static Site, settings: &Settings) -> Venue {
        let link = settings.url.split(['?', '#']).next().unwrap_or_default();
        Venue {
            name: site.name.into(),
            number: link.trim_end_matches('/').rsplit('/').next().unwrap_or_default().into(),
            site,
            stated: settings.stated,
            function: settings.function.clone(),
            takes_program: settings.function.is_none(),
        }
    }

    pub fn call(&self) -> Call<'_> {
        match &self.function {
            Some(signature) if self.takes_program => Call::ProgramOrFunction(signature),
            Some(signature) => Call::Function(signature),
            None => Call::Program,
        }
    }

    /// The signature, if a case is its arguments and its result.
    pub fn signature(&self) -> Option<&Signature> {
        self.function.as_ref().filter(|_| !self.takes_program)
    }
}

impl Problem {
    pub fn open(workspace: &Workspace, name: &str) -> Result<Problem> {
        let folder = workspace.root.join(name);
        let package = Package::read(workspace, &folder)?;
        let settings = Settings::read(&package.settings).map_err(|why| {
            Error::Usage(format!(
                "{}, [package.metadata.judge]: {why}",
                files::short_path(&folder.join("Cargo.toml"))
            ))
        })?;
        let mut venues = match settings.model {
            Some(model) => listings::of(model)
                .iter()
                .map(|listing| Venue::listed(listing, settings.stated))
                .collect::<Result<_>>()?,
            None => vec![Venue::on(settings.site.unwrap_or(&crate::languages::LOCAL), &settings)],
        };
        venues.sort_by_key(|venue| settings.site.is_some_and(|site| site.name != venue.name));
        Ok(Problem { name: name.into(), folder, settings, venues, package })
    }

    pub fn model(&self) -> Option<&'static dyn Model> {
        self.settings.model
    }

    /// The venue called `name`, or the home one. A model knows the input's form only on its own
    /// sites; any other problem can be tried by any site's rules.
    pub fn venue(&self, name: Option<&str>) -> Result<Venue> {
        let Some(name) = name else { return Ok(self.venues[0].clone()) };
        match self.venues.iter().find(|venue| venue.name.eq_ignore_ascii_case(name)) {
            Some(venue) => Ok(venue.clone()),
            None if self.model().is_none() => Ok(Venue::on(Site::named(name)?, &self.settings)),
            None => {
                let names: Vec<_> = self.venues.iter().map(|venue| venue.name.as_str()).collect();
                let error = unknown("judge", name, names.iter().copied());
                Err(Error::Usage(format!("{error} ({} is on {})", self.name, names.join(" and "))))
            }
        }
    }

    /// `input.format`, unless it is missing or holds only comments.
    pub fn format(&self, venue: &Venue) -> Result<Option<Format>> {
        let path = self.folder.join("input.format");
        if !path.exists() {
            return Ok(None);
        }
        Format::parse(&files::read_text(&path)?, venue.signature())
            .map_err(|why| self.format_error(&why))
    }

    pub fn format_error(&self, why: &crate::format::Error) -> Error {
        Error::Usage(format!(
            "{}/input.format: {}",
            self.name,
            crate::cli::messages::format::error(why)
        ))
    }
}
