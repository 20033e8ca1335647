//! One solution, built for one listing, and judged on one input at a time.

use super::check::Check;
use super::helper::SMALL_INPUT;
use super::verdict::{mishap, Judged, Verdict};
use super::{Context, Inputs, Setup, Solution};
use crate::bundler::Project;
use crate::languages::{AppliedLimits, BuildRequest, BuiltProgram, Language, Source, RUST};
use crate::process::{Limits, Outcome, Output, Program, Run, WarmPool, OUTPUT_LIMIT};
use crate::support::json::Json;
use crate::support::term::readable;
use crate::support::{Error, Result};
use std::borrow::Cow;
use std::time::Duration;

/// How much more time and memory a debug build gets.
const DEBUG_ALLOWANCE: u32 = 5;

#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// Whether a runtime that is already started may be tried first.
    pub may_be_warm: bool,
    /// A time limit below the site's.
    pub hurry: Option<Duration>,
}

pub struct Trial<'a> {
    pub inputs: &'a Inputs<'a>,
    pub language: Option<&'static Language>,
    pub terms: AppliedLimits,
    pub built: BuiltProgram,
    pub notes: Vec<String>,
    check: Check<'a>,
    warm: Option<WarmPool>,
}

/// The language whose limits apply.
pub fn language_of(context: &Context, setup: &Setup) -> Result<Option<&'static Language>> {
    Ok(match (&setup.solution, setup.language) {
        (Solution::Own, _) => Some(&RUST),
        (Solution::Wasm, _) => Some(Language::named("javascript")?),
        (Solution::File(name), None) => Some(context.toolbox.language_of(name.as_ref())?),
        (_, given) => given,
    })
}

fn build(
    inputs: &Inputs,
    language: Option<&'static Language>,
    is_debug: bool,
    notes: &mut Vec<String>,
) -> Result<BuiltProgram> {
    let (problem, listing, context) = (inputs.problem, inputs.listing, inputs.helpers.context);
    let (workspace, toolbox, language) =
        (&context.workspace, &context.toolbox, language.unwrap_or(&RUST));
    let source = match &inputs.helpers.setup.solution {
        Solution::Command(line) => return Ok(BuiltProgram::ready(Program::shell(line))),
        Solution::Own => {
            let own = judge_problem::OwnSolution::read(workspace, &problem)?;
            let whole = BuildRequest { is_debug, ..own.request(listing) };
            let mut built = own.build(
                toolbox,
                if problem.listings.iter().any(|listing| listing.takes_program()) {
                    whole
                } else {
                    BuildRequest { call: listing.call(), ..whole }
                },
            )?;
            notes.extend(judge_problem::OwnSolution::size_caveat(&built, listing).map(|caveat| {
                format!(
                    "{}/submit.rs {}; try `bundle --small`",
                    problem.name,
                    crate::cli::messages::languages::caveat(&caveat)
                )
            }));
            // A function's file is pasted without our driver, and only `bundle` starts one.
            if !built.has_driver {
                notes.extend(own.refresh_submit_file(&built)?.kept_copy.map(|copy| format!("refreshed {}/submit.rs, which may have been edited by hand; the old text is in {copy}", problem.name)));
            } else if problem.folder.join("submit.rs").exists() {
                notes.extend(own.refresh_submit_file(&own.build(toolbox, whole)?)?.kept_copy.map(|copy| format!("refreshed {}/submit.rs, which may have been edited by hand; the old text is in {copy}", problem.name)));
            }
            built.program.runs_in_empty_folder = true;
            return Ok(built);
        }
        Solution::Wasm => Source::new(
            "the JavaScript file",
            judge_problem::OwnSolution::read(workspace, &problem)?
                .javascript_file(toolbox, listing)?
                .into(),
        )?,
        Solution::File(name) => Source::read(name)?,
    };
    // Another attempt in Rust may use the libraries that the problem's own does.
    let mut project = if language.name == RUST.name {
        judge_problem::OwnSolution::read(workspace, &problem)?.project
    } else {
        Project::default()
    };
    project.main.root = source.path.clone();
    let mut built = crate::languages::build(
        toolbox,
        BuildRequest {
            site: listing.site,
            call: listing.call(),
            is_debug,
            ..BuildRequest::new(&source, language, &project)
        },
    )?;
    built.program.runs_in_empty_folder = true;
    Ok(built)
}

