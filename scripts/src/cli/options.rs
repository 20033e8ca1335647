//! Turns the shared flags into the types that the judging layer takes.

use super::args::{Args, Flag};
use super::error::{Result, WrongCall};
use super::flags;
use judge_compare::{Compare, Leniency};
use judge_judging::{Context, Options, Solution};
use judge_languages::{Language, StatedLimits};
use judge_problem::{Role, Workspace};
use std::time::Duration;

const DEFAULT_SEED: u64 = 1;

const HELPER_ROLES: [(Flag, Role); 5] = [
    (flags::GENERATOR, Role::Generator),
    (flags::REFERENCE, Role::Reference),
    (flags::VALIDATOR, Role::Validator),
    (flags::CHECKER, Role::Checker),
    (flags::INTERACTOR, Role::Interactor),
];

/// Finds the workspace, and takes the compiler and the edition from the flags.
pub fn context(args: &Args) -> Result<Context> {
    let is_edition = |year: &u32| [2015, 2018, 2021, 2024].contains(year);
    let edition = args.number(flags::EDITION, "2015, 2018, 2021 or 2024", is_edition)?;
    let rustc = args.value(flags::RUSTC).map(String::from);
    Ok(Context::new(Workspace::locate()?, rustc, edition.map(|year| year.to_string())))
}

pub fn for_judging(args: &Args) -> Result<Options> {
    Ok(Options {
        solution: solution(args)?,
        leniency: leniency(args)?,
        compare: compare(args)?,
        language: args.value(flags::LANGUAGE).map(Language::named).transpose()?,
        exact_limits: exact_limits(args)?,
        helpers: helpers(args),
        is_pasted: false,
        is_debug: args.has(flags::DEBUG),
        is_fresh: args.has(flags::FRESH),
    })
}

/// Each command that takes a seed has its own `flag`, since each help says something else.
pub fn seed(args: &Args, flag: Flag) -> Result<u64> {
    let seed = args.number(flag, "a whole number from 0", |_| true)?;
    Ok(seed.unwrap_or(DEFAULT_SEED))
}

fn solution(args: &Args) -> Result<Solution> {
    args.at_most_one(&[flags::SOLUTION, flags::COMMAND, flags::WASM])?;
    if let Some(file) = args.value(flags::SOLUTION) {
        Ok(Solution::File(file.into()))
    } else if let Some(line) = args.value(flags::COMMAND) {
        Ok(Solution::Command(line.into()))
    } else if args.has(flags::WASM) {
        args.at_most_one(&[flags::WASM, flags::LANGUAGE])?;
        Ok(Solution::Wasm)
    } else {
        Ok(Solution::Own)
    }
}

fn leniency(args: &Args) -> Result<Leniency> {
    let is_tolerance = |error: &f64| error.is_finite() && *error >= 0.0;
    let tolerance = args.number(flags::TOLERANCE, "a number such as 1e-6", is_tolerance)?;
    Ok(Leniency {
        ignores_case: args.has(flags::IGNORE_CASE),
        absolute_tolerance: tolerance,
        relative_tolerance: tolerance,
    })
}

fn compare(args: &Args) -> Result<Option<Compare>> {
    let Some(given) = args.value(flags::COMPARE) else { return Ok(None) };
    if let Some((_, compare)) = Compare::NAMES.iter().find(|(name, _)| *name == given) {
        return Ok(Some(*compare));
    }
    let choices = Compare::NAMES.iter().map(|(name, _)| *name).collect();
    Err(WrongCall::NotAChoice { flag: flags::COMPARE.name, choices, found: given.into() }.into())
}

fn exact_limits(args: &Args) -> Result<StatedLimits> {
    let is_time = |seconds: &f64| (0.001..=86_400.0).contains(seconds);
    let is_memory = |megabytes: &f64| (1.0..=1e6).contains(megabytes);
    Ok(StatedLimits {
        seconds: args.number(flags::TIME_LIMIT, "seconds from 0.001 to 86400", is_time)?,
        megabytes: args.number(flags::MEMORY_LIMIT, "MB from 1 to 1000000", is_memory)?,
        forbids_extra_time: false,
    })
}

/// How long verify may spend on a problem's extra cases.
pub fn extra_time() -> Result<Duration> {
    const VARIABLE: &str = "JUDGE_EXTRA_SECONDS";
    let text = std::env::var(VARIABLE).unwrap_or("2".into());
    match text.trim().parse() {
        Ok(seconds @ 0.0..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => {
            let wanted = "seconds from 0 to 86400";
            Err(WrongCall::WrongValue { flag: VARIABLE, wanted, found: text }.into())
        }
    }
}

fn helpers(args: &Args) -> Vec<(Role, String)> {
    let mut helpers = Vec::new();
    for (flag, role) in HELPER_ROLES {
        if let Some(helper) = args.value(flag) {
            helpers.push((role, helper.into()));
        }
    }
    helpers
}
