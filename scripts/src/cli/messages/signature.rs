//! Words for faults in a function's signature, and in its arguments.

use super::support::json_error;
use judge_signature::{ArgumentError, Error, Scalar, PARAMETER_LIMIT};
use judge_statement::{PasteError, PasteFault};
use judge_support::text::{counted, listed};

pub fn error(error: &Error) -> String {
    match error {
        Error::Malformed => {
            "expected a signature such as solution(n: int, rows: [[int]]) -> int".into()
        }
        Error::NotAName(text) => format!("{text:?} is no name; use letters, digits and _"),
        Error::NotAType(text) => format!(
            "{text:?} is no type; use int, long, double, bool, char, string, ListNode, TreeNode, \
             or a list such as [[int]]"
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

pub fn paste_error(error: &PasteError) -> String {
    format!("line {}, column {}: {}", error.line, error.column, paste_fault(&error.fault))
}

pub fn paste_fault(fault: &PasteFault) -> String {
    match fault {
        PasteFault::Signature(fault) => error(fault),
        PasteFault::ExpectedBracket(bracket) => format!(
            "expected '{bracket}'; give the function's first line as the site shows it, \
             such as `public int solution(int n, int[][] rows)`"
        ),
        PasteFault::UntypedParameter(name) => format!(
            "{name} needs both a name and a type; give the line that the site shows for Java or C++"
        ),
        PasteFault::NoResultType => "the result has no type; add one, such as `-> int`".into(),
        PasteFault::DesignProblem(class) => design_problem(class),

        PasteFault::WrongValue { name, kind, found } => {
            let name = name.as_deref().unwrap_or("the answer");
            let found = if found.is_empty() { "nothing" } else { found };
            let may_overflow = kind.scalar == Scalar::Int
                && found.parse::<i64>().is_ok_and(|it| i32::try_from(it).is_err());
            let advice =
                if may_overflow { "; make it a long in the problem's settings" } else { "" };
            format!("{name} is {kind}, so it cannot hold {found}{advice}")
        }
        PasteFault::WrongCellCount { parameters, found } => {
            let columns = [&parameters[..], &["the answer".into()]].concat();
            format!(
                "expected a cell each for {}, found {}",
                listed(&columns, "and"),
                counted(*found, "cell")
            )
        }
        PasteFault::WrongArgumentCount { parameters, found } => format!(
            "the function takes ({}), and this input has {}",
            parameters.join(", "),
            counted(*found, "value")
        ),
        PasteFault::NoOutput => "this `Input:` has no `Output:` after it".into(),
        PasteFault::MayBeHeader => {
            "this row may be a header or an example; leave it out, or quote its strings".into()
        }
        PasteFault::NoRows => "the table has no row below its header".into(),
    }
}

pub fn design_problem(class: &str) -> String {
    format!(
        "{class} shows a design problem, with a class of several methods, \
         and the judge takes only a single function"
    )
}
