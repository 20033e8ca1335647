//! `cfg` conditions. Features and `test` are settled here, since the site's compiler knows no
//! features. The rest is left to that compiler.

use super::items::split_at_commas;
use super::lexer::unquoted;
use std::collections::BTreeSet;
use std::fmt;

#[derive(PartialEq, Debug)]
pub enum Condition {
    Known(bool),
    Open(String),
}

impl Condition {
    pub fn of(words: &[&str], features: &BTreeSet<String>) -> Condition {
        match words {
            ["test"] => Condition::Known(false),
            ["feature", "=", name] => {
                Condition::Known(unquoted(name).is_some_and(|name| features.contains(&name)))
            }
            ["not", "(", inner @ .., ")"] => match Condition::of(inner, features) {
                Condition::Known(holds) => Condition::Known(!holds),
                open => Condition::Open(format!("not({open})")),
            },
            [joiner @ ("all" | "any"), "(", inner @ .., ")"] => {
                let neutral = *joiner == "all";
                let parts = split_at_commas(inner).map(|part| Condition::of(part, features));
                let mut parts: Vec<_> =
                    parts.filter(|part| *part != Condition::Known(neutral)).collect();
                if parts.contains(&Condition::Known(!neutral)) {
                    Condition::Known(!neutral)
                } else if parts.len() <= 1 {
                    parts.pop().unwrap_or(Condition::Known(neutral))
                } else {
                    let parts: Vec<_> = parts.iter().map(Condition::to_string).collect();
                    Condition::Open(format!("{joiner}({})", parts.join(", ")))
                }
            }
            _ => Condition::Open(words.concat().replacen('=', " = ", 1)),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Condition::Known(true) => "all()",
            Condition::Known(false) => "any()",
            Condition::Open(text) => text,
        })
    }
}
