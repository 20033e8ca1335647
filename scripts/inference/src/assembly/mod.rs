//! Puts the format together, and holds each of its lines to the samples.
//!
//! At first a `scaffold` of very wide bounds keeps the format whole, so that the `checker` can try
//! each rule as it comes. What is `observed` in the samples then fills the gaps that the statement
//! leaves, by `assumptions`. `file` writes the result.

mod assumptions;
mod checker;
mod entry;
mod file;
mod observed;
mod scaffold;
mod sentences;

pub use checker::Checker;
pub use file::only_comments;
pub use sentences::Sentences;

use crate::constraints::{self, Context, Rule};
use crate::names::Names;
use crate::notation::Token;
use crate::outcome::InputFormat;
use checker::Refusal;
use entry::{Entry, Line, Source};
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
    let meant: Vec<String> = sentences.constraints.iter().map(|it| it.meant.clone()).collect();
    let shapes = scaffold::shape_rules(checker, &meant, &sentences.task, &mut names);
    scaffold::find_words(checker, &mut names)?;
    constraints::define_aliases(&meant, &sentences.task, &mut names);

    // A sentence may show that what looks like a number is a word, which changes what others mean.
    for rule in translate(&meant, &sentences.task, &names).iter().flatten().flatten() {
        let is_word = !rule.spellings.iter().any(|it| it.ends_with("decimals"));
        if let Some(variable) = rule.describes.filter(|_| is_word && !names.is_function) {
            names.variables[variable].is_word = true;
        }
    }
    let scaffold = Scaffold::new(checker, &names, shapes)?;
    let observed = Observed::of(checker, &scaffold.lines(&[]), &names)?;

    let translations = translate(&meant, &sentences.task, &names);
    let mut entries: Vec<Entry> =
        sentences.constraints.iter().map(|it| Entry::open(&it.written)).collect();
    // A rule may need the bounds of a later sentence, so those that fail get a second turn.
    for _ in 0..2 {
        for (at, rules) in translations.iter().enumerate() {
            if let (Some(rules), false) =
                (rules, matches!(entries[at].source, Source::Statement(_)))
            {
                entries[at] =
                    tried(&sentences.constraints[at].written, rules, &entries, &scaffold, checker);
            }
        }
    }

    for _ in 0..=MOST_RETRACTIONS {
        let gaps =
            assumptions::Gaps { checker, names: &names, scaffold: &scaffold, observed: &observed };
        let complete = gaps.filled(&entries, &meant, &sentences.task)?;
        let Err(rule) = checker.can_generate(&entry::texts(&complete)) else {
            return Some(file::write(&checker.layout, is_layout_assumed, &complete));
        };
        entries
            .iter_mut()
            .find(|entry| entry.lines.iter().any(|line| Some(&line.text) == rule.as_ref()))?
            .retract();
    }
    None
}

fn translate(constraints: &[String], task: &[String], names: &Names) -> Vec<Option<Vec<Rule>>> {
    let read = |sentence: &String| constraints::read_tokens(sentence, names);
    let sentences: Vec<Vec<Token>> = constraints.iter().map(read).collect();
    let task: Vec<Token> = task.iter().flat_map(read).collect();
    let graphs = constraints::graphs(&sentences, names);
    let context = Context { names, graphs: &graphs, task: &task };
    sentences.iter().map(|tokens| constraints::translate(tokens, &context)).collect()
}

/// The entry for a sentence. It has a line for each rule that is new, if every rule has a spelling
/// that the samples meet.
fn tried(
    words: &str,
    rules: &[Rule],
    entries: &[Entry],
    scaffold: &Scaffold,
    checker: &Checker,
) -> Entry {
    let mut lines = entry::lines(entries);
    let earlier = lines.len();
    for rule in rules.iter().filter(|rule| !rule.spellings.is_empty()) {
        // A word may be said to be one letter, and then to be made of those same letters.
        let says_it = |line: &Line| {
            rule.spellings.contains(&line.text)
                || rule.spellings.contains(&format!("{}+", line.text))
        };
        if lines.iter().any(says_it) {
            continue;
        }
        let mut refused = Some(Entry::open(words));
        for text in &rule.spellings {
            lines.push(Line { text: text.clone(), describes: rule.describes });
            match checker.check(&scaffold.lines(&lines)) {
                Ok(_) => {
                    refused = None;
                    break;
                }
                Err(Refusal::BrokenBySample) => {
                    let source = Source::Contradicted { words: words.into(), rule: text.clone() };
                    refused = Some(Entry { lines: Vec::new(), source });
                }
                Err(Refusal::Mistake(_)) => {}
            }
            lines.pop();
        }
        if let Some(entry) = refused {
            return entry;
        }
    }
    Entry { lines: lines.split_off(earlier), source: Source::Statement(words.into()) }
}
