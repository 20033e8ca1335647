//! Reads a function's first line, as a site shows it in one of its languages.
//!
//! ```text
//! Java    public long solution(int k, int[][] rows)
//! C++     long long solution(int k, vector<vector<int>>& rows)
//! Python  def solution(self, k: int, rows: List[List[int]]) -> int:
//! Rust    pub fn solution(k: i32, rows: Vec<Vec<i32>>) -> i64
//! ```
//!
//! People often copy the whole stub, so the line may have imports, comments and a class around it.
//! `tokens` cuts the text up, this file finds the names, and `type_names` reads each type.

mod tokens;
mod type_names;

use crate::paste_error::{PasteError, PasteFault};
use judge_signature::{is_identifier, Error, Parameter, Scalar, Signature, Type, PARAMETER_LIMIT};

type Result<T> = std::result::Result<T, PasteError>;

/// The classes that a site puts a single function in.
const FUNCTION_CLASSES: [&str; 2] = ["Solution", "Result"];
const MODIFIERS: [&str; 5] = ["public", "private", "protected", "static", "inline"];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Dialect {
    Manifest,
    Java,
    Cpp,
    Python,
    Rust,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub signature: Signature,
    pub dialect: Dialect,
    /// Each parameter's type as it was written. A signature does not tell an array from a `List`.
    pub parameter_types: Vec<String>,
    /// The result's type as it was written, or "" if it was left out.
    pub result_type: String,
}

impl Declaration {
    pub fn of_signature(signature: Signature) -> Declaration {
        let dialect = Dialect::Manifest;
        Declaration { signature, dialect, parameter_types: Vec::new(), result_type: String::new() }
    }

    /// Python's `int` has no bounds, so the caller says which type it stands for.
    pub fn parse(text: &str, python_int: Scalar) -> Result<Declaration> {
        if let Ok(signature) = Signature::parse(text) {
            return Ok(Declaration::of_signature(signature));
        }
        let tokens = tokens::tokens(text);
        let mut reader = Reader { text, python_int: None };
        let line = reader.line(&tokens)?;
        if line.dialect() == Dialect::Python {
            reader.python_int = Some(python_int);
        }
        reader.declaration(&line)
    }
}

/// The tokens of a function's first line.
struct Line<'a> {
    /// From the end of the statement before it to the function's name.
    before_name: &'a [&'a str],
    name: &'a str,
    /// What is between its round brackets.
    parameters: &'a [&'a str],
    closing_bracket: &'a str,
    /// From the closing bracket to the body.
    after: &'a [&'a str],
}

impl Line<'_> {
    fn dialect(&self) -> Dialect {
        const JAVA_SIGNS: [&str; 6] = ["public", "[", "String", "boolean", "List", "Integer"];
        let mut tokens = self.before_name.iter().chain(self.parameters);
        match self.before_name.last() {
            None => Dialect::Manifest,
            Some(&"def") => Dialect::Python,
            Some(&"fn") => Dialect::Rust,
            Some(_) if tokens.any(|token| JAVA_SIGNS.contains(token)) => Dialect::Java,
            Some(_) => Dialect::Cpp,
        }
    }
}

/// A parameter, before its name and its type are checked.
struct WrittenParameter<'a> {
    name: &'a str,
    kind: Vec<&'a str>,
}

struct Reader<'a> {
    text: &'a str,
    /// What the word `int` stands for, if the line is Python's.
    python_int: Option<Scalar>,
}

impl<'a> Reader<'a> {
    fn error(&self, token: &str, fault: PasteFault) -> PasteError {
        PasteError::at(self.text, token, fault)
    }

