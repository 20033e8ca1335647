//! The layout, with each rule tied to the places that it speaks of.
//!
//! Each place where a name stands is a `Name` of its own, numbered in order. A rule is copied to
//! every place of its names from which all the others can be seen, and is checked there.

use super::bounds::{self, Outlook};
use super::cursor::Formula;
use super::expr::{Expr, Operator, Relation, Rule, Span};
use super::implied;
use super::pattern::Pattern;
use super::syntax::{Line, Node, Role, Shared, Statement};
use crate::Checked;

const MOST_NAMES: usize = 100;
const MOST_RULES: usize = 1000;

pub enum Part {
    Literal(String),
    Value(usize),
    /// An index into [`Layout::repeats`], and the body.
    Repeat(usize, Vec<Part>),
    OneOf(Vec<Vec<Part>>),
    LineEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Repeat(usize),
    /// Known by the place of its choice among all choices.
    Choice(usize),
}

pub struct Name {
    pub text: String,
    pub place: String,
    pub role: Role,
    /// What it stands inside, outermost first, and where in the innermost body.
    pub scopes: Vec<Scope>,
    pub slot: usize,
    /// With the rule that it comes from.
    pub pattern: Option<(Pattern<Expr>, usize)>,
    pub decimals: u32,
    pub has_all_decimals: bool,
    /// The rules that are checked here.
    pub rules: Vec<usize>,
    /// Whether it says how large something is.
    pub is_size: bool,
    pub outlook: Outlook,
}

pub struct Repeat {
    pub count: Expr,
    pub until: Option<Vec<String>>,
    pub counter: Option<usize>,
    /// The names from this one on come inside it or after it.
    pub first_name: usize,
    pub groups: Vec<Group>,
}

impl Repeat {
    pub fn closing_line(&self) -> Option<String> {
        self.until.as_ref().filter(|words| !words.is_empty()).map(|words| words.join(" ") + "\n")
    }
}

pub struct Group {
    pub kind: Shared<Expr>,
    pub names: Vec<usize>,
    pub source: usize,
}

pub struct Sum {
    pub term: Expr,
    pub most: Expr,
    /// The name at which a term is added. Sums with one source share their total.
    pub at: usize,
    pub source: usize,
}

#[derive(Default)]
pub struct Layout {
    pub parts: Vec<Part>,
    pub names: Vec<Name>,
    pub repeats: Vec<Repeat>,
    pub rules: Vec<Rule>,
    pub sums: Vec<Sum>,
    /// All that each name can be, in any input.
    pub spans: Vec<Span>,
    /// The text of each of the file's rules.
    pub sources: Vec<String>,
    pub is_function: bool,
    choices: usize,
}

/// Where a formula is read from: before this name, inside these scopes.
#[derive(Clone, Copy)]
struct View<'a>(usize, &'a [Scope]);

impl Name {
    /// What a formula calls it. Only a word's length can be in one.
    fn title(&self, is_word: bool) -> String {
        match self.role {
            Role::Text(depth) => format!("len({}{})", self.text, "[]".repeat(depth)),
            _ if is_word => format!("len({})", self.text),
            _ => self.text.clone(),
        }
    }
}

impl Layout {
    pub fn new(nodes: &[Node], lines: &[Line]) -> Checked<Layout> {
        let sources = lines.iter().map(|line| line.text.clone()).collect();
        let mut layout = Layout { sources, ..Layout::default() };
        layout.parts = layout.add_nodes(nodes, &[], lines)?;
        layout.is_function = layout.names.iter().any(|name| name.place == super::arguments::PLACE);
        for (source, line) in lines.iter().enumerate() {
            layout.add_line(line, source)?;
        }
        implied::add(&mut layout)?;
        bounds::settle(&mut layout)?;
        implied::add_for_sums(&mut layout)?;
        bounds::settle(&mut layout)?;
        Ok(layout)
    }

