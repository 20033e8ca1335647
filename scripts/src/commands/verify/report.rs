//! What verify prints.

use crate::problems::Judge;
use crate::term::{megabytes, milliseconds, printable, Colour, Painter};
use crate::verdict::{Judged, Verdict};

/// The table, printed as it grows, and what follows it.
pub struct Report {
    painter: Painter,
    name_width: usize,
    has_header: bool,
    pub notes: Vec<String>,
    pub details: Vec<String>,
    pub passed: usize,
    pub failed: usize,
}

impl Report {
    pub fn new(name_width: usize) -> Report {
        let (painter, name_width) = (Painter::for_stdout(), name_width.max("problem".len()));
        Report {
            painter,
            name_width,
            has_header: false,
            notes: Vec::new(),
            details: Vec::new(),
            passed: 0,
            failed: 0,
        }
    }

    fn line(&self, [name, judge, cases, verdict, time, memory, limits]: [&str; 7]) -> String {
        format!(
            "{name:<0$}  {judge:<11}  {cases:<17}  {verdict:<7}  {time:>9}  {memory:>8}  {limits}",
            self.name_width
        )
    }

    pub fn row(
        &mut self,
        name: &str,
        judge: &Judge,
        cases: &str,
        verdict: Verdict,
        results: &[Judged],
    ) {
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
        let usages = || results.iter().map(|judged| judged.outcome.usage);
        let time = usages().map(|usage| usage.processor).max().map_or("-".into(), milliseconds);
        let memory = usages().map(|usage| usage.memory).max().map_or("-".into(), megabytes);
        let limits =
            format!("{} s, {} MB", judge.limits.time.as_secs_f64(), judge.limits.memory >> 20);
        let verdict =
            self.painter.grade(verdict == Verdict::Accepted, &format!("{:<7}", verdict.code()));
        say!("{}", self.line([name, judge.name, cases, &verdict, &time, &memory, &limits]));
    }

    /// A failure that is no case's.
    pub fn fail(&mut self, detail: String) {
        self.failed += 1;
        self.details.push(detail);
    }

    pub fn finish(self) -> bool {
        for note in &self.notes {
            say!("{}", self.painter.paint(Colour::Dim, &printable(note)));
        }
        for detail in &self.details {
            say!("\n{detail}");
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
