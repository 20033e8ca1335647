//! The state of a sentence whose subject has been found.

use super::graph::GraphFact;
use super::meaning::Rule;
use super::subject::Subject;
use crate::names::Names;
use crate::notation::{Mention, Token};

/// What is known of the whole statement.
pub struct Context<'a> {
    pub names: &'a Names,
    pub graphs: &'a [GraphFact],
    /// The statement's story.
    pub task: &'a [Token],
}

/// A subject, and the rules that have been said of it so far.
#[derive(Clone)]
pub struct Reading<'a> {
    pub context: &'a Context<'a>,
    pub subject: Subject,
    pub rules: Vec<Rule>,
    pub has_lower_bound: bool,
}

impl<'a> Reading<'a> {
    pub fn names(&self) -> &'a Names {
        self.context.names
    }

    /// The rules for each of the subject's variables by itself. What is said of a sum does not hold
    /// of its terms, so a sum has none.
    pub fn each(&self, rules_of: &dyn Fn(&Mention) -> Option<Vec<Rule>>) -> Option<Vec<Rule>> {
        if self.subject.is_sum {
            return None;
        }
        let mut rules = Vec::new();
        for mention in &self.subject.mentions {
            for &variable in &mention.variables {
                let single = Mention { variables: vec![variable], ..mention.clone() };
                rules.append(&mut rules_of(&single)?);
            }
        }
        Some(rules)
    }
}
