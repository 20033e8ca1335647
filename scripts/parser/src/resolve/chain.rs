//! Expands a chain such as `1 <= l <= r <= N` into comparisons of two sides.
//!
//! Every two sides are compared, and not only neighbours. A choice of a `one of` may have `l` but
//! no `r`, and its `l` must still be at most `N`.

use super::formula::instances;
use crate::syntax::{Chain, Formula};
use judge_schema::arithmetic::{Comparison, Expr, Operator, Relation, RuleId};
use judge_schema::errors::{Error, Place};
use judge_schema::{Schema, Scope, Variable};

pub fn add_chain(schema: &mut Schema, chain: &Chain, rule: RuleId) -> Result<(), Error> {
    for upper in 1..chain.sides.len() {
        for lower in (0..upper).rev() {
            let Some(relation) = combined(&chain.relations[lower..upper]) else { continue };
            let link = Link { relation, between: &chain.sides[lower + 1..upper], rule };
            for left in &chain.sides[lower] {
                for right in &chain.sides[upper] {
                    link.add_comparisons(schema, left, right)?;
                }
            }
        }
    }
    Ok(())
}

/// Adds a rule with `or`. All its names must be in sight at once.
pub fn add_either(schema: &mut Schema, branches: &[Vec<Chain>], rule: RuleId) -> Result<(), Error> {
    // Each comparison has two of the formulas, and a relation in its branch.
    let mut formulas = Vec::new();
    let mut relations = vec![Vec::new(); branches.len()];
    for (branch, chains) in branches.iter().enumerate() {
        for chain in chains {
            for (position, &relation) in chain.relations.iter().enumerate() {
                for left in &chain.sides[position] {
                    for right in &chain.sides[position + 1] {
                        formulas.extend([left, right]);
                        relations[branch].push(relation);
                    }
                }
            }
        }
    }
    for instance in instances(&schema.variables, &formulas)? {
        let mut pairs = instance.chunks(2);
        let mut resolved = Vec::new();
        for branch in &relations {
            let compare = |(&relation, sides): (&Relation, &[Expr])| {
                Comparison::new(sides[0].clone(), relation, sides[1].clone(), rule)
            };
            resolved.push(branch.iter().zip(&mut pairs).map(compare).collect());
        }
        schema.add(Comparison::either(resolved, rule))?;
    }
    Ok(())
}

/// Some countries write a hundred thousand as `100.000`. As a bound on whole numbers, that is far
/// more likely than a hundred with three decimals.
pub fn refuse_points_between_groups(
    schema: &Schema,
    chain: &Chain,
    place: Place,
) -> Result<(), Error> {
    let mut names = Vec::new();
    for formula in chain.sides.iter().flatten() {
        formula.add_names_to(&mut names);
    }
    let is_named = |variable: &&Variable| names.iter().any(|name| variable.is_called(name));
    let variables: Vec<&Variable> = schema.variables.iter().filter(is_named).collect();
    if variables.iter().any(|variable| variable.decimals.count > 0) {
        return Ok(());
    }
    for formula in chain.sides.iter().flatten() {
        let magnitude = formula.before_negation().unwrap_or(formula);
        if let Formula::Number { digits: digits @ 1000..1_000_000, decimals: 3 } = *magnitude {
            return Err(Error::AmbiguousPoint { place, digits });
        }
    }
    Ok(())
}

/// What these relations in a row say of the first side and the last, if they say anything.
pub fn combined(relations: &[Relation]) -> Option<Relation> {
    if let [only] = relations {
        Some(*only)
    } else if relations.contains(&Relation::Unequal) {
        None
    } else if relations.contains(&Relation::Less) {
        Some(Relation::Less)
    } else {
        Some(Relation::AtMost)
    }
}

/// How two sides of a chain are related.
struct Link<'a> {
    relation: Relation,
    /// The sides that stand between the two. Neighbours have none.
    between: &'a [Vec<Formula>],
    rule: RuleId,
}

impl Link<'_> {
    fn add_comparisons(
        &self,
        schema: &mut Schema,
        left: &Formula,
        right: &Formula,
    ) -> Result<(), Error> {
        let instances = match instances(&schema.variables, &[left, right]) {
            Ok(instances) => instances,
            Err(error) if self.between.is_empty() => return Err(error),
            // The user did not compare these two directly, so they need not see each other.
            Err(_) => return Ok(()),
        };
        for sides in instances {
            if self.applies_to(&schema.variables, &sides) {
                self.add_comparison(schema, sides[0].clone(), sides[1].clone())?;
            }
        }
        Ok(())
    }

    /// `|x| <= 9` is held as `-9 <= x <= 9`, from which the bounds of `x` can be read off.
    fn add_comparison(&self, schema: &mut Schema, left: Expr, right: Expr) -> Result<(), Error> {
        let is_order = matches!(self.relation, Relation::Less | Relation::AtMost);
        match left {
            Expr::Apply(Operator::Distance, inner, _) if is_order => {
                let lowest = Expr::ZERO.minus(right.clone());
                schema.add_comparison(lowest, self.relation, (*inner).clone(), self.rule)?;
                schema.add_comparison(*inner, self.relation, right, self.rule)
            }
            _ => schema.add_comparison(left, self.relation, right, self.rule),
        }
    }

    /// Two sides bind each other only where the names between them occur. `1 <= A <= N` does not
    /// say that `1 <= N`, because the list `A` may be empty.
    fn applies_to(&self, variables: &[Variable], sides: &[Expr]) -> bool {
        let mut names_between = Vec::new();
        for side in self.between {
            for formula in side {
                formula.add_names_to(&mut names_between);
            }
        }
        let Some(last) = sides[0].last_variable().max(sides[1].last_variable()) else {
            return names_between.is_empty();
        };
        for name in &names_between {
            let occurs = variables.iter().any(|variable| {
                let is_named = variable.is_called(name) || variable.name == *name;
                is_named && occurs_with(variable, &variables[last])
            });
            if !occurs {
                return false;
            }
        }
        true
    }
}

/// Whether `variable` is inside no block but those that `other` is inside. If `other` is inside any
/// block at all, choices do not count, so that the choices of a `one of` share their rules.
fn occurs_with(variable: &Variable, other: &Variable) -> bool {
    for scope in &variable.scopes {
        let is_ignored = matches!(scope, Scope::Choice(_)) && !other.is_top_level();
        if !is_ignored && !other.scopes.contains(scope) {
            return false;
        }
    }
    true
}
