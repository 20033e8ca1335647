//! Works out each variable's lookahead, and the interval that it lies in for every valid input.

use judge_schema::arithmetic::{Comparison, Interval, VariableId};
use judge_schema::errors::{Error, Side};
use judge_schema::{limits, Lookahead, Role, Schema, Scope, Variable};

/// A later round knows more about the earlier variables, and about which lists cannot be empty.
const ROUNDS: usize = 3;

/// Fails if a variable has no value at all.
pub fn narrow_bounds(schema: &mut Schema) -> Result<(), Error> {
    schema.bounds.resize(schema.variables.len(), Interval::ALL);
    for _ in 0..ROUNDS {
        for id in 0..schema.variables.len() {
            if schema.variables[id].role == Role::Recalled {
                schema.bounds[id] = bounds_of_recalled(schema, id);
                continue;
            }
            schema.variables[id].lookahead = lookahead(schema, id);
            match schema.feasible(id, &mut schema.bounds.clone()) {
                Ok(bounds) => schema.bounds[id] = bounds,
                Err(rule) => {
                    let name = schema.variables[id].name.clone();
                    return Err(Error::Contradiction { name, rule: schema.rules[rule].clone() });
                }
            }
        }
    }
    Ok(())
}

/// A recalled element has the bounds of its list. One that may be missing has none, since the rules
/// on it say nothing then.
fn bounds_of_recalled(schema: &Schema, id: VariableId) -> Interval {
    let mut recalls = schema.repeats.iter().flat_map(|repeat| &repeat.recalls);
    let Some(recall) = recalls.find(|recall| recall.variable == id && !recall.may_be_missing)
    else {
        return Interval::ALL;
    };
    let is_source = |variable: &Variable| {
        let is_shown = !matches!(variable.role, Role::Counter | Role::Recalled);
        let is_in_list = variable.scopes.last() == Some(&Scope::Repeat(recall.list));
        is_shown && is_in_list && variable.column == recall.column
    };
    schema
        .variables
        .iter()
        .position(is_source)
        .map_or(Interval::ALL, |source| schema.bounds[source])
}

/// A comparison with a later variable applies only if that variable is sure to come. One in a list
/// that may be empty, or in a choice that may not be taken, says nothing yet.
fn lookahead(schema: &Schema, id: VariableId) -> Lookahead {
    let applies = |comparison: &Comparison| {
        comparison.variables.iter().all(|&other| other <= id || always_follows(schema, id, other))
    };
    Lookahead::new(id, &schema.comparisons, &applies)
}

/// Whether `later` gets at least one value each time that `earlier` gets one.
fn always_follows(schema: &Schema, earlier: VariableId, later: VariableId) -> bool {
    let outer_scopes = &schema.variables[earlier].scopes;
    let scopes = &schema.variables[later].scopes;
    if !scopes.starts_with(outer_scopes) {
        return false;
    }
    for scope in &scopes[outer_scopes.len()..] {
        let is_always_entered = match *scope {
            Scope::Repeat(repeat) => schema.repeats[repeat].count.interval(&schema.bounds).low > 0,
            Scope::Choice(_) => false,
        };
        if !is_always_entered {
            return false;
        }
    }
    true
}

pub fn require_both_bounds(schema: &Schema) -> Result<(), Error> {
    for (id, variable) in schema.variables.iter().enumerate() {
        if variable.prime.is_some() && schema.bounds[id].high > u64::MAX.into() {
            return Err(Error::PrimeTooLarge {
                place: variable.place,
                name: variable.name.clone(),
            });
        }
        if variable.role == Role::Recalled {
            continue;
        }
        let side = if schema.bounds[id].low < -limits::BOUND {
            Side::Lower
        } else if schema.bounds[id].high > limits::BOUND {
            Side::Upper
        } else {
            continue;
        };
        let name = if variable.is_word() { variable.length_name() } else { variable.name.clone() };
        return Err(Error::Unbounded { place: variable.place, name, side });
    }
    Ok(())
}
