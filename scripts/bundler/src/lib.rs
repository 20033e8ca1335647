//! Turns a solution and the libraries that it uses into the one file that people paste.
//!
//! Each crate is loaded as tokens, cut down to what is needed, and has its paths moved. The
//! solution keeps its text, and each library follows it as a module.

mod condition;
mod imports;
mod items;
mod lexer;
mod load;
mod print;
mod prune;
mod relocate;
mod seal;
mod shake;

pub use load::source_text;
pub use print::LineMap;
pub use seal::{is_intact, sealed};

use items::items;
use judge_support::files;
use lexer::{code, next_code, tokens, Kind, Token};
use load::Loader;
use relocate::{relocate, Neighbour};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a crate cannot go into one file, whatever its source says.
#[derive(Clone, Debug)]
pub enum Refusal {
    ProceduralMacro { package: String },
    BuildScript { package: String },
    NoLibrary { package: String },
    NotAPathDependency { package: String },
}

#[derive(Clone, Debug)]
pub enum Error {
    /// A library's root file cannot be read.
    File(files::Error),
    Refused(Refusal),
    /// The source cannot be bundled, because of what is on this line.
    Source {
        file: String,
        line: usize,
        fault: Fault,
    },
}

#[derive(Clone, Debug)]
pub enum Fault {
    NotUtf8,
    Unreadable(files::Error),
    Other(String),
}

impl From<files::Error> for Error {
    fn from(error: files::Error) -> Error {
        Error::File(error)
    }
}

const SHARED_IO: &str = "shared_io";

#[derive(Clone, Default)]
pub struct Crate {
    pub name: String,
    /// Its `main.rs` or `lib.rs`.
    pub root: PathBuf,
    pub features: BTreeSet<String>,
    /// What it calls each crate that it depends on, and where that is in [`Project::libraries`].
    pub dependencies: Vec<(String, usize)>,
    /// Why it cannot be bundled, if it cannot.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Default)]
pub struct Project {
    pub main: Crate,
    pub libraries: Vec<Crate>,
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Takes shared-io's small build, and squeezes its text.
    pub is_small: bool,
    /// Leaves nothing out of a library that is used.
    pub keeps_all: bool,
}

pub struct Bundle {
    pub text: String,
    pub lines: LineMap,
    /// The first file that it holds beyond the one that it was made from.
    pub other_file: Option<String>,
}

impl Project {
    /// A file with no manifest, which may use the shared-io whose sources are in `library`.
    pub fn loose(file: &Path, library: &Path) -> Project {
        let main = Crate { name: "main".into(), root: file.into(), ..Crate::default() };
        Project { main, libraries: Vec::new() }.with_shared_io(library)
    }

    /// Drivers use shared-io, so a solution has it whether it asks or not.
    pub fn with_shared_io(mut self, library: &Path) -> Project {
        let known = self.libraries.iter().position(|library| library.name == SHARED_IO);
        if self.main.dependencies.iter().all(|link| link.0 != SHARED_IO) {
            self.main.dependencies.push((SHARED_IO.into(), known.unwrap_or(self.libraries.len())));
        }
        if known.is_none() {
            self.libraries.push(Crate {
                name: SHARED_IO.into(),
                root: library.join("lib.rs"),
                ..Crate::default()
            });
        }
        self
    }

    /// `source` stands for the main crate's root file, which messages call `name`.
    pub fn bundle(&self, source: &str, name: &str, options: Options) -> Result<Bundle> {
        let mut files = Vec::new();
        let mut solution = Loader { owner: &self.main, files: &mut files }.load(source, name)?;
        while solution.last().is_some_and(|last| last.kind == Kind::Space) {
            solution.pop();
        }
        let mut libraries = vec![None; self.libraries.len()];
        self.load_used(&self.main, &solution, &mut libraries, &mut files, options)?;
        if !options.keeps_all {
            self.cut_down(&solution, &mut libraries);
        }

        let neighbours = |owner: &'_ Crate, source: &[Token]| -> Vec<(String, usize)> {
            owner
                .dependencies
                .iter()
                .filter(|it| is_used(&it.0, source) && libraries[it.1].is_some())
                .cloned()
                .collect()
        };
        let moved = |owner: &Crate, source: &[Token], home: Option<&str>| {
            let used = neighbours(owner, source);
            let all = used.iter().map(|(name, index)| Neighbour {
                name,
                module: &self.libraries[*index].name,
                tokens: libraries[*index].as_deref().unwrap_or_default(),
            });
            relocate(source, home, &all.collect::<Vec<_>>())
        };
        let mut modules = Vec::new();
        for (library, source) in self.libraries.iter().zip(&libraries) {
            let Some(source) = source else { continue };
            let body = moved(library, &without_crate_attributes(source), Some(&library.name));
            let is_compact = options.is_small && library.name == SHARED_IO;
            modules.push((
                library.name.as_str(),
                if is_compact { print::compact(body) } else { print::plain(body) },
            ));
        }
        let other_file = files.get(1).cloned();
        let (text, lines) =
            print::print(&assemble(moved(&self.main, &solution, None), modules), files);
        Ok(Bundle { text, lines, other_file })
    }

