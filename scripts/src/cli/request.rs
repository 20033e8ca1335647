//! The flags that several commands share, and the typed requests that they become.

use super::args::{Args, Flag};
use super::shell;
use crate::judging::{Context, Setup, Solution};
use crate::languages::{Language, StatedLimits};
use crate::problem::{Listing, Problem, Role, Workspace};
use crate::support::{Error, Result};

pub const RUSTC: &[Flag] = &[
    ("--rustc", "PATH", "The Rust compiler to use (default: rustc)"),
    ("--edition", "E", "Its edition: 2015, 2018, 2021 or 2024 (default: the crate's, or 2021)"),
];

pub const SOLUTION: &[Flag] = &[
    (
        "--solution",
        "FILE",
        "Judge this source file: Rust, C, C++, Java, Kotlin, Python, JS, Go or C#",
    ),
    ("--command", "CMD", "Judge this shell command, which reads stdin"),
    ("--wasm", "", "Judge the JavaScript file of `bundle --for programmers`, under Node"),
    ("--language", "NAME", "Take it as this language, such as pypy, and give it that one's limits"),
    SITE,
    ("--time-limit", "SECONDS", "Use this limit instead of the site's"),
    ("--memory-limit", "MB", "Use this limit instead of the site's"),
    ("--debug", "", "Build with overflow checks and assertions, or with sanitizers"),
];

pub const SITE: Flag = (
    "--for",
    "SITE",
    "boj, hackerrank, programmers, atcoder, codeforces or local (default: its own)",
);

pub const ANSWERS: &[Flag] = &[
    ("--tolerance", "ERROR", "Accept numbers within this absolute or relative error, such as 1e-6"),
    ("--ignore-case", "", "Accept letters of either case"),
    ("--compare", "HOW", "tokens: accept any spacing between words"),
    ("--fresh", "", "Start a new process for every case"),
];

pub const GENERATOR: Flag = ("--generator", "FILE|CMD", "Prints an input, given a seed and a size");
pub const VALIDATOR: Flag = ("--validator", "FILE|CMD", "Exits 0 if stdin is a valid input");
pub const INTERACTOR: Flag =
    ("--interactor", "FILE|CMD", "Talks with the solution, as testlib's do");
pub const HELPERS: &[Flag] = &[
    GENERATOR,
    ("--reference", "FILE|CMD", "Prints the right answer"),
    VALIDATOR,
    ("--checker", "FILE|CMD", "Judges an answer, given three files: input, output and expected"),
    INTERACTOR,
];

pub fn context(args: &Args) -> Result<Context> {
    let is_edition = |year: &u32| [2015, 2018, 2021, 2024].contains(year);
    let edition = args.number("--edition", "2015, 2018, 2021 or 2024", is_edition)?;
    Ok(Context::new(
        Workspace::locate()?,
        args.value("--rustc").map(String::from),
        edition.map(|year| year.to_string()),
    ))
}

pub fn setup(args: &Args) -> Result<Setup> {
    args.at_most_one(&["--solution", "--command", "--wasm"])?;
    let solution = match (args.value("--solution"), args.value("--command")) {
        (Some(file), _) => Solution::File(file.into()),
        (_, Some(line)) => Solution::Command(line.into()),
        _ if args.has("--language") => {
            return Err(Error::Usage("--language goes with --solution or --command".into()))
        }
        _ if args.has("--wasm") => Solution::Wasm,
        _ => Solution::Own,
    };
    let tolerance = args.number("--tolerance", "a number such as 1e-6", |error: &f64| {
        error.is_finite() && *error >= 0.0
    })?;
    let way = args
        .number("--compare", "lines or tokens", |way: &String| way == "lines" || way == "tokens")?;
    let roles =
        [Role::Generator, Role::Reference, Role::Validator, Role::Checker, Role::Interactor];
    Ok(Setup {
        solution,
        language: args.value("--language").map(Language::named).transpose()?,
        exact: StatedLimits {
            seconds: args.number("--time-limit", "seconds from 0.001 to 86400", |seconds| {
                (0.001..=86_400.0).contains(seconds)
            })?,
            megabytes: args.number("--memory-limit", "MB from 1 to 1000000", |megabytes| {
                (1.0..=1e6).contains(megabytes)
            })?,
        },
        by_tokens: way.is_some_and(|way| way == "tokens"),
        leniency: judge_compare::Leniency {
            ignores_case: args.has("--ignore-case"),
            absolute_tolerance: tolerance,
            relative_tolerance: tolerance,
        },
        helpers: roles
            .into_iter()
            .filter_map(|role| Some((role, args.value(&format!("--{}", role.name()))?.into())))
            .collect(),
        is_debug: args.has("--debug"),
        is_fresh: args.has("--fresh"),
    })
}

pub fn seed(args: &Args) -> Result<Option<u64>> {
    args.number("--seed", "a whole number from 0", |_| true)
}

/// A problem, and the listing to judge it for.
pub struct Target {
    pub problem: Problem,
    pub listing: Listing,
    /// What the user called it.
    called: String,
}

impl Target {
    /// From a problem's name, its number on a site, or else the current directory.
    pub fn find(workspace: &Workspace, word: Option<&String>, args: &Args) -> Result<Target> {
        let problem = Problem::open(
            workspace,
            &judge_problem::find_problem(workspace, word.map(String::as_str))?,
        )?;
        let numbered = problem.listings.iter().find(|listing| {
            Some(listing.number()) == word.map(String::as_str) && Some(&problem.name) != word
        });
        let listing = problem
            .listing(args.value("--for").or(numbered.map(|listing| listing.name.as_str())))?;
        let called = numbered.map_or(problem.name.as_str(), |listing| listing.number()).to_string();
        Ok(Target { problem, listing, called })
    }

    /// The verify command that judges the same solution again, on what `flag` and `value` select.
    pub fn replay(&self, workspace: &Workspace, args: &Args, flag: &str, value: &str) -> String {
        let all = [SOLUTION, ANSWERS, RUSTC, HELPERS].concat();
        let same: Vec<_> = all
            .iter()
            .map(|known| known.0)
            .filter(|&name| name != GENERATOR.0 || flag == "--case")
            .collect();
        shell::judge_command(
            workspace,
            "verify",
            &[vec![self.called.clone()], args.repeat(&same), vec![flag.into(), value.into()]]
                .concat(),
        )
    }
}

/// The operands of a command that takes a problem and a file, either of which may be left out.
pub fn problem_and_file<'a>(
    workspace: &Workspace,
    args: &'a Args,
) -> Result<(Option<&'a String>, Option<&'a String>)> {
    let is_file = |word: &String| {
        word == "-"
            || std::path::Path::new(word).is_file()
            || word.contains('.') && judge_problem::find_problem(workspace, Some(word)).is_err()
    };
    Ok(match &args.operands[..] {
        [only] if workspace.current_problem()?.is_some() && is_file(only) => (None, Some(only)),
        operands => (operands.first(), operands.get(1)),
    })
}
