//! What a name can be, given those before it and leaving room for those after it.
//!
//! In `1 <= l < r <= N`, choosing `l` must look ahead to `r`. So each name has an outlook: the
//! later names that are sure to follow it, and the rules that link them. Narrowing all their spans
//! by all those rules leaves the values worth trying.

use super::expr::Span;
use super::layout::{Layout, Scope};
use super::syntax::{Role, Shared};
use crate::Checked;

/// No bound may be beyond this.
const LARGEST: i128 = 10i128.pow(30);
/// A name that bounds a list's values is a size, like a count of vertices, if it is below this.
const LARGEST_SIZE: i128 = 10_000_000;

#[derive(Default)]
pub struct Outlook {
    /// The name itself, and the later ones.
    names: Vec<usize>,
    /// Each rule, with each of those names that is in it.
    steps: Vec<(usize, usize)>,
    /// The earlier names that the outcome depends on.
    pub inputs: Vec<usize>,
}

impl Outlook {
    pub fn looks_ahead(&self) -> bool {
        self.names.len() > 1
    }
}

impl Layout {
    /// The span of `name`. `spans` holds the earlier names; the later ones are overwritten. If the
    /// span is empty, the error is the source of a rule that cannot be met.
    pub fn span_of(&self, name: usize, spans: &mut [Span]) -> Result<Span, usize> {
        let outlook = &self.names[name].outlook;
        outlook.names.iter().for_each(|&open| spans[open] = self.spans[open]);
        for _ in 0..outlook.names.len().min(4) + 1 {
            let mut has_changed = false;
            for &(rule, open) in &outlook.steps {
                let before = spans[open];
                self.rules[rule].narrow(open, spans);
                if spans[open].is_empty() {
                    return Err(self.rules[rule].source);
                }
                has_changed |= spans[open] != before;
            }
            if !has_changed || outlook.names.len() == 1 {
                break;
            }
        }
        Ok(spans[name])
    }

    /// Whether `later` comes at least once wherever `name` does.
    fn is_sure_after(&self, name: usize, later: usize) -> bool {
        let is_entered = |scope: &Scope| matches!(scope, Scope::Repeat(index) if self.repeats[*index].count.span(&self.spans).low > 0);
        let extra = self.names[later].scopes.strip_prefix(&self.names[name].scopes[..]);
        extra.is_some_and(|scopes| scopes.iter().all(is_entered))
    }

    fn outlook(&self, name: usize) -> Outlook {
        let mut outlook = Outlook { names: vec![name], ..Outlook::default() };
        let applies = |&rule: &usize| {
            self.rules[rule]
                .names
                .iter()
                .all(|&other| other <= name || self.is_sure_after(name, other))
        };
        let (mut waiting, mut next): (Vec<usize>, _) =
            ((0..self.rules.len()).filter(applies).collect(), 0);
        while let Some(&open) = outlook.names.get(next) {
            let linked: Vec<usize>;
            (linked, waiting) =
                waiting.into_iter().partition(|&rule| self.rules[rule].names.contains(&open));
            for (rule, &other) in linked
                .into_iter()
                .flat_map(|rule| self.rules[rule].names.iter().map(move |other| (rule, other)))
            {
                let known = if other < name { &mut outlook.inputs } else { &mut outlook.names };
                known.extend((!known.contains(&other)).then_some(other));
                outlook.steps.extend((other >= name).then_some((rule, other)));
            }
            next += 1;
        }
        outlook
    }
}

/// Works out each name's outlook and widest span, and which names are sizes.
pub fn settle(layout: &mut Layout) -> Checked<()> {
    layout.spans.resize(layout.names.len(), Span::ALL);
    // A later round knows more of the earlier names, and of which lists cannot be empty.
    for name in (0..3).flat_map(|_| 0..layout.names.len()).collect::<Vec<_>>() {
        layout.names[name].outlook = layout.outlook(name);
        layout.spans[name] = layout.span_of(name, &mut layout.spans.clone()).map_err(|source| {
            format!(
                "no value of {} can meet `{}` along with the other rules",
                layout.names[name].text, layout.sources[source]
            )
        })?;
    }
    for (name, span) in layout.names.iter().zip(&layout.spans) {
        let side = if span.low < -LARGEST { "lower" } else { "upper" };
        if span.low < -LARGEST || span.high > LARGEST {
            return Err(format!("{}: {1} has no {side} bound within 10^30; give it a rule such as `1 <= {1} <= 100`", name.place, name.text));
        }
    }

    let mut sizes: Vec<usize> =
        layout.repeats.iter().flat_map(|repeat| repeat.count.names()).collect();
    for group in layout.repeats.iter().flat_map(|repeat| &repeat.groups) {
        if let Shared::Tree(vertices) | Shared::Connected(vertices) = &group.kind {
            sizes.extend(vertices.names());
        }
    }
    for name in &layout.names {
        let pieces = name.pattern.iter().flat_map(|pattern| pattern.0.pieces());
        sizes.extend(pieces.flat_map(|piece| piece.most.names()));
        let bounds = name.rules.iter().flat_map(|&rule| layout.rules[rule].right.names());
        let is_small =
            |other: usize| layout.spans[other].low >= 0 && layout.spans[other].high <= LARGEST_SIZE;
        sizes.extend(bounds.filter(|&other| {
            layout.names[other].scopes.len() < name.scopes.len() && is_small(other)
        }));
    }
    for size in sizes {
        layout.names[size].is_size = layout.names[size].role != Role::Counter;
    }
    Ok(())
}