    /// Loads the libraries that `source` names, and those that they name.
    fn load_used(
        &self,
        owner: &Crate,
        source: &[Token],
        loaded: &mut [Option<Vec<Token>>],
        files: &mut Vec<String>,
        options: Options,
    ) -> Result<()> {
        for (name, index) in &owner.dependencies {
            if loaded[*index].is_some() || !is_used(name, source) {
                continue;
            }
            let mut library = self.libraries[*index].clone();
            if let Some(why) = library.refusal {
                return Err(Error::Refused(why));
            }
            library
                .features
                .extend((options.is_small && library.name == SHARED_IO).then(|| "small".into()));
            let shown = files::short_path(&library.root);
            let text = source_text(files::read(&library.root)?, &shown)?;
            let tokens = Loader { owner: &library, files }.load(&text, &shown)?;
            loaded[*index] = Some(tokens.clone());
            self.load_used(&library, &tokens, loaded, files, options)?;
        }
        Ok(())
    }

    fn cut_down(&self, solution: &[Token], libraries: &mut [Option<Vec<Token>>]) {
        let shared = self.libraries.iter().position(|library| library.name == SHARED_IO);
        let shared_source = shared.and_then(|index| libraries[index].take());
        let names = |index: usize| {
            let links =
                self.libraries.iter().chain([&self.main]).flat_map(|owner| &owner.dependencies);
            links.filter(|link| link.1 == index).map(|link| link.0.as_str()).collect()
        };
        let whole = libraries.to_vec();
        let named: Vec<_> = whole
            .iter()
            .enumerate()
            .filter_map(|(index, source)| Some((names(index), source.as_deref()?)))
            .collect();
        let needs = prune::Needs::of(solution, &named);
        for (library, source) in libraries.iter_mut().zip(&whole) {
            *library = source.as_deref().and_then(|source| needs.kept(source));
        }
        if let Some((index, source)) = shared.zip(shared_source) {
            let users: Vec<Token> =
                libraries.iter().flatten().flatten().chain(solution).cloned().collect();
            libraries[index] = Some(shake::shake(&users, &source));
        }
    }
}

/// Whether `source` uses the crate called `name`, and has no module of that name in its place.
fn is_used(name: &str, source: &[Token]) -> bool {
    let words = code(source);
    let is_mention =
        |pair: &[&str]| pair == [name, "::"] || pair == ["use", name] || pair == ["crate", name];
    words.windows(2).any(is_mention) && !words.windows(2).any(|pair| pair == ["mod", name])
}

/// Whether `source` uses shared-io and has no copy of it.
pub fn needs_shared_io(source: &str) -> bool {
    is_used(SHARED_IO, &tokens(source))
}

/// Those that only a crate can have, and lints, which are its own author's business.
fn without_crate_attributes(source: &[Token]) -> Vec<Token> {
    let is_kept =
        |item: &&items::Item| item.keyword != "#" || matches!(item.name, "allow" | "warn");
    items(source).iter().filter(is_kept).flat_map(|item| item.tokens.to_vec()).collect()
}

fn assemble(mut solution: Vec<Token>, modules: Vec<(&str, Vec<Token>)>) -> Vec<Token> {
    solution.extend(tokens("\n"));
    if modules.is_empty() {
        return solution;
    }
    // The lints that the solution denies must not reach a library, and `forbid` has no exceptions.
    let (mut allowed, mut header, mut denials) =
        (String::from("dead_code, unused_imports"), 0, Vec::new());
    for item in items(&solution).iter().take_while(|item| item.keyword == "#") {
        if let ["#", "!", "[", "deny" | "forbid", "(", lints @ .., ")", "]"] =
            &code(item.tokens)[..]
        {
            allowed += &format!(", {}", lints.concat().trim_end_matches(','));
            denials.extend(
                item.tokens.iter().position(|token| token.text == "forbid").map(|at| header + at),
            );
        }
        header += item.tokens.len();
    }
    denials.into_iter().for_each(|at| solution[at].text = "deny".into());

    let names: Vec<_> = modules.iter().map(|module| module.0.replace('_', "-")).collect();
    let mut added = Vec::new();
    for (name, body) in &modules {
        let start = body.iter().position(|token| token.kind != Kind::Space).unwrap_or_default();
        let end =
            body.iter().rposition(|token| token.kind != Kind::Space).map_or(start, |last| last + 1);
        let macros = if *name == SHARED_IO { "" } else { ", unused_macros" };
        added.extend(
            [
                &tokens(&format!("#[allow({allowed}{macros})]\nmod {name} {{\n")),
                &body[start..end],
                &tokens("\n}\n"),
            ]
            .concat(),
        );
    }
    let remark = |opening: &str| {
        tokens(&format!(
            "\n// {opening} what it uses of {}, added by `cargo judge bundle`.\n",
            names.join(", ")
        ))
    };
    // A macro is in scope in all the text below it. If one of the solution's could be taken for a
    // library's, the libraries go first.
    let (own, theirs) = (code(&solution), code(&added));
    let is_called = |name: &str| theirs.windows(2).any(|pair| pair == [name, "!"]);
    if own.windows(3).any(|three| three[0] == "macro_rules" && is_called(three[2])) {
        let code_start = next_code(&solution, header).unwrap_or(solution.len());
        let last_doc = solution[header..code_start].iter().rposition(Token::is_inner_doc);
        let header = header + last_doc.map_or(0, |at| at + 1);
        [
            &solution[..header],
            &remark("The solution is at the end. First comes"),
            &added,
            &solution[header..],
        ]
        .concat()
    } else {
        [solution, remark("The solution ends here. Below is"), added].concat()
    }
}
