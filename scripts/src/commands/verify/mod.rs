//! `cargo judge verify`

mod report;

use crate::args::{self, Args, Command};
use crate::cases::{self, Case};
use crate::compile::{Rustc, RUSTC_FLAGS};
use crate::problems::{added, Checked, Judge, Problem};
use crate::solution::{self, Trial};
use crate::term::{counted, printable, Progress};
use crate::verdict::{Judged, Verdict};
use crate::workspace::Workspace;
use crate::{files, parallel, Error, Result};
use report::Report;

pub const COMMAND: Command = Command {
    name: "verify",
    operands: "[PROBLEM...] [OPTIONS]",
    most_operands: usize::MAX,
    summary: "Judge the file to paste, or your own solution, on committed and generated cases",
    flags: &[
        solution::FLAGS,
        &[
            ("--case", "NAME", "Run only this committed or generated case"),
            ("--input", "FILE", "Run only this input (- for stdin), against the reference"),
        ],
        RUSTC_FLAGS,
        added::FLAGS,
    ],
    examples: &[
        "ladder --solution mine.rs",
        "",
        "game-map --for boj --command 'python3 mine.py' --time-limit 5",
    ],
    run,
};

/// Flags that make sense for one problem only.
const FOR_ONE: [&str; 7] =
    ["--solution", "--command", "--case", "--input", "--generator", "--reference", "--validator"];

fn run(args: &Args) -> Result<bool> {
    args.at_most_one(&["--case", "--input"])?;
    let (workspace, rustc) = (Workspace::locate()?, Rustc::from_args(args)?);
    let for_one = FOR_ONE.iter().find(|flag| args.has(flag));
    let takes_all =
        args.operands.is_empty() && for_one.is_none() && workspace.current_problem()?.is_none();
    let names = match (&args.operands[..], for_one) {
        _ if takes_all => workspace.problems()?,
        ([], _) => vec![workspace.problem(None)?],
        ([_, _, ..], Some(flag)) => {
            return Err(Error::Usage(format!("{flag} goes with one problem")))
        }
        (names, _) => {
            names.iter().map(|name| workspace.problem(Some(name))).collect::<Result<_>>()?
        }
    };

    // A wrong call is found before anything runs.
    let (mut chosen, mut misfits) = (Vec::new(), Vec::new());
    for name in &names {
        let problem = added::open(&workspace, &rustc, name, args)?;
        match solution::choose_judge(&*problem, name, args) {
            Ok(judge) => chosen.push((name, problem, judge)),
            Err(error) => misfits.push((name, error)),
        }
    }
    if !misfits.is_empty() && (chosen.is_empty() || !takes_all) {
        return Err(misfits.remove(0).1);
    }

    let mut report = Report::new(names.iter().map(String::len).max().unwrap_or(0));
    report.notes.extend(
        misfits.iter().map(|(name, _)| format!("{name}: left out, as it is not on that judge")),
    );
    for (name, problem, judge) in &chosen {
        Job { workspace: &workspace, args, name, problem: &**problem, judge: *judge }
            .run(&rustc, &mut report)?;
    }
    Ok(report.finish())
}

struct Job<'a> {
    workspace: &'a Workspace,
    args: &'a Args,
    name: &'a str,
    problem: &'a dyn Problem,
    judge: Judge,
}

