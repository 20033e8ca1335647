//! Makes a runnable program of a source file, by its language's row and its site's rule.

use super::cache::{outside_files, Compilation};
use super::scan::Scan;
use super::tools::Tool;
use super::{Language, Signature, Site, Toolbox};
use crate::bundler::{Bundle, Project};
use crate::process::{Output, Program};
use crate::support::{files, At, Error, Result};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(name: &str) -> Result<Source> {
        Source::new(name, judge_support::encoding::tidy(files::read_named(name)?))
    }

    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Source> {
        Ok(Source {
            name: name.into(),
            path: std::path::absolute(name).at(Path::new(name))?,
            bytes,
        })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// What a site takes.
#[derive(Clone, Copy)]
pub enum Call<'a> {
    Program,
    Function(&'a Signature),
    /// A whole program, or a file with the function alone.
    Either(&'a Signature),
}

#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub source: &'a Source,
    /// More files of the same program.
    pub others: &'a [Source],
    pub language: &'static Language,
    pub site: &'static Site,
    pub call: Call<'a>,
    pub is_debug: bool,
    /// For Rust: the crates that it may use, its edition, and whether to take the small shared-io.
    pub project: &'a Project,
    pub edition: &'a str,
    pub is_small: bool,
}

impl<'a> Order<'a> {
    /// For a whole program, built in the plainest way.
    pub fn new(source: &'a Source, language: &'static Language, project: &'a Project) -> Order<'a> {
        let (site, call) = (Site::local(), Call::Program);
        Order {
            source,
            others: &[],
            language,
            site,
            call,
            is_debug: false,
            project,
            edition: "2021",
            is_small: false,
        }
    }
}

#[derive(Default)]
pub struct Built {
    pub program: Program,
    /// A server that runs it without starting anew.
    pub warm: Option<Program>,
    /// Whether it is a driver around a function.
    pub is_driven: bool,
    /// Whether that driver wants the expected answer after the arguments.
    pub needs_answer: bool,
    /// What to know or change before pasting it.
    pub notes: Vec<String>,
    /// A file that the source names, and may open in place of stdin.
    pub local_file: Option<String>,
    /// For Rust: the text that was compiled.
    pub bundle: Option<Bundle>,
    /// Our names for the user's files, and theirs.
    pub renames: Vec<(String, String)>,
}

impl Built {
    pub fn of(program: Program) -> Built {
        Built { program, ..Built::default() }
    }

    /// A compiler's or a runtime's message, in terms of the user's own files.
    pub fn restate(&self, message: &str) -> String {
        match &self.bundle {
            Some(bundle) => bundle.lines.restate(message, super::RUST.file),
            None => {
                // In Node's traces, a driver's frame would point past the end of the user's file.
                let is_drivers = |line: &str| {
                    self.is_driven
                        && ["at Object.<anonymous>", "at file://"]
                            .iter()
                            .any(|start| line.trim_start().starts_with(start))
                };
                let own = message
                    .split_inclusive('\n')
                    .filter(|line| !line.contains("node:internal") && !is_drivers(line));
                self.renames.iter().fold(own.collect(), |text: String, (ours, theirs)| {
                    replace_name(&text, ours, theirs)
                })
            }
        }
    }
}

/// Leaves `ours` where it is only the end of a longer name or path.
fn replace_name(text: &str, ours: &str, theirs: &str) -> String {
    let mut parts = text.split(ours);
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |text, rest| {
        let text = text.strip_suffix("./").filter(|_| !text.ends_with("../")).unwrap_or(&text);
        let is_inside = text.ends_with(|c: char| c.is_alphanumeric() || "_-\\/".contains(c))
            && !ours.starts_with('/');
        format!("{text}{}{rest}", if is_inside { ours } else { theirs })
    })
}

pub type Step = fn(&mut Recipe) -> Result<()>;

/// A build in the making, which a language's steps may change.
pub struct Recipe<'a> {
    pub toolbox: &'a Toolbox,
    pub order: Order<'a>,
    pub tool: Tool,
    pub scan: &'a Scan,
    /// The function to call, if it is driven.
    pub function: Option<&'a Signature>,
    /// Which of the language's dialects this is.
    pub dialect: usize,
    /// What the build's folder starts with. The first is our copy of the source.
    pub files: Vec<(String, Vec<u8>)>,
    values: HashMap<&'static str, Vec<OsString>>,
    pub built: Built,
}

impl<'a> Recipe<'a> {
    pub fn set(
        &mut self,
        name: &'static str,
        words: impl IntoIterator<Item = impl Into<OsString>>,
    ) {
        self.values.insert(name, words.into_iter().map(Into::into).collect());
    }

    pub fn append(&mut self, name: &'static str, word: impl Into<OsString>) {
        self.values.entry(name).or_default().push(word.into());
    }

    pub fn add_file(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.files.push((name.into(), contents.into()));
    }

    /// Gives our copy of the source another name, which the compiler is then given.
    pub fn rename_source(&mut self, name: String) {
        self.values.get_mut("sources").expect("a recipe starts with it")[0] = name.clone().into();
        self.files[0].0 = name;
    }

