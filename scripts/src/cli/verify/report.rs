//! What verify prints.

use crate::cli::args::Args;
use crate::cli::request::Target;
use crate::judging::{Finding, Row, Verdict, Verification};
use crate::languages::AppliedLimits;
use crate::problem::Workspace;
use crate::support::term::{counted, megabytes, milliseconds, printable, Colour, Painter};
use crate::support::Result;

/// With more problems than this, each gets one row, and only the first few failures are shown whole.
const MANY: usize = 8;
const SHOWN_WHOLE: usize = 3;

/// The table, printed as it grows, and what follows it.
pub struct Report {
    painter: Painter,
    name_width: usize,
    is_brief: bool,
    has_header: bool,
    notes: Vec<String>,
    details: Vec<String>,
    passed: usize,
    failed: usize,
}

/// The limits, with `?` after one that no source confirms.
pub fn limits(terms: &AppliedLimits) -> String {
    let (believed, enforced) = (terms.believed, terms.enforced);
    let mark = |is_sure: bool| if is_sure { "" } else { "?" };
    let (time, memory) =
        (mark(believed.time == enforced.time), mark(believed.memory == enforced.memory));
    format!("{} s{time}, {} MB{memory}", believed.time.as_secs_f64(), believed.memory >> 20)
}

impl Report {
    pub fn new<'a>(names: impl Iterator<Item = &'a String>) -> Report {
        let widths: Vec<_> = names.map(String::len).collect();
        let name_width = widths.iter().fold("problem".len(), |widest, &width| widest.max(width));
        let (notes, details) = Default::default();
        Report {
            painter: Painter::for_stdout(),
            name_width,
            is_brief: widths.len() > MANY,
            has_header: false,
            notes,
            details,
            passed: 0,
            failed: 0,
        }
    }

    fn line(&self, [name, judge, cases, verdict, time, memory, limits]: [&str; 7]) -> String {
        format!(
            "{name:<0$}  {judge:<11}  {cases:<19}  {verdict:<7}  {time:>9}  {memory:>8}  {limits}",
            self.name_width
        )
    }

    fn row(&mut self, target: &Target, terms: &AppliedLimits, row: &Row) {
        if !std::mem::replace(&mut self.has_header, true) {
            say!(
                "{}",
                self.painter.paint(
                    Colour::Dim,
                    &self
                        .line(["problem", "judge", "cases", "verdict", "time", "memory", "limits"])
                )
            );
        }
        let cases = if row.run > 0 {
            format!("{}/{} {}", row.passed, row.run, row.kind)
        } else {
            String::new()
        };
        let time = row.usage.map_or("-".into(), |usage| milliseconds(usage.cpu_time));
        let memory = row.usage.map_or("-".into(), |usage| megabytes(usage.memory));
        let verdict = self
            .painter
            .grade(row.verdict == Verdict::Accepted, &format!("{:<7}", row.verdict.code()));
        say!(
            "{}",
            self.line([
                &target.problem.name,
                &target.listing.name,
                &cases,
                &verdict,
                &time,
                &memory,
                &limits(terms)
            ])
        );
        self.passed += row.passed;
        self.failed += row.run - row.passed;
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// A failure that is no case's.
    pub fn fail(&mut self, name: &str, detail: &str) {
        self.failed += 1;
        self.details.push(format!("{name}: {detail}"));
    }

    pub fn add(
        &mut self,
        workspace: &Workspace,
        target: &Target,
        args: &Args,
        verification: Verification,
    ) -> Result<()> {
        let (
            name,
            Verification { terms, mut rows, notes, faults, compile_error, findings, also_failing },
        ) = (&target.problem.name, verification);
        if let Some(message) = compile_error {
            rows.push(Row {
                kind: "",
                passed: 0,
                run: 0,
                verdict: Verdict::CompileError,
                usage: None,
            });
            self.fail(name, &format!("CE\n{message}"));
        }
        if self.is_brief {
            rows = rows.into_iter().reduce(Row::joined).into_iter().collect();
        }
        rows.iter().for_each(|row| self.row(target, &terms, row));
        self.notes.extend(notes.iter().map(|note| format!("{name}: {note}")));
        faults.iter().for_each(|fault| self.fail(name, fault));
        for (index, finding) in findings.iter().enumerate() {
            let others =
                if index + 1 == findings.len() { also(&also_failing) } else { String::new() };
            self.details.push(describe(workspace, target, args, finding)? + &others);
        }
        Ok(())
    }

    pub fn finish(self) -> bool {
        for note in &self.notes {
            say!("{}", self.painter.paint(Colour::Dim, &printable(note)));
        }
        for (index, detail) in self.details.iter().enumerate() {
            match (self.is_brief, index) {
                (true, SHOWN_WHOLE) => {
                    say!("\n{}", printable(detail.lines().next().unwrap_or_default()))
                }
                (true, SHOWN_WHOLE..) => {
                    say!("{}", printable(detail.lines().next().unwrap_or_default()))
                }
                _ => say!("\n{}", printable(detail)),
            }
        }
        let has_passed = self.failed == 0 && self.passed > 0;
        say!(
            "\n{}",
            self.painter
                .grade(has_passed, &format!("{} passed, {} failed", self.passed, self.failed))
        );
        has_passed
    }
}

fn describe(
    workspace: &Workspace,
    target: &Target,
    args: &Args,
    Finding { case, failure, shrunk, advice }: &Finding,
) -> Result<String> {
    let name = &target.problem.name;
    let mut text =
        format!("{name}: {} on {case}: {}\n", failure.judged.verdict.code(), failure.judged.reason);
    let whole = workspace.keep(name, "in", &failure.input)?;
    if let Some(small) = shrunk {
        let (before, after) = (failure.input.len(), counted(small.input.len(), "byte"));
        let change = if small.input.len() < before {
            format!("shrunk from {before} to {after}")
        } else {
            format!("made simpler, but still {after}")
        };
        text += &format!("  {change}: {}\n", small.judged.reason);
    }
    text += &shrunk.as_ref().unwrap_or(failure).details();
    text.extend(advice.iter().map(|line| format!("  hint: {line}\n")));
    text += &format!("  the whole input: {whole}\n");
    let replay = match shrunk {
        Some(small) => {
            target.replay(workspace, args, "--input", &workspace.keep(name, "in", &small.input)?)
        }
        None if args.has("--input") => target.replay(workspace, args, "--input", &whole),
        None => target.replay(workspace, args, "--case", case),
    };
    Ok(text + "  replay: " + &replay)
}

fn also(failing: &[(String, Verdict)]) -> String {
    const NAMED: usize = 5;
    let names: Vec<_> = failing
        .iter()
        .take(NAMED)
        .map(|(case, verdict)| format!("{case} ({})", verdict.code()))
        .collect();
    match failing.len() {
        0 => String::new(),
        count => format!(
            "\n  also failing: {}{}",
            names.join(", "),
            if count > NAMED { " ..." } else { "" }
        ),
    }
}
