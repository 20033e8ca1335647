//! `cargo judge verify`. This file chooses what to judge, `table` prints the rows, and `report`
//! prints what follows them. `watch` does it all again on each save.

mod report;
mod table;
mod watch;

use crate::cli::args::{Args, Command, Flag};
use crate::cli::error::{Result, WrongCall};
use crate::cli::messages::{self, notes, verdict, Blame};
use crate::cli::output::StatusLine;
use crate::cli::target::Target;
use crate::cli::{flags, options};
use judge_judging::{Context, Options, Progress, Selection, Solution, Task};
use judge_languages::RUST;
use judge_problem::{find_contest, Problem};
use report::Report;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "verify",
    usage: "[PROBLEM...|CONTEST] [OPTIONS]",
    most_operands: usize::MAX,
    summary: "Judge the file to paste, or your own solution, on committed and generated cases",
    flags: &[
        flags::SOLUTION_GROUP,
        &[flags::CASE, flags::INPUT, ALL, WATCH],
        flags::ANSWER_GROUP,
        flags::RUSTC_GROUP,
        flags::HELPER_GROUP,
    ],
    examples: &[
        "ladder --solution mine.rs",
        "",
        "pairs --watch",
        "2178 --solution mine.py --language pypy",
        "game-map --for boj --command 'python3 mine.py' --time-limit 5",
    ],
    run,
};

const ALL: Flag = Flag::switch("--all", "Go on after a failure");
const WATCH: Flag = Flag::switch("--watch", "Judge again whenever a file is saved");

/// These flags make sense for one problem only, and so do the helpers'.
const FOR_ONE_PROBLEM: &[Flag] =
    &[flags::SOLUTION, flags::COMMAND, flags::LANGUAGE, flags::CASE, flags::INPUT];

fn run(args: &Args) -> Result<bool> {
    args.at_most_one(&[flags::CASE, flags::INPUT])?;
    if args.has(WATCH) {
        return watch::watch(args, &|| verify_once(args));
    }
    verify_once(args)
}

fn verify_once(args: &Args) -> Result<bool> {
    let context = options::context(args)?;
    let options = options::for_judging(args)?;
    let extra_time = options::extra_time()?;
    let verifier = Verifier { context: &context, options: &options, args, extra_time };
    match verifier.whole_set()? {
        Some(names) => verifier.verify_every_problem(names),
        None => verifier.verify_named_problems(),
    }
}

struct Verifier<'a> {
    context: &'a Context,
    options: &'a Options,
    args: &'a Args,
    extra_time: Duration,
}