    fn add_nodes(
        &mut self,
        nodes: &[Node],
        scopes: &[Scope],
        lines: &[Line],
    ) -> Checked<Vec<Part>> {
        let inside = |scope: Scope| [scopes, &[scope]].concat();
        let mut parts = Vec::new();
        for node in nodes {
            parts.push(match node {
                Node::Literal(word) => Part::Literal(word.clone()),
                Node::LineEnd => Part::LineEnd,
                Node::Value(text, role, place) => {
                    Part::Value(self.add_name(text, *role, place, (scopes, parts.len()), lines)?)
                }
                Node::Repeat { count, until, counter, body } => {
                    let (index, first_name) = (self.repeats.len(), self.names.len());
                    let (count, scopes) = (
                        self.whole(count, View(first_name, scopes))?,
                        inside(Scope::Repeat(index)),
                    );
                    let counter = counter
                        .as_ref()
                        .map(|text| {
                            self.add_name(text, Role::Counter, "the layout", (&scopes, 0), &[])
                        })
                        .transpose()?;
                    self.repeats.push(Repeat {
                        count,
                        until: until.clone(),
                        counter,
                        first_name,
                        groups: Vec::new(),
                    });
                    Part::Repeat(index, self.add_nodes(body, &scopes, lines)?)
                }
                Node::OneOf(choices) => {
                    let mut add = |choice: &Vec<Node>| {
                        self.choices += 1;
                        self.add_nodes(choice, &inside(Scope::Choice(self.choices)), lines)
                    };
                    Part::OneOf(choices.iter().map(&mut add).collect::<Checked<_>>()?)
                }
            });
        }
        Ok(parts)
    }

    fn add_name(
        &mut self,
        text: &str,
        role: Role,
        place: &str,
        (scopes, slot): (&[Scope], usize),
        lines: &[Line],
    ) -> Checked<usize> {
        let (index, view) = (self.names.len(), View(self.names.len(), scopes));
        if self.seen_from(view).any(|(_, name)| name.text == text) {
            return Err(format!(
                "{place}: expected a new name, found {text}, which is in use here"
            ));
        } else if index == MOST_NAMES {
            return Err(format!("{place}: the limit is {MOST_NAMES} names"));
        }
        let (mut pattern, mut decimals, mut has_all_decimals) = (None, 0, false);
        for (source, line) in lines.iter().enumerate() {
            let is_described = pattern.is_some() || decimals > 0;
            match &line.statement {
                Statement::Pattern(names, _) | Statement::Decimals(names, ..)
                    if !names.iter().any(|name| name == text) => {}
                Statement::Pattern(..) | Statement::Decimals(..) if is_described => {
                    return Err(format!("{}: {text} is described twice", line.place));
                }
                Statement::Pattern(_, found) => {
                    pattern = Some((found.try_map(|length| self.whole(length, view))?, source))
                }
                Statement::Decimals(_, count, is_exact) => {
                    (decimals, has_all_decimals) = (*count, *is_exact)
                }
                _ => {}
            }
        }
        if matches!(role, Role::Text(_)) && pattern.is_none() {
            return Err(format!(
                "{text} is a string, so it needs a rule such as `{text} is [a-z]{{1,100}}`"
            ));
        }
        let (text, place, scopes) = (text.into(), place.into(), scopes.into());
        let (rules, outlook) = (Vec::new(), Outlook::default());
        self.names.push(Name {
            text,
            place,
            role,
            scopes,
            slot,
            pattern,
            decimals,
            has_all_decimals,
            rules,
            is_size: false,
            outlook,
        });
        Ok(index)
    }

