//! Comparisons that follow from the other rules, such as that a simple graph on N vertices has at
//! most N(N-1)/2 edges. With them, counts are chosen so that what they count can be built.

use super::expr::Operator::{Max, Min, Minus, Over, Plus, Times};
use super::expr::Relation::{AtMost, Equal, Less, Unequal};
use super::expr::{Expr, Rule};
use super::layout::{Layout, Name, Part, Scope};
use super::syntax::{Role, Shared};
use crate::Checked;

fn between(
    layout: &mut Layout,
    name: usize,
    (low, high): (Expr, Expr),
    source: usize,
) -> Checked<()> {
    layout.add_rule(low, AtMost, Expr::Name(name), source)?;
    layout.add_rule(Expr::Name(name), AtMost, high, source)
}

fn own_source(layout: &mut Layout, text: &str) -> usize {
    layout.sources.push(text.into());
    layout.sources.len() - 1
}

/// Whether `name` ends its line. An empty word could be seen nowhere else.
fn ends_its_line(parts: &[Part], name: usize) -> bool {
    parts.iter().enumerate().any(|(at, part)| match part {
        Part::Value(found) => *found == name && matches!(parts.get(at + 1), Some(Part::LineEnd)),
        Part::Repeat(_, body) => ends_its_line(body, name),
        Part::OneOf(choices) => choices.iter().any(|choice| ends_its_line(choice, name)),
        Part::Literal(_) | Part::LineEnd => false,
    })
}

pub fn add(layout: &mut Layout) -> Checked<()> {
    let visible = own_source(layout, "only the last word of a line may be empty");
    let (counts, truth) =
        (own_source(layout, "no count is negative"), own_source(layout, "true or false"));
    for name in 0..layout.names.len() {
        if let Some((pattern, source)) = layout.names[name].pattern.clone() {
            between(layout, name, pattern.lengths(), source)?;
            layout.add_rule(0.into(), AtMost, Expr::Name(name), counts)?;
            if !layout.is_function && !ends_its_line(&layout.parts, name) {
                if pattern.has_spaces() {
                    let Name { place, text, .. } = &layout.names[name];
                    return Err(format!(
                        "{place}: {text} may hold spaces, so it must end its line"
                    ));
                }
                layout.add_rule(1.into(), AtMost, Expr::Name(name), visible)?;
            }
        } else if layout.names[name].role == Role::Bool {
            between(layout, name, (0.into(), 1.into()), truth)?;
        }
    }
    for index in 0..layout.repeats.len() {
        let count = layout.repeats[index].count.clone();
        let least = i128::from(layout.repeats[index].until.is_some());
        layout.add_rule(least.into(), AtMost, count.clone(), counts)?;
        if let Some(counter) = layout.repeats[index].counter {
            between(layout, counter, (1.into(), count), counts)?;
        }
        // The ends of edges get their bounds before anything counts on them.
        for step in [add_bounds, add_count] {
            (0..layout.repeats[index].groups.len())
                .try_for_each(|group| step(layout, index, group))?;
        }
    }
    Ok(())
}

/// The lowest and highest that `name` can be in a run of the repeat, as far as plain rules say.
fn ends(layout: &Layout, repeat: usize, name: usize) -> (Option<Expr>, Option<Expr>) {
    let is_outside =
        |expr: &Expr| expr.names().iter().all(|&other| other < layout.repeats[repeat].first_name);
    let (mut lows, mut highs) = (Vec::new(), Vec::new());
    for rule in layout.names[name]
        .rules
        .iter()
        .map(|&rule| &layout.rules[rule])
        .filter(|rule| rule.relation != Unequal)
    {
        let gap = i128::from(rule.relation == Less);
        if rule.right == Expr::Name(name) && is_outside(&rule.left) {
            lows.push(rule.left.clone().with(Plus, gap));
        } else if rule.left == Expr::Name(name) && is_outside(&rule.right) {
            highs.push(rule.right.clone().with(Minus, gap));
        }
    }
    (
        lows.into_iter().reduce(|a, b| a.with(Max, b)),
        highs.into_iter().reduce(|a, b| a.with(Min, b)),
    )
}