impl Verifier<'_> {
    /// The problems of the contest or of the workspace, if the call is about all of one.
    fn whole_set(&self) -> Result<Option<Vec<String>>> {
        let workspace = &self.context.workspace;
        if self.flag_for_one_problem().is_some() {
            return Ok(None);
        }
        Ok(match (&self.args.operands[..], workspace.current_contest()?) {
            ([word], _) => find_contest(workspace, word)?,
            ([], _) if workspace.current_problem()?.is_some() => None,
            ([], Some(contest)) => Some(workspace.problems_of(&contest)?),
            ([], None) => Some(workspace.problems()?),
            _ => None,
        })
    }

    fn verify_named_problems(&self) -> Result<bool> {
        // All the names are looked up first, so that a wrong call is found before anything runs.
        let targets = self.named_targets()?;
        let selection = self.selection(targets.len() == 1);
        let names: Vec<String> = targets.iter().map(|target| target.problem.name.clone()).collect();
        let mut report = Report::new(&self.context.workspace, self.args, &names);
        for target in &targets {
            self.verify(target, &selection, &mut report)?;
        }
        Ok(report.finish())
    }

    /// A problem that cannot be judged does not stop the others, but it fails the command.
    fn verify_every_problem(&self, names: Vec<String>) -> Result<bool> {
        let workspace = &self.context.workspace;
        let (elsewhere, names): (Vec<String>, Vec<String>) =
            names.into_iter().partition(|name| self.is_on_other_sites_only(name));
        if names.is_empty() {
            let site = self.args.value(flags::SITE).map(String::from);
            return Err(WrongCall::NoProblemOnSite(site).into());
        }
        // A missing compiler is one error, and not one for each problem.
        self.context.toolbox.tool(&RUST)?;

        let mut report = Report::new(workspace, self.args, &names);
        report.note_left_out(&elsewhere);
        let selection = self.selection(false);
        let mut not_judged = Vec::new();
        for name in names {
            let target = self.target(Some(&name));
            if let Err(error) = target.and_then(|it| self.verify(&it, &selection, &mut report)) {
                let message = messages::error(&error);
                report.add_other_failure(&name, &message.text);
                if message.blame == Blame::Call {
                    not_judged.push(name);
                }
            }
        }
        let has_passed = report.finish();
        if !not_judged.is_empty() {
            return Err(WrongCall::CouldNotJudge(not_judged).into());
        }
        Ok(has_passed)
    }

    fn verify(&self, target: &Target, selection: &Selection, report: &mut Report) -> Result<()> {
        let task = Task::load(self.context, &target.problem, &target.listing, self.options)?;
        let status = StatusLine::new();
        let show_progress = |progress: Progress| status.show(&notes::progress(progress));
        let judged = target.problem.snapshot();
        let verification = judge_judging::verify(&task, selection, &show_progress)?;
        status.clear();
        if let Some(code) = verdict::of_whole(&verification).filter(|_| self.is_plain_call()) {
            target.problem.record_verdict(&self.context.workspace, code, judged);
        }
        report.add(target, verification)
    }

    /// Whether it judges the problem's own solution as the problem stands. Only that verdict is one
    /// for `list` to show.
    fn is_plain_call(&self) -> bool {
        let mut changing = COMMAND.flags.concat();
        changing.retain(|flag| ![ALL, WATCH, flags::FRESH].contains(flag));
        self.args.words_for(&changing).is_empty()
    }

    fn flag_for_one_problem(&self) -> Option<Flag> {
        let mut for_one = FOR_ONE_PROBLEM.iter().chain(flags::HELPER_GROUP).copied();
        for_one.find(|flag| self.args.has(*flag))
    }

    fn target(&self, word: Option<&str>) -> Result<Target> {
        Target::find(&self.context.workspace, word, self.args.value(flags::SITE))
    }

    fn named_targets(&self) -> Result<Vec<Target>> {
        if self.args.operands.is_empty() {
            return Ok(vec![self.target(None)?]);
        }
        let mut words = Vec::new();
        for word in &self.args.operands {
            words
                .extend(find_contest(&self.context.workspace, word)?.unwrap_or(vec![word.clone()]));
        }
        match self.flag_for_one_problem() {
            Some(flag) if words.len() > 1 => Err(WrongCall::FlagForOneProblem(flag.name).into()),
            _ => words.iter().map(|word| self.target(Some(word))).collect(),
        }
    }

    /// The extra cases take seconds, so only a problem that is verified alone gets them.
    fn selection(&self, is_one_problem: bool) -> Selection {
        if let Some(name) = self.args.value(flags::CASE) {
            Selection::Case(name.into())
        } else if let Some(file) = self.args.value(flags::INPUT) {
            Selection::Input(file.into())
        } else {
            let goes_on_after_failure = self.args.has(ALL);
            let extra_time = if is_one_problem { self.extra_time } else { Duration::ZERO };
            Selection::Every { extra_time, goes_on_after_failure }
        }
    }

    /// Whether `--for` or `--wasm` asks for a kind of listing that the problem does not have.
    fn is_on_other_sites_only(&self, name: &str) -> bool {
        // A problem that cannot be opened is kept, so that its error is reported.
        let Ok(problem) = Problem::open(&self.context.workspace, name) else { return false };
        let listing = match self.args.value(flags::SITE) {
            Some(site) => problem.listing_called(site),
            None => problem.listings.first(),
        };
        let Some(listing) = listing else { return true };
        let is_rust_function = listing.signature().is_some() && problem.solution_file().is_none();
        self.options.solution == Solution::Wasm && !is_rust_function
    }
}
