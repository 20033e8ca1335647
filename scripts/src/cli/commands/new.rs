//! `cargo judge new`

use crate::cli::args::{Args, Command, Flag};
use crate::cli::error::{Result, WrongCall};
use crate::cli::output::note;
use crate::cli::{flags, messages};
use judge_languages::{Caveat, Language, Site, RUST};
use judge_problem::{import, Added, Defaults, Draft, NewProblem, Place, Workspace};
use judge_signature::Scalar;
use judge_statement::Declaration;
use judge_support::text::printable;

pub const COMMAND: Command = Command {
    name: "new",
    usage: "NAME [OPTIONS]",
    most_operands: 1,
    summary: "Add a problem of your own to the workspace, or a library",
    flags: &[&[STATEMENT, LANGUAGE, SITE, FUNCTION, FROM, LIB]],
    examples: &[
        "network --statement saved-page.html --language python",
        "two-sum --for boj",
        "pairs --language java --function 'public long solution(int k, int[][] rows)'",
        "abc300/a --language cpp --for atcoder",
        "links --function 'solution(n: int, computers: [[int]]) -> int'",
        "boj-1260 --from ../testcase-ac/testcase/boj/1260",
        "algo --lib",
    ],
    run,
};

const STATEMENT: Flag = Flag::with_value(
    "--statement",
    "FILE",
    "Take the samples, signature and constraints from a saved or copied statement (- is stdin)",
);
const LANGUAGE: Flag = Flag {
    help: "rust (default), cpp, c, java, kotlin, python, pypy, javascript, go or csharp",
    ..flags::LANGUAGE
};
const SITE: Flag = Flag { help: "{sites} (default)", ..flags::SITE };
const FUNCTION: Flag = Flag::with_value(
    "--function",
    "SIGNATURE",
    "Make it a function, by the line that the site shows (default site: programmers)",
);
const FROM: Flag = Flag::with_value(
    "--from",
    "PATH",
    "Import cases, Companion's JSON, a Kattis package or a testcase-ac problem",
);
const LIB: Flag = Flag::switch("--lib", "Add a library that solutions can use");

fn run(args: &Args) -> Result<bool> {
    let workspace = Workspace::locate()?;
    let name = args.first_operand().ok_or(WrongCall::NewWithoutName)?;
    if args.has(LIB) {
        for flag in [STATEMENT, LANGUAGE, SITE, FUNCTION, FROM] {
            args.at_most_one(&[LIB, flag])?;
        }
        add_library(&workspace, name)?;
        return Ok(true);
    }

    let mut place = Place::parse(name)?;
    if place.contest.is_none() {
        place.contest = workspace.current_contest()?;
    }
    let defaults = Defaults::read(&workspace)?;
    let NewProblem { solution, .. } =
        add_problem(&workspace, &defaults, &place, draft(args, &defaults)?)?;
    let name = place.name();
    say!("Next:");
    say!("  write {name}/{solution}");
    if !args.has(FROM) && !args.has(STATEMENT) {
        say!("  cargo judge case {name}      (to paste a sample)");
    }
    say!("  cargo judge verify {name}");
    Ok(true)
}

fn draft(args: &Args, defaults: &Defaults) -> Result<Draft> {
    args.at_most_one(&[STATEMENT, FROM])?;
    let site = args.value(SITE).map(Site::named).transpose()?;
    let language = args.value(LANGUAGE).map(Language::named).transpose()?;
    let function = function(args, language.or(defaults.language).unwrap_or(&RUST))?;
    if let Some(file) = args.value(STATEMENT) {
        let mut draft = import::from_statement(file, site, function)?;
        draft.language = language;
        return Ok(draft);
    }

    let mut draft = args.value(FROM).map(import::from_path).transpose()?.unwrap_or_default();
    if let Some(site) = site {
        draft.set_text("site", site.name);
    }
    draft.language = language;
    draft.function = function;
    Ok(draft)
}

fn function(args: &Args, language: &Language) -> Result<Option<Declaration>> {
    // Where the solution has one kind of integer, no case should be refused for its size.
    let python_int = if language.has_integer_types() { Scalar::Int } else { Scalar::Long };
    let declaration = args.value(FUNCTION).map(|line| Declaration::parse(line, python_int));
    Ok(declaration.transpose().map_err(|why| WrongCall::UnreadableFunction(Box::new(why)))?)
}

/// Adds the problem, and says what it is made of.
pub fn add_problem(
    workspace: &Workspace,
    defaults: &Defaults,
    place: &Place,
    mut draft: Draft,
) -> Result<NewProblem> {
    let new = judge_problem::add_problem(workspace, defaults, place, &mut draft)?;
    say!("Added {}.", place.name());
    for part in &draft.taken {
        say!("  took {}", printable(&messages::import::taken(part)));
    }
    for part in &draft.left {
        say!("  did not take {}", printable(&messages::import::left(part)));
    }
    for doubt in &draft.doubts {
        say!("  {}", printable(&messages::statement::doubt(doubt)));
    }
    for caution in &draft.cautions {
        say!("  check {}", printable(&messages::statement::caution(caution)));
    }
    if let Some(line) =
        messages::reading::of_new_problem(&new.reading, &place.name(), &new.solution)
    {
        say!("  {}", printable(&line));
    }
    let NewProblem { site, language, .. } = new;
    let has_javascript_file = language.is_bundled() && site.takes_rust_as_javascript();
    if !site.offers(language) && !has_javascript_file {
        let caveat = Caveat::LanguageNotOffered { language: language.name, site: site.name };
        note(&format!("warning: {} {}", new.solution, messages::languages::caveat(&caveat)));
    }
    warn_of_earlier_fault(&new.added);
    Ok(new)
}

fn add_library(workspace: &Workspace, name: &str) -> Result<()> {
    let added = judge_problem::add_library(workspace, name)?;
    say!("Added {name}. Write {name}/src/lib.rs, and add this to a problem's [dependencies]:");
    say!("  {name} = {{ path = \"../{name}\" }}");
    warn_of_earlier_fault(&added);
    Ok(())
}

fn warn_of_earlier_fault(added: &Added) {
    if let Some(fault) = &added.earlier_fault {
        let cause = messages::problem::error(fault).text;
        note(&format!(
            "warning: Cargo could not read the workspace before, and cannot now: {cause}"
        ));
    }
}