fn add_bounds(layout: &mut Layout, repeat: usize, group: usize) -> Checked<()> {
    let (count, group) =
        (layout.repeats[repeat].count.clone(), &layout.repeats[repeat].groups[group]);
    let (names, source) = (group.names.clone(), group.source);
    match group.kind.clone() {
        Shared::Tree(vertices) | Shared::Connected(vertices) => names
            .into_iter()
            .try_for_each(|name| between(layout, name, (1.into(), vertices.clone()), source)),
        Shared::Permutation => {
            let first = ends(layout, repeat, names[0]).0.unwrap_or(1.into());
            between(
                layout,
                names[0],
                (first.clone(), first.with(Plus, count).with(Minus, 1)),
                source,
            )
        }
        _ => Ok(()),
    }
}

fn add_count(layout: &mut Layout, repeat: usize, group: usize) -> Checked<()> {
    let (count, group) =
        (layout.repeats[repeat].count.clone(), &layout.repeats[repeat].groups[group]);
    let (left, relation, right) = match (&group.kind, &group.names[..]) {
        _ if layout.repeats[repeat].until.is_some() => return Ok(()),
        (Shared::Tree(vertices), _) => (count, Equal, vertices.clone().with(Minus, 1)),
        (Shared::Connected(vertices), _) => (vertices.clone().with(Minus, 1), AtMost, count),
        (Shared::Once(letters), &[name]) => (
            (letters.len() as i128).into(),
            AtMost,
            count.with(Times, ends(layout, repeat, name).1.unwrap_or(1.into())),
        ),
        (kind @ (Shared::Distinct | Shared::Simple), names) => {
            match capacity(layout, repeat, names, *kind == Shared::Simple) {
                Some(capacity) => (count, AtMost, capacity),
                None => return Ok(()),
            }
        }
        _ => return Ok(()),
    };
    layout.add_rule(left, relation, right, group.source)
}

/// At least as many as there are different rows of `names`.
fn capacity(layout: &Layout, repeat: usize, names: &[usize], is_simple: bool) -> Option<Expr> {
    let width = |low: Expr, high: Expr| high.with(Minus, low).with(Plus, 1).with(Max, 0);
    let choices = |&name: &usize| {
        let (low, high) = ends(layout, repeat, name);
        let Some((pattern, _)) = &layout.names[name].pattern else {
            return Some(width(low?, high?));
        };
        Some(pattern.count())
    };
    let product = names
        .iter()
        .map(choices)
        .try_fold(Expr::Number(1), |product, more| Some(product.with(Times, more?)))?;
    let &[a, b] = names else { return Some(product) };
    let [(Some(a_low), Some(a_high)), (Some(b_low), Some(b_high))] =
        [a, b].map(|name| ends(layout, repeat, name))
    else {
        return Some(product);
    };
    let vertices = width(a_low.with(Min, b_low), a_high.with(Max, b_high));
    let is_between = |rule: &&Rule| {
        rule.names == [a.min(b), a.max(b)]
            && matches!((&rule.left, &rule.right), (Expr::Name(_), Expr::Name(_)))
    };
    let has =
        |relation| layout.rules.iter().filter(is_between).any(|rule| rule.relation == relation);
    let pairs = |more: i128| vertices.clone().with(Times, vertices.clone().with(Plus, more));
    Some(match () {
        () if names.iter().any(|&name| layout.names[name].pattern.is_some()) => product,
        () if is_simple || has(Less) => product.with(Min, pairs(-1).with(Over, 2)),
        () if has(AtMost) => product.with(Min, pairs(1).with(Over, 2)),
        () if has(Unequal) => product.with(Min, pairs(-1)),
        () => product,
    })
}

/// A sum bounds how often its least term can come. That needs the spans, so it is a step of its own.
pub fn add_for_sums(layout: &mut Layout) -> Checked<()> {
    for index in 0..layout.sums.len() {
        let sum = &layout.sums[index];
        let (term, most, source) = (sum.term.clone(), sum.most.clone(), sum.source);
        let least = term.span(&layout.spans).low;
        let times =
            layout.names[sum.at].scopes.iter().try_fold(Expr::Number(least), |product, scope| {
                match scope {
                    Scope::Repeat(repeat) if layout.repeats[*repeat].until.is_none() => {
                        Some(product.with(Times, layout.repeats[*repeat].count.clone()))
                    }
                    _ => None,
                }
            });
        if least >= 0 {
            layout.add_rule(term, AtMost, most.clone(), source)?;
        }
        let is_outermost = |times: &Expr| {
            least > 0 && times.names().iter().all(|&name| layout.names[name].scopes.is_empty())
        };
        if let Some(times) = times.filter(is_outermost) {
            layout.add_rule(times, AtMost, most, source)?;
        }
    }
    Ok(())
}
