//! Puts the format together, and holds each of its lines to the samples.
//!
//! `shapes` first learns from the samples what kind of value each variable is. A `scaffold` of very
//! wide bounds then keeps the format whole, so that the `checker` can try each of the `stated`
//! rules as it comes. The `hunches` of the story and what is `observed` in the samples fill the
//! gaps that the statement leaves, by `assumptions`. `file` writes the result.

mod assumptions;
mod checker;
mod entry;
mod file;
mod hunches;
mod observed;
mod scaffold;
mod sentences;
mod shapes;
mod stated;

pub use checker::Checker;
pub use file::only_comments;
pub use sentences::Sentences;

use crate::constraints;
use crate::names::Names;
use crate::outcome::InputFormat;
use assumptions::Gaps;
use observed::Observed;
use scaffold::Scaffold;

/// This many rules may be taken back because no input could be generated with them.
const MOST_RETRACTIONS: usize = 3;

/// Returns `None` if the samples do not follow the checker's layout.
pub fn assemble(
    checker: &Checker,
    mut names: Names,
    sentences: &Sentences,
    is_layout_assumed: bool,
) -> Option<InputFormat> {
    let meant = sentences.meant();
    let shapes = shapes::shape_rules(checker, &meant, &sentences.task, &mut names);
    shapes::find_words(checker, &mut names)?;
    constraints::define_aliases(&meant, &sentences.task, &mut names);
    stated::find_words(sentences, &mut names);

    let scaffold = Scaffold::new(checker, &names, shapes)?;
    let observed = Observed::of(checker, &scaffold.lines(&[]), &names)?;
    let mut entries = stated::entries(sentences, &names, &scaffold, checker);
    let hunches = hunches::of_story(&meant, &sentences.task, &names);
    let gaps = Gaps { checker, names: &names, scaffold: &scaffold, observed: &observed };
    for _ in 0..=MOST_RETRACTIONS {
        let complete = gaps.filled(&entries, &hunches)?;
        match checker.can_generate(&entry::texts(&complete)) {
            Ok(()) => return Some(file::write(&checker.layout, is_layout_assumed, &complete)),
            Err(Some(rule)) => entries.iter_mut().find(|entry| entry.has(&rule))?.retract(),
            Err(None) => return None,
        }
    }
    None
}
