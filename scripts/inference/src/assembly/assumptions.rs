//! Fills the gaps that the constraints leave, with rules that the samples meet.
//!
//! Each of these narrows the format. A wrong one weakens the tests, but it blames no solution for
//! an input that the statement forbids.

use super::checker::{Checker, Refusal};
use super::entry::{self, Entry, Line, Source};
use super::observed::{length_of_word, Measure, Observed};
use super::scaffold::Scaffold;
use crate::constraints::class_of;
use crate::names::Names;
use judge_format::{Error, Side};

const FROM_SAMPLES: Source =
    Source::Assumption("the statement does not say; the samples have this");
const FROM_STORY: Source = Source::Assumption("the story suggests it, and the samples agree");

pub struct Gaps<'a> {
    pub checker: &'a Checker<'a>,
    pub names: &'a Names,
    pub scaffold: &'a Scaffold,
    pub observed: &'a Observed,
}

impl Gaps<'_> {
    /// The entries, with all that it takes to make a whole format of them.
    pub fn filled(&self, stated: &[Entry], hunches: &[String]) -> Option<Vec<Entry>> {
        let mut entries = stated.to_vec();
        allow_empty_words(&mut entries);
        for wide in self.scaffold.missing_descriptions(&entry::lines(stated)) {
            let line = self.narrowed(wide).unwrap_or_else(|| wide.clone());
            entries.push(Entry { lines: vec![line], source: FROM_SAMPLES });
        }
        for hunch in hunches {
            self.try_hunch(hunch, &mut entries);
        }
        for (at, shape) in self.scaffold.shapes.iter().enumerate() {
            entries.insert(at, Entry::of_line(shape.clone(), Source::Shape));
        }
        self.add_bounds(&mut entries)?;
        for measure in &self.observed.measures {
            self.forbid_empty_list(measure, &mut entries);
        }
        Some(entries)
    }

    /// The scaffold's description of a word, with only the letters that the samples have.
    fn narrowed(&self, wide: &Line) -> Option<Line> {
        let variable = &self.names.variables[wide.describes?];
        let (_, repetition) = wide.text.split_once(']')?;
        let measure = self.observed.get(&length_of_word(&variable.name, self.names))?;
        let has_empty_word = measure.range().is_some_and(|[shortest, _]| shortest == "0");
        let repetition = if repetition == "*" && !has_empty_word { "+" } else { repetition };
        // A class needs a letter even if every word of the samples is empty.
        let letters = if measure.letters.is_empty() { b"a" } else { &measure.letters[..] };
        let text = format!("{} is {}{repetition}", variable.name, class_of(letters));
        Some(Line { text, describes: wide.describes })
    }

    fn try_hunch(&self, hunch: &str, entries: &mut Vec<Entry>) {
        if entries.iter().any(|entry| entry.has(hunch)) {
            return;
        }
        entries.push(Entry::of_line(hunch.into(), FROM_STORY));
        if self.checker.check(&self.scaffold.lines(&entry::lines(entries))).is_err() {
            entries.pop();
        }
    }

    /// Adds a rule for each bound that is missing. The parser tells which those are, one at a time.
    fn add_bounds(&self, entries: &mut Vec<Entry>) -> Option<()> {
        let mut bounded: Vec<(String, Side)> = Vec::new();
        while let Err(refusal) = self.checker.check(&entry::texts(entries)) {
            let (name, side) = missing_bound(refusal)?;
            if bounded.contains(&(name.clone(), side)) {
                return None;
            }
            // A number that lacks both bounds gets them in one rule.
            let lacks_both = bounded.last() == Some(&(name.clone(), Side::Lower));
            if lacks_both {
                entries.pop();
            }
            let rule = match side {
                Side::Lower => self.lower_bound(&name),
                Side::Upper => {
                    self.tie(&name, entries).unwrap_or_else(|| self.upper_bound(&name, lacks_both))
                }
            };
            entries.push(Entry::of_line(rule, FROM_SAMPLES));
            bounded.push((name, side));
        }
        Some(())
    }

    /// What no sample has, such as an element of lists that are all empty, is taken to be 1.
    fn range_of(&self, name: &str) -> [&str; 2] {
        self.observed.get(name).and_then(Measure::range).unwrap_or(["1", "1"])
    }

    fn lower_bound(&self, name: &str) -> String {
        let [least, _] = self.range_of(name);
        let is_positive = least.parse::<f64>().is_ok_and(|it| it >= 1.0);
        format!("{} <= {name}", if is_positive { "1" } else { least })
    }

    fn upper_bound(&self, name: &str, lacks_both: bool) -> String {
        let [least, greatest] = self.range_of(name);
        if !lacks_both && !is_length(name) {
            format!("{name} <= {greatest}")
        } else if least == greatest {
            format!("{name} == {least}")
        } else {
            format!("{least} <= {name} <= {greatest}")
        }
    }

    /// A length that is always equal to some other number is most likely given by it.
    fn tie(&self, name: &str, entries: &[Entry]) -> Option<String> {
        let measure = self.observed.get(name)?;
        let [_, greatest] = self.range_of(name);
        // Two numbers that are always 1 are equal by chance.
        if !is_length(name) || greatest == "1" {
            return None;
        }
        for other in &self.observed.measures {
            if other.name == name || !measure.follows(other) {
                continue;
            }
            let tie = format!("{name} == {}", other.name);
            let mut rules = entry::texts(entries);
            rules.push(tie.clone());
            if self.are_bounded(&rules, [name, &other.name]) {
                return Some(tie);
            }
        }
        None
    }

    /// Whether the rules are valid, but perhaps for a bound that some third name lacks.
    fn are_bounded(&self, rules: &[String], names: [&str; 2]) -> bool {
        let Err(Refusal::Mistake(mistake)) = self.checker.parse(rules) else { return true };
        matches!(*mistake, Error::Unbounded { name, .. } if !names.contains(&&name[..]))
    }

    /// "At most 100 jobs" seldom means that there may be none.
    fn forbid_empty_list(&self, measure: &Measure, entries: &mut Vec<Entry>) {
        let name = &measure.name;
        let is_length_of_list = is_length(name) && measure.letters.is_empty();
        if !is_length_of_list || !is_only_bounded_above(name, entries) {
            return;
        }
        entries.push(Entry::of_line(format!("1 <= {name}"), FROM_SAMPLES));
        if self.checker.check(&entry::texts(entries)).is_err() {
            entries.pop();
        }
    }
}