    fn seen_from<'a>(
        &'a self,
        View(before, scopes): View<'a>,
    ) -> impl Iterator<Item = (usize, &'a Name)> {
        self.names[..before]
            .iter()
            .enumerate()
            .filter(move |(_, name)| scopes.starts_with(&name.scopes))
    }

    /// The expression, and how many decimals its unit is below 1.
    fn resolve(&self, formula: &Formula, view: View) -> Checked<(Expr, u32)> {
        match formula {
            Formula::Number(digits, decimals) => Ok((Expr::Number(*digits), *decimals)),
            Formula::Name(text, place) => match self.seen_from(view).find(|(_, name)| name.title(name.pattern.is_some()) == *text) {
                Some((index, name)) => Ok((Expr::Name(index), name.decimals)),
                None if self.seen_from(view).any(|(_, name)| name.text == *text) => Err(format!("{place}: {text} is a word; write len({text}) for its length")),
                None => Err(format!("{place}: expected a name that the layout gives before here, and not in another list, found {text}")),
            },
            Formula::Apply(operator, pair) => {
                let (left, right) = (self.resolve(&pair.0, view)?, self.resolve(&pair.1, view)?);
                match operator {
                    Operator::Times if left.1 + right.1 <= 18 => Ok((left.0.with(*operator, right.0), left.1 + right.1)),
                    Operator::Times | Operator::Over | Operator::Modulo | Operator::Power if left.1 + right.1 > 0 => {
                        Err(format!("`/`, `%` and `^` take whole numbers, and `*` 18 decimals in all, near {}", formula.names().join(", ")))
                    }
                    _ => {
                        let (left, right, decimals) = aligned(left, right);
                        Ok((left.with(*operator, right), decimals))
                    }
                }
            }
        }
    }

    fn whole(&self, formula: &Formula, view: View) -> Checked<Expr> {
        match self.resolve(formula, view)? {
            (expr, 0) => Ok(expr),
            _ => {
                Err(format!("a count must be a whole number, near {}", formula.names().join(", ")))
            }
        }
    }

    /// The two formulas in one unit, from each place of their names where all of those are seen.
    fn instances(&self, left: &Formula, right: &Formula) -> Checked<Vec<(Expr, Expr)>> {
        let titles = [left.names(), right.names()].concat();
        let is_named = |name: &Name| {
            titles.iter().any(|&title| title == name.text || title == name.title(true))
        };
        let places = self.names.iter().enumerate().filter(|(_, name)| is_named(name));
        let views = places.map(|(index, name)| View(index + 1, &name.scopes)).chain([View(0, &[])]);
        let at = |view: View| Ok(aligned(self.resolve(left, view)?, self.resolve(right, view)?));
        let (mut found, mut complaints): (Vec<_>, Vec<String>) = (Vec::new(), Vec::new());
        for view in views {
            match at(view) {
                Ok((left, right, _)) if !found.contains(&(left.clone(), right.clone())) => {
                    found.push((left, right))
                }
                Ok(_) => {}
                Err(why) => complaints.push(why),
            }
        }
        // The last name's view is the most telling. The one after it sees nothing.
        let complaint = complaints.iter().rev().nth(1).or(complaints.last());
        if found.is_empty() {
            Err(complaint.cloned().unwrap_or_default())
        } else {
            Ok(found)
        }
    }

    pub fn add_rule(
        &mut self,
        left: Expr,
        relation: Relation,
        right: Expr,
        source: usize,
    ) -> Checked<()> {
        let rule = Rule::new(left, relation, right, source);
        match rule.names.last() {
            _ if self.rules.len() == MOST_RULES => {
                return Err(format!("the limit is {MOST_RULES} comparisons"))
            }
            Some(&last) => self.names[last].rules.push(self.rules.len()),
            None if !rule.may_hold(&[]) => {
                return Err(format!("no input can meet `{}`", self.sources[source]))
            }
            None => {}
        }
        self.rules.push(rule);
        Ok(())
    }

    fn add_line(&mut self, line: &Line, source: usize) -> Checked<()> {
        let unknown = |text: &String| {
            format!("{}: expected a name from the layout, found {text}", line.place)
        };
        match &line.statement {
            Statement::Chain(sides, relations) => self.add_chain(sides, relations, source),
            Statement::Sum(term, most) => {
                for (term, most) in self.instances(term, most)? {
                    let at = term
                        .names()
                        .into_iter()
                        .max()
                        .ok_or_else(|| format!("{}: expected a name to sum", line.place))?;
                    if most
                        .names()
                        .iter()
                        .any(|&name| name > at || !self.names[name].scopes.is_empty())
                    {
                        return Err(format!(
                            "{}: a sum's bound must be known before its terms",
                            line.place
                        ));
                    }
                    self.sums.push(Sum { term, most, at, source });
                }
                Ok(())
            }
            Statement::Shared(kind, texts) => self.add_groups(kind, texts, line, source),
            Statement::Pattern(texts, _) | Statement::Decimals(texts, ..) => texts
                .iter()
                .find(|text| self.names.iter().all(|name| name.text != **text))
                .map_or(Ok(()), |text| Err(unknown(text))),
            Statement::Ragged(text) | Statement::Holds(text, _) => {
                let is_list = self.names.iter().any(|name| name.text == format!("len({text})"));
                if is_list {
                    Ok(())
                } else {
                    Err(format!(
                        "{}: expected a list that a function takes, found {text}",
                        line.place
                    ))
                }
            }
        }
    }

    /// Sides that are apart are compared too, since a name between them may be absent from a choice.
    fn add_chain(
        &mut self,
        sides: &[Vec<Formula>],
        relations: &[Relation],
        source: usize,
    ) -> Checked<()> {
        for (from, to) in (0..sides.len()).flat_map(|to| (0..to).rev().map(move |from| (from, to)))
        {
            let relation = match &relations[from..to] {
                [only] => *only,
                between if between.contains(&Relation::Unequal) => continue,
                between if between.contains(&Relation::Less) => Relation::Less,
                _ => Relation::AtMost,
            };
            for (left, right) in
                sides[from].iter().flat_map(|left| sides[to].iter().map(move |right| (left, right)))
            {
                let found = self.instances(left, right).or_else(|why| {
                    if to == from + 1 {
                        Err(why)
                    } else {
                        Ok(Vec::new())
                    }
                })?;
                // Two sides that are apart bind each other only where the names between them occur.
                let is_bound = |(left, right): &(Expr, Expr)| {
                    let last = [left.names(), right.names()].concat().into_iter().max();
                    let is_there = |title: &str| {
                        self.names.iter().any(|name| {
                            name.title(name.pattern.is_some()) == title
                                && last.is_some_and(|last| self.is_beside(name, last))
                        })
                    };
                    sides[from + 1..to].iter().flatten().flat_map(Formula::names).all(is_there)
                };
                for (left, right) in found.into_iter().filter(is_bound).collect::<Vec<_>>() {
                    self.add_rule(left, relation, right, source)?;
                }
            }
        }
        Ok(())
    }

    /// Whether `name` is in no repeated body but those that the name `other` is in.
    fn is_beside(&self, name: &Name, other: usize) -> bool {
        name.scopes.iter().all(|scope| {
            matches!(scope, Scope::Choice(_)) && !self.names[other].scopes.is_empty()
                || self.names[other].scopes.contains(scope)
        })
    }

    fn add_groups(
        &mut self,
        kind: &Shared<Formula>,
        texts: &[String],
        line: &Line,
        source: usize,
    ) -> Checked<()> {
        let mut is_used = false;
        for index in 0..self.repeats.len() {
            let find = |text: &String| {
                self.names.iter().position(|name| {
                    name.text == *text
                        && name.role != Role::Counter
                        && name.scopes.last() == Some(&Scope::Repeat(index))
                })
            };
            let Some(names) = texts.iter().map(find).collect::<Option<Vec<_>>>() else { continue };
            let scopes = &self.names[names[0]].scopes;
            let view = View(self.repeats[index].first_name, &scopes[..scopes.len() - 1]);
            let words = names.iter().filter(|&&name| self.names[name].pattern.is_some()).count();
            let (kind, fits) = match kind {
                Shared::Distinct => (Shared::Distinct, true),
                Shared::Sorted => (Shared::Sorted, true),
                Shared::Descending => (Shared::Descending, true),
                Shared::Permutation => (Shared::Permutation, words == 0),
                Shared::Simple => (Shared::Simple, words == 0),
                Shared::Tree(count) => (Shared::Tree(self.whole(count, view)?), words == 0),
                Shared::Connected(count) => {
                    (Shared::Connected(self.whole(count, view)?), words == 0)
                }
                Shared::Once(letters) => (Shared::Once(letters.clone()), words == 1),
            };
            if !fits || (1..names.len()).any(|at| names[..at].contains(&names[at])) {
                return Err(format!("{}: `{}` does not suit these names", line.place, line.text));
            }
            self.repeats[index].groups.push(Group { kind, names, source });
            is_used = true;
        }
        let names = texts.join(" ");
        if is_used {
            Ok(())
        } else {
            Err(format!(
                "{}: expected a list, or names from one repeated line, found {names}",
                line.place
            ))
        }
    }

    /// A value of `name` as the input writes it.
    pub fn spelled(&self, name: usize, value: i128) -> String {
        match self.names[name].decimals {
            0 => value.to_string(),
            decimals => {
                let (unit, sign) = (10i128.pow(decimals), if value < 0 { "-" } else { "" });
                format!(
                    "{sign}{}.{:02$}",
                    value.abs() / unit,
                    value.abs() % unit,
                    decimals as usize
                )
            }
        }
    }
}

/// Two expressions in the finer of their units.
fn aligned(left: (Expr, u32), right: (Expr, u32)) -> (Expr, Expr, u32) {
    let decimals = left.1.max(right.1);
    let scaled = |(expr, own): (Expr, u32)| {
        if own == decimals {
            expr
        } else {
            expr.with(Operator::Times, 10i128.pow(decimals - own))
        }
    };
    (scaled(left), scaled(right), decimals)
}
