//! Builds, rather than draws, what must be distinct or connected: values, pairs and graphs.

use super::expr::Span;
use super::style::{uniform, Mood, Tree};
use judge_support::random::Random;
use std::collections::HashSet;

pub type Pair = [i128; 2];

/// `count` different values in random order, if `span` has as many.
pub fn distinct(random: &mut Random, span: Span, count: usize, mood: Mood) -> Option<Vec<i128>> {
    let wanted = count as i128;
    let window = match mood {
        _ if span.width() < wanted => return None,
        Mood::Lowest | Mood::Equal => Span { high: span.low + wanted - 1, ..span },
        Mood::Highest | Mood::NearTop => Span { low: span.high - wanted + 1, ..span },
        Mood::Small | Mood::Few => Span {
            low: span.nearest(span.nearest(0) - 2 * wanted),
            high: span.nearest(span.nearest(0) + 2 * wanted),
        },
        _ => span,
    };
    // Floyd's method: each step adds one value, however full the window is.
    let mut seen = HashSet::with_capacity(count);
    let mut step = |high: i128| {
        let value = uniform(random, Span { high, ..window });
        if seen.insert(value) {
            value
        } else {
            seen.replace(high).unwrap_or(high)
        }
    };
    let mut values: Vec<_> = (window.high - wanted + 1..=window.high).map(&mut step).collect();
    random.shuffle(&mut values);
    Some(values)
}

/// The edges of a tree on the vertices 1 to `count`, parent first.
pub fn tree(random: &mut Random, count: usize, kind: Tree, keeps_labels: bool) -> Vec<Pair> {
    let mut labels: Vec<i128> = (1..=count as i128).collect();
    if !keeps_labels {
        // Vertex 1 is often the root, so it often stays at the tree's end.
        let fixed = usize::from(random.chance(50)).min(count);
        random.shuffle(&mut labels[fixed..]);
    }
    let mut parent = |vertex: usize| match kind {
        Tree::Path => vertex - 1,
        Tree::Star => 0,
        Tree::Binary => (vertex - 1) / 2,
        Tree::Caterpillar if vertex <= count / 2 => vertex - 1,
        Tree::Caterpillar => random.below(count / 2 + 1),
        Tree::Random => random.below(vertex),
    };
    (1..count).map(|vertex| [labels[parent(vertex)], labels[vertex]]).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    Allowed,
    NotInOrder,
    /// Nor reversed, and no pair is a loop.
    Never,
}

/// Adds pairs from `spans` that `allows` accepts until there are `count`, if there are as many.
pub fn extend(
    random: &mut Random,
    pairs: &mut Vec<Pair>,
    (count, repeats): (usize, Repeats),
    spans: [Span; 2],
    mut allows: impl FnMut(Pair) -> bool,
) {
    if pairs.len() >= count {
        return;
    }
    let key = |[a, b]: Pair| if repeats == Repeats::Never { [a.min(b), a.max(b)] } else { [a, b] };
    let mut seen: HashSet<Pair> = HashSet::with_capacity(count);
    seen.extend(pairs.iter().copied().map(key));
    let is_new = |&pair: &Pair| {
        (repeats != Repeats::Never || pair[0] != pair[1])
            && allows(pair)
            && (repeats == Repeats::Allowed || seen.insert(key(pair)))
    };
    let missing = count - pairs.len();
    // Where most pairs are wanted, drawing would mostly meet those already taken.
    if repeats != Repeats::Allowed
        && spans[0].width().saturating_mul(spans[1].width()) <= 4 * count as i128 + 16
    {
        let (rows, cols) = (spans[0].width() as usize, spans[1].width() as usize);
        let mut order: Vec<usize> = (0..rows * cols).collect();
        random.shuffle(&mut order);
        let all = order
            .into_iter()
            .map(|at| [spans[0].low + (at / cols) as i128, spans[1].low + (at % cols) as i128]);
        pairs.extend(all.filter(is_new).take(missing));
    } else {
        pairs.extend(
            (0..40 * count + 1000)
                .map(|_| spans.map(|span| uniform(random, span)))
                .filter(is_new)
                .take(missing),
        );
    }
}
