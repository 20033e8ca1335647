//! Words for faults in a function's signature, and in its arguments.

use super::support::json_error;
use judge_signature::{ArgumentError, Error, PARAMETER_LIMIT};

pub fn error(error: &Error) -> String {
    match error {
        Error::Malformed => {
            "expected a signature such as solution(n: int, rows: [[int]]) -> int".into()
        }
        Error::NotAName(text) => format!("{text:?} is no name; use letters, digits and _"),
        Error::NotAType(text) => format!(
            "{text:?} is no type; use int, long, double, bool, string, or a list such as [[int]]"
        ),
        Error::RepeatedParameter(name) => format!("two parameters are called {name}"),
        Error::TooManyParameters => {
            format!("a function may have at most {PARAMETER_LIMIT} parameters")
        }
    }
}

pub fn argument_error(error: &ArgumentError) -> String {
    match error {
        ArgumentError::NotJson(error) => json_error(error),
        ArgumentError::WrongCount { parameters, found } => {
            let names: Vec<&str> = parameters.iter().map(|it| it.name.as_str()).collect();
            format!("expected one JSON value a line for {}, found {found}", names.join(", "))
        }
        ArgumentError::WrongType { parameter, found } => {
            let name = &parameter.name;
            format!("{name} is {}, so it cannot hold {}", parameter.kind, found.brief())
        }
    }
}