impl<'a> Trial<'a> {
    pub fn prepare(inputs: &'a Inputs<'a>) -> Result<Trial<'a>> {
        Trial::with(inputs, inputs.helpers.setup.is_debug)
    }

    /// The limits that apply, which are known before anything is built.
    pub fn terms(inputs: &Inputs) -> Result<AppliedLimits> {
        let (setup, listing) = (inputs.helpers.setup, inputs.listing);
        Ok(listing.site.limits(
            language_of(inputs.helpers.context, setup)?,
            listing.limits,
            setup.exact,
        ))
    }

    pub(super) fn with(inputs: &'a Inputs<'a>, is_debug: bool) -> Result<Trial<'a>> {
        let (setup, context) = (inputs.helpers.setup, inputs.helpers.context);
        let (language, check, mut terms) =
            (language_of(context, setup)?, Check::new(inputs)?, Trial::terms(inputs)?);
        let mut notes = Vec::new();
        let mut built = build(inputs, language, is_debug, &mut notes)?;
        notes.extend(built.notes.iter().map(crate::cli::messages::languages::note));
        if is_debug
            && language.is_some_and(|language| language.debug.is_some())
            && built.program.runs_in_empty_folder
        {
            terms.enforced = Limits {
                time: terms.enforced.time * DEBUG_ALLOWANCE,
                memory: terms.enforced.memory * u64::from(DEBUG_ALLOWANCE),
            };
            terms.believed = terms.enforced;
        } else if is_debug {
            notes.push("--debug changes only builds of Rust, C and C++".into());
        }
        built.program.stack = terms.stack;
        if built.program.output == Output::Stdout
            && inputs.listing.site.sets_output_path
            && check.interactor.is_none()
        {
            built.program.output = Output::FileOrStdout;
        }
        let server =
            built.warm_server.take().filter(|_| !setup.is_fresh && check.interactor.is_none());
        let warm = server.map(|server| {
            WarmPool::new(
                &context.workspace.cache,
                Program { words: server.words, ..built.program.clone() },
            )
        });
        Ok(Trial { inputs, language, terms, built, notes, check, warm })
    }

    pub fn is_interactive(&self) -> bool {
        self.check.interactor.is_some()
    }

    /// Whether it is the file to paste for a model's problem. That takes every form and size, so it
    /// gets the committed cases as they are.
    pub fn takes_any_form(&self) -> bool {
        self.inputs.helpers.setup.solution == Solution::Own
            && self.inputs.problem.settings.model.is_some()
    }

    /// The reference's answer, unless none is needed.
    pub fn expected(&self, input: &[u8], is_hurried: bool) -> Result<Option<Vec<u8>>> {
        if self.is_interactive() {
            Ok(None)
        } else {
            self.inputs.answer(input, is_hurried)
        }
    }

    /// With no `expected` answer, only an interactor can find the answer wrong.
    pub fn run(&self, input: &[u8], expected: Option<&[u8]>, pace: Pace) -> Result<Judged> {
        let (runner, stdin) = (&self.inputs.helpers.context.runner, self.stdin(input, expected)?);
        let terms = AppliedLimits {
            enforced: Limits {
                time: pace.hurry.unwrap_or(self.terms.enforced.time),
                ..self.terms.enforced
            },
            ..self.terms
        };
        let output_limit = OUTPUT_LIMIT.max(2 * expected.map_or(0, <[u8]>::len) as u64);
        let run =
            Run { limits: terms.enforced, output_limit, ..Run::new(&self.built.program, &stdin) };
        if let Some(interactor) = &self.check.interactor {
            let has_failed = |outcome: &Outcome| mishap(outcome, &terms, "").is_some();
            let (dialogue, objection) = self.check.converse(
                interactor,
                &run,
                (input, expected.unwrap_or_default()),
                has_failed,
            )?;
            let found = match objection {
                _ if dialogue.is_deadlock => Some((
                    Verdict::TimeLimit,
                    "both sides are waiting for the other; flush the output after each line".into(),
                )),
                Some(why) => Some((Verdict::WrongAnswer, why)),
                None => mishap(&dialogue.solution, &terms, &self.stack()),
            };
            return Ok(Judged {
                transcript: Some(dialogue.transcript),
                ..self.judged(dialogue.solution, found)
            });
        }

        let warm = self
            .warm
            .as_ref()
            .filter(|warm| pace.may_be_warm && stdin.len() <= SMALL_INPUT && warm.is_useful());
        if let Some(outcome) = warm.and_then(|warm| warm.run(&run, &[])) {
            let judged = self.judge(outcome, &terms, input, expected)?;
            if judged.passed() {
                return Ok(Judged { is_fresh: false, ..judged });
            }
        }
        let judged = self.judge(runner.run(&run)?, &terms, input, expected)?;
        warm.filter(|_| judged.passed()).inspect(|warm| warm.count_miss());
        Ok(judged)
    }

    /// Whether it is a function, for a listing whose cases are a program's.
    fn is_translated(&self) -> bool {
        self.built.has_driver && self.inputs.listing.takes_program()
    }

    fn stdin<'i>(&self, input: &'i [u8], expected: Option<&[u8]>) -> Result<Cow<'i, [u8]>> {
        Ok(match self.inputs.problem.settings.model {
            Some(model) if self.is_translated() => {
                model.arguments(input).map_err(Error::Usage)?.into_bytes().into()
            }
            _ if self.built.needs_expected_answer => {
                let answer = expected.and_then(|answer| judge_support::json::parse(answer).ok());
                format!("{}{}\n", readable(input), answer.unwrap_or(Json::List(Vec::new())))
                    .into_bytes()
                    .into()
            }
            _ => input.into(),
        })
    }

    fn judge(
        &self,
        mut outcome: Outcome,
        terms: &AppliedLimits,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Judged> {
        if self.is_translated() {
            // The site's template prints a list of strings one to a line.
            let lines = judge_support::json::parse(&outcome.answer).ok().and_then(|list| {
                list.items().iter().map(|row| Some(row.text()?.to_string() + "\n")).collect()
            });
            outcome.answer = lines
                .filter(|text: &String| !text.is_empty())
                .map_or(outcome.answer, String::into_bytes);
        }
        let found = match (mishap(&outcome, terms, &self.stack()), expected) {
            (None, Some(expected)) => self
                .check
                .answer(input, &outcome.answer, expected)?
                .map(|why| (Verdict::WrongAnswer, why)),
            (found, _) => found,
        };
        Ok(self.judged(outcome, found))
    }

    fn judged(&self, mut outcome: Outcome, found: Option<(Verdict, String)>) -> Judged {
        if !outcome.stderr.is_empty() {
            outcome.stderr = self.built.in_users_terms(&readable(&outcome.stderr)).into();
        }
        let (verdict, reason) = found.unwrap_or((Verdict::Accepted, String::new()));
        Judged { verdict, reason, outcome, transcript: None, is_fresh: true }
    }

    /// A runtime's own stack is the one that its flag sets, or its default.
    fn stack(&self) -> String {
        let megabytes = self.inputs.listing.site.stack_mb(self.language, &self.terms);
        let advice = if self.language.is_some_and(|it| it.name == RUST.name) {
            "; shared_io::deep gives 1 GB on any site"
        } else {
            ""
        };
        format!("the stack is {megabytes} MB on {}{advice}", self.inputs.listing.name)
    }
}
