//! `cargo judge verify`

mod report;

use super::args::{Args, Command};
use super::output::Progress;
use super::request::{self, Target};
use crate::judging::{verify, Context, Inputs, Selection, Setup, Solution};
use crate::problem::Problem;
use crate::support::{Error, Result};
pub use report::limits;
use report::Report;

pub const COMMAND: Command = Command {
    name: "verify",
    operands: "[PROBLEM...] [OPTIONS]",
    most_operands: usize::MAX,
    summary: "Judge the file to paste, or your own solution, on committed and generated cases",
    flags: &[
        request::SOLUTION,
        &[
            ("--case", "NAME", "Run only this committed or generated case"),
            ("--input", "FILE", "Run only this input (- for stdin), against the reference"),
            ("--all", "", "Go on after a failure"),
        ],
        request::ANSWERS,
        request::RUSTC,
        request::HELPERS,
    ],
    examples: &[
        "ladder --solution mine.rs",
        "",
        "2178 --solution mine.py --language pypy",
        "game-map --for boj --command 'python3 mine.py' --time-limit 5",
    ],
    run,
};

/// Flags that make sense for one problem only.
const FOR_ONE: [&str; 9] = [
    "--solution",
    "--command",
    "--case",
    "--input",
    "--generator",
    "--reference",
    "--validator",
    "--checker",
    "--interactor",
];

fn run(args: &Args) -> Result<bool> {
    args.at_most_one(&["--case", "--input"])?;
    let (context, setup) = (request::context(args)?, request::setup(args)?);
    let (workspace, for_one) = (&context.workspace, FOR_ONE.iter().find(|flag| args.has(flag)));
    if args.operands.is_empty() && for_one.is_none() && workspace.current_problem()?.is_none() {
        return every_problem(&context, &setup, args);
    }
    // A wrong call is found before anything runs.
    let targets: Vec<Target> = match (&args.operands[..], for_one) {
        ([], _) => vec![Target::find(workspace, None, args)?],
        ([_, _, ..], Some(flag)) => {
            return Err(Error::Usage(format!("{flag} goes with one problem")))
        }
        (words, _) => words
            .iter()
            .map(|word| Target::find(workspace, Some(word), args))
            .collect::<Result<_>>()?,
    };
    let selection = match (args.value("--case"), args.value("--input")) {
        (Some(name), _) => Selection::Case(name.into()),
        (_, Some(file)) => Selection::Input(file.into()),
        _ => Selection::Every { has_extra: targets.len() == 1, goes_on: args.has("--all") },
    };
    let mut report = Report::new(targets.iter().map(|target| &target.problem.name));
    for target in &targets {
        one_problem(&context, &setup, args, (target, &selection), &mut report)?;
    }
    Ok(report.finish())
}

fn one_problem(
    context: &Context,
    setup: &Setup,
    args: &Args,
    (target, selection): (&Target, &Selection),
    report: &mut Report,
) -> Result<()> {
    let (inputs, progress) =
        (Inputs::new(context, &target.problem, &target.listing, setup)?, Progress::new());
    let verification = verify(&inputs, selection, &|line| progress.show(line))?;
    drop(progress);
    report.add(&context.workspace, target, args, verification)
}

/// A problem that cannot be judged does not stop the others. Its error ends the command afterwards.
fn every_problem(context: &Context, setup: &Setup, args: &Args) -> Result<bool> {
    let (workspace, site) = (&context.workspace, args.value("--for"));
    let (names, selection) =
        (workspace.problems()?, Selection::Every { has_extra: false, goes_on: args.has("--all") });
    let is_elsewhere = |name: &String| {
        Problem::open(workspace, name).is_ok_and(|problem| {
            let listing = problem
                .listings
                .iter()
                .find(|listing| site.is_none_or(|site| listing.name.eq_ignore_ascii_case(site)));
            listing.is_none_or(|listing| {
                setup.solution == Solution::Wasm && listing.signature().is_none()
            })
        })
    };
    let (elsewhere, names): (Vec<String>, Vec<String>) = names.into_iter().partition(is_elsewhere);
    if names.is_empty() {
        return Err(Error::Usage(format!(
            "no problem is on {}",
            site.unwrap_or("a site that takes a function")
        )));
    }
    context.toolbox.tool(&crate::languages::RUST)?;
    let (mut report, mut errors) = (Report::new(names.iter()), Vec::new());
    if !elsewhere.is_empty() {
        report.note(format!("left out, as they are not on that site: {}", elsewhere.join(", ")));
    }
    for name in &names {
        let target = Target::find(workspace, Some(name), args);
        if let Err(error) = target.and_then(|target| {
            one_problem(context, setup, args, (&target, &selection), &mut report)
        }) {
            report.fail(name, &error.to_string());
            errors.push((name.as_str(), matches!(error, Error::Usage(_))));
        }
    }
    let has_passed = report.finish();
    let unusable: Vec<_> = errors.iter().filter(|error| error.1).map(|error| error.0).collect();
    if unusable.is_empty() {
        Ok(has_passed)
    } else {
        Err(Error::Usage(format!("could not judge {}", unusable.join(", "))))
    }
}
