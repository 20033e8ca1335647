//! A crate's manifest, as Cargo reads it.
//!
//! Cargo is shown the one manifest, in a stand-in workspace. So a folder need not be a member, a
//! neighbour's broken manifest is no matter, and the answer can be kept for as long as the text stays.

use super::workspace::{list_in, Workspace};
use crate::bundler::{Crate, Project, Refusal};
use crate::support::files::{self, Scratch};
use crate::support::json::Json;
use crate::support::random::hash;
use crate::support::{At, Error, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The files that Cargo finds without being told.
const TARGETS: [&str; 3] = ["src/main.rs", "src/lib.rs", "build.rs"];

pub struct Package {
    pub edition: String,
    /// Its `[package.metadata.judge]`.
    pub settings: Json,
    description: Json,
    /// Where the workspace was when Cargo read it, and where it is.
    roots: (PathBuf, PathBuf),
}

pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn ask_cargo(manifest: &Path) -> Result<Vec<u8>> {
    let mut command = cargo();
    command.args([
        "metadata",
        "--no-deps",
        "--offline",
        "--format-version=1",
        "--color=never",
        "--manifest-path",
    ]);
    let output = command.arg(manifest).output().at(Path::new("cargo"))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(Error::Usage(
        String::from_utf8_lossy(&output.stderr).trim().trim_start_matches("error: ").into(),
    ))
}

/// The workspace's manifest without its lists of members.
fn stand_in(manifest: &str) -> String {
    let mut text = manifest.to_string();
    for key in ["members", "default-members", "exclude"] {
        if let Some(list) = list_in(&text, key) {
            text.replace_range(text[..list.start].rfind('\n').unwrap_or(0)..=list.end, "");
        }
    }
    text
}

/// Cargo's answer for the crate at `place` in the workspace.
fn ask_apart(workspace: &Workspace, place: &Path) -> Result<Vec<u8>> {
    let folder = workspace.root.join(place);
    let member = Json::Text(place.to_string_lossy().into());
    let root = stand_in(&files::read_text(&workspace.root.join("Cargo.toml"))?);
    let own = judge_support::encoding::tidy(files::read(&folder.join("Cargo.toml"))?);
    let targets: Vec<_> = TARGETS.iter().filter(|target| folder.join(target).is_file()).collect();
    let kept = workspace
        .cache
        .join(format!("manifests/{:016x}", hash(format!("{root}{member}{own:?}{targets:?}"))));
    if let Ok(answer) = std::fs::read(&kept) {
        return Ok(answer);
    }
    let scratch = Scratch::new(&workspace.cache.join("manifests"))?;
    // Cargo does not look for the crates that it depends on in folders that are excluded.
    let folders = files::list(&workspace.root)?.into_iter().filter(|path| path.is_dir());
    let others = Json::List(folders.map(|path| Json::Text(files::name_of(&path))).collect());
    let lists = format!("[workspace]\nmembers = [{member}]\nexclude = {others}");
    scratch.write("Cargo.toml", root.replacen("[workspace]", &lists, 1))?;
    let manifest = scratch.path.join(place).join("Cargo.toml");
    files::create(&manifest, own)?;
    targets
        .iter()
        .try_for_each(|target| files::create(&scratch.path.join(place).join(target), ""))?;
    let marker = format!("{}{}", files::name_of(&scratch.path), std::path::MAIN_SEPARATOR);
    let answer = ask_cargo(&manifest).map_err(|error| {
        // Each path in the message loses its start, up to the stand-in workspace.
        let mut message =
            error.to_string().replace(&scratch.path.join("").display().to_string(), "");
        while let Some((before, after)) = message.split_once(&marker) {
            message =
                format!("{}{after}", &before[..before.rfind(' ').map_or(0, |space| space + 1)]);
        }
        let name = files::short_path(&folder.join("Cargo.toml"));
        Error::Usage(format!(
            "Cargo cannot read {name}: {}",
            message.replace("../", "").replace("--> ..", "--> ")
        ))
    })?;
    files::replace(&kept, &answer)?;
    Ok(answer)
}

impl Package {
    pub fn read(workspace: &Workspace, folder: &Path) -> Result<Package> {
        let manifest = folder.join("Cargo.toml");
        // A stand-in cannot serve for a crate that leans on files elsewhere.
        let (answer, is_apart) =
            match folder.strip_prefix(&workspace.root).map(|place| ask_apart(workspace, place)) {
                Ok(Ok(answer)) => (answer, true),
                Ok(Err(error)) => (ask_cargo(&manifest).map_err(|_| error)?, false),
                Err(_) => (ask_cargo(&manifest)?, false),
            };
        let answer = judge_support::json::parse(&answer)
            .map_err(|why| crate::cli::messages::support::json_error(&why))
            .map_err(|why| Error::Failed(format!("cargo metadata: {why}")))?;
        let seen_root = PathBuf::from(answer.get("workspace_root").text().unwrap_or_default());
        let roots = (seen_root.clone(), if is_apart { workspace.root.clone() } else { seen_root });
        let mut package = Package {
            edition: String::new(),
            settings: Json::Null,
            description: Json::Null,
            roots,
        };
        let is_it = |found: &&Json| {
            package.path(found.get("manifest_path")).is_some_and(|path| path == manifest)
        };
        let found = answer.get("packages").items().iter().find(is_it);
        package.description = found.cloned().ok_or_else(|| {
            Error::Usage(format!("{} has no [package]", files::short_path(&manifest)))
        })?;
        package.edition = package.description.get("edition").text().unwrap_or("2021").into();
        package.settings = package.description.get("metadata").get("judge").clone();
        Ok(package)
    }

    fn path(&self, seen: &Json) -> Option<PathBuf> {
        let seen = Path::new(seen.text()?);
        Some(seen.strip_prefix(&self.roots.0).map_or(seen.into(), |rest| self.roots.1.join(rest)))
    }

    fn target(&self, kinds: &[&str]) -> Option<&Json> {
        let is_it =
            |target: &&Json| texts(target.get("kind")).any(|kind| kinds.contains(&kind.as_str()));
        self.description.get("targets").items().iter().find(is_it)
    }

    fn as_crate(&self, kinds: &[&str]) -> Crate {
        let name = self.description.get("name").text().unwrap_or_default();
        let target = self.target(kinds).unwrap_or(&Json::Null);
        let lack = match target {
            _ if self.target(&["proc-macro"]).is_some() => {
                Some(Refusal::ProceduralMacro { package: name.into() })
            }
            _ if self.target(&["custom-build"]).is_some() => {
                Some(Refusal::BuildScript { package: name.into() })
            }
            Json::Null => Some(Refusal::NoLibrary { package: name.into() }),
            _ => None,
        };
        Crate {
            name: target.get("name").text().unwrap_or(name).replace('-', "_"),
            root: self.path(target.get("src_path")).unwrap_or_default(),
            refusal: lack,
            ..Crate::default()
        }
    }

    /// `wanted`, and all that they turn on.
    fn features(&self, mut wanted: Vec<String>) -> BTreeSet<String> {
        let mut features = BTreeSet::new();
        while let Some(feature) = wanted.pop() {
            if features.insert(feature.clone()) {
                wanted.extend(texts(self.description.get("features").get(&feature)));
                wanted.extend(feature.split_once('/').map(|pair| pair.0.into()));
            }
        }
        features
    }

    /// The crate, and every library that it can reach.
    pub fn project(&self, workspace: &Workspace) -> Result<Project> {
        let mut project = Project::default();
        let mut main =
            Crate { features: self.features(vec!["default".into()]), ..self.as_crate(&["bin"]) };
        main.dependencies = self.link(workspace, &main.features, &mut project.libraries, 0)?;
        if self.target(&["lib"]).is_some() {
            let own = Crate {
                dependencies: main.dependencies.clone(),
                features: main.features.clone(),
                ..self.as_crate(&["lib"])
            };
            main.dependencies.push((own.name.clone(), project.libraries.len()));
            project.libraries.push(own);
        }
        project.main = main;
        Ok(project.with_shared_io(&workspace.shared_io()))
    }

    /// Adds its dependencies to `libraries`, and returns what it calls each and where that is.
    fn link(
        &self,
        workspace: &Workspace,
        features: &BTreeSet<String>,
        libraries: &mut Vec<Crate>,
        depth: usize,
    ) -> Result<Vec<(String, usize)>> {
        const DEEPEST: usize = 32;
        let mut links = Vec::new();
        for dependency in self
            .description
            .get("dependencies")
            .items()
            .iter()
            .filter(|it| *it.get("kind") == Json::Null)
        {
            let name = dependency.get("name").text().unwrap_or_default();
            let called = dependency.get("rename").text();
            let library = match self.path(dependency.get("path")) {
                Some(_) if depth > DEEPEST => {
                    return Err(Error::Usage(format!("{name} depends on itself, round a circle")))
                }
                Some(folder) => {
                    let package = Package::read(workspace, &folder)?;
                    let prefixes =
                        ["/", "?/"].map(|slash| format!("{}{slash}", called.unwrap_or(name)));
                    let passed = features.iter().flat_map(|feature| {
                        prefixes
                            .iter()
                            .filter_map(|prefix| Some(feature.strip_prefix(prefix)?.into()))
                    });
                    let default = (*dependency.get("uses_default_features") == Json::Bool(true))
                        .then(|| "default".into());
                    let features = package.features(
                        texts(dependency.get("features")).chain(passed).chain(default).collect(),
                    );
                    let dependencies = package.link(workspace, &features, libraries, depth + 1)?;
                    Crate {
                        features,
                        dependencies,
                        ..package.as_crate(&["lib", "rlib", "proc-macro"])
                    }
                }
                None => {
                    let refusal = Refusal::NotAPathDependency { package: name.into() };
                    Crate {
                        name: name.replace('-', "_"),
                        refusal: Some(refusal),
                        ..Crate::default()
                    }
                }
            };
            let known = libraries
                .iter()
                .position(|known| (&known.name, &known.root) == (&library.name, &library.root));
            links.push((
                called.unwrap_or(&library.name).replace('-', "_"),
                known.unwrap_or(libraries.len()),
            ));
            match known {
                Some(index) => libraries[index].features.extend(library.features),
                None => libraries.push(library),
            }
        }
        Ok(links)
    }
}

fn texts(list: &Json) -> impl Iterator<Item = String> + '_ {
    list.items().iter().filter_map(Json::text).map(String::from)
}