fn is_length(name: &str) -> bool {
    name.starts_with("len(")
}

fn is_only_bounded_above(name: &str, entries: &[Entry]) -> bool {
    let mut rules = entry::texts(entries);
    rules.retain(|rule| rule.contains(name));
    !rules.is_empty() && rules.iter().all(|rule| rule.starts_with(&format!("{name} <")))
}

/// The name and the side, if the rules were refused for want of a bound.
fn missing_bound(refusal: Refusal) -> Option<(String, Side)> {
    let Refusal::Mistake(mistake) = refusal else { return None };
    match *mistake {
        Error::Unbounded { name, side, .. } => Some((name, side)),
        Error::PrimeTooLarge { name, .. } => Some((name, Side::Upper)),
        _ => None,
    }
}

/// A word's pattern has at least one letter, unless a rule lets its length be 0.
fn allow_empty_words(entries: &mut [Entry]) {
    let rules = entry::texts(entries);
    for line in entries.iter_mut().flat_map(|entry| &mut entry.lines) {
        let Some((name, pattern)) = line.text.split_once(" is ") else { continue };
        if pattern.ends_with("]+") && rules.iter().any(|rule| lets_be_empty(rule, name)) {
            line.text.pop();
            line.text.push('*');
        }
    }
}

fn lets_be_empty(rule: &str, name: &str) -> bool {
    let has_own_length =
        rule.contains(&format!("len({name})")) || rule.contains(&format!("len({name}[])"));
    rule.starts_with("0 <= len(") && has_own_length
}
