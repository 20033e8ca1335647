//! A problem that the user added. What the tool knows of it comes from the user's own programs.

mod edits;

use super::{Checked, Explanation, Judge, Limits, Problem, Recipe, Size};
use crate::args::{Args, Flag};
use crate::compile::Rustc;
use crate::program::{self, Program, EXTENSIONS};
use crate::run::{Ending, Input, Outcome, Run};
use crate::workspace::Workspace;
use crate::{files, Error, Result};
use std::path::Path;
use std::time::Duration;

const ROLES: [&str; 3] = ["generator", "reference", "validator"];

pub(crate) const FLAGS: &[Flag] = &[
    ("--generator", "FILE|CMD", "Added problems: prints an input, given a seed and a size"),
    ("--reference", "FILE|CMD", "Added problems: prints the right answer"),
    ("--validator", "FILE|CMD", "Added problems: exits 0 if stdin is a valid input"),
];

/// The problem called `name`, built in or added.
pub(crate) fn open<'a>(
    workspace: &'a Workspace,
    rustc: &Rustc,
    name: &str,
    args: &Args,
) -> Result<Box<dyn Problem + 'a>> {
    if let Some(problem) = super::built_in(name) {
        return match FLAGS.iter().find(|flag| args.has(flag.0)) {
            Some(flag) => {
                Err(Error::Usage(format!("{} is for added problems; {name} has its own", flag.0)))
            }
            None => Ok(problem),
        };
    }
    let folder = workspace.root.join(name);
    let [generator, reference, validator] =
        ROLES.map(|role| helper(workspace, rustc, &folder, role, args));
    let judge = Judge {
        has_output_path: true,
        ..Judge::new("local", read_limits(&folder.join("Cargo.toml"))?)
    };
    Ok(Box::new(Added {
        workspace,
        judges: [judge],
        generator: generator?,
        reference: reference?,
        validator: validator?,
    }))
}

/// The program that `--ROLE` names, or else `stress/ROLE.*` in the problem's folder.
fn helper(
    workspace: &Workspace,
    rustc: &Rustc,
    folder: &Path,
    role: &str,
    args: &Args,
) -> Result<Option<Program>> {
    let is_source = |path: &Path| {
        path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found == *known))
    };
    let build = |file: &str| program::from_file(workspace, rustc, file, None).map(Some);
    match args.value(&format!("--{role}")) {
        Some(file)
            if is_source(file.as_ref()) && (Path::new(file).is_file() || !file.contains(' ')) =>
        {
            build(file)
        }
        Some(file) if Path::new(file).is_file() => {
            Ok(Some(Program::new([Path::new(".").join(file)])))
        }
        Some(line) => Ok(Some(Program::shell(line))),
        None => {
            let mut found = files::list(&folder.join("stress"))?;
            found.retain(|path| {
                is_source(path)
                    && path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(role))
            });
            match &found[..] {
                [] => Ok(None),
                [file] => build(&file.to_string_lossy()),
                _ => Err(Error::Usage(format!(
                    "{} holds more than one {role}",
                    folder.join("stress").display()
                ))),
            }
        }
    }
}

/// Reads `[package.metadata.judge]`. A missing key keeps its default.
fn read_limits(manifest: &Path) -> Result<Limits> {
    let (mut limits, mut is_inside) = (Limits::new(2, 512), false);
    for (index, line) in files::read_text(manifest)?.lines().enumerate() {
        let line: String = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        if line.starts_with('[') {
            is_inside = line == "[package.metadata.judge]";
        } else if let Some((key, value)) = line.split_once('=').filter(|_| is_inside) {
            let number = value
                .replace('_', "")
                .parse()
                .ok()
                .filter(|number: &f64| (0.001..=1e6).contains(number));
            match (key, number) {
                ("time-limit-seconds", Some(seconds)) => limits.time = Duration::from_secs_f64(seconds),
                ("memory-limit-mb", Some(megabytes)) => limits.memory = (megabytes * f64::from(1 << 20)) as u64,
                _ => {
                    return Err(Error::Usage(format!(
                        "{}, line {}: expected time-limit-seconds or memory-limit-mb with a positive number, found {line:?}",
                        manifest.display(),
                        index + 1
                    )))
                }
            }
        }
    }
    Ok(limits)
}

pub struct Added<'a> {
    workspace: &'a Workspace,
    judges: [Judge; 1],
    generator: Option<Program>,
    reference: Option<Program>,
    validator: Option<Program>,
}

impl Added<'_> {
    fn run(&self, program: &Program, input: &str) -> Result<Outcome> {
        Run::new(program, Input::Bytes(input.as_bytes())).start(self.workspace)
    }

    /// What a helper prints. One that fails makes the call wrong, not the solution.
    fn output(&self, role: &str, program: &Program, input: &str) -> Result<String> {
        let outcome = self.run(program, input)?;
        if outcome.ending == Ending::Exit(0) {
            return Ok(files::tidy(&outcome.answer));
        }
        let place =
            if input.is_empty() { String::new() } else { format!(" on {}", self.keep(input)?) };
        Err(Error::Usage(
            format!("the {role} {}{place}\n{}", outcome.ending, outcome.stderr).trim_end().into(),
        ))
    }

    fn keep(&self, input: &str) -> Result<String> {
        self.workspace.keep("input", "in", input)
    }
}

impl Problem for Added<'_> {
    fn judges(&self) -> &[Judge] {
        &self.judges
    }

    fn restate(&self, _: &Judge, input: &str) -> Checked<String> {
        Ok(files::tidy(input))
    }

    fn validate(&self, _: &Judge, input: &str) -> Result<Checked<()>> {
        let Some(validator) = &self.validator else { return Ok(Ok(())) };
        let outcome = self.run(validator, input)?;
        Ok(super::puzzle::require(
            outcome.ending == Ending::Exit(0),
            &format!("the validator {}", outcome.ending),
        ))
    }

    fn answer(&self, input: &str) -> Result<String> {
        let missing =
            || Error::Usage("this problem has no reference; give one with --reference".into());
        self.output("reference", self.reference.as_ref().ok_or_else(missing)?, input)
    }

    fn shapes(&self) -> Vec<&'static str> {
        self.generator.iter().map(|_| "generated").collect()
    }

    fn generate(&self, judge: &Judge, recipe: Recipe) -> Result<Option<String>> {
        let Some(generator) = &self.generator else { return Ok(None) };
        // A seed that fits any language's `int`.
        let (seed, size) =
            (recipe.seed >> 33, if let Size::UpTo(size) = recipe.size { size } else { 100 });
        let input = self.output(
            "generator",
            &generator.with_argument(&seed.to_string()).with_argument(&size.to_string()),
            "",
        )?;
        match self.validate(judge, &input)? {
            Ok(()) => Ok(Some(input)),
            Err(why) => Err(Error::Usage(format!(
                "{why} on the generator's output, {}",
                self.keep(&input)?
            ))),
        }
    }

    fn smaller<'a>(
        &'a self,
        _: &'a Judge,
        input: &'a str,
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        Box::new(edits::smaller_text(input))
    }

    fn can_shrink(&self) -> bool {
        self.validator.is_some()
    }

    fn explain(&self, _: &str) -> Checked<Box<dyn Explanation>> {
        Err("an added problem has no explanation".into())
    }
}
