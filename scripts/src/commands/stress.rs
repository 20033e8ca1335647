//! `cargo judge stress`

use crate::args::{Args, Command};
use crate::compile::{Rustc, RUSTC_FLAGS};
use crate::problems::{self, added, Problem, Recipe, Size};
use crate::random::Random;
use crate::shrink::{shrink, try_input, Attempt};
use crate::solution::{self, Trial};
use crate::term::{counted, printable, Painter, Progress};
use crate::workspace::Workspace;
use crate::{cases, files, parallel, shell, Error, Result};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[PROBLEM] [OPTIONS]",
    most_operands: 1,
    summary: "Compare a solution with the reference, and shrink the first input it fails on",
    flags: &[
        solution::FLAGS,
        &[
            ("--seed", "S", "The same seed gives the same inputs and result (default: 1)"),
            ("--runs", "N", "How many inputs to try (default: 2000)"),
            ("--out", "FILE", "Write the failing input to FILE"),
            ("--force", "", "Let --out replace a file"),
            ("--save", "", "Add the failing input and its answer to the problem's cases/"),
        ],
        RUSTC_FLAGS,
        added::FLAGS,
    ],
    examples: &[
        "bomberman --solution mine.py",
        "ladder --command ./a.out --seed 7 --runs 10000 --save",
        "my-problem --generator gen.py --reference slow.rs",
    ],
    run,
};

const DEFAULT_RUNS: usize = 2000;
/// Sizes to draw from. A repeated one comes up more often.
const SMALL: [usize; 11] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8];
const LARGE: [Size; 5] =
    [Size::UpTo(10), Size::UpTo(14), Size::UpTo(25), Size::UpTo(70), Size::Full];

fn run(args: &Args) -> Result<bool> {
    let (workspace, rustc) = (Workspace::locate()?, Rustc::from_args(args)?);
    let name = workspace.problem(args.operands.first())?;
    let seed = args.number("--seed", "a whole number from 0", |_: &u64| true)?.unwrap_or(1);
    let runs = args
        .number("--runs", "a whole number from 1", |&runs: &usize| runs > 0)?
        .unwrap_or(DEFAULT_RUNS);
    let problem = &*added::open(&workspace, &rustc, &name, args)?;
    if problem.shapes().is_empty() {
        return Err(Error::Usage(format!(
            "stress needs a generator and a reference: give --generator and --reference, or put them in {name}/stress/"
        )));
    }
    let judge = solution::choose_judge(problem, &name, args)?;
    let trial = Trial::prepare(&workspace, &rustc, &name, judge, args)
        .map_err(|error| error.with_compile_heading("CE"))?;
    let hunt = Hunt { problem, trial: &trial, seed, runs };
    say!(
        "{name} on {}: {}, seed {seed}, {}",
        judge.name,
        counted(runs, "run"),
        counted(parallel::cores(), "core")
    );

    let painter = Painter::for_stdout();
    let Some((run, first)) = hunt.first_failure()? else {
        say!(
            "{}",
            painter.grade(
                true,
                &format!("No difference from the reference in {}.", counted(runs, "run"))
            )
        );
        return Ok(true);
    };
    say!("Run {} fails, on {}.", run + 1, counted(first.input.len(), "byte"));
    let (failure, remark) = if problem.can_shrink() {
        let (failure, is_minimal) = shrink(problem, &trial, first)?;
        (
            failure,
            if is_minimal {
                "nothing more can go"
            } else {
                "shrinking stopped at its limit of runs"
            },
        )
    } else {
        (
            hunt.shortest_failure(run, first)?,
            "it is the shortest generated failure; give a --validator to shrink further",
        )
    };
    let Attempt { input, expected, judged } = &failure;
    say!("Down to {}: {remark}.\n", counted(input.len(), "byte"));
    say!("{}: {}", painter.grade(false, judged.verdict.code()), judged.reason);
    say!("{}", judged.details(input, expected).trim_end());
    store(&workspace, &name, args, &failure)?;
    Ok(false)
}

/// Writes the failing input where the flags ask, and prints the commands that use it.
fn store(workspace: &Workspace, name: &str, args: &Args, failure: &Attempt) -> Result<()> {
    let mut file = workspace.keep(name, "in", &failure.input)?;
    if args.has("--save") {
        let path = cases::save(
            &workspace.root.join(name).join("cases"),
            &failure.input,
            &failure.expected,
        )?;
        file = shell::short_path(&path);
        say!("  saved as {file}");
    }
    let written = args
        .value("--out")
        .map(|out| files::write_named(out, &failure.input, args.has("--force")).map(|()| out));
    if let Some(Ok(out)) = written {
        say!("  written to {}", printable(out));
    }
    say!(
        "  replay:  {}",
        printable(&solution::replay_command(workspace, name, args, "--input", &file))
    );
    if problems::built_in(name).is_some() {
        say!("  explain: {}", shell::judge_command(workspace, "explain", &[name.into(), file]));
    }
    written.transpose().map(drop)
}

struct Hunt<'a> {
    problem: &'a dyn Problem,
    trial: &'a Trial<'a>,
    seed: u64,
    runs: usize,
}

impl Hunt<'_> {
    /// The input for one run. Most are small, where failures are quick to find and to shrink, and
    /// the first quarter of the default runs are all small.
    fn input(&self, run: usize) -> Result<String> {
        let mut random = Random::new(Random::new(self.seed).bits().wrapping_add(run as u64));
        let mut sizes = SMALL.map(Size::UpTo).to_vec();
        if run >= self.runs.min(DEFAULT_RUNS) / 4 {
            sizes.extend(LARGE);
        }
        let shapes = self.problem.shapes().len();
        // Not every shape exists at every size, but some shape does.
        loop {
            let size = random.pick(&sizes);
            let recipe = Recipe {
                shape: random.below(shapes),
                size,
                twin: random.below(2),
                seed: random.bits(),
            };
            if let Some(input) = self.problem.generate(&self.trial.judge, recipe)? {
                return Ok(input);
            }
        }
    }

    fn failure_on(&self, input: &str) -> Result<Option<Attempt>> {
        Ok(Some(try_input(self.problem, self.trial, input)?)
            .filter(|attempt| !attempt.judged.passed()))
    }

    fn first_failure(&self) -> Result<Option<(usize, Attempt)>> {
        let progress = Progress::new();
        parallel::find(self.runs, |run| {
            progress.show(&format!("run {} of {}", run + 1, self.runs));
            self.failure_on(&self.input(run)?)
        })
    }

    /// With no validator, only the generator's inputs are known to be valid. Looks among the next
    /// of them for a shorter failure.
    fn shortest_failure(&self, failed_run: usize, first: Attempt) -> Result<Attempt> {
        let (progress, count) = (Progress::new(), (self.runs - failed_run - 1).min(300));
        let inputs = parallel::map(count, |index| {
            progress.show(&format!("looking for a shorter failure: {} of {count}", index + 1));
            Ok(Some(self.input(failed_run + 1 + index)?)
                .filter(|input| input.len() < first.input.len()))
        })?;
        let mut inputs: Vec<String> = inputs.into_iter().flatten().collect();
        inputs.sort_by_key(String::len);
        let found = parallel::find(inputs.len(), |index| self.failure_on(&inputs[index]))?;
        Ok(found.map_or(first, |(_, failure)| failure))
    }
}
