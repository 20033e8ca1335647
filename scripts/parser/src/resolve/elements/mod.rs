//! Rewrites the rules that name elements by index as rules on single rows.
//!
//! An input is checked value by value, so a rule is checked when the last of its elements comes.
//! That element is the rule's `subject`. Hidden variables stand in for the indices, and for the
//! other elements:
//!
//! ```text
//! A[i][i] == 1      becomes    column != row or A == 1
//! A[i-1] != A[i]    becomes    previous != A, where each row first recalls `previous`
//! ```
//!
//! `element` finds the variable that an element stands for, and `rewriter` rewrites one rule. A few
//! rules say what a keyword says, and `idioms` turns those into the keyword's rule.

mod element;
mod idioms;
mod rewriter;

pub use rewriter::{Hidden, HiddenRecall};

use super::chain::combined;
use crate::syntax::{Chain, Element, Formula, RuleLine, Statement};
use element::{has_free_index, Located};
use judge_schema::arithmetic::Relation;
use judge_schema::errors::Error;
use judge_schema::Schema;
use rewriter::Rewriter;

/// Returns the rules with no elements left in them. `schema` has only its variables so far.
pub fn rewrite(
    schema: &Schema,
    lines: &[RuleLine],
    hidden: &mut Hidden,
) -> Result<Vec<RuleLine>, Error> {
    let mut rewritten = Vec::new();
    for line in lines {
        let statements = match &line.statement {
            Statement::Chain(chain) if !elements_of(chain).is_empty() => {
                of_chain(schema, line, chain, hidden)?
            }
            Statement::Either(branches) => vec![of_branches(schema, line, branches, hidden)?],
            Statement::Sum { term, range, is_per_test } => {
                let term =
                    Rewriter::new(schema, line, &term.elements(), hidden)?.in_each_row(term)?;
                vec![Statement::Sum { term, range: range.clone(), is_per_test: *is_per_test }]
            }
            other => vec![other.clone()],
        };
        for statement in statements {
            rewritten.push(RuleLine { statement, place: line.place, text: line.text.clone() });
        }
    }
    Ok(rewritten)
}

fn elements_of(chain: &Chain) -> Vec<&Element> {
    let mut elements = Vec::new();
    for formula in chain.sides.iter().flatten() {
        elements.append(&mut formula.elements());
    }
    elements
}

fn of_branches(
    schema: &Schema,
    line: &RuleLine,
    branches: &[Vec<Chain>],
    hidden: &mut Hidden,
) -> Result<Statement, Error> {
    let elements: Vec<&Element> = branches.iter().flatten().flat_map(elements_of).collect();
    let mut rewriter = Rewriter::new(schema, line, &elements, hidden)?;
    let mut rewritten = rewriter.other_rows()?;
    for branch in branches {
        let mut chains = branch.clone();
        for formula in chains.iter_mut().flat_map(|chain| chain.sides.iter_mut().flatten()) {
            *formula = rewriter.formula(formula)?;
        }
        rewritten.push(chains);
    }
    if let [only] = &rewritten[..] {
        return Ok(Statement::Chain(only[0].clone()));
    }
    Ok(Statement::Either(rewritten))
}

/// The elements of a chain may lie in different rows, so each two of its sides become a rule.
fn of_chain(
    schema: &Schema,
    line: &RuleLine,
    chain: &Chain,
    hidden: &mut Hidden,
) -> Result<Vec<Statement>, Error> {
    let mut statements = Vec::new();
    for pair in pairs(schema, chain) {
        let left = Located::of_whole(schema, &pair.sides[0][0])?;
        let right = Located::of_whole(schema, &pair.sides[1][0])?;
        let mut by_keyword = match (left, right) {
            (Some(left), Some(right)) => idioms::find(schema, &left, pair.relations[0], &right),
            _ => Vec::new(),
        };
        if by_keyword.is_empty() {
            statements.push(of_branches(schema, line, &[vec![pair]], hidden)?);
        }
        statements.append(&mut by_keyword);
    }
    Ok(statements)
}

/// The comparisons of two formulas that a chain stands for.
fn pairs(schema: &Schema, chain: &Chain) -> Vec<Chain> {
    // In `A[0][0] == A[1][1] == 1`, the elements need not be compared with each other.
    let is_equation = chain.relations.iter().all(|&relation| relation == Relation::Equal);
    let formulas: Vec<&Formula> = chain.sides.iter().flatten().collect();
    let is_plain = |formula: &&&Formula| formula.elements().is_empty();
    if let Some(&value) = formulas.iter().find(is_plain).filter(|_| is_equation) {
        let others = formulas.iter().filter(|&&other| !std::ptr::eq(other, value));
        let equation =
            |other: &&Formula| Chain::of_two((*other).clone(), Relation::Equal, value.clone());
        return others.map(equation).collect();
    }

    let elements = elements_of(chain);
    let is_one_row =
        elements.iter().all(|it| element::are_alike(&it.indices, &elements[0].indices));
    let mut pairs = Vec::new();
    for upper in 1..chain.sides.len() {
        for lower in 0..upper {
            let Some(mut relation) = combined(&chain.relations[lower..upper]) else { continue };
            let are_neighbours = lower + 1 == upper;
            // Under `A[i] < A[i+1] <= 9`, the last `A[i]` may still be 9.
            if !are_neighbours && !is_one_row {
                relation = Relation::AtMost;
            }
            for left in &chain.sides[lower] {
                for right in &chain.sides[upper] {
                    let has_element = !left.elements().is_empty() || !right.elements().is_empty();
                    let is_on_index = has_free_index(schema, left) || has_free_index(schema, right);
                    if has_element || (are_neighbours && !is_on_index) {
                        pairs.push(Chain::of_two(left.clone(), relation, right.clone()));
                    }
                }
            }
        }
    }
    pairs
}
