//! The file to paste for a source in any language. It is judged before it is handed out.

use crate::cli::error::{Error, Result};
use crate::cli::messages::{languages, notes, pasting};
use crate::cli::output::{note, StatusLine};
use crate::cli::target::Target;
use judge_judging::{
    Context, Fault, Note, Options, Progress, Selection, Solution, Task, Verdict, Verification,
};
use judge_languages::{Language, RUST};
use judge_support::files::{self, At};
use judge_support::random::hash;
use std::time::Duration;

/// Unless `is_forced` is set, a file that fails is an error.
pub fn text(
    context: &Context,
    target: &Target,
    options: &Options,
    is_forced: bool,
) -> Result<String> {
    let Target { problem, listing, .. } = target;
    let task = Task::load(context, problem, listing, options)?;
    let source = match &task.solution {
        Solution::File(name) => name.clone(),
        _ => format!("{}/src/main.rs", problem.name),
    };
    let pasted = match judge_judging::paste(&task) {
        Err(judge_judging::Error::Build(judge_languages::Error::Compile(error))) => {
            return Err(Error::BundleDoesNotCompile { source, error });
        }
        pasted => pasted?,
    };
    if !pasted.changes.is_empty() {
        note(&format!("{}: {}", problem.name, pasting::changes(&pasted.changes)));
    }
    for caveat in &pasted.caveats {
        note(&format!("warning: {source} {}", languages::caveat(caveat)));
    }

    let language = task.language()?.unwrap_or(&RUST);
    let file = keep_alone(context, language, &pasted.text)?;
    let solution = Solution::File(file.clone());
    let options =
        Options { solution, language: Some(language), is_pasted: true, ..options.clone() };
    let verification = judge(&Task::load(context, problem, listing, &options)?)?;
    print_notes(&problem.name, &verification);

    let has_failed = verification.verdict().is_some_and(|verdict| verdict != Verdict::Accepted);
    let has_fault = verification.faults.iter().any(|fault| !is_lack_of_tests(fault));
    if !has_failed && !has_fault {
        note(&pasting::verdict(&problem.name, &verification));
    } else if is_forced {
        note(&format!("warning: {}", pasting::first_failure(&problem.name, &verification)));
    } else {
        let verification = Box::new(verification);
        return Err(Error::PastedFileFails { file, verification, problem: problem.name.clone() });
    }
    Ok(pasted.text)
}

/// Saves the text in a folder of its own, where it finds none of the user's files.
fn keep_alone(context: &Context, language: &Language, text: &str) -> Result<String> {
    let folder = context.workspace.cache.join("pasted").join(format!("{:016x}", hash(text)));
    std::fs::create_dir_all(&folder).at(&folder)?;
    let file = folder.join(format!("submit.{}", language.extensions[0]));
    files::replace(&file, text)?;
    Ok(files::short_path(&file))
}

fn judge(task: &Task) -> Result<Verification> {
    let selection = Selection::Every { extra_time: Duration::ZERO, goes_on_after_failure: false };
    let status = StatusLine::new();
    let show_progress = |progress: Progress| status.show(&notes::progress(progress));
    Ok(judge_judging::verify(task, &selection, &show_progress)?)
}

/// A problem with nothing to judge by can still be pasted.
fn is_lack_of_tests(fault: &Fault) -> bool {
    matches!(fault, Fault::NoCases | Fault::NoInteractor)
}

fn print_notes(problem: &str, verification: &Verification) {
    for remark in &verification.notes {
        match remark {
            Note::Source(it) => {
                note(&format!("warning: the file to paste {}", languages::caveat(&it.caveat)))
            }
            Note::StoppedAtFirstFailure => {}
            _ => note(&format!("{problem}: {}", notes::note(problem, remark))),
        }
    }
}
