//! Fills the gaps that the constraints leave, with rules that the samples meet.
//!
//! Each of these narrows the format. A wrong one weakens the tests, but it blames no solution for
//! an input that the statement forbids.

use super::checker::{Checker, Refusal};
use super::entry::{self, Entry, Line, Source};
use super::observed::{length_of_word, Observed};
use super::scaffold::Scaffold;
use crate::constraints::{self, class_of};
use crate::names::{Names, Variable};
use crate::notation::Token;
use judge_format::{Error, Side};

const FROM_SAMPLES: Source =
    Source::Assumption("the statement does not say; the samples have this");
const FROM_STORY: Source = Source::Assumption("the story suggests it, and the samples agree");

/// If one of these words stands near a list in the story, the keyword may hold of that list.
const HINTS: [(&str, &str); 3] = [
    ("sorted 정렬된", "sorted"),
    ("distinct unique", "distinct"),
    ("permutation permutations 순열", "permutation"),
];
/// How many tokens before and after a list's name count as near it.
const NEAR: usize = 4;

pub struct Gaps<'a> {
    pub checker: &'a Checker<'a>,
    pub names: &'a Names,
    pub scaffold: &'a Scaffold,
    pub observed: &'a Observed,
}

impl Gaps<'_> {
    /// The entries, with all that it takes to make a whole format of them.
    pub fn filled(
        &self,
        stated: &[Entry],
        constraints: &[String],
        task: &[String],
    ) -> Option<Vec<Entry>> {
        let shapes =
            self.scaffold.shapes.iter().map(|it| Entry::of_line(it.clone(), Source::Shape));
        let mut entries: Vec<Entry> = stated.to_vec();
        allow_empty_words(&mut entries);
        for missing in self.scaffold.missing_descriptions(&entry::lines(stated)) {
            entries.push(Entry { lines: vec![self.description(missing)], source: FROM_SAMPLES });
        }
        for text in self.hunches(constraints, task) {
            let mut lines = entry::lines(&entries);
            let is_new = lines.iter().all(|line| line.text != text);
            lines.push(Line { text: text.clone(), describes: None });
            if is_new && self.checker.check(&self.scaffold.lines(&lines)).is_ok() {
                entries.push(Entry::of_line(text, FROM_STORY));
            }
        }
        entries.splice(0..0, shapes);
        self.add_bounds(&mut entries)?;
        self.forbid_empty_lists(&mut entries);
        Some(entries)
    }

    /// The scaffold's description, with only the letters that the samples have.
    fn description(&self, wide: &Line) -> Line {
        let variable = wide.describes.map(|at| &self.names.variables[at]).filter(|it| it.is_word);
        let measure =
            variable.and_then(|it| self.observed.get(&length_of_word(&it.name, self.names)));
        let (Some(measure), Some((start, _)), Some((_, end))) =
            (measure, wide.text.split_once('['), wide.text.split_once(']'))
        else {
            return wide.clone();
        };
        let has_empty_word = measure.range().is_some_and(|[shortest, _]| shortest == "0");
        let end = if end == "*" && !has_empty_word { "+" } else { end };
        let letters = if measure.letters.is_empty() { b"a" } else { &measure.letters[..] };
        Line { text: format!("{start}{}{end}", class_of(letters)), ..*wide }
    }

    /// Adds a rule for each bound that is missing.
    fn add_bounds(&self, entries: &mut Vec<Entry>) -> Option<()> {
        let mut bounded: Vec<(String, Side)> = Vec::new();
        loop {
            let (name, side) = match self.checker.check(&entry::texts(entries)) {
                Ok(_) => return Some(()),
                Err(Refusal::Mistake(error)) => match *error {
                    Error::Unbounded { name, side, .. } => (name, side),
                    Error::PrimeTooLarge { name, .. } => (name, Side::Upper),
                    _ => return None,
                },
                Err(Refusal::BrokenBySample) => return None,
            };
            if bounded.contains(&(name.clone(), side)) {
                return None;
            }
            // A number that lacks both bounds gets them in one rule.
            let lacks_both = bounded.last() == Some(&(name.clone(), Side::Lower));
            if lacks_both {
                entries.pop();
            }
            entries
                .push(Entry::of_line(self.bound(&name, side, lacks_both, entries), FROM_SAMPLES));
            bounded.push((name, side));
        }
    }

    fn bound(&self, name: &str, side: Side, lacks_both: bool, entries: &[Entry]) -> String {
        let measure = self.observed.get(name);
        let [least, greatest] = measure.and_then(|it| it.range()).unwrap_or(["1", "1"]);
        if side == Side::Lower {
            let is_positive = least.parse::<f64>().is_ok_and(|it| it >= 1.0);
            return format!("{} <= {name}", if is_positive { "1" } else { least });
        }
        // A length that is always equal to some other number is most likely given by it.
        let is_length = name.starts_with("len(");
        let may_be_tied = is_length && greatest != "1";
        let others =
            self.observed.measures.iter().filter(|other| other.name != name && may_be_tied);
        for other in others.filter(|other| measure.is_some_and(|it| it.follows(other))) {
            let tie = format!("{name} == {}", other.name);
            let rules = [entry::texts(entries), vec![tie.clone()]].concat();
            let leaves_it_unbounded = |error: &Error| !matches!(error, Error::Unbounded { name: open, .. } if open != name && *open != other.name);
            if !matches!(self.checker.parse(&rules), Err(Refusal::Mistake(error)) if leaves_it_unbounded(&error))
            {
                return tie;
            }
        }
        if least == greatest && (lacks_both || is_length) {
            format!("{name} == {least}")
        } else if lacks_both || is_length {
            format!("{least} <= {name} <= {greatest}")
        } else {
            format!("{name} <= {greatest}")
        }
    }

    /// "At most 100 jobs" seldom means that there may be none.
    fn forbid_empty_lists(&self, entries: &mut Vec<Entry>) {
        for measure in &self.observed.measures {
            let name = &measure.name;
            let rules = entry::texts(entries);
            let is_only_bounded_above = |rule: &String| rule.starts_with(&format!("{name} <"));
            let mut own = rules.iter().filter(|rule| rule.contains(name.as_str())).peekable();
            let lacks_lower_bound =
                name.starts_with("len(") && own.peek().is_some() && own.all(is_only_bounded_above);
            let rule = format!("1 <= {name}");
            if lacks_lower_bound
                && measure.letters.is_empty()
                && self.checker.check(&[rules, vec![rule.clone()]].concat()).is_ok()
            {
                entries.push(Entry::of_line(rule, FROM_SAMPLES));
            }
        }
    }

    /// The rules that the story's words suggest. A story often promises what the constraints omit.
    fn hunches(&self, constraints: &[String], task: &[String]) -> Vec<String> {
        let names = self.names;
        let read = |sentences: &[String]| -> Vec<Vec<Token>> {
            sentences.iter().map(|it| constraints::read_tokens(it, names)).collect()
        };
        let mut story = read(task);
        story.retain(|tokens| {
            tokens.first().is_some_and(|first| !first.is_any("return find print if"))
        });
        let speaks_of = |words: &str| story.iter().flatten().any(|token| token.is_any(words));

        let mut rules = Vec::new();
        for tokens in &story {
            for (at, token) in tokens.iter().enumerate() {
                let Some(list) =
                    token.mention.as_ref().filter(|it| !it.is_length).map(|it| names.of(it))
                else {
                    continue;
                };
                let near = &tokens[at.saturating_sub(NEAR)..tokens.len().min(at + NEAR)];
                for (words, keyword) in
                    HINTS.iter().filter(|_| list.depth() == 1 && list.row.is_none())
                {
                    rules.extend(
                        near.iter()
                            .any(|it| it.is_any(words))
                            .then(|| format!("{keyword} {}", list.name)),
                    );
                }
            }
        }
        for graph in constraints::graphs(&read(constraints), names).iter().take(1) {
            let [u, v] = graph.ends.map(|end| &names.variables[end].name);
            rules.extend(
                speaks_of("tree 트리~").then(|| format!("tree {u} {v} on {}", graph.vertices)),
            );
        }
        for (position, Variable { name, is_word, fields, .. }) in names.variables.iter().enumerate()
        {
            let depth = names.variables[position].depth();
            if depth == 2 && fields.is_empty() && speaks_of("undirected adjacency 연결~") {
                rules.push(format!("symmetric {name}"));
            }
            let has_width = names
                .aliases
                .iter()
                .any(|(_, it)| it.variables == [position] && it.indices.len() == 1);
            if depth == 1
                && *is_word
                && names.is_function
                && (has_width || speaks_of("grid matrix 격자~"))
            {
                rules.push(format!("len({name}[i]) == len({name}[0])"));
            }
        }
        rules
    }
}

/// A word's pattern has at least one letter, unless a rule lets its length be 0.
fn allow_empty_words(entries: &mut [Entry]) {
    let rules = entry::texts(entries);
    for line in entries.iter_mut().flat_map(|entry| &mut entry.lines) {
        let Some((name, _)) = line.text.split_once(" is ").filter(|_| line.text.ends_with("]+"))
        else {
            continue;
        };
        let is_own_length = |rule: &String| {
            [")", "[])"].iter().any(|end| rule.contains(&format!("len({name}{end}")))
        };
        if rules.iter().any(|rule| rule.starts_with("0 <= len(") && is_own_length(rule)) {
            line.text.pop();
            line.text.push('*');
        }
    }
}