    pub fn signature(&self) -> &'a Signature {
        self.function.expect("only a function is driven")
    }

    pub fn note(&mut self, note: &str) {
        self.built.notes.push(format!("{} {note}", self.order.source.name));
    }

    pub fn note_beside(&mut self, name: &str) {
        self.note(&format!("uses {name}, which the site will not have; copy its text in"));
    }

    /// The words of a line of the table.
    fn expand(&self, line: &str) -> Vec<OsString> {
        let value = |name: &str| self.values.get(name).cloned().unwrap_or_default();
        let expand_word = |word: &str| match word
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'))
        {
            Some(name) if !name.contains('{') => value(name),
            _ => {
                let pieces = word.split(['{', '}']).enumerate();
                vec![pieces
                    .flat_map(
                        |(at, piece)| if at % 2 == 0 { vec![piece.into()] } else { value(piece) },
                    )
                    .collect()]
            }
        };
        line.split_whitespace().flat_map(expand_word).collect()
    }

    fn compilation(&self) -> Compilation<'_> {
        Compilation {
            tool: &self.tool,
            command: self.expand(self.order.language.compile),
            files: &self.files,
        }
    }

    fn finish(mut self, folder: &Path) -> Built {
        let Order { language, site, source, .. } = self.order;
        // Python's lists its own folder's modules, and C's every header, the system's too.
        let beside =
            outside_files(folder).into_iter().filter(|file| file.starts_with(source.folder()));
        for file in beside.filter(|file| language.name != "java" && !file.starts_with("/usr")) {
            self.note_beside(
                &file.strip_prefix(source.folder()).unwrap_or(&file).to_string_lossy(),
            );
        }
        if !language.dialects[self.dialect].note.is_empty() {
            self.note(language.dialects[self.dialect].note);
        }
        if let Some(complaint) = site.size_complaint(source.bytes.len()) {
            self.note(&complaint);
        }
        self.set("build", [folder]);
        self.set("flags", site.rule(Some(language)).run.split_whitespace());
        let output = if self.function.is_some() { Output::File } else { Output::Stdout };
        let program =
            |line: &str| Program { words: self.expand(line), output, ..self.built.program.clone() };
        // A warm Python forks, which Windows cannot.
        let warm = (!language.warm.is_empty() && (cfg!(unix) || !language.warm.contains(".py")))
            .then(|| program(language.warm));
        let program = program(language.run);
        self.built
            .renames
            .insert(0, (folder.join(&self.files[0].0).display().to_string(), source.name.clone()));
        Built { program, warm, ..self.built }
    }
}

/// The function to drive, or `None` to run the source as a whole program.
fn function_of<'a>(order: &Order<'a>, scan: &Scan) -> Result<Option<&'a Signature>> {
    let (Call::Function(signature) | Call::Either(signature)) = order.call else { return Ok(None) };
    let is_defined = scan.has_word(&signature.name);
    if matches!(order.call, Call::Either(_)) || order.language.may_read_arguments {
        let reads_input = order.language.reads_input.iter().any(|sign| scan.has_sign(sign));
        return Ok((is_defined && !reads_input).then_some(signature));
    }
    is_defined.then_some(Some(signature)).ok_or_else(|| {
        Error::Compile(format!(
            "{} defines no function `{}`, which this judge calls; for a program that reads stdin, use --command or another --for",
            order.source.name, signature.name
        ))
    })
}

impl Toolbox {
    fn recipe<'a>(
        &'a self,
        order: Order<'a>,
        scan: &'a Scan,
        dialect: usize,
    ) -> Result<Recipe<'a>> {
        let (language, source) = (order.language, order.source);
        let (tool, function) = (self.tool(language)?, function_of(&order, scan)?);
        let built = Built {
            is_driven: function.is_some(),
            local_file: scan.local_file().map(String::from),
            ..Built::default()
        };
        let files = vec![(language.file.into(), source.bytes.clone())];
        let mut recipe = Recipe {
            toolbox: self,
            order,
            tool: tool.clone(),
            scan,
            function,
            dialect,
            files,
            values: HashMap::new(),
            built,
        };
        recipe.set("tool", [tool.path]);
        recipe.set("exe", [std::env::consts::EXE_SUFFIX]);
        recipe.set("path", [&source.path]);
        recipe.set("beside", [source.folder()]);
        recipe.set("entry", [language.file]);
        recipe.set("sources", [language.file]);
        for other in order.others {
            recipe.add_file(&files::name_of(&other.path), other.bytes.clone());
            recipe.append("sources", Path::new(".").join(files::name_of(&other.path)));
        }
        if function.is_some() {
            (language.drive)(&mut recipe)?;
        }
        (language.prepare)(&mut recipe)?;
        let debug = if order.is_debug { language.debug } else { "" };
        let flags =
            [language.dialects[dialect].flags, order.site.rule(Some(language)).compile, debug]
                .join(" ");
        recipe.set("flags", recipe.expand(&flags));
        recipe.built.renames.push((recipe.files[0].0.clone(), source.name.clone()));
        Ok(recipe)
    }

    pub fn build(&self, order: Order) -> Result<Built> {
        let scan = Scan::new(&order.source.bytes, order.language.comment);
        let mut recipes = Vec::new();
        for dialect in 0..order.language.dialects.len() {
            let recipe = self.recipe(order, &scan, dialect)?;
            match recipe.compilation().found(&self.cache) {
                Some(folder) => return Ok(recipe.finish(&folder)),
                None => recipes.push(recipe),
            }
        }
        let mut complaint = None;
        for recipe in recipes {
            match recipe.compilation().run(&self.cache) {
                Ok(folder) => return Ok(recipe.finish(&folder)),
                Err(Error::Compile(message)) if is_unknown_dialect(&message) => {}
                Err(Error::Compile(message)) => {
                    let is_telling = order.language.dialects[recipe.dialect].is_telling;
                    complaint = complaint.or(is_telling.then(|| recipe.built.restate(&message)));
                }
                Err(other) => return Err(other),
            }
        }
        Err(Error::Compile(
            complaint
                .unwrap_or_else(|| "the compiler knows none of the language's standards".into()),
        ))
    }
}

fn is_unknown_dialect(message: &str) -> bool {
    message.lines().next().is_some_and(|line| {
        line.contains("-std=") && (line.contains("unrecognized") || line.contains("invalid value"))
    })
}
