//! Remembers how many extra cases a program has had, so that it meets the same ones again, however
//! busy the machine is.

use crate::submission::Submission;
use judge_support::files;
use judge_support::random::hash;
use std::path::PathBuf;
use std::time::Duration;

pub struct ExtraCount {
    file: PathBuf,
}

impl ExtraCount {
    pub fn of(submission: &Submission, time: Duration) -> ExtraCount {
        let task = submission.task;
        let key = format!(
            "{:?} {:?} {} {} {} {time:?}",
            submission.built.program.words,
            task.problem.folder,
            task.listing.name,
            task.inputs.shapes.len(),
            task.options.is_fresh
        );
        let file = task.context.workspace.cache.join(format!("counts/{:016x}", hash(key)));
        ExtraCount { file }
    }

    /// This is `None` until a count has been kept.
    pub fn read(&self) -> Option<usize> {
        files::read_text(&self.file).ok()?.parse().ok()
    }

    pub fn keep(&self, count: usize) {
        // Another verify may have written it a moment ago, and then that count stands.
        let _ = files::create(&self.file, count.to_string());
    }
}