impl Job<'_> {
    fn run(&self, rustc: &Rustc, report: &mut Report) -> Result<()> {
        let groups = self.groups(report)?;
        let trial = match Trial::prepare(self.workspace, rustc, self.name, self.judge, self.args) {
            Err(Error::Compile(message)) => {
                report.row(self.name, &self.judge, "", Verdict::CompileError, &[]);
                report.fail(format!("{}: CE\n{}", self.name, printable(&message)));
                return Ok(());
            }
            trial => trial?,
        };
        let (mut has_failed, mut left) =
            (false, groups.iter().map(|group| group.1.len()).sum::<usize>());
        for (kind, cases) in groups.iter().filter(|group| !group.1.is_empty()) {
            let progress = Progress::new();
            let judge_case = |index: usize| {
                progress.show(&format!(
                    "{}: {kind} case {} of {}",
                    self.name,
                    index + 1,
                    cases.len()
                ));
                trial.run(&cases[index].input, &cases[index].expected)
            };
            // Every case after one that reaches a limit might take as long.
            let results = parallel::map_until(cases.len(), judge_case, Judged::is_costly)?;
            drop(progress);
            let failures: Vec<_> =
                cases.iter().zip(&results).filter(|(_, judged)| !judged.passed()).collect();
            let passed = results.len() - failures.len();
            let verdict = failures.first().map_or(Verdict::Accepted, |(_, judged)| judged.verdict);
            report.row(
                self.name,
                &self.judge,
                &format!("{passed}/{} {kind}", cases.len()),
                verdict,
                &results,
            );
            report.passed += passed;
            report.failed += failures.len();
            left -= results.len();
            if !has_failed && !failures.is_empty() {
                has_failed = true;
                report.details.push(self.describe(&failures)?);
            }
            if results.last().is_some_and(Judged::is_costly) && left > 0 {
                report.notes.push(format!(
                    "{}: stopped at a limit, with {} not run",
                    self.name,
                    counted(left, "case")
                ));
                break;
            }
        }
        Ok(())
    }

    /// The cases to run, in groups, each with its kind.
    fn groups(&self, report: &mut Report) -> Result<Vec<(&'static str, Vec<Case>)>> {
        if let Some(file) = self.args.value("--input") {
            let text = files::decode(&files::read_named(file)?);
            let invalid = |why| {
                Error::Usage(format!("{file} is not a valid input for {}: {why}", self.judge.name))
            };
            // The reference is only quick within the judge's bounds, whoever is on trial.
            self.as_judge_gives(&text)?.map_err(invalid)?;
            let input = self.fit(&text)?.map_err(invalid)?;
            return Ok(vec![(
                "given",
                vec![Case { name: file.into(), expected: self.problem.answer(&input)?, input }],
            )]);
        }
        let (mut committed, unpaired) =
            cases::committed(&self.workspace.root.join(self.name).join("cases"))?;
        let mut recipes = cases::recipes(self.problem);
        let wanted = self.args.value("--case").map(|name| name.trim_end_matches(".in"));
        if let Some(wanted) = wanted {
            let mut names = committed
                .iter()
                .map(|case| &*case.name)
                .chain(recipes.iter().map(|recipe| &*recipe.0));
            if !names.clone().any(|name| name == wanted) {
                return Err(args::unknown("case", wanted, &mut names));
            }
            committed.retain(|case| case.name == wanted);
            recipes.retain(|recipe| recipe.0 == wanted);
        } else {
            for complaint in &unpaired {
                report.fail(printable(&format!("{}: cases/{complaint}", self.name)));
            }
            if committed.is_empty() && unpaired.is_empty() {
                report.fail(format!(
                    "{0}: no cases; add NAME.in and NAME.out to {0}/cases/",
                    self.name
                ));
            }
        }

        let (mut fitting, mut skipped) = (Vec::new(), Vec::new());
        for case in committed {
            match self.fit(&case.input)? {
                Ok(input) => fitting.push(Case { input, ..case }),
                Err(why) => skipped.push(format!("{} ({why})", case.name)),
            }
        }
        if !skipped.is_empty() {
            report.notes.push(format!(
                "{}: not valid on {}, so left out: {}",
                self.name,
                self.judge.name,
                skipped.join("; ")
            ));
        }
        let generated = cases::generated(self.problem, &self.judge, &recipes)?;
        match wanted {
            Some(wanted) if fitting.is_empty() && generated.is_empty() => {
                return Err(Error::Usage(format!("{} has no case like {wanted}", self.judge.name)));
            }
            None if fitting.is_empty() && generated.is_empty() && !skipped.is_empty() => {
                report.fail(format!("{}: no case is valid", self.name));
            }
            _ => {}
        }
        Ok(vec![("committed", fitting), ("generated", generated)])
    }

    /// `input` as this solution should get it. The project's own gets it untouched, a function
    /// in the judge's form, and a user's program only what the judge could give it.
    fn fit(&self, input: &str) -> Result<Checked<String>> {
        if self.args.has("--solution") || self.args.has("--command") {
            self.as_judge_gives(input)
        } else if self.args.has("--wasm") {
            Ok(self.problem.restate(&self.judge, input))
        } else {
            Ok(Ok(input.into()))
        }
    }

    /// `input` in the judge's form, if it is within the judge's bounds.
    fn as_judge_gives(&self, input: &str) -> Result<Checked<String>> {
        Ok(match self.problem.restate(&self.judge, input) {
            Ok(input) => self.problem.validate(&self.judge, &input)?.map(|()| input),
            unreadable => unreadable,
        })
    }

    /// The first failure in full, and the names of a few more.
    fn describe(&self, failures: &[(&Case, &Judged)]) -> Result<String> {
        const NAMED: usize = 5;
        let (case, judged) = failures[0];
        let file = self.workspace.keep(self.name, "in", &case.input)?;
        let (flag, value) =
            if self.args.has("--input") { ("--input", &file) } else { ("--case", &case.name) };
        let mut text = format!(
            "{}: {} on {}: {}\n",
            self.name,
            judged.verdict.code(),
            case.name,
            judged.reason
        );
        text += &judged.details(&case.input, &case.expected);
        text += &format!("  the whole input: {file}\n");
        text += &format!(
            "  replay: {}",
            solution::replay_command(self.workspace, self.name, self.args, flag, value)
        );
        let others: Vec<_> = failures[1..]
            .iter()
            .take(NAMED)
            .map(|(case, judged)| format!("{} ({})", case.name, judged.verdict.code()))
            .collect();
        if !others.is_empty() {
            text += &format!(
                "\n  also failing: {}{}",
                others.join(", "),
                if failures.len() > NAMED + 1 { " ..." } else { "" }
            );
        }
        Ok(printable(&text))
    }
}
