//! Judges a solution by its dialogue with an interactor. Whichever side fails first decides.

use super::programs::{CheckingProgram, LIMITS};
use crate::error::Result;
use crate::verdict::{Judgement, Reason};
use judge_process::{Limits, Outcome, Run};

pub struct Interactor<'a> {
    pub(super) program: CheckingProgram<'a>,
    /// If there is one, it checks the file that the interactor has written.
    pub(super) checker: Option<CheckingProgram<'a>>,
}

impl Interactor<'_> {
    /// `run_failure` tells from the solution's outcome whether it has failed by itself.
    pub fn judge(
        &self,
        solution: &Run,
        input: &[u8],
        expected: &[u8],
        run_failure: &dyn Fn(&Outcome) -> Option<Reason>,
    ) -> Result<Judgement> {
        let interactor = &self.program;
        let files = interactor.files(input, b"", expected)?;
        // It must outlast the solution, whatever that is allowed.
        let limits = Limits { time: LIMITS.time.max(2 * solution.limits.time), ..LIMITS };
        let run = Run { limits, ..Run::new(&files.program, b"") };
        let dialogue =
            interactor.runner.interact(solution, &run, interactor.convention.accepted())?;

        let own_failure = run_failure(&dialogue.solution);
        let reason = if dialogue.is_deadlock {
            Some(Reason::Deadlock)
        } else if own_failure.is_some() && !dialogue.has_interactor_ended_first {
            own_failure
        } else {
            let rejection = interactor.decision(&files, &dialogue.interactor, input)?;
            match (rejection.or(own_failure), &self.checker) {
                (None, Some(checker)) => {
                    checker.check(input, &files.written("output"), expected)?
                }
                (reason, _) => reason,
            }
        };
        let transcript = Some(dialogue.transcript);
        Ok(Judgement { reason, outcome: dialogue.solution, transcript, is_fresh: true })
    }
}
