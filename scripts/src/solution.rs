//! The solution on trial and its judge, as verify and stress choose them from their flags.

use crate::args::{Args, Flag};
use crate::compile::Rustc;
use crate::problems::{Judge, Problem};
use crate::program::{self, Build, Program};
use crate::run::{Input, Run};
use crate::verdict::Judged;
use crate::workspace::Workspace;
use crate::{shell, wasm, Result};
use std::time::Duration;

pub const FLAGS: &[Flag] = &[
    ("--solution", "FILE", "Judge this source file: .rs, .py, .js, .java, .cpp or .c"),
    ("--command", "CMD", "Judge this shell command, which reads stdin"),
    ("--wasm", "", "Judge the JavaScript file of `bundle --for programmers`, under Node"),
    ("--for", "JUDGE", "programmers, boj or hackerrank (default: the problem's home judge)"),
    ("--time-limit", "SECONDS", "Use this limit instead of the judge's"),
];

/// The judge that the flags choose, with its limits as they change them.
pub fn choose_judge(problem: &dyn Problem, name: &str, args: &Args) -> Result<Judge> {
    args.at_most_one(&["--solution", "--command", "--wasm"])?;
    let mut judge = problem.judge(name, args.value("--for"))?;
    if args.has("--wasm") {
        judge.needs_function(name)?;
    }
    let is_sane = |seconds: &f64| (0.001..=86_400.0).contains(seconds);
    if let Some(seconds) = args.number("--time-limit", "seconds from 0.001 to 86400", is_sane)? {
        judge.limits.time = Duration::from_secs_f64(seconds);
    }
    Ok(judge)
}

pub struct Trial<'a> {
    workspace: &'a Workspace,
    pub judge: Judge,
    program: Program,
}

impl<'a> Trial<'a> {
    pub fn prepare(
        workspace: &'a Workspace,
        rustc: &Rustc,
        problem: &str,
        judge: Judge,
        args: &Args,
    ) -> Result<Trial<'a>> {
        let program = if let Some(file) = args.value("--solution") {
            program::from_file(workspace, rustc, file, judge.function)?
        } else if let Some(line) = args.value("--command") {
            Program::shell(line)
        } else if args.has("--wasm") {
            let source =
                wasm::javascript(workspace, rustc, problem, judge.needs_function(problem)?)?;
            Build {
                workspace,
                source: &source,
                name: "the JavaScript file",
                function: judge.function,
            }
            .javascript()?
        } else {
            let (text, program) = workspace.compile_problem(problem, rustc)?;
            workspace.refresh(problem, &text)?;
            program
        };
        Ok(Trial { workspace, judge, program })
    }

    pub fn run(&self, input: &str, expected: &str) -> Result<Judged> {
        let run = Run {
            limits: self.judge.limits,
            has_output_path: self.judge.has_output_path,
            ..Run::new(&self.program, Input::Bytes(input.as_bytes()))
        };
        Ok(Judged::new(&self.judge, run.start(self.workspace)?, expected))
    }
}

/// The verify command that judges the same solution again, on what `flag` and `value` select.
pub fn replay_command(
    workspace: &Workspace,
    problem: &str,
    args: &Args,
    flag: &str,
    value: &str,
) -> String {
    let same = [
        "--solution",
        "--command",
        "--wasm",
        "--for",
        "--time-limit",
        "--rustc",
        "--edition",
        "--reference",
        "--validator",
    ];
    let generator = args.repeat(if flag == "--case" { &["--generator"] } else { &[] });
    let words =
        [vec![problem.into()], args.repeat(&same), generator, vec![flag.into(), value.into()]]
            .concat();
    shell::judge_command(workspace, "verify", &words)
}
