//! Evaluates `cfg` conditions as far as it can.
//!
//! Features and `test` are decided here, because a site's compiler is told of neither. The rest,
//! such as `target_arch`, is left to that compiler.

use crate::syntax::lexer::string_value;
use crate::syntax::token::split_at_commas;
use std::collections::BTreeSet;

#[derive(PartialEq, Debug)]
pub enum Condition {
    Known(bool),
    /// The source of what is left for the site's compiler.
    Undecided(String),
}

impl Condition {
    /// `code` is what stands inside `cfg(...)`, and `features` are those that are turned on.
    pub fn evaluate(code: &[&str], features: &BTreeSet<String>) -> Condition {
        match code {
            ["test"] => Condition::Known(false),
            ["feature", "=", literal] => {
                Condition::Known(string_value(literal).is_some_and(|name| features.contains(&name)))
            }
            ["not", "(", operand @ .., ")"] => match Condition::evaluate(operand, features) {
                Condition::Known(holds) => Condition::Known(!holds),
                Condition::Undecided(source) => Condition::Undecided(format!("not({source})")),
            },
            [operator @ ("all" | "any"), "(", operands @ .., ")"] => {
                Condition::evaluate_list(operator, operands, features)
            }
            _ => Condition::Undecided(code.concat().replacen('=', " = ", 1)),
        }
    }

    fn evaluate_list(operator: &str, operands: &[&str], features: &BTreeSet<String>) -> Condition {
        // One true operand decides `any`, and one false operand decides `all`.
        let deciding_value = operator == "any";
        let mut undecided = Vec::new();
        for operand in split_at_commas(operands) {
            match Condition::evaluate(operand, features) {
                Condition::Known(holds) if holds == deciding_value => {
                    return Condition::Known(holds);
                }
                Condition::Known(_) => {}
                Condition::Undecided(source) => undecided.push(source),
            }
        }
        match &undecided[..] {
            [] => Condition::Known(!deciding_value),
            [only] => Condition::Undecided(only.clone()),
            _ => Condition::Undecided(format!("{operator}({})", undecided.join(", "))),
        }
    }

    /// The condition as source. Old compilers have no `cfg(true)`, so an empty list stands for it.
    pub fn source(&self) -> &str {
        match self {
            Condition::Known(true) => "all()",
            Condition::Known(false) => "any()",
            Condition::Undecided(source) => source,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Condition;
    use crate::syntax::lexer::generated;
    use crate::syntax::token::code_of;

    /// Evaluates `source` with only the feature `on` turned on.
    fn evaluate(source: &str) -> Condition {
        Condition::evaluate(&code_of(&generated(source)), &["on".to_string()].into())
    }

    #[test]
    fn features_and_test_are_decided() {
        assert_eq!(evaluate(r#"feature = "on""#), Condition::Known(true));
        assert_eq!(evaluate(r#"feature = "off""#), Condition::Known(false));
        assert_eq!(evaluate("not(test)"), Condition::Known(true));
    }

    #[test]
    fn one_operand_can_decide_a_list() {
        assert_eq!(evaluate("all(unix, test)"), Condition::Known(false));
        assert_eq!(evaluate(r#"any(unix, feature = "on",)"#), Condition::Known(true));
    }

    #[test]
    fn only_the_undecided_operands_are_left_to_the_compiler() {
        let one_left = r#"all(feature = "on", not(target_arch="x86_64"))"#;
        assert_eq!(evaluate(one_left).source(), r#"not(target_arch = "x86_64")"#);
        assert_eq!(evaluate("any(unix, test, windows)").source(), "any(unix, windows)");
    }

    #[test]
    fn a_known_condition_is_written_as_an_empty_list() {
        assert_eq!(evaluate("not(test)").source(), "all()");
        assert_eq!(evaluate("test").source(), "any()");
    }
}