    fn line(&self, tokens: &'a [&'a str]) -> Result<Line<'a>> {
        let end_of_text = &self.text[self.text.len()..];
        let missing = |bracket| self.error(end_of_text, PasteFault::ExpectedBracket(bracket));
        let open = tokens.iter().position(|token| *token == "(").ok_or_else(|| missing('('))?;
        let length = tokens[open..].iter().position(|token| *token == ")");
        let close = open + length.ok_or_else(|| missing(')'))?;
        let Some((&name, above)) = tokens[..open].split_last() else {
            return Err(self.error(tokens[open], PasteFault::Signature(Error::Malformed)));
        };

        let ends_statement = |token: &&str| matches!(*token, ";" | "{" | "}" | ":");
        let before_name = above.rsplit(ends_statement).next().unwrap_or_default();
        let after = tokens[close + 1..].split(ends_statement).next().unwrap_or_default();
        let parameters = &tokens[open + 1..close];
        let line = Line { before_name, name, parameters, closing_bracket: tokens[close], after };
        match designed_class(above, &line) {
            Some(class) => Err(self.error(class, PasteFault::DesignProblem(class.into()))),
            // Nothing comes before the name in a manifest's form.
            None if before_name.is_empty() && !above.is_empty() => {
                let written = tokens::joined(&tokens[..open]);
                Err(self.error(tokens[0], PasteFault::Signature(Error::NotAName(written))))
            }
            None => Ok(line),
        }
    }

    fn declaration(&self, line: &Line<'a>) -> Result<Declaration> {
        let dialect = line.dialect();
        let name = self.name(line.name)?;
        let mut parameters: Vec<Parameter> = Vec::new();
        let mut parameter_types = Vec::new();
        for tokens in tokens::split_at_commas(line.parameters) {
            if tokens == ["self"] {
                continue;
            }
            let written = self.parameter(tokens, dialect)?;
            let name = self.name(written.name)?;
            let fault = |error| Err(self.error(written.name, PasteFault::Signature(error)));
            if parameters.iter().any(|earlier| earlier.name == name) {
                return fault(Error::RepeatedParameter(name));
            }
            if parameters.len() == PARAMETER_LIMIT {
                return fault(Error::TooManyParameters);
            }
            parameters.push(Parameter { name, kind: self.kind(&written.kind)? });
            parameter_types.push(tokens::joined(&written.kind));
        }

        let written_result = self.written_result(line)?;
        let result = match written_result[..] {
            [] | ["void" | "None"] | ["(", ")"] => None,
            _ => Some(self.kind(&written_result)?),
        };
        let signature = Signature { name, parameters, result };
        let result_type = tokens::joined(&written_result);
        Ok(Declaration { signature, dialect, parameter_types, result_type })
    }

    fn parameter(&self, tokens: &[&'a str], dialect: Dialect) -> Result<WrittenParameter<'a>> {
        let written = match (dialect, tokens) {
            (Dialect::Java | Dialect::Cpp, _) => {
                // Brackets may follow the name, as in `int rows[][]`.
                let name_at = tokens.iter().rposition(|token| !matches!(*token, "[" | "]"));
                let (before, from_name) = tokens.split_at(name_at.unwrap_or(0));
                WrittenParameter { name: from_name[0], kind: [before, &from_name[1..]].concat() }
            }
            (_, [name, ":", kind @ ..] | ["mut", name, ":", kind @ ..]) => {
                WrittenParameter { name, kind: kind.to_vec() }
            }
            _ => WrittenParameter { name: tokens[0], kind: Vec::new() },
        };
        if written.kind.is_empty() {
            return Err(self.error(written.name, PasteFault::UntypedParameter(written.name.into())));
        }
        Ok(written)
    }

    /// The tokens of the result's type. Only Rust may leave it out.
    fn written_result(&self, line: &Line<'a>) -> Result<Vec<&'a str>> {
        let mut written = match (line.dialect(), line.after) {
            (Dialect::Java | Dialect::Cpp, _) => line.before_name.to_vec(),
            (_, ["->", kind @ ..]) => kind.to_vec(),
            (Dialect::Rust, []) => return Ok(Vec::new()),
            _ => Vec::new(),
        };
        written.retain(|token| !MODIFIERS.contains(token));
        if written.is_empty() {
            return Err(self.error(line.closing_bracket, PasteFault::NoResultType));
        }
        Ok(written)
    }

    fn name(&self, token: &str) -> Result<String> {
        if !is_identifier(token) {
            return Err(self.error(token, PasteFault::Signature(Error::NotAName(token.into()))));
        }
        Ok(token.into())
    }

    fn kind(&self, written: &[&str]) -> Result<Type> {
        type_names::read(written, self.python_int).ok_or_else(|| {
            self.error(written[0], PasteFault::Signature(Error::NotAType(tokens::joined(written))))
        })
    }
}

/// The class that a design problem asks for, if the line is in one or is a constructor. `above` is
/// all that comes before the function's name.
fn designed_class<'a>(above: &[&'a str], line: &Line<'a>) -> Option<&'a str> {
    let heading = above.windows(2).rfind(|pair| matches!(pair[0], "class" | "impl"));
    let class = heading.map(|pair| pair[1]);
    let has_no_result = line.before_name.iter().all(|token| MODIFIERS.contains(token));
    let is_like_class = line.name.starts_with(char::is_uppercase) && line.after.is_empty();
    let is_constructor =
        matches!(line.name, "__init__" | "new") || (has_no_result && is_like_class);
    if is_constructor {
        return class.or(Some(line.name));
    }
    class.filter(|class| !FUNCTION_CLASSES.contains(class))
}

#[cfg(test)]
mod tests;
