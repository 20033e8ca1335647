//! The file that a new solution starts from, as its site would show it.
//!
//! A whole program's is a file in `template/`. A function's is written for its signature by
//! `functions`, in the `types` that the site uses. If a program's input has a format, `reading`
//! writes the code that reads it, and a `seal` later shows whether the user has edited that.

mod functions;
mod reading;
mod seal;
mod types;

pub use reading::NoReadingCode;

use crate::call::check_driver;
use crate::error::Result;
use crate::function::Function;
use crate::language::{Adapter, Language};
use crate::paste::java_class::with_class_name;
use crate::site::Site;
use functions::Head;
use judge_schema::Schema;
use judge_statement::Declaration;

pub struct Stub {
    /// Its path in the problem's folder.
    pub file: String,
    pub text: String,
}

/// `template` is the user's own text to start from. `problem` is the problem's name.
pub fn program_stub(
    language: &Language,
    site: &Site,
    template: Option<String>,
    problem: &str,
) -> Stub {
    let file = file_name(language, site, false);
    let mut text =
        template.unwrap_or_else(|| own_program(language, site).replace("{name}", problem));
    if let (Adapter::Java, Some(class)) = (language.adapter, file.strip_suffix(".java")) {
        text = with_class_name(&text, site, "main", class).map_or(text, |(renamed, _)| renamed);
    }
    Stub { file, text }
}

/// A whole program that reads the input of this schema, and whose `solve` is not written yet.
pub fn reading_stub(
    language: &Language,
    site: &Site,
    schema: &Schema,
    problem: &str,
) -> std::result::Result<Stub, NoReadingCode> {
    let source = reading::source(schema, language, site, problem)?;
    let Stub { file, text } = program_stub(language, site, Some(source), problem);
    Ok(Stub { file, text: seal::sealed(&text, language) })
}

/// Whether a solution is still the plain starter, or reading code that nobody has edited. Its
/// lines must end with LF.
pub fn is_untouched(solution: &[u8], language: &Language, site: &Site, problem: &str) -> bool {
    let starter = program_stub(language, site, None, problem);
    solution == starter.text.as_bytes() || seal::is_intact(solution, language)
}

pub fn function_stub(
    language: &Language,
    site: &'static Site,
    declaration: &Declaration,
    problem: &str,
) -> Result<Stub> {
    let function = Function::wanted(&declaration.signature, language, site);
    check_driver(&function, language, site)?;
    let head = Head::new(&function, declaration, language, site);
    let text = match language.adapter {
        Adapter::Rust => head.rust(problem),
        Adapter::C => head.c(),
        Adapter::Cpp => head.cpp(),
        Adapter::Go => head.go(),
        Adapter::Java => head.java(),
        Adapter::Kotlin => head.kotlin(),
        Adapter::Python => head.python(),
        Adapter::CommonJs | Adapter::EsModule => head.javascript(),
        Adapter::Dotnet | Adapter::Mono => head.csharp(),
    };
    Ok(Stub { file: file_name(language, site, true), text })
}

fn file_name(language: &Language, site: &Site, is_function: bool) -> String {
    let stem = match (language.adapter, is_function) {
        (Adapter::Rust, _) => "src/main",
        (Adapter::Java | Adapter::Kotlin | Adapter::Dotnet | Adapter::Mono, true) => "Solution",
        (Adapter::Java, false) => site.java_class.unwrap_or("Main"),
        (Adapter::Kotlin | Adapter::Dotnet | Adapter::Mono, false) => "Main",
        (_, true) => "solution",
        (_, false) => "main",
    };
    format!("{stem}.{}", language.extensions[0])
}

fn own_program(language: &Language, site: &Site) -> &'static str {
    match (language.adapter, site.numbers_tests) {
        (Adapter::Rust, _) => include_str!("../template/main.rs"),
        (Adapter::C, _) => include_str!("../template/main.c"),
        (Adapter::Cpp, false) => include_str!("../template/main.cpp"),
        (Adapter::Cpp, true) => include_str!("../template/tests.cpp"),
        (Adapter::Go, _) => include_str!("../template/main.go"),
        (Adapter::Java, false) => include_str!("../template/Main.java"),
        (Adapter::Java, true) => include_str!("../template/Tests.java"),
        (Adapter::Kotlin, _) => include_str!("../template/Main.kt"),
        (Adapter::Python, false) => include_str!("../template/main.py"),
        (Adapter::Python, true) => include_str!("../template/tests.py"),
        (Adapter::CommonJs, _) => include_str!("../template/main.js"),
        (Adapter::EsModule, _) => include_str!("../template/main.mjs"),
        (Adapter::Dotnet | Adapter::Mono, _) => include_str!("../template/Main.cs"),
    }
}
