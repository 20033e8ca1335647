//! Takes a project through the steps that make its bundle.

use crate::error::{Error, Result};
use crate::load::{load_crate, source_text, SourceFiles};
use crate::output::assemble::{assemble, Module};
use crate::output::line_map::LineMap;
use crate::output::spacing;
use crate::project::{Crate, Project, SHARED_IO};
use crate::prune::prune;
use crate::relocate::{relocate, Dependency};
use crate::syntax::items::{parse_items, ItemKind};
use crate::syntax::lexer::generated;
use crate::syntax::names::uses_crate;
use crate::syntax::token::{text_of, Token};
use judge_support::files;

/// The feature of shared-io that trades speed for size.
const SMALL_FEATURE: &str = "small";

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Takes shared-io's small build, and minifies its text.
    pub is_small: bool,
    /// Prunes nothing from a library that is used. Pruning goes by names and can drop too much, so
    /// this is worth a try when a bundle does not compile.
    pub keeps_all: bool,
}

/// The file to paste.
pub struct Bundle {
    pub text: String,
    pub lines: LineMap,
    /// The first file that was read besides the solution's root file, if there is any.
    pub other_file: Option<String>,
}

/// Whether `source` uses shared-io and holds no copy of it.
pub fn needs_shared_io(source: &str) -> bool {
    uses_crate(&generated(source), SHARED_IO)
}

impl Project {
    /// Bundles the project. `source` is the text of the solution's root file, which is not read
    /// from the disk, and `name` is what messages call that file.
    pub fn bundle(&self, source: &str, name: &str, options: Options) -> Result<Bundle> {
        let mut bundler = Bundler {
            project: self,
            options,
            files: SourceFiles::default(),
            libraries: vec![None; self.libraries.len()],
        };
        let solution = bundler.load_solution(source, name)?;
        bundler.load_libraries(used_libraries(&self.main, &solution))?;
        if !options.keeps_all {
            bundler.libraries = prune(self, &solution, bundler.libraries);
        }
        let tokens = assemble(bundler.relocate(&self.main, &solution, None), bundler.modules());

        let file_names = bundler.files.names;
        let other_file = file_names.get(1).cloned();
        Ok(Bundle { text: text_of(&tokens), lines: LineMap::new(&tokens, file_names), other_file })
    }
}

struct Bundler<'a> {
    project: &'a Project,
    options: Options,
    files: SourceFiles,
    /// The tokens of each of the project's libraries, or `None` for one that is not in the bundle.
    libraries: Vec<Option<Vec<Token>>>,
}

impl Bundler<'_> {
    fn load_solution(&mut self, source: &str, name: &str) -> Result<Vec<Token>> {
        let root_file = self.files.lex(source, name);
        let mut solution = load_crate(&self.project.main, &root_file, &mut self.files)?;
        while solution.last().is_some_and(Token::is_space) {
            solution.pop();
        }
        Ok(solution)
    }

    /// Loads the libraries with these indexes, and those that they use in turn.
    fn load_libraries(&mut self, indexes: Vec<usize>) -> Result<()> {
        for index in indexes {
            if self.libraries[index].is_none() {
                let library = &self.project.libraries[index];
                let tokens = self.load_library(library.clone())?;
                let used = used_libraries(library, &tokens);
                self.libraries[index] = Some(tokens);
                self.load_libraries(used)?;
            }
        }
        Ok(())
    }

    fn load_library(&mut self, mut library: Crate) -> Result<Vec<Token>> {
        if let Some(refusal) = library.refusal {
            return Err(Error::Refused(refusal));
        }
        if self.is_small(&library) {
            library.features.insert(SMALL_FEATURE.into());
        }
        let name = files::short_path(&library.root);
        let source = source_text(files::read(&library.root)?, &name)?;
        let root_file = self.files.lex(&source, &name);
        load_crate(&library, &root_file, &mut self.files)
    }

    fn is_small(&self, library: &Crate) -> bool {
        self.options.is_small && library.is_shared_io()
    }

    /// Each library that is in the bundle, as the module that it becomes.
    fn modules(&self) -> Vec<Module<'_>> {
        let mut modules = Vec::new();
        for (library, tokens) in self.project.libraries.iter().zip(&self.libraries) {
            let Some(tokens) = tokens else { continue };
            let tokens = without_crate_attributes(tokens);
            let relocated = self.relocate(library, &tokens, Some(&library.name));
            let body = if self.is_small(library) {
                spacing::minify(relocated)
            } else {
                spacing::tidy(relocated)
            };
            modules.push(Module { library, body });
        }
        modules
    }

    /// `module` is the one that the crate becomes, or `None` for the solution.
    fn relocate(&self, target: &Crate, tokens: &[Token], module: Option<&str>) -> Vec<Token> {
        let mut dependencies = Vec::new();
        for (name, index) in &target.dependencies {
            let Some(library_tokens) = &self.libraries[*index] else { continue };
            if uses_crate(tokens, name) {
                let module = &self.project.libraries[*index].name;
                dependencies.push(Dependency { name, module, tokens: library_tokens });
            }
        }
        relocate(&parse_items(tokens), module, &dependencies)
    }
}

/// The indexes of the dependencies that a crate's code uses. The others are not even read, so an
/// unused dependency on crates.io does no harm.
fn used_libraries(target: &Crate, tokens: &[Token]) -> Vec<usize> {
    let mut indexes = Vec::new();
    for (name, index) in &target.dependencies {
        if uses_crate(tokens, name) {
            indexes.push(*index);
        }
    }
    indexes
}

/// Drops a library's `#![...]` attributes, except `allow` and `warn`. A module cannot have most of
/// them, and a lint that the library's author denies should not stop a solution.
fn without_crate_attributes(library: &[Token]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for item in parse_items(library) {
        if item.kind != ItemKind::InnerAttribute || matches!(item.name, "allow" | "warn") {
            tokens.extend_from_slice(item.tokens);
        }
    }
    tokens
}
