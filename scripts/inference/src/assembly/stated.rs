//! Keeps those of the constraints' rules that the samples meet.

use super::checker::{Checker, Refusal};
use super::entry::{self, Entry, Line, Source};
use super::scaffold::Scaffold;
use super::sentences::Sentences;
use crate::constraints::{self, Context, Rule};
use crate::names::Names;

/// A rule may need the bounds of a later sentence, so those that fail get a second turn.
const TURNS: usize = 2;

/// A sentence may show that what looks like a number is a word, which changes what others mean.
pub fn find_words(sentences: &Sentences, names: &mut Names) {
    if names.is_function {
        return;
    }
    for rules in translate(sentences, names) {
        for rule in rules.unwrap_or_default() {
            let Some(variable) = rule.describes else { continue };
            let is_decimal = rule.spellings.iter().any(|it| it.ends_with("decimals"));
            names.variables[variable].is_word |= !is_decimal;
        }
    }
}

/// One entry for each sentence of the constraints.
pub fn entries(
    sentences: &Sentences,
    names: &Names,
    scaffold: &Scaffold,
    checker: &Checker,
) -> Vec<Entry> {
    let translations = translate(sentences, names);
    let mut entries: Vec<Entry> =
        sentences.constraints.iter().map(|it| Entry::open(&it.written)).collect();
    for _ in 0..TURNS {
        for (at, rules) in translations.iter().enumerate() {
            let Some(rules) = rules else { continue };
            if !entries[at].is_understood() {
                let trial = Trial { scaffold, checker, lines: entry::lines(&entries) };
                entries[at] = trial.entry(&sentences.constraints[at].written, rules);
            }
        }
    }
    entries
}

/// The rules of each constraint, or `None` for one that is not understood.
fn translate(sentences: &Sentences, names: &Names) -> Vec<Option<Vec<Rule>>> {
    let constraints = constraints::read_tokens(&sentences.meant(), names);
    let task = constraints::read_tokens(&sentences.task, names).concat();
    let graphs = constraints::graphs(&constraints, names);
    let context = Context { names, graphs: &graphs, task: &task };
    constraints.iter().map(|tokens| constraints::translate(tokens, &context)).collect()
}

/// Tries the rules of one sentence.
struct Trial<'a> {
    scaffold: &'a Scaffold,
    checker: &'a Checker<'a>,
    /// These have been accepted so far.
    lines: Vec<Line>,
}

impl Trial<'_> {
    /// The entry has a line for each new rule, if every rule has a spelling that the samples meet.
    fn entry(mut self, words: &str, rules: &[Rule]) -> Entry {
        let earlier = self.lines.len();
        for rule in rules {
            if rule.spellings.is_empty() || self.is_said_already(rule) {
                continue;
            }
            if let Err(source) = self.add(rule, words) {
                return Entry { lines: Vec::new(), source };
            }
        }
        Entry { lines: self.lines.split_off(earlier), source: Source::Statement(words.into()) }
    }

    fn is_said_already(&self, rule: &Rule) -> bool {
        self.lines.iter().any(|line| {
            // A word may be said to be one letter, and then to be made of those same letters.
            let repeated = format!("{}+", line.text);
            rule.spellings.contains(&line.text) || rule.spellings.contains(&repeated)
        })
    }

    /// Adds the first spelling that the samples meet. Fails with what to say of the words if there
    /// is none.
    fn add(&mut self, rule: &Rule, words: &str) -> Result<(), Source> {
        let mut failure = Source::NotUnderstood(words.into());
        for text in &rule.spellings {
            self.lines.push(Line { text: text.clone(), describes: rule.describes });
            match self.checker.check(&self.scaffold.lines(&self.lines)) {
                Ok(_) => return Ok(()),
                Err(Refusal::BrokenBySample) => {
                    failure = Source::Contradicted { words: words.into(), rule: text.clone() };
                }
                Err(Refusal::Mistake(_)) => {}
            }
            self.lines.pop();
        }
        Err(failure)
    }
}
